//! Making minimal and graded puzzles.

use anyhow::{Result, ensure};
use sparkdoku_engine::Level;
use sparkdoku_formats::{ReadError, Reader, Record};

use crate::program::{self, Program};

/// Our levels, each with Solo's nearest, and how many 9×9s to make.
const LEVELS: [(Level, &str, usize); 5] = [
    (Level::Easy, "db", 1000),
    (Level::Medium, "di", 200),
    (Level::Hard, "da", 50),
    (Level::Expert, "de", 100),
    (Level::Master, "du", 50),
];

pub fn minimal(peers: &[Program]) -> Result<()> {
    let ours = Program::ours("generate --threads 1 --minimal --symmetry none --count {count}");
    let programs =
        [&ours].into_iter().chain(peers).filter(|it| it.takes("{count}") && !it.takes("{solo}"));
    compare("minimal 9×9", 5000, &programs.collect::<Vec<_>>(), "")
}

pub fn graded(peers: &[Program]) -> Result<()> {
    let peers: Vec<_> = peers.iter().filter(|peer| peer.takes("{solo}")).collect();
    for (level, solo, count) in LEVELS {
        let ours = Program::ours(&format!(
            "generate --threads 1 --level {level} --count {{count}} --seed 1"
        ));
        let programs: Vec<_> = [&ours].into_iter().chain(peers.clone()).collect();
        compare(&format!("{level} 9×9"), count, &programs, &format!("3x3{solo}#1"))?;
    }
    for &level in Level::ALL {
        print!("{level} 16×16, ms:");
        let ours = Program::ours(&format!("generate --size 16 --level {level} --seed {{seed}}"));
        spread(&ours, 200, "")?;
        for (_, solo, _) in LEVELS.iter().filter(|row| row.0 == level) {
            peers.iter().try_for_each(|peer| spread(peer, 15, &format!("4x4{solo}#{{seed}}")))?;
        }
        println!();
    }
    Ok(())
}

pub fn compare(title: &str, count: usize, programs: &[&Program], solo: &str) -> Result<()> {
    let seconds = program::least_seconds(programs, |program| make(program, count, solo, 1))?;
    program::print_rates(title, count, programs, &seconds);
    Ok(())
}

pub fn read(line: &str) -> Result<Record, ReadError> {
    Reader::default().read_all(line).remove(0)
}

/// Prints the median and the slowest of single puzzles, each made by a program of its own.
fn spread(program: &Program, seeds: usize, solo: &str) -> Result<()> {
    let mut times =
        (0..seeds).map(|seed| make(program, 1, solo, seed)).collect::<Result<Vec<_>>>()?;
    times.sort_by(f64::total_cmp);
    print!(
        "  {} {:.1} (slowest {:.0})",
        program.name,
        times[seeds / 2] * 1e3,
        times[seeds - 1] * 1e3
    );
    Ok(())
}

/// The time that it takes. Every puzzle must have one solution.
fn make(program: &Program, count: usize, solo: &str, seed: usize) -> Result<f64> {
    let run = program.run(
        "",
        &[("{count}", &count.to_string()), ("{solo}", solo), ("{seed}", &seed.to_string())],
    )?;
    ensure!(run.output.lines().count() == count, "{} did not make {count} puzzles", program.name);
    for line in run.output.lines() {
        let record = read(line)?;
        record.rules().check(record.grid().clone())?;
    }
    Ok(run.cpu_seconds)
}
