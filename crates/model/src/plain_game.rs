//! A game with no entities: a [`Controller`] on a replay. The web page's preview is one, and so are the
//! tests of the rules of play.

use std::time::Duration;

use bevy_math::{Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};
use sparkdoku_engine::Puzzle;

use crate::{
    controller::{
        Board, Command, Controller, Effect, KeyEvent, KeysFor, Move, PanelPointer, PointerEvent,
        Scene,
    },
    game::{Action, Entry, Log, Mode, Position, Replay, puzzle_line},
    layout::Layout,
    settings::Settings,
};

/// What has been played since the board opened. The game takes it over from the preview as it is.
#[derive(Clone, Serialize, Deserialize)]
pub struct PlayState {
    /// The [line](puzzle_line) of the puzzle that it belongs to.
    pub puzzle: String,
    /// Its clock began at zero when the board opened.
    pub controller: Controller,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Deserialize)]
pub enum Input {
    Key(KeyEvent),
    Pointer(PointerEvent),
    /// One of the [buttons](PlainGame::buttons), pressed with no pointer.
    Button(usize),
    /// Only time has passed.
    Nothing,
}

pub struct PlainGame {
    pub settings: Settings,
    pub progress: PlayState,
    board: ReplayBoard,
    /// The moves before those of `progress`.
    earlier: Log,
    /// The button that a pointer is down on.
    pressed: Option<usize>,
}

struct ReplayBoard {
    puzzle: Puzzle,
    replay: Replay,
}

impl Board for ReplayBoard {
    fn position(&self) -> Position<'_> {
        self.replay.position(&self.puzzle)
    }

    fn undos_to_safety(&self) -> Option<usize> {
        self.replay.undos_to_safety(self.puzzle.solution())
    }

    fn perform(&mut self, action: &Action) -> bool {
        self.replay.try_perform(action)
    }
}

impl PlainGame {
    /// Opens the puzzle after the moves of `log`.
    pub fn new(puzzle: Puzzle, log: &Log, mode: Mode, settings: Settings) -> Self {
        let line = puzzle_line(&puzzle.setup());
        let mut board = ReplayBoard { replay: Replay::of_log(puzzle.clues(), log), puzzle };
        // The game writes the same notes as it opens, so they are no part of the progress.
        if let Some(notes) =
            board.position().automatic_notes(&settings).filter(|_| log.0.is_empty())
        {
            board.perform(&notes);
        }
        let mut controller = Controller::default();
        controller.open(board.position(), mode);
        controller.follow_settings(&settings);
        let progress = PlayState { puzzle: line, controller, entries: Vec::new() };
        Self { settings, progress, board, earlier: log.clone(), pressed: None }
    }

    /// Goes on from an earlier visit's progress, if that is of this puzzle.
    pub fn resume(&mut self, earlier: PlayState) {
        let fits = |entry: &Entry| entry.action.fits(self.board.puzzle.clues());
        if earlier.puzzle == self.progress.puzzle && earlier.entries.iter().all(fits) {
            earlier.entries.iter().for_each(|entry| _ = self.board.perform(&entry.action));
            self.progress = earlier;
        }
    }

    pub fn position(&self) -> Position<'_> {
        self.board.position()
    }

    /// The game has a question to ask then, so there is no more play until it takes over.
    fn is_at_limit(&self) -> bool {
        let solution = self.board.puzzle.solution();
        let before = || self.earlier.mistakes(solution);
        let since = || Log(self.progress.entries.clone()).mistakes(solution);
        self.settings.limits_mistakes() && self.earlier.reaches_limit(before(), before() + since())
    }

    pub fn play(&mut self, request: &Move) {
        if self.is_at_limit() {
            return;
        }
        let PlayState { controller, entries, .. } = &mut self.progress;
        let actions = controller.play(request, &mut self.board, &self.settings);
        let at_ms = controller.elapsed_ms();
        entries.extend(actions.into_iter().map(|action| Entry { at_ms, action }));
    }

    /// Lets time pass, and takes the input that came then. Returns a command that needs the whole game.
    pub fn frame(
        &mut self,
        delta: Duration,
        input: Input,
        layout: &Layout,
        is_seen: bool,
    ) -> Option<Command> {
        self.progress.controller.tick(delta);
        self.carry_out_presses(layout);
        let mut left_over = None;
        match input {
            Input::Key(event) => left_over = self.key(&event),
            Input::Pointer(event) => {
                let scene = self.scene(layout);
                let effects = self.progress.controller.point(event, &scene);
                self.apply(effects, layout);
            }
            Input::Button(at) => self.press(at, layout),
            Input::Nothing => {}
        }
        self.carry_out_presses(layout);
        if let Some(request) = self.progress.controller.end_frame() {
            self.play(&request);
        }
        self.progress.controller.is_clock_running = is_seen && self.is_playing();
        left_over
    }

    /// The modes and the digit keys, each with its place in points. The other controls wait for the game.
    pub fn buttons(&self, layout: &Layout) -> Vec<(Rect, Move)> {
        let modes = self.progress.controller.offered_modes(&self.settings);
        let size = layout.modes.size() / vec2(modes.len() as f32, 1.0);
        let modes = modes.iter().enumerate().map(|(at, &mode)| {
            let min = layout.modes.min + vec2(at as f32 * size.x, 0.0);
            (Rect { min, max: min + size }, Move::SetMode(mode))
        });
        let digits = self.board.puzzle.rules().shape().digits().iter();
        let keys = digits.filter(|_| !self.progress.controller.keys_are_colours());
        modes
            .chain(keys.map(|digit| (layout.keypad.key(digit), Move::Write(digit, None))))
            .collect()
    }

    fn is_playing(&self) -> bool {
        !self.progress.controller.paused && !self.position().is_over() && !self.is_at_limit()
    }

    fn key(&mut self, event: &KeyEvent) -> Option<Command> {
        let size = self.board.puzzle.rules().size();
        let keys_for = KeysFor { size, is_game: true, is_own_board: false, panel_has_focus: false };
        for command in self.progress.controller.key(event, keys_for, &self.settings) {
            match command {
                Command::Play(request) => self.play(&request),
                Command::Dismiss => self.play(&Move::Deselect),
                other => return Some(other),
            }
        }
        None
    }

    fn scene<'a>(&self, layout: &'a Layout) -> Scene<'a> {
        let is_playing = self.is_playing();
        Scene {
            layout,
            id: is_playing.into(),
            is_game: true,
            is_playing,
            covered: None,
            only: None,
        }
    }

    fn carry_out_presses(&mut self, layout: &Layout) {
        loop {
            let scene = self.scene(layout);
            let effects = self.progress.controller.carry_out_presses(&scene);
            self.apply(effects, layout);
            let is_done = !self.progress.controller.is_waiting_for_panels();
            // The picture follows at once, as the game's next frame would.
            self.progress.controller.tick(Duration::ZERO);
            if is_done {
                return;
            }
        }
    }

    fn apply(&mut self, effects: Vec<Effect>, layout: &Layout) {
        for effect in effects {
            let button_at = |at: Vec2| {
                self.buttons(layout)
                    .iter()
                    .position(|(area, _)| area.contains(at / layout.ui_scale))
            };
            match effect {
                Effect::Play(request) => self.play(&request),
                Effect::Panels(PanelPointer::Press { at, .. }) => self.pressed = button_at(at),
                Effect::Panels(PanelPointer::Move(_)) => self.pressed = None,
                Effect::Panels(PanelPointer::Release(_)) if let Some(at) = self.pressed => {
                    self.press(at, layout)
                }
                Effect::Panels(_) | Effect::Pinch(_) => {}
            }
        }
    }

    fn press(&mut self, button: usize, layout: &Layout) {
        let request = self.buttons(layout).into_iter().nth(button).and_then(|(_, it)| match it {
            Move::Write(..) => self.progress.controller.press_keypad(it),
            _ => Some(it),
        });
        request.iter().for_each(|request| self.play(request));
    }
}
