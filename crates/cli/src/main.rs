//! The Sparkdoku engine for scripts and judges.

mod answer;
mod arguments;
mod explain;
mod generate;
mod input;
mod progress;
mod status;
mod workers;

use std::{
    io::{self, BufWriter, ErrorKind, Write},
    process::ExitCode,
};

use clap::Parser;

use arguments::{Arguments, Command};
use status::Status;
use workers::Workers;

fn main() -> ExitCode {
    let Arguments { command, threads } = Arguments::parse();
    let mut status = Status::default();
    match run(command, &Workers::new(threads), &mut status) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            status.refuse(format_args!("cannot write the results: {error}"));
        }
        // Whoever closed the pipe has all the results that they want.
        _ => {}
    }
    status.into()
}

fn run(command: Command, workers: &Workers, status: &mut Status) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout());
    match command {
        Command::Solve { input } => {
            answer::each_puzzle(&input, answer::solve, workers, &mut output, status)?;
        }
        Command::Count { input, limit } => {
            let count = |record: &_| answer::count(record, limit.get());
            answer::each_puzzle(&input, count, workers, &mut output, status)?;
        }
        Command::Rate { input } => {
            answer::each_puzzle(&input, answer::rate, workers, &mut output, status)?
        }
        Command::Explain { input, json } => {
            let explain = if json { explain::as_json } else { explain::in_words };
            answer::each_puzzle(&input, explain, workers, &mut output, status)?;
        }
        Command::Generate(order) => generate::run(&order, workers, &mut output, status)?,
    }
    output.flush()
}
