//! Solving, with a proof that the solution is unique.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

use crate::{
    program::{self, Program},
    sat,
};

/// Each set, and how many times over it is solved, so that starting a program does not count.
const SETS: [(&str, usize); 4] =
    [("easy_kaggle", 50), ("17clue", 4), ("top1465", 30), ("forum_hardest_1905_11plus", 1)];

pub fn read(data: &Path, set: &str) -> Result<String> {
    let path = data.join(set).with_extension("txt");
    let text =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.lines().flat_map(|line| [line, "\n"]).collect())
}

pub fn small(data: &Path, peers: &[Program]) -> Result<()> {
    let ours = Program::ours("solve --threads 1 {puzzles}");
    let programs: Vec<_> =
        [&ours].into_iter().chain(peers).filter(|it| it.takes("{puzzles}")).collect();
    for (set, times) in SETS {
        let puzzles = read(data, &format!("9x9/{set}"))?.repeat(times);
        let expected = ours.run(&puzzles, &[])?.output;
        ensure!(expected.len() == puzzles.len(), "some puzzles of {set} were not solved");
        let seconds = program::least_seconds(&programs, |program| {
            let run = program.run(&puzzles, &[])?;
            // Some print the puzzle before its solution.
            let solutions = run.output.lines().filter_map(|line| line.rsplit(',').next());
            ensure!(solutions.eq(expected.lines()), "{} disagrees on {set}", program.name);
            Ok(run.cpu_seconds)
        })?;
        program::print_rates(set, puzzles.lines().count(), &programs, &seconds);
    }
    Ok(())
}

pub fn large(data: &Path, peers: &[Program]) -> Result<()> {
    let ours = Program::ours("solve --threads 1 {puzzles}");
    let puzzles = read(data, "16x16/top44")?;
    for program in [&ours].into_iter().chain(peers.iter().filter(|peer| peer.takes("{cnf}"))) {
        let mut times = Vec::new();
        for puzzle in puzzles.lines() {
            let run = ours.run(puzzle, &[])?;
            times.push(if program.takes("{cnf}") {
                sat::prove(program, &puzzle.parse()?, &run.output.trim_end().parse()?)?
            } else {
                run.cpu_seconds
            });
        }
        let (total, slowest) = (times.iter().sum::<f64>(), times.into_iter().fold(0.0, f64::max));
        println!("top44, seconds:  {} {total:.2} in all, slowest {slowest:.2}", program.name);
    }
    Ok(())
}
