//! Times every hint on the way through generated puzzles.

use std::time::Instant;

use sparkdoku_engine::{GenerateError, Level, Recipe, Size};

fn main() -> Result<(), GenerateError> {
    println!("| Size | Level | Hints | 99th percentile, ms | Slowest, ms |\n|---|---|--:|--:|--:|");
    for (size, seeds) in [(Size::Nine, 50), (Size::Sixteen, 5)] {
        for level in [Level::Hard, Level::Expert, Level::Master, Level::Extreme] {
            let mut times = Vec::new();
            for seed in 0..seeds {
                let puzzle = Recipe::new(size, level, seed).generate()?;
                let (mut board, mut ruled_out) = (puzzle.clues().clone(), Vec::new());
                while let (start, Some(hint)) = (Instant::now(), puzzle.hint(&board, &ruled_out)) {
                    times.push(start.elapsed());
                    hint.step().placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
                    ruled_out.extend(hint.step().eliminations());
                }
            }
            times.sort();
            let [most, slowest] = [times.len() * 99 / 100, times.len() - 1]
                .map(|at| times[at].as_secs_f64() * 1000.0);
            println!("| {size}×{size} | {level} | {} | {most:.2} | {slowest:.2} |", times.len());
        }
    }
    Ok(())
}
