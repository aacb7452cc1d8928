//! Follows each finger, and the mouse's left button, from where it lands to where it lifts, and
//! decides whether it is a tap, a drag or part of a pinch.
//!
//! Presses take effect in the order they landed, which is the order that two thumbs mean them in.

use std::time::Duration;

use bevy::prelude::*;
use sparkdoku_engine::Cell;

use super::modifiers::Modifiers;

/// A press that is held this long no longer holds up later ones, and if it is a finger's writes nothing.
const RESTING: Duration = Duration::from_millis(500);
/// How far a press on the board may move and still be a tap, in logical pixels. It is under half
/// of the smallest cell.
const BOARD_SLOP: f32 = 10.0;
/// The same for a press on a panel, whose keys are larger.
const PANEL_SLOP: f32 = 16.0;
/// How much the gap between two fingers may change before they are a pinch. Fast thumbs roll.
const SPREAD_SLOP: f32 = 18.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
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
    pub source: Source,
    pub kind: Kind,
    /// `None` for a press on the panels or the margin.
    pub cell: Option<Cell>,
    pub modifiers: Modifiers,
    pub landed: Duration,
    pub start: Vec2,
    pub latest: Vec2,
    pub is_lifted: bool,
    /// False for a finger that has rested, or has shared the board with another. It may still select.
    pub may_write: bool,
    /// Where it was when the latest finger landed.
    anchor: Vec2,
}

impl Press {
    pub fn new(
        source: Source,
        start: Vec2,
        cell: Option<Cell>,
        modifiers: Modifiers,
        landed: Duration,
    ) -> Self {
        let (kind, is_lifted) = (Kind::Tap, false);
        Self {
            source,
            kind,
            cell,
            modifiers,
            landed,
            start,
            latest: start,
            is_lifted,
            may_write: true,
            anchor: start,
        }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.kind, Kind::Tap | Kind::Drag)
    }

    fn is_resting_at(&self, now: Duration) -> bool {
        self.is_live() && !self.is_lifted && now >= self.landed + RESTING
    }

    fn is_finger_on_board(&self) -> bool {
        self.source != Source::Mouse && !self.is_lifted && self.cell.is_some()
    }

    /// A finger that is down, and would write if it were lifted now.
    fn is_fresh_finger(&self) -> bool {
        self.source != Source::Mouse && !self.is_lifted && self.kind == Kind::Tap && self.may_write
    }

    /// A finger that rests beside the board is a grip, and no part of a pinch.
    fn can_pinch(&self) -> bool {
        self.source != Source::Mouse
            && !self.is_lifted
            && (self.is_live() || self.kind == Kind::Pinch || self.cell.is_some())
    }
}

/// What was under `from` is to come under `to`, magnified by `factor`.
pub(super) struct Pinch {
    pub from: Vec2,
    pub to: Vec2,
    pub factor: f32,
}

/// In the order they landed. The first `done` have had their turn, and only wait to be lifted.
#[derive(Default)]
pub(super) struct Presses {
    all: Vec<Press>,
    done: usize,
}

impl Presses {
    pub fn land(&mut self, mut press: Press) {
        // A lift that the system never reported must not hold up this one.
        self.cancel(press.source);
        for earlier in &mut self.all {
            earlier.anchor = earlier.latest;
            if earlier.cell.is_none() && earlier.is_resting_at(press.landed) {
                earlier.kind = Kind::Resting;
            }
            // A pinch can be too small to tell from two taps.
            if earlier.is_finger_on_board() && press.is_finger_on_board() {
                (earlier.may_write, press.may_write) = (false, false);
            }
        }
        self.all.push(press);
    }

    pub fn move_to(&mut self, source: Source, position: Vec2) -> Option<Pinch> {
        let at = self.down(source)?;
        let was = std::mem::replace(&mut self.all[at].latest, position);
        let press = self.all[at];
        let is_partner = |&other: &usize| other != at && self.all[other].can_pinch();
        let Some(partner) =
            (0..self.all.len()).rfind(is_partner).filter(|_| source != Source::Mouse)
        else {
            let slop = if press.cell.is_some() { BOARD_SLOP } else { PANEL_SLOP };
            if press.kind == Kind::Tap && position.distance(press.start) >= slop {
                self.all[at].kind = Kind::Drag;
            }
            return None;
        };
        let other = self.all[partner];
        let slop = if press.cell.and(other.cell).is_some() { BOARD_SLOP } else { PANEL_SLOP };
        let is_pinching = press.kind == Kind::Pinch && other.kind == Kind::Pinch;
        let widening = position.distance(other.latest) - press.anchor.distance(other.anchor);
        if !is_pinching && position.distance(press.anchor) < slop && widening.abs() < SPREAD_SLOP {
            return None;
        }
        (self.all[at].kind, self.all[partner].kind) = (Kind::Pinch, Kind::Pinch);
        let spread = |finger: Vec2| finger.distance(other.latest).max(1.0);
        Some(Pinch {
            from: was.midpoint(other.latest),
            to: position.midpoint(other.latest),
            factor: spread(position) / spread(was),
        })
    }

    pub fn lift(&mut self, source: Source) {
        if let Some(at) = self.down(source) {
            self.all[at].is_lifted = true;
        }
    }

    pub fn cancel(&mut self, source: Source) {
        if let Some(at) = self.down(source) {
            (self.all[at].kind, self.all[at].is_lifted) = (Kind::Ignored, true);
        }
    }

    /// A pinch may go on, since it makes no move.
    pub fn ignore_all(&mut self) {
        for press in self.all.iter_mut().filter(|press| press.kind != Kind::Pinch) {
            press.kind = Kind::Ignored;
        }
    }

    /// Call it once all of a frame's events are in, so that a slow frame does not make a tap look long.
    /// Returns how soon to call it again.
    pub fn mark_resting_fingers(&mut self, now: Duration) -> Option<Duration> {
        for press in self.all.iter_mut().filter(|press| press.is_fresh_finger()) {
            press.may_write = !press.is_resting_at(now);
        }
        let fresh = self.all.iter().filter(|press| press.is_fresh_finger());
        fresh.map(|press| press.landed + RESTING - now).min()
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
            press.kind = Kind::Resting;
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

    fn down(&self, source: Source) -> Option<usize> {
        self.all.iter().position(|press| press.source == source && !press.is_lifted)
    }
}
