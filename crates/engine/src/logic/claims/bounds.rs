//! What the sentences about the least and the most of a sum claim.

use std::collections::BTreeSet;

use super::{
    linear::Linear,
    reading::{Candidate, Reading},
};
use crate::{CellSet, Digit, DigitSet};

/// A bracket of the working: so many cells of one weight that see each other, and their least or most.
struct Bracket {
    weight: i64,
    count: usize,
    total: i64,
}

/// `None` if the arithmetic cannot be read.
pub(super) fn claim(it: &Reading, equation: &str) -> Option<bool> {
    let sides = [equation.split(" = ").next()?, equation.rsplit(" = ").next()?];
    let other =
        |said: &Reading| Some(sides[1 - sides.iter().position(|&side| side == said.text("side"))?]);
    if it.id() != "step-sum-spare" {
        let (lone, bound) = (it.cell_named(other(it)?), it.number("working"));
        let is_beyond = |(cell, digit): Candidate| {
            Some(cell) == lone && sign(it) * i64::from(bound - i32::from(digit.get())) > 0
        };
        return Some(holds(it, None)? && (!it.has("targets") || it.each_removed(is_beyond)));
    }
    let bounds = Vec::from_iter(it.earlier().filter(|said| said.id() == "step-sum-bound"));
    let signed = |said: &Reading| sign(said) * i64::from(said.number("working"));
    let spare = match &bounds[..] {
        [only] => sign(only) * other(only)?.parse::<i64>().ok()? - signed(only),
        [least, most] if other(least)? == most.text("side") && sign(least) != sign(most) => {
            -signed(least) - signed(most)
        }
        _ => return None,
    };
    let cells = Linear::equation(it, equation)?.weights;
    Some(
        spare == it.number("spare").into()
            && spare == it.number("working").into()
            && it.each_removed(|(cell, _)| cells.contains_key(&cell))
            && bounds.iter().all(|said| holds(said, Some(spare)) == Some(true)),
    )
}

fn sign(it: &Reading) -> i64 {
    if it.text("bound") == "least" { 1 } else { -1 }
}

/// Whether the side's cells can be shared among the brackets of the working. If there is a `spare`, each
/// removed candidate of theirs must take its bracket further than that.
fn holds(it: &Reading, spare: Option<i64>) -> Option<bool> {
    let (side, working) = (it.text("side"), it.text("working").split(" = ").next()?);
    let (sum, mut brackets) = (Linear::read(it, side)?, Vec::<Bracket>::new());
    let working = match it.text("peers") == "some" && !working.contains('(') {
        true => format!("({working})"),
        false => working.into(),
    };
    let mut is_open = false;
    for term in working.split(" + ") {
        let (weight, value) = term.split_once('×').unwrap_or(("1", term));
        if !is_open {
            brackets.push(Bracket { weight: weight.parse().ok()?, count: 0, total: 0 });
        }
        let bracket = brackets.last_mut()?;
        bracket.count += 1;
        bracket.total += value.trim_matches(['(', ')']).parse::<i64>().ok()?;
        is_open = (is_open || value.starts_with('(')) && !value.ends_with(')');
    }
    let numbers = side.split(" + ").count() - sum.weights.len();
    let numbers = brackets.split_off(brackets.len().checked_sub(numbers)?);
    let fits = |bracket: &Bracket, cells: CellSet| {
        let excess = |with| {
            extreme(it, cells, with)
                .map(|total| (total - sign(it) * bracket.total) * bracket.weight)
        };
        cells.iter().all(|cell| sum.weights[&cell] == bracket.weight)
            && excess(None) == Some(0)
            && (spare.is_none()
                || it.each_removed(|gone| {
                    !cells.contains(gone.0) || excess(Some(gone)).is_none_or(|by| Some(by) > spare)
                }))
    };
    let cells = sum.weights.keys().copied().collect();
    Some(
        numbers.iter().map(|number| number.total).sum::<i64>() == sum.number
            && brackets.iter().any(|bracket| bracket.count > 1) == (it.text("peers") == "some")
            && share(it, &brackets, cells, (CellSet::default(), cells), &fits),
    )
}

/// `own` are the cells of the first bracket so far, and `more` those of `left` that could join them.
fn share(
    it: &Reading,
    brackets: &[Bracket],
    left: CellSet,
    (own, mut more): (CellSet, CellSet),
    fits: &dyn Fn(&Bracket, CellSet) -> bool,
) -> bool {
    let Some((first, rest)) = brackets.split_first() else { return left.is_empty() };
    if own.len() == first.count {
        let left = left - own;
        return fits(first, own) && share(it, rest, left, (CellSet::default(), left), fits);
    }
    more.iter().any(|cell| {
        more.remove(cell);
        let seen = more.iter().filter(|&other| it.sees(cell, other)).collect();
        share(it, brackets, left, (own | cell.into(), seen), fits)
    })
}

/// The least sum of different candidates for the cells, or the greatest with a minus sign.
fn extreme(it: &Reading, cells: CellSet, with: Option<Candidate>) -> Option<i64> {
    let sets = cells.iter().fold(BTreeSet::from([0]), |sets, cell| {
        let own = with.filter(|with| with.0 == cell);
        let digits = own.map_or(it.position.digits(cell), |own| own.1.into());
        let more = |set: DigitSet| (digits - set).iter().map(move |it: Digit| (set | it.into()).0);
        sets.into_iter().map(DigitSet).flat_map(more).collect()
    });
    sets.into_iter().map(|set| sign(it) * i64::from(DigitSet(set).sum())).min()
}
