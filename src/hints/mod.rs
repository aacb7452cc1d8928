//! Hints: the easiest next step from the player's own position, told in three stages.

mod knowledge;
mod shown;

use bevy::prelude::*;
pub use knowledge::Knowledge;
pub use shown::{Advice, Shown, Telling};
use sparkdoku_engine::{
    CellSet,
    job::{Reply, Request},
};

use crate::{
    flow::{Phase, Stage},
    generator::Running,
    practice::Trouble,
    rules::{Action, Applied, Game, History, Log, Marks, Move, Notes, RuledOut, Value},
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
    cells: Query<(&Value, &Notes, &RuledOut)>,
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

fn begin(
    game: &Game,
    (history, log): (&History, &Log),
    cells: &Query<(&Value, &Notes, &RuledOut)>,
    hints: &mut Hints,
) {
    let marks = |cell| {
        let Ok((value, &notes, ruled_out)) = cells.get(game.entity(cell)) else { return default() };
        Marks { value: value.0, notes, ruled_out: ruled_out.0, paint: None }
    };
    let (solution, actions) = (game.puzzle.solution(), log.0.iter().map(|entry| &entry.action));
    let Knowledge { board, ruled_out, lost } = Knowledge::of(solution, marks, history, actions);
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
