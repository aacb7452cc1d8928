//! Finding canonical forms.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::{
    program::{self, Program},
    solving,
};

pub fn measure(data: &Path) -> Result<()> {
    let ours = Program::ours("dedupe --threads 1 {puzzles}");
    for set in ["easy_kaggle", "17clue", "forum_hardest_1905_11plus"] {
        let puzzles = solving::read(data, &format!("9x9/{set}"))?;
        let expected = ours.run(&puzzles, &[])?.output;
        let twice = puzzles.repeat(2);
        let seconds = program::least_seconds(&[&ours], |program| {
            let run = program.run(&twice, &[])?;
            ensure!(run.output == expected, "a repeat of {set} was printed");
            Ok(run.cpu_seconds)
        })?;
        program::print_rates(&format!("dedupe {set}"), twice.lines().count(), &[&ours], &seconds);
    }
    Ok(())
}
