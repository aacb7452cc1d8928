//! Running a command, and measuring what it took.

use std::{fs, process::Command, str::FromStr, time::Instant};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;
use wait4::Wait4;

#[derive(Clone)]
pub struct Program {
    pub name: String,
    words: Vec<String>,
}

pub struct Run {
    pub output: String,
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
}

impl FromStr for Program {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, command) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
        let words: Vec<String> = command.split_whitespace().map(Into::into).collect();
        (!words.is_empty()).then(|| Self { name: name.into(), words }).ok_or("the command is empty")
    }
}

impl Program {
    pub fn ours(arguments: &str) -> Self {
        let words = [env!("CARGO_BIN_EXE_sparkdoku-cli")].into_iter().chain(arguments.split(' '));
        Self { name: "Sparkdoku".into(), words: words.map(Into::into).collect() }
    }

    /// The same program under coreutils' `timeout`.
    pub fn stopped_after(&self, seconds: &str) -> Self {
        let words = ["timeout".into(), seconds.into()].into_iter().chain(self.words.clone());
        Self { name: self.name.clone(), words: words.collect() }
    }

    pub fn takes(&self, placeholder: &str) -> bool {
        self.words.iter().any(|word| word.contains(placeholder))
    }

    /// `input` is the text of `{puzzles}`, `{unrated}`, `{fpuzzles}`, `{unfinished}` or `{cnf}`. The output
    /// is standard output, or `{output}`.
    pub fn run(&self, input: &str, values: &[(&str, &str)]) -> Result<Run> {
        let (given, printed, written) =
            (NamedTempFile::new()?, NamedTempFile::new()?, NamedTempFile::new()?);
        fs::write(&given, input)?;
        let [given_path, written_path] =
            [&given, &written].map(|file| file.path().to_string_lossy());
        let files = [
            ("{puzzles}", &*given_path),
            ("{unrated}", &given_path),
            ("{fpuzzles}", &given_path),
            ("{unfinished}", &given_path),
            ("{cnf}", &given_path),
            ("{output}", &written_path),
        ];
        let filled = |word: &String| {
            files
                .iter()
                .chain(values)
                .fold(word.clone(), |word, (name, value)| word.replace(name, value))
        };
        let start = Instant::now();
        let usage = Command::new(&self.words[0])
            .args(self.words[1..].iter().map(filled))
            .stdout(printed.reopen()?)
            .spawn()
            .with_context(|| format!("cannot start {}", self.name))?
            .wait4()?
            .rusage;
        Ok(Run {
            wall_seconds: start.elapsed().as_secs_f64(),
            cpu_seconds: (usage.utime + usage.stime).as_secs_f64(),
            output: fs::read_to_string(if self.takes("{output}") { &written } else { &printed })?,
        })
    }
}

/// Each program's least time in five rounds. They take turns, so a busy spell hits them all.
pub fn least_seconds(
    programs: &[&Program],
    mut seconds: impl FnMut(&Program) -> Result<f64>,
) -> Result<Vec<f64>> {
    let mut least = vec![f64::INFINITY; programs.len()];
    for _ in 0..5 {
        for (program, least) in programs.iter().zip(&mut least) {
            *least = least.min(seconds(program)?);
        }
    }
    Ok(least)
}

/// Prints how many of `count` things each did in a second, and how the first compares with the rest.
pub fn print_rates(title: &str, count: usize, programs: &[&Program], seconds: &[f64]) {
    print!("{title}, a second:");
    for (program, seconds) in programs.iter().zip(seconds) {
        print!("  {} {:.0}", program.name, count as f64 / seconds);
    }
    let best_peer = seconds[1..].iter().copied().reduce(f64::min);
    println!(
        "{}",
        best_peer.map_or(String::new(), |best| format!("  ({:.2}×)", best / seconds[0]))
    );
}
