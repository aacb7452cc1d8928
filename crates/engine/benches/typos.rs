//! Plants one typo in each puzzle of a file, and sees where the typo finder ranks the true cell.

use std::{
    env,
    error::Error,
    fs,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use sparkdoku_engine::{Cell, Diagnosis, Digit, Grid};
use sparkdoku_formats::Reader;

/// Returns the cell that now holds a wrong given.
type Slip = fn(&mut Grid, &mut Xoshiro256PlusPlus) -> Option<Cell>;

const SLIPS: [(&str, Slip); 3] =
    [("Wrong digit", change), ("One cell off", shift), ("Extra digit", add)];

fn main() -> Result<(), Box<dyn Error>> {
    let path =
        env::args().nth(1).filter(|word| word != "--bench").ok_or("name a file of puzzles")?;
    let records = Reader::default()
        .read_all(&fs::read_to_string(path)?)
        .into_iter()
        .collect::<Result<Vec<_>, _>>()?;
    println!(
        "| Slip | Clash | Grids | First | In the first three | Slowest, ms |\n|---|---|--:|--:|--:|--:|"
    );
    let mut all = Vec::new();
    for (name, slip) in SLIPS {
        let (mut random, mut results) =
            (Xoshiro256PlusPlus::seed_from_u64(1), [Vec::new(), Vec::new()]);
        for record in &records {
            let mut grid = record.grid().clone();
            let Some(cell) = slip(&mut grid, &mut random) else { continue };
            let start = Instant::now();
            if let Diagnosis::NoSolution(mut mends) = Diagnosis::of(&grid) {
                mends.dedup_by_key(|mend| mend.cell());
                let is_hidden = grid[cell].is_some_and(|digit| {
                    sparkdoku_engine::Rules::classic(grid.size())
                        .candidates_in(&grid, cell)
                        .contains(digit)
                });
                results[usize::from(is_hidden)]
                    .push((mends.iter().position(|mend| mend.cell() == cell), start.elapsed()));
            }
        }
        report(name, "yes", &results[0]);
        report(name, "no", &results[1]);
        all.extend(results.concat());
    }
    report("All", "either", &all);
    Ok(())
}

fn report(slip: &str, clash: &str, results: &[(Option<usize>, Duration)]) {
    let within = |places| {
        100.0
            * results.iter().filter(|(rank, _)| rank.is_some_and(|rank| rank < places)).count()
                as f64
            / results.len() as f64
    };
    let slowest =
        results.iter().map(|&(_, time)| time).max().unwrap_or_default().as_secs_f64() * 1e3;
    println!(
        "| {slip} | {clash} | {} | {:.1}% | {:.1}% | {slowest:.0} |",
        results.len(),
        within(1),
        within(3)
    );
}

fn change(grid: &mut Grid, random: &mut Xoshiro256PlusPlus) -> Option<Cell> {
    let (cell, digit) = grid.filled().choose(random)?;
    grid.set(cell, (grid.size().shape().digits() - digit.into()).iter().choose(random));
    Some(cell)
}

fn shift(grid: &mut Grid, random: &mut Xoshiro256PlusPlus) -> Option<Cell> {
    let ((from, digit), shape) = (grid.filled().choose(random)?, grid.size().shape());
    let (row, column) = shape.position(from);
    let is_beside = |&cell: &Cell| {
        shape.position(cell).0.abs_diff(row) + shape.position(cell).1.abs_diff(column) == 1
    };
    let to = shape.cells().filter(is_beside).filter(|&cell| grid[cell].is_none()).choose(random)?;
    grid.set(from, None);
    grid.set(to, Some(digit));
    Some(to)
}

fn add(grid: &mut Grid, random: &mut Xoshiro256PlusPlus) -> Option<Cell> {
    let cell = grid.cells().filter(|&cell| grid[cell].is_none()).choose(random)?;
    grid.set(cell, Digit::new(random.random_range(1..=grid.size().side() as u8)));
    Some(cell)
}
