//! Rating on Sudoku Explainer's scale, and how well each program agrees with Sukaku Explainer.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{
    program::{self, Program},
    solving,
};

/// Each band's name, and the least and greatest rating in it.
const BANDS: [(&str, f64, f64); 3] =
    [("Up to 4.5", 0.0, 4.5), ("4.6 to 7.5", 4.6, 7.5), ("Above 7.5", 7.6, 12.0)];

pub fn measure(data: &Path, peers: &[Program]) -> Result<()> {
    let ours = Program::ours("rate --threads 1 {unrated}");
    let programs: Vec<_> =
        [&ours].into_iter().chain(peers).filter(|it| it.takes("{unrated}")).collect();
    let bank = solving::read(data, "rated/bank_sample")?;
    let bank: Option<Vec<_>> =
        bank.lines().map(|line| Some((line.split(' ').next()?, rating(line)?))).collect();
    let bank = bank.context("a line of the bank has no rating")?;
    for (band, least, most) in BANDS {
        let (puzzles, expected): (Vec<_>, Vec<_>) =
            bank.iter().copied().filter(|(_, rating)| (least..=most).contains(rating)).unzip();
        for (program, ratings) in programs.iter().zip(time(band, &puzzles, &programs)?) {
            let per_cent = |within: f64| {
                let pairs = ratings.iter().zip(&expected);
                let close = pairs.filter(|&(a, b)| (a - b).abs() < within + 0.01).count();
                100.0 * close as f64 / expected.len() as f64
            };
            let (name, equal, close) = (&program.name, per_cent(0.0), per_cent(0.5));
            println!("  {name}: {equal:.1}% equal, {close:.1}% within 0.5");
        }
    }
    let puzzles = solving::read(data, "9x9/top1465")?;
    time("top1465", &Vec::from_iter(puzzles.lines()), &programs)?;
    Ok(())
}

/// Prints the speeds, and returns each program's ratings.
fn time(title: &str, puzzles: &[&str], programs: &[&Program]) -> Result<Vec<Vec<f64>>> {
    let (input, mut rated) = (puzzles.join("\n") + "\n", Vec::new());
    let seconds = program::least_seconds(programs, |program| {
        let run = program.run(&input, &[])?;
        let ratings = Vec::from_iter(run.output.lines().filter_map(rating));
        ensure!(ratings.len() == puzzles.len(), "{} did not rate all of {title}", program.name);
        rated.push(ratings);
        Ok(run.cpu_seconds)
    })?;
    program::print_rates(title, puzzles.len(), programs, &seconds);
    rated.truncate(programs.len());
    Ok(rated)
}

/// The first number after the puzzle, as in `… 7.2` or `… ED=7.2/1.2/1.2`.
fn rating(line: &str) -> Option<f64> {
    line.get(81..)?.split([' ', '\t', '=', '/']).find_map(|word| word.parse().ok())
}
