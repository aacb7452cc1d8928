//! With the symbols 1–16, a leading 1 waits to see whether a second numeral follows.

use std::time::Duration;

use bevy::prelude::*;
use sparkdoku_engine::{Digit, Size};

use crate::game::rules::{Game, Mode, Move};

const WAIT: Duration = Duration::from_millis(900);

/// A 1 that is neither a move nor a mistake yet, with its mode and when it was typed.
#[derive(Resource, Default)]
pub struct PendingOne(Option<(Option<Mode>, Duration)>);

impl PendingOne {
    pub fn is_waiting(&self) -> bool {
        self.0.is_some()
    }

    /// The moves that a numeral makes.
    pub(super) fn type_numeral(
        &mut self,
        value: u8,
        mode: Option<Mode>,
        size: Size,
        now: Duration,
    ) -> Vec<Move> {
        let write =
            |value, mode| Digit::new(value).map_or(Move::Erase, |digit| Move::Write(digit, mode));
        match self.0.take() {
            Some((mode, _)) if usize::from(10 + value) <= size.side() => {
                vec![write(10 + value, mode)]
            }
            // 17 is no symbol, so the 1 was a slip.
            _ if value != 1 => vec![write(value, mode)],
            _ => {
                self.0 = Some((mode, now));
                Vec::new()
            }
        }
    }

    /// Stops waiting. Writing the move makes it a 1, and dropping it takes the 1 back.
    pub(super) fn settle(&mut self) -> Option<Move> {
        Some(Move::Write(Digit::new(1)?, self.0.take()?.0))
    }
}

pub(super) fn expire(
    time: Res<Time<Real>>,
    game: Option<Res<Game>>,
    mut pending: ResMut<PendingOne>,
    mut moves: MessageWriter<Move>,
) {
    if game.is_some_and(|game| game.is_changed()) {
        pending.0 = None;
    } else if pending.0.is_some_and(|(_, typed)| time.elapsed() >= typed + WAIT) {
        moves.write_batch(pending.settle());
    }
}
