//! From pixels to a puzzle: find the grid, straighten it, classify its parts, and let the engine settle what is unclear.

mod cages;
#[cfg(not(target_arch = "wasm32"))]
mod decode;
mod digits;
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

#[cfg(not(target_arch = "wasm32"))]
pub use decode::scan_file;
use image::{RgbImage, RgbaImage};

use self::{picture::Picture, straight::Straight};
use crate::{Reading, ScanError, Scanned};

/// Reads red, green, blue and alpha, row by row.
pub fn scan_pixels(width: u32, height: u32, rgba: Vec<u8>) -> Result<Scanned, ScanError> {
    let too_few = || ScanError::Damaged("it has fewer pixels than its size says".into());
    scan(picture::flattened(&RgbaImage::from_raw(width, height, rgba).ok_or_else(too_few)?))
}

fn scan(image: RgbImage) -> Result<Scanned, ScanError> {
    let picture = Picture::new(image).ok_or(ScanError::NoGrid)?;
    let reading = read_grid(&picture);
    match qr::link(&picture, reading.as_ref().ok()) {
        Some(link) => Ok(Scanned::Link(link)),
        None => reading.map(|reading| Scanned::Grid(Box::new(reading))),
    }
}

fn read_grid(picture: &Picture) -> Result<Reading, ScanError> {
    let found = locate::locate(picture)?;
    let straight = Straight::new(picture, &found);
    let has_outlines = cages::has_outlines(&straight);
    let (straight, mut cells) = digits::read_upright(straight, has_outlines);
    let typed_entries = ink::tell_clues_from_entries(&straight, &mut cells);
    let (layouts, cages) = (regions::read(&straight), cages::read(&straight, has_outlines));
    let guesses = settle::Guesses { size: found.size, cells, typed_entries, layouts, cages };
    let (setup, entries, doubtful) = guesses.settle();
    Ok(Reading {
        setup,
        entries,
        doubtful,
        other_grids: found.other_grids,
        photo: straight.photo(),
    })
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
