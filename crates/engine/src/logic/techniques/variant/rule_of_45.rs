//! The digits of whole houses have a known sum: 45 each on a 9×9. Taking away the cages leaves a sum for
//! the few cells that stick in (innies) or out (outies), or a difference between the two. Such a sum
//! inside one cage splits it, and gives the sum of the cage's other cells.

use super::prelude::*;
use crate::{
    logic::tools::sums,
    rules::{self, Area},
};

pub(in crate::logic) fn find_in_one_house(position: &Candidates, found: &mut Found) -> Flow {
    each_balance(position, 1, |area, balance| {
        match balance.minus.is_empty() && balance.plus.len() <= 2 {
            true => offer(position, area, balance, None, found),
            false => GO_ON,
        }
    })
}

/// The most cells whose candidates a person tries against a sum.
const MOST_CELLS: usize = 4;

pub(in crate::logic) fn find_in_several_houses(position: &Candidates, found: &mut Found) -> Flow {
    each_balance(position, usize::MAX, |area, balance| {
        match balance.minus.is_empty() && balance.plus.len() <= MOST_CELLS {
            true => offer(position, area, balance, None, found),
            false => GO_ON,
        }
    })
}

pub(in crate::logic) fn find_difference(position: &Candidates, found: &mut Found) -> Flow {
    each_balance(position, usize::MAX, |area, balance| {
        match !balance.minus.is_empty() && balance.cells().len() <= MOST_CELLS {
            true => offer(position, area, balance, None, found),
            false => GO_ON,
        }
    })
}

pub(in crate::logic) fn find_split_cage(position: &Candidates, found: &mut Found) -> Flow {
    each_balance(position, usize::MAX, |area, balance| {
        let cages = model(position)
            .cages
            .iter()
            .filter(|_| balance.minus.is_empty() && balance.plus.len() <= MOST_CELLS + 2);
        for (cage, sum) in cages.filter_map(|cage| Some((cage, cage.sum?))) {
            let blanks = position.blank_among(cage.cells);
            let rest = (blanks | balance.plus) - (blanks & balance.plus);
            let is_nested = balance.plus.is_within(blanks) || blanks.is_within(balance.plus);
            if is_nested && !blanks.is_empty() && (1..=MOST_CELLS).contains(&rest.len()) {
                let left = sum - DigitSet::from_iter(position.placed_in(cage.cells)).sum();
                let split = (Mark::new(cage.rule, cage.cells), rest, (left - balance.total).abs());
                offer(position, area, balance, Some(split), found)?;
            }
        }
        GO_ON
    })
}

/// Visits what each area of at most so many houses says of its blanks.
fn each_balance(
    position: &Candidates,
    most_houses: usize,
    mut visit: impl FnMut(&Area, Balance) -> Flow,
) -> Flow {
    let (model, shape) = (model(position), position.shape());
    let cages =
        rules::disjoint(model.cages.iter().filter_map(|cage| Some((cage.cells, cage.sum?))));
    let blanks = position.blank_among(shape.all_cells());
    let sum = |cells| position.placed_in(cells).map(|digit| i32::from(digit.get())).sum::<i32>();
    for area in model
        .areas()
        .iter()
        .take_while(|area| !cages.is_empty() && area.houses.len() <= most_houses)
    {
        let balances = area.balances(shape.size().house_sum(), &cages, blanks);
        for (at, &Balance { plus, minus, total }) in balances.iter().enumerate() {
            let count = ((plus | minus) & blanks).len();
            if (1..=MOST_CELLS + 2).contains(&count) && !balances[..at].contains(&balances[at]) {
                let total = total - sum(plus) + sum(minus);
                visit(
                    area,
                    Balance { plus: plus & blanks, minus: minus & blanks, total }.upright(),
                )?;
            }
        }
    }
    GO_ON
}

fn offer(
    position: &Candidates,
    area: &Area,
    balance: Balance,
    split: Option<(Mark, CellSet, i32)>,
    found: &mut Found,
) -> Flow {
    let none = CellSet::default();
    let used = split.map_or(balance, |(_, plus, total)| Balance { plus, minus: none, total });
    let allowed =
        sums::supported(position, &SmallVec::<[_; 8]>::from_iter(used.terms()), used.total);
    if allowed.iter().all(|&(cell, digits)| digits == position.digits(cell)) {
        return GO_ON;
    }
    let step = pattern(balance.cells() | used.cells(), VariantRoles::Houses { balance, split });
    let step = Deduction { houses: area.houses.clone(), ..step };
    found.offer(match allowed[..] {
        [(cell, digits)] => {
            Deduction { placement: digits.single().map(|digit| (cell, digit)), ..step }
        }
        _ => step.keeping(position, allowed),
    })
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Houses { balance, split } = roles(step) else { unreachable!() };
    let inside =
        step.houses.iter().fold(CellSet::default(), |all, &house| all | step.shape.members(house));
    let sum = step.shape.size().house_sum() * step.houses.len() as i32;
    let (side, known) = match balance.minus.is_empty() {
        true if balance.plus.is_within(inside) => ("inside", sum - balance.total),
        true => ("outside", sum + balance.total),
        false => ("both", 0),
    };
    let mut working = Message::new("step-rule-of-45")
        .with("houses", step.all_houses(&step.houses))
        .with_number("sum", sum as usize)
        .with("side", Argument::Literal(side))
        .with_number("known", known.unsigned_abs() as usize)
        .with("balance", step.balance(balance));
    if let Some((mark, plus, total)) = split {
        working = Message::new("step-split-cage")
            .with("working", Argument::Message(working))
            .with("rule", step.mark(mark))
            .with("balance", step.balance(Balance { plus, minus: CellSet::default(), total }));
    }
    let message = match step.placement {
        Some(_) => step.placing("step-rule-of-45-places"),
        None => step.removing_various("step-rule-of-45-removes"),
    };
    message.with("working", Argument::Message(working))
}
