//! The puzzles of a file that the player has opened, graded as they come into view.

use std::{collections::HashSet, ops::Range};

use bevy::prelude::*;
use sparkdoku_converter::{Fault, Listed};
use sparkdoku_engine::{
    NotAPuzzle,
    job::{Reply, Request},
};
use sparkdoku_model::game::GameKind;

use crate::{
    app::{
        jobs::RunningJob, notices::Notices, redraw::RedrawApp, schedule::Phase, screens::Screen,
        storage::Storage,
    },
    features::daily::is_daily,
    game::{
        descriptions,
        hand_off::HandOff,
        load::{LoadGame, NotAPuzzleLoaded},
        play::{Game, puzzle_line},
        saved::{Outcome, fingerprint},
        screen::{RESULT, ResultExtras},
    },
    platform::translate,
    ui::{icons::Icon, menus::MenuEntry},
};

pub(super) fn plugin(app: &mut App) {
    let is_grading = |collection: Res<Collection>| collection.is_grading();
    app.redraw_while(
        in_state(COLLECTION).and_then(resource_exists::<Collection>).and_then(is_grading),
    )
    .add_systems(OnEnter(COLLECTION), recall_solved)
    .add_systems(OnEnter(RESULT), offer_after_win.run_if(resource_exists::<Collection>))
    .add_systems(
        Update,
        (note_refusals, grade.run_if(in_state(COLLECTION)))
            .in_set(Phase::Track)
            .run_if(resource_exists::<Collection>),
    );
}

pub const COLLECTION: Screen = Screen::dialog("collection");

/// A game counts as a daily only if it has that day's clues.
pub(super) fn load_imported(game: HandOff) -> LoadGame {
    LoadGame::Import(
        HandOff { daily: game.daily.filter(|&day| is_daily(day, &game)), ..game }.into(),
    )
}

/// Takes the place of the notice about the last puzzle, which would be read as about this one.
pub(super) fn warn_of_drawings(listed: &Listed, notices: &mut Notices) {
    match listed.warning() {
        Some(warning) => notices.post(tr!("drawings-not-read", warning = translate(warning))),
        None => notices.clear_result(),
    }
}

pub(super) fn describe_fault(fault: &Fault) -> String {
    match fault {
        Fault::Text(message, _) | Fault::ShortLink(message, _) => translate(message),
        Fault::Link(cause) => descriptions::bad_link(*cause).into(),
    }
}

/// Stays until another is opened or the game closes.
#[derive(Resource)]
pub struct Collection {
    pub listed: Vec<Listed>,
    pub unreadable: usize,
    pub in_view: Range<usize>,
    solved: HashSet<String>,
    grading: Vec<(usize, Option<RunningJob>)>,
}

impl Collection {
    pub fn new(listed: Vec<Listed>) -> Self {
        let unreadable =
            listed.iter().filter(|listed| matches!(listed, Listed::Unreadable(_))).count();
        Self { listed, unreadable, in_view: 0..0, solved: default(), grading: default() }
    }

    pub fn is_solved(&self, at: usize) -> bool {
        matches!(&self.listed[at], Listed::Puzzle { line, .. } if self.solved.contains(&fingerprint(line.as_bytes())))
    }

    fn contains(&self, line: String) -> bool {
        self.listed
            .iter()
            .any(|listed| matches!(listed, Listed::Puzzle { line: own, .. } if **own == line))
    }

    /// For a puzzle that was chosen before it had come into view.
    fn note_refusal(&mut self, line: String, reason: NotAPuzzle) {
        for listed in &mut self.listed {
            if let Listed::Puzzle { line: own, grade, .. } = listed
                && **own == line
            {
                *grade = Some(Err(reason));
            }
        }
    }

    /// The first puzzle that is still to solve.
    pub fn next(&self) -> Option<usize> {
        let is_playable =
            |at: usize| matches!(self.listed[at], Listed::Puzzle { grade: None | Some(Ok(_)), .. });
        (0..self.listed.len()).find(|&at| is_playable(at) && !self.is_solved(at))
    }

    pub fn is_grading(&self) -> bool {
        self.in_view.clone().any(|at| matches!(self.listed[at], Listed::Puzzle { grade: None, .. }))
    }
}

fn offer_after_win(game: Res<Game>, collection: Res<Collection>, mut extras: ResMut<ResultExtras>) {
    if collection.contains(puzzle_line(&game.puzzle.setup())) {
        extras.next.get_or_insert(MenuEntry {
            icon: Icon::Library,
            label: tr!("collection"),
            screen: COLLECTION,
        });
    }
}

fn note_refusals(mut refused: MessageReader<NotAPuzzleLoaded>, mut collection: ResMut<Collection>) {
    refused.read().for_each(|NotAPuzzleLoaded(game, reason)| {
        collection.note_refusal(puzzle_line(&game.setup), *reason)
    });
}

pub(super) fn recall_solved(mut collection: ResMut<Collection>, mut storage: Storage) {
    let solved = Outcome::all(&mut storage).into_iter().filter(|outcome| outcome.solved);
    collection.solved = solved.filter_map(|outcome| outcome.clues).collect();
}

/// Scrolling on cancels the work on the rows that are left behind.
fn grade(mut collection: ResMut<Collection>) {
    let Collection { listed, in_view, grading, .. } = &mut *collection;
    for (at, job) in grading.iter_mut() {
        let Listed::Puzzle { grade, kind, .. } = &mut listed[*at] else { continue };
        match RunningJob::poll(job) {
            Some(Reply::Checked(Ok(puzzle))) => {
                kind.0 = GameKind::of_setup(&puzzle.setup(), puzzle.known());
                *job = Some(RunningJob::start(Request::Grade(puzzle)))
            }
            Some(Reply::Checked(Err(reason))) => *grade = Some(Err(reason)),
            Some(Reply::Graded(level)) => *grade = Some(Ok(level)),
            _ => {}
        }
    }
    grading.retain(|(at, job)| job.is_some() && in_view.contains(at));
    for at in in_view.clone() {
        if matches!(listed[at], Listed::Puzzle { grade: None, .. })
            && grading.iter().all(|&(begun, _)| begun != at)
        {
            grading.push((
                at,
                listed[at].game().map(|game| RunningJob::start(Request::Check(game.setup))),
            ));
        }
    }
}
