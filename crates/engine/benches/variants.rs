//! Times the generator on one core for every variant of 9×9, and says what its puzzles are like.

use std::time::Instant;

use sparkdoku_engine::{GenerateError, Puzzle, Recipe, Size, Variant};

const SEEDS: u64 = 11;

fn main() -> Result<(), GenerateError> {
    println!(
        "| Variant | Level | Median, ms | Slowest, ms | Givens | Own hardest step, of {SEEDS} |"
    );
    println!("|---|---|--:|--:|--:|--:|");
    for &variant in Variant::ALL {
        for &level in variant.levels(Size::Nine) {
            let (mut times, mut givens, mut own) = (Vec::new(), Vec::new(), 0);
            for seed in 1..=SEEDS {
                let start = Instant::now();
                let puzzle =
                    Recipe::new(Size::Nine, level, seed).with_variant(variant).generate()?;
                times.push(start.elapsed().as_millis());
                givens.push(puzzle.clues().filled().count());
                own += u64::from(turns_on_its_rule(&puzzle));
            }
            times.sort_unstable();
            givens.sort_unstable();
            let (middle, last) = (times.len() / 2, times.len() - 1);
            let (median, slowest, givens) = (times[middle], times[last], givens[middle]);
            println!("| {variant} | {level} | {median} | {slowest} | {givens} | {own} |");
        }
    }
    Ok(())
}

fn turns_on_its_rule(puzzle: &Puzzle) -> bool {
    puzzle.steps().max_by_key(|step| step.technique()).is_some_and(|step| step.needs_variant())
}
