//! The keys.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
use sparkdoku_engine::{Digit, DigitSet};

use super::PanelAttention;
use crate::{
    flow::Dialog,
    generator::Generator,
    notices::Notices,
    rules::{Game, Mode, Move},
};

/// What a key press asks for.
enum Command {
    Play(Move),
    Show(Dialog),
    Dismiss,
}

/// Followed event by event, because a frame's final state would be wrong for its earlier presses.
#[derive(Default)]
struct Held {
    keys: ButtonInput<KeyCode>,
    /// The last event, in this frame, was Shift going up.
    shift_just_left: bool,
}

impl Held {
    fn shift(&self) -> bool {
        self.keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight])
    }

    /// Ctrl, or Cmd on a Mac.
    fn command(&self) -> bool {
        use KeyCode::*;
        self.keys.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight])
    }
}

#[derive(SystemParam)]
pub(super) struct Keyboard<'w, 's> {
    held: Local<'s, Held>,
    game: Option<Res<'w, Game>>,
    panels: Res<'w, PanelAttention>,
    dialog: ResMut<'w, Dialog>,
    notices: ResMut<'w, Notices>,
    generator: ResMut<'w, Generator>,
    moves: MessageWriter<'w, Move>,
}

impl Keyboard<'_, '_> {
    pub fn begin_frame(&mut self) {
        self.held.shift_just_left = false;
    }

    pub fn handle(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => {
                if let Some(command) = self.interpret(key) {
                    self.obey(command);
                }
                self.held.keys.press(key.key_code);
                self.held.shift_just_left = false;
            }
            WindowEvent::KeyboardInput(key) => {
                self.held.keys.release(key.key_code);
                self.held.shift_just_left = key.logical_key == Key::Shift;
            }
            WindowEvent::WindowFocused(change) if !change.focused => self.held.keys.reset_all(),
            _ => {}
        }
    }

    fn interpret(&self, key: &KeyboardInput) -> Option<Command> {
        let digits = self.game.as_ref().map(|game| game.shape().digits()).unwrap_or_default();
        let command = match &key.logical_key {
            _ if self.held.keys.pressed(KeyCode::AltLeft) => return None,
            _ if let Some(value) = numeral(key.key_code) => self.numeral_key(key, value)?,
            Key::Character(text) => self.character_key(text.chars().next()?, digits)?,
            named => self.named_key(named)?,
        };
        // A held digit would otherwise go in and out, and count a mistake each time.
        let repeats = matches!(command, Command::Play(Move::Step(_) | Move::Undo | Move::Redo));
        (repeats || !key.repeat).then_some(command)
    }

    /// By position, since Shift and AZERTY change what the digit row types.
    fn numeral_key(&self, key: &KeyboardInput, value: u8) -> Option<Command> {
        // Windows sends Shift + numpad as Shift going up, then a navigation key.
        let hidden_shift =
            self.held.shift_just_left && !matches!(key.logical_key, Key::Character(_));
        let mode = (self.held.shift() || hidden_shift).then_some(Mode::Note);
        let request = Digit::new(value).map_or(Move::Erase, |digit| Move::Write(digit, mode));
        (!self.held.command()).then_some(Command::Play(request))
    }

    fn character_key(&self, character: char, digits: DigitSet) -> Option<Command> {
        let symbol = character.to_digit(36).and_then(|value| Digit::new(value as u8));
        let shift = self.held.shift();
        Some(match (self.held.command(), character.to_ascii_lowercase()) {
            (false, _) if let Some(digit) = symbol.filter(|&digit| digits.contains(digit)) => {
                Command::Play(Move::Write(digit, shift.then_some(Mode::Note)))
            }
            (true, 'z') => Command::Play(if shift { Move::Redo } else { Move::Undo }),
            (true, 'y') => Command::Play(Move::Redo),
            (false, 'z') => Command::Play(Move::SetMode(Mode::Digit)),
            (false, 'x') => Command::Play(Move::SetMode(Mode::Note)),
            (false, 'p') => Command::Play(Move::TogglePause),
            (_, 'n') => Command::Show(Dialog::NewGame),
            _ => return None,
        })
    }

    fn named_key(&self, key: &Key) -> Option<Command> {
        Some(match key {
            Key::Escape => Command::Dismiss,
            Key::F1 => Command::Show(Dialog::Help),
            Key::Delete | Key::Backspace => Command::Play(Move::Erase),
            _ if self.panels.has_focus => return None,
            Key::Space => Command::Play(Move::NextMode),
            Key::ArrowLeft => Command::Play(Move::Step(IVec2::NEG_X)),
            Key::ArrowRight => Command::Play(Move::Step(IVec2::X)),
            Key::ArrowUp => Command::Play(Move::Step(IVec2::NEG_Y)),
            Key::ArrowDown => Command::Play(Move::Step(IVec2::Y)),
            _ => return None,
        })
    }

    fn obey(&mut self, command: Command) {
        let on_board = *self.dialog == Dialog::None;
        match command {
            Command::Play(request) if on_board => {
                self.moves.write(request);
            }
            Command::Play(_) => {}
            Command::Show(dialog) => *self.dialog = dialog,
            Command::Dismiss if !on_board => *self.dialog = Dialog::None,
            Command::Dismiss if self.generator.progress().is_some() => self.generator.cancel(),
            Command::Dismiss => {
                if !self.panels.has_focus && !self.notices.dismiss() {
                    self.moves.write(Move::Deselect);
                }
            }
        }
    }
}

fn numeral(code: KeyCode) -> Option<u8> {
    use KeyCode::*;
    let row = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    let pad =
        [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    (0..10).find(|&value| [row[usize::from(value)], pad[usize::from(value)]].contains(&code))
}
