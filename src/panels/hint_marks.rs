//! What a hint draws over the board: row and column numbers, candidates, and a chain's arrows.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Pos2, Shape, Stroke, pos2, vec2};
use sparkdoku_engine::{Cell, CellSet, Digit, Hint, Link, format::Symbols};

use super::{
    canvas::{Canvas, to_egui},
    kit::Kit,
};
use crate::{
    hints::{Advice, Hints, Shown, Telling},
    layout::Layout,
    settings::Settings,
    theme::{Rgb, Weight},
};

pub(super) fn show(mut canvas: Canvas, hints: Res<Hints>, settings: Res<Settings>) -> Result {
    let Some(shown) = &hints.shown else { return Ok(()) };
    canvas.panel("hint marks", |kit, layout| {
        number_the_lines(kit, layout);
        Marks { kit, layout, symbols: settings.symbols_for(layout.board.size) }
            .hint(shown, default())
    })
}

/// The links up to the one being looked at.
fn told(shown: &Shown) -> &[Link] {
    shown.link.and_then(|last| shown.links().get(..=last)).unwrap_or(shown.links())
}

pub(super) fn number_the_lines(kit: &Kit, layout: &Layout) {
    let (frame, size) = (to_egui(layout.board_area()), layout.board.size);
    // A phone has only the gap between two rows to spare.
    let points =
        if layout.status.max.y < frame.top() || layout.header.is_none() { 9.0 } else { 12.0 };
    for (nth, cell) in
        (0..size.side()).filter_map(|nth| Some((nth + 1, size.shape().cell(nth, nth)?)))
    {
        let centre = to_egui(layout.in_points(layout.board.cell_rect(cell))).center();
        let places = [
            (frame.x_range().contains(centre.x), pos2(centre.x, frame.top() - points * 0.5)),
            (frame.y_range().contains(centre.y), pos2(frame.left() - points * 0.7, centre.y)),
        ];
        for (_, at) in places.into_iter().filter(|&(is_in_sight, _)| is_in_sight) {
            kit.text(
                at,
                Align2::CENTER_CENTER,
                &nth.to_string(),
                (points, Weight::Medium),
                kit.palette.soft_ink,
            );
        }
    }
}

pub(super) struct Marks<'a, 'k> {
    pub kit: &'a mut Kit<'k>,
    pub layout: &'a Layout,
    pub symbols: Symbols,
}

impl Marks<'_, '_> {
    /// Cells that are drawn `filled` get no candidates.
    pub fn hint(&mut self, shown: &Shown, filled: CellSet) {
        let Advice::Step(hint) = &shown.advice else { return };
        let whole = self.kit.ui.clip_rect();
        self.kit.ui.set_clip_rect(to_egui(self.layout.board_area()));
        self.candidates(shown, hint, shown.annotated() - filled);
        for (at, link) in told(shown).iter().enumerate() {
            self.arrow(link, shown.link.is_none_or(|current| current == at));
        }
        self.kit.ui.set_clip_rect(whole);
    }

    /// Writes a candidate in its place.
    pub fn symbol(&self, cell: Cell, digit: Digit, (weight, ink): (Weight, Rgb)) {
        let (slot, symbol) = (self.slot(cell, digit), self.symbols.text(digit));
        let radius = slot.size().min_elem() * 0.5;
        let points =
            (radius * if symbol.len() > 1 { 1.35 } else { 1.6 }).max(7.0).min(radius * 2.1);
        self.kit.text(
            slot.center(),
            Align2::CENTER_CENTER,
            symbol,
            (points.round().max(1.0), weight),
            ink,
        );
    }

    /// A candidate's place, in the same grid as the notes.
    fn slot(&self, cell: Cell, digit: Digit) -> egui::Rect {
        let size = self.layout.board.size;
        let area = to_egui(self.layout.in_points(self.layout.board.cell_rect(cell)));
        let inside = area.shrink(area.width() / 16.0);
        let slot = inside.size() / vec2(size.box_columns() as f32, size.box_rows() as f32);
        let at = vec2(
            (digit.index() % size.box_columns()) as f32,
            (digit.index() / size.box_columns()) as f32,
        );
        egui::Rect::from_min_size(inside.min + at * slot, slot)
    }

    /// The pattern's candidates are on discs, or in rings where a chain takes them as false. Those that
    /// go are struck through.
    fn candidates(&self, shown: &Shown, hint: &Hint, cells: CellSet) {
        let (step, palette, painter) = (hint.step(), self.kit.palette, self.kit.ui.painter());
        let is_told = shown.telling == Telling::Why;
        let links = if is_told { told(shown) } else { step.links() };
        let nodes = || {
            links
                .iter()
                .flat_map(|link| [(link.from(), !link.is_strong()), (link.to(), link.is_strong())])
        };
        for (cell, digit) in cells
            .iter()
            .flat_map(|cell| hint.candidates(cell).iter().map(move |digit| (cell, digit)))
        {
            let taken_as = if step.links().is_empty() {
                (step.cells().contains(cell) && step.digits().contains(digit)).then_some(true)
            } else {
                nodes()
                    .rfind(|&((cells, theirs), _)| theirs == digit && cells.contains(cell))
                    .map(|(_, is_true)| is_true)
            };
            let slot = self.slot(cell, digit);
            let radius = slot.size().min_elem() * 0.5;
            let is_struck = is_told && step.eliminations().any(|removed| removed == (cell, digit));
            let look = if is_struck {
                let reach = vec2(radius, -radius) * 0.85;
                painter.line_segment(
                    [slot.center() - reach, slot.center() + reach],
                    ((radius / 7.0).max(1.0), palette.wrong),
                );
                (Weight::SemiBold, palette.wrong)
            } else if taken_as == Some(false) {
                painter.circle(
                    slot.center(),
                    (radius * 0.85).max(4.0),
                    palette.cell,
                    (1.2, palette.accent),
                );
                (Weight::SemiBold, palette.accent)
            } else if taken_as.is_some() {
                painter.circle_filled(slot.center(), (radius * 0.9).max(4.0), palette.accent);
                (Weight::SemiBold, palette.on_accent)
            } else {
                (Weight::Regular, palette.soft_ink)
            };
            self.symbol(cell, digit, look);
        }
    }

    /// A strong link is a solid arrow and a weak one is dashed. Each bends a little, so that links
    /// along one line stay apart.
    fn arrow(&self, link: &Link, is_current: bool) {
        let middle = |(cells, digit): (CellSet, Digit)| {
            let slots = cells.iter().map(|cell| self.slot(cell, digit));
            slots.reduce(egui::Rect::union).unwrap_or(egui::Rect::NOTHING)
        };
        let (from, to) = (middle(link.from()), middle(link.to()));
        let (radius, line) = (to.size().min_elem() / 2.0, to.center() - from.center());
        let bend = from.center()
            + line / 2.0
            + line.normalized().rot90()
                * if line.length() < radius * 5.0 {
                    radius * 4.5
                } else {
                    (line.length() * 0.12).clamp(radius * 2.0, radius * 4.0)
                };
        let curve = (0..=32).map(|at| at as f32 / 32.0).map(|share| {
            from.center().lerp(bend, share).lerp(bend.lerp(to.center(), share), share)
        });
        let points: Vec<Pos2> = curve
            .filter(|point| {
                point.distance(from.center()).min(point.distance(to.center())) > radius * 0.9
            })
            .collect();
        let [.., before, tip] = points[..] else { return };
        let palette = self.kit.palette;
        let colour = Color32::from(if link.is_strong() { palette.accent } else { palette.ink })
            .gamma_multiply(if is_current { 0.9 } else { 0.35 });
        let stroke = Stroke::new((radius / 5.0).clamp(1.2, 2.4), colour);
        let painter = self.kit.ui.painter();
        let back = (before - tip).normalized() * stroke.width * 4.0;
        painter.add(Shape::convex_polygon(
            vec![tip, tip + back + back.rot90() * 0.45, tip + back - back.rot90() * 0.45],
            colour,
            Stroke::NONE,
        ));
        if link.is_strong() {
            painter.add(Shape::line(points, stroke));
        } else {
            painter.extend(Shape::dashed_line(&points, stroke, 5.0, 4.0));
        }
    }
}
