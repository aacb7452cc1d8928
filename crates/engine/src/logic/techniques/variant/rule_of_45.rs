//! The digits of whole houses have a known sum: 45 each on a 9×9. Taking away the cages leaves a sum for
//! the few cells that stick in (innies) or out (outies), or a difference between the two. Such a sum
//! inside one cage splits it, and gives the sum of the cage's other cells.

use super::prelude::*;
use crate::{
    logic::{arithmetic::multiple, tools::sums},
    rules::Area,
};

/// Whole houses, and the cages that are set against them.
#[derive(Clone, Copy)]
struct Count<'a> {
    area: &'a Area,
    /// Which of the area's [balances](Area::balances) it gives.
    nth: usize,
}

impl Count<'_> {
    fn marks(self, position: &Candidates) -> SmallVec<[Mark; 4]> {
        let (model, shape) = (model(position), position.shape());
        let (cages, blanks) = (model.rims().cages(), position.blank_among(shape.all_cells()));
        let balance = self.area.balances(shape.size().house_sum(), cages, blanks)[self.nth];
        let covered = (self.area.cells - balance.plus) | balance.minus;
        let counted = cages.iter().filter(|(cells, _)| cells.is_within(covered));
        let marks = counted.filter_map(|&(cells, sum)| {
            let cage = model.cages.iter().find(|it| it.cells == cells && it.sum == Some(sum))?;
            Some(Mark::new(cage.rule, cells))
        });
        marks.collect()
    }
}

pub(in crate::logic) fn find_in_one_house(position: &Candidates, found: &mut Found) -> Flow {
    each_balance(position, 1, 2, false, found, |count, balance, found| {
        offer(position, count, balance, None, found)
    })
}

/// The most cells whose candidates a person tries against a sum.
const MOST_CELLS: usize = 4;

pub(in crate::logic) fn find_in_several_houses(position: &Candidates, found: &mut Found) -> Flow {
    each_balance(position, usize::MAX, MOST_CELLS, false, found, |count, balance, found| {
        offer(position, count, balance, None, found)
    })
}

pub(in crate::logic) fn find_difference(position: &Candidates, found: &mut Found) -> Flow {
    each_balance(position, usize::MAX, MOST_CELLS, true, found, |count, balance, found| {
        offer(position, count, balance, None, found)
    })
}

pub(in crate::logic) fn find_split_cage(position: &Candidates, found: &mut Found) -> Flow {
    each_balance(position, usize::MAX, MOST_CELLS + 2, false, found, |count, balance, found| {
        let cages = model(position).cages.iter().filter(|it| it.cells.overlaps(balance.plus));
        for (cage, sum) in cages.filter_map(|cage| Some((cage, cage.sum?))) {
            let blanks = position.blank_among(cage.cells);
            let rest = (blanks | balance.plus) - (blanks & balance.plus);
            let is_nested = balance.plus.is_within(blanks) || blanks.is_within(balance.plus);
            if is_nested && (1..=MOST_CELLS).contains(&rest.len()) {
                let left = sum - DigitSet::from_iter(position.placed_in(cage.cells)).sum();
                let split = (Mark::new(cage.rule, cage.cells), rest, (left - balance.total).abs());
                offer(position, count, balance, Some(split), found)?;
            }
        }
        GO_ON
    })
}

/// Visits each sum, or each difference, that an area of so many houses gives for so many blanks.
fn each_balance(
    position: &Candidates,
    most_houses: usize,
    most_cells: usize,
    is_difference: bool,
    found: &mut Found,
    mut visit: impl FnMut(Count, Balance, &mut Found) -> Flow,
) -> Flow {
    let model = model(position);
    if model.cages.iter().all(|cage| cage.sum.is_none()) {
        return GO_ON;
    }
    let rims = model.rims().on(position.grid(), found.changed);
    let areas = model.areas().iter().take_while(|area| area.houses.len() <= most_houses);
    for (at, area) in areas.enumerate() {
        rims.each_balance(at, most_cells, is_difference, |nth, balance| {
            visit(Count { area, nth }, balance, found)
        })?;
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
    let mut marks = count.marks(position);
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
