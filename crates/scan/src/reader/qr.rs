//! Sparkdoku's own QR codes, as on its printed sheets and in Share.

use glam::{Vec2, ivec2};
use imageproc::filter::box_filter;
use rqrr::PreparedImage;
use sparkdoku_engine::{Code, Rule, Setup};

use super::{best, picture::Picture};
use crate::Reading;

/// The text of the code that stands for the grid, or of the one nearest the middle if no grid was read.
pub fn link(picture: &Picture, reading: Option<&Reading>) -> Option<String> {
    let (grey, small) = (&picture.levels[0].grey, picture.levels.last()?);
    let (width, height) = (grey.width() as usize, grey.height() as usize);
    // A threshold from the smallest level follows shadows, and is many times quicker than rqrr's own.
    let (surroundings, halvings) = (box_filter(&small.grey, 3, 3), picture.levels.len() - 1);
    let is_dark = |x: usize, y: usize| {
        let around = surroundings[((x >> halvings) as u32, (y >> halvings) as u32)].0[0];
        grey.as_raw()[y * width + x] < around - around / 8
    };
    let mut image = PreparedImage::prepare_from_bitmap(width, height, is_dark);
    let codes = image.detect_grids().into_iter().filter_map(|code| {
        let text = code.decode().ok()?.1;
        let (setup, _) = Code::read(&text)?.ok()?;
        let corners = code.bounds.iter().map(|corner| ivec2(corner.x, corner.y).as_vec2());
        let off_centre = (corners.sum::<Vec2>() / 4.0).distance(picture.size() / 2.0);
        Some((text, setup, off_centre))
    });
    let Some(reading) = reading else { return best(codes, |it| -it.2).map(|it| it.0) };
    // A sheet has several puzzles, and the code in view may be that of the next.
    let by_nearness = |off_centre: f32| off_centre / picture.size().length();
    let (text, setup, _) = best(codes, |it| likeness(&it.1, &reading.setup) - by_nearness(it.2))?;
    // The grid is then the better account, since it also has what the player wrote.
    let has_entries = reading.entries.filled().next().is_some();
    let is_all_read = setup.clues == reading.setup.clues
        && setup.rules.len() == reading.setup.rules.len()
        && setup.rules.iter().all(|rule| has_rule(&reading.setup, rule));
    (likeness(&setup, &reading.setup) >= 0.0 && !(has_entries && is_all_read)).then_some(text)
}

/// How many of the code's clues were read and how many of the cages that were read it has, less the rest of each.
fn likeness(coded: &Setup, read: &Setup) -> f32 {
    if coded.size() != read.size() {
        return f32::MIN;
    }
    let clues = coded.clues.filled().map(|(cell, digit)| read.clues[cell] == Some(digit));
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
