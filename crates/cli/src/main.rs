//! The Sparkdoku engine for scripts and judges.

mod answer;
mod arguments;
mod batch;
mod book;
mod book_text;
mod candidates;
mod check;
mod collection;
mod dedupe;
mod examples;
mod explain;
mod generate;
mod input;
mod language;
mod output_file;
mod pages;
mod photo;
mod picture;
mod print;
mod progress;
mod puzzles;
mod section;
mod status;
mod timeout;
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
    let Arguments { command, threads, timeout } = Arguments::parse();
    let mut status = Status::default();
    match run(command, &Workers::new(threads, timeout.unwrap_or_default()), &mut status) {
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
        Command::Rate { input, csv: true } => {
            collection::rate(&input, workers, &mut output, status)?
        }
        Command::Rate { input, csv: false } => {
            answer::each_puzzle(&input, answer::rate, workers, &mut output, status)?
        }
        Command::Candidates { input, json } => {
            let answer = |record: &_| candidates::answer(record, json);
            answer::each_puzzle(&input, answer, workers, &mut output, status)?;
        }
        Command::Check { input, json } => {
            let answer = |record: &_| check::answer(record, json);
            answer::each_puzzle(&input, answer, workers, &mut output, status)?;
        }
        Command::Explain(order) => explain::run(&order, workers, &mut output, status)?,
        Command::Convert(conversion) if matches!(conversion.to, Target::Svg | Target::Png) => {
            picture::run(&conversion, workers, &mut output, status)?;
        }
        Command::Convert(conversion) if let Some(flag) = conversion.picture.first_given() => {
            status.refuse(format_args!(
                "{flag} is for --to svg and --to png; other formats go to standard output as text"
            ));
        }
        Command::Convert(conversion) => {
            let (header, footer) = match conversion.to {
                Target::Text(format) => (format.header(), format.footer()),
                _ => ("", ""),
            };
            output.write_all(header.as_bytes())?;
            let convert = |record: &_| answer::convert(record, &conversion);
            answer::each_puzzle(&conversion.input, convert, workers, &mut output, status)?;
            output.write_all(footer.as_bytes())?;
        }
        Command::Print(printing) => print::run(&printing, workers, status),
        Command::Book(order) => book::run(&order, workers, status),
        Command::Dedupe { input, canonical } => {
            dedupe::run(&input, canonical, workers, &mut output, status)?
        }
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
