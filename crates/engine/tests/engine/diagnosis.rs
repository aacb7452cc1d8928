use proptest::prelude::*;
use sparkdoku_engine::{Diagnosis, Digit, Fix, Grid, Size};

use crate::{reference, samples::*};

fn with(grid: &Grid, cell: sparkdoku_engine::Cell, digit: Option<Digit>) -> Grid {
    let mut changed = grid.clone();
    changed.set(cell, digit);
    changed
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_diagnosis_agrees_with_the_reference(grid in damaged().prop_filter("small", |grid| grid.size() <= Size::Nine)) {
        let solves = |grid: &Grid| reference::count_solutions(grid, 1) == 1;
        match Diagnosis::of(&grid) {
            Diagnosis::NoSolution(fixes) => {
                prop_assert!(!solves(&grid) && fixes.iter().all(|fix| solves(&fix.apply(&grid))));
                let suspects = grid.filled().filter(|&(cell, _)| solves(&with(&grid, cell, None)));
                prop_assert_eq!(fixes.chunk_by(|a, b| a.cell() == b.cell()).count(), suspects.count());
                for cell in fixes.iter().map(|fix| fix.cell()) {
                    let count = |digit| reference::count_solutions(&with(&grid, cell, digit), 2);
                    for digit in grid.size().shape().digits().iter().filter(|_| count(None) > 1) {
                        prop_assert_eq!(fixes.contains(&Fix::Change(cell, digit)), count(Some(digit)) == 1);
                    }
                }
            }
            Diagnosis::Several(undecided) => {
                for cell in grid.cells().filter(|&cell| grid[cell].is_none()) {
                    let answers = sparkdoku_engine::Rules::classic(grid.size()).candidates_in(&grid, cell).iter().filter(|&digit| solves(&with(&grid, cell, Some(digit))));
                    prop_assert_eq!(undecided.contains(cell), answers.count() > 1);
                }
            }
            _ => prop_assert_eq!(reference::count_solutions(&grid, 2), 1),
        }
    }
}

#[test]
fn the_true_slip_comes_first() {
    let cell = |row, column| Size::Nine.shape().cell(row, column).unwrap();
    let clues: Grid = JUDGE_LINE.parse().unwrap();
    for (typed, fix) in [
        (with(&clues, cell(8, 8), Digit::new(8)), Fix::Change(cell(8, 8), Digit::new(4).unwrap())),
        (Fix::Move(cell(1, 4), cell(1, 3)).apply(&clues), Fix::Move(cell(1, 3), cell(1, 4))),
        (with(&clues, cell(0, 1), Digit::new(8)), Fix::Remove(cell(0, 1))),
    ] {
        let Diagnosis::NoSolution(fixes) = Diagnosis::of(&typed) else {
            panic!("{typed} has a solution")
        };
        assert_eq!(fixes[0], fix);
    }
}
