//! The lists of screens that the player can open. Each feature adds its own.

use bevy::prelude::*;
pub use sparkdoku_model::controller::Shortcut;

use crate::{app::screens::Screen, platform::Text, ui::icons::Icon};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Menu {
    /// In the header, or behind the menu button in a narrow window. The first stands out.
    Header,
    /// Behind the menu button.
    Main,
    /// In the status row, while the puzzle is a variant.
    Variant,
    /// The way back from a setter's test play.
    TestPlay,
    /// Offered when a game is over.
    NextGame,
    /// Offered for a game that has been solved.
    SolvedGame,
}

#[derive(Clone, Copy)]
pub struct MenuEntry {
    pub icon: Icon,
    pub label: &'static Text,
    pub screen: Screen,
}

#[derive(Resource, Default)]
pub struct Menus {
    entries: Vec<(Menu, MenuEntry)>,
    shortcuts: Vec<(Shortcut, Screen)>,
}

impl Menus {
    /// In the order that they were added, which is that of `features/mod.rs`.
    pub fn entries(&self, menu: Menu) -> impl Iterator<Item = MenuEntry> {
        self.entries.iter().filter(move |(of, _)| *of == menu).map(|&(_, entry)| entry)
    }

    pub fn opened_by(&self, shortcut: Shortcut) -> Option<Screen> {
        self.shortcuts.iter().find(|(key, _)| *key == shortcut).map(|&(_, screen)| screen)
    }
}

pub trait MenusApp {
    fn add_menu_entry(
        &mut self,
        menu: Menu,
        icon: Icon,
        label: &'static Text,
        screen: Screen,
    ) -> &mut Self;
    fn add_shortcut(&mut self, shortcut: Shortcut, screen: Screen) -> &mut Self;
}

impl MenusApp for App {
    fn add_menu_entry(
        &mut self,
        menu: Menu,
        icon: Icon,
        label: &'static Text,
        screen: Screen,
    ) -> &mut Self {
        self.world_mut()
            .resource_mut::<Menus>()
            .entries
            .push((menu, MenuEntry { icon, label, screen }));
        self
    }

    fn add_shortcut(&mut self, shortcut: Shortcut, screen: Screen) -> &mut Self {
        self.world_mut().resource_mut::<Menus>().shortcuts.push((shortcut, screen));
        self
    }
}
