//! What a second thread gains, and what ten times the input costs in time and memory.

use std::{fs, path::Path, process::Command};

use anyhow::{Result, ensure};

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
        let title = format!("solve {} puzzles", easy.lines().count() * times);
        time_and_memory(&title, "solve puzzles.txt", &easy.repeat(times))?;
    }
    measure_documents()
}

fn measure_documents() -> Result<()> {
    let generate = |flags| Program::ours(&format!("generate --seed 1 {flags}")).run("", &[]);
    let classic = generate("--count 10000")?.output;
    let killers = generate("--variant killer --count 2000")?.output;
    for (title, command, puzzles) in [
        ("print, classic", "print --output out.pdf --solutions puzzles.txt", &classic),
        ("print, killer", "print --output out.pdf --solutions puzzles.txt", &killers),
        ("book, killer", "book --output out.pdf --section puzzles.txt", &killers),
    ] {
        let lines = Vec::from_iter(puzzles.lines());
        for count in [lines.len() / 10, lines.len()] {
            let (title, command) =
                (format!("{title}, {count} puzzles"), format!("{command} --threads 1"));
            time_and_memory(&title, &command, &lines[..count].join("\n"))?;
        }
    }
    Ok(())
}

/// Runs the command in a folder that has the puzzles as `puzzles.txt`.
fn time_and_memory(title: &str, command: &str, puzzles: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("puzzles.txt"), puzzles)?;
    // A child of this program would begin with its peak of memory; a child of GNU time does not.
    let measured = Command::new("/usr/bin/time")
        .args(["--format", "%e s, %M KB", env!("CARGO_BIN_EXE_sparkdoku-cli")])
        .args(command.split(' '))
        .current_dir(&folder)
        .output()?;
    let report = String::from_utf8_lossy(&measured.stderr);
    ensure!(measured.status.success(), "{title} failed: {report}");
    print!("{title}: {report}");
    Ok(())
}
