//! The player's choices, which outlast any one game.

use serde::{Deserialize, Serialize};
use sparkdoku_draw::{Accent, BoardView, Highlights, Palette};
use sparkdoku_engine::{CellSet, Digit, Level, Rules, Size, Symbols, Variant};

use crate::game::PuzzleChoice;

/// In per cent.
pub const INTERFACE_SCALES: [u16; 4] = [85, 100, 125, 150];
/// In per cent.
pub const VOLUMES: [u16; 4] = [0, 40, 70, 100];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::resource::Resource))]
#[serde(default)]
pub struct Settings {
    /// The kind of game last chosen in New game.
    pub size: Size,
    pub level: Level,
    pub variants: Vec<Variant>,

    pub show_mistakes: ShowMistakes,
    pub mistake_limit: bool,
    pub show_clock: bool,
    pub entry_order: EntryOrder,
    pub volume: u16,
    /// The controls are on the left of the board.
    pub left_handed: bool,
    /// The keypad has 7, 8 and 9 at the top, as a calculator does.
    pub calculator_keypad: bool,

    pub note_style: NoteStyle,
    /// An entry removes the notes that it rules out.
    /// A file that lacks it is from a release in which it was off at first.
    #[serde(default = "bool::default")]
    pub remove_notes: bool,
    /// The game writes every candidate, and keeps them up to date.
    pub automatic_notes: bool,
    /// For boards larger than 9×9.
    pub symbols: Symbols,
    pub highlight_houses: bool,
    pub highlight_digits: bool,
    pub highlight_notes: bool,

    /// A language's tag. `None` follows the system.
    pub language: Option<String>,
    pub theme: Theme,
    pub accent: Accent,
    /// Digits and notes fill more of their cells.
    pub large_digits: bool,
    /// Each colour in a cell has as many dashes as its number, as it always has in high contrast.
    pub colour_dashes: bool,
    /// `None` follows the system.
    pub high_contrast: Option<bool>,
    pub reduced_motion: Option<bool>,
    pub interface_scale: u16,

    /// The page that links lead to, as typed. Without one they are bare codes.
    pub base_url: String,
    pub letter_paper: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Size::Nine,
            level: Level::Easy,
            variants: Vec::new(),
            show_mistakes: ShowMistakes::AtOnce,
            mistake_limit: false,
            show_clock: true,
            entry_order: EntryOrder::CellFirst,
            volume: 0,
            left_handed: false,
            calculator_keypad: false,
            note_style: NoteStyle::Grid,
            remove_notes: true,
            automatic_notes: false,
            symbols: Symbols::FromOne,
            highlight_houses: true,
            highlight_digits: true,
            highlight_notes: true,
            language: None,
            theme: Theme::System,
            accent: Accent::Blue,
            large_digits: false,
            colour_dashes: false,
            high_contrast: None,
            reduced_motion: None,
            interface_scale: 100,
            base_url: String::new(),
            letter_paper: false,
        }
    }
}

impl Settings {
    /// Whether the player has chosen the same in both, but for the kind of the next game. `remove_notes`
    /// does not count, since its default has differed between releases.
    pub fn are_like(&self, other: &Self) -> bool {
        *self
            == Self {
                size: self.size,
                level: self.level,
                variants: self.variants.clone(),
                remove_notes: self.remove_notes,
                ..other.clone()
            }
    }

    /// The interface scale as a factor.
    pub fn scale(&self) -> f32 {
        f32::from(self.interface_scale) / 100.0
    }

    /// The arguments say what the system asks for.
    pub fn palette(&self, dark: bool, high_contrast: bool) -> Palette {
        let is_dark = if self.theme == Theme::System { dark } else { self.theme == Theme::Dark };
        let palette = match (is_dark, self.high_contrast.unwrap_or(high_contrast)) {
            (false, false) => Palette::LIGHT,
            (true, false) => Palette::DARK,
            (false, true) => Palette::HIGH_CONTRAST_LIGHT,
            (true, true) => Palette::HIGH_CONTRAST_DARK,
        };
        palette.with_accent(self.accent)
    }

    /// What New game offers first.
    pub fn puzzle_choice(&self) -> PuzzleChoice {
        PuzzleChoice { size: self.size, level: self.level, variants: self.variants.clone() }
    }

    /// An empty board, drawn in the way that the player has chosen.
    pub fn board_view<'a>(&self, rules: &'a Rules) -> BoardView<'a> {
        let mut view = BoardView::empty(rules.size());
        view.rules = rules;
        view.symbols = self.symbols;
        view.splits_notes = self.note_style == NoteStyle::CornerAndCentre;
        view.large_digits = self.large_digits;
        view.colour_dashes = self.colour_dashes;
        view
    }

    /// What the selection or the held digit lights up, as far as the settings allow.
    pub fn highlights(&self, view: &BoardView, held: Option<Digit>) -> Highlights {
        let shape = view.rules.shape();
        let selected = Vec::from_iter(shape.cells().filter(|&cell| view[cell].selected));
        let shared =
            selected.iter().map(|&cell| view[cell].digit).reduce(|a, b| a.filter(|_| a == b));
        let digit = held.or(shared.flatten());
        Highlights {
            houses: match selected[..] {
                [cell] if self.highlight_houses => view.rules.stated_peers(cell),
                _ => CellSet::default(),
            },
            digit: digit.filter(|_| self.highlight_digits),
            note: digit.filter(|_| self.highlight_notes),
        }
    }

    /// Corner and centre notes, and mistakes only on Check.
    pub fn has_sudokupad_habits(&self) -> bool {
        self.note_style == NoteStyle::CornerAndCentre && self.show_mistakes == ShowMistakes::OnCheck
    }

    /// Without the habits, both settings are as they were at first.
    pub fn set_sudokupad_habits(&mut self, has_them: bool) {
        let first = Self::default();
        (self.note_style, self.show_mistakes) = match has_them {
            true => (NoteStyle::CornerAndCentre, ShowMistakes::OnCheck),
            false => (first.note_style, first.show_mistakes),
        };
    }

    pub fn shows_clashes(&self) -> bool {
        self.show_mistakes != ShowMistakes::OnCheck
    }

    pub fn shows_mistakes(&self) -> bool {
        self.show_mistakes == ShowMistakes::AtOnce
    }

    /// Reaching the limit would give a hidden mistake away.
    pub fn limits_mistakes(&self) -> bool {
        self.mistake_limit && self.shows_mistakes()
    }

    /// The editor takes one key for each cell, which the numbers to 16 cannot give.
    pub fn one_key_symbols(&self, size: Size) -> Symbols {
        Some(self.symbols_for(size))
            .filter(|&symbols| symbols != Symbols::Numbers)
            .unwrap_or_default()
    }

    pub fn symbols_for(&self, size: Size) -> Symbols {
        if size > Size::Nine { self.symbols } else { Symbols::FromOne }
    }
}

/// From the one that tells most to the one that tells least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShowMistakes {
    #[default]
    AtOnce,
    Clashes,
    OnCheck,
}

impl ShowMistakes {
    pub fn is_at_once(&self) -> bool {
        *self == Self::AtOnce
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryOrder {
    CellFirst,
    DigitFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoteStyle {
    Grid,
    CornerAndCentre,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}
