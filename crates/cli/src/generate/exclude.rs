//! `generate --exclude`: the puzzles that were used before.

use std::{collections::HashSet, fs, io, path::Path};

use sparkdoku_engine::{Grid, Puzzle};
use sparkdoku_formats::Record;

use crate::{
    answer,
    arguments::{Input, Order},
    batch,
    status::Status,
    workers::Workers,
};

/// What a puzzle has in common with its copies.
#[derive(PartialEq, Eq, Hash)]
pub struct Identity(String);

impl Identity {
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle.rules().is_classic() {
            true => Self::of_classic(puzzle.clues()),
            false => Self::of_variant(puzzle),
        }
    }

    /// The canonical form, as in `dedupe`.
    fn of_classic(clues: &Grid) -> Self {
        Self(clues.canonical().as_ref().unwrap_or(clues).to_string())
    }

    /// Not its code, which changes with a title or a trip through another program.
    fn of_variant(puzzle: &Puzzle) -> Self {
        Self(format!("{}{}", puzzle.clues(), puzzle.solution()))
    }
}

/// Those that the order could repeat. `None` after any fault, since a used puzzle might then be missed.
pub fn read(order: &Order, workers: &Workers, status: &mut Status) -> Option<HashSet<Identity>> {
    let files = order.filters.exclude.iter().filter(|path| !is_blank(path)).cloned().collect();
    let input = Input { files, size: None, symbols: None, download: false, keeps_source: false };
    let identify = |record: &Record| {
        let (clues, rules) = (record.grid(), record.rules());
        match order.variants.is_empty() {
            _ if clues.size() != order.size => None,
            true => answer::is_classic(record).then(|| Identity::of_classic(clues)),
            false if rules.is_plain() => None,
            false => rules.check(clues.clone()).ok().map(|puzzle| Identity::of_variant(&puzzle)),
        }
    };
    let mut used = HashSet::new();
    let read = batch::each_record(&input, identify, workers, &mut io::sink(), status, |it, _| {
        used.extend(it);
        Ok(())
    });
    if read.is_err() || *status == Status::Refused {
        status.refuse("no puzzle was made, since --exclude could not be read in full");
        return None;
    }
    Some(used)
}

/// The list is empty before the first puzzle is used, which other commands take for a fault.
fn is_blank(path: &Path) -> bool {
    let is_short = path.metadata().is_ok_and(|file| file.is_file() && file.len() < 1024);
    is_short
        && fs::read_to_string(path)
            .is_ok_and(|it| it.trim_start_matches('\u{feff}').trim().is_empty())
}
