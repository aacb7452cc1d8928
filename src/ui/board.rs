//! Paints the shapes of `sparkdoku-draw` with egui, for the game, the pages and the thumbnails.

use std::{borrow::Cow, collections::HashMap, f32::consts::FRAC_PI_4};

use bevy::math::vec2;
use bevy_egui::egui::{
    self, Color32, Mesh, Painter, Pos2, Sense, Stroke, StrokeKind, Vec2, WidgetInfo, WidgetType,
    emath::{Rot2, TSTransform},
    epaint::TextShape,
};
use sparkdoku_draw::{
    BASELINE, BoardView, DrawnShape, HALO, Palette, Rgb, Weight, line_numbers, share_before,
    zoom_frame,
};
use sparkdoku_engine::Cell;

use crate::ui::{
    area_mesh::Area, canvas::to_egui, focus, layout::Layout, style::font, widgets::Widgets,
};

/// In pixels. Larger text is enlarged, since its glyphs would crowd the font's texture.
const LARGEST_FONT: f32 = 200.0;

impl Widgets<'_> {
    /// A page's board. `spoken` is what a screen reader says. Returns the cell that was pressed.
    pub fn board(&mut self, layout: &Layout, view: &BoardView, spoken: &str) -> Option<Cell> {
        let response =
            self.ui.interact(to_egui(layout.board_area()), focus::page_board(), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, spoken));
        focus::hold_for_board(&response);
        self.announce(&response);
        paint_board(self.ui.painter(), layout, self.palette, view, true);
        let pressed = response.interact_pointer_pos().filter(|_| response.clicked())?;
        layout.cell_at(vec2(pressed.x, pressed.y) * layout.ui_scale)
    }
}

/// The part of the board that is inside the layout's frame.
pub fn paint_board(
    painter: &Painter,
    layout: &Layout,
    palette: &Palette,
    view: &BoardView,
    numbers_lines: bool,
) {
    // The layout follows a change of size one frame later.
    if view.size != layout.board.size {
        return;
    }
    let frame = to_egui(layout.frame.as_rect());
    let clipped = painter.with_clip_rect(frame / painter.pixels_per_point());
    paint_shapes(&clipped, view.shapes(&layout.board, palette));
    paint_shapes(painter, zoom_frame(&layout.board, frame, palette));
    if numbers_lines {
        // Small windows leave little room around the board, so the numbers are smaller there.
        let is_tight = layout.status.max.y < layout.board_area().min.y || layout.header.is_none();
        paint_shapes(
            painter,
            line_numbers(&layout.board, frame, if is_tight { 9.0 } else { 12.0 }, palette),
        );
    }
}

/// The shapes are in physical pixels.
pub fn paint_shapes(painter: &Painter, shapes: Vec<DrawnShape>) {
    let scale = painter.pixels_per_point();
    let in_points =
        |points: Vec<Pos2>| Vec::from_iter(points.into_iter().map(|point| point / scale));
    // A board repeats a few symbols hundreds of times.
    let mut galleys = HashMap::new();
    let mut centred = |text: Cow<'static, str>, centre: Pos2, size: f32, weight, colour: Rgb| {
        let galley =
            galleys.entry((text, size.to_bits(), weight)).or_insert_with_key(|(text, ..)| {
                painter.layout_no_wrap(
                    text.to_string(),
                    font(size / scale, weight),
                    Color32::PLACEHOLDER,
                )
            });
        // Centred on the glyphs' bounds, since the line's height is rounded to whole points.
        let middle = egui::vec2(galley.size().x / 2.0, galley.mesh_bounds.center().y);
        TextShape::new(centre / scale - middle, galley.clone(), colour.into())
    };
    let mut painted = Vec::with_capacity(shapes.len());
    for shape in shapes {
        let shape = match shape {
            // A mesh has no smoothing at its edges, so lines stay sharp.
            DrawnShape::Rect { area, radius: 0.0, fill } => {
                let mut mesh = Mesh::default();
                mesh.add_colored_rect(area / scale, fill.into());
                mesh.into()
            }
            DrawnShape::Rect { area, radius, fill } => {
                egui::Shape::rect_filled(area / scale, radius / scale, fill)
            }
            DrawnShape::Outline { area, radius, width, colour } => egui::Shape::rect_stroke(
                area / scale,
                radius / scale,
                (width / scale, colour),
                StrokeKind::Inside,
            ),
            DrawnShape::Circle { centre, radius, fill } => {
                egui::Shape::circle_filled(centre / scale, radius / scale, fill)
            }
            DrawnShape::Polygon { points, fill, opacity } => egui::Shape::convex_polygon(
                in_points(points),
                Color32::from(fill).gamma_multiply(opacity),
                Stroke::NONE,
            ),
            DrawnShape::Path { points, width, colour, opacity, dashes } => {
                let stroke =
                    Stroke::new(width / scale, Color32::from(colour).gamma_multiply(opacity));
                match dashes {
                    Some([dash, gap]) => egui::Shape::dashed_line(
                        &in_points(points),
                        stroke,
                        dash / scale,
                        gap / scale,
                    )
                    .into(),
                    None => egui::Shape::line(in_points(points), stroke),
                }
            }
            DrawnShape::Text { text, centre, size, weight, colour } => {
                centred(text, centre, size, weight, colour).into()
            }
            DrawnShape::Halo { text, centre, size, weight, colour, reach } => {
                let text = centred(text, centre, size, weight, colour);
                Vec::from_iter(halo_of(&text, colour, reach, scale)).into()
            }
            DrawnShape::Area { ref rings, fill, opacity, is_even_odd } => {
                let colour = Color32::from(fill).gamma_multiply(opacity);
                let area = Area { rings, is_even_odd, colour, pixels_per_point: scale };
                egui::Shape::Mesh(area.mesh(painter.ctx()))
            }
            DrawnShape::Label { text, at, size, angle, anchor, colour, halo } => {
                let font = font(size.min(LARGEST_FONT) / scale, Weight::Regular);
                let galley = painter.layout_no_wrap(text, font, Color32::PLACEHOLDER);
                let mut label = TextShape::new(Pos2::ZERO, galley, colour.into()).with_angle(angle);
                let row = label.galley.rows.first();
                let baseline = row.and_then(|row| Some(row.pos.y + row.glyphs.first()?.pos.y));
                let start = egui::vec2(
                    label.galley.size().x * share_before(anchor),
                    baseline.unwrap_or_default(),
                );
                let growth = (size / LARGEST_FONT).max(1.0);
                if growth > 1.0 {
                    label.transform(TSTransform::from_scaling(growth));
                }
                let corner = Vec2::DOWN * BASELINE * size / scale - start * growth;
                label.pos = at / scale + Rot2::from_angle(angle) * corner;
                if let Some(halo) = halo {
                    painted.extend(halo_of(&label, halo, HALO * size, scale));
                }
                label.into()
            }
        };
        painted.push(shape);
    }
    painter.extend(painted);
}

/// egui cannot outline text, so copies of it stand all around. `reach` is in physical pixels.
fn halo_of(
    text: &TextShape,
    colour: Rgb,
    reach: f32,
    scale: f32,
) -> impl Iterator<Item = egui::Shape> {
    (0..8_u8).map(move |nth| {
        let out = Vec2::angled(f32::from(nth) * FRAC_PI_4) * reach.max(1.0) / scale;
        TextShape { pos: text.pos + out, fallback_color: colour.into(), ..text.clone() }.into()
    })
}
