//! The puzzle that a learnt lesson leads on to.

use bevy::prelude::*;
use sparkdoku_engine::{
    Level, Size,
    job::{Reply, Request},
};

use super::{ActiveLesson, Lesson, LessonInput};
use crate::{
    app::{
        jobs::RunningJob,
        screens::{Screen, Screens},
    },
    game::{load::LoadGame, play::PuzzleChoice},
};

pub(super) fn play(
    mut requests: MessageReader<LessonInput>,
    mut active: ResMut<ActiveLesson>,
    mut screens: Screens,
    mut loads: MessageWriter<LoadGame>,
) {
    let easy = |size, variants| {
        Some(LoadGame::New(PuzzleChoice { size, level: Level::Easy, variants }, None))
    };
    let is_asked = requests.read().filter(|&&it| it == LessonInput::Play).count() > 0;
    let load = match active.lesson {
        _ if !is_asked => match RunningJob::poll(&mut active.puzzle_job) {
            Some(Reply::Generated(found)) => {
                // The technique applies in the last exercise, which is a puzzle too.
                let puzzle = found.ok().or(active.exercise.as_ref().map(|it| it.puzzle().clone()));
                puzzle.map(|puzzle| LoadGame::Setup(puzzle.setup().into()))
            }
            _ => None,
        },
        Lesson::Rules => easy(Size::Four, Vec::new()),
        Lesson::Variant(it) if it.levels(Size::Six).is_empty() => easy(Size::Nine, vec![it]),
        Lesson::Variant(it) => easy(Size::Six, vec![it]),
        Lesson::Of(technique) => {
            let request = Request::PuzzleWith(technique, rand::random());
            active.puzzle_job.get_or_insert_with(|| RunningJob::start(request));
            None
        }
    };
    if let Some(load) = load {
        loads.write(load);
        screens.open(Screen::BOARD);
    }
}
