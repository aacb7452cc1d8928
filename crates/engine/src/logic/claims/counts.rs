//! What the messages of `case-steps.ftl` claim that count digits in a house, or follow one digit.

use super::{
    cases::can_only,
    reading::{Candidate, Reading},
    supposition::Supposition,
};
use crate::{Cell, CellSet, Digit, DigitSet, RuleKind};

/// `None` for a message of another file.
pub(super) fn claim(it: &Reading) -> Option<bool> {
    let (position, shape) = (it.position, it.shape());
    let opening = || it.find("step-count-digits").unwrap();
    let (house, digits) = (|| it.blanks(opening().area("house")), || opening().digits("digits"));
    let pairs = || shape.digits().iter().flat_map(|a| shape.digits().iter().map(move |b| (a, b)));
    Some(match it.id() {
        "step-count-digits" => {
            it.area("house").len() == shape.size().side()
                && (it.placed(it.area("house")) & digits()).is_empty()
        }
        "step-count-marks" => {
            let (digits, count) = (digits(), it.number("count") as usize);
            can_only(it, &Supposition::none(it), it.cells("cells"), &|way| {
                way.iter().filter(|own| digits.contains(own.1)).count() >= count
            })
        }
        "step-count-cells" => {
            (position.digits_in(it.cells("cells")) - digits()).is_empty()
                && it.cells("cells").len() == it.number("count") as usize
        }
        "step-count-all-taken" => taken(it, house()).is_some_and(|(count, rest)| {
            count == digits().len()
                && it.each_removed(|(cell, digit)| rest.contains(cell) && digits().contains(digit))
        }),
        "step-turns-whisper" => {
            let (rule, side) = (it.rules("rule")[0].0, shape.size().side() as i32);
            let from_middle = |digit: Digit| 2 * i32::from(digit.get()) - side - 1;
            let mut alike = pairs().filter(|&(a, b)| from_middle(a) * from_middle(b) >= 0);
            rule.kind == RuleKind::Whisper
                && alike.all(|(a, b)| it.breaks(rule, &[(rule.cells[0], a), (rule.cells[1], b)]))
        }
        "step-count-too-few-digits" => taken(it, house()).is_some_and(|(count, rest)| {
            let cells = it.cells("cells");
            cells.is_within(rest)
                && count + cells.len() > digits().len()
                && it.each_removed(|gone| keeps_out(it, gone, cells, shape.digits() - digits()))
        }),
        "step-count-too-few-places" => {
            let (cells, digits) = (it.cells("cells"), digits());
            let has_one = |&cell: &Cell| !(position.digits(cell) & digits).is_empty();
            it.cells("places") == (house() - cells).iter().filter(has_one).collect()
                && it.cells("places").len() < digits.len()
                && it.each_removed(|gone| keeps_out(it, gone, cells, digits))
        }

        "step-same-first" => position.grid()[it.cell("first")].is_none(),
        "step-same-by-rule" => {
            let (twin, rules) = (it.cell("twin"), it.rules("rule"));
            (same(it).0 - twin.into()).iter().any(|cell| {
                pairs().filter(|(a, b)| a != b).all(|(a, b)| {
                    rules.iter().any(|(rule, _)| it.breaks(rule, &[(cell, a), (twin, b)]))
                })
            })
        }
        "step-same-by-house" => {
            it.area("house").contains(it.cell("twin"))
                && same(it).1.iter().all(|digit| places_left(it, digit).is_within(it.cells("twin")))
        }
        "step-same-candidates" => {
            let (cells, digits) = same(it);
            it.each_removed(|(cell, digit)| cells.contains(cell) && !digits.contains(digit))
        }
        "step-same-no-place" => {
            let (cells, digits) = (same(it).0, it.digits("digits"));
            digits.iter().all(|digit| places_left(it, digit).is_empty())
                && it.each_removed(|(cell, digit)| cells.contains(cell) && digits.contains(digit))
        }
        _ => return None,
    })
}

/// How many digits the earlier sentences take, and the cells that they leave. `None` if one of their cells
/// is counted twice, or is none of these.
fn taken(it: &Reading, cells: CellSet) -> Option<(usize, CellSet)> {
    let mut shares =
        it.earlier().filter(|said| ["step-count-marks", "step-count-cells"].contains(&said.id()));
    shares.try_fold((0, cells), |(count, rest), said| {
        let own = said.cells("cells");
        own.is_within(rest).then(|| (count + said.number("count") as usize, rest - own))
    })
}

/// Whether, by the line of the first sentence, the candidate keeps these digits out of all the cells.
fn keeps_out(it: &Reading, candidate: Candidate, cells: CellSet, digits: DigitSet) -> bool {
    let turns = it.find("step-turns").or(it.find("step-turns-whisper")).unwrap();
    let line = turns.rules("rule")[0].0;
    cells.iter().all(|cell| {
        (it.position.digits(cell) & digits).iter().all(|digit| match cell == candidate.0 {
            true => digit != candidate.1,
            false => it.breaks(line, &[candidate, (cell, digit)]),
        })
    })
}

/// The cells that hold one digit by the earlier sentences, and the candidates that they share.
fn same(it: &Reading) -> (CellSet, DigitSet) {
    let cells = CellSet::from_iter(it.earlier().filter_map(|said| match said.id() {
        "step-same-first" => Some(said.cell("first")),
        "step-same-by-rule" | "step-same-by-house" => Some(said.cell("twin")),
        _ => None,
    }));
    (cells, cells.iter().fold(it.shape().digits(), |all, cell| all & it.position.digits(cell)))
}

/// Where `$house` can have the digit, if those cells hold it.
fn places_left(it: &Reading, digit: Digit) -> CellSet {
    let (cells, house) = (same(it).0, it.area("house").iter());
    let has_it = |cell| it.position.options(cell).contains(digit);
    house.filter(|&cell| has_it(cell) && !it.any_see(cells, cell.into())).collect()
}
