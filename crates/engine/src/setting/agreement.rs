//! Checks each of a setter's questions, for every kind of rule, against a search that knows only
//! [`Rules::allows`].

use crate::{
    Clue, Count, Digit, DigitSet, Grid, Level, NewClue, Rule, RuleKind, Rules, Setup, Size,
    Symmetry, random::Random,
};

fn naive_solutions(setup: &Setup) -> Vec<Grid> {
    fn fill(rules: &Rules, grid: &mut Grid, found: &mut Vec<Grid>) {
        let Some(cell) = grid.cells().find(|&cell| grid[cell].is_none()) else {
            return found.push(grid.clone());
        };
        for digit in rules.shape().digits().iter() {
            grid.set(cell, Some(digit));
            if rules.allows(grid) {
                fill(rules, grid, found);
            }
        }
        grid.set(cell, None);
    }
    let (rules, mut found) = (setup.prepare().unwrap(), Vec::new());
    if rules.allows(&setup.clues) {
        fill(&rules, &mut setup.clues.clone(), &mut found);
    }
    found
}

/// A setup of each kind that the size has, with so many cells of its solution given.
fn samples(size: Size, givens: usize) -> impl Iterator<Item = Setup> {
    use RuleKind::*;
    let mut random = Random::new(givens as u64);
    let is_on_size = move |kind: &&RuleKind| match size {
        Size::Four => {
            ![AntiKing, NonConsecutive, NegativeRatio, NegativeXv, EntropicLine].contains(kind)
        }
        _ => ![Windoku, NegativeRatio, NegativeXv].contains(kind),
    };
    RuleKind::ALL.iter().filter(is_on_size).map(move |&kind| {
        let (rules, solution) = Rules::sample(size, &[kind], 2, &mut random);
        let (mut cells, mut clues) = (Vec::from_iter(solution.cells()), Grid::empty(size));
        random.shuffle(&mut cells);
        cells[..givens].iter().for_each(|&cell| clues.set(cell, solution[cell]));
        rules.setup(clues)
    })
}

fn loose_samples() -> impl Iterator<Item = Setup> {
    samples(Size::Four, 1).chain(samples(Size::Six, 10))
}

#[test]
fn true_candidates_counts_and_suggestions_are_those_of_the_naive_search() {
    let mut suggested = [0, 0];
    for setup in loose_samples() {
        let (all, found) = (naive_solutions(&setup), setup.true_candidates().unwrap());
        let digits = |cell| DigitSet::from_iter(all.iter().filter_map(|solution| solution[cell]));
        assert_eq!(found.digits, Vec::from_iter(setup.clues.cells().map(digits)), "{setup:?}");
        assert_eq!(found.solutions.len(), all.len().min(2));
        assert!(
            found.solutions.iter().all(|it| all.contains(it))
                && found.solutions.first() != found.solutions.get(1)
        );
        let census = setup.census().unwrap();
        assert_eq!(census.count, Count::Exactly(all.len() as u64));
        assert_eq!(census.suggestions.is_empty(), all.len() == 1);
        for suggestion in &census.suggestions {
            let mut with = setup.clone();
            with.add(suggestion.clue.clone());
            let rules = with.prepare().unwrap();
            let left = all.iter().filter(|it| rules.are_solved_by(&with.clues, it)).count();
            assert_eq!(suggestion.leaves, Count::Exactly(left as u64));
            suggested[usize::from(matches!(suggestion.clue, NewClue::Rule(_)))] += 1;
        }
        let sharing =
            |(cell, digit)| all.iter().filter(|it| it[cell] == Some(digit)).count() as u64;
        let fewest = all.iter().flat_map(Grid::filled).map(sharing).min().map(Count::Exactly);
        assert!(census.suggestions.first().map(|it| it.leaves) <= fewest);
    }
    assert!(suggested[0] > 50 && suggested[1] > 10, "{suggested:?}");
}

#[test]
fn logic_rules_out_nothing_that_a_solution_has() {
    let classic = "1.3.5..5.1.33.1.6..6.3.1".to_owned() + &".".repeat(12);
    for setup in loose_samples().chain([Setup::classic(classic.parse().unwrap())]) {
        let digits = setup.true_candidates().unwrap().digits;
        for hint in setup.logical_steps().unwrap() {
            assert!(
                hint.step().placements().all(|(cell, digit)| digits[cell.index()] == digit.into())
            );
            assert!(
                hint.step()
                    .eliminations()
                    .all(|(cell, digit)| !digits[cell.index()].contains(digit))
            );
        }
    }
}

/// Such a mark may lift another's rule, and is then never left out.
fn compares_neighbours(setup: &Setup) -> bool {
    setup.rules.iter().any(|rule| matches!(rule.kind, RuleKind::Minimum | RuleKind::Maximum))
}

fn only(setup: &Setup, clues: &[Clue]) -> Setup {
    let layout = setup.rules.iter().filter(|rule| rule.is_layout()).cloned().collect();
    let mut part = Setup::new(Grid::empty(setup.size()), layout);
    clues.iter().for_each(|&clue| part.add(setup.clue(clue).unwrap()));
    part
}

#[test]
fn a_conflict_has_no_solution_and_needs_each_of_its_clues() {
    let mut conflicts = 0;
    for mut setup in samples(Size::Four, 4) {
        let digits = setup.true_candidates().unwrap().digits;
        assert!(setup.conflict().unwrap().clues.is_empty());
        let cell = setup.clues.cells().filter(|&cell| setup.clues[cell].is_none()).last().unwrap();
        let Some(wrong) = (Size::Four.shape().digits() - digits[cell.index()]).iter().next() else {
            continue;
        };
        setup.add(NewClue::Given(cell, wrong));
        let conflict = setup.conflict().unwrap();
        assert!(naive_solutions(&only(&setup, &conflict.clues)).is_empty(), "{setup:?}");
        for clue in conflict.clues.iter().filter(|_| !compares_neighbours(&setup)) {
            let others = Vec::from_iter(conflict.clues.iter().copied().filter(|it| it != clue));
            assert!(!naive_solutions(&only(&setup, &others)).is_empty(), "{setup:?}");
        }
        assert!(conflict.repairs.iter().any(|repair| repair.clue == Clue::Given(cell)));
        conflicts += 1;
    }
    assert!(conflicts > 30);
}

#[test]
fn a_clue_is_redundant_if_one_solution_is_left_without_it() {
    let mut redundant = 0;
    for setup in samples(Size::Four, 5).filter(|it| !compares_neighbours(it)) {
        let rules =
            (0..setup.rules.len()).filter(|&at| !setup.rules[at].is_layout()).map(Clue::Rule);
        let is_redundant = |&clue: &Clue| {
            let mut without = setup.clone();
            without.remove(clue);
            naive_solutions(&without).len() == 1
        };
        let givens = setup.clues.filled().map(|(cell, _)| Clue::Given(cell));
        let expected = Vec::from_iter(givens.chain(rules).filter(is_redundant));
        assert_eq!(setup.redundant_clues().unwrap(), expected, "{setup:?}");
        redundant += expected.len();
    }
    assert!(redundant > 30);
}

#[test]
fn a_completed_setup_keeps_its_clues_and_has_its_level() {
    for setup in samples(Size::Six, 1).step_by(9) {
        let puzzle = setup.complete(Level::Easy, Symmetry::None, 1).unwrap();
        assert_eq!(puzzle.level(), Some(Level::Easy));
        assert_eq!(naive_solutions(&puzzle.setup()), [puzzle.solution().clone()]);
        assert_eq!(puzzle.rules().list(), setup.rules);
        assert!(
            setup
                .clues
                .filled()
                .all(|(cell, digit): (_, Digit)| puzzle.clues()[cell] == Some(digit))
        );
    }
}

#[test]
fn a_rule_that_is_entered_again_means_the_same() {
    for setup in samples(Size::Four, 0) {
        let again = |rule: &Rule| {
            let (cells, numbers) = rule.as_entered(Size::Four);
            Rule::entered(rule.kind, Size::Four, &cells, &numbers)
                .unwrap_or_else(|_| panic!("{rule:?}"))
        };
        let entered = Setup::new(setup.clues.clone(), setup.rules.iter().map(again).collect());
        assert_eq!(naive_solutions(&entered), naive_solutions(&setup), "{setup:?}");
    }
}
