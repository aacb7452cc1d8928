//! Follows each finger, and the mouse's left button, from where it lands to where it lifts, and
//! decides whether it is a tap, a drag or part of a pinch.
//!
//! Presses take effect in the order they landed, which is the order that two thumbs mean them in.

use std::time::Duration;

use bevy_math::Vec2;
use serde::Deserialize;
use sparkdoku_engine::Cell;

use super::key_press::Modifiers;

/// A press that is held this long no longer holds up later ones, and if it is a finger's writes nothing.
const RESTING: Duration = Duration::from_millis(500);
/// A finger has rested only once it has been down at the end of this many frames. Where one frame takes
/// longer than a rest, a browser may deliver a tap's lift a frame late.
const RESTING_FRAMES: u8 = 3;
/// How far a press on the board may move and still be a tap, in logical pixels. It is under half
/// of the smallest cell.
const BOARD_SLOP: f32 = 10.0;
/// The same for a press on a panel, whose keys are larger.
const PANEL_SLOP: f32 = 16.0;
/// How much the gap between two fingers may change before they are a pinch. Fast thumbs roll.
const SPREAD_SLOP: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gesture {
    Tap,
    Drag,
    /// Held while a later press was made. On the board it selects its cell, and it writes nothing.
    Resting,
    Pinch,
    /// Does nothing more.
    Ignored,
}

#[derive(Clone, Copy)]
pub(super) struct Press {
    pub pointer: Pointer,
    pub gesture: Gesture,
    /// `None` for a press on the panels or the margin.
    pub cell: Option<Cell>,
    pub modifiers: Modifiers,
    pub landed: Duration,
    pub start: Vec2,
    pub latest: Vec2,
    pub is_lifted: bool,
    /// False for a finger that has rested, or has shared the board with another. It may still select.
    pub may_write: bool,
    /// It draws instead of selecting.
    pub has_pen: bool,
    frames_down: u8,
    /// Where it was when the latest finger landed.
    anchor: Vec2,
}

impl Press {
    pub fn new(
        pointer: Pointer,
        start: Vec2,
        cell: Option<Cell>,
        modifiers: Modifiers,
        landed: Duration,
    ) -> Self {
        let (gesture, is_lifted) = (Gesture::Tap, false);
        Self {
            pointer,
            gesture,
            cell,
            modifiers,
            landed,
            start,
            latest: start,
            is_lifted,
            may_write: true,
            has_pen: false,
            frames_down: 0,
            anchor: start,
        }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.gesture, Gesture::Tap | Gesture::Drag)
    }

    fn is_resting_at(&self, now: Duration) -> bool {
        self.is_live() && !self.is_lifted && now >= self.landed + RESTING
    }

    fn is_finger_on_board(&self) -> bool {
        self.pointer != Pointer::Mouse && !self.is_lifted && self.cell.is_some()
    }

    /// A finger that is down, and would write if it were lifted now.
    fn is_fresh_finger(&self) -> bool {
        self.pointer != Pointer::Mouse
            && !self.is_lifted
            && self.gesture == Gesture::Tap
            && self.may_write
    }

    /// A finger that rests beside the board is a grip, and no part of a pinch.
    fn can_pinch(&self) -> bool {
        self.pointer != Pointer::Mouse
            && !self.is_lifted
            && (self.is_live() || self.gesture == Gesture::Pinch || self.cell.is_some())
    }
}

/// What was under `from` is to come under `to`, magnified by `factor`.
pub struct Pinch {
    pub from: Vec2,
    pub to: Vec2,
    pub factor: f32,
}

/// In the order they landed. The first `done` have had their turn, and only wait to be lifted.
#[derive(Clone, Default)]
pub(super) struct Presses {
    all: Vec<Press>,
    done: usize,
}

impl Presses {
    pub fn land(&mut self, mut press: Press) {
        // A lift that the system never reported must not hold up this one.
        self.cancel(press.pointer);
        for earlier in &mut self.all {
            earlier.anchor = earlier.latest;
            if earlier.cell.is_none() && earlier.is_resting_at(press.landed) {
                earlier.gesture = Gesture::Resting;
            }
            // A pinch can be too small to tell from two taps.
            if earlier.is_finger_on_board() && press.is_finger_on_board() {
                (earlier.may_write, press.may_write) = (false, false);
            }
        }
        self.all.push(press);
    }

    pub fn move_to(&mut self, pointer: Pointer, position: Vec2) -> Option<Pinch> {
        let at = self.down(pointer)?;
        let was = std::mem::replace(&mut self.all[at].latest, position);
        let press = self.all[at];
        let is_partner = |&other: &usize| other != at && self.all[other].can_pinch();
        let Some(partner) =
            (0..self.all.len()).rfind(is_partner).filter(|_| pointer != Pointer::Mouse)
        else {
            let slop = if press.cell.is_some() { BOARD_SLOP } else { PANEL_SLOP };
            if press.gesture == Gesture::Tap && position.distance(press.start) >= slop {
                self.all[at].gesture = Gesture::Drag;
            }
            return None;
        };
        let other = self.all[partner];
        let slop = if press.cell.and(other.cell).is_some() { BOARD_SLOP } else { PANEL_SLOP };
        let is_pinching = press.gesture == Gesture::Pinch && other.gesture == Gesture::Pinch;
        let widening = position.distance(other.latest) - press.anchor.distance(other.anchor);
        if !is_pinching && position.distance(press.anchor) < slop && widening.abs() < SPREAD_SLOP {
            return None;
        }
        (self.all[at].gesture, self.all[partner].gesture) = (Gesture::Pinch, Gesture::Pinch);
        let spread = |finger: Vec2| finger.distance(other.latest).max(1.0);
        Some(Pinch {
            from: was.midpoint(other.latest),
            to: position.midpoint(other.latest),
            factor: spread(position) / spread(was),
        })
    }

    pub fn lift(&mut self, pointer: Pointer) {
        if let Some(at) = self.down(pointer) {
            self.all[at].is_lifted = true;
        }
    }

    pub fn cancel(&mut self, pointer: Pointer) {
        if let Some(at) = self.down(pointer) {
            (self.all[at].gesture, self.all[at].is_lifted) = (Gesture::Ignored, true);
        }
    }

    /// A pinch may go on, since it makes no move.
    pub fn ignore_all(&mut self) {
        for press in self.all.iter_mut().filter(|press| press.gesture != Gesture::Pinch) {
            press.gesture = Gesture::Ignored;
        }
    }

    pub fn mark_resting_fingers(&mut self, now: Duration) {
        for press in self.all.iter_mut().filter(|press| press.is_fresh_finger()) {
            press.frames_down = press.frames_down.saturating_add(1);
            press.may_write = press.frames_down < RESTING_FRAMES || !press.is_resting_at(now);
        }
    }

    /// When the next finger will have rested.
    pub fn deadline(&self) -> Option<Duration> {
        self.all.iter().filter(|it| it.is_fresh_finger()).map(|press| press.landed + RESTING).min()
    }

    /// Whether a finished press is waiting for an earlier one to lift.
    pub fn is_waiting(&self) -> bool {
        self.all.iter().skip(self.done + 1).any(|press| press.is_lifted && press.is_live())
    }

    /// The press whose turn it is.
    pub fn current(&mut self, now: Duration) -> Option<&mut Press> {
        let is_waiting = self.is_waiting();
        let press = self.all.get_mut(self.done)?;
        if is_waiting && press.is_resting_at(now) {
            press.gesture = Gesture::Resting;
        }
        Some(press)
    }

    /// Gives the next press its turn.
    pub fn finish_current(&mut self) {
        let waiting = self.all.split_off(self.done + 1);
        self.all.retain(|press| !press.is_lifted);
        self.done = self.all.len();
        self.all.extend(waiting);
    }

    fn down(&self, pointer: Pointer) -> Option<usize> {
        self.all.iter().position(|press| press.pointer == pointer && !press.is_lifted)
    }
}
