//! Times the generator on one core, for every size and level.

use std::time::{Duration, Instant};

use sparkdoku_engine::{GenerateError, Level, Recipe, Size};

fn main() -> Result<(), GenerateError> {
    println!("| Size | Level | Median, ms | Slowest, ms |\n|---|---|--:|--:|");
    for &size in Size::GENERATED {
        for &level in Level::offered(size) {
            let seeds = if size > Size::Nine && level > Level::Hard { 50 } else { 100 };
            let mut times = (0..seeds)
                .map(|seed| time(Recipe::new(size, level, seed)))
                .collect::<Result<Vec<_>, _>>()?;
            times.sort();
            let [median, slowest] =
                [times.len() / 2, times.len() - 1].map(|at| times[at].as_secs_f64() * 1000.0);
            println!("| {size}×{size} | {level} | {median:.2} | {slowest:.2} |");
        }
    }
    Ok(())
}

fn time(recipe: Recipe) -> Result<Duration, GenerateError> {
    let start = Instant::now();
    std::hint::black_box(recipe.generate()?);
    Ok(start.elapsed())
}
