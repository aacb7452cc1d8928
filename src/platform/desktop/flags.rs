//! The command line.

use std::{
    path::{Path, PathBuf},
    process,
};

use clap::Parser;

use sparkdoku_engine::{BaseUrl, Grid, Level, Puzzle, Size, Variant};
use sparkdoku_formats::Reader;
use sparkdoku_locales::Language;

use super::files::read_file;
use crate::platform::{Brought, Launch, translate_as_is};

#[derive(Parser)]
#[command(version, about = &**tr!("flags-about"))]
struct Flags {
    #[arg(long, value_name = "N", help = &**tr!("flag-size"))]
    size: Option<Size>,

    #[arg(long, help = &**tr!("flag-level"))]
    level: Option<Level>,

    #[arg(long, value_name = "NAME,…", value_delimiter = ',', help = &**tr!("flag-variant"))]
    variant: Vec<Variant>,

    #[arg(long, help = &**tr!("flag-seed"))]
    seed: Option<u64>,

    #[arg(long, value_name = "TEXT|FILE", help = &**tr!("flag-puzzle"))]
    #[arg(value_parser = read_puzzles, allow_hyphen_values = true)]
    puzzle: Option<Puzzles>,

    #[arg(long, value_name = "TAG", value_parser = read_language, help = &**tr!("flag-language"))]
    language: Option<String>,

    #[arg(long, value_name = "URL", help = &**tr!("flag-base-url"))]
    base_url: Option<BaseUrl>,

    #[arg(long, value_name = "DIR", help = &**tr!("flag-data-dir"))]
    data_dir: Option<PathBuf>,
}

#[derive(Clone)]
enum Puzzles {
    /// A text with at least one grid in it, or a short link.
    Text {
        text: String,
        /// The grid, if it is classic and there is nothing else. A variant may take long to prove.
        only: Option<Box<Grid>>,
    },
    Picture(PathBuf),
}

pub(super) fn read() -> (Launch, Option<PathBuf>) {
    let Flags { size, level, variant: variants, seed, puzzle, language, base_url, data_dir } =
        Flags::parse();
    let (text, only, picture) = match puzzle {
        Some(Puzzles::Text { text, only }) => (Some(text), only, None),
        Some(Puzzles::Picture(path)) => (None, None, Some(path)),
        None => (None, None, None),
    };
    // Whoever typed the command is looking at the terminal, and a script wants the exit status.
    if let Some(Err(reason)) = only.map(|clues| Puzzle::new(*clues)) {
        eprintln!("{}", tr!("puzzle-refused", reason = translate_as_is(&reason.message())));
        process::exit(1);
    }
    (
        Launch {
            size,
            level,
            variants,
            seed,
            text,
            picture,
            language,
            base_url,
            ..Launch::default()
        },
        data_dir,
    )
}

fn read_language(tag: &str) -> Result<String, String> {
    let language = Language::find(tag).map(|language| language.tag.into());
    language.ok_or_else(|| tr!("not-one-of", names = Language::all_tags()))
}

fn read_puzzles(argument: &str) -> Result<Puzzles, String> {
    let path = Path::new(argument);
    let text = if path.exists() {
        match read_file(path).map_err(|error| error.to_string())? {
            Brought::Text(text) => text,
            Brought::Picture(_) => return Ok(Puzzles::Picture(path.into())),
        }
    } else {
        argument.into()
    };
    match &Reader::default().read_all(&text)[..] {
        [Ok(record)] if record.rules().is_classic() && record.rules().published().is_none() => {
            Ok(Puzzles::Text { text, only: Some(record.grid().clone().into()) })
        }
        records if records.iter().any(Result::is_ok) => Ok(Puzzles::Text { text, only: None }),
        [Err(cause)] if cause.short_link().is_some() => Ok(Puzzles::Text { text, only: None }),
        [Err(cause), ..] if !path.exists() => {
            Err(tr!("neither-file-nor-puzzle", cause = translate_as_is(&cause.message())))
        }
        records => Err(records
            .iter()
            .find_map(|record| record.clone().err())
            .map(|cause| translate_as_is(&cause.message()))
            .unwrap_or_default()),
    }
}
