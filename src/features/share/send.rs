//! Sends text to the clipboard or the share sheet.

use std::io;

use bevy::prelude::*;

use crate::{
    app::{
        notices::Notices, redraw::RedrawApp, schedule::Phase, screens::Screen,
        task_results::TaskResults,
    },
    game::{
        input::{Command, KeyCommand},
        rules::{Game, puzzle_line},
    },
    platform,
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<ShareRequest>().add_systems(
        Update,
        (read_keys, send).chain().in_set(Phase::Request).run_if(resource_exists::<Game>),
    );
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ShareRequest {
    Copy(String),
    /// Offers a link to the system's share sheet.
    Share(String),
}

fn read_keys(
    mut keys: MessageReader<KeyCommand>,
    game: Res<Game>,
    mut requests: MessageWriter<ShareRequest>,
) {
    let copies =
        keys.read().filter(|key| key.screen == Screen::BOARD && key.command == Command::Copy);
    let line = || puzzle_line(&game.puzzle.setup());
    requests.write_batch(copies.map(|_| ShareRequest::Copy(line())));
}

fn send(mut requests: MessageReader<ShareRequest>, tasks: Res<TaskResults>) {
    for request in requests.read().cloned() {
        match request {
            ShareRequest::Copy(text) => tasks.run(platform::copy(text), |world, done| {
                let failed = |cause: io::Error| tr!("not-copied", cause = cause.to_string());
                Notices::show_now(world, done.map_or_else(failed, |()| tr!("copied").into()));
            }),
            ShareRequest::Share(link) => tasks.run(platform::share(link), |world, done| {
                if let Err(cause) = done {
                    Notices::show_now(world, tr!("not-shared", cause = cause.to_string()));
                }
            }),
        }
    }
}
