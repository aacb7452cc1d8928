//! What a second thread gains, and what ten times the input costs.

use std::{fs, path::Path, process::Command};

use anyhow::{Result, ensure};
use tempfile::NamedTempFile;

use crate::{
    program::{self, Program},
    solving,
};

pub fn measure(data: &Path) -> Result<()> {
    let easy = solving::read(data, "9x9/easy_kaggle")?;
    for (title, command, input) in [
        ("solve easy_kaggle", "solve {puzzles}", easy.repeat(100)),
        ("solve 17clue", "solve {puzzles}", solving::read(data, "9x9/17clue")?.repeat(10)),
        ("rate top95", "rate {puzzles}", solving::read(data, "9x9/top95")?),
        ("generate hard", "generate --level hard --count 1000 --seed 1", String::new()),
    ] {
        let programs =
            [1, 2].map(|threads| Program::ours(&format!("{command} --threads {threads}")));
        let mut expected = None;
        let seconds = program::least_seconds(&programs.each_ref(), |program| {
            let run = program.run(&input, &[])?;
            ensure!(
                *expected.get_or_insert_with(|| run.output.clone()) == run.output,
                "{title} differs"
            );
            Ok(run.wall_seconds)
        })?;
        println!("{title}, two threads against one: {:.2}×", seconds[0] / seconds[1]);
    }
    for times in [20, 200] {
        let file = NamedTempFile::new()?;
        fs::write(&file, easy.repeat(times))?;
        // A child of this program would begin with its peak of memory; a child of GNU time does not.
        let measured = Command::new("/usr/bin/time")
            .args(["--format", "%e s, %M KB", env!("CARGO_BIN_EXE_sparkdoku-cli"), "solve"])
            .arg(file.path())
            .output()?;
        print!(
            "{} puzzles: {}",
            easy.lines().count() * times,
            String::from_utf8_lossy(&measured.stderr)
        );
    }
    Ok(())
}
