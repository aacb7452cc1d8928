//! Telling clues from entries. The network sees one cell at a time, but a puzzle's clues share one ink, one
//! height and one place in their cells.

use glam::{UVec2, Vec2, Vec3, vec2};
use sparkdoku_engine::{Cell, CellSet};

use super::{
    digits::CellGuess,
    mean, quantile,
    straight::{CELL, Straight},
};

const TRAITS: usize = 6;
/// For each trait, how much it varies among clues at least, and among the digits of any hand.
const SPREADS: [(f32, f32); TRAITS] =
    [(0.04, 0.25), (0.04, 0.25), (0.07, 0.3), (0.02, 0.12), (0.025, 0.08), (0.025, 0.08)];
/// The network's odds count for no more than this, so that the traits can overrule it.
const MOST_LOG_ODDS: f32 = 7.0;

struct Ink {
    cell: Cell,
    /// How much more red and blue it has than grey ink would.
    hue: Vec2,
    /// From 0 to 1.
    strength: f32,
    /// In cells.
    height: f32,
    middle: Vec2,
}

impl Ink {
    fn of(straight: &Straight, cell: Cell) -> Self {
        let shade = |pixel: UVec2| f32::from(straight.grey[(pixel.x, pixel.y)].0[0]);
        let [darkest, dark, ground] =
            [0.005, 0.03, 0.5].map(|it| quantile(straight.inside(cell, 1).map(shade), it));
        let below =
            |limit: f32| straight.inside(cell, 1).filter(move |&pixel| shade(pixel) <= limit);
        let colour =
            below(dark).map(|it| straight.colour_at(it)).sum::<Vec3>() / below(dark).count() as f32;
        let paper = straight.paper(cell);
        let taken = match straight.is_negative {
            false => (paper - colour) / (paper + 10.0),
            true => (colour - paper) / (265.0 - paper),
        };
        let strength = (taken.element_sum() / 3.0).max(0.02);
        let places = Vec::from_iter(
            below(darkest.midpoint(ground))
                .map(|it| (it - straight.origin(cell)).as_vec2() / CELL as f32),
        );
        let [top, bottom] = [0.03, 0.97].map(|share| quantile(places.iter().map(|it| it.y), share));
        let middle = vec2(mean(places.iter().map(|it| it.x)), top.midpoint(bottom));
        let hue = (taken.y - vec2(taken.x, taken.z)) / strength;
        Self { cell, hue, strength, height: bottom - top, middle }
    }

    fn traits(&self) -> [f32; TRAITS] {
        [self.hue.x, self.hue.y, self.strength.ln(), self.height, self.middle.x, self.middle.y]
    }
}

/// Corrects the odds of handwriting. Returns sets of printed digits that may be entries, typed in an app.
pub fn tell_clues_from_entries(straight: &Straight, cells: &mut [CellGuess]) -> Vec<CellSet> {
    let filled = straight.shape.cells().filter(|cell| cells[cell.index()].digit() > 0);
    let mut inks = Vec::from_iter(filled.map(|cell| Ink::of(straight, cell)));
    let traits = Vec::from_iter(inks.iter().map(Ink::traits));
    let seen = inks.iter().map(|ink| cells[ink.cell.index()].handwriting);
    let seen = Vec::from_iter(seen.map(|odds| odds.clamp(-MOST_LOG_ODDS, MOST_LOG_ODDS)));
    let odds = (0..3).fold(seen.clone(), |odds, _| refined(&traits, &seen, &odds));
    inks.iter().zip(odds).for_each(|(ink, odds)| cells[ink.cell.index()].handwriting = odds);
    inks.retain(|ink| cells[ink.cell.index()].handwriting < 0.0);
    typed_entries(straight, cells, &inks)
}

/// One round of expectation maximisation, with a bell curve for each trait of print and of handwriting.
fn refined(traits: &[[f32; TRAITS]], seen: &[f32], odds: &[f32]) -> Vec<f32> {
    let written = Vec::from_iter(odds.iter().map(|odds| 1.0 / (1.0 + (-odds).exp())));
    let printed = Vec::from_iter(written.iter().map(|chance| 1.0 - chance));
    let [written_count, printed_count] = [&written, &printed].map(|it| it.iter().sum::<f32>());
    let prior = ((written_count + 0.5) / (printed_count + 0.5)).ln();
    let mut refined = Vec::from_iter(seen.iter().map(|odds| odds + prior));
    for (at, (narrow, broad)) in SPREADS.into_iter().enumerate() {
        let values = Vec::from_iter(traits.iter().map(|traits| traits[at]));
        let print = Bell::fitted(
            &values,
            &printed,
            Bell { middle: mean(values.iter().copied()), spread: broad },
            0.1,
            narrow,
        );
        let hand = Bell::fitted(&values, &written, Bell { spread: broad, ..print }, 2.0, narrow);
        for (odds, &value) in refined.iter_mut().zip(&values) {
            *odds += (hand.log_density(value) - print.log_density(value)).clamp(-5.0, 5.0);
        }
    }
    refined
}

#[derive(Clone, Copy)]
struct Bell {
    middle: f32,
    spread: f32,
}

impl Bell {
    /// `expected` counts as much as `weight` values do.
    fn fitted(
        values: &[f32],
        weights: &[f32],
        expected: Self,
        weight: f32,
        least_spread: f32,
    ) -> Self {
        let total = weights.iter().sum::<f32>() + weight;
        let average = |of: &dyn Fn(f32) -> f32, expected: f32| {
            (values.iter().zip(weights).map(|(&it, weight)| of(it) * weight).sum::<f32>()
                + expected * weight)
                / total
        };
        let middle = average(&|value| value, expected.middle);
        let variance = average(&|value| (value - middle).powi(2), expected.spread.powi(2));
        Self { middle, spread: variance.sqrt().max(least_spread) }
    }

    /// Student's, whose long tails allow for a smudge.
    fn log_density(self, value: f32) -> f32 {
        -self.spread.ln() - 3.0 * (((value - self.middle) / self.spread).powi(2) / 5.0).ln_1p()
    }
}

/// Apps show entries in a colour, fainter than clues, or on the ground of empty cells while clues are shaded.
fn typed_entries(straight: &Straight, cells: &[CellGuess], inks: &[Ink]) -> Vec<CellSet> {
    let mut sets = beyond_gaps(inks, 0.2, |ink| ink.hue.length());
    if inks.iter().all(|ink| ink.hue.length() > 0.3) {
        // A killer may have no clues.
        sets.push(inks.iter().map(|ink| ink.cell).collect());
    }
    // A thin 1 looks fainter than other digits.
    let is_varied = |set: &CellSet| set.iter().any(|cell| cells[cell.index()].digit() > 1);
    sets.extend(beyond_gaps(inks, 0.15, |ink| -ink.strength).into_iter().filter(is_varied));
    let empty = || straight.shape.cells().filter(|cell| cells[cell.index()].digit() == 0);
    let is_like_empty = |ink: &&Ink| {
        let is_near = |cell: &Cell| straight.paper(*cell).distance(straight.paper(ink.cell)) < 6.0;
        empty().filter(is_near).count() * 2 > empty().count()
    };
    sets.push(inks.iter().filter(is_like_empty).map(|ink| ink.cell).collect());
    sets.retain(|set| !set.is_empty());
    sets
}

/// For each gap of this width in a measure, the cells that lie above it.
fn beyond_gaps(inks: &[Ink], width: f32, measure: impl Fn(&Ink) -> f32) -> Vec<CellSet> {
    let mut sorted = Vec::from_iter(inks.iter().map(|ink| (measure(ink), ink.cell)));
    sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
    let gaps = (1..sorted.len()).filter(|&at| sorted[at].0 - sorted[at - 1].0 > width);
    gaps.map(|at| sorted[at..].iter().map(|it| it.1).collect()).collect()
}
