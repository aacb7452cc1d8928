//! What each key means.

use bevy_math::IVec2;
use sparkdoku_draw::{Direction, PenMark, Side};
use sparkdoku_engine::{Digit, Size, Symbols};

use super::{
    key_press::{KeyPress, Modifiers},
    moves::{Move, PenMove},
};
use crate::game::{Mode, PaintTarget};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Move),
    /// A numeral that may be half of a number: with the symbols 1–16, or on a page.
    Numeral(u8, Option<Mode>),
    Open(Shortcut),
    Zoom(f32),
    Dismiss,
    Hint,
    /// A full stop, for an empty cell.
    Blank,
    Copy,
    Paste,
    OpenFile,
}

/// A key that opens a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    /// In upper case. It works with or without Ctrl, unless it is one of the board's symbols.
    Letter(char),
    F1,
}

const ZOOM_IN: Command = Command::Zoom(1.25);
const ZOOM_OUT: Command = Command::Zoom(0.8);

pub(super) struct Keymap {
    pub size: Size,
    pub symbols: Symbols,
    pub mode: Mode,
    pub target: PaintTarget,
    /// Pen is among the modes.
    pub has_pen: bool,
    pub panel_has_focus: bool,
}

impl Keymap {
    pub fn command(&self, key: &KeyPress) -> Option<Command> {
        let &KeyPress { event, modifiers, character } = key;
        let command = match (event.numeral(), character) {
            _ if modifiers.alt => return None,
            // The Russian layout has it in the digit row.
            (_, Some('?')) if !modifiers.command() => Command::Hint,
            (Some(value), _) => self.numeral_key(value, modifiers)?,
            (None, Some(character)) => {
                self.character_key(character, modifiers).or_else(|| sign_by_position(key))?
            }
            (None, None) => {
                self.named_key(&event.key, modifiers).or_else(|| sign_by_position(key))?
            }
        };
        // A held digit would otherwise go in and out, and count a mistake each time.
        let repeats = matches!(
            command,
            Command::Play(Move::Step { .. } | Move::Undo | Move::Redo)
                | Command::Zoom(_)
                | Command::Blank
        );
        (repeats || !event.repeat).then_some(command)
    }

    fn numeral_key(&self, value: u8, modifiers: Modifiers) -> Option<Command> {
        let mode = match (modifiers.shift, modifiers.control) {
            // Cmd and a digit switches tabs on a Mac, and with Shift takes a screenshot.
            _ if modifiers.logo => return None,
            (false, false) => None,
            (true, false) => Some(Mode::Note),
            (false, true) => Some(Mode::Centre),
            (true, true) => Some(Mode::Colour),
        };
        // Colours go by their own numbers, whatever the symbols.
        let digit = match self.symbols {
            _ if mode.map_or(self.keys_are_colours(), |mode| mode == Mode::Colour) => {
                Digit::new(value)
            }
            Symbols::Numbers => return Some(Command::Numeral(value, mode)),
            _ => self.symbol(char::from(b'0' + value)),
        };
        let erase = (value == 0 && !modifiers.control).then_some(Move::Erase);
        digit.map(|digit| Move::Write(digit, mode)).or(erase).map(Command::Play)
    }

    fn character_key(&self, character: char, modifiers: Modifiers) -> Option<Command> {
        let shift = modifiers.shift;
        let play = |request| Some(Command::Play(request));
        match (modifiers.command(), character) {
            (false, _)
                if let Some(digit) =
                    self.symbol(character).filter(|_| !self.keys_are_colours()) =>
            {
                play(Move::Write(digit, shift.then_some(Mode::Note)))
            }
            (true, 'Z') => play(if shift { Move::Redo } else { Move::Undo }),
            (true, 'Y') => play(Move::Redo),
            (true, 'C') => Some(Command::Copy),
            (true, 'V') => Some(Command::Paste),
            (true, 'O') => Some(Command::OpenFile),
            (false, 'Z') => play(Move::SetMode(Mode::Digit)),
            (false, 'X') => play(Move::SetMode(Mode::Note)),
            (false, 'C') => play(Move::SetMode(Mode::Centre)),
            (false, 'V') if self.mode == Mode::Colour => {
                play(Move::SetPaintTarget(match self.target {
                    PaintTarget::Cell => PaintTarget::Choosing,
                    _ => PaintTarget::Cell,
                }))
            }
            (false, 'V') => play(Move::SetMode(Mode::Colour)),
            (false, 'B') if self.has_pen => play(Move::SetMode(Mode::Pen)),
            (_, 'P') => play(Move::TogglePause),
            (false, '+' | '=' | '*') => Some(ZOOM_IN),
            (false, '-' | '_') => Some(ZOOM_OUT),
            (false, '.') => Some(Command::Blank),
            (_, letter @ 'A'..='Z') => Some(Command::Open(Shortcut::Letter(letter))),
            _ => None,
        }
    }

    fn named_key(&self, key: &str, modifiers: Modifiers) -> Option<Command> {
        let step = |by| Move::Step { by, extend: modifiers.shift || modifiers.command() };
        Some(Command::Play(match key {
            "Escape" => return Some(Command::Dismiss),
            "F1" => return Some(Command::Open(Shortcut::F1)),
            "Delete" | "Backspace" => Move::Erase,
            _ if self.panel_has_focus => return None,
            _ if let Some(mark) = pen_key(key, modifiers).filter(|_| self.mode == Mode::Pen) => {
                Move::Pen(PenMove::ToggleAtCursor(mark))
            }
            " " => Move::NextMode,
            "Enter" => Move::Confirm,
            "ArrowLeft" => step(IVec2::NEG_X),
            "ArrowRight" => step(IVec2::X),
            "ArrowUp" => step(IVec2::NEG_Y),
            "ArrowDown" => step(IVec2::Y),
            _ => return None,
        }))
    }

    fn keys_are_colours(&self) -> bool {
        keys_are_colours(self.mode, self.target)
    }

    fn symbol(&self, character: char) -> Option<Digit> {
        self.size
            .shape()
            .digits()
            .iter()
            .find(|&digit| self.symbols.text(digit).chars().eq([character]))
    }
}

pub(super) fn keys_are_colours(mode: Mode, target: PaintTarget) -> bool {
    mode == Mode::Pen || mode == Mode::Colour && target != PaintTarget::Choosing
}

/// The diagonals are the keys in the corners of a numpad.
fn pen_key(key: &str, modifiers: Modifiers) -> Option<PenMark> {
    let direction = match key {
        "ArrowUp" => Direction::Up,
        "PageUp" => Direction::UpRight,
        "ArrowRight" => Direction::Right,
        "PageDown" => Direction::DownRight,
        "ArrowDown" => Direction::Down,
        "End" => Direction::DownLeft,
        "ArrowLeft" => Direction::Left,
        "Home" => Direction::UpLeft,
        _ => return None,
    };
    let side = Side::ALL.into_iter().find(|side| side.direction() == direction);
    match (modifiers.shift, modifiers.command()) {
        (false, false) => None,
        (true, false) => Some(PenMark::Line(direction)),
        (false, true) => side.map(PenMark::Edge),
        (true, true) => side.map(PenMark::EdgeCross),
    }
}

/// The keys that have `-`, `+`, `.` and `?` in the US layout. Other layouts may lack these signs, or like
/// AZERTY put them on a digit's key.
fn sign_by_position(key: &KeyPress) -> Option<Command> {
    match &*key.event.code {
        _ if key.modifiers.command() => None,
        "Minus" => Some(ZOOM_OUT),
        "Equal" => Some(ZOOM_IN),
        "Period" | "NumpadDecimal" => Some(Command::Blank),
        "Slash" if key.modifiers.shift => {
            (!key.character.is_some_and(|it| it.is_ascii_alphabetic())).then_some(Command::Hint)
        }
        _ => None,
    }
}
