//! Times the command-line tool beside other programs, and checks that their answers agree.
//! `docs/performance.md` says how to name a peer.

mod candidates;
mod dedupe;
mod generating;
mod program;
mod rating;
mod sat;
mod scaling;
mod solving;
mod variants;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

use program::Program;

#[derive(Parser)]
struct Arguments {
    /// The folder of public puzzle sets
    #[arg(long, value_name = "DIR")]
    data: PathBuf,

    /// A program to compare with; its placeholders say what work it can do
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Program>,

    /// Run only these parts
    #[arg(long, value_enum)]
    only: Vec<Part>,

    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Solve,
    Large,
    Rate,
    Minimal,
    Graded,
    Variants,
    Candidates,
    HardestKillers,
    GeneratedVariants,
    Scaling,
    Dedupe,
}

fn main() -> anyhow::Result<()> {
    let Arguments { data, peers, only, .. } = Arguments::parse();
    for part in if only.is_empty() { Part::value_variants() } else { &only } {
        match part {
            Part::Solve => solving::small(&data, &peers)?,
            Part::Large => solving::large(&data, &peers)?,
            Part::Rate => rating::measure(&data, &peers)?,
            Part::Minimal => generating::minimal(&peers)?,
            Part::Graded => generating::graded(&peers)?,
            Part::Variants => variants::solve(&data, &peers)?,
            Part::Candidates => candidates::find(&data, &peers)?,
            Part::HardestKillers => variants::solve_hardest(&data, &peers)?,
            Part::GeneratedVariants => variants::generate(&peers)?,
            Part::Scaling => scaling::measure(&data)?,
            Part::Dedupe => dedupe::measure(&data)?,
        }
    }
    Ok(())
}
