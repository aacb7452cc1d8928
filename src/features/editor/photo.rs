//! The photo beside the board, and the marks that both have on the doubtful cells.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Color32, ColorImage, Context, Painter, Rect, StrokeKind, TextureHandle, TextureId,
    TextureOptions, Vec2, emath::RectTransform, pos2, vec2,
};
use sparkdoku_draw::{Palette, Rgb, Weight};
use sparkdoku_engine::Cell;
use sparkdoku_scan::{Photo, Reading};

use super::draft::Draft;
use crate::ui::{canvas::to_egui, layout::Layout, style::font, widgets::Widgets};

/// The same in every theme, since a photo keeps its own colours.
const DOUBT: Rgb = Rgb(0xF5A800);
const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// The photo that was shown last, on the GPU.
#[derive(Default)]
pub(super) struct PhotoTexture(Option<(Arc<Reading>, TextureHandle)>);

impl PhotoTexture {
    fn of(&mut self, reading: &Arc<Reading>, context: &Context) -> TextureId {
        self.0.take_if(|(shown, _)| !Arc::ptr_eq(shown, reading));
        let (_, texture) = self.0.get_or_insert_with(|| {
            let Photo { side, rgb } = &reading.photo;
            let image = ColorImage::from_rgb([*side; 2], rgb);
            (reading.clone(), context.load_texture("photo", image, TextureOptions::LINEAR))
        });
        texture.id()
    }
}

/// It zooms with the board. Returns the cell that was pressed.
pub(super) fn show(
    widgets: &mut Widgets,
    layout: &Layout,
    draft: &Draft,
    texture: &mut PhotoTexture,
) -> Option<Cell> {
    let (area, reading) = (to_egui(layout.photo?), draft.reading.as_ref()?);
    let board = to_egui(layout.in_points(layout.board.outline()));
    let whole = RectTransform::from_to(to_egui(layout.board_area()), area).transform_rect(board);
    let shape = draft.size().shape();
    let place = |cell| {
        let ((row, column), side) =
            (shape.position(cell), whole.size() / draft.size().side() as f32);
        Rect::from_min_size(whole.min + side * vec2(column as f32, row as f32), side)
    };
    let painter = widgets.ui.painter().with_clip_rect(area);
    painter.image(texture.of(reading, widgets.ui.ctx()), whole, WHOLE, Color32::WHITE);
    painter.rect_stroke(area, 0, (1.0, widgets.palette.box_line), StrokeKind::Inside);
    let unselected = draft.typed.doubtful() - draft.cursor.into();
    unselected.iter().for_each(|cell| frame_doubt(&painter, place(cell)));
    // Two rings, so that one of them shows on any paper. Outside, they leave a cage's sum in sight.
    let (selected, light) = (place(draft.cursor), Palette::LIGHT);
    painter.rect_stroke(selected, 2, (4.0, light.cell), StrokeKind::Outside);
    painter.rect_stroke(selected, 2, (3.0, light.accent), StrokeKind::Outside);
    draft.typed.doubtful().iter().for_each(|cell| badge_doubt(&painter, place(cell)));

    let pressed = widgets.picture(area, tr!("photo-spoken"))?;
    shape.cells().find(|&cell| place(cell).contains(pressed))
}

pub(super) fn mark_board(widgets: &Widgets, layout: &Layout, draft: &Draft) {
    // The layout follows a change of size one frame later.
    if layout.board.size != draft.size() {
        return;
    }
    let painter = widgets.ui.painter().with_clip_rect(to_egui(layout.board_area()));
    for cell in draft.typed.doubtful().iter() {
        let place = to_egui(layout.in_points(layout.board.cell_rect(cell)));
        if cell != draft.cursor {
            frame_doubt(&painter, place);
        }
        badge_doubt(&painter, place);
    }
}

fn frame_doubt(painter: &Painter, cell: Rect) {
    let width = (cell.width() / 18.0).clamp(1.0, 2.5);
    painter.rect_stroke(cell, 2, (width, DOUBT), StrokeKind::Inside);
}

/// In the corner that neither a cage's sum nor a slip's number has.
fn badge_doubt(painter: &Painter, cell: Rect) {
    let radius = (cell.width() * 0.17).clamp(4.5, 10.0);
    // In a small cell it stands partly outside, clear of the digit.
    let inset = (cell.width() * 0.3 - radius).min(radius);
    let room = painter.clip_rect().max - Vec2::splat(radius);
    let centre = cell.max - Vec2::splat(inset);
    let centre =
        if painter.clip_rect().contains(cell.center()) { centre.min(room) } else { centre };
    painter.circle_filled(centre, radius, DOUBT);
    let font = font((radius * 1.6).round(), Weight::SemiBold);
    painter.text(centre, Align2::CENTER_CENTER, "?", font, Palette::LIGHT.ink.into());
}
