//! The command line.

use std::{
    path::{Path, PathBuf},
    process,
};

use clap::Parser;

use sparkdoku_engine::{Grid, Level, Puzzle, Size};

use super::files::read_text;
use crate::{launch::Launch, words};

/// Sudoku that ends in fireworks. With no flags, it opens the saved game.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// Start a new game of this size: 4, 6, 9, 12 or 16
    #[arg(long, value_name = "N")]
    size: Option<Size>,

    /// Start a new game at this level: easy, medium, hard, expert, master or extreme
    #[arg(long)]
    level: Option<Level>,

    /// Start the game that this seed gives
    #[arg(long)]
    seed: Option<u64>,

    /// Play this puzzle, given as text or as a file
    #[arg(long, value_name = "TEXT|FILE", value_parser = read_puzzle, allow_hyphen_values = true)]
    puzzle: Option<Grid>,

    /// Keep games and settings here instead of in the system's data folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub(super) fn read() -> (Launch, Option<PathBuf>) {
    let Flags { size, level, seed, puzzle, data_dir } = Flags::parse();
    // Whoever typed the command is looking at the terminal, and a script wants the exit status.
    if let Some(Err(reason)) = puzzle.clone().map(Puzzle::new) {
        eprintln!("{}", words::refused_puzzle(reason));
        process::exit(1);
    }
    (Launch { size, level, seed, puzzle, complaints: Vec::new() }, data_dir)
}

fn read_puzzle(argument: &str) -> Result<Grid, String> {
    let path = Path::new(argument);
    if path.exists() {
        let text = read_text(path).map_err(|error| error.to_string())?;
        text.parse().map_err(|error| format!("{error}"))
    } else {
        argument.parse().map_err(words::neither_file_nor_puzzle)
    }
}
