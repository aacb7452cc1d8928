//! Sparkdoku's own QR codes, as on its printed sheets and in Share.

use rqrr::PreparedImage;
use sparkdoku_engine::{Code, Setup};

use super::{best, picture::Picture};
use crate::Reading;

/// The text of the code that stands for the grid, or of the one nearest the middle if no grid was read.
pub fn link(picture: &Picture, reading: Option<&Reading>) -> Option<String> {
    let grey = &picture.levels[0].grey;
    let (width, height) = (grey.width() as usize, grey.height() as usize);
    let mut image =
        PreparedImage::prepare_from_greyscale(width, height, |x, y| grey.as_raw()[y * width + x]);
    let codes = image.detect_grids().into_iter().filter_map(|code| {
        let text = code.decode().ok()?.1;
        let (setup, _) = Code::read(&text)?.ok()?;
        let corners = code.bounds.iter().map(|corner| glam::ivec2(corner.x, corner.y).as_vec2());
        let off_centre = (corners.sum::<glam::Vec2>() / 4.0).distance(picture.size() / 2.0);
        Some((text, setup, off_centre))
    });
    let Some(reading) = reading else { return best(codes, |it| -it.2).map(|it| it.0) };
    // A sheet has several puzzles, and the code in view may be that of the next.
    let (text, setup, _) = best(codes, |it| likeness(&it.1, &reading.setup))?;
    let has_entries = reading.entries.filled().next().is_some();
    let adds_nothing =
        setup.clues == reading.setup.clues && setup.is_bare() && reading.setup.is_bare();
    (likeness(&setup, &reading.setup) >= 0.0 && !(has_entries && adds_nothing)).then_some(text)
}

/// How many of the code's clues and rules were read, less those that were not.
fn likeness(coded: &Setup, read: &Setup) -> f32 {
    if coded.size() != read.size() {
        return f32::MIN;
    }
    let vote = |is_read: bool| if is_read { 1.0 } else { -1.0 };
    coded.clues.filled().map(|(cell, digit)| vote(read.clues[cell] == Some(digit))).sum()
}
