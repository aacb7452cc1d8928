//! Plays a game as a person would, through keys, presses and moves.

use std::time::Duration;

use bevy_math::uvec2;
use sparkdoku_engine::{Cell, Digit, Puzzle};
use sparkdoku_model::{
    controller::{Controller, KeyEvent, Modifiers, Move, Pointer, PointerEvent},
    game::{Log, Marks, Mode, Paint},
    layout::Layout,
    plain_game::{Input, PlainGame},
    settings::Settings,
};

/// Its first row is `9 7 1 4 5 3 2 6 8`, with the 9, 5 and 6 given.
pub const PUZZLE: &str =
    "9...5..6..2..7.1..3..1.2.4.7.38..529...345...516..94.3.5.2.8..6..7.9..1..3..1...4";
/// Solved by a 4 in r1c1.
pub const ALMOST_DONE: &str = ".123234114323214";

pub struct TestGame {
    game: PlainGame,
    pub layout: Layout,
    /// The log that the game was opened with.
    earlier: Log,
    /// Those held during a click.
    pub modifiers: Modifiers,
}

impl TestGame {
    pub fn start(clues: &str) -> Self {
        Self::of(Puzzle::new(clues.parse().unwrap()).unwrap())
    }

    pub fn of(puzzle: Puzzle) -> Self {
        Self::open(puzzle, Log::default(), Settings::default())
    }

    /// The same game from its log alone.
    pub fn reopen(&self) -> Self {
        Self::open(self.puzzle().clone(), self.log(), self.game.settings.clone())
    }

    pub fn open(puzzle: Puzzle, earlier: Log, settings: Settings) -> Self {
        let layout = Layout::new(uvec2(1200, 780), 1.0, puzzle.rules(), &settings);
        let game = PlainGame::new(puzzle, &earlier, Mode::Digit, settings);
        let mut game = Self { game, layout, earlier, modifiers: Modifiers::default() };
        game.send(Input::Nothing);
        game
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.game.settings);
        self.game.progress.controller.follow_settings(&self.game.settings);
    }

    pub fn think(&mut self, seconds: u64) {
        self.game.frame(Duration::from_secs(seconds), Input::Nothing, &self.layout, true);
    }

    pub fn send(&mut self, input: Input) {
        self.game.frame(Duration::ZERO, input, &self.layout, true);
    }

    pub fn play(&mut self, moves: impl IntoIterator<Item = Move>) {
        moves.into_iter().for_each(|request| self.game.play(&request));
    }

    pub fn enter(&mut self, cell: &str, value: u8) {
        self.play([Move::Select(self.cell(cell)), write(value)]);
    }

    pub fn note(&mut self, cell: &str, value: u8) {
        self.play([Move::Select(self.cell(cell)), Move::Write(digit(value), Some(Mode::Note))]);
    }

    /// Types chords such as `"5 Right Shift+3 Ctrl+z"`.
    pub fn type_keys(&mut self, chords: &str) {
        for chord in chords.split_whitespace() {
            let [shift, control, logo] = ["Shift+", "Ctrl+", "Cmd+"].map(|it| chord.contains(it));
            let modifiers = Modifiers { shift, control, logo, alt: false };
            let key = match chord.rsplit('+').next().unwrap() {
                arrow @ ("Left" | "Right" | "Up" | "Down") => format!("Arrow{arrow}"),
                "Space" => " ".into(),
                "Esc" => "Escape".into(),
                key => key.into(),
            };
            let code = key.parse::<u8>().map(|it| format!("Digit{it}")).unwrap_or_default();
            self.send(Input::Key(KeyEvent { code, key, is_down: true, repeat: false, modifiers }));
        }
    }

    pub fn click(&mut self, at: [f32; 2]) {
        self.press(Pointer::Mouse, at, at);
    }

    pub fn tap(&mut self, at: [f32; 2]) {
        self.press(Pointer::Finger(0), at, at);
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        self.press(Pointer::Mouse, self.at(from), self.at(to));
    }

    fn press(&mut self, pointer: Pointer, from: [f32; 2], to: [f32; 2]) {
        let landing = PointerEvent::Land(pointer, from, self.modifiers);
        for event in [landing, PointerEvent::Move(pointer, to), PointerEvent::Lift(pointer)] {
            self.send(Input::Pointer(event));
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.game.position().puzzle
    }

    /// Reads `r1c2`.
    pub fn cell(&self, name: &str) -> Cell {
        let (row, column) = name[1..].split_once('c').unwrap();
        let index = |text: &str| text.parse::<usize>().unwrap() - 1;
        self.puzzle().rules().shape().cell(index(row), index(column)).unwrap()
    }

    pub fn at(&self, cell: &str) -> [f32; 2] {
        self.layout.board.cell_rect(self.cell(cell)).as_rect().center().into()
    }

    pub fn marks(&self, cell: &str) -> Marks {
        self.game.position().marks(self.cell(cell))
    }

    pub fn value(&self, cell: &str) -> Option<u8> {
        self.marks(cell).value.map(Digit::get)
    }

    pub fn notes(&self, cell: &str) -> Vec<u8> {
        self.marks(cell).notes.all().iter().map(Digit::get).collect()
    }

    pub fn colours(&self, cell: &str) -> Vec<Paint> {
        self.marks(cell).paints.iter().collect()
    }

    pub fn controller(&self) -> &Controller {
        &self.game.progress.controller
    }

    pub fn selected(&self) -> Vec<String> {
        let name = |(row, column): (usize, usize)| format!("r{}c{}", row + 1, column + 1);
        let shape = self.puzzle().rules().shape();
        self.controller().selected.iter().map(|cell| name(shape.position(cell))).collect()
    }

    pub fn log(&self) -> Log {
        Log([&self.earlier.0[..], &self.game.progress.entries].concat())
    }

    pub fn mistakes(&self) -> usize {
        self.log().mistakes(self.puzzle().solution())
    }
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn write(value: u8) -> Move {
    Move::Write(digit(value), None)
}
