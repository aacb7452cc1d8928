//! Reads steps and hints as a player does, and checks what each sentence claims against the position.
//!
//! Two cells see each other only if they share a house, or if the text names a rule that makes them
//! differ. A new `step-` message needs an arm in one of the `claim` functions, and a position
//! that shows it.

mod arithmetic;
mod bounds;
mod cases;
mod classic;
mod counts;
mod hints;
mod linear;
mod lines;
mod quotes;
mod reading;
mod sums;
mod supposition;
mod variant;

use std::{
    cell::Cell as Flag,
    collections::{BTreeMap, BTreeSet},
};

use super::{
    Hint, Step, Technique,
    found::{self, ENOUGH, GO_ON},
};
use crate::{
    Division, Exercise, Grid, Level, Message, Puzzle, Recipe, Rules, Size, Symbols, Variant,
    candidates::Candidates, random::Random, rules::RuleKind,
};
use reading::Reading;

const PATTERNS_CHECKED: usize = 3;
/// For one with a message that has not been read yet.
const PATTERNS_SEARCHED: usize = 40;

/// Each is `None` for a message that is not its own.
const CLAIMS: [fn(&Reading) -> Option<bool>; 8] = [
    classic::claim,
    hints::claim,
    variant::claim,
    lines::claim,
    arithmetic::claim,
    sums::claim,
    cases::claim,
    counts::claim,
];

/// Names and joints, which claim nothing. `reading.rs` finds cells, houses and rules by them.
const NAMES: [&str; 16] = [
    "step-conclusion",
    "step-by-example",
    "step-range",
    "step-cell",
    "step-rows",
    "step-columns",
    "step-boxes",
    "step-region",
    "step-hint-box",
    "step-hint-box-by-cells",
    "step-candidate",
    "step-hint-reason",
    "step-hint-sentences",
    "step-hint-digit-plural",
    "step-hint-when",
    "step-other-eliminations",
];

fn is_name(id: &str) -> bool {
    let is_joint = id.starts_with("step-list-") || id == "step-contractions";
    NAMES.contains(&id) || is_joint || !id.starts_with("step-")
}

#[derive(Default)]
struct Checker {
    read: BTreeSet<String>,
    techniques: BTreeSet<Technique>,
    /// By message: how many were false, and the first.
    false_claims: BTreeMap<String, (usize, String)>,
}

impl Checker {
    fn check_message(
        &mut self,
        message: &Message,
        step: &Step,
        position: &Candidates,
        solution: &Grid,
    ) {
        let sentences = reading::sentences(message);
        let whole = Reading::new(&sentences, step, position, solution);
        for said in whole.each().filter(|said| !is_name(said.id())) {
            let claim = CLAIMS.iter().find_map(|claim| claim(&said));
            let claim = claim.unwrap_or_else(|| panic!("cannot check {}: {message}", said.id()));
            let invents_boxes = position.shape().division() == Division::Undivided
                && ["box", "boxes", "region", "regions"].iter().any(|word| said.says(word));
            let is_true = claim
                && !invents_boxes
                && said.concludes_truly()
                && arithmetic::states_outcome(&said)
                && whole.explains_hidden_windows();
            if !is_true {
                let (rules, grid) = (position.rules(), position.grid());
                let example = || (0, format!("{message}\n  {grid} {rules:?}"));
                self.false_claims.entry(said.id().into()).or_insert_with(example).0 += 1;
            }
            self.read.insert(said.id().into());
        }
    }

    fn check_step(&mut self, step: Step, position: &Candidates, solution: &Grid) {
        let (hint, symbols) = (Hint::new(step.clone(), position), Symbols::Numbers);
        let links = step.links().iter().map(|link| step.link_message(link, symbols));
        let of_step = [Step::title_message, Step::nudge_message, Step::reason_message];
        let of_hint = [Hint::nudge_message, Hint::reason_message].map(|it| it(&hint, symbols));
        for message in of_step.map(|it| it(&step, symbols)).into_iter().chain(of_hint).chain(links)
        {
            self.check_message(&message, &step, position, solution);
        }
        self.techniques.insert(step.technique());
    }

    /// Tries each technique, even where an easier one applies.
    fn check_position(&mut self, position: &Candidates, solution: &Grid, techniques: &[Technique]) {
        for &technique in techniques {
            let mut count = 0;
            found::each(technique.finder(), position, |deduction, _| {
                let step = Step::new(technique, position, deduction);
                let is_new = || {
                    let (reason, is_new) =
                        (step.reason_message(Symbols::Numbers), Flag::new(false));
                    reason.format_with(&|id, _| {
                        is_new.update(|it| it || !is_name(id) && !self.read.contains(id));
                        String::new()
                    });
                    is_new.get()
                };
                if count < PATTERNS_CHECKED || is_new() {
                    self.check_step(step, position, solution);
                }
                count += 1;
                if count < PATTERNS_SEARCHED { GO_ON } else { ENOUGH }
            });
        }
    }

    /// The techniques of variants hold for every solution, so any part of one will do as a position.
    fn check_rules(&mut self, rules: &Rules, solution: &Grid, random: &mut Random) {
        for (filled, struck) in [(15, 0), (30, 0), (45, 0), (15, 55), (30, 30)] {
            let mut board = Grid::empty(rules.size());
            for (cell, digit) in solution.filled().filter(|_| random.below(100) < filled) {
                board.set(cell, Some(digit));
            }
            let mut position = Candidates::with_rules(rules, &board).unwrap();
            for (cell, digit) in solution.filled() {
                let others = (position.digits(cell) - digit.into()).iter();
                for other in others.filter(|_| random.below(100) < struck) {
                    position.eliminate(cell, other, &mut |_| ());
                }
            }
            // On an open board the hardest techniques are slow to find nothing.
            let hardest = if struck == 0 { Level::Expert } else { Level::HARDEST };
            self.check_position(&position, solution, hardest.toolkit().and_easier(rules));
        }
    }

    fn check_hints(&mut self, recipe: Recipe) {
        self.follow_hints(&recipe.generate().unwrap());
    }

    /// Follows the hints to the end, with what each says of the next.
    fn follow_hints(&mut self, puzzle: &Puzzle) {
        let (mut board, mut ruled_out, solution) =
            (puzzle.clues().clone(), vec![], puzzle.solution());
        let mut position =
            Candidates::with_rules(puzzle.rules(), &board).unwrap().with_clues(&board);
        let mut next = None;
        while let Some(hint) = puzzle.hint(&board, &ruled_out) {
            let step = hint.step();
            next.inspect(|next| self.check_message(next, step, &position, solution));
            next = hint.next_message(Symbols::Numbers);
            // A variant's hint starts from only the eliminations that the player can see.
            let seen = hint.position().filter(|_| !puzzle.rules().is_classic());
            self.check_step(step.clone(), seen.as_ref().unwrap_or(&position), solution);
            for ground in hint.grounds() {
                self.check_step(ground.step().clone(), &ground.position().unwrap(), solution);
            }
            if step.placements().next().is_none() {
                self.check_position(
                    &position,
                    solution,
                    Level::Hard.toolkit().and_easier(puzzle.rules()),
                );
            }
            if let Some((cell, digit)) = step.placements().next() {
                position.place(cell, digit, &mut |_| ());
                board.set(cell, Some(digit));
            } else {
                step.eliminations()
                    .for_each(|(cell, digit)| position.eliminate(cell, digit, &mut |_| ()));
                ruled_out.extend(step.eliminations());
            }
        }
    }

    fn check_exercise(&mut self, technique: Technique, seed: u64) {
        let exercise = Exercise::new(Size::Nine, technique, seed).unwrap();
        let position = Candidates::with_rules(exercise.rules(), exercise.board()).unwrap();
        let mut position = position.with_clues(&exercise.clues());
        for cell in position.shape().cells() {
            for digit in (position.digits(cell) - exercise.candidates(cell)).iter() {
                position.eliminate(cell, digit, &mut |_| ());
            }
        }
        let puzzle = Puzzle::new(exercise.board().clone()).unwrap();
        self.check_position(&position, puzzle.solution(), &[technique]);
        self.check_step(
            Step::trial(&position, puzzle.solution()).unwrap(),
            &position,
            puzzle.solution(),
        );
        // The singles that follow may name the step as their cause.
        exercise.example().step().apply_to(&mut position);
        self.check_position(
            &position,
            puzzle.solution(),
            &[Technique::HiddenSingle, Technique::NakedSingle],
        );
    }
}

#[test]
fn every_sentence_is_true_on_the_less_common_boards() {
    use {RuleKind::*, Size::*};
    let (mut checker, mut random) = (Checker::default(), Random::new(1));
    let boards: [(Size, &[RuleKind], usize); 14] = [
        (Six, &[Arrow, Whisper, Xv, FallingDiagonal], 2),
        (Eight, &[Whisper, ParityLine, RegionSum], 1),
        (Four, &[Arrow, WhiteDot, Quadruple], 3),
        (Five, &[], 6),
        (Seven, &[], 4),
        (Eight, &[], 3),
        (Ten, &[], 1),
        (Four, &[NoBoxes], 3),
        (Six, &[NoBoxes, AntiKing], 2),
        (Six, &[NoBoxes, Cage, LittleKiller], 2),
        (Nine, &[NoBoxes, Windoku], 1),
        (Five, &[Thermometer, Sandwich], 2),
        (Seven, &[AntiKnight, Cage], 1),
        (Eight, &[Jigsaw, Cage], 1),
    ];
    for (size, kinds, count) in boards {
        for _ in 0..count {
            let puzzle = Puzzle::sample(size, kinds, &mut random);
            checker.follow_hints(&puzzle);
            if !kinds.is_empty() {
                checker.check_rules(puzzle.rules(), puzzle.solution(), &mut random);
            }
        }
    }
    assert!(checker.false_claims.is_empty(), "{:#?}", checker.false_claims);
    assert!(checker.read.contains("step-common-peer"));
}

#[test]
fn every_sentence_of_every_technique_under_every_rule_is_true() {
    use RuleKind::*;
    let (mut checker, mut random) = (Checker::default(), Random::new(1));
    let mixes: [&[RuleKind]; 14] = [
        &[AntiKnight, FallingDiagonal, Arrow, WhiteDot],
        &[Windoku, Whisper, Xv],
        &[Cage, Arrow, WhiteDot],
        &[EntropicLine, Whisper, Palindrome],
        &[EntropicLine, Inequality, Zipper],
        &[ColumnIndexer, SlowThermometer, ProductCage],
        &[AntiKnight, AntiKing],
        &[AntiKing, Between],
        &[Windoku, Cage],
        &[Jigsaw, Thermometer],
        &[Cage, Renban, Whisper],
        &[WhiteDot, BlackDot, Xv],
        &[Minimum, Candidates, Odd, Even],
        &[RisingDiagonal, Arrow, LittleKiller],
    ];
    // The test above has the boards with no boxes.
    for kinds in RuleKind::ALL.chunks(1).filter(|kinds| kinds[0] != NoBoxes).chain(mixes) {
        let (rules, solution) = Rules::sample(Size::Nine, kinds, 12, &mut random);
        checker.check_rules(&rules, &solution, &mut random);
    }
    // Few random boards need these sentences.
    for (kind, id) in [
        (Cage, "step-tried-repeat"),
        (Arrow, "step-tried-repeat"),
        (XSum, "step-x-sum-cases"),
        (XSum, "step-tried-x-sum"),
        (Skyscraper, "step-skyscraper-one"),
    ] {
        for _ in 0..20 {
            if !checker.read.contains(id) {
                let (rules, solution) = Rules::sample(Size::Nine, &[kind], 12, &mut random);
                checker.check_rules(&rules, &solution, &mut random);
            }
        }
    }
    // Few random arrows have a pill.
    let mut arrows =
        std::iter::repeat_with(|| Rules::sample(Size::Nine, &[Arrow], 12, &mut random));
    let has_pill = |rule: &crate::Rule| rule.value() > Some(1);
    let (rules, solution) = arrows.find(|it| it.0.list().iter().any(has_pill)).unwrap();
    checker.check_rules(&rules, &solution, &mut random);
    for variant in [Variant::Killer, Variant::Jigsaw, Variant::Windoku, Variant::AntiKnight] {
        checker.check_hints(Recipe::new(Size::Nine, Level::Hard, 1).with_variant(variant));
    }
    for (size, seeds) in [(Size::Six, 4), (Size::Nine, 12), (Size::Twelve, 1)] {
        (0..seeds).for_each(|seed| checker.check_hints(Recipe::minimal(size, seed)));
    }
    for &technique in Technique::CLASSIC.iter().filter(|it| it.level().is_some()) {
        (0..3).for_each(|seed| checker.check_exercise(technique, seed));
    }

    let Checker { read, techniques, false_claims } = checker;
    let faults = false_claims.iter().map(|(id, (count, first))| format!("{count} {id}: {first}\n"));
    let ids = Message::ENGLISH.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    // This one is only for a link that belongs to another step.
    let unread = ids.filter(|&id| !is_name(id) && !read.contains(id) && id != "step-link-strong");
    let unused = Technique::ALL.iter().filter(|it| !techniques.contains(it));
    let (faults, unread, unused) =
        (String::from_iter(faults), Vec::from_iter(unread), Vec::from_iter(unused));
    assert!(
        faults.is_empty() && unread.is_empty() && unused.is_empty(),
        "{faults}never read: {unread:?}, never used: {unused:?}"
    );
}
