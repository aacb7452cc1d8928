//! The changes that the engine's findings suggest.

use sparkdoku_draw::BoardView;
use sparkdoku_engine::{Clue, NewClue, Repair, Setup};
use sparkdoku_model::setting::{Edit, Study};

use super::text::{capitalised, solutions};
use crate::platform::{Text, translate};

pub(super) struct Advice {
    pub text: String,
    pub button: &'static Text,
    pub edit: Edit,
    /// What it is about.
    clue: NewClue,
}

impl Advice {
    pub fn mark(&self, view: &mut BoardView) {
        self.clue.cells().iter().for_each(|cell| view[cell].marked = true);
    }
}

/// The likeliest comes first.
pub(super) fn of(study: &Study) -> Vec<Advice> {
    let Some(setup) = &study.setup else { return Vec::new() };
    let name = |clue: &NewClue| translate(&setup.clue_name(clue));
    let mut advice = Vec::new();
    for suggestion in study.census.iter().flat_map(|census| &census.suggestions) {
        let (clue, left) = (suggestion.clue.clone(), solutions(suggestion.leaves));
        let text = capitalised(&tr!("bench-suggestion", clue = name(&clue), solutions = left));
        advice.push(Advice { text, button: tr!("bench-add"), edit: Edit::Add(clue.clone()), clue });
    }
    let removal = |clue: Clue, word: fn(String) -> String| {
        let (edit, clue) = (Edit::Remove(clue), setup.clue(clue)?);
        Some(Advice { text: capitalised(&word(name(&clue))), button: tr!("remove"), edit, clue })
    };
    if let Some(conflict) = &study.conflict {
        advice.extend(conflict.repairs.iter().filter_map(|repair| replacement(setup, repair)));
        let is_enough = |clue: &Clue| conflict.repairs.iter().any(|repair| repair.clue == *clue);
        let (enough, others): (Vec<Clue>, Vec<Clue>) =
            conflict.clues.iter().copied().partition(is_enough);
        let alone = |clue| removal(clue, |clue| tr!("bench-may-be-at-fault", clue = clue));
        advice.extend(enough.into_iter().filter_map(alone));
        let part = |clue| removal(clue, |clue| tr!("bench-part-of-conflict", clue = clue));
        advice.extend(others.into_iter().filter_map(part));
    }
    let needless = |&clue| removal(clue, |clue| tr!("bench-not-needed", clue = clue));
    advice.extend(study.redundant.iter().flatten().filter_map(needless));
    advice
}

fn replacement(setup: &Setup, repair: &Repair) -> Option<Advice> {
    let clue = setup.clue(repair.clue)?;
    let number = match repair.replacement.as_ref()? {
        NewClue::Given(_, digit) => digit.get().into(),
        NewClue::Rule(rule) => rule.number(),
    };
    let name = translate(&setup.clue_name(&clue));
    let text = capitalised(&tr!("bench-repair", clue = name, number = number));
    Some(Advice { text, button: tr!("fix"), edit: Edit::Repair(repair.clone()), clue })
}
