//! What hints say, checked against the board over whole solves.

use std::{collections::BTreeSet, sync::LazyLock};

use sparkdoku_engine::{
    Assessment, Cell, CellSet, Digit, DigitSet, Exercise, Grid, Hint, House, Level, Puzzle, Recipe,
    Size, Symbols,
    Technique::{self, *},
};

const SYMBOLS: Symbols = Symbols::FromOne;

/// A hint with the board that it is about.
type Shown = (Grid, Hint);

static SOLVES: LazyLock<Vec<Vec<Shown>>> = LazyLock::new(|| {
    let sizes =
        [(Size::Four, 2), (Size::Six, 6), (Size::Nine, 25), (Size::Twelve, 2), (Size::Sixteen, 1)];
    let mut solves = Vec::new();
    for (size, seeds) in sizes {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let puzzles = (0..seeds).map(|seed| Recipe::new(size, level, seed).generate().unwrap());
            solves.extend(puzzles.map(|puzzle| solve(&puzzle)));
        }
    }
    solves
});

/// The examples of the lessons up to the hard level, which include the rare triples and quads.
static EXAMPLES: LazyLock<Vec<Shown>> = LazyLock::new(|| {
    let techniques = Technique::CLASSIC.iter().filter(|&&technique| technique <= HiddenQuad);
    let exercises = techniques.flat_map(|&technique| {
        (0..4).map(move |seed| Exercise::new(Size::Nine, technique, seed).unwrap())
    });
    exercises.map(|exercise| (exercise.board().clone(), exercise.example())).collect()
});

/// The steps that Review shows against each wrong digit on a first board.
static REFUTATIONS: LazyLock<Vec<Shown>> = LazyLock::new(|| {
    let mut shown = Vec::new();
    for seed in 0..3 {
        let puzzle = Recipe::new(Size::Nine, Level::Hard, seed).generate().unwrap();
        let board = puzzle.clues();
        for (cell, right) in puzzle.solution().filled().filter(|&(cell, _)| board[cell].is_none()) {
            for digit in (sparkdoku_engine::Rules::classic(board.size()).candidates_in(board, cell)
                - right.into())
            .iter()
            {
                if let Assessment::RuledOut(hint) = puzzle.assess(board, cell, digit) {
                    shown.push((board.clone(), *hint));
                }
            }
        }
    }
    shown
});

fn solve(puzzle: &Puzzle) -> Vec<Shown> {
    let (mut board, mut ruled_out, mut shown) = (puzzle.clues().clone(), Vec::new(), Vec::new());
    while let Some(hint) = puzzle.hint(&board, &ruled_out) {
        shown.push((board.clone(), hint.clone()));
        hint.step().placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
        ruled_out.extend(hint.step().eliminations());
    }
    shown
}

fn all() -> impl Iterator<Item = &'static Shown> {
    SOLVES.iter().flatten().chain(&*EXAMPLES).chain(&*REFUTATIONS)
}

fn reason(hint: &Hint) -> String {
    hint.reason_message(SYMBOLS).to_string()
}

fn name(board: &Grid, cell: Cell) -> String {
    let (row, column) = board.size().shape().position(cell);
    format!("r{}c{}", row + 1, column + 1)
}

fn mentions(text: &str, word: &str) -> bool {
    text.split(|letter: char| !letter.is_alphanumeric()).any(|it| it == word)
}

fn empty_cells(board: &Grid, house: House) -> CellSet {
    board.size().shape().cells_in(house).filter(|&cell| board[cell].is_none()).collect()
}

/// Tries every set of the digit's cells, for the fewest that block all that can be blocked.
fn fewest_blockers(board: &Grid, digit: Digit, cells: CellSet) -> usize {
    let mut sets = vec![(0, CellSet::default())];
    for (placed, _) in board.filled().filter(|&(_, it)| it == digit) {
        let blocked = board.size().shape().peers(placed) & cells;
        for at in (0..sets.len()).filter(|_| !blocked.is_empty()) {
            sets.push((sets[at].0 + 1, sets[at].1 | blocked));
        }
    }
    let most = sets.last().unwrap().1;
    sets.iter().filter(|set| set.1 == most).map(|set| set.0).min().unwrap()
}

#[test]
fn the_named_digits_block_the_other_cells_and_no_fewer_do() {
    let mut checked = BTreeSet::new();
    for (board, hint) in all() {
        let (step, shape, text) = (hint.step(), board.size().shape(), reason(hint));
        let is_about_places = matches!(
            step.technique(),
            HiddenSingle | Pointing | Claiming | HiddenPair | HiddenTriple | HiddenQuad
        );
        if !is_about_places || text.contains("in its row, column or box") {
            continue;
        }
        let others = empty_cells(board, step.houses().next().unwrap()) - step.cells();
        for digit in step.digits().iter() {
            let mut blockers = hint.blockers();
            blockers.retain(|&(cell, _)| board[cell] == Some(digit));
            assert_eq!(blockers.len(), fewest_blockers(board, digit, others), "{text}");
            let mut open = others;
            for (cell, house) in blockers {
                assert!(mentions(&text, &name(board, cell)), "{text}");
                assert!(shape.houses_of(cell).any(|own| own == house), "{text}");
                open = open - shape.cells_in(house).collect();
            }
            // The text must own up to each cell that only an earlier step has ruled out.
            for cell in open.iter() {
                assert!(
                    sparkdoku_engine::Rules::classic(board.size())
                        .candidates_in(board, cell)
                        .contains(digit),
                    "{text}"
                );
                assert!(!hint.candidates(cell).contains(digit), "{text}");
                assert!(mentions(&text, &name(board, cell)), "{text}");
            }
        }
        checked.insert(step.technique());
    }
    assert!(checked.len() >= 5, "{checked:?}");
}

#[test]
fn a_naked_single_accounts_for_every_other_digit_with_the_fewest_houses() {
    let singles = Vec::from_iter(all().filter(|(_, hint)| hint.step().technique() == NakedSingle));
    assert!(singles.len() > 20);
    for (board, hint) in singles {
        let (shape, text, blockers) = (board.size().shape(), reason(hint), hint.blockers());
        let (cell, _) = hint.step().placements().next().unwrap();
        assert!(shape.digits().iter().all(|digit| mentions(&text, SYMBOLS.text(digit))), "{text}");

        let taken = shape.digits()
            - sparkdoku_engine::Rules::classic(board.size()).candidates_in(board, cell);
        let named: DigitSet = blockers.iter().filter_map(|&(at, _)| board[at]).collect();
        assert_eq!((named, blockers.len()), (taken, taken.len()), "{text}");
        let suffices = |chosen: &u32| {
            let houses = shape.houses_of(cell).zip([1, 2, 4]).filter(|(_, bit)| chosen & bit != 0);
            let cells = houses.flat_map(|(house, _)| shape.cells_in(house));
            cells.filter_map(|at| board[at]).collect::<DigitSet>() == taken
        };
        let fewest = (0..8).filter(suffices).map(u32::count_ones).min().unwrap();
        let houses = BTreeSet::from_iter(blockers.iter().map(|&(_, house)| house));
        assert_eq!(houses.len(), fewest as usize, "{text}");
    }
}

#[test]
fn up_to_hard_no_text_has_jargon_a_box_number_or_a_missing_argument() {
    let mut seen = BTreeSet::new();
    for (_, hint) in all() {
        let messages = [hint.nudge_message(SYMBOLS), hint.reason_message(SYMBOLS)];
        for message in messages.into_iter().chain(hint.next_message(SYMBOLS)) {
            let text = message.to_string();
            for banned in ["{", "  ", " .", " ,", "\n\n", "house", "candidate", "sees", "box 1"] {
                assert!(!text.contains(banned), "{banned:?} in {text}");
            }
        }
        seen.insert(hint.step().technique());
    }
    assert_eq!(seen.len(), 11);
}

#[test]
fn above_hard_the_reason_is_the_steps_with_boxes_named_by_position() {
    let hint = Exercise::new(Size::Nine, EmptyRectangle, 0).unwrap().example();
    assert_eq!(hint.reason_message(SYMBOLS).id(), hint.step().reason_message(SYMBOLS).id());
    assert!(hint.step().reason_message(SYMBOLS).to_string().contains(" of box "));
    assert!(reason(&hint).contains(" box is pushed"), "{}", reason(&hint));
    assert_eq!(hint.blockers(), []);
}

#[test]
fn a_box_is_named_by_its_position_where_that_is_clear() {
    for (size, row, column, expected) in [
        (Size::Four, 3, 0, "the bottom-left box"),
        (Size::Six, 2, 4, "the middle-right box"),
        (Size::Nine, 4, 4, "the centre box"),
        (Size::Nine, 0, 5, "the top-middle box"),
        (Size::Twelve, 11, 11, "the bottom-right box"),
        (Size::Twelve, 0, 5, "the box from r1c5 to r3c8"),
        (Size::Sixteen, 1, 14, "the top-right box"),
        (Size::Sixteen, 5, 6, "the box from r5c5 to r8c8"),
    ] {
        let mut board = Recipe::new(size, Level::Easy, 0).generate().unwrap().solution().clone();
        board.set(size.shape().cell(row, column).unwrap(), None);
        let hint = Puzzle::new(board.clone()).unwrap().hint(&board, &[]).unwrap();
        let nudge = hint.nudge_message(SYMBOLS).to_string();
        assert_eq!(nudge, format!("Look for the last empty cell in {expected}."));
    }
}

#[test]
fn a_hint_ends_by_pointing_at_the_next_hint() {
    for solve in &*SOLVES {
        assert_eq!(solve.last().unwrap().1.next_message(SYMBOLS), None);
        for ((_, hint), (board, next)) in solve.iter().zip(&solve[1..]) {
            let (text, step) = (hint.next_message(SYMBOLS).unwrap().to_string(), next.step());
            let (_, place) = text.trim_end_matches('.').rsplit_once(" in ").unwrap_or_default();
            if step.technique() == NakedSingle {
                assert!(mentions(&text, &name(board, step.cells().iter().next().unwrap())));
            } else {
                let nudge = next.nudge_message(SYMBOLS).to_string().replace('.', " ");
                assert!(nudge.contains(&format!(" in {place} ")), "{text} {nudge}");
            }
            if step.technique() == HiddenSingle {
                let digit = SYMBOLS.text(step.digits().iter().next().unwrap());
                assert!(text.contains(&format!("where {digit} can")), "{text}");
            }
        }
    }
}

#[test]
fn of_the_hidden_singles_a_hint_takes_one_in_a_box_with_the_fewest_blockers() {
    let nines = SOLVES.iter().flatten().filter(|(board, _)| board.size() == Size::Nine);
    let mut compared = 0;
    for (board, hint) in nines.filter(|(_, hint)| hint.step().technique() == HiddenSingle) {
        let shape = board.size().shape();
        let is_line = |house| shape.houses().take(18).any(|line| line == house);
        let efforts = shape.houses().flat_map(|house| {
            shape.digits().iter().filter_map(move |digit| {
                let empty = empty_cells(board, house);
                let places: CellSet = empty
                    .iter()
                    .filter(|&cell| {
                        sparkdoku_engine::Rules::classic(board.size())
                            .candidates_in(board, cell)
                            .contains(digit)
                    })
                    .collect();
                (places.len() == 1)
                    .then(|| (is_line(house), fewest_blockers(board, digit, empty - places)))
            })
        });
        if let Some(least) = efforts.min() {
            let house = hint.step().houses().next().unwrap();
            assert_eq!((is_line(house), hint.blockers().len()), least, "{}", reason(hint));
            compared += 1;
        }
    }
    assert!(compared > 500);
}

#[test]
fn a_single_that_follows_an_elimination_explains_that_again() {
    let mut explained = 0;
    for solve in &*SOLVES {
        for at in 1..solve.len() {
            let places = |at: usize| solve[at].1.step().placements().count() > 0;
            let is_first_elimination = !places(at - 1) && (0..at - 1).all(places);
            if is_first_elimination && places(at) {
                let text = reason(&solve[at].1);
                assert!(text.contains(" cannot be ") && !text.contains("earlier"), "{text}");
                explained += 1;
            }
        }
    }
    assert!(explained > 10);
}

#[test]
fn a_hint_says_the_same_after_a_trip_through_json() {
    for (_, hint) in &*EXAMPLES {
        let loaded: Hint = serde_json::from_str(&serde_json::to_string(hint).unwrap()).unwrap();
        assert_eq!(reason(&loaded), reason(hint));
    }
}
