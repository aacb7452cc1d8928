//! Times every hint on the way through generated puzzles.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use sparkdoku_engine::{GenerateError, Hint, Level, Recipe, Size, Symbols};

fn main() -> Result<(), GenerateError> {
    println!("| Size | Level | Hints | 99th percentile, ms | Slowest, ms | Slowest text, ms |");
    println!("|---|---|--:|--:|--:|--:|");
    for (size, seeds) in [(Size::Nine, 50), (Size::Sixteen, 5)] {
        for level in [Level::Hard, Level::Expert, Level::Master, Level::Extreme] {
            let (mut times, mut slowest_text) = (Vec::new(), Duration::ZERO);
            for seed in 0..seeds {
                let puzzle = Recipe::new(size, level, seed).generate()?;
                let (mut board, mut ruled_out) = (puzzle.clues().clone(), Vec::new());
                while let (start, Some(hint)) = (Instant::now(), puzzle.hint(&board, &ruled_out)) {
                    times.push(start.elapsed());
                    slowest_text = slowest_text.max(time_text(&hint));
                    hint.step().placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
                    ruled_out.extend(hint.step().eliminations());
                }
            }
            times.sort();
            let [most, slowest] = [times.len() * 99 / 100, times.len() - 1]
                .map(|at| times[at].as_secs_f64() * 1000.0);
            let (count, text) = (times.len(), slowest_text.as_secs_f64() * 1000.0);
            println!(
                "| {size}×{size} | {level} | {count} | {most:.2} | {slowest:.2} | {text:.2} |"
            );
        }
    }
    Ok(())
}

/// The game words a hint on the frame, and that includes the search for the next step.
fn time_text(hint: &Hint) -> Duration {
    let (start, symbols) = (Instant::now(), Symbols::FromOne);
    let messages = [hint.nudge_message(symbols), hint.reason_message(symbols)];
    for message in messages.into_iter().chain(hint.next_message(symbols)) {
        black_box(message.to_string());
    }
    start.elapsed()
}
