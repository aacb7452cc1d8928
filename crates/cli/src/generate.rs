//! The `generate` command.

use std::{
    io::{self, Write},
    ops::Range,
};

use sparkdoku_engine::{GenerateError, Recipe};

use crate::{
    arguments::Order,
    progress::Progress,
    status::Status,
    workers::{Source, Workers},
};

/// Spaces the puzzles' seeds far apart, so that `--seed 1` and `--seed 2` share no puzzles. The
/// first puzzle has the seed itself, as in the game.
const SEED_STRIDE: u64 = 0xD1B5_4A32_D192_ED03;

pub fn run(
    order: &Order,
    workers: &Workers,
    output: &mut (impl Write + Send),
    status: &mut Status,
) -> io::Result<()> {
    let seed = order.seed.unwrap_or_else(rand::random);
    let make = |&nth: &u64| {
        let puzzle = recipe(order, seed.wrapping_add(nth.wrapping_mul(SEED_STRIDE))).generate();
        puzzle.map(|puzzle| puzzle.clues().to_string())
    };
    let mut progress = Progress::new(Some(order.count));
    let outcome = workers.stream(0..order.count, make, |lines| {
        progress.bar.inc(lines.len() as u64);
        progress.after(lines.len(), || {
            for line in lines {
                writeln!(output, "{}", line.map_err(io::Error::other)?)?;
            }
            output.flush()
        })
    });
    drop(progress);
    outcome.or_else(|error| error.downcast::<GenerateError>().map(|error| status.refuse(error)))
}

impl Source for Range<u64> {
    type Item = u64;

    fn take(&mut self, most: usize) -> Option<Vec<u64>> {
        self.has_more().then(|| Iterator::take(self, most).collect())
    }

    fn has_more(&self) -> bool {
        !self.is_empty()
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
