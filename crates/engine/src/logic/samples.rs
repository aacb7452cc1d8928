//! Puzzles of any size and any rules, for tests.

use crate::{Grid, Puzzle, Rules, Size, random::Random, rules::RuleKind, search::Search};

impl Puzzle {
    /// Has marks of these kinds, and as few clues as a short search can prove enough.
    pub(super) fn sample(size: Size, kinds: &[RuleKind], random: &mut Random) -> Self {
        let (rules, solution) = Rules::sample(size, kinds, 4, random);
        let (mut clues, mut cells) = (solution.clone(), Vec::from_iter(solution.cells()));
        random.shuffle(&mut cells);
        for cell in cells {
            clues.set(cell, None);
            if !is_soon_proven(&rules, &clues) {
                clues.set(cell, solution[cell]);
            }
        }
        rules.check(clues).unwrap()
    }
}

fn is_soon_proven(rules: &Rules, clues: &Grid) -> bool {
    Search::with_rules(rules, clues, 2).advance().is_some_and(|solutions| solutions.count == 1)
}
