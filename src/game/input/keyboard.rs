//! Carries out key presses, or passes them on to the features.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::egui;
use sparkdoku_engine::{Cell, Size};
use sparkdoku_model::controller::{Command, KeyEvent, KeysFor, Modifiers};

use crate::{
    app::{
        notices::Notices,
        screens::{Screen, Screens},
        settings::Settings,
    },
    game::{
        generator::Generator,
        overlay::Overlay,
        play::{Controller, Move},
    },
    platform,
    ui::{
        canvas::MenuOverPage,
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
pub(super) struct Keyboard<'w> {
    layout: Res<'w, Layout>,
    settings: Res<'w, Settings>,
    panels: Res<'w, PanelState>,
    zoom: ResMut<'w, Zoom>,
    screens: Screens<'w>,
    menus: Res<'w, Menus>,
    notices: ResMut<'w, Notices>,
    menu_over_page: ResMut<'w, MenuOverPage>,
    generator: ResMut<'w, Generator>,
    overlay: Res<'w, Overlay>,
    passed_on: MessageWriter<'w, KeyCommand>,
    typed: MessageWriter<'w, Typed>,
    moves: MessageWriter<'w, Move>,
}

impl Keyboard<'_> {
    pub fn handle(
        &mut self,
        event: &WindowEvent,
        modifiers: Modifiers,
        controller: &mut Controller,
    ) {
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
            WindowEvent::KeyboardInput(input) => self.key(input, modifiers, controller),
            _ => {}
        }
    }

    fn key(&mut self, input: &KeyboardInput, modifiers: Modifiers, controller: &mut Controller) {
        let (screen, size) = (self.screens.current(), self.layout.board.size);
        // Bevy's names for keys are the web's.
        let key = match &input.logical_key {
            Key::Character(text) => text.to_string(),
            Key::Space => " ".into(),
            named => format!("{named:?}"),
        };
        let (code, is_down) = (format!("{:?}", input.key_code), input.state.is_pressed());
        let event = KeyEvent { code, key, is_down, repeat: input.repeat, modifiers };
        let keys_for = KeysFor {
            size,
            is_game: screen == Screen::BOARD,
            is_own_board: screen.is_page(),
            panel_has_focus: self.panels.has_focus,
        };
        for command in controller.key(&event, keys_for, &self.settings) {
            let left_over = match command {
                Command::Paste if platform::REPORTS_PASTES => None,
                Command::Open(shortcut) => {
                    let next = self.menus.opened_by(shortcut).filter(|_| screen.allows_shortcuts());
                    next.inspect(|&next| self.screens.open(next));
                    None
                }
                _ if keys_for.is_game => self.on_board(command, controller.cursor, size),
                _ => self.on_other_screen(command, screen, size),
            };
            let key = Some(input.logical_key.clone());
            self.passed_on.write_batch(left_over.map(|command| KeyCommand {
                command,
                screen,
                key,
            }));
        }
    }

    /// Returns the command if it is not the game's to carry out.
    fn on_other_screen(&mut self, command: Command, screen: Screen, size: Size) -> Option<Command> {
        match command {
            Command::Dismiss if self.menu_over_page.0 => self.menu_over_page.0 = false,
            Command::Dismiss if screen.shows_notices() && self.notices.dismiss() => {}
            Command::Dismiss => self.screens.close(),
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
    fn on_board(&mut self, command: Command, cursor: Option<Cell>, size: Size) -> Option<Command> {
        match command {
            Command::Play(Move::Confirm) | Command::Dismiss if self.overlay.has_card => {
                return Some(command);
            }
            Command::Play(request) => _ = self.moves.write(request),
            Command::Zoom(factor) => {
                self.zoom.zoom(factor, Vec2::splat(0.5), size);
                cursor.inspect(|&cell| self.zoom.reveal(cell.into(), size));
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
