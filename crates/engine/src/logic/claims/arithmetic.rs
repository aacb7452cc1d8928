//! What the conclusions, the equations and the worked examples of a variant's reasons claim.

use super::{
    linear::Linear,
    reading::{Candidate, Reading},
};
use crate::{CellSet, Digit, DigitSet, RuleKind};

/// `None` for another message.
pub(super) fn claim(it: &Reading) -> Option<bool> {
    let (position, step) = (it.position, it.step);
    let tried = || (it.cell("tried-cell"), it.digit("tried"));
    let is_removed = || step.eliminations().any(|gone| gone == tried());
    let keeps_rules =
        |chosen: &[Candidate]| it.all_rules().iter().all(|(rule, _)| !it.breaks(rule, chosen));
    let fails = |cells| is_removed() && !it.can_fill(cells, Some(tried()), &keeps_rules);
    Some(match it.id() {
        // `states_outcome` reads it.
        "step-outcome" => it.has("outcome"),
        "step-this-rule" => {
            let marks = Vec::from_iter(step.deduction.marks_used().map(|mark| mark.rule));
            marks.iter().all(|&rule| rule == marks[0])
        }
        "step-placed-digit" => position.grid()[it.cell("cell")] == Some(it.digit("digit")),
        "step-equation" => {
            let equation = format!("{} = {}", it.text("terms"), it.text("value"));
            let solved =
                |side| Some(Linear::read(it, side)?.given(|cell| it.solution[cell]).number);
            let sides = Vec::from_iter(equation.split(" = ").map(solved));
            sides.iter().all(|side| side.is_some() && *side == sides[0])
        }

        "step-tried-sum"
        | "step-tried-repeat"
        | "step-tried-nothing-left"
        | "step-tried-balance" => {
            let Sum { plus, minus, total } = last_sum(it);
            let (cell, own) = (tried().0, i32::from(tried().1.get()));
            let others = (plus | minus) - cell.into();
            let left = total - if plus.contains(cell) { own } else { -own };
            let rest = if others.is_within(plus) { left } else { -left };
            let is_one_sided = others.is_within(plus) || others.is_within(minus);
            is_removed()
                && !can_make(it, Sum { plus, minus, total }, tried())
                && match it.id() {
                    "step-tried-sum" => {
                        is_one_sided && others == it.cells("cells") && rest == it.number("rest")
                    }
                    "step-tried-repeat" => {
                        others == it.cells("cells")
                            && it.all_see(others, cell.into())
                            && [rest, it.number("rest")] == [own; 2]
                    }
                    "step-tried-nothing-left" => {
                        is_one_sided && others == it.cells("cells") && rest <= 0
                    }
                    _ => !minus.is_empty(),
                }
        }
        "step-tried-run" | "step-tried-rule" | "step-tried-sandwich" | "step-tried-x-sum" => {
            fails(step.rule_cells())
        }
        "step-tried-product" => {
            let (whole, own) =
                (it.find("step-product-demand")?.number("rest"), i32::from(tried().1.get()));
            fails(step.rule_cells())
                && it.cells("cells") == it.blanks(step.rule_cells()) - tried().0.into()
                && (whole % own == 0) == (it.text("divides") == "yes")
                && (whole % own != 0 || it.number("rest") * own == whole)
        }
        "step-tried-no-partner" => fails(it.cells("partner") | tried().0.into()),
        "step-tried-middle" | "step-tried-end" => {
            let is_middle = it.id() == "step-tried-middle";
            let goes_with = |cell, digit: &Digit| go_together(it, tried(), (cell, *digit));
            fails(step.cells())
                && (!is_middle || it.digits("digits").len() == 1)
                && it.cells(if is_middle { "ends" } else { "middle" }).iter().all(|cell| {
                    let unnamed = position.digits(cell) - it.digits("digits");
                    !unnamed.iter().any(|digit| goes_with(cell, &digit))
                })
        }
        _ => return None,
    })
}

/// Whether the named rules let both candidates be true, and they are no repeat.
pub(super) fn go_together(it: &Reading, a: Candidate, b: Candidate) -> bool {
    !(a.1 == b.1 && it.shape().peers(a.0).contains(b.0))
        && it.all_rules().iter().all(|(rule, _)| !it.breaks(rule, &[a, b]))
}

/// Whether a `step-outcome`, alone or at the end of a reason, is exactly what the step leaves.
pub(super) fn states_outcome(it: &Reading) -> bool {
    if !it.has("outcome") {
        return true;
    }
    let lost = |cell| {
        DigitSet::from_iter(it.step.eliminations().filter(|gone| gone.0 == cell).map(|gone| gone.1))
    };
    let (said_kept, said_lost) = (it.digits("kept"), it.digits("lost"));
    let is_told = it.cells("subject").iter().all(|cell| {
        let kept = it.position.digits(cell) - lost(cell);
        match it.text("outcome") {
            "is" => kept == said_kept && (kept.len() <= 2 || kept.len() < lost(cell).len()),
            "is-not" => kept == said_kept && lost(cell) == said_lost,
            "range" => {
                let range = DigitSet::between(said_kept.least(), said_kept.greatest());
                (kept - range).is_empty() && (lost(cell) & range).is_empty()
            }
            _ => lost(cell) == said_lost && kept.len() > 1 && said_lost.len() <= kept.len(),
        }
    });
    let targets = CellSet::from_iter(it.step.eliminations().map(|gone| gone.0));
    is_told && (!it.has("further") || it.cells("subject") | it.cells("further") == targets)
}

/// The cells of `plus`, less those of `minus`, add up to `total`.
#[derive(Clone, Copy)]
pub(super) struct Sum {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i32,
}

/// The sum that the reason arrives at.
pub(super) fn last_sum(it: &Reading) -> Sum {
    let ids = ["step-split-cage", "step-rule-of-45-rest", "step-rule-of-45-gap"];
    match ids.into_iter().find_map(|id| it.find(id)) {
        Some(said) => {
            let minus = if said.has("minus") { said.cells("minus") } else { CellSet::default() };
            Sum { plus: said.cells("cells"), minus, total: said.number("rest") }
        }
        None => {
            let said = it.find("step-cage-demand").unwrap();
            assert_eq!(said.rules("rule")[0].0.kind, RuleKind::Cage);
            let plus = it.blanks(said.area("rule"));
            Sum { plus, minus: CellSet::default(), total: said.number("rest") }
        }
    }
}

/// Whether the sum's cells have candidates that make it, with this one among them.
pub(super) fn can_make(it: &Reading, Sum { plus, minus, total }: Sum, with: Candidate) -> bool {
    let signed = |&(cell, digit): &Candidate| {
        i32::from(digit.get()) * if plus.contains(cell) { 1 } else { -1 }
    };
    it.can_fill(plus | minus, Some(with), &|chosen| {
        chosen.len() < (plus | minus).len() || chosen.iter().map(signed).sum::<i32>() == total
    })
}

/// Whether `$placed` are the placed digits of these cells, and `$rest` starts from `whole` and uses each.
pub(super) fn works_from(it: &Reading, cells: CellSet, whole: i32) -> bool {
    let placed = it.candidates("placed").into_iter().map(|(_, digit)| i32::from(digit.get()));
    it.cells("placed") == cells - it.blanks(cells)
        && it.number("count") as usize == it.blanks(cells).len()
        && it.terms("rest") == Vec::from_iter([whole].into_iter().chain(placed))
}
