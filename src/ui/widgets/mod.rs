//! The game's widgets, in its own look.

mod buttons;
mod card;
mod choices;
mod compact_figures;
mod field;
mod fit;
mod icon_buttons;
mod legend;
mod text;
mod tiles;

use bevy_egui::egui::{Key, Pos2, Rect, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, pos2, vec2};
use sparkdoku_draw::Palette;

pub use buttons::ButtonStyle;
pub use field::{MOST_CHARACTERS, MOST_CHARACTERS_IN_AREA, field_clip};

const CORNER: u8 = 10;

pub struct Widgets<'a> {
    pub ui: &'a mut Ui,
    pub palette: &'a Palette,
}

impl<'a> Widgets<'a> {
    pub fn new(ui: &'a mut Ui, palette: &'a Palette) -> Self {
        Self { ui, palette }
    }

    /// Draws faintly and takes no presses, unless `enabled`.
    pub fn enabled_if<R>(&mut self, enabled: bool, content: impl FnOnce(&mut Widgets) -> R) -> R {
        let fade = !enabled && self.ui.is_enabled();
        let mut ui =
            self.ui.new_child(if enabled { UiBuilder::new() } else { UiBuilder::new().disabled() });
        let result = Widgets::new(&mut ui, self.palette).faded_if(fade, content);
        // Content that was given its place takes no row.
        if ui.min_rect().height() > 0.0 {
            self.ui.advance_cursor_after_rect(ui.min_rect());
        }
        result
    }

    pub fn faded_if<R>(&mut self, fade: bool, content: impl FnOnce(&mut Widgets) -> R) -> R {
        let palette = if fade { self.palette.faded() } else { self.palette.clone() };
        content(&mut Widgets::new(self.ui, &palette))
    }

    /// For a dialog that is mostly text, which the focus does not move through.
    pub fn scroll_by_keys(&mut self) {
        let presses = |key| self.ui.input(|input| input.num_presses(key)) as f32;
        let keys = [
            (Key::ArrowUp, Key::ArrowDown, 1.0),
            (Key::PageUp, Key::PageDown, 4.0),
            (Key::Home, Key::End, 1e4),
        ];
        let steps: f32 =
            keys.map(|(up, down, size)| (presses(up) - presses(down)) * size).iter().sum();
        if steps != 0.0 {
            self.ui.scroll_with_delta(vec2(0.0, 60.0 * steps));
        }
    }

    /// A dialog's row for a bar, which is filled between these shares of its length.
    pub fn progress_bar(&mut self, filled: [f32; 2]) {
        let track = self.row(6.0);
        let [left, right] = filled.map(|share| track.left() + share * track.width());
        self.ui.painter().rect_filled(track, 3, self.palette.thin_line);
        self.ui.painter().rect_filled(
            track.with_min_x(left).with_max_x(right),
            3,
            self.palette.accent,
        );
    }

    /// The same for work of an unknown length. It goes to and fro as the seconds pass.
    pub fn activity_bar(&mut self, seconds: f32) {
        let start = 0.35 - 0.35 * (seconds * 3.0).cos();
        self.progress_bar([start, start + 0.3]);
    }

    /// Names a picture for a screen reader. Returns where it was pressed.
    pub fn picture(&self, area: Rect, name: &str) -> Option<Pos2> {
        let response = self.ui.interact(area, self.ui.id().with("picture"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, name));
        response.interact_pointer_pos().filter(|_| response.clicked())
    }

    /// Takes the next row of a dialog.
    pub fn row(&mut self, height: f32) -> Rect {
        self.ui.allocate_space(vec2(self.ui.available_width(), height)).1
    }
}

pub fn columns<const N: usize>(area: Rect, gap: f32) -> [Rect; N] {
    std::array::from_fn(|at| column(area, at, N, gap))
}

pub fn column(area: Rect, at: usize, count: usize, gap: f32) -> Rect {
    let step = (area.width() + gap) / count as f32;
    Rect::from_min_size(
        pos2(area.left() + at as f32 * step, area.top()),
        vec2(step - gap, area.height()),
    )
}

/// Cuts a place for a button off the right of a row.
pub fn take_from_right(row: &mut Rect, width: f32) -> Rect {
    let place;
    (*row, place) = row.split_left_right_at_x(row.right() - width);
    place
}
