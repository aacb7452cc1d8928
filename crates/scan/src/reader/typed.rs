//! Entries that were typed in an app, and so look printed.

use std::mem;

use sparkdoku_engine::CellSet;

use super::{digits::CellGuess, ink::Ink, quantile, straight::Straight};

const MOST_IN_CLASH: usize = 8;

#[derive(Default)]
pub struct Typed {
    /// Each set is the entries if the other printed digits make a puzzle. The likeliest is first.
    pub sets: Vec<CellSet>,
    /// The digits in a colour that others lack, which are doubtful as clues.
    pub coloured: CellSet,
}

/// Apps show entries in a colour, fainter than clues, or in plain cells while the clues are shaded.
/// In a screenshot, this also raises the `entry_odds` of coloured digits.
pub fn tell_from_clues(straight: &Straight, cells: &mut [CellGuess], inks: &[Ink]) -> Typed {
    let printed =
        Vec::from_iter(inks.iter().filter(|ink| cells[ink.cell.index()].entry_odds < 0.0));
    let mut sets = beyond_gaps(&printed, 0.5, |ink| (ink.colourfulness + 0.1).ln());
    // One or two grey clues among red ones are an effect of the light.
    let mut coloured =
        sets.iter().copied().find(|set| printed.len() - set.len() >= 4).unwrap_or_default();
    if printed.iter().all(|ink| ink.colourfulness > 0.3) {
        // A killer may have no clues.
        sets.push(printed.iter().map(|ink| ink.cell).collect());
    }
    // In a photo, shadows change the shades.
    if is_screenshot(straight) {
        // If they are all one digit, it may only be highlighted.
        let digits = Vec::from_iter(coloured.iter().map(|cell| cells[cell.index()].digit()));
        if digits.windows(2).any(|pair| pair[0] != pair[1]) {
            take_as_entries(cells, &printed, mem::take(&mut coloured));
        }
        // A thin 1 looks fainter than other digits.
        let is_varied = |set: &CellSet| set.iter().any(|cell| cells[cell.index()].digit() > 1);
        sets.extend(beyond_gaps(&printed, 40.0, |ink| ink.shade).into_iter().filter(is_varied));
        let plain = beyond_gaps(&printed, 5.0, |ink| ink.ground);
        sets.extend(
            plain.into_iter().filter(|&set| has_only_clues_shaded(straight, cells, &printed, set)),
        );
    }
    sets.retain(|set| !set.is_empty());
    Typed { sets, coloured }
}

/// A few red digits are a clash, of which some may be clues.
fn take_as_entries(cells: &mut [CellGuess], printed: &[&Ink], coloured: CellSet) {
    let inks = || printed.iter().filter(|ink| coloured.contains(ink.cell));
    let has_clash = inks().filter(|ink| ink.is_red).count() <= MOST_IN_CLASH;
    for ink in inks() {
        cells[ink.cell.index()].entry_odds = if ink.is_red && has_clash { 1.0 } else { 10.0 };
    }
}

/// Many cells then have exactly one colour.
fn is_screenshot(straight: &Straight) -> bool {
    let unevenness = |cell| {
        let off = |pixel| straight.colour_at(pixel).distance(straight.paper(cell));
        quantile(straight.inside(cell, 5).map(off), 0.4)
    };
    quantile(straight.shape.cells().map(unevenness), 0.5) < 0.5
}

/// Shading may also mark boxes, or the selected cell's row and column.
fn has_only_clues_shaded(
    straight: &Straight,
    cells: &[CellGuess],
    printed: &[&Ink],
    plain: CellSet,
) -> bool {
    let shape = straight.shape;
    let shaded =
        Vec::from_iter(printed.iter().map(|ink| ink.cell).filter(|&cell| !plain.contains(cell)));
    let looks_shaded =
        |cell| shaded.iter().any(|&it| straight.paper(it).distance(straight.paper(cell)) < 4.0);
    let shaded_blanks =
        shape.cells().filter(|&cell| cells[cell.index()].digit() == 0 && looks_shaded(cell));
    let shares_box = |cell| shaded.iter().any(|&it| shape.region_of(it) == shape.region_of(cell));
    shaded_blanks.count() <= 1 && plain.iter().any(shares_box)
}

/// For each gap of this width in a measure, the cells that lie above it.
fn beyond_gaps(inks: &[&Ink], width: f32, measure: impl Fn(&Ink) -> f32) -> Vec<CellSet> {
    let mut sorted = Vec::from_iter(inks.iter().map(|ink| (measure(ink), ink.cell)));
    sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let gaps = (1..sorted.len()).filter(|&at| sorted[at].0 - sorted[at - 1].0 > width);
    gaps.map(|at| sorted[at..].iter().map(|it| it.1).collect()).collect()
}
