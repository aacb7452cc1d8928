use sparkdoku_engine::{Digit, Level, Puzzle, Recipe};

use super::*;

fn guess(digit: Option<Digit>, entry_odds: f32) -> CellGuess {
    let mut costs = vec![20.0; 10];
    costs[usize::from(digit.map_or(0, Digit::get))] = 0.0;
    CellGuess { costs, entry_odds }
}

fn clear_reading() -> (Puzzle, Guesses) {
    let puzzle = Recipe::new(Size::Nine, Level::Medium, 3).generate().unwrap();
    let clues = puzzle.setup().clues;
    let guesses = Guesses {
        size: Size::Nine,
        cells: clues.cells().map(|cell| guess(clues[cell], -20.0)).collect(),
        typed: Typed::default(),
        layouts: vec![Layout { rule: None, doubtful: CellSet::default() }],
        cages: Vec::new(),
    };
    (puzzle, guesses)
}

/// Misreads the first clue as one that its row or column has, with the true digit at this cost.
fn misread(cost: f32) -> (Grid, Cell, (Setup, Grid, Vec<Cell>)) {
    let (puzzle, mut guesses) = clear_reading();
    let clues = puzzle.setup().clues;
    let (cell, digit) = clues.filled().next().unwrap();
    let wrong = Size::Nine.shape().peers(cell).iter().find_map(|peer| clues[peer]);
    guesses.cells[cell.index()] = guess(wrong, -20.0);
    guesses.cells[cell.index()].costs[usize::from(digit.get())] = cost;
    (clues, cell, guesses.settle())
}

#[test]
fn an_unsure_clue_takes_the_guess_that_solves_and_is_marked() {
    let (clues, cell, (setup, _, doubtful)) = misread(3.0);
    assert_eq!((setup.clues, doubtful), (clues, vec![cell]));
}

#[test]
fn a_confident_clue_stays_though_it_clashes() {
    let (clues, cell, (setup, _, doubtful)) = misread(CONFIDENT + 1.0);
    assert_ne!(setup.clues[cell], clues[cell]);
    assert!(doubtful.contains(&cell));
}

#[test]
fn a_clear_mistake_stays_and_an_unclear_entry_is_taken_as_right() {
    let (puzzle, mut guesses) = clear_reading();
    let clues = puzzle.setup().clues;
    let blanks = Vec::from_iter(clues.cells().filter(|&cell| clues[cell].is_none()));
    let (clear, unclear) = (blanks[0], blanks[1]);
    let right = |cell: Cell| puzzle.solution()[cell].unwrap().get();
    let wrong = |cell| Digit::new(right(cell) % 9 + 1);
    for cell in [clear, unclear] {
        guesses.cells[cell.index()] = guess(wrong(cell), 20.0);
    }
    guesses.cells[unclear.index()].costs[usize::from(right(unclear))] = 2.0;
    let (setup, entries, doubtful) = guesses.settle();
    assert_eq!(setup.clues, clues);
    assert_eq!(
        (entries[clear], entries[unclear], doubtful),
        (wrong(clear), puzzle.solution()[unclear], vec![unclear])
    );
}

#[test]
fn a_puzzle_that_is_all_handwritten_has_those_clues() {
    let (puzzle, mut guesses) = clear_reading();
    guesses.cells.iter_mut().for_each(|cell| cell.entry_odds = 20.0);
    let (setup, entries, _) = guesses.settle();
    assert_eq!((setup, entries.filled().count()), (puzzle.setup(), 0));
}
