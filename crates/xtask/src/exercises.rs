//! Finds the positions for techniques that are too rare to search for while a player waits.

use std::path::Path;

use anyhow::{Context, Result};
use sparkdoku_engine::{
    Exercise, Size,
    Technique::{self, *},
};

use crate::output;

/// A search for any of these takes over 20 ms on average.
const RARE: &[Technique] = &[
    NakedQuad,
    HiddenQuad,
    Swordfish,
    UniqueRectangle2,
    UniqueRectangle3,
    UniqueRectangle5,
    UniqueRectangle6,
    Jellyfish,
    FinnedJellyfish,
    SashimiJellyfish,
    SimpleColouring,
    XChain,
    SueDeCoq,
    GroupedLoop,
    CellForcing,
    HouseForcing,
    DynamicContradiction,
    DynamicCellForcing,
    DynamicHouseForcing,
    AvoidableRectangle,
    MultiColouring,
    AlsChain,
];
const POSITIONS_EACH: u64 = 10;

pub fn make(path: &Path) -> Result<()> {
    let mut table = String::new();
    for &technique in RARE {
        eprintln!("{technique}");
        for nth in 0..POSITIONS_EACH {
            let seed = technique as u64 * POSITIONS_EACH + nth;
            let exercise = Exercise::search(Size::Nine, technique, seed)
                .with_context(|| format!("found no {technique}"))?;
            let (board, clues) = (exercise.board(), exercise.clues());
            let clues = if clues == *board { String::new() } else { clues.to_string() };
            table += format!("{technique}\t{board}\t{}\t{clues}", ruled_out(&exercise)).trim_end();
            table += "\n";
        }
    }
    output::replace(path, table)
}

/// The candidates that earlier steps took out, each as its row, column and digit.
fn ruled_out(exercise: &Exercise) -> String {
    let (board, mut names) = (exercise.board(), Vec::new());
    for cell in board.cells().filter(|&cell| board[cell].is_none()) {
        let (row, column) = board.size().shape().position(cell);
        for digit in (sparkdoku_engine::Rules::classic(board.size()).candidates_in(board, cell)
            - exercise.candidates(cell))
        .iter()
        {
            names.push(format!("{}{}{}", row + 1, column + 1, digit.get()));
        }
    }
    names.join(" ")
}
