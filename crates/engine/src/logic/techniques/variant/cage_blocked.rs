//! A combination goes if it would leave nothing for a cell or another cage that sees the whole cage.
//!
//! ```text
//! Beside a 5 cage (1 + 4 or 2 + 3), a 6 cage in the same row cannot be 2 + 4.
//! ```

use super::prelude::*;
use crate::logic::tools::cages::OpenCage;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    let cages = Vec::from_iter(
        OpenCage::each(position, shape.all_cells()).map(|cage| (cage.fitting(|_| true).0, cage)),
    );
    for (sets, cage) in cages.iter().filter(|(sets, _)| sets.len() > 1) {
        let seeing = position.blank_among(shape.seeing(cage.blanks));
        let mut offer = |victim: CellSet, is_blocked: &dyn Fn(DigitSet) -> bool| {
            if !sets.iter().any(|&set| is_blocked(set)) {
                return GO_ON;
            }
            let (sets, allowed) = cage.fitting(|set| !is_blocked(set));
            let step = Deduction { cells: cage.blanks | victim, ..cage.pattern(&sets, true) };
            found.offer(step.keeping(position, allowed))
        };
        for cell in seeing.iter() {
            offer(cell.into(), &|set| (position.digits(cell) - set).is_empty())?;
        }
        for (theirs, other) in cages.iter().filter(|(_, other)| other.blanks.is_within(seeing)) {
            offer(other.blanks, &|set| theirs.iter().all(|&their| !(their & set).is_empty()))?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Cage { mark, blanks, .. } = roles(step) else { unreachable!() };
    step.removing_various("step-blocked-combination")
        .with("rule", step.mark(mark))
        .with("victims", step.all_cells(step.cells - blanks))
        .with("options", step.cage_options())
}
