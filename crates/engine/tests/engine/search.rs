use proptest::prelude::*;
use sparkdoku_engine::{
    Grid, NotAPuzzle, Puzzle, Setup, Size, classic,
    job::{Job, Reply, Request},
};

use crate::{reference, samples::*};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn counts_agree_with_the_reference(grid in damaged()) {
        prop_assert_eq!(classic::count_solutions(&grid, 20), reference::count_solutions(&grid, 20));
    }

    #[test]
    fn a_disguise_keeps_the_count(grid in damaged(), shift in 0..16u8) {
        prop_assert_eq!(classic::count_solutions(&disguised(&grid, shift), 50), classic::count_solutions(&grid, 50));
    }

    #[test]
    fn a_solution_is_full_and_legal_and_keeps_the_clues(size in any_size(), seed: u64) {
        let clues = easy(size, seed).clues().clone();
        let puzzle = Puzzle::new(clues.clone()).unwrap();
        prop_assert_eq!(puzzle.solution().filled().count(), size.side().pow(2));
        prop_assert_eq!(reference::count_solutions(puzzle.solution(), 2), 1);
        prop_assert!(clues.filled().all(|(cell, digit)| puzzle.solution()[cell] == Some(digit)));
    }

    #[test]
    fn a_check_in_slices_gives_the_same_verdict(grid in damaged()) {
        let mut job = Job::new(Request::Check(Setup::classic(grid.clone())));
        let reply = std::iter::repeat_with(|| job.advance(1)).flatten().next();
        prop_assert_eq!(reply, Some(Reply::Checked(Puzzle::new(grid))));
    }

    #[test]
    fn sixteen_clues_never_make_a_9x9_puzzle(seed: u64, keep in prop::sample::subsequence(Vec::from_iter(0..81), 16)) {
        let mut grid = easy(Size::Nine, seed).solution().clone();
        grid.cells().filter(|cell| !keep.contains(&cell.index())).for_each(|cell| grid.set(cell, None));
        prop_assert_eq!(Puzzle::new(grid), Err(NotAPuzzle::MultipleSolutions));
    }
}

/// Sixteen random clues have so many solutions that a search which loses most of them still finds two.
#[test]
fn sixteen_clues_with_only_two_solutions_are_not_a_puzzle() {
    let text = "5.2...4.....71...3..............46...7.2......1.......6....2.......3..1.4........";
    let mut grid: Grid = text.parse().unwrap();
    assert_eq!(grid.filled().count(), 16);
    assert_eq!(reference::count_solutions(&grid, 10), 2);
    // Each disguise makes the search guess in another order.
    for shift in 0..36 {
        assert_eq!(classic::count_solutions(&grid, 10), 2, "{grid}");
        assert_eq!(Puzzle::new(grid.clone()), Err(NotAPuzzle::MultipleSolutions));
        grid = disguised(&grid, shift);
    }
}

#[test]
fn there_are_288_grids_of_4x4() {
    assert_eq!(classic::count_solutions(&Grid::empty(Size::Four), u64::MAX), 288);
}

#[test]
fn there_are_28_200_960_grids_of_6x6() {
    let first_row: Grid = format!("123456{}", ".".repeat(30)).parse().unwrap();
    let relabellings = 720;
    assert_eq!(classic::count_solutions(&first_row, u64::MAX) * relabellings, 28_200_960);
}

#[test]
fn three_clues_never_make_a_4x4_puzzle() {
    let shape = Size::Four.shape();
    let clues: Vec<_> =
        shape.cells().flat_map(|cell| shape.digits().iter().map(move |d| (cell, d))).collect();
    for (i, first) in clues.iter().enumerate() {
        for (j, second) in clues[..i].iter().enumerate() {
            for third in &clues[..j] {
                let mut grid = Grid::empty(Size::Four);
                [first, second, third]
                    .into_iter()
                    .for_each(|&(cell, digit)| grid.set(cell, Some(digit)));
                assert_ne!(classic::count_solutions(&grid, 2), 1, "{grid}");
            }
        }
    }
}

#[test]
fn a_puzzle_whose_solution_does_not_fit_is_not_deserialised() {
    let puzzle = easy(Size::Four, 1);
    let json = serde_json::to_string(&puzzle).unwrap();
    assert_eq!(serde_json::from_str::<Puzzle>(&json).unwrap(), puzzle);
    let unfinished = json.replace(&puzzle.solution().to_string(), &puzzle.clues().to_string());
    assert!(serde_json::from_str::<Puzzle>(&unfinished).is_err());
}

#[test]
fn sparse_grids_with_too_little_room_for_some_digits_have_no_solution() {
    let sixteen = "................1234............5678............9ABC................C...............4...............2...............A...............7...............6...............9...............B...............8...............5...............3...............1...........";
    // Peter Norvig's example of a grid that plain search is slow to refute.
    let nine = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    for text in [sixteen, nine] {
        assert_eq!(Puzzle::new(text.parse().unwrap()), Err(NotAPuzzle::NoSolution));
    }
}
