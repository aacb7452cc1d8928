//! A combination goes if it would leave nothing for a cell or another cage that sees the whole cage.
//!
//! ```text
//! Beside a 5 cage (1 + 4 or 2 + 3), a 6 cage in the same row cannot be 2 + 4.
//! ```

use super::prelude::*;
use crate::logic::tools::cages::{OpenCage, Sets};

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    let cages = Vec::from_iter(
        OpenCage::each(position, shape.all_cells()).map(|cage| (cage.fitting(|_| true).0, cage)),
    );
    for (sets, cage) in cages.iter().filter(|(sets, _)| sets.len() > 1) {
        let seeing = position.blank_among(shape.seeing(cage.blanks));
        let mut offer = |victim: CellSet,
                         other: Option<(Mark, &Sets)>,
                         is_blocked: &dyn Fn(DigitSet) -> bool| {
            if !sets.iter().any(|&set| is_blocked(set)) {
                return GO_ON;
            }
            let blocked = Sets::from_iter(sets.iter().copied().filter(|&set| is_blocked(set)));
            let (sets, allowed) = cage.fitting(|set| !is_blocked(set));
            let roles = VariantRoles::Blocked {
                mark: cage.mark,
                sets: ListedSets::of(&sets),
                blocked: ListedSets::of(&blocked),
                theirs: other.map(|(_, theirs)| ListedSets::of(theirs)).unwrap_or_default(),
            };
            let marks = other.iter().map(|&(mark, _)| mark).collect();
            let step = Deduction { marks, ..pattern(cage.blanks | victim, roles) };
            found.offer(step.keeping(position, allowed))
        };
        for cell in seeing.iter() {
            offer(cell.into(), None, &|set| (position.digits(cell) - set).is_empty())?;
        }
        for (theirs, other) in cages.iter().filter(|(_, other)| other.blanks.is_within(seeing)) {
            let is_blocked = |set| theirs.iter().all(|&their| !(their & set).is_empty());
            offer(other.blanks, Some((other.mark, theirs)), &is_blocked)?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Blocked { mark, sets, blocked, theirs } = roles(step) else { unreachable!() };
    let victims = step.cells - step.rule(mark).cell_set();
    let need = match step.marks.first() {
        Some(&other) => Message::new("step-blocked-cage")
            .with("rule", step.mark(other))
            .with("theirs", step.sets(other, theirs)),
        None => Message::new("step-blocked-cell")
            .with("digits", step.any_digit(step.before.options_in(victims))),
    };
    step.removing_various("step-blocked-combination")
        .with("demand", step.cage_demand(mark))
        .with("need", Argument::Message(need.with("victims", step.all_cells(victims))))
        .with("blocked", step.sets(mark, blocked))
        .with("options", step.cage_options(mark, sets, "left"))
}
