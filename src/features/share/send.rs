//! Sends text to the clipboard, the share sheet or a file.

use std::io;

use bevy::prelude::*;
use sparkdoku_converter::{Conversion, Converted};
use sparkdoku_engine::Code;

use crate::{
    app::{
        notices::Notices, redraw::RedrawApp, schedule::Phase, screens::Screen,
        task_results::TaskResults,
    },
    game::{
        input::{Command, KeyCommand},
        play::Game,
    },
    platform,
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<ShareRequest>().add_systems(
        Update,
        (read_keys, send).chain().in_set(Phase::Request).run_if(resource_exists::<Game>),
    );
}

#[derive(Message, Clone, Debug)]
pub enum ShareRequest {
    Copy(String),
    /// Copies what the converter writes.
    CopyWritten(Conversion),
    /// Offers a link to the system's share sheet.
    Share(String),
    /// Saves an SVG.
    SavePicture(String),
}

fn read_keys(
    mut keys: MessageReader<KeyCommand>,
    game: Res<Game>,
    mut requests: MessageWriter<ShareRequest>,
) {
    let copies =
        keys.read().filter(|key| key.screen == Screen::BOARD && key.command == Command::Copy);
    let line = || match game.puzzle.setup() {
        setup if setup.is_bare() => setup.clues.to_line(),
        setup => Code::new(&setup, &[]).link(None),
    };
    requests.write_batch(copies.map(|_| ShareRequest::Copy(line())));
}

fn send(mut requests: MessageReader<ShareRequest>, tasks: Res<TaskResults>) {
    for request in requests.read().cloned() {
        match request {
            ShareRequest::Copy(text) => tasks.run(platform::copy(text), report_copy),
            ShareRequest::CopyWritten(request) => tasks.run(copy_written(request), report_copy),
            ShareRequest::SavePicture(svg) => {
                let name = format!("sudoku-{}.svg", platform::today());
                tasks.run(platform::save_file(name, svg.into()), report_picture)
            }
            ShareRequest::Share(link) => tasks.run(platform::share(link), |world, done| {
                if let Err(cause) = done {
                    Notices::show_now(world, tr!("not-shared", cause = platform::cause_of(&cause)));
                }
            }),
        }
    }
}

async fn copy_written(request: Conversion) -> io::Result<()> {
    match platform::convert(request).await? {
        Converted::Written(Some(text)) => platform::copy(text).await,
        _ => Err(platform::failure(tr!("format-cannot-hold"))),
    }
}

fn report_picture(world: &mut World, saved: io::Result<bool>) {
    let result = match saved {
        Ok(true) => Ok(tr!("picture-saved").into()),
        Ok(false) => Err(tr!("picture-not-saved", cause = tr!("no-file-chosen"))),
        Err(cause) => Err(tr!("picture-not-saved", cause = platform::cause_of(&cause))),
    };
    Notices::report_now(world, result);
}

fn report_copy(world: &mut World, done: io::Result<()>) {
    let failed = |cause: io::Error| tr!("not-copied", cause = platform::cause_of(&cause));
    Notices::report_now(world, done.map(|()| tr!("copied").into()).map_err(failed));
}
