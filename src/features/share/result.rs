//! Copying a line of text about a solved game.

use bevy::prelude::*;

use crate::{
    app::{notices::Notices, schedule::Phase, task_results::TaskResults},
    game::{
        input::{Command, KeyCommand},
        screen::{RESULT, ResultExtras, WonGame},
    },
    platform,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(RESULT), offer)
        .add_systems(Update, copy.in_set(Phase::Request).run_if(in_state(RESULT)));
}

fn offer(mut extras: ResMut<ResultExtras>) {
    extras.copy = Some(tr!("share-result"));
}

fn copy(mut keys: MessageReader<KeyCommand>, won: WonGame, tasks: Res<TaskResults>) {
    if keys.read().any(|key| key.screen == RESULT && key.command == Command::Copy) {
        let address = platform::own_address().map(|address| address.to_string());
        let line = Vec::from_iter([won.line_to_share()].into_iter().chain(address)).join(" ");
        tasks.run(platform::copy(line), |world, done| match done {
            Ok(()) => world.resource_mut::<ResultExtras>().copy = Some(tr!("result-copied")),
            Err(cause) => {
                Notices::show_now(world, tr!("not-copied", cause = platform::cause_of(&cause)))
            }
        });
    }
}
