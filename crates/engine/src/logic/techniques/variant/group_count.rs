//! On a line whose groups take turns, every second or third cell is from one group. A house has only so
//! many digits of a group, which its other cells may leave too few of, or be too few for.
//!
//! ```text
//! A row has a 1 and three cells of an entropic line. That leaves one low digit, so two cells of another
//! such line that are from one group are not low.
//! ```

use super::{digit_count, groups_in_turn, prelude::*};
use crate::{
    logic::{proof::Share, tools::places::OpenHouse},
    rules::{Rule, cycle},
};

/// A line, as the sets of cells that are each from one group.
pub(super) struct Line {
    mark: Mark,
    turns: SmallVec<[CellSet; 3]>,
    pub groups: SmallVec<[DigitSet; 3]>,
}

impl Line {
    pub fn all(position: &Candidates) -> Vec<Self> {
        let rules = position.rules().list().iter().enumerate();
        rules.filter_map(|(at, rule)| Self::new(position, at, rule)).collect()
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.turns.iter().any(|turn| turn.contains(cell))
    }

    fn new(position: &Candidates, index: usize, rule: &Rule) -> Option<Self> {
        let (size, side) = (position.shape().size(), position.shape().size().side() as i32);
        let groups = match (rule.kind, rule.value().map_or(0, i32::from)) {
            (RuleKind::Whisper, gap) if 2 * gap >= side => {
                smallvec![DigitSet::between(1, side - gap), DigitSet::between(gap + 1, side)]
            }
            (kind, _) if groups_in_turn::KINDS.contains(&kind) => cycle::groups(kind, size),
            _ => return None,
        };
        let turn = |nth| rule.cells.iter().copied().skip(nth).step_by(groups.len()).collect();
        let turns = (0..groups.len()).map(turn).collect();
        Some(Self { mark: Mark::new(index, rule.cell_set()), turns, groups })
    }

    /// What the line takes of a group among these cells, whichever turn that group has.
    fn share(&self, cells: CellSet, group: DigitSet) -> Option<Share> {
        let count = self.turns.iter().map(|&turn| (turn & cells).len()).min()?;
        let cells = self.turns.iter().flat_map(|&turn| (turn & cells).iter()).collect();
        (count > 0 && self.groups.contains(&group)).then(|| Share {
            marks: smallvec![self.mark],
            cells,
            count,
        })
    }
}

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let lines = Line::all(position);
    if lines.is_empty() {
        return GO_ON;
    }
    for house in OpenHouse::all(position, model(position)) {
        for line in &lines {
            for turn in line.turns.iter().filter(|it| it.overlaps(house.blanks)) {
                for &group in &line.groups {
                    offer(position, &house, &lines, (line.mark, *turn), group, found)?;
                }
            }
        }
    }
    GO_ON
}

fn offer(
    position: &Candidates,
    house: &OpenHouse,
    lines: &[Line],
    (mark, turn): (Mark, CellSet),
    group: DigitSet,
    found: &mut Found,
) -> Flow {
    let (own, digits) = (turn & house.blanks, group & house.missing);
    if digits.is_empty() || (position.digits_in(turn) & group).is_empty() {
        return GO_ON;
    }
    let others =
        (house.blanks - own).iter().filter(|&it| !(position.digits(it) & digits).is_empty());
    let others = CellSet::from_iter(others);
    if others.len() < digits.len() {
        let mut step = digit_count::step(house, digits, &[]);
        (step.cells, step.marks) = (own | others, smallvec![mark]);
        step.proof = Some(Proof::Scarce { line: mark, cells: own }.into());
        return found.offer(step.keeping(position, turn.iter().map(|cell| (cell, group))));
    }
    let (mut rest, mut shares) = (house.blanks - own, Vec::new());
    for line in lines.iter().filter(|line| line.mark != mark) {
        if let Some(share) = line.share(rest, group) {
            rest = rest - share.cells;
            shares.push(share);
        }
    }
    shares.extend(Share::of_lone_cells(position, rest, digits));
    if own.len() + shares.iter().map(|share| share.count).sum::<usize>() <= digits.len() {
        return GO_ON;
    }
    let mut step = digit_count::step(house, digits, &shares);
    step.cells = step.cells | own;
    step.marks.push(mark);
    step.proof = Some(Proof::Crowded { shares, line: mark, cells: own }.into());
    found.offer(step.removing(position, group, turn))
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let (shares, line, cells, ending) = match step.proof() {
        Proof::Crowded { shares, line, cells } => {
            (&shares[..], *line, *cells, step.removing_various("step-count-too-few-digits"))
        }
        Proof::Scarce { line, cells } => {
            let ending = step.removing_various("step-count-too-few-places");
            (&[][..], *line, *cells, ending.with("places", step.all_cells(step.cells - *cells)))
        }
        _ => unreachable!(),
    };
    let turns = match step.rule(line).kind {
        RuleKind::Whisper => Message::new("step-turns-whisper").with("rule", step.mark(line)),
        _ => groups_in_turn::turns(step, line),
    };
    let (counting, ending) =
        (digit_count::counting(step, shares), ending.with("cells", step.all_cells(cells)));
    step.sentences([turns].into_iter().chain(counting).chain([ending]))
}
