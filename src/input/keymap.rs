//! What each key means.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use sparkdoku_engine::{Digit, Size, format::Symbols};

use super::held::Held;
use crate::{
    exchange::Exchange,
    flow::Dialog,
    platform,
    rules::{Mode, Move},
};

pub(super) enum Command {
    Play(Move),
    /// A numeral that may be half of a number, with the symbols 1–16.
    Numeral(u8, Option<Mode>),
    Show(Dialog),
    Exchange(Exchange),
    Hint,
    Zoom(f32),
    Dismiss,
}

pub(super) struct Keymap<'a> {
    pub held: &'a Held,
    pub size: Size,
    pub symbols: Symbols,
    pub mode: Mode,
    pub panel_has_focus: bool,
}

impl Keymap<'_> {
    pub fn command(&self, key: &KeyboardInput) -> Option<Command> {
        let command = match &key.logical_key {
            _ if self.held.alt() => return None,
            _ if let Some(value) = numeral(key.key_code) => self.numeral_key(key, value)?,
            Key::Character(text) => {
                self.character_key(text.chars().next()?.to_ascii_uppercase())?
            }
            named => self.named_key(named)?,
        };
        // A held digit would otherwise go in and out, and count a mistake each time.
        let repeats = matches!(
            command,
            Command::Play(Move::Step { .. } | Move::Undo | Move::Redo) | Command::Zoom(_)
        );
        (repeats || !key.repeat).then_some(command)
    }

    /// By position, since Shift and AZERTY change what the digit row types.
    fn numeral_key(&self, key: &KeyboardInput, value: u8) -> Option<Command> {
        // Windows sends Shift + numpad as Shift going up, then a navigation key.
        let hidden_shift =
            self.held.shift_just_left && !matches!(key.logical_key, Key::Character(_));
        let mode = match (self.held.shift() || hidden_shift, self.held.command()) {
            (false, false) => None,
            (true, false) => Some(Mode::Note),
            (false, true) => Some(Mode::Centre),
            (true, true) => Some(Mode::Colour),
        };
        // Colours go by their own numbers, whatever the symbols.
        let digit = match self.symbols {
            _ if mode.unwrap_or(self.mode) == Mode::Colour => Digit::new(value),
            Symbols::Numbers => return Some(Command::Numeral(value, mode)),
            _ => self.symbol(char::from(b'0' + value)),
        };
        let erase = (value == 0 && !self.held.command()).then_some(Move::Erase);
        digit.map(|digit| Move::Write(digit, mode)).or(erase).map(Command::Play)
    }

    fn character_key(&self, character: char) -> Option<Command> {
        let shift = self.held.shift();
        let play = |request| Some(Command::Play(request));
        match (self.held.command(), character) {
            (false, _)
                if let Some(digit) =
                    self.symbol(character).filter(|_| self.mode != Mode::Colour) =>
            {
                play(Move::Write(digit, shift.then_some(Mode::Note)))
            }
            (true, 'Z') => play(if shift { Move::Redo } else { Move::Undo }),
            (true, 'Y') => play(Move::Redo),
            (true, 'C') => Some(Command::Exchange(Exchange::CopyPuzzle)),
            (true, 'V') if !platform::REPORTS_PASTES => Some(Command::Exchange(Exchange::Paste)),
            (true, 'O') => Some(Command::Exchange(Exchange::OpenFile)),
            (false, 'Z') => play(Move::SetMode(Mode::Digit)),
            (false, 'X') => play(Move::SetMode(Mode::Note)),
            (false, 'C') => play(Move::SetMode(Mode::Centre)),
            (false, 'V') => play(Move::SetMode(Mode::Colour)),
            (false, '?') => Some(Command::Hint),
            (_, 'P') => play(Move::TogglePause),
            (_, 'N') => Some(Command::Show(Dialog::NewGame)),
            (_, 'M') => Some(Command::Show(Dialog::More)),
            (false, '+' | '=') => Some(Command::Zoom(1.25)),
            (false, '-' | '_') => Some(Command::Zoom(0.8)),
            _ => None,
        }
    }

    fn named_key(&self, key: &Key) -> Option<Command> {
        let step = |by| Move::Step { by, extend: self.held.shift() || self.held.command() };
        Some(Command::Play(match key {
            Key::Escape => return Some(Command::Dismiss),
            Key::F1 => return Some(Command::Show(Dialog::Help)),
            Key::Delete | Key::Backspace => Move::Erase,
            _ if self.panel_has_focus => return None,
            Key::Space => Move::NextMode,
            Key::Enter => Move::UsePen,
            Key::ArrowLeft => step(IVec2::NEG_X),
            Key::ArrowRight => step(IVec2::X),
            Key::ArrowUp => step(IVec2::NEG_Y),
            Key::ArrowDown => step(IVec2::Y),
            _ => return None,
        }))
    }

    fn symbol(&self, character: char) -> Option<Digit> {
        self.size
            .shape()
            .digits()
            .iter()
            .find(|&digit| self.symbols.text(digit).chars().eq([character]))
    }
}

fn numeral(code: KeyCode) -> Option<u8> {
    use KeyCode::*;
    let row = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    let pad =
        [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    (0..10).find(|&value| [row[usize::from(value)], pad[usize::from(value)]].contains(&code))
}
