//! A link, as a QR code and to copy.

use bevy_egui::egui::{self, Color32, emath::GuiRounding, vec2};
use sparkdoku_engine::{BaseUrl, Code, Grid};
use sparkdoku_sheets::Qr;

use super::send::ShareRequest;
use crate::{
    game::hand_off::HandOff,
    platform,
    ui::{
        layout::{GAP, ROW},
        widgets::{ButtonStyle, Widgets, column},
    },
};

/// A QR code of 105 modules, which is about the finest that a phone reads from a screen.
const LONGEST_SCANNED: usize = 1000;
const ROOM_FOR_MOVES: usize = 300;
/// Within a reader's limit for one line.
const LONGEST_COPIED: usize = 60_000;
const QUIET_MODULES: usize = 4;

pub(super) struct LinkPage {
    code: Option<Qr>,
    link: String,
    about: String,
    has_address: bool,
}

impl LinkPage {
    pub fn of_puzzle(link: String, has_address: bool) -> Self {
        Self {
            code: Qr::new(&link),
            link,
            about: if has_address { tr!("about-link") } else { tr!("about-code") }.into(),
            has_address,
        }
    }

    pub fn of_game(game: &HandOff, solution: &Grid, base: Option<&BaseUrl>) -> Self {
        // A setter's words and drawings may take up the usual room, and the moves still need some.
        let puzzle = Code::new(&game.setup, &[]).link(base).len();
        let [scanned, copied] =
            [LONGEST_SCANNED.max(puzzle + ROOM_FOR_MOVES), LONGEST_COPIED.max(2 * puzzle)]
                .map(|longest| game.link(solution, base, longest));
        Self {
            code: Qr::new(&scanned.text),
            about: match (scanned.moves_kept, copied.moves_kept) {
                (None, _) => tr!("about-hand-off").into(),
                (Some(kept), None) => tr!("about-shortened-code", kept = kept),
                (Some(kept), Some(_)) => tr!("about-shortened", kept = kept),
            },
            link: copied.text,
            has_address: base.is_some(),
        }
    }

    pub fn show(&self, widgets: &mut Widgets) -> Option<ShareRequest> {
        widgets.paragraph(if self.code.is_some() { &self.about } else { tr!("too-long-for-code") });
        self.code.as_ref().inspect(|code| draw(widgets, code));
        let (row, can_send) = (widgets.row(ROW), self.has_address && platform::can_share());
        let place = |at| column(row, at, 1 + usize::from(can_send), GAP);
        let label = if self.has_address { tr!("copy-link") } else { tr!("copy-code") };
        let copy = widgets.button(place(0), label, ButtonStyle::Primary).clicked();
        let send = can_send && widgets.button(place(1), tr!("send"), ButtonStyle::Plain).clicked();
        copy.then(|| ShareRequest::Copy(self.link.clone()))
            .or_else(|| send.then(|| ShareRequest::Share(self.link.clone())))
    }
}

/// Black on white in any theme, and in whole pixels.
fn draw(widgets: &mut Widgets, code: &Qr) {
    let (modules, scale) =
        ((code.side() + 2 * QUIET_MODULES) as f32, widgets.ui.pixels_per_point());
    let room = widgets.ui.available_width().min((modules * 3.0).max(260.0));
    let module = (room * scale / modules).floor().max(1.0) / scale;
    let area = egui::Rect::from_center_size(
        widgets.row(modules * module).center(),
        egui::Vec2::splat(modules * module),
    );
    let corner =
        (area.min + egui::Vec2::splat(QUIET_MODULES as f32 * module)).round_to_pixels(scale);
    let mut bars = egui::Mesh::default();
    for (row, columns) in code.bars() {
        let at = corner + vec2(columns.start as f32, row as f32) * module;
        bars.add_colored_rect(
            egui::Rect::from_min_size(at, vec2(columns.len() as f32, 1.0) * module),
            Color32::BLACK,
        );
    }
    widgets.ui.painter().rect_filled(area, 6, Color32::WHITE);
    widgets.ui.painter().add(bars);
    widgets.speak(area, "code", tr!("qr-code"));
}
