//! Canonical forms, against a naive search and on shuffled copies.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::SliceRandom};
use sparkdoku_engine::{Digit, Grid, Level, Recipe, Size, classic};

/// The grid with its rows and its columns in these orders.
fn arranged(grid: &Grid, [rows, columns]: [&[usize]; 2], is_transposed: bool) -> Grid {
    let (shape, mut copy) = (grid.size().shape(), Grid::empty(grid.size()));
    for cell in shape.cells() {
        let (row, column) = shape.position(cell);
        let (row, column) = (rows[row], columns[column]);
        let from = if is_transposed { shape.cell(column, row) } else { shape.cell(row, column) };
        copy.set(cell, grid[from.unwrap()]);
    }
    copy
}

fn relabelled(grid: &Grid, labels: &[usize]) -> Grid {
    let mut copy = grid.clone();
    for (cell, digit) in grid.filled() {
        copy.set(cell, Digit::new(labels[digit.index()] as u8 + 1));
    }
    copy
}

fn shuffled(grid: &Grid, random: &mut Random) -> Grid {
    let size = grid.size();
    let mut order = |group: usize| {
        let lines = Vec::from_iter(0..size.side());
        let mut groups = Vec::from_iter(lines.chunks(group).map(Vec::from));
        groups.shuffle(random);
        groups.iter_mut().for_each(|lines| lines.shuffle(random));
        groups.concat()
    };
    let [rows, columns, labels] =
        [size.box_rows(), size.box_columns(), size.side()].map(&mut order);
    let is_transposed = size.box_rows() == size.box_columns() && random.random();
    relabelled(&arranged(grid, [&rows, &columns], is_transposed), &labels)
}

fn with_holes(grid: &Grid, share: f64, random: &mut Random) -> Grid {
    let mut copy = grid.clone();
    grid.cells().filter(|_| random.random_bool(share)).for_each(|it| copy.set(it, None));
    copy
}

#[test]
fn a_small_grid_has_the_least_form_of_a_naive_search() {
    let orders = (0..256).map(|bits| [0, 2, 4, 6].map(|at| bits >> at & 3));
    let orders = Vec::from_iter(orders.filter(|it| (0..4).all(|line| it.contains(&line))));
    let line_orders = Vec::from_iter(orders.iter().filter(|it| it[0] / 2 == it[1] / 2));
    assert_eq!((orders.len(), line_orders.len()), (24, 8));
    let random = &mut Random::seed_from_u64(1);
    for seed in 0..120 {
        let puzzle = Recipe::new(Size::Four, Level::Easy, seed).generate().unwrap();
        let grid = with_holes(puzzle.solution(), (seed % 11) as f64 / 10.0, random);
        let mut forms = Vec::new();
        for (rows, columns) in
            line_orders.iter().flat_map(|a| line_orders.iter().map(move |b| (a, b)))
        {
            for copy in [false, true].map(|turned| arranged(&grid, [*rows, *columns], turned)) {
                forms.extend(orders.iter().map(|labels| relabelled(&copy, labels).to_string()));
            }
        }
        assert_eq!(grid.canonical().map(|it| it.to_string()), forms.into_iter().min(), "{grid}");
    }
}

#[test]
fn shuffled_copies_share_a_form_that_is_no_greater_than_any_of_them() {
    let random = &mut Random::seed_from_u64(2);
    for (&size, seed) in
        Size::GENERATED.iter().flat_map(|size| (0..8).map(move |seed| (size, seed)))
    {
        let puzzle = Recipe::new(size, Level::Easy, seed).generate().unwrap();
        let mut grids = vec![puzzle.clues().clone()];
        if size <= Size::Nine {
            grids.push(with_holes(puzzle.solution(), seed as f64 / 7.0, random));
        }
        for grid in grids {
            let form = grid.canonical().unwrap();
            assert_eq!(classic::count_solutions(&form, 3), classic::count_solutions(&grid, 3));
            assert_eq!(form.filled().count(), grid.filled().count());
            for copy in [(); 4].map(|()| shuffled(&grid, random)) {
                assert_eq!(copy.canonical().as_ref(), Some(&form), "{grid}");
                assert!(form.to_string() <= copy.to_string());
            }
        }
    }
}

#[test]
fn the_search_gives_up_on_a_full_large_grid() {
    let puzzle = Recipe::new(Size::Sixteen, Level::Easy, 1).generate().unwrap();
    assert_eq!(puzzle.solution().canonical(), None);
}
