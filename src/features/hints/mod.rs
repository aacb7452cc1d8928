//! Hints: the easiest next step from the player's own position, told in three stages.

mod card;
mod knowledge;
mod shown;
pub mod text;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use sparkdoku_draw::HintStage;
use sparkdoku_engine::{
    Cell, CellSet, Digit, DigitSet, Grid, Hint, Known, Level, Technique,
    job::{Reply, Request},
};

pub use crate::game::overlay::{Advice, ShownHint};
use crate::{
    app::{
        jobs::RunningJob, notices::Notices, redraw::RedrawApp, schedule::Phase, screens::Screen,
    },
    game::{
        input::{Command, KeyCommand},
        overlay::Overlay,
        play::{
            Action, Applied, Game, HintEffect, History, Log, Marks, Mode, Move, Notes, RuledOut,
            Sight, Stage, TakenOut, Value,
        },
    },
    ui::{canvas::Layer, layout::Zoom},
};
pub use knowledge::Knowledge;

pub(super) fn plugin(app: &mut App) {
    let update = (close_when_outdated, follow_requests, receive, point_out, fill_overlay).chain();
    app.add_request::<HintRequest>()
        .add_request::<ExplainTechnique>()
        .add_message::<HintGiven>()
        .init_resource::<Hints>()
        .redraw_while(|hints: Res<Hints>| hints.is_searching())
        .add_systems(Update, (read_keys, forward_apply).chain().in_set(Phase::Request))
        .add_systems(Update, update.in_set(Phase::Track).run_if(resource_exists::<Game>))
        .add_systems(EguiPrimaryContextPass, card::show.in_set(Layer::Card));
}

/// The player has been shown a step with this technique.
#[derive(Message)]
pub struct HintGiven(pub Technique);

/// The player has asked for the lesson on a hint's technique.
#[derive(Message)]
pub struct ExplainTechnique(pub Technique);

/// What the player can do with the hint card.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum HintRequest {
    /// Opens a hint, or tells its next stage.
    More,
    /// Steps through a chain, forward or back.
    Link(isize),
    Apply,
    Close,
}

#[derive(Resource, Default)]
pub struct Hints {
    search: Option<RunningJob>,
    /// The position that is being searched, and the candidates known to be ruled out in it.
    position: Option<(Grid, Vec<(Cell, Digit)>)>,
    pub shown: Option<ShownHint>,
    /// Presses of Hint that have yet to be answered.
    owed: usize,
    /// The stage whose cells have been brought into view.
    pointed_out: Option<HintStage>,
}

impl Hints {
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn is_open(&self) -> bool {
        self.is_searching() || self.shown.is_some()
    }

    fn search(
        &mut self,
        sight: &Sight,
        (board, ruled_out): (Grid, Vec<(Cell, Digit)>),
        notes: impl Fn(Cell) -> Notes,
    ) {
        let noted = knowledge::fully_noted(sight.rules(), &board, &ruled_out, notes);
        let request = Request::Hint(sight.puzzle.clone(), board.clone(), ruled_out.clone(), noted);
        (self.search, self.position) = (Some(RunningJob::start(request)), Some((board, ruled_out)));
    }

    fn show(&mut self, advice: Advice) {
        // There is nothing to work out about stale notes.
        let is_plain = matches!(advice, Advice::StaleNotes(_));
        let stage = if is_plain { HintStage::Why } else { HintStage::Where };
        self.shown = Some(ShownHint { advice, stage, link: None });
    }
}

fn read_keys(
    mut keys: MessageReader<KeyCommand>,
    hints: Res<Hints>,
    mut hint_requests: MessageWriter<HintRequest>,
) {
    let is_told = hints.shown.as_ref().is_some_and(|shown| shown.stage == HintStage::Why);
    for key in keys.read().filter(|key| key.screen == Screen::BOARD) {
        hint_requests.write(match key.command {
            Command::Play(Move::Confirm) if is_told => HintRequest::Apply,
            Command::Play(Move::Confirm) | Command::Hint => HintRequest::More,
            Command::Dismiss => HintRequest::Close,
            _ => continue,
        });
    }
}

fn fill_overlay(hints: Res<Hints>, mut overlay: ResMut<Overlay>) {
    let (shown, has_card) = (hints.shown.as_ref(), hints.is_open());
    *overlay = Overlay {
        has_card,
        names_cells: shown.is_some(),
        hint: shown.cloned(),
        marked: shown.map(ShownHint::cells).unwrap_or_default(),
    };
}

fn forward_apply(
    mut hint_requests: MessageReader<HintRequest>,
    mut hints: ResMut<Hints>,
    mut moves: MessageWriter<Move>,
) {
    let hint_requests: Vec<HintRequest> = hint_requests.read().copied().collect();
    if hint_requests.contains(&HintRequest::More) && !hints.is_open() {
        moves.write(Move::TakeHint);
    }
    if let Some(shown) = hints.shown.take_if(|shown| {
        hint_requests.contains(&HintRequest::Apply) && shown.stage == HintStage::Why
    }) {
        moves.write(Move::ApplyHint(shown.effect()));
    }
}

/// A hint is about one position, and no longer holds once that changes.
fn close_when_outdated(
    game: Res<Game>,
    stage: Res<State<Stage>>,
    mut applied: MessageReader<Applied>,
    mut hints: ResMut<Hints>,
) {
    let changes = applied.read().filter(|Applied(action)| {
        !matches!(
            action,
            Action::Hint
                | Action::Check
                | Action::Bookmark
                | Action::Strike { .. }
                | Action::StrikeOnLine { .. }
                | Action::Paint { .. }
                | Action::AddPaint { .. }
                | Action::RemovePaint { .. }
                | Action::PaintNote { .. }
                | Action::Draw { .. }
        )
    });
    if changes.count() > 0 || game.is_changed() || *stage.get() != Stage::Playing {
        *hints = Hints::default();
    }
}

fn follow_requests(
    mut hint_requests: MessageReader<HintRequest>,
    stage: Res<State<Stage>>,
    (game, sight): (Res<Game>, Res<Sight>),
    (history, log): (Res<History>, Res<Log>),
    mut notices: ResMut<Notices>,
    cells: Query<(&Value, &Notes, &RuledOut, &TakenOut)>,
    mut hints: ResMut<Hints>,
) {
    for request in hint_requests.read().filter(|_| *stage.get() == Stage::Playing) {
        let is_open = hints.is_open();
        match (*request, &mut hints.shown) {
            (HintRequest::Close, _) => *hints = Hints::default(),
            (HintRequest::Link(by), Some(shown)) => shown.step_link(by),
            (HintRequest::More, _) if is_open => hints.owed += 1,
            (HintRequest::More, _) if game.puzzle.known() == Known::Nothing => {
                notices.post(tr!("no-hints-unchecked").into())
            }
            (HintRequest::More, _) => begin((&game, &sight), (&history, &log), &cells, &mut hints),
            _ => {}
        }
    }
}

fn begin(
    (game, sight): (&Game, &Sight),
    (history, log): (&History, &Log),
    cells: &Query<(&Value, &Notes, &RuledOut, &TakenOut)>,
    hints: &mut Hints,
) {
    let marks = |cell| {
        let Ok((value, &notes, ruled_out, &taken_out)) = cells.get(game.entity(cell)) else {
            return default();
        };
        Marks { value: value.0, notes, ruled_out: ruled_out.0, taken_out, ..default() }
    };
    let (solution, actions) = (game.puzzle.solution(), log.0.iter().map(|entry| &entry.action));
    let Knowledge { board, ruled_out, lost, stale } =
        Knowledge::of((sight.rules(), solution), marks, history, actions);
    let wrong: CellSet = board
        .filled()
        .filter(|&(cell, digit)| solution[cell] != Some(digit))
        .map(|(cell, _)| cell)
        .collect();
    if !wrong.is_empty() {
        hints.show(Advice::Wrong(wrong));
    } else if !stale.is_empty() {
        hints.show(Advice::StaleNotes(stale));
    } else if let Some((cell, digit)) = lost {
        hints.show(Advice::LostNote(cell, digit));
    } else {
        hints.search(sight, (board, ruled_out), |cell| marks(cell).notes);
    }
}

fn receive(
    (game, sight): (Res<Game>, Res<Sight>),
    notes: Query<&Notes>,
    mut hints: ResMut<Hints>,
    mut given: MessageWriter<HintGiven>,
) {
    if let Some(Reply::Hinted(hint)) = RunningJob::poll(&mut hints.search)
        && let Some((board, mut ruled_out)) = hints.position.take()
    {
        let notes = |cell| notes.get(game.entity(cell)).copied().unwrap_or_default();
        match hint {
            Some(hint) if is_already_noted(&hint, notes) => {
                ruled_out.extend(hint.step().eliminations());
                hints.search(&sight, (board, ruled_out), notes);
            }
            Some(hint) => {
                given.write(HintGiven(hint.step().technique()));
                hints.show(Advice::Step(hint.into()));
            }
            None => {
                let reveal = digit_to_reveal(&sight, &board);
                reveal
                    .into_iter()
                    .for_each(|(cell, digit)| hints.show(Advice::Reveal(cell, digit)));
            }
        }
    }
    let Hints { shown: Some(shown), owed, .. } = &mut *hints else { return };
    for _ in 0..std::mem::take(owed) {
        shown.stage = shown.stage.next();
    }
}

/// In the light if it can be, and in the cell that is nearest to being found.
fn digit_to_reveal(sight: &Sight, board: &Grid) -> Option<(Cell, Digit)> {
    let missing = sight.puzzle.solution().filled().filter(|&(cell, _)| board[cell].is_none());
    missing.min_by_key(|&(cell, _)| {
        (!sight.lit.contains(cell), sight.rules().candidates_in(board, cell).len())
    })
}

/// Whether the player's notes show that they have seen the step: no note is left for it to take out,
/// and they have noted either its pattern or all that it leaves.
fn is_already_noted(hint: &Hint, notes: impl Fn(Cell) -> Notes) -> bool {
    let (step, targets) = (hint.step(), shown::eliminations_by_cell(hint));
    let has_all = |cell, digits: DigitSet| (digits - notes(cell).all()).is_empty();
    // A step about a cage or a line has no digits of its own, so only the cells that it narrows show it.
    let has_notes = |cell| !notes(cell).all().is_empty();
    let is_shown = !step.digits().is_empty() || targets.iter().all(|&(cell, ..)| has_notes(cell));
    // A larger pattern's notes are often there without the pattern having been seen.
    let is_pattern_noted = step.technique().level().is_some_and(|level| level <= Level::Hard)
        && is_shown
        && step.cells().iter().all(|cell| has_all(cell, hint.candidates(cell) & step.digits()));
    step.placements().next().is_none()
        && targets.iter().all(|&(cell, gone, _)| (notes(cell).all() & gone).is_empty())
        && (is_pattern_noted || targets.iter().all(|&(cell, _, left)| has_all(cell, left)))
}

fn point_out(
    game: Res<Game>,
    mut hints: ResMut<Hints>,
    mut zoom: ResMut<Zoom>,
    mut moves: MessageWriter<Move>,
) {
    let Hints { shown: Some(shown), pointed_out, .. } = &mut *hints else { return };
    if pointed_out.replace(shown.stage) != Some(shown.stage) {
        zoom.reveal(shown.cells_to_see(game.shape()), game.size());
        moves.write_batch(shown.selection().filter(|_| shown.stage > HintStage::Where));
        // The modes may be out of sight, and the answer to the hint's question is a digit.
        if shown.stage == HintStage::What && matches!(shown.effect(), HintEffect::Place(..)) {
            moves.write(Move::SetMode(Mode::Digit));
        }
    }
}
