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
    Technique::{self, *},
    deduction::Deduction,
    found::{self, Changes, ENOUGH, GO_ON},
    solver,
    tools::templates,
};
use crate::{
    Level, Puzzle,
    board::HouseKind,
    candidates::{Candidates, Scope},
};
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

/// A chain costs a tenth for each of these lengths that it passes: 4, 6, 8, 12, 16, 24, 32 and so on.
fn lengths() -> impl Iterator<Item = usize> {
    (2..40).map(|nth| (2 + nth % 2) << (nth / 2))
}

fn for_length(nodes: usize) -> u8 {
    lengths().take_while(|&step| nodes > step).count() as u8
}

/// `hardest` is the puzzle's hardest technique, if the caller knows it.
pub(super) fn rate(puzzle: &Puzzle, hardest: Option<Technique>) -> Rating {
    let mut rating = LastCell.least_cost();
    if puzzle.is_known_variant() {
        return rate_variant(puzzle).1;
    } else if !puzzle.rules().is_classic() {
        return puzzle.steps().map(|step| step.rating()).max().unwrap_or(Rating(rating));
    }
    let Some(mut position) = Candidates::new(puzzle.clues()) else { return Rating(rating) };
    let mut unsearched = [[Scope::all(position.shape()); scale::LARGEST_GROUP]; SCALE.len()];
    let mut untested = position.shape().digits();
    loop {
        let exhausted = apply_free_steps(&mut position, rating);
        if position.is_full() {
            break;
        }
        let changes = position.take_changes();
        unsearched.as_flattened_mut().iter_mut().for_each(|scope| *scope |= changes);
        untested = untested | changes.digits;
        let step_of = |at: usize| {
            if at == scale::FIRST_WITH_FISH {
                let settled = templates::settled(&position, std::mem::take(&mut untested));
                let scopes = unsearched.as_flattened_mut().iter_mut();
                scopes.for_each(|scope| scope.digits = scope.digits - settled);
            }
            cheapest(SCALE[at], &mut unsearched[at], &position, rating)
        };
        let Some((cost, step)) = (exhausted..SCALE.len()).find_map(step_of) else {
            rating = TrialAndError.least_cost();
            break;
        };
        step.apply_to(&mut position);
        rating = rating.max(cost);
    }
    let is_expert = || match hardest {
        Some(hardest) => hardest <= Level::Expert.toolkit(),
        None => puzzle.is_solved_with(Level::Expert),
    };
    Rating(if rating > MOST_FOR_EXPERT && is_expert() { MOST_FOR_EXPERT } else { rating })
}

/// With its hardest technique.
pub(super) fn rate_variant(puzzle: &Puzzle) -> (Technique, Rating) {
    let start = Candidates::with_rules(puzzle.rules(), puzzle.clues());
    let Some(start) = start else { return (TrialAndError, Rating(LastCell.least_cost())) };
    let mut grader = VariantGrader::new(start.with_solution(puzzle.solution()), Level::HARDEST);
    while grader.advance().is_some() {}
    grader.hardest()
}

/// Applies in bulk the steps that are quick to find and cannot raise the rating. Returns how many of the
/// scale's first groups then have nothing left to find.
fn apply_free_steps(position: &mut Candidates, rating: u8) -> usize {
    let (toolkit, exhausted) = match rating {
        ..15 => return 0,
        15..23 => (HiddenSingle, 2),
        23..28 => (NakedSingle, 2),
        28..40 => (Claiming, 4),
        _ => (Claiming, scale::FIRST_WITH_FISH),
    };
    loop {
        _ = solver::apply_simple_steps(position, toolkit);
        let mut sweep = |technique: Technique| {
            let Some(spare) = rating.checked_sub(technique.least_cost()) else { return false };
            let nodes = lengths().nth(spare.into()).unwrap_or(usize::MAX);
            !position.is_full() && solver::sweep(position, technique, nodes - 1)
        };
        if !scale::SWEPT.iter().any(|&technique| sweep(technique)) {
            return exhausted;
        }
    }
}

/// Among chains, any step that costs no more than the rating so far will do. Each entry's scope is what has
/// changed since it last found nothing.
fn cheapest(
    group: &[Entry],
    scopes: &mut [Scope],
    position: &Candidates,
    so_far: u8,
) -> Option<(u8, Deduction)> {
    let mut best: Option<(u8, Deduction)> = None;
    for (&Entry { least, ref search }, scope) in group.iter().zip(scopes) {
        let enough = if least >= XChain.least_cost() { so_far.max(least) } else { least };
        if best.as_ref().is_some_and(|&(cost, _)| cost <= enough) {
            break;
        }
        if least >= XChain.least_cost() {
            crate::interrupt::check();
        }
        let changes = Changes { scope: *scope, ..Changes::all(position.shape()) };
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
            Method::Priced(find, price) => {
                found::each_in(find, position, changes, |mut step, room| {
                    // The longer chains are priced by their length.
                    if step.links.len() > 3 && least >= XChain.least_cost() - 1 {
                        *room = step.size() - 1;
                    }
                    price(position, &mut step).map_or(GO_ON, |extra| offer(step, extra))
                })
            }
        }
        if best.is_none() {
            *scope = Scope::default();
        }
    }
    best
}
