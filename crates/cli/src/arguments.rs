//! The commands and their flags.

use std::{
    num::{NonZeroU64, NonZeroUsize},
    path::PathBuf,
    str::FromStr,
};

use clap::{Args, Parser, Subcommand};
use sparkdoku_engine::{Level, Size, Symmetry, Technique, format::Symbols};

/// Solves, counts and generates Sudoku puzzles from 4×4 to 16×16.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 done, 1 some puzzle has no solution or several, \
                  2 bad usage or unreadable input."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,

    /// How many threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = positive::<NonZeroUsize>)]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, written as the puzzle was
    Solve {
        #[command(flatten)]
        input: Input,
    },
    /// Print how many solutions each puzzle has, up to a limit
    Count {
        #[command(flatten)]
        input: Input,

        /// Stop counting at this many
        #[arg(long, default_value = "2", value_name = "N", value_parser = positive::<NonZeroU64>)]
        limit: NonZeroU64,
    },
    /// Print each puzzle with its rating, level and hardest technique
    Rate {
        #[command(flatten)]
        input: Input,
    },
    /// Print every step of each puzzle's solution, in words
    Explain {
        #[command(flatten)]
        input: Input,

        /// Print one JSON object for each puzzle
        #[arg(long)]
        json: bool,
    },
    /// Print new puzzles, one a line
    Generate(Order),
}

#[derive(Args)]
pub struct Input {
    /// Files of puzzles, in rows or one a line; `-` is standard input
    #[arg(default_value = "-", value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// The size of every puzzle: 4, 6, 9, 12 or 16 [default: as each one looks]
    #[arg(long, value_name = "N")]
    pub size: Option<Size>,

    /// The symbols of every puzzle: 1-G, 0-F, A-P or 1-16 [default: as each one looks]
    #[arg(long)]
    pub symbols: Option<Symbols>,
}

#[derive(Args)]
pub struct Order {
    /// 4, 6, 9, 12 or 16
    #[arg(long, default_value_t = Size::Nine, value_name = "N")]
    pub size: Size,

    /// easy, medium, hard, expert, master or extreme
    #[arg(long, default_value_t = Level::Easy)]
    pub level: Level,

    /// Leave no clue to spare, whatever the level
    #[arg(long, conflicts_with = "level")]
    pub minimal: bool,

    /// Make the hardest step this technique, such as x-wing
    #[arg(long, conflicts_with_all = ["level", "minimal"], value_name = "T")]
    pub technique: Option<Technique>,

    /// How many puzzles to make
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub count: u64,

    /// The same seed gives the same puzzles [default: random]
    #[arg(long)]
    pub seed: Option<u64>,

    /// The pattern of the clues: rotational, mirror, diagonal or none
    #[arg(long, default_value_t)]
    pub symmetry: Symmetry,
}

fn positive<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 1 up")
}
