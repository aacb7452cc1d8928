//! Times finding an exercise for every technique and variant. `SEEDS` says how many of each, and an
//! argument keeps those whose name contains it.

use std::time::Instant;

use sparkdoku_engine::{Exercise, Size, Technique, Variant};

fn main() {
    println!("| Lesson | Median, ms | Slowest, ms |\n|---|--:|--:|");
    for &variant in Variant::ALL {
        row(&format!("Rules of {variant}"), |seed| Exercise::of_variant(variant, seed));
    }
    for &technique in Technique::ALL.iter().filter(|technique| technique.has_exercises()) {
        row(&technique.to_string(), |seed| Exercise::new(Size::Nine, technique, seed));
    }
}

fn row(name: &str, find: impl Fn(u64) -> Option<Exercise>) {
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    if !wanted.is_empty() && !wanted.iter().any(|it| name.contains(it)) {
        return;
    }
    let seeds = std::env::var("SEEDS").map_or(50, |it| it.parse().expect("SEEDS is a number"));
    let time = |seed| {
        let start = Instant::now();
        assert!(find(seed).is_some(), "no {name}");
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..seeds).map(time).collect();
    times.sort_by(f64::total_cmp);
    println!("| {name} | {:.1} | {:.1} |", times[times.len() / 2], times[times.len() - 1]);
}
