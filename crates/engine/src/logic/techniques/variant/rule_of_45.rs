//! The digits of whole houses have a known sum: 45 each on a 9×9. Taking away the cages leaves a sum for
//! the few cells that stick in (innies) or out (outies), or a difference between the two. Such a sum
//! inside one cage splits it, and gives the sum of the cage's other cells.

use super::prelude::*;
use crate::{
    logic::{arithmetic::multiple, tools::sums},
    rules::{self, Area},
};

/// Whole houses, and the cages that are set against them.
#[derive(Clone, Copy)]
struct Count<'a> {
    area: &'a Area,
    /// The cells of those cages.
    covered: CellSet,
    /// The cages to choose from, which do not overlap.
    cages: &'a [(CellSet, i32)],
}

impl Count<'_> {
    fn marks(self, model: &Model) -> SmallVec<[Mark; 4]> {
        let counted = self.cages.iter().filter(|(cells, _)| cells.is_within(self.covered));
        let marks = counted.filter_map(|&(cells, sum)| {
            let cage = model.cages.iter().find(|it| it.cells == cells && it.sum == Some(sum))?;
            Some(Mark::new(cage.rule, cells))
        });
        marks.collect()
    }
}

pub(in crate::logic) fn find_in_one_house(position: &Candidates, found: &mut Found) -> Flow {
    each_balance(position, 1, |count, balance| {
        match balance.minus.is_empty() && balance.plus.len() <= 2 {
            true => offer(position, count, balance, None, found),
            false => GO_ON,
        }
    })
}

/// The most cells whose candidates a person tries against a sum.
const MOST_CELLS: usize = 4;

pub(in crate::logic) fn find_in_several_houses(position: &Candidates, found: &mut Found) -> Flow {
    each_balance(position, usize::MAX, |count, balance| {
        match balance.minus.is_empty() && balance.plus.len() <= MOST_CELLS {
            true => offer(position, count, balance, None, found),
            false => GO_ON,
        }
    })
}

pub(in crate::logic) fn find_difference(position: &Candidates, found: &mut Found) -> Flow {
    each_balance(position, usize::MAX, |count, balance| {
        match !balance.minus.is_empty() && balance.cells().len() <= MOST_CELLS {
            true => offer(position, count, balance, None, found),
            false => GO_ON,
        }
    })
}

pub(in crate::logic) fn find_split_cage(position: &Candidates, found: &mut Found) -> Flow {
    each_balance(position, usize::MAX, |count, balance| {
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
                offer(position, count, balance, Some(split), found)?;
            }
        }
        GO_ON
    })
}

/// Visits what each area of at most so many houses says of its blanks.
fn each_balance(
    position: &Candidates,
    most_houses: usize,
    mut visit: impl FnMut(Count, Balance) -> Flow,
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
                    Count { area, covered: (area.cells - plus) | minus, cages: &cages },
                    Balance { plus: plus & blanks, minus: minus & blanks, total }.upright(),
                )?;
            }
        }
    }
    GO_ON
}

fn offer(
    position: &Candidates,
    count: Count,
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
    let mut marks = count.marks(model(position));
    let roles = VariantRoles::Houses { cages: marks.len(), balance, split };
    marks.extend(split.map(|(mark, ..)| mark).filter(|mark| !marks.contains(mark)));
    let step = pattern(balance.cells() | used.cells(), roles);
    let step = Deduction { houses: count.area.houses.clone(), marks, ..step };
    found.offer(match allowed[..] {
        [(cell, digits)] => {
            Deduction { placement: digits.single().map(|digit| (cell, digit)), ..step }
        }
        _ => step.keeping(position, allowed),
    })
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Houses { cages, balance, split } = roles(step) else { unreachable!() };
    let (mut sentences, mut last) = count_up(step, &step.marks[..cages], balance, split.is_none());
    let mut used = balance;
    if let Some((mark, plus, total)) = split {
        used = Balance { plus, minus: CellSet::default(), total };
        let cage = step.rule(mark);
        let left = cage.number() as i32 - step.before.values(cage.cell_set()).sum::<i32>();
        last = Message::new("step-split-cage")
            .with("working", Argument::Message(last))
            .with("demand", step.cage_demand(mark))
            .with("rest", addition([left.max(balance.total), -left.min(balance.total)]))
            .with("cells", step.all_cells(plus));
    }
    let message = match step.only_placement() {
        Some(_) => step.placing("step-rule-of-45-places"),
        None => {
            let example = step.failed_sum(used, step.example(|_, _| true));
            step.by_example("step-rule-of-45-removes", example)
        }
    };
    sentences.push(last);
    let sentences = sentences.into_iter().map(Argument::Message);
    message.with("working", Argument::list(sentences, "step-hint-sentences", "step-hint-sentences"))
}

/// The sentences that set the cages against the houses, and the one that gives the balance.
/// `is_all_tinted` is false if the board tints another cage too.
fn count_up(
    step: &Wording,
    cages: &[Mark],
    balance: Balance,
    is_all_tinted: bool,
) -> (Vec<Message>, Message) {
    let area: CellSet = step.houses.iter().flat_map(|&it| step.shape.cells_in(it)).collect();
    let cages = Vec::from_iter(cages.iter().map(|&mark| step.rule(mark)));
    let covered: CellSet = cages.iter().flat_map(|cage| cage.cell_set().iter()).collect();
    let sums = || cages.iter().map(|cage| cage.number() as i32);
    let (count, each) = (step.houses.len() as i32, step.shape.size().house_sum());
    let firsts = cages.iter().map(|cage| step.cell(cage.cells[0]));
    let naming = if step.is_beside_board && is_all_tinted { "tinted" } else { "named" };
    let totals = Message::new("step-rule-of-45")
        .with("naming", Argument::Literal(naming))
        .with("cages", Argument::list(firsts, "step-list-comma", "step-list-and"))
        .with("known", addition(sums()))
        .with("houses", step.all_houses(&step.houses))
        .with("sum", multiple(count, each));

    let (mut sentences, mut terms) = (vec![totals], Vec::new());
    let is_inside = balance.plus.is_within(area);
    let sign = if is_inside { 1 } else { -1 };
    let sides = [(count * each, area - covered, sign), (sums().sum(), covered - area, -sign)];
    terms.extend(sides.map(|(total, _, sign)| sign * total));
    for (total, cells, sign) in sides {
        terms.extend(step.before.values(cells).map(|value| -sign * value));
        if step.before.blanks(cells) != cells {
            let placed = Message::new("step-rule-of-45-placed")
                .with("placed", step.placed_digits(cells))
                .with("houses", step.all_houses(&step.houses))
                .with(
                    "side",
                    Argument::Literal(if cells.is_within(area) { "houses" } else { "cages" }),
                );
            sentences.push(placed.with_number("total", total as usize));
        }
    }
    let id = if balance.minus.is_empty() { "step-rule-of-45-rest" } else { "step-rule-of-45-gap" };
    let last = Message::new(id)
        .with("side", Argument::Literal(if is_inside { "inside" } else { "outside" }))
        .with("rest", addition(terms))
        .with("cells", step.all_cells(balance.plus))
        .with("minus", step.all_cells(balance.minus));
    (sentences, last)
}
