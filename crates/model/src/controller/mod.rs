//! The one interpreter of input, for the game and for the web page's preview.
//!
//! ```text
//! KeyEvent, PointerEvent ─→ Move ─→ Action
//! ```
//!
//! In each frame a front end calls [`Controller::tick`], passes on its events, calls
//! [`Controller::end_frame`], and gives every move that came of them to [`Controller::play`].

mod gestures;
mod key_press;
mod keymap;
mod moves;
mod pen;
mod play;
mod presses;
mod stroke;
mod trace;
mod typing;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Cell, CellSet, Digit};

use crate::{
    game::{Mode, PaintTarget, Position},
    settings::{EntryOrder, Settings},
};
use gestures::Gestures;
pub use gestures::{Effect, PanelPointer, PointerEvent, Scene};
pub use key_press::{KeyEvent, Modifiers};
pub use keymap::{Command, Shortcut};
pub use moves::{Move, PenMove};
pub use pen::Pen;
pub use play::Board;
pub use presses::{Pinch, Pointer};
pub use typing::KeysFor;
use typing::Typing;

/// A running clock is ticked every second, so a longer gap than this means that the machine slept.
const SLEEP: Duration = Duration::from_secs(5);

/// All the state of play that undo does not restore.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::resource::Resource))]
pub struct Controller {
    pub selected: CellSet,
    /// The cell that was reached last. The arrow keys go on from it, even when nothing is selected.
    pub cursor: Option<Cell>,
    pub mode: Mode,
    /// The digit that each tap writes, in digit-first entry.
    pub held: Option<Digit>,
    pub target: PaintTarget,
    #[serde(default)]
    pub pen: Pen,
    /// The board shows no notes, until the player asks for them or writes one.
    pub notes_hidden: bool,
    pub paused: bool,
    /// The time that the player has spent on the game.
    pub elapsed: Duration,
    pub is_clock_running: bool,
    /// The sum of all ticks, by which keys and presses are timed.
    now: Duration,
    typing: Typing,
    #[serde(skip)]
    gestures: Gestures,
}

impl Controller {
    /// Starts on another board, at its first empty cell. Whatever was half done is dropped.
    pub fn open(&mut self, position: Position, mode: Mode) {
        let Self { now, mut typing, mut gestures, .. } = std::mem::take(self);
        typing.take_one();
        gestures.interrupt();
        let cells = position.puzzle.rules().shape().cells();
        let cursor = cells.min_by_key(|&cell| position.marks(cell).value.is_some());
        let selected = cursor.into_iter().collect();
        let pen = Pen::for_game(position, mode);
        *self = Self { selected, cursor, mode, pen, now, typing, gestures, ..Self::default() };
    }

    pub fn follow_settings(&mut self, settings: &Settings) {
        self.mode = self.mode.within(self.offered_modes(settings));
        self.held = self.held.filter(|_| settings.entry_order == EntryOrder::DigitFirst);
    }

    /// Begins a frame.
    pub fn tick(&mut self, delta: Duration) {
        self.now += delta;
        if self.is_clock_running && delta <= SLEEP {
            self.elapsed = self.elapsed.saturating_add(delta);
        }
        self.typing.begin_frame();
        self.gestures.begin_frame(self.now);
    }

    /// Call it once all of a frame's events are in, so that a slow frame makes no tap and no pause
    /// between two numerals look long. Returns the move that waiting has made.
    pub fn end_frame(&mut self) -> Option<Move> {
        self.gestures.presses.mark_resting_fingers(self.now);
        self.typing.deadline().filter(|&at| at <= self.now).and_then(|_| self.typing.take_one())
    }

    /// How soon there must be a frame, even if there is no event.
    pub fn next_frame_within(&self) -> Option<Duration> {
        let deadlines = [self.typing.deadline(), self.gestures.presses.deadline()];
        deadlines.into_iter().flatten().min().map(|at| at.saturating_sub(self.now))
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed.as_millis().try_into().unwrap_or(u64::MAX)
    }

    /// A typed 1 is waiting for a second numeral.
    pub fn is_typing_number(&self) -> bool {
        self.typing.deadline().is_some()
    }

    /// The keypad shows colours in place of digits.
    pub fn keys_are_colours(&self) -> bool {
        keymap::keys_are_colours(self.mode, self.target)
    }

    /// What a key asks for. [`Command::Play`] is the front end's to pass on to [`Self::play`].
    pub fn key(
        &mut self,
        event: &KeyEvent,
        keys_for: KeysFor,
        settings: &Settings,
    ) -> Vec<Command> {
        let present = (self.mode, self.target);
        self.typing.key(event, keys_for, present, self.offered_modes(settings), settings, self.now)
    }

    pub fn point(&mut self, event: PointerEvent, scene: &Scene) -> Vec<Effect> {
        // A 1 that waits for its second numeral belongs to the cells that were selected then.
        let one = matches!(event, PointerEvent::Land(..)).then(|| self.typing.take_one()).flatten();
        let has_pen = self.typing.coming_mode().unwrap_or(self.mode) == Mode::Pen;
        one.map(Effect::Play)
            .into_iter()
            .chain(self.gestures.take(event, scene, has_pen, self.now))
            .collect()
    }

    /// Goes as far as the presses so far allow, or until the panels have a click to act on.
    pub fn carry_out_presses(&mut self, scene: &Scene) -> Vec<Effect> {
        self.gestures.carry_out(scene, self.selected, self.held.is_some(), self.now)
    }

    /// The panels have a click to act on, and further events must wait for the next frame.
    pub fn is_waiting_for_panels(&self) -> bool {
        self.gestures.is_frame_over
    }

    /// A finished press is waiting for an earlier one to lift.
    pub fn has_waiting_press(&self) -> bool {
        self.gestures.presses.is_waiting()
    }

    /// This frame's click on a panel is the second of a double click.
    pub fn is_double_click(&self) -> bool {
        self.gestures.is_double_click
    }

    /// Each key of the keypad toggles, so the second half of a double click on one makes no move.
    pub fn press_keypad(&mut self, request: Move) -> Option<Move> {
        let last = self.gestures.last_key.replace(request.clone());
        Some(request).filter(|request| !(self.is_double_click() && last.as_ref() == Some(request)))
    }
}
