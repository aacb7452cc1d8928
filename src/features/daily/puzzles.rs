//! The daily puzzles, which are the same for everyone on a date, with no server.
//!
//! A day's puzzle must never change, so it depends only on the shipped table and on the arithmetic
//! here, and not on the generator or on `rand`.

use jiff::civil::{Date, date};
use sparkdoku_engine::{Code, Digit, Grid, Level, Setup, Size};
use sparkdoku_model::game::GameKind;

/// Made by `cargo xtask daily`: for each level in turn, a year of puzzles at two cells a byte.
const TABLE: &[u8] = include_bytes!("../../../assets/daily.bin");
const DAYS: usize = 365;
const PUZZLE_BYTES: usize = 41;

/// Made by `cargo xtask daily --variants`: one code a line, each variant in turn.
const VARIANTS: &str = include_str!("../../../assets/daily-variants.txt");

pub const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
/// The first day of the calendar.
pub const FIRST_DAY: Date = date(2026, 1, 1);

/// One of a day's four puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DailyPuzzle {
    Classic(Level),
    Variant,
}

impl DailyPuzzle {
    pub const ALL: [Self; 4] = [
        Self::Classic(LEVELS[0]),
        Self::Classic(LEVELS[1]),
        Self::Classic(LEVELS[2]),
        Self::Variant,
    ];

    /// Which one a daily game of this kind and level is.
    pub fn of(kind: GameKind, level: Option<Level>) -> Option<Self> {
        if kind.is_classic() { level.map(Self::Classic) } else { Some(Self::Variant) }
    }

    pub fn level(self) -> Level {
        if let Self::Classic(level) = self { level } else { Level::Medium }
    }

    pub fn on(self, day: Date) -> Setup {
        if let Self::Classic(level) = self {
            return Setup::classic(daily_clues(day, level));
        }
        let line = day_number(day).rem_euclid(VARIANTS.lines().count() as i64) as usize;
        let code = VARIANTS.lines().nth(line).unwrap_or_default();
        Code::read(code).and_then(Result::ok).expect("a test reads every line of the table").0
    }
}

fn day_number(day: Date) -> i64 {
    day.duration_since(FIRST_DAY).as_hours() / 24
}

/// The table comes round once a year, each time relabelled and turned another way.
pub fn daily_clues(day: Date, level: Level) -> Grid {
    let number = day_number(day);
    let table = LEVELS.iter().position(|&daily| daily == level).unwrap_or(0);
    let packed = &TABLE[(table * DAYS + number.rem_euclid(DAYS as i64) as usize) * PUZZLE_BYTES..];

    let mut dice = (number as u64)
        .wrapping_mul(3)
        .wrapping_add(table as u64 + 1)
        .wrapping_mul(0x9E37_79B9_7F4A_7C15)
        >> 24;
    let mut roll = |sides: u64| {
        let rolled = dice % sides;
        dice /= sides;
        rolled as usize
    };
    let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    (2..=9).for_each(|last| labels.swap(last, 1 + roll(last as u64)));
    let [transpose, flip_rows, flip_columns] = [(); 3].map(|()| roll(2) == 1);

    let shape = Size::Nine.shape();
    let mut grid = Grid::empty(Size::Nine);
    for cell in shape.cells() {
        let (row, column) = shape.position(cell);
        let (row, column) = if transpose { (column, row) } else { (row, column) };
        let from = 9 * if flip_rows { 8 - row } else { row }
            + if flip_columns { 8 - column } else { column };
        let value = packed[from / 2] >> (4 * (from % 2)) & 0xF;
        grid.set(cell, Digit::new(labels[usize::from(value)]));
    }
    grid
}
