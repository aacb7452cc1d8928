//! Which screen or dialog is in front, as a Bevy state. Each feature declares its own.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::app::redraw::RedrawApp;

pub(super) fn plugin(app: &mut App) {
    app.insert_state(Screen::BOARD)
        .insert_resource(ReturnTo(Screen::BOARD))
        .redraw_while(|next: Res<NextState<Screen>>| !matches!(*next, NextState::Unchanged));
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen {
    name: &'static str,
    is_page: bool,
    hides_game: bool,
    shows_notices: bool,
    allows_shortcuts: bool,
}

impl Screen {
    /// The game, with nothing in front of it.
    pub const BOARD: Self = Self::dialog("board").with_notices().with_shortcuts();

    /// A card in front of the game, which takes the keyboard and the pointer. `name` must be unique.
    pub const fn dialog(name: &'static str) -> Self {
        Self {
            name,
            is_page: false,
            hides_game: false,
            shows_notices: false,
            allows_shortcuts: false,
        }
    }

    /// Takes the whole window, and has a board of its own that the keys work.
    pub const fn page(name: &'static str) -> Self {
        Self { is_page: true, ..Self::scrolling_page(name) }
    }

    /// Takes the window under the header, and has no board.
    pub const fn scrolling_page(name: &'static str) -> Self {
        Self { hides_game: true, ..Self::dialog(name) }
    }

    /// A dialog for which a page draws what is behind it, in place of the game.
    pub const fn dialog_over_page(name: &'static str) -> Self {
        Self::scrolling_page(name)
    }

    /// It shows notices, and so need not close for one.
    pub const fn with_notices(self) -> Self {
        Self { shows_notices: true, ..self }
    }

    /// The keys that open other screens work on it.
    pub const fn with_shortcuts(self) -> Self {
        Self { allows_shortcuts: true, ..self }
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn hides_game(self) -> bool {
        self.hides_game
    }

    pub fn is_page(self) -> bool {
        self.is_page
    }

    pub fn shows_notices(self) -> bool {
        self.shows_notices
    }

    pub fn allows_shortcuts(self) -> bool {
        self.allows_shortcuts
    }
}

/// A run condition: no page hides the game.
pub fn game_is_in_sight(screen: Res<State<Screen>>) -> bool {
    !screen.hides_game
}

/// What closing the screen uncovers.
#[derive(Resource)]
struct ReturnTo(Screen);

/// Changes the screen. The state follows at the start of the next frame.
#[derive(SystemParam)]
pub struct Screens<'w> {
    state: Res<'w, State<Screen>>,
    next: ResMut<'w, NextState<Screen>>,
    return_to: ResMut<'w, ReturnTo>,
}

impl Screens<'_> {
    /// The screen that input is for: one that has just been opened counts.
    pub fn current(&self) -> Screen {
        match *self.next {
            NextState::Pending(screen) | NextState::PendingIfNeq(screen) => screen,
            NextState::Unchanged => *self.state.get(),
        }
    }

    pub fn open(&mut self, screen: Screen) {
        self.open_over(screen, Screen::BOARD);
    }

    /// Closing `screen` will lead to `behind`.
    pub fn open_over(&mut self, screen: Screen, behind: Screen) {
        (*self.next, self.return_to.0) = (NextState::PendingIfNeq(screen), behind);
    }

    /// Closing `screen` will lead where closing the present one would have.
    pub fn open_in_place(&mut self, screen: Screen) {
        self.open_over(screen, self.return_to.0);
    }

    pub fn close(&mut self) {
        self.open(self.return_to.0);
    }

    /// If this screen would hide a notice, goes to the one behind it or else to the board.
    pub fn make_way_for_notice(&mut self) {
        if !self.current().shows_notices {
            let behind = Some(self.return_to.0).filter(|it| it.shows_notices);
            self.open(behind.unwrap_or(Screen::BOARD));
        }
    }
}
