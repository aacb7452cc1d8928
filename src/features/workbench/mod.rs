//! The setter's workbench: drawing a puzzle of any rules, with the engine's findings after each change.
//!
//! The edits themselves are in `sparkdoku_model::setting`.

mod advice;
mod analysis;
mod board;
mod details;
mod draft_list;
mod drafts;
mod keys;
mod page;
mod report;
mod rule_list;
mod test_play;
pub mod text;
mod tools;

use bevy::prelude::*;
use sparkdoku_engine::{Known, Level, Setup, Size};
pub use sparkdoku_model::setting::{Bench, Design, Edit, StoredDesign, Tool};

use crate::{
    app::{
        redraw::RedrawApp,
        schedule::Phase,
        screens::{Screen, Screens},
        storage::{Storage, should_reload},
    },
    features::share,
    game::{
        autosave::CurrentSave,
        load::LoadGame,
        play::{Action, Controller, Entry, Game, Log, Solved},
        saved::fresh_id,
    },
    ui::canvas::CanvasApp,
};
pub use analysis::Analysis;
use analysis::Shown;
use drafts::Drafts;

pub(super) fn plugin(app: &mut App) {
    app.add_request::<BenchRequest>()
        .init_resource::<Bench>()
        .init_resource::<Drafts>()
        .add_plugins((analysis::plugin, board::plugin, test_play::plugin))
        .add_screen(SCREEN, page::show)
        .add_screen(RULES, rule_list::show)
        .add_screen(DETAILS, details::show)
        .add_screen(DRAFTS, draft_list::show)
        .add_systems(Update, keys::read.in_set(Phase::Request))
        .add_systems(
            Update,
            (
                drafts::reload
                    .run_if(should_reload.or_eager(on_message::<BenchRequest>).and_then(is_open)),
                (open_game.run_if(resource_exists::<Game>), carry_out)
                    .run_if(on_message::<BenchRequest>),
            )
                .chain()
                .in_set(Phase::Apply),
        );
}

pub const SCREEN: Screen = Screen::page("workbench").with_notices();
pub const RULES: Screen = Screen::dialog_over_page("workbench rules");
pub const DETAILS: Screen = Screen::dialog_over_page("workbench details");
pub const DRAFTS: Screen = Screen::dialog_over_page("workbench drafts");

#[derive(Message, Clone, Debug)]
pub enum BenchRequest {
    Edit(Edit),
    Show(Shown),
    New(Size),
    /// Opens a copy of the puzzle on the board.
    OpenGame,
    /// Opens a puzzle that came from elsewhere.
    OpenSetup(Box<Setup>),
    OpenDraft(Box<StoredDesign>),
    /// By its id.
    RemoveDraft(String),
    /// Adds the givens that make it a puzzle of this level.
    Complete(Level),
    Cancel,
    TestPlay,
    Publish,
}

/// A run condition: the workbench is in front, or is behind one of its dialogs.
fn is_open(screen: Res<State<Screen>>) -> bool {
    [SCREEN, RULES, DETAILS, DRAFTS, share::PUBLISH].contains(screen.get())
}

/// The workbench shows the solution, so a game that is still going on stops being ranked.
fn open_game(
    mut requests: MessageReader<BenchRequest>,
    (game, current, solved): (Res<Game>, Res<CurrentSave>, Res<Solved>),
    (controller, mut log): (Res<Controller>, ResMut<Log>),
    (mut bench, mut drafts): (ResMut<Bench>, ResMut<Drafts>),
    mut storage: Storage,
    mut screens: Screens,
) {
    let (own, mut is_shown) = (game.puzzle.setup(), false);
    for request in requests.read() {
        match request {
            BenchRequest::OpenGame => {
                screens.open(SCREEN);
                if !current.is_test_play() {
                    let design = Design::of_setup(own.clone(), game.puzzle.known());
                    drafts.open_copy(design, &mut bench, &mut storage);
                }
                is_shown = true;
            }
            BenchRequest::OpenSetup(pasted) => {
                is_shown |= (&pasted.clues, &pasted.rules) == (&own.clues, &own.rules)
            }
            _ => {}
        }
    }
    if is_shown && !current.is_test_play() && !solved.0 && !log.is_unranked() {
        log.0.push(Entry { at_ms: controller.elapsed_ms(), action: Action::Unrank });
    }
}

fn carry_out(
    mut requests: MessageReader<BenchRequest>,
    (mut bench, mut drafts, mut analysis): (ResMut<Bench>, ResMut<Drafts>, ResMut<Analysis>),
    mut storage: Storage,
    mut screens: Screens,
    mut loads: MessageWriter<LoadGame>,
) {
    for request in requests.read().cloned() {
        match request {
            BenchRequest::Edit(edit) => {
                if matches!(edit, Edit::Begin(_) | Edit::Pick | Edit::PickStep(_)) {
                    analysis.leave_steps();
                }
                bench.apply(edit);
            }
            BenchRequest::Show(shown) => analysis.show(shown),
            BenchRequest::New(size) => drafts.open(fresh_id(), Design::empty(size), &mut bench),
            BenchRequest::OpenGame => {}
            BenchRequest::OpenSetup(setup) => {
                let known = known_of(&setup);
                drafts.open_copy(Design::of_setup(*setup, known), &mut bench, &mut storage)
            }
            BenchRequest::OpenDraft(listed) => {
                drafts.open(listed.id, listed.design, &mut bench);
                drafts.follow_storage(&mut bench, &mut storage);
            }
            BenchRequest::RemoveDraft(id) => drafts.remove(&id, &mut bench, &mut storage),
            BenchRequest::Complete(level) => analysis.complete(level, bench.symmetry),
            BenchRequest::Cancel => analysis.cancel(),
            BenchRequest::TestPlay | BenchRequest::Publish
                if !analysis.may_be_puzzle(bench.design()) =>
            {
                storage.notices.post(tr!("bench-not-ready").into())
            }
            BenchRequest::TestPlay => {
                loads.write(LoadGame::TestPlay(bench.design().published().into()));
                screens.open(Screen::BOARD);
            }
            BenchRequest::Publish => analysis.publish(bench.design()),
        }
        analysis.follow(bench.design());
        drafts.store(bench.design(), &mut storage);
    }
}

/// Nothing has checked the setup, so its drawings may stand for rules that it lacks.
fn known_of(setup: &Setup) -> Known {
    match setup.published.as_ref().filter(|it| !it.drawings.is_empty()) {
        None => Known::Rules,
        Some(published) if published.solution.is_some() => Known::Solution,
        Some(_) => Known::Nothing,
    }
}
