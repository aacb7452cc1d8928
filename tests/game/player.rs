//! Plays the game as a person would, through window events and moves.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    ecs::{schedule::SingleThreadedExecutor, system::RunSystemOnce},
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
};
use sparkdoku::{
    app::{
        incoming::IncomingText,
        notices::Notices,
        screens::{Screen, Screens},
        settings::Settings,
        storage::Storage,
    },
    features::import::PuzzleReading,
    game::{
        input::Modifiers,
        load::LoadGame,
        play::{
            Controller, Game, Mistakes, Mode, Move, Notes, Paints, PenMarks, PuzzleChoice,
            Selected, Stage, Value, Won,
        },
        saved::{Outcome, StoredGame},
    },
    platform::{Launch, Store},
    ui::layout::Layout,
};
use sparkdoku_engine::{Cell, Digit, Level, Size, Variant};
use tempfile::TempDir;

/// Its first row is `9 7 1 4 5 3 2 6 8`, with the 9, 5 and 6 given.
pub const PUZZLE: &str =
    "9...5..6..2..7.1..3..1.2.4.7.38..529...345...516..94.3.5.2.8..6..7.9..1..3..1...4";
/// Solved by a 4 in r1c1.
pub const ALMOST_DONE: &str = ".123234114323214";
pub const SMALL: &str = "...3..4114..3...";

pub struct TestGame {
    pub app: App,
    /// The modifier keys that the system would report.
    pub held: Modifiers,
    folder: Arc<TempDir>,
}

#[derive(Resource, Default)]
struct Wins(usize);

pub fn puzzle(clues: &str) -> Launch {
    Launch { puzzle: Some(clues.parse().unwrap()), ..default() }
}

pub fn classic(size: Size, level: Level) -> PuzzleChoice {
    PuzzleChoice { size, level, variants: Vec::new() }
}

/// Always the same 9×9.
pub fn variant(variants: &[Variant], level: Level) -> Launch {
    Launch { variants: variants.into(), level: Some(level), seed: Some(1), ..default() }
}

impl TestGame {
    pub fn start(clues: &str) -> Self {
        Self::launch(puzzle(clues))
    }

    pub fn launch(launch: Launch) -> Self {
        Self::launch_with(launch, |_| {})
    }

    /// Lets `prepare` put files in the data folder first.
    pub fn launch_with(launch: Launch, prepare: impl FnOnce(&Path)) -> Self {
        let folder = Arc::new(TempDir::new().unwrap());
        prepare(folder.path());
        Self::open(folder, launch, |_| {})
    }

    /// Lets `extend` add to the app before its first frame.
    pub fn launch_extended(launch: Launch, extend: impl FnOnce(&mut App)) -> Self {
        Self::open(Arc::new(TempDir::new().unwrap()), launch, extend)
    }

    /// Another run on the same data folder, which this one gets no chance to prepare for.
    pub fn reopen(&self, launch: Launch) -> Self {
        Self::open(self.folder.clone(), launch, |_| {})
    }

    fn open(folder: Arc<TempDir>, launch: Launch, extend: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, WindowPlugin::default()))
            .insert_resource(launch)
            .insert_resource(Store::in_folder(folder.path().into()))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
            .add_plugins(sparkdoku::headless_plugin)
            .init_resource::<Wins>()
            .add_systems(Last, |mut won: MessageReader<Won>, mut wins: ResMut<Wins>| {
                wins.0 += won.read().count()
            });
        extend(&mut app);
        // As in the game. It is also many times quicker.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let mut game = Self { app, held: default(), folder };
        game.await_board();
        game
    }

    pub fn await_board(&mut self) {
        self.settle();
        self.wait_until(|game| game.stage() != Stage::Generating);
    }

    pub fn load(&mut self, load: LoadGame) {
        self.app.world_mut().write_message(load);
        self.await_board();
    }

    /// As a paste, a drop or Open does.
    pub fn bring(&mut self, text: &str) {
        self.app.insert_resource(IncomingText(Some(text.into())));
        self.settle();
        self.wait_until(|game| !game.get::<PuzzleReading>().is_reading());
        self.await_board();
        self.settle();
    }

    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < Duration::from_secs(300), "the wait did not end");
            std::thread::sleep(Duration::from_millis(1));
            self.app.update();
        }
    }

    /// What every cell shows, but for the selection.
    pub fn marks(&self) -> Vec<(Option<Digit>, Notes, Paints, PenMarks)> {
        let (game, world) = (self.get::<Game>(), self.app.world());
        let of = |entity| {
            (
                world.get::<Value>(entity).unwrap().0,
                *world.get(entity).unwrap(),
                *world.get(entity).unwrap(),
                *world.get(entity).unwrap(),
            )
        };
        game.shape().cells().map(|cell| of(game.entity(cell))).collect()
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut());
        self.settle();
    }

    pub fn with_storage<R: 'static>(
        &mut self,
        read: impl Fn(&mut Storage) -> R + Send + Sync + 'static,
    ) -> R {
        self.app
            .world_mut()
            .run_system_once(move |mut storage: Storage| read(&mut storage))
            .unwrap()
    }

    pub fn unfinished(&mut self) -> Vec<StoredGame> {
        self.with_storage(|storage| storage.unfinished_games())
    }

    pub fn outcomes(&mut self) -> Vec<Outcome> {
        self.with_storage(Outcome::all)
    }

    /// One frame to act and one for the state to follow.
    pub fn settle(&mut self) {
        self.app.update();
        self.app.update();
    }

    /// Lets time pass in one frame.
    pub fn jump(&mut self, seconds: u64) {
        self.jump_ms(seconds * 1000);
    }

    pub fn jump_ms(&mut self, ms: u64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(ms)));
        self.app.update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    }

    pub fn think(&mut self, seconds: u64) {
        (0..seconds).for_each(|_| self.jump(1));
    }

    /// Makes all the moves within one frame.
    pub fn play(&mut self, moves: impl IntoIterator<Item = Move>) {
        self.app.world_mut().write_message_batch(moves);
        self.settle();
    }

    pub fn enter(&mut self, cell: &str, value: u8) {
        self.play([Move::Select(self.cell(cell)), write(value)]);
    }

    pub fn note(&mut self, cell: &str, value: u8) {
        self.play([Move::Select(self.cell(cell)), Move::Write(digit(value), Some(Mode::Note))]);
    }

    pub fn finish(&mut self) {
        let blanks = self.blanks().into_iter();
        self.play(
            blanks.flat_map(|(cell, digit)| {
                [Move::Select(cell), Move::Write(digit, Some(Mode::Digit))]
            }),
        );
    }

    pub fn show(&mut self, screen: Screen) {
        self.app
            .world_mut()
            .run_system_once(move |mut screens: Screens| screens.open(screen))
            .unwrap();
        self.settle();
    }

    /// As the player's coming back to the window does.
    pub fn focus(&mut self) {
        let focus = bevy::window::WindowFocused { window: Entity::PLACEHOLDER, focused: true };
        self.app.world_mut().write_message(focus);
        self.settle();
    }

    pub fn close(&mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.settle();
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Reads `r1c2`.
    pub fn cell(&self, name: &str) -> Cell {
        let (row, column) = name[1..].split_once('c').unwrap();
        let index = |text: &str| text.parse::<usize>().unwrap() - 1;
        self.get::<Game>().shape().cell(index(row), index(column)).unwrap()
    }

    pub fn at(&self, cell: &str) -> Vec2 {
        self.position(self.cell(cell))
    }

    /// The middle of a cell, in logical pixels.
    pub fn position(&self, cell: Cell) -> Vec2 {
        let layout = self.get::<Layout>();
        layout.board.cell_rect(cell).as_rect().center() / layout.scale_factor
    }

    pub fn component<C: Component + Copy>(&self, cell: &str) -> C {
        *self.app.world().get(self.get::<Game>().entity(self.cell(cell))).unwrap()
    }

    pub fn value(&self, cell: &str) -> Option<u8> {
        self.component::<Value>(cell).0.map(Digit::get)
    }

    pub fn notes(&self, cell: &str) -> Vec<u8> {
        self.component::<Notes>(cell).all().iter().map(Digit::get).collect()
    }

    pub fn selected(&self) -> Vec<String> {
        let side = self.get::<Game>().size().side();
        let names = (0..side * side).map(|at| format!("r{}c{}", at / side + 1, at % side + 1));
        names.filter(|name| self.component::<Selected>(name).0).collect()
    }

    /// The cells that do not hold their solution yet, each with that solution.
    pub fn blanks(&self) -> Vec<(Cell, Digit)> {
        let game = self.get::<Game>();
        let value = |cell| self.app.world().get::<Value>(game.entity(cell)).unwrap().0;
        game.puzzle
            .solution()
            .filled()
            .filter(|&(cell, digit)| value(cell) != Some(digit))
            .collect()
    }

    pub fn clues(&self) -> String {
        self.get::<Game>().puzzle.clues().to_string()
    }

    pub fn stage(&self) -> Stage {
        *self.get::<State<Stage>>().get()
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    pub fn mistakes(&self) -> usize {
        self.get::<Mistakes>().0
    }

    pub fn seconds(&self) -> u64 {
        self.get::<Controller>().elapsed.as_secs()
    }

    pub fn wins(&self) -> usize {
        self.get::<Wins>().0
    }

    pub fn notice(&self) -> &str {
        let notices = self.get::<Notices>();
        notices.toast.as_ref().map(|toast| &*toast.text).or(notices.shown()).unwrap_or_default()
    }
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn write(value: u8) -> Move {
    Move::Write(digit(value), None)
}
