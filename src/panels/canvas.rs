//! What every panel draws with.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, Id, LayerId, Modal, ScrollArea, Ui, UiBuilder},
};

use super::kit::Kit;
use crate::{layout::Layout, show::Show, theme::Palette};

const DIALOG_WIDTH: f32 = 360.0;
const DIALOG_PADDING: f32 = 24.0;

#[derive(SystemParam)]
pub(super) struct Canvas<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    palette: Res<'w, Palette>,
    show: Res<'w, Show>,
    pub layout: Res<'w, Layout>,
}

/// What lies between a dialog and the board.
#[derive(PartialEq)]
pub(super) enum Backdrop {
    Dimmed,
    Clear,
}

pub(super) fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(rect.min.to_array().into(), rect.max.to_array().into())
}

impl Canvas<'_, '_> {
    /// Draws straight on the page, with no backdrop. Panels fade with the board during the show.
    pub fn panel(&mut self, name: &str, content: impl FnOnce(&mut Kit, &Layout)) -> Result {
        let builder =
            UiBuilder::new().layer_id(LayerId::background()).max_rect(to_egui(self.layout.window));
        let mut ui = Ui::new(self.contexts.ctx_mut()?.clone(), Id::new(name), builder);
        ui.set_opacity(1.0 - self.show.darkness());
        content(&mut Kit::new(&mut ui, &self.palette), &self.layout);
        Ok(())
    }

    /// A card along the bottom of the window, which leaves the game playable. Returns its place.
    pub fn banner(&mut self, name: &str, content: impl FnOnce(&mut Kit)) -> Result<egui::Rect> {
        let width = (self.layout.window.width() - 48.0).min(440.0);
        let area = egui::Area::new(Id::new(name)).anchor(egui::Align2::CENTER_BOTTOM, [0.0, -12.0]);
        let frame = self.card(12.0);
        let shown = area.show(self.contexts.ctx_mut()?, |ui| {
            frame.show(ui, |ui| {
                ui.set_width(width);
                content(&mut Kit::new(ui, &self.palette));
            })
        });
        Ok(shown.response.rect)
    }

    /// A card in the middle of the window, which scrolls if it must. Returns whether the player
    /// pressed outside it.
    pub fn dialog(
        &mut self,
        title: &str,
        backdrop: Backdrop,
        content: impl FnOnce(&mut Kit),
    ) -> Result<bool> {
        let window = self.layout.window.size();
        let padding = if window.min_element() < 400.0 { 16.0 } else { DIALOG_PADDING };
        let room = window - 2.0 * (padding + 12.0);
        let shade = if backdrop == Backdrop::Dimmed {
            Color32::from_black_alpha(150)
        } else {
            Color32::TRANSPARENT
        };
        let modal = Modal::new(Id::new(title)).frame(self.card(padding)).backdrop_color(shade);
        let shown = modal.show(self.contexts.ctx_mut()?, |ui| {
            ui.set_width(room.x.min(DIALOG_WIDTH - 2.0 * DIALOG_PADDING));
            ui.set_max_height(room.y);
            ScrollArea::vertical().max_height(room.y).show(ui, |ui| {
                let mut kit = Kit::new(ui, &self.palette);
                kit.heading(title);
                content(&mut kit);
            });
        });
        Ok(shown.backdrop_response.clicked())
    }

    fn card(&self, padding: f32) -> egui::Frame {
        egui::Frame::new()
            .fill(self.palette.cell.into())
            .stroke((1.0, self.palette.thin_line))
            .corner_radius(14)
            .inner_margin(padding)
            .shadow(egui::Shadow {
                offset: [0, 6],
                blur: 24,
                spread: 0,
                color: Color32::from_black_alpha(50),
            })
    }
}
