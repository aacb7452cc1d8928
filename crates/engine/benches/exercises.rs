//! Times finding an exercise for every technique.

use std::time::Instant;

use sparkdoku_engine::{Exercise, Size, Technique};

const SEEDS: u64 = 50;

fn main() {
    println!("| Technique | Median, ms | Slowest, ms |\n|---|--:|--:|");
    for &technique in Technique::ALL.iter().filter(|technique| technique.has_exercises()) {
        let time = |seed| {
            let start = Instant::now();
            assert!(Exercise::new(Size::Nine, technique, seed).is_some(), "no {technique}");
            start.elapsed().as_secs_f64() * 1000.0
        };
        let mut times: Vec<f64> = (0..SEEDS).map(time).collect();
        times.sort_by(f64::total_cmp);
        println!("| {technique} | {:.1} | {:.1} |", times[times.len() / 2], times[times.len() - 1]);
    }
}
