//! Makes a table of daily puzzles.

use std::path::Path;

use anyhow::{Result, ensure};
use sparkdoku_engine::{Code, Level, Recipe, Size, Variant};

use crate::output;

const DAYS: u64 = 365;
/// How many of the variants take turns. Later ones came after the table was released.
const DAILY_VARIANTS: usize = 16;

/// For each level in turn, a year of 9×9 puzzles: two cells a byte, the earlier in the low half.
pub fn make(path: &Path) -> Result<()> {
    // Writing over the shipped table would change the puzzles of days that people have played.
    ensure!(!path.exists(), "{} exists already", path.display());
    let mut table = Vec::new();
    for (shelf, level) in (1..).zip([Level::Easy, Level::Medium, Level::Hard]) {
        for day in 0..DAYS {
            let puzzle = Recipe::new(Size::Nine, level, (shelf << 40) + day).generate()?;
            let value = |cell| puzzle.clues()[cell].map_or(0, |digit| digit.get());
            let values: Vec<u8> = Size::Nine.shape().cells().map(value).collect();
            table.extend(values.chunks(2).map(|pair| pair[0] | pair.get(1).unwrap_or(&0) << 4));
        }
    }
    output::replace(path, table)
}

/// A little over a year of medium 9×9 variants, each kind in turn, as one code a line.
pub fn make_variants(path: &Path) -> Result<()> {
    ensure!(!path.exists(), "{} exists already", path.display());
    let mut table = String::new();
    let days = (DAYS as usize).next_multiple_of(DAILY_VARIANTS);
    for (&variant, day) in Variant::ALL[..DAILY_VARIANTS].iter().cycle().take(days).zip(0..) {
        let recipe = Recipe::new(Size::Nine, Level::Medium, (4 << 40) + day);
        let puzzle = recipe.with_variant(variant).generate()?;
        table += &(Code::new(&puzzle.setup(), &[]).link(None) + "\n");
    }
    output::replace(path, table)
}
