//! From pixels to a puzzle: find the grid, straighten it, classify its parts, and let the engine settle what is unclear.

mod cages;
#[cfg(not(target_arch = "wasm32"))]
mod decode;
mod digits;
mod handwriting;
mod ink;
mod locate;
pub mod network;
mod partition;
pub mod patch;
mod picture;
mod qr;
mod regions;
mod settle;
mod straight;
mod typed;

#[cfg(not(target_arch = "wasm32"))]
pub use decode::scan_file;
use image::{RgbImage, RgbaImage};

use self::{locate::Found, picture::Picture, straight::Straight};
use crate::{Reading, ScanError, Scanned};

const MOST_GRIDS_TRIED: usize = 3;

/// Reads red, green, blue and alpha, row by row.
pub fn scan_pixels(width: u32, height: u32, rgba: Vec<u8>) -> Result<Scanned, ScanError> {
    let too_few = || ScanError::Damaged("it has fewer pixels than its size says".into());
    scan(picture::flattened(RgbaImage::from_raw(width, height, rgba).ok_or_else(too_few)?))
}

fn scan(image: RgbImage) -> Result<Scanned, ScanError> {
    let picture = Picture::new(image).ok_or(ScanError::NoGrid)?;
    let reading = read_grid(&picture);
    match qr::link(&picture, reading.as_ref().ok()) {
        Some(link) => Ok(Scanned::Link(link)),
        None => reading.map(|reading| Scanned::Grid(Box::new(reading))),
    }
}

/// Reads the most prominent grid that holds digits, and not the letters of some other puzzle.
fn read_grid(picture: &Picture) -> Result<Reading, ScanError> {
    let is_sudoku = |it: &Reading| {
        it.setup.clues.filled().count() + it.setup.rules.len() >= 4
            || 5 * it.doubtful.len() < it.setup.size().area()
    };
    let grids = locate::locate(picture).into_iter().take(MOST_GRIDS_TRIED);
    let mut readings = grids.map(|found| read_found(picture, &found?));
    readings.find(|it| it.as_ref().map_or(true, is_sudoku)).unwrap_or(Err(ScanError::NoGrid))
}

fn read_found(picture: &Picture, found: &Found) -> Result<Reading, ScanError> {
    let straight = Straight::new(picture, found);
    let has_outlines = cages::has_outlines(&straight);
    let (straight, mut cells) =
        digits::read_upright(straight, has_outlines).ok_or(ScanError::NoGrid)?;
    let inks = ink::measure(&straight, &mut cells);
    handwriting::compare(&inks, &mut cells);
    let guesses = settle::Guesses {
        size: found.size,
        typed: typed::tell_from_clues(&straight, &mut cells, &inks),
        cells,
        layouts: regions::read(&straight),
        cages: cages::read(&straight, has_outlines),
    };
    let (setup, entries, doubtful) = guesses.settle();
    Ok(Reading {
        setup,
        entries,
        doubtful,
        other_grids: found.other_grids,
        photo: straight.photo(),
    })
}

/// The costs, less the least of them.
fn relative(costs: &[f32]) -> Vec<f32> {
    let least = costs.iter().copied().fold(f32::MAX, f32::min);
    costs.iter().map(|cost| cost - least).collect()
}

/// The value that this share of the values is below, or 0 if there are none.
fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

/// 0 if there are no values.
fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (count, total) =
        values.into_iter().fold((0, 0.0), |(count, sum), it| (count + 1, sum + it));
    total / count.max(1) as f32
}

/// The first of the items with the highest score.
fn best<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, item)| item)
}
