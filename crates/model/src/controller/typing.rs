//! Turns keys into commands. With the symbols 1–16, a leading 1 waits to see whether a second numeral
//! follows.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Digit, Size};

use super::{
    key_press::{KeyEvent, KeyHistory},
    keymap::{Command, Keymap},
    moves::Move,
};
use crate::{
    game::{Mode, PaintTarget},
    settings::Settings,
};

const NUMERAL_WAIT: Duration = Duration::from_millis(900);

/// What has the keyboard.
#[derive(Clone, Copy)]
pub struct KeysFor {
    /// Of the board that is shown.
    pub size: Size,
    /// The game, with nothing in front of it.
    pub is_game: bool,
    /// A screen with a board of its own, such as the editor.
    pub is_own_board: bool,
    /// A button has the focus, so Space, Enter and the arrows are its own.
    pub panel_has_focus: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Typing {
    history: KeyHistory,
    /// A 1 that is neither a move nor a mistake yet, with its mode and when it was typed.
    one: Option<(Option<Mode>, Duration)>,
    /// The mode and the target of colours, once this frame's moves so far have been played.
    coming: Option<(Mode, PaintTarget)>,
}

impl Typing {
    pub fn begin_frame(&mut self) {
        self.coming = None;
    }

    pub fn coming_mode(&self) -> Option<Mode> {
        self.coming.map(|(mode, _)| mode)
    }

    /// When the waiting 1 becomes a move.
    pub fn deadline(&self) -> Option<Duration> {
        self.one.map(|(_, typed)| typed + NUMERAL_WAIT)
    }

    /// Stops waiting. Playing the move makes it a 1, and dropping it takes the 1 back.
    pub fn take_one(&mut self) -> Option<Move> {
        Some(Move::Write(Digit::new(1)?, self.one.take()?.0))
    }

    pub fn key(
        &mut self,
        event: &KeyEvent,
        KeysFor { size, is_game, is_own_board, panel_has_focus }: KeysFor,
        present: (Mode, PaintTarget),
        offered: &[Mode],
        settings: &Settings,
        now: Duration,
    ) -> Vec<Command> {
        let Some(key) = self.history.read(event, now) else { return Vec::new() };
        let (mode, target) = self.coming.unwrap_or(present);
        let keymap = match is_own_board {
            true => (settings.one_key_symbols(size), Mode::Digit),
            false => (settings.symbols_for(size), mode),
        };
        let ((symbols, key_mode), has_pen) = (keymap, is_game && offered.contains(&Mode::Pen));
        let keymap = Keymap { size, symbols, mode: key_mode, target, has_pen, panel_has_focus };
        let command = match keymap.command(&key) {
            Some(command) if is_game => command,
            command => {
                // A screen may want numerals that are no digit of its board, as for a cage's sum.
                let is_typed = is_own_board && !event.repeat && !key.modifiers.command();
                let numeral = event.numeral().filter(|_| is_typed);
                return command
                    .into_iter()
                    .chain(numeral.map(|it| Command::Numeral(it, None)))
                    .collect();
            }
        };
        let commands = match command {
            Command::Numeral(value, mode) => {
                Vec::from_iter(self.numeral(value, mode, size, now).map(Command::Play))
            }
            _ => match (self.take_one(), command) {
                (None, command) => vec![command],
                (Some(_), Command::Dismiss | Command::Play(Move::Erase)) => Vec::new(),
                (Some(one), Command::Play(Move::Confirm)) => vec![Command::Play(one)],
                (Some(one), command) => vec![Command::Play(one), command],
            },
        };
        if let Some(Command::Play(request)) = commands.last() {
            let mode = request.next_mode(mode, offered);
            self.coming = Some((mode, request.next_target(target, size.shape())));
        }
        commands
    }

    fn numeral(
        &mut self,
        value: u8,
        mode: Option<Mode>,
        size: Size,
        now: Duration,
    ) -> Option<Move> {
        let write = |value, mode| Digit::new(value).map_or(Move::Erase, |it| Move::Write(it, mode));
        match self.one.take() {
            Some((mode, _)) if usize::from(10 + value) <= size.side() => {
                Some(write(10 + value, mode))
            }
            // 17 is no symbol, so the 1 was a slip.
            _ if value != 1 => Some(write(value, mode)),
            _ => {
                self.one = Some((mode, now));
                None
            }
        }
    }
}
