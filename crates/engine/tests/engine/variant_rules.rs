//! Every rule, placed at random, against a search that knows only `Rules::allows`.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};
use serde_json::{Value, json};
use sparkdoku_engine::{Grid, Level, Recipe, Rules, Size, classic};

use crate::samples::{check_steps, read_variant};

const KEYS: [&str; 47] = [
    "region",
    "givenPencilMarks",
    "diagonal+",
    "diagonal-",
    "antiknight",
    "antiking",
    "disjointgroups",
    "nonconsecutive",
    "negative ratio",
    "negative xv",
    "killercage",
    "extraregion",
    "odd",
    "even",
    "minimum",
    "maximum",
    "difference",
    "ratio",
    "xv",
    "thermometer",
    "palindrome",
    "betweenline",
    "renban",
    "regionsumline",
    "whispers",
    "arrow",
    "littlekillersum",
    "sandwichsum",
    "quadruple",
    "clone",
    "entropicline",
    "modularline",
    "parityline",
    "zipperline",
    "nabner",
    "samedifference",
    "slowthermometer",
    "doublearrow",
    "tenline",
    "lockout",
    "xsum",
    "skyscraper",
    "numberedroom",
    "rowindexer",
    "columnindexer",
    "inequality",
    "productcage",
];

fn name([row, column]: [usize; 2]) -> String {
    format!("R{row}C{column}")
}

/// Up to this many different cells, each beside the one before.
fn path(side: usize, length: usize, random: &mut Random) -> Vec<String> {
    let mut cells = vec![[0; 2].map(|_| random.random_range(1..=side))];
    while cells.len() < length {
        let [row, column] = cells[cells.len() - 1];
        let around = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]];
        let is_free = |cell: &[usize; 2]| {
            cell.iter().all(|at| (1..=side).contains(at)) && !cells.contains(cell)
        };
        let free = Vec::from_iter(around.into_iter().filter(is_free));
        let Some(&next) = free.choose(random) else { break };
        cells.push(next);
    }
    cells.into_iter().map(name).collect()
}

fn add_rule(puzzle: &mut Value, key: &str, side: usize, random: &mut Random) {
    let [digit, other, row] = [0; 3].map(|_| random.random_range(1..=side));
    let line = path(side, random.random_range(3..=4), random);
    let (corner, sum) = (row.min(side - 1), line.len() * side / 2 + digit % 3);
    let (key, item) = match key {
        "region" => {
            // Two boxes exchange a cell each.
            let wide = side / 2;
            puzzle["grid"][0][wide]["region"] = json!(0);
            return puzzle["grid"][1][wide - 1]["region"] = json!(1);
        }
        "givenPencilMarks" => return puzzle["grid"][row - 1][0][key] = json!([digit, other]),
        "diagonal+" | "diagonal-" | "antiknight" | "antiking" | "disjointgroups"
        | "nonconsecutive" => return puzzle[key] = json!(true),
        "negative ratio" | "negative xv" => ("negative", json!(key.split_once(' ').unwrap().1)),
        "killercage" if digit == 1 => (key, json!({"cells": line})),
        "killercage" => (key, json!({"cells": line, "value": sum})),
        "extraregion" => (key, json!({"cells": path(side, side, random)})),
        "odd" | "even" | "minimum" | "maximum" => (key, json!({"cell": line[0]})),
        "difference" => (key, json!({"cells": line[..2], "value": 1 + digit % 3})),
        "ratio" => (key, json!({"cells": line[..2], "value": 2 + digit % 2})),
        "xv" => (key, json!({"cells": line[..2], "value": if digit > 4 { "X" } else { "V" }})),
        "arrow" if digit == 1 => {
            let line = path(side, 7, random);
            (key, json!({"cells": line[..2], "lines": [line[1..]]}))
        }
        "arrow" => (key, json!({"cells": line[..1], "lines": [line[..3]]})),
        "littlekillersum" => {
            let sum = (side + 1 - row) * side / 2 + digit % 3;
            (key, json!({"cell": name([row - 1, 0]), "direction": "DR", "value": sum}))
        }
        "sandwichsum" => {
            let cell = name(if other % 2 == 0 { [row, 0] } else { [0, row] });
            (key, json!({"cell": cell, "value": ([0, 2, 3, 5, 7, 9][digit - 1])}))
        }
        "xsum" | "skyscraper" | "numberedroom" => {
            let cell = name(if other % 2 == 0 { [row, side + 1] } else { [0, row] });
            let value = if key == "xsum" { digit + other + 2 } else { digit };
            (key, json!({"cell": cell, "value": value}))
        }
        "rowindexer" | "columnindexer" | "inequality" => (key, json!({"cells": line[..2]})),
        "productcage" => (key, json!({"cells": line[..3], "value": 2 * digit * other})),
        // A 4×4 has no three equal groups.
        "entropicline" if side == 4 => ("modularline", json!({"lines": [line]})),
        "nabner" => (key, json!({"lines": [line[..side / 2]]})),
        "tenline" | "samedifference" | "parityline" | "doublearrow" if digit == 1 => {
            (key, json!({"lines": [([&line[..], &line[..1]].concat())]}))
        }
        "quadruple" => {
            let cells =
                [[0, 0], [0, 1], [1, 0], [1, 1]].map(|by| name([corner + by[0], 2 + by[1]]));
            (key, json!({"cells": cells, "values": [digit, other]}))
        }
        "clone" => (key, json!({"cells": line[..1], "cloneCells": line[2..3]})),
        "palindrome" => (key, json!({"lines": [line[..3]]})),
        _ => (key, json!({"lines": [line]})),
    };
    let mut items = puzzle[key].as_array().cloned().unwrap_or_default();
    items.push(item);
    puzzle[key] = items.into();
}

fn empty_puzzle(side: usize) -> Value {
    json!({"size": side, "grid": vec![vec![json!({}); side]; side]})
}

/// A rule of this kind, and up to two others.
fn random_rules(key: &str, side: usize, random: &mut Random) -> Rules {
    let mut puzzle = empty_puzzle(side);
    add_rule(&mut puzzle, key, side, random);
    for _ in 0..random.random_range(0..3) {
        add_rule(&mut puzzle, KEYS.choose(random).unwrap(), side, random);
    }
    read_variant(&puzzle.to_string()).rules().clone()
}

fn count_naively(rules: &Rules, grid: &mut Grid) -> u64 {
    let shape = grid.size().shape();
    match shape.cells().find(|&cell| grid[cell].is_none()) {
        _ if !rules.allows(grid) => 0,
        None => 1,
        Some(cell) => {
            let count = |digit| {
                grid.set(cell, Some(digit));
                count_naively(rules, grid)
            };
            let total = shape.digits().iter().map(count).sum();
            grid.set(cell, None);
            total
        }
    }
}

/// Adds random clues that keep a solution, until there are no more solutions than this.
fn narrowed(rules: &Rules, most: u64, random: &mut Random) -> Grid {
    let mut grid = Grid::empty(rules.size());
    let (cells, digits) = (Vec::from_iter(grid.cells()), Vec::from(grid.size().shape().digits()));
    while rules.count_solutions(&grid, most + 1) > most {
        let mut tried = grid.clone();
        tried.set(*cells.choose(random).unwrap(), digits.choose(random).copied());
        if rules.count_solutions(&tried, 1) == 1 {
            grid = tried;
        }
    }
    grid
}

#[test]
fn every_4x4_has_as_many_solutions_as_the_naive_rules_allow() {
    let mut random = Random::seed_from_u64(1);
    for key in KEYS.repeat(8) {
        let (rules, mut grid) = (random_rules(key, 4, &mut random), Grid::empty(Size::Four));
        assert_eq!(
            rules.count_solutions(&grid, 1000),
            count_naively(&rules, &mut grid),
            "{rules:?}"
        );
    }
}

#[test]
fn every_6x6_has_as_many_solutions_as_the_naive_rules_allow() {
    let (mut random, mut solvable) = (Random::seed_from_u64(2), BTreeSet::new());
    for key in KEYS.repeat(6) {
        let rules = random_rules(key, 6, &mut random);
        // The naive search would take long to find that an empty board has no solution.
        if rules.count_solutions(&Grid::empty(Size::Six), 1) == 1 {
            let mut grid = narrowed(&rules, 30, &mut random);
            assert_eq!(
                rules.count_solutions(&grid, 99),
                count_naively(&rules, &mut grid),
                "{rules:?}"
            );
            solvable.insert(key);
        }
    }
    assert!(solvable.len() >= KEYS.len() - 2, "{solvable:?}");
}

#[test]
fn no_step_under_any_rules_contradicts_the_solution() {
    let (mut random, mut used) = (Random::seed_from_u64(3), BTreeSet::new());
    for (key, side) in KEYS.repeat(12).into_iter().flat_map(|key| [(key, 4), (key, 6)]) {
        let rules = random_rules(key, side, &mut random);
        if let Ok(puzzle) = rules.check(narrowed(&rules, 1, &mut random)) {
            assert!(rules.allows(puzzle.solution()), "{rules:?}");
            used.extend(check_steps(&puzzle));
        }
    }
    assert!(used.len() > 25, "{used:?}");
}

#[test]
fn cages_decide_the_large_boards_too() {
    for size in [Size::Twelve, Size::Sixteen] {
        let solution = Recipe::new(size, Level::Easy, 1).generate().unwrap().solution().clone();
        let (shape, side) = (size.shape(), size.side());
        let (mut clues, mut cages) = (solution.clone(), Vec::new());
        // Each cage has one clue and one blank, so every other column is empty.
        for (row, column) in (0..side).flat_map(|row| (0..side / 2).map(move |at| (row, 2 * at))) {
            let cells = [column, column + 1].map(|column| shape.cell(row, column).unwrap());
            let sum: u8 = cells.iter().map(|&cell| solution[cell].unwrap().get()).sum();
            let names = [name([row + 1, column + 1]), name([row + 1, column + 2])];
            cages.push(json!({"cells": names, "value": sum}));
            clues.set(cells[0], None);
        }
        let mut json = empty_puzzle(side);
        json["killercage"] = cages.into();
        assert_eq!(classic::count_solutions(&clues, 2), 2);
        let puzzle = read_variant(&json.to_string()).rules().check(clues).unwrap();
        assert_eq!(puzzle.solution(), &solution);
        check_steps(&puzzle);
    }
}
