//! The rating, on Sudoku Explainer's scale: the cost of the hardest step when the techniques are tried
//! in that program's order. It is a pass of its own, with only the techniques that the scale has.

mod aligned;
mod deadly_patterns;
mod of_levels;
mod scale;
mod variant;

use std::fmt;

use super::{
    Step,
    Technique::*,
    deduction::Deduction,
    found::{self, ENOUGH, GO_ON},
};
use crate::{Level, Puzzle, board::HouseKind, candidates::Candidates};
use scale::{Entry, Method, SCALE};
pub(crate) use variant::VariantGrader;

/// The scale lacks some of the expert techniques, and would do their work with its longest chains.
const MOST_FOR_EXPERT: u8 = 74;

/// A difficulty on Sudoku Explainer's scale, from 1.0 for the last cell of a house to past 9 for
/// long forcing chains. A puzzle that needs trial and error is rated 10.0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// `None` unless the number is a whole count of tenths from 1.0 to 10.0.
    pub fn from_value(value: f64) -> Option<Self> {
        let rating = Self((value * 10.0).round() as u8);
        ((1.0..=10.0).contains(&value) && rating.value() == value).then_some(rating)
    }

    /// The rating as a number, with one decimal.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1}", self.value())
    }
}

impl Step {
    /// What this step costs. A puzzle's rating can be lower than its costliest step's, because
    /// the rating takes its own path to the solution.
    pub fn rating(&self) -> Rating {
        let (technique, deduction) = (self.technique(), &self.deduction);
        let in_line = deduction
            .houses
            .first()
            .is_some_and(|&house| self.size.shape().kind(house) != HouseKind::Box);
        Rating(
            technique.least_cost()
                + match technique {
                    HiddenSingle if in_line => 3,
                    _ if technique >= XChain && !deduction.links.is_empty() => {
                        for_length(deduction.links.len() + 1)
                    }
                    _ => 0,
                },
        )
    }
}

/// A tenth for each of these lengths that a chain passes: 4, 6, 8, 12, 16, 24, 32 and so on.
fn for_length(nodes: usize) -> u8 {
    (1..20).flat_map(|power| [2 << power, 3 << power]).take_while(|&step| nodes > step).count()
        as u8
}

pub(super) fn rate(puzzle: &Puzzle) -> Rating {
    let mut rating = LastCell.least_cost();
    if puzzle.is_known_variant() {
        return rate_variant(puzzle).1;
    } else if !puzzle.rules().is_classic() {
        return puzzle.steps().map(|step| step.rating()).max().unwrap_or(Rating(rating));
    }
    let Some(mut position) = Candidates::new(puzzle.clues()) else { return Rating(rating) };
    while !position.is_full() {
        let Some((cost, step)) = SCALE.iter().find_map(|group| cheapest(group, &position, rating))
        else {
            rating = TrialAndError.least_cost();
            break;
        };
        step.apply_to(&mut position);
        rating = rating.max(cost);
    }
    let is_capped = rating > MOST_FOR_EXPERT && puzzle.is_solved_with(Level::Expert);
    Rating(if is_capped { MOST_FOR_EXPERT } else { rating })
}

/// With its hardest technique.
pub(super) fn rate_variant(puzzle: &Puzzle) -> (super::Technique, Rating) {
    let start = Candidates::with_rules(puzzle.rules(), puzzle.clues());
    let Some(start) = start else { return (TrialAndError, Rating(LastCell.least_cost())) };
    let mut grader = VariantGrader::new(start, Level::HARDEST);
    while grader.advance().is_some() {}
    grader.hardest()
}

/// Among chains, any step that costs no more than the rating so far will do.
fn cheapest(group: &[Entry], position: &Candidates, so_far: u8) -> Option<(u8, Deduction)> {
    let mut best: Option<(u8, Deduction)> = None;
    for &Entry { least, ref search } in group {
        let enough = if least >= XChain.least_cost() { so_far.max(least) } else { least };
        if best.as_ref().is_some_and(|&(cost, _)| cost <= enough) {
            break;
        }
        if least >= XChain.least_cost() {
            crate::interrupt::check();
        }
        let mut offer = |step: Deduction, extra: u8| {
            if step.placement.is_none() && step.eliminations.is_empty() {
                return GO_ON;
            }
            if best.as_ref().is_none_or(|&(cost, _)| least + extra < cost) {
                best = Some((least + extra, step));
            }
            if least + extra <= enough { ENOUGH } else { GO_ON }
        };
        match *search {
            Method::Own(find) => _ = find(position, &mut offer),
            Method::Priced(find, price) => found::each(find, position, |mut step, room| {
                // The longer chains are priced by their length.
                if step.links.len() > 3 && least >= XChain.least_cost() - 1 {
                    *room = step.size() - 1;
                }
                price(position, &mut step).map_or(GO_ON, |extra| offer(step, extra))
            }),
        }
    }
    best
}
