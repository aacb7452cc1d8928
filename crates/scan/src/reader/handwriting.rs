//! Telling print from handwriting. The network sees one cell at a time, but a puzzle's clues share one ink, one
//! height and one place in their cells.

use super::{digits::CellGuess, ink::Ink, mean};

const TRAITS: usize = 6;
/// For each trait, how much it varies among clues at least, and among the digits of any hand.
const SPREADS: [(f32, f32); TRAITS] =
    [(0.04, 0.25), (0.04, 0.25), (0.07, 0.3), (0.02, 0.12), (0.025, 0.08), (0.025, 0.08)];
/// The network's odds count for no more than this, so that the traits can overrule it.
const MOST_LOG_ODDS: f32 = 7.0;

/// Corrects each digit's odds of handwriting by how much it looks like the others.
pub fn compare(inks: &[Ink], cells: &mut [CellGuess]) {
    let traits = |ink: &Ink| {
        [ink.hue.x, ink.hue.y, ink.strength.ln(), ink.height, ink.middle.x, ink.middle.y]
    };
    let traits = Vec::from_iter(inks.iter().map(traits));
    let seen = inks.iter().map(|ink| cells[ink.cell.index()].entry_odds);
    let seen = Vec::from_iter(seen.map(|odds| odds.clamp(-MOST_LOG_ODDS, MOST_LOG_ODDS)));
    let odds = (0..3).fold(seen.clone(), |odds, _| refined(&traits, &seen, &odds));
    inks.iter().zip(odds).for_each(|(ink, odds)| cells[ink.cell.index()].entry_odds = odds);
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
