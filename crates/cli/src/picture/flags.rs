//! The flags of `convert --to svg` and `--to png`.

use std::{path::PathBuf, str::FromStr};

use clap::{Args, value_parser};

use crate::language::LanguageFlag;

pub const MILLIMETRES_PER_INCH: f32 = 25.4;

#[derive(Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureFlags {
    /// The file to write; several puzzles are numbered, as in FILE-01.png [default: standard output]
    #[arg(long, short, value_name = "FILE.svg|FILE.png")]
    pub output: Option<PathBuf>,

    /// Show the answer, with the givens bold and underlined, and no rules under it
    #[arg(long)]
    pub solution: bool,

    /// The picture's width, such as 80mm, 8cm, 3in or 1200px
    #[arg(long)]
    pub width: Option<Width>,

    /// A PNG's pixels to an inch [default: 600 for a width in mm, cm or in]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(72..=2400))]
    pub dpi: Option<u32>,

    /// Use only black and white, with no colour or grey
    #[arg(long)]
    pub black: bool,

    /// Leave out the title and the rules under the board
    #[arg(long)]
    pub no_rules: bool,

    #[command(flatten)]
    pub language: LanguageFlag,
}

impl PictureFlags {
    /// The first flag that was given, of those that mean nothing to a format of text.
    pub fn first_given(&self) -> Option<&'static str> {
        let flags = [
            ("--output", self.output.is_some()),
            ("--solution", self.solution),
            ("--width", self.width.is_some()),
            ("--dpi", self.dpi.is_some()),
            ("--black", self.black),
            ("--no-rules", self.no_rules),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }
}

#[derive(Clone, Copy)]
pub enum Width {
    Pixels(f32),
    Millimetres(f32),
}

impl FromStr for Width {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected a number and its unit, such as 80mm, 8cm, 3in or 1200px";
        let text = text.trim().to_ascii_lowercase();
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).ok_or(EXPECTED)?);
        let number: f32 = number.trim().parse().map_err(|_| EXPECTED)?;
        let width = match unit {
            "px" => Self::Pixels(number.round()),
            "mm" => Self::Millimetres(number),
            "cm" => Self::Millimetres(number * 10.0),
            "in" => Self::Millimetres(number * MILLIMETRES_PER_INCH),
            _ => return Err(EXPECTED),
        };
        match width {
            Self::Pixels(100.0..=8000.0) | Self::Millimetres(10.0..=1000.0) => Ok(width),
            _ => Err("expected 10mm to 1000mm, or 100px to 8000px"),
        }
    }
}
