//! Sends text to the clipboard or the share sheet, and puzzles to a PDF.

use std::io;

use bevy::prelude::*;
use sparkdoku_engine::{
    Level, Puzzle,
    job::{Reply, Request},
};
use sparkdoku_sheets::Sheets;

use crate::{
    app::{
        jobs::RunningJob,
        notices::Notices,
        redraw::RedrawApp,
        schedule::Phase,
        screens::{Screen, Screens},
        task_results::TaskResults,
    },
    game::{
        input::{Command, KeyCommand},
        rules::{Game, PuzzleChoice, puzzle_line},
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
    /// The puzzle on the board, and new ones like it to make up this many.
    Print(Sheets, usize),
}

fn read_keys(
    mut keys: MessageReader<KeyCommand>,
    game: Res<Game>,
    mut requests: MessageWriter<ShareRequest>,
) {
    let copies =
        keys.read().filter(|key| key.screen == Screen::BOARD && key.command == Command::Copy);
    let line = || puzzle_line(game.puzzle.clues(), game.rules());
    requests.write_batch(copies.map(|_| ShareRequest::Copy(line())));
}

fn send(
    mut requests: MessageReader<ShareRequest>,
    tasks: Res<TaskResults>,
    game: Res<Game>,
    mut screens: Screens,
) {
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
            ShareRequest::Print(sheets, count) => {
                // Making the other puzzles takes a moment, in which the button must not be pressed again.
                screens.close();
                tasks.run(
                    print(sheets, (game.puzzle.clone(), game.level), count),
                    |world, saved| {
                        world.resource_mut::<Notices>().post(match saved {
                            Ok(true) => tr!("printed").into(),
                            Ok(false) => tr!("not-printed", cause = tr!("no-file-chosen")),
                            Err(cause) => tr!("not-printed", cause = cause.to_string()),
                        });
                    },
                );
            }
        }
    }
}

async fn print(sheets: Sheets, first: (Puzzle, Option<Level>), count: usize) -> io::Result<bool> {
    let like = PuzzleChoice::like(first.0.rules(), first.1);
    let mut puzzles = vec![first];
    while let Some(like) = like.as_ref().filter(|_| puzzles.len() < count) {
        let job = RunningJob::start(Request::Generate(like.recipe(rand::random())));
        let Reply::Generated(Ok(puzzle)) = job.reply().await else {
            return Err(io::Error::other(tr!("nothing-generated").to_string()));
        };
        puzzles.push((puzzle, Some(like.level)));
    }
    platform::save_file(format!("sudoku-{}.pdf", platform::today()), sheets.pdf(&puzzles)).await
}
