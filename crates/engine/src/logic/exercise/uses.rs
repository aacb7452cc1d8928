//! Everything that a technique shows in one position.

use std::collections::{BTreeMap, BTreeSet};

use super::Answer;
use crate::{
    Level, Step,
    Technique::{self, *},
    candidates::Candidates,
    logic::{
        deduction::Deduction,
        found::{self, GO_ON},
    },
};

/// A longer chain is right too, but no one should have to find it.
const LONGEST_EXAMPLE: usize = 13;

pub(super) fn answers(step: &Step) -> impl Iterator<Item = Answer> {
    conclusions(&step.deduction)
}

fn conclusions(deduction: &Deduction) -> impl Iterator<Item = Answer> {
    let placed = deduction.placement.map(|(cell, digit)| Answer::Place(cell, digit));
    let ruled_out =
        deduction.eliminations.iter().map(|&(cell, digit)| Answer::RuleOut(cell, digit));
    placed.into_iter().chain(ruled_out)
}

fn smallest_by_answer(technique: Technique, position: &Candidates) -> BTreeMap<Answer, Deduction> {
    let mut smallest = BTreeMap::<Answer, Deduction>::new();
    found::each(technique.finder(), position, |deduction, _| {
        for answer in conclusions(&deduction) {
            if smallest.get(&answer).is_none_or(|known| deduction.size() < known.size()) {
                smallest.insert(answer, deduction.clone());
            }
        }
        GO_ON
    });
    smallest
}

/// The smallest step for each answer, with a short and typical one first. `None` if none is
/// short and typical.
pub(super) fn of(technique: Technique, position: &Candidates) -> Option<Vec<Step>> {
    let uses = Some(smallest_by_answer(technique, position)).filter(|uses| !uses.is_empty())?;
    let simpler = simpler_forms(technique).iter();
    let known: BTreeSet<Answer> =
        simpler.flat_map(|&form| smallest_by_answer(form, position).into_keys()).collect();
    let is_example = |deduction: &Deduction| {
        deduction.links.len() <= LONGEST_EXAMPLE
            && conclusions(deduction).any(|answer| !known.contains(&answer))
    };
    let mut uses: Vec<Deduction> = uses.into_values().collect();
    uses.sort_by_key(|deduction| (!is_example(deduction), deduction.size()));
    uses.dedup();
    is_example(&uses[0]).then_some(())?;
    let special = special_cases(technique).iter().flat_map(|&case| {
        smallest_by_answer(case, position).into_values().map(move |deduction| (case, deduction))
    });
    let all = uses.into_iter().map(|deduction| (technique, deduction)).chain(special);
    Some(all.map(|(named, deduction)| Step::new(named, position, deduction)).collect())
}

/// These have names of their own, and follow the technique's rule all the same.
fn special_cases(technique: Technique) -> &'static [Technique] {
    match technique {
        TurbotFish => &[Skyscraper, TwoStringKite],
        FinnedXWing => &[SashimiXWing],
        FinnedSwordfish => &[SashimiSwordfish],
        FinnedJellyfish => &[SashimiJellyfish],
        _ => &[],
    }
}

/// Each answer with the easiest other technique of the level that shows it. From master on, listing
/// them would take too long.
pub(super) fn of_others(technique: Technique, position: &Candidates) -> Vec<(Answer, Technique)> {
    let level = technique
        .level()
        .filter(|&level| level < Level::Master)
        .map(|level| level.max(Level::Medium));
    let known = level.map_or(&[][..], |level| level.toolkit().and_easier(position.rules()));
    let others = known.iter().rev().filter(|&&other| other != technique);
    let shown = others.flat_map(|&other| {
        smallest_by_answer(other, position).into_keys().map(move |answer| (answer, other))
    });
    shown.collect::<BTreeMap<_, _>>().into_iter().collect()
}

/// Two pairs make a quad, and every plain chain is a grouped one, but neither teaches anything.
fn simpler_forms(technique: Technique) -> &'static [Technique] {
    match technique {
        HiddenPair => &[NakedPair],
        NakedTriple | HiddenTriple => &[NakedPair, HiddenPair],
        NakedQuad | HiddenQuad => &[NakedPair, HiddenPair, NakedTriple, HiddenTriple],
        Swordfish | FinnedXWing | SashimiXWing => &[XWing],
        Jellyfish => &[XWing, Swordfish],
        FinnedSwordfish | SashimiSwordfish => &[XWing, FinnedXWing, SashimiXWing, Swordfish],
        FinnedJellyfish | SashimiJellyfish => {
            &[XWing, FinnedXWing, SashimiXWing, Swordfish, FinnedSwordfish, SashimiSwordfish]
        }
        WxyzWing => &[XyWing, XyzWing],
        MultiColouring => &[SimpleColouring],
        Medusa => &[SimpleColouring, RemotePair],
        InferenceChain => &[XChain, XyChain],
        GroupedChain => &[InferenceChain],
        GroupedLoop => &[InferenceLoop],

        DynamicCellForcing => &[CellForcing],
        DynamicHouseForcing => &[HouseForcing],
        _ => &[],
    }
}
