//! Everything around the board, in egui: the header, the status row, the keypad and the dialogs.

mod canvas;
mod controls;
mod dialogs;
mod header;
mod kit;
mod notice;
mod pause;
mod status;
mod style;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

use crate::{flow::Stage, input::PanelAttention, rules::Game};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), style::plugin, dialogs::plugin))
        .configure_sets(EguiPrimaryContextPass, (Layer::Panels, Layer::Dialogs).chain())
        .add_systems(
            EguiPrimaryContextPass,
            (
                // Tab visits the buttons in this order.
                (
                    header::show,
                    (status::show, pause::show.run_if(in_state(Stage::Paused)), controls::show)
                        .chain()
                        .run_if(resource_exists::<Game>),
                    notice::show,
                )
                    .chain()
                    .in_set(Layer::Panels),
                report_focus.after(Layer::Dialogs),
            ),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Panels,
    Dialogs,
}

fn report_focus(mut contexts: EguiContexts, mut attention: ResMut<PanelAttention>) -> Result {
    attention.has_focus = contexts.ctx_mut()?.memory(|memory| memory.focused().is_some());
    Ok(())
}
