//! Clashes under every kind of rule, against a search that asks the rule only about filled cells.

use crate::{
    Cell, CellSet, Digit, Grid, Rules, Size,
    random::Random,
    rules::{Rule, RuleKind},
};

/// Whether some digits in these cells keep the rule. Only a sandwich counts on its line's digits differing.
fn can_keep(rules: &Rules, rule: &Rule, cells: CellSet, grid: &Grid) -> bool {
    let Some(blank) = cells.iter().find(|&cell| grid[cell].is_none()) else {
        return !rules.is_broken(rule, grid);
    };
    let is_taken = |&digit: &Digit| cells.iter().any(|cell| grid[cell] == Some(digit));
    let digits = grid.shape().digits().iter();
    digits.filter(|digit| rule.kind != RuleKind::Sandwich || !is_taken(digit)).any(|digit| {
        let mut fuller = grid.clone();
        fuller.set(blank, Some(digit));
        can_keep(rules, rule, cells, &fuller)
    })
}

fn samples(count: usize, random: &mut Random) -> Vec<(Rules, Grid)> {
    let size = |kind| if kind == RuleKind::Windoku { Size::Nine } else { Size::Six };
    let kinds = RuleKind::ALL.repeat(4).into_iter();
    kinds.map(|kind| Rules::sample(size(kind), &[kind], count, random)).collect()
}

#[test]
fn digits_clash_exactly_when_they_leave_no_way_to_keep_a_stated_rule() {
    let mut random = Random::new(1);
    for (rules, _) in samples(1, &mut random) {
        let (rule, shape) = (&rules.list()[0], rules.shape());
        let own = if rule.cells.is_empty() { CellSet::default() } else { rules.cells_of(0) };
        let cells = Vec::from(if own.is_empty() { shape.all_cells() } else { own });
        for _ in 0..60 {
            let (mut grid, side) = (Grid::empty(shape.size()), shape.size().side());
            for _ in 0..=random.below(5) {
                let cell = cells[random.below(cells.len())];
                grid.set(cell, Some(Digit::from_index(random.below(side))));
            }
            let repeats = |(cell, digit): (Cell, Digit)| {
                let mut others = shape.houses_of(cell).flat_map(|house| shape.cells_in(house));
                others.any(|other| other != cell && grid[other] == Some(digit))
            };
            let is_broken = grid.filled().any(repeats) || !can_keep(&rules, rule, own, &grid);
            assert_eq!(!rules.clashes(&grid).is_empty(), is_broken, "{rules:?} {grid}");
        }
    }
}

#[test]
fn part_of_a_solution_has_no_clash_and_one_wrong_digit_is_in_any_that_it_makes() {
    let mut random = Random::new(2);
    for (rules, solution) in samples(5, &mut random) {
        for share in (1..=5).cycle().take(30) {
            let (mut grid, size) = (Grid::empty(rules.size()), rules.size());
            for (cell, digit) in solution.filled().filter(|_| random.below(5) < share) {
                grid.set(cell, Some(digit));
            }
            assert!(rules.clashes(&grid).is_empty(), "{rules:?} {grid}");
            let cell = Cell::from_index(random.below(size.area()));
            grid.set(cell, Some(Digit::from_index(random.below(size.side()))));
            let clashes = rules.clashes(&grid);
            assert!(clashes.is_empty() || clashes.contains(cell), "{rules:?} {grid}");
        }
    }
}

fn clashes(rule: Rule, digits: &[(usize, u8)]) -> Vec<usize> {
    let mut grid = Grid::empty(Size::Nine);
    digits.iter().for_each(|&(at, digit)| grid.set(Cell::from_index(at), Digit::new(digit)));
    Rules::of(Size::Nine, vec![rule]).clashes(&grid).iter().map(Cell::index).collect()
}

#[test]
fn a_wrong_filling_clashes_with_its_ends_before_the_line_is_full() {
    let sandwich = || Rule::new(RuleKind::Sandwich, (0..9).map(Cell::from_index), [5]);
    assert_eq!(clashes(sandwich(), &[(2, 1), (3, 7), (4, 9), (8, 2)]), [2, 3, 4]);
    assert_eq!(clashes(sandwich(), &[(2, 1), (3, 5), (4, 9), (8, 2)]), [0; 0]);
}

#[test]
fn a_shaded_window_makes_a_clash_and_a_hidden_one_does_not() {
    assert_eq!(clashes(Rule::global(RuleKind::Windoku), &[(10, 5), (30, 5)]), [10, 30]);
    assert_eq!(clashes(Rule::global(RuleKind::Windoku), &[(0, 5), (40, 5)]), [0; 0]);
}
