//! The `generate` command.

mod complete;
mod exclude;
mod filter;
mod rating_range;

use std::{
    collections::HashSet,
    io::{self, Write},
    ops::Range,
};

use sparkdoku_engine::{Code, GenerateError, Level, Puzzle, Recipe, Size};

pub use filter::FilterFlags;

use crate::{
    arguments::Order,
    progress::ProgressMeter,
    status::Status,
    timeout::Subject,
    workers::{WorkSource, Workers},
};
use filter::Misses;
use rating_range::RatingRange;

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
    if let Some(path) = &order.from {
        return complete::run(path, order, |nth| nth_seed(seed, nth), workers, output, status);
    }
    let levels = match filter::levels(order) {
        Ok(levels) => levels,
        Err(shortfall) => {
            status.refuse(shortfall);
            return Ok(());
        }
    };
    let Some(used) = exclude::read(order, workers, status) else { return Ok(()) };
    let make = |&nth: &u64| {
        let level = levels[(nth % levels.len() as u64) as usize];
        workers.timeout.run(Subject::NewPuzzle(nth + 1), || {
            let puzzle = recipe(order, level, nth_seed(seed, nth)).generate()?;
            let miss = filter::miss(&puzzle, order.filters.rating, &used);
            Ok::<_, GenerateError>(miss.map_or_else(|| Ok(line(&puzzle)), Err))
        })
    };
    let mut progress = ProgressMeter::new(Some(order.count));
    let (mut printed, mut next, mut outcome) = (Printed::new(order.size), 0u64, Ok(()));
    let (mut misses, mut timed_out) = (Misses::new(order, &levels), 0);
    // Each round makes up for the repeats of the one before. After many misses it expects more.
    while outcome.is_ok() && printed.count + timed_out < order.count {
        let length = (order.count - printed.count - timed_out).max(misses.count);
        let round = next..next.saturating_add(length);
        next = round.end;
        outcome = workers.stream(round, make, |made| {
            let (mut lines, mut too_slow) = (Vec::new(), Vec::new());
            let added = made.into_iter().try_for_each(|made| {
                match made {
                    Ok(made) => match made.map_err(Shortfall::from)? {
                        Ok(line) => lines.extend(printed.add(line)?),
                        Err(miss) => misses.add(miss, printed.count)?,
                    },
                    Err(error) => {
                        too_slow.push(error);
                        timed_out += 1;
                    }
                }
                if printed.count + timed_out < order.count { Ok(()) } else { Err(End::Enough) }
            });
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
    if let Err(error) = outcome
        && let End::Short(shortfall) = error.downcast()?
    {
        status.refuse(shortfall);
    }
    Ok(())
}

fn line(puzzle: &Puzzle) -> String {
    match puzzle.rules() {
        rules if rules.is_classic() => puzzle.clues().to_string(),
        _ => Code::new(&puzzle.setup(), &[]).link(None),
    }
}

/// Stops the threads in the middle of a round.
#[derive(Debug, thiserror::Error)]
enum End {
    #[error("every puzzle is made")]
    Enough,
    #[error(transparent)]
    Short(#[from] Shortfall),
}

/// Why a run ends before its count.
#[derive(Debug, thiserror::Error)]
enum Shortfall {
    #[error(transparent)]
    NotMade(#[from] GenerateError),
    #[error("found only {0} different puzzles of this kind; ask for fewer, or for a larger size")]
    OnlyRepeats(u64),
    #[error(
        "puzzles of this kind are rated {offered}, never {range}; change --rating, or the level"
    )]
    OutOfReach { range: RatingRange, offered: RatingRange },
    #[error("no puzzle of this kind is rated {0}, which lies between two levels; widen --rating")]
    BetweenLevels(RatingRange),
    #[error(
        "found {found} within --rating, and gave up after {misses} outside it, which were rated {ratings}; widen --rating, or change the level"
    )]
    RareRating { found: u64, misses: u64, ratings: RatingRange },
    #[error(
        "found {found} that --exclude does not have, and gave up after {misses} other tries; ask for another level, rating or size"
    )]
    OnlyUsed { found: u64, misses: u64 },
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

fn recipe(order: &Order, level: Level, seed: u64) -> Recipe {
    let Order { size, minimal, technique, symmetry, .. } = *order;
    let recipe = match technique {
        Some(technique) => Recipe::for_technique(size, technique, seed),
        None if minimal => Recipe::minimal(size, seed),
        None => Recipe::new(size, level, seed),
    };
    order.variants.iter().copied().fold(recipe.with_symmetry(symmetry), Recipe::with_variant)
}
