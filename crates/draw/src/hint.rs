//! A step's candidates, the digits that block its other cells, and a chain's arrows.

use emath::{Pos2, Rect, vec2};
use sparkdoku_engine::{Cell, CellSet, ChainLink, Digit, House};

use crate::{DrawnShape, HintStage, StepView, Weight, board::Picture, notes::COMFORTABLE_SIZE};

/// How many straight pieces make an arrow's curve.
const CURVE_PIECES: u8 = 32;
/// How much of the accent colour shades a blocked line. Notes must stay readable where two cross.
const SHADE_OPACITY: f32 = 0.17;
/// How far the shading and the rings keep from a cell's edge, as a share of its side.
const SHADE_INSET: f32 = 0.2;
const RING_INSET: f32 = 0.07;

impl Picture<'_> {
    pub fn step(&mut self, step: StepView) {
        for cell in step.annotated().iter().filter(|&cell| self.view[cell].digit.is_none()) {
            self.with_halos(cell, |picture| {
                let digits = step.hint.candidates(cell);
                digits.iter().for_each(|digit| picture.candidate(step, cell, digit));
            });
        }
        for (at, link) in step.links_so_far().iter().enumerate() {
            self.arrow(step, link, step.link.is_none_or(|current| current == at));
        }
    }

    /// Shades a band from each blocker to the cells that it blocks, or the whole of its box.
    pub fn blocked_lines(&mut self, step: StepView, blockers: &[(Cell, House)]) {
        let shape = self.view.rules.shape();
        let in_house = |house| shape.cells_in(house).collect::<CellSet>();
        let goal = step.hint.step().houses().next().map_or(step.cells(), in_house);
        let mut houses: Vec<House> = blockers.iter().map(|&(_, house)| house).collect();
        houses.sort();
        houses.dedup();
        for house in houses {
            let whole = self.area(in_house(house));
            let side = self.geometry.cell as f32;
            let is_line = whole.size().min_elem() <= side;
            let own = blockers.iter().filter(|it| it.1 == house).map(|it| it.0).collect();
            let areas = if is_line {
                vec![self.area(in_house(house) & goal | own)]
            } else if shape.is_jigsaw() {
                shape.cells_in(house).map(|cell| self.geometry.cell_rect(cell)).collect()
            } else {
                vec![whole]
            };
            for area in areas.into_iter().map(|area| area.shrink((side * SHADE_INSET).round())) {
                self.shapes.push(DrawnShape::Polygon {
                    points: vec![area.min, area.right_top(), area.max, area.left_bottom()],
                    fill: self.palette.accent,
                    opacity: SHADE_OPACITY,
                });
            }
        }
        // A band may run into the pattern, which keeps its own colour.
        step.cells().iter().for_each(|cell| self.fill(cell));
    }

    /// Rings each blocker, and frames the house that is being filled.
    pub fn blockers(&mut self, step: StepView, blockers: &[(Cell, House)]) {
        let (palette, geometry) = (self.palette, self.geometry);
        // A jigsaw's region is no rectangle.
        let is_jigsaw = self.view.rules.shape().is_jigsaw();
        if let Some(house) = step.hint.step().houses().next().filter(|_| !is_jigsaw) {
            let thick = geometry.thick as f32;
            let area = self.area(self.view.size.shape().cells_in(house).collect()).expand(thick);
            let width = thick + geometry.thin as f32;
            self.shapes.push(DrawnShape::Outline {
                area,
                radius: 0.0,
                width,
                colour: palette.accent,
            });
        }
        for &(cell, _) in blockers {
            let area = geometry.cell_rect(cell).shrink((geometry.cell as f32 * RING_INSET).floor());
            let (centre, radius) = (area.center(), area.width() / 2.0);
            let width = (radius / 9.0).clamp(geometry.scale, 2.0 * geometry.scale);
            self.shapes.extend([
                DrawnShape::Circle { centre, radius, fill: palette.same_digit },
                DrawnShape::Outline { area, radius, width, colour: palette.accent },
            ]);
        }
    }

    fn area(&self, cells: CellSet) -> Rect {
        cells.iter().map(|cell| self.geometry.cell_rect(cell)).fold(Rect::NOTHING, Rect::union)
    }

    /// The pattern's candidates are on discs, or in rings where a chain takes them as false. Those
    /// that go are struck through.
    fn candidate(&mut self, step: StepView, cell: Cell, digit: Digit) {
        let (palette, scale) = (self.palette, self.geometry.scale);
        let slot = self.slot(cell, step.hint.candidates(cell), digit);
        let (centre, radius) = (slot.center(), slot.size().min_elem() / 2.0);
        let disc = |radius, fill| DrawnShape::Circle { centre, radius, fill };
        let symbol = self.view.symbol(digit);
        let usual = radius * if symbol.len() > 1 { 1.35 } else { 1.6 };
        let size =
            usual.max(COMFORTABLE_SIZE * scale).min(self.largest_in(slot, symbol).max(usual));
        let outer = (radius * 0.9).max(size * 0.5);
        let is_struck = step.stage == HintStage::Why
            && step.hint.step().eliminations().any(|gone| gone == (cell, digit));
        let style = match taken_as(step, cell, digit) {
            _ if is_struck => {
                let reach = vec2(radius, -radius) * 0.85;
                let (points, width) =
                    (vec![centre - reach, centre + reach], (radius / 7.0).max(scale));
                self.shapes.push(DrawnShape::Path {
                    points,
                    width,
                    colour: palette.wrong,
                    opacity: 1.0,
                    dashes: None,
                });
                (Weight::SemiBold, palette.wrong)
            }
            Some(false) => {
                self.shapes.extend([
                    disc(outer + scale, palette.accent),
                    disc(outer - 0.2 * scale, palette.cell),
                ]);
                (Weight::SemiBold, palette.accent)
            }
            Some(true) => {
                self.shapes.push(disc(outer, palette.accent));
                (Weight::SemiBold, palette.on_accent)
            }
            None => (Weight::Regular, palette.soft_ink),
        };
        self.shapes.push(DrawnShape::text(symbol, centre, size, style));
    }

    /// A strong link is a solid arrow and a weak one is dashed. Each bends a little, so that links
    /// along one line stay apart.
    fn arrow(&mut self, step: StepView, link: &ChainLink, is_current: bool) {
        let span = |(cells, digit): (CellSet, Digit)| {
            cells
                .iter()
                .map(|cell| self.slot(cell, step.hint.candidates(cell), digit))
                .fold(Rect::NOTHING, Rect::union)
        };
        let (from, to) = (span(link.from()).center(), span(link.to()).center());
        let (radius, line) = (span(link.to()).size().min_elem() / 2.0, to - from);
        let is_short = line.length() < radius * 5.0;
        let sideways = if is_short {
            radius * 4.5
        } else {
            (line.length() * 0.12).clamp(radius * 2.0, radius * 4.0)
        };
        let bend = from + line / 2.0 + line.normalized().rot90() * sideways;
        let points: Vec<Pos2> = (0..=CURVE_PIECES)
            .map(|at| f32::from(at) / f32::from(CURVE_PIECES))
            .map(|share| from.lerp(bend, share).lerp(bend.lerp(to, share), share))
            .filter(|point| point.distance(from).min(point.distance(to)) > radius * 0.9)
            .collect();
        let [.., before, tip] = points[..] else { return };

        let (palette, scale) = (self.palette, self.geometry.scale);
        let colour = if link.is_strong() { palette.accent } else { palette.ink };
        let (width, opacity) =
            ((radius / 5.0).clamp(1.2 * scale, 2.4 * scale), if is_current { 0.9 } else { 0.35 });
        let back = (before - tip).normalized() * width * 4.0;
        let head = vec![tip, tip + back + back.rot90() * 0.45, tip + back - back.rot90() * 0.45];
        let dashes = (!link.is_strong()).then_some([5.0 * scale, 4.0 * scale]);
        self.shapes.push(DrawnShape::Polygon { points: head, fill: colour, opacity });
        self.shapes.push(DrawnShape::Path { points, width, colour, opacity, dashes });
    }
}

/// Whether the step takes the candidate as true or as false, if it is part of the pattern.
fn taken_as(view: StepView, cell: Cell, digit: Digit) -> Option<bool> {
    let step = view.hint.step();
    if step.links().is_empty() {
        let is_in_pattern = step.cells().contains(cell) && step.digits().contains(digit);
        let is_placed =
            view.stage == HintStage::Why && step.placements().any(|placed| placed == (cell, digit));
        return (is_in_pattern || is_placed).then_some(true);
    }
    let links = if view.stage == HintStage::Why { view.links_so_far() } else { step.links() };
    let mut ends = links
        .iter()
        .flat_map(|link| [(link.from(), !link.is_strong()), (link.to(), link.is_strong())]);
    ends.rfind(|&((cells, theirs), _)| theirs == digit && cells.contains(cell))
        .map(|(_, is_true)| is_true)
}
