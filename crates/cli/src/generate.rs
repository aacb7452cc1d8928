//! The `generate` command.

use std::io::{self, Write};

use sparkdoku_engine::Recipe;

use crate::{arguments::Order, status::Status, workers::Workers};

/// Spaces the puzzles' seeds far apart, so that `--seed 1` and `--seed 2` share no puzzles. The
/// first puzzle has the seed itself, as in the game.
const SEED_STRIDE: u64 = 0xD1B5_4A32_D192_ED03;

pub fn run(
    order: &Order,
    workers: &Workers,
    output: &mut impl Write,
    status: &mut Status,
) -> io::Result<()> {
    let seed = order.seed.unwrap_or_else(rand::random);
    let mut recipes =
        (0..order.count).map(|nth| recipe(order, seed.wrapping_add(nth.wrapping_mul(SEED_STRIDE))));
    // Batches start small so that the first puzzles come at once, even when each is slow.
    let mut each = 1;
    loop {
        let batch: Vec<Recipe> = recipes.by_ref().take(each * workers.threads()).collect();
        if batch.is_empty() {
            return Ok(());
        }
        for result in workers.map(&batch, |recipe| recipe.generate()) {
            match result {
                Ok(puzzle) => writeln!(output, "{}", puzzle.clues())?,
                Err(error) => {
                    status.refuse(error);
                    return Ok(());
                }
            }
        }
        output.flush()?;
        each = (each * 2).min(64);
    }
}

fn recipe(order: &Order, seed: u64) -> Recipe {
    let Order { size, level, minimal, technique, symmetry, .. } = *order;
    let recipe = match technique {
        Some(technique) => Recipe::for_technique(size, technique, seed),
        None if minimal => Recipe::minimal(size, seed),
        None => Recipe::new(size, level, seed),
    };
    recipe.with_symmetry(symmetry)
}
