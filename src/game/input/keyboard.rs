//! Carries out key presses, or passes them on to the features.

use bevy::{ecs::system::SystemParam, input::keyboard::Key, prelude::*, window::WindowEvent};
use bevy_egui::egui;
use sparkdoku_engine::Size;

use super::{
    key_press::{KeyHistory, KeyPress, numeral},
    keymap::{Command, Keymap},
    modifiers::Modifiers,
    pending::PendingOne,
};
use crate::{
    app::{
        notices::Notices,
        screens::{Screen, Screens},
        settings::Settings,
    },
    game::{
        generator::Generator,
        overlay::Overlay,
        rules::{Cursor, Mode, Move, PaintTarget},
    },
    ui::{
        layout::{Layout, Zoom},
        menus::Menus,
        panel_state::PanelState,
        typing::Typed,
    },
};

/// A command that the game leaves to the features: any on a page, and the likes of Hint and Paste.
/// Read it in [`Phase::Request`].
#[derive(Message, Clone, Debug)]
pub struct KeyCommand {
    pub command: Command,
    /// The screen that was in front.
    pub screen: Screen,
    /// `None` if a button stood in for the key.
    pub key: Option<Key>,
}

#[derive(SystemParam)]
pub(super) struct Keyboard<'w, 's> {
    /// The mode and the target of colours, once this frame's moves so far have been applied.
    coming_mode: Local<'s, Mode>,
    coming_target: Local<'s, PaintTarget>,
    history: Local<'s, KeyHistory>,
    time: Res<'w, Time<Real>>,
    layout: Res<'w, Layout>,
    settings: Res<'w, Settings>,
    mode: Res<'w, Mode>,
    target: Res<'w, PaintTarget>,
    cursor: Res<'w, Cursor>,
    panels: Res<'w, PanelState>,
    pending: ResMut<'w, PendingOne>,
    zoom: ResMut<'w, Zoom>,
    screens: Screens<'w>,
    menus: Res<'w, Menus>,
    notices: ResMut<'w, Notices>,
    generator: ResMut<'w, Generator>,
    overlay: Res<'w, Overlay>,
    passed_on: MessageWriter<'w, KeyCommand>,
    typed: MessageWriter<'w, Typed>,
    moves: MessageWriter<'w, Move>,
}

impl Keyboard<'_, '_> {
    pub fn begin_frame(&mut self) {
        (*self.coming_mode, *self.coming_target) = (*self.mode, *self.target);
        self.history.begin_frame();
    }

    pub fn handle(&mut self, event: &WindowEvent, modifiers: Modifiers) {
        match event {
            WindowEvent::KeyboardInput(input)
                if self.panels.is_typing
                    && self.screens.current() != Screen::BOARD
                    && input.state.is_pressed()
                    && input.logical_key != Key::Escape =>
            {
                let Modifiers { shift, control: ctrl, alt, logo } = modifiers;
                let mac_cmd = logo && cfg!(target_os = "macos");
                let command = if cfg!(target_os = "macos") { logo } else { ctrl };
                let held = egui::Modifiers { alt, ctrl, shift, mac_cmd, command };
                self.typed.write(Typed::Key(input.clone(), held));
            }
            WindowEvent::Ime(ime) => _ = self.typed.write(Typed::Composed(ime.clone())),
            WindowEvent::KeyboardInput(input) => {
                if let Some(key) = self.history.read(input, modifiers) {
                    self.press(&key);
                }
            }
            // A 1 that waits for its second numeral belongs to the cells that were selected then.
            WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(_) => {
                self.moves.write_batch(self.pending.settle());
            }
            _ => {}
        }
    }

    fn press(&mut self, key: &KeyPress) {
        let (screen, size) = (self.screens.current(), self.layout.board.size);
        let (symbols, mode) = if screen.is_page() {
            (self.settings.one_key_symbols(size), Mode::Digit)
        } else {
            (self.settings.symbols_for(size), *self.coming_mode)
        };
        let keymap = Keymap {
            menus: &self.menus,
            size,
            symbols,
            mode,
            target: *self.coming_target,
            panel_has_focus: self.panels.has_focus,
        };
        let left_over = match keymap.command(key) {
            None => None,
            Some(command) if screen == Screen::BOARD => self.on_board(command, size),
            Some(command) => self.on_other_screen(command, screen, size),
        };
        // A page may want numerals that are no digit of its board, as for a cage's sum.
        let is_typed = screen.is_page() && !key.input.repeat && !key.modifiers.command();
        let number = numeral(key.input.key_code).filter(|_| is_typed);
        for command in left_over.into_iter().chain(number.map(|it| Command::Numeral(it, None))) {
            let key = Some(key.input.logical_key.clone());
            self.passed_on.write(KeyCommand { command, screen, key });
        }
    }

    /// Returns the command if it is not the game's to carry out.
    fn on_other_screen(&mut self, command: Command, screen: Screen, size: Size) -> Option<Command> {
        match command {
            Command::Dismiss if screen.shows_notices() && self.notices.dismiss() => {}
            Command::Dismiss => self.screens.close(),
            Command::Open(next) if screen.allows_shortcuts() => self.screens.open(next),
            // With nothing to zoom out of, the page may have its own use for the key.
            Command::Zoom(factor)
                if screen.is_page() && (factor > 1.0 || *self.zoom != Zoom::default()) =>
            {
                self.zoom.zoom(factor, Vec2::splat(0.5), size)
            }
            _ => return Some(command),
        }
        None
    }

    /// Returns the command if it is not the game's to carry out.
    fn on_board(&mut self, command: Command, size: Size) -> Option<Command> {
        if !matches!(command, Command::Numeral(..))
            && let Some(one) = self.pending.settle()
        {
            if matches!(command, Command::Dismiss | Command::Play(Move::Erase)) {
                return None;
            }
            self.moves.write(one);
            if matches!(command, Command::Play(Move::Confirm)) {
                return None;
            }
        }
        match command {
            Command::Play(Move::Confirm) | Command::Dismiss if self.overlay.has_card => {
                return Some(command);
            }
            Command::Play(request) => {
                *self.coming_mode = request.next_mode(*self.coming_mode, self.settings.note_style);
                *self.coming_target = request.next_target(*self.coming_target, size.shape());
                self.moves.write(request);
            }
            Command::Numeral(value, mode) => {
                self.moves.write_batch(self.pending.type_numeral(
                    value,
                    mode,
                    size,
                    self.time.elapsed(),
                ));
            }
            Command::Open(screen) => self.screens.open(screen),
            Command::Zoom(factor) => {
                self.zoom.zoom(factor, Vec2::splat(0.5), size);
                self.cursor.0.inspect(|&cell| self.zoom.reveal(cell.into(), size));
            }
            Command::Dismiss if self.generator.progress().is_some() => self.generator.cancel(),
            Command::Dismiss => {
                if !self.panels.has_focus && !self.notices.dismiss() {
                    self.moves.write(Move::Deselect);
                }
            }
            _ => return Some(command),
        }
        None
    }
}
