//! The Sparkdoku engine for scripts and judges.

mod answer;
mod arguments;
mod batch;
mod examples;
mod explain;
mod generate;
mod input;
mod output_file;
mod picture;
mod print;
mod progress;
mod status;
mod workers;

use std::{
    io::{self, BufWriter, ErrorKind, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser};

use arguments::{Arguments, Command, Target};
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
        Command::Convert(conversion) => {
            let (header, footer) = match conversion.to {
                Target::Text(format) => (format.header(), format.footer()),
                Target::Variant(_) | Target::Link | Target::Svg => ("", ""),
            };
            output.write_all(header.as_bytes())?;
            let convert = |record: &_| answer::convert(record, &conversion);
            answer::each_puzzle(&conversion.input, convert, workers, &mut output, status)?;
            output.write_all(footer.as_bytes())?;
        }
        Command::Print(printing) => print::run(&printing, workers, status),
        Command::Completions { shell } => {
            // Writing straight to a closed pipe would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "sparkdoku-cli", &mut script);
            output.write_all(&script)?;
        }
        Command::Generate(order) => generate::run(&order, workers, &mut output, status)?,
    }
    output.flush()
}
