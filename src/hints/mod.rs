//! Hints: the easiest next step from the player's own position, told in three stages.

mod shown;

use bevy::prelude::*;
pub use shown::{Advice, Shown, Telling};
use sparkdoku_engine::{
    CellSet, DigitSet, Grid,
    job::{Reply, Request},
};

use crate::{
    flow::{Phase, Stage},
    generator::Running,
    practice::Trouble,
    rules::{Action, Applied, At, Game, History, Log, Move, Notes, RuledOut, Value},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ask>().init_resource::<Hints>().add_systems(
        Update,
        (
            forward_apply.after(Phase::Input).before(Phase::Apply),
            (close_when_outdated, follow_requests, receive)
                .chain()
                .in_set(Phase::Track)
                .run_if(resource_exists::<Game>),
        ),
    );
}

/// What the player can do with the hint card.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    /// Opens a hint, or tells its next stage.
    More,
    /// Steps through a chain, forward or back.
    Link(isize),
    Apply,
    Close,
}

#[derive(Resource, Default)]
pub struct Hints {
    search: Option<Running>,
    pub shown: Option<Shown>,
    /// Presses of Hint that have yet to be answered.
    owed: usize,
}

impl Hints {
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn is_open(&self) -> bool {
        self.is_searching() || self.shown.is_some()
    }

    fn show(&mut self, advice: Advice) {
        self.shown = Some(Shown { advice, telling: Telling::Where, link: None });
    }
}

fn forward_apply(
    mut asks: MessageReader<Ask>,
    mut hints: ResMut<Hints>,
    mut moves: MessageWriter<Move>,
) {
    let asks: Vec<Ask> = asks.read().copied().collect();
    if asks.contains(&Ask::More) && !hints.is_open() {
        moves.write(Move::TakeHint);
    }
    if let Some(shown) =
        hints.shown.take_if(|shown| asks.contains(&Ask::Apply) && shown.telling == Telling::Why)
    {
        moves.write(Move::ApplyHint(shown.remedy()));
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
        !matches!(action, Action::Hint | Action::Check | Action::Paint { .. })
    });
    if changes.count() > 0 || game.is_changed() || *stage.get() != Stage::Playing {
        *hints = Hints::default();
    }
}

fn follow_requests(
    mut asks: MessageReader<Ask>,
    stage: Res<State<Stage>>,
    game: Res<Game>,
    history: Res<History>,
    log: Res<Log>,
    cells: Query<(&At, &Value, &Notes, &RuledOut)>,
    mut hints: ResMut<Hints>,
) {
    for ask in asks.read().filter(|_| *stage.get() == Stage::Playing) {
        let is_open = hints.is_open();
        match (*ask, &mut hints.shown) {
            (Ask::Close, _) => *hints = Hints::default(),
            (Ask::Link(by), Some(shown)) => shown.step_link(by),
            (Ask::More, _) if is_open => hints.owed += 1,
            (Ask::More, _) => begin(&game, (&history, &log), &cells, &mut hints),
            _ => {}
        }
    }
}

/// A missing note counts as an elimination only in a cell whose notes were once complete: anywhere
/// else it may just not have been written yet.
fn begin(
    game: &Game,
    (history, log): (&History, &Log),
    cells: &Query<(&At, &Value, &Notes, &RuledOut)>,
    hints: &mut Hints,
) {
    let (solution, shape) = (game.puzzle.solution(), game.shape());
    let (mut board, mut ruled_out, mut lost) = (Grid::empty(game.size()), Vec::new(), None);
    cells.iter().for_each(|(at, value, ..)| board.set(at.0, value.0));
    let filled_in = log.0.iter().rev().find_map(|entry| {
        if let Action::FillNotes { notes, .. } = &entry.action { Some(notes) } else { None }
    });
    for (&At(cell), _, notes, by_hints) in cells.iter_many(
        shape.cells().filter(|&cell| board[cell].is_none()).map(|cell| game.entity(cell)),
    ) {
        let candidates = board.candidates(cell) - by_hints.0;
        let ever =
            if notes.all().is_empty() { default() } else { history.once_noted(cell) | notes.all() };
        let covers = |digits: DigitSet| !ever.is_empty() && (digits - by_hints.0 - ever).is_empty();
        let was_complete = covers(candidates)
            || filled_in.into_iter().flatten().any(|&(at, digits)| at == cell && covers(digits));
        let missing = if was_complete { candidates } else { ever } - notes.all();
        lost = lost
            .or(solution[cell].filter(|&digit| missing.contains(digit)).map(|digit| (cell, digit)));
        ruled_out.extend(
            (by_hints.0 | if was_complete { missing } else { default() })
                .iter()
                .map(|digit| (cell, digit)),
        );
    }
    let wrong: CellSet = board
        .filled()
        .filter(|&(cell, digit)| solution[cell] != Some(digit))
        .map(|(cell, _)| cell)
        .collect();
    if !wrong.is_empty() {
        hints.show(Advice::Wrong(wrong));
    } else if let Some((cell, digit)) = lost {
        hints.show(Advice::LostNote(cell, digit));
    } else {
        hints.search = Some(Running::start(Request::Hint(game.puzzle.clone(), board, ruled_out)));
    }
}

fn receive(mut hints: ResMut<Hints>, mut troubles: MessageWriter<Trouble>) {
    if let Some(Reply::Hinted(Some(hint))) = Running::poll(&mut hints.search) {
        troubles.write(Trouble::Hint(hint.step().technique()));
        hints.show(Advice::Step(hint.into()));
    }
    let Hints { shown: Some(shown), owed, .. } = &mut *hints else { return };
    for _ in 0..std::mem::take(owed) {
        shown.telling = shown.telling.next();
    }
}
