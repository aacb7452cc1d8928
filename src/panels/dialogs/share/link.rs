//! A link, as a QR code and to copy.

use bevy_egui::egui::{self, Color32, emath::GuiRounding, vec2};
use sparkdoku_engine::{Grid, format::BaseUrl};
use sparkdoku_sheets::Qr;

use crate::{
    exchange::Exchange,
    hand_off::HandOff,
    layout::{GAP, ROW},
    panels::kit::{Kit, Look, column},
    platform, words,
};

/// A QR code of 105 modules, which is about the finest that a phone reads from a screen.
const LONGEST_SCANNED: usize = 1000;
/// Within a reader's limit for one line.
const LONGEST_COPIED: usize = 60_000;
const QUIET_MODULES: usize = 4;

pub(super) struct Page {
    code: Option<Qr>,
    link: String,
    about: String,
    has_address: bool,
}

impl Page {
    pub fn of_puzzle(link: String, has_address: bool) -> Self {
        Self {
            code: Qr::new(&link),
            link,
            about: words::about_link(has_address).into(),
            has_address,
        }
    }

    pub fn of_game(game: &HandOff, solution: &Grid, base: Option<&BaseUrl>) -> Self {
        let [scanned, copied] =
            [LONGEST_SCANNED, LONGEST_COPIED].map(|longest| game.link(solution, base, longest));
        Self {
            code: Qr::new(&scanned.text),
            about: words::about_hand_off(scanned.moves_kept, copied.moves_kept.is_none()),
            link: copied.text,
            has_address: base.is_some(),
        }
    }

    pub fn show(&self, kit: &mut Kit) -> Option<Exchange> {
        kit.paragraph(&self.about);
        self.code.as_ref().inspect(|code| draw(kit, code));
        let (row, can_send) = (kit.row(ROW), self.has_address && platform::can_share());
        let place = |at| column(row, at, 1 + usize::from(can_send), GAP);
        let copy = kit.button(place(0), words::copy_link(self.has_address), Look::Plain).clicked();
        let send = can_send && kit.button(place(1), words::SEND, Look::Plain).clicked();
        copy.then(|| Exchange::Copy(self.link.clone()))
            .or_else(|| send.then(|| Exchange::Share(self.link.clone())))
    }
}

/// Black on white in any theme, and in whole pixels.
fn draw(kit: &mut Kit, code: &Qr) {
    let (modules, scale) = ((code.side() + 2 * QUIET_MODULES) as f32, kit.ui.pixels_per_point());
    let room = kit.ui.available_width().min((modules * 3.0).max(260.0));
    let module = (room * scale / modules).floor().max(1.0) / scale;
    let area = egui::Rect::from_center_size(
        kit.row(modules * module).center(),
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
    kit.ui.painter().rect_filled(area, 6, Color32::WHITE);
    kit.ui.painter().add(bars);
    kit.speak(area, words::QR_CODE, words::QR_CODE);
}
