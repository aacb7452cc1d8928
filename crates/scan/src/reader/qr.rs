//! Sparkdoku's own QR codes, as on its printed sheets and in Share.

use glam::{Vec2, ivec2, uvec2};
use image::GrayImage;
use imageproc::filter::box_filter;
use rqrr::PreparedImage;
use sparkdoku_engine::{Cell, Code, Rule, Setup};

use super::{
    best,
    picture::{Picture, sample},
    quantile,
};
use crate::Reading;

/// A sheet has up to six.
const MOST_CODES: usize = 8;

/// The text of the code that stands for the grid, or of the one nearest the middle if no grid was read.
pub fn link(picture: &Picture, reading: Option<&Reading>) -> Option<String> {
    let codes = codes(picture).into_iter().filter_map(|(text, middle)| {
        let (setup, _) = Code::read(&text)?.ok()?;
        Some((text, setup, middle.distance(picture.size() / 2.0)))
    });
    let Some(reading) = reading else { return best(codes, |it| -it.2).map(|it| it.0) };
    // A sheet has several puzzles, and the code in view may be that of the next.
    let by_nearness = |off_centre: f32| off_centre / picture.size().length();
    let (text, setup, _) = best(codes, |it| likeness(&it.1, reading) - by_nearness(it.2))?;
    // The grid is then the better account, since it also has what the player wrote.
    let has_entries = reading.entries.filled().next().is_some();
    let is_all_read = setup.clues == reading.setup.clues
        && setup.rules.len() == reading.setup.rules.len()
        && setup.rules.iter().all(|rule| has_rule(&reading.setup, rule));
    (likeness(&setup, reading) >= 0.0 && !(has_entries && is_all_read)).then_some(text)
}

/// The clues and cages on which the two agree, less those on which they differ.
fn likeness(coded: &Setup, reading: &Reading) -> f32 {
    let read = &reading.setup;
    if coded.size() != read.size() {
        return f32::MIN;
    }
    let has_clue = |&cell: &Cell| {
        coded.clues[cell].is_some()
            || read.clues[cell].is_some() && !reading.doubtful.contains(&cell)
    };
    let clues = coded.clues.cells().filter(has_clue).map(|it| read.clues[it] == coded.clues[it]);
    // Other marks may be taken for a cage or two.
    let is_killer = read.rules.len() > read.size().side();
    let cages = read.rules.iter().filter(|_| is_killer).map(|rule| has_rule(coded, rule));
    clues.chain(cages).map(|agrees| if agrees { 1.0 } else { -1.0 }).sum()
}

fn has_rule(setup: &Setup, rule: &Rule) -> bool {
    let is_same = |it: &Rule| {
        (it.kind, it.cell_set(), &it.values) == (rule.kind, rule.cell_set(), &rule.values)
    };
    setup.rules.iter().any(is_same)
}

/// The text and the middle of each QR code.
fn codes(picture: &Picture) -> Vec<(String, Vec2)> {
    let (grey, Some(small)) = (&picture.levels[0].grey, picture.levels.last()) else {
        return Vec::new();
    };
    let (width, height) = (grey.width() as usize, grey.height() as usize);
    // A threshold from the smallest level follows shadows, and is many times quicker than rqrr's own.
    let (surroundings, halvings) = (box_filter(&small.grey, 3, 3), picture.levels.len() - 1);
    let is_dark = |x: usize, y: usize| {
        let around = surroundings[((x >> halvings) as u32, (y >> halvings) as u32)].0[0];
        grey.as_raw()[y * width + x] < around - around / 8
    };
    let mut image = PreparedImage::prepare_from_bitmap(width, height, is_dark);
    let decoded = image.detect_grids().into_iter().take(MOST_CODES).filter_map(|code| {
        let corners = code.bounds.map(|corner| ivec2(corner.x, corner.y).as_vec2());
        let middle = corners.iter().sum::<Vec2>() / 4.0;
        let text = code.decode().map(|it| it.1).ok();
        Some((text.or_else(|| enlarged(grey, middle, corners[0].distance(middle)))?, middle))
    });
    decoded.collect()
}

/// On a whole page, a code has about two pixels to a module, which are too few until it is enlarged.
fn enlarged(grey: &GrayImage, middle: Vec2, radius: f32) -> Option<String> {
    const SIDE: usize = 600;
    let at = |index: usize| {
        let place = uvec2((index % SIDE) as u32, (index / SIDE) as u32).as_vec2() / SIDE as f32;
        sample::<_, 1>(grey, middle + (place - 0.5) * 2.2 * radius)[0]
    };
    let values = Vec::from_iter((0..SIDE * SIDE).map(at));
    let [dark, light] = [0.05, 0.8].map(|it| quantile(values.iter().step_by(31).copied(), it));
    [0.55, 0.45, 0.65].into_iter().find_map(|share| {
        let is_dark = |x, y| values[y * SIDE + x] < dark + (light - dark) * share;
        let mut image = PreparedImage::prepare_from_bitmap(SIDE, SIDE, is_dark);
        image.detect_grids().into_iter().find_map(|code| Some(code.decode().ok()?.1))
    })
}
