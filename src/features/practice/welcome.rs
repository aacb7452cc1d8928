//! Offers the lesson on the rules, on a first visit only.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde::{Deserialize, Serialize};

use super::{Lesson, OpenLesson};
use crate::{
    app::{
        screens::{Screen, game_is_in_sight},
        storage::{Document, Storage},
    },
    game::play::{Game, Log},
    ui::{
        canvas::{Canvas, Layer, to_egui},
        icons::Icon,
        layout::ROW,
        offers,
        panel_state::PanelState,
        widgets::{ButtonStyle, take_from_right},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists::<Welcome>.and_then(resource_exists::<Game>);
    app.add_systems(PreStartup, check_for_first_visit).add_systems(
        EguiPrimaryContextPass,
        show.after(Layer::Card).before(Layer::Controls).run_if(is_due.and_then(game_is_in_sight)),
    );
}

const NAME: &str = "welcome.json";

/// Exists while the offer stands.
#[derive(Resource)]
pub struct Welcome;

/// Exists once the offer has been made.
#[derive(Serialize, Deserialize)]
struct Offered {}

impl Document for Offered {
    const VERSION: u32 = 1;
}

fn check_for_first_visit(mut storage: Storage, mut commands: Commands) {
    if storage.load::<Offered>(NAME).is_none() && storage.games().is_empty() {
        commands.insert_resource(Welcome);
    }
}

/// With no room under the controls, it takes the status row. Someone who makes a move needs no lesson,
/// and someone who brings a variant needs its own rules, which are in that row.
fn show(
    mut canvas: Canvas,
    (welcome, game, log): (Res<Welcome>, Res<Game>, Res<Log>),
    mut panels: ResMut<PanelState>,
    mut storage: Storage,
    mut lessons: MessageWriter<OpenLesson>,
    mut commands: Commands,
) -> Result {
    if welcome.is_added() {
        storage.keep(NAME, &Offered {});
    }
    if log.has_moves() || !game.kind.is_classic() || game.rules().published().is_some() {
        commands.remove_resource::<Welcome>();
        return Ok(());
    }
    let [is_taken, is_refused] = canvas.panel("welcome", |widgets, layout| {
        let mut line = offers::take_line(layout, &mut panels).unwrap_or_else(|| {
            panels.hides_status = true;
            let (status, menu) =
                (to_egui(layout.status), if layout.header.is_some() { 0.0 } else { ROW });
            status.with_max_x(status.right() - menu)
        });
        let close = take_from_right(&mut line, ROW - 8.0);
        [
            widgets.row_button(line, "learn", (Icon::Learn, tr!("welcome")), ButtonStyle::Plain),
            widgets.icon_button(
                close,
                "refuse",
                (Icon::Close, tr!("no-thanks")),
                ButtonStyle::Quiet,
            ),
        ]
    })?;
    lessons.write_batch(is_taken.then_some(OpenLesson(Lesson::Rules, Screen::BOARD)));
    if is_taken || is_refused {
        commands.remove_resource::<Welcome>();
    }
    Ok(())
}
