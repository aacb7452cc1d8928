//! Solving published variants, and making killers, jigsaws and diagonals.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{
    generating,
    program::{self, Program},
};

/// Each of our variants, with Solo's parameters for it and how many to make.
const KINDS: [(&str, &str, usize); 3] =
    [("killer", "3x3k", 40), ("jigsaw", "9j", 40), ("diagonal", "3x3x", 100)];
/// The seconds after which a program is stopped on one of the hardest killers.
const PATIENCE: &str = "10";

const SOLVE: &str = "solve --threads 1 {fpuzzles}";

pub fn entries(data: &Path, set: &str) -> Result<Vec<Value>> {
    let path = data.join("variants").join(set).with_extension("jsonl");
    let text =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}

fn solvers<'a>(ours: &'a Program, peers: &'a [Program]) -> Vec<&'a Program> {
    [ours].into_iter().chain(peers).filter(|it| it.takes("{fpuzzles}")).collect()
}

/// The published puzzles whose rules we have.
pub fn solve(data: &Path, peers: &[Program]) -> Result<()> {
    let (mut puzzles, mut expected) = (String::new(), String::new());
    for entry in entries(data, "puzzles")? {
        let line = format!("{}\n", entry["fpuzzles"]);
        if generating::read(&line).is_ok() {
            puzzles += &line;
            expected += &format!("{}\n", entry["solution"].as_str().context("no solution")?);
        }
    }
    let ours = Program::ours(SOLVE);
    let programs = solvers(&ours, peers);
    let seconds = program::least_seconds(&programs, |program| {
        let run = program.run(&puzzles, &[])?;
        ensure!(run.output == expected, "{} gives other solutions", program.name);
        Ok(run.cpu_seconds)
    })?;
    let count = puzzles.lines().count();
    program::print_rates(&format!("{count} published variants"), count, &programs, &seconds);
    Ok(())
}

pub fn solve_hardest(data: &Path, peers: &[Program]) -> Result<()> {
    let ours = Program::ours(SOLVE);
    for entry in entries(data, "hardest_killers")? {
        print!("{}, seconds:", entry["name"].as_str().context("no name")?);
        let mut answers = Vec::new();
        for program in solvers(&ours, peers) {
            let run = program.stopped_after(PATIENCE).run(&entry["fpuzzles"].to_string(), &[])?;
            match run.output.is_empty() {
                true => print!("  {} over {PATIENCE}", program.name),
                false => print!("  {} {:.2}", program.name, run.wall_seconds),
            }
            answers.extend(Some(run.output).filter(|output| !output.is_empty()));
        }
        ensure!(answers.iter().all(|answer| *answer == answers[0]), "the answers differ");
        println!();
    }
    Ok(())
}

pub fn generate(peers: &[Program]) -> Result<()> {
    for (kind, solo, count) in KINDS {
        let ours = Program::ours(&format!(
            "generate --threads 1 --variant {kind} --level medium --count {{count}} --seed 1"
        ));
        let peers = peers.iter().filter(|peer| peer.takes("{solo}"));
        let programs: Vec<_> = [&ours].into_iter().chain(peers).collect();
        generating::compare(&format!("medium {kind}"), count, &programs, &format!("{solo}di#1"))?;
    }
    Ok(())
}
