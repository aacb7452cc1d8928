//! The dialogs, one to a file. Each shows itself while it is the [`Dialog`].

mod help;
mod menu;
mod new_game;
mod progress;
mod result;
mod settings;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Layer;
use crate::flow::Dialog;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Showing>().add_systems(
        EguiPrimaryContextPass,
        (
            settle.before(Layer::Panels),
            (
                progress::show.run_if(showing(Dialog::None)),
                menu::show.run_if(showing(Dialog::Menu)),
                new_game::show.run_if(showing(Dialog::NewGame)),
                new_game::confirm.run_if(showing(Dialog::Replace)),
                settings::show.run_if(showing(Dialog::Settings)),
                help::show.run_if(showing(Dialog::Help)),
                result::show.run_if(showing(Dialog::Result)),
            )
                .in_set(Layer::Dialogs),
        ),
    );
}

/// The dialog as the frame began. One that a press opens waits a frame, or it would get that same
/// press too.
#[derive(Resource, Default)]
struct Showing(Dialog);

fn settle(dialog: Res<Dialog>, mut showing: ResMut<Showing>) {
    showing.0 = *dialog;
}

fn showing(dialog: Dialog) -> impl Fn(Res<Showing>) -> bool {
    move |showing| showing.0 == dialog
}
