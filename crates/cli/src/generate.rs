//! The `generate` command.

use std::{
    collections::HashSet,
    io::{self, Write},
    ops::Range,
};

use sparkdoku_engine::{Code, GenerateError, Puzzle, Recipe, Size};

use crate::{
    arguments::Order,
    progress::ProgressMeter,
    status::Status,
    timeout::Subject,
    workers::{WorkSource, Workers},
};

/// Spaces the puzzles' seeds far apart, so that `--seed 1` and `--seed 2` share no puzzles. The
/// first puzzle has the seed itself, as in the game.
const SEED_STRIDE: u64 = 0xD1B5_4A32_D192_ED03;

pub fn nth_seed(seed: u64, nth: u64) -> u64 {
    seed.wrapping_add(nth.wrapping_mul(SEED_STRIDE))
}

pub fn run(
    order: &Order,
    workers: &Workers,
    output: &mut (impl Write + Send),
    status: &mut Status,
) -> io::Result<()> {
    let seed = order.seed.unwrap_or_else(rand::random);
    let make = |&nth: &u64| {
        let generate = || recipe(order, nth_seed(seed, nth)).generate().map(|it| line(&it));
        workers.timeout.run(Subject::NewPuzzle(nth + 1), generate)
    };
    let mut progress = ProgressMeter::new(Some(order.count));
    let (mut printed, mut next, mut outcome) = (Printed::new(order.size), 0u64, Ok(()));
    let mut timed_out = 0;
    // Each round makes up for the repeats of the one before.
    while outcome.is_ok() && printed.count + timed_out < order.count {
        let round = next..next.saturating_add(order.count - printed.count - timed_out);
        next = round.end;
        outcome = workers.stream(round, make, |made| {
            let (mut lines, mut too_slow) = (Vec::new(), Vec::new());
            let added = made.into_iter().try_for_each(|made| {
                match made {
                    Ok(line) => lines.extend(printed.add(line?)?),
                    Err(error) => too_slow.push(error),
                }
                Ok::<_, Shortfall>(())
            });
            timed_out += too_slow.len() as u64;
            progress.bar.set_position(printed.count + timed_out);
            progress.after(lines.len(), || {
                too_slow.iter().for_each(|error| status.refuse(error));
                lines.iter().try_for_each(|line| writeln!(output, "{line}"))?;
                output.flush()
            })?;
            added.map_err(io::Error::other)
        });
    }
    drop(progress);
    outcome.or_else(|error| error.downcast::<Shortfall>().map(|error| status.refuse(error)))
}

fn line(puzzle: &Puzzle) -> String {
    match puzzle.rules() {
        rules if rules.is_classic() => puzzle.clues().to_string(),
        _ => Code::new(&puzzle.setup(), &[]).link(None),
    }
}

/// Why a run ends before its count.
#[derive(Debug, thiserror::Error)]
enum Shortfall {
    #[error(transparent)]
    NotMade(#[from] GenerateError),
    #[error("found only {0} different puzzles of this kind; ask for fewer, or for a larger size")]
    OnlyRepeats(u64),
}

/// The puzzles of a run so far.
struct Printed {
    count: u64,
    /// `None` from 8×8 up, where there are too many grids for a repeat and memory stays constant.
    lines: Option<HashSet<String>>,
    repeats_in_a_row: u64,
}

impl Printed {
    fn new(size: Size) -> Self {
        Self { count: 0, lines: (size < Size::Eight).then(HashSet::new), repeats_in_a_row: 0 }
    }

    /// Hands the line back if it is new.
    fn add(&mut self, line: String) -> Result<Option<String>, Shortfall> {
        if self.lines.as_mut().is_none_or(|lines| lines.insert(line.clone())) {
            (self.count, self.repeats_in_a_row) = (self.count + 1, 0);
            return Ok(Some(line));
        }
        self.repeats_in_a_row += 1;
        // The last of n equally likely puzzles takes n tries on average, and some are less likely.
        if self.repeats_in_a_row > 1000 + 10 * self.count {
            return Err(Shortfall::OnlyRepeats(self.count));
        }
        Ok(None)
    }
}

impl WorkSource for Range<u64> {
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
    order.variants.iter().copied().fold(recipe.with_symmetry(symmetry), Recipe::with_variant)
}
