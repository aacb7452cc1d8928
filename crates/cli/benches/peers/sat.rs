//! A puzzle as a problem for a SAT solver.

use anyhow::{Result, ensure};
use sparkdoku_engine::{Cell, Digit, Grid};

use crate::program::Program;

/// The solver's time to find this solution, and then to find that there is no other.
pub fn prove(solver: &Program, clues: &Grid, solution: &Grid) -> Result<f64> {
    let mut clauses = rules(clues);
    let first = solver.run(&dimacs(&clauses), &[])?;
    let model = first.output.lines().filter_map(|line| line.strip_prefix("v "));
    let truths =
        model.flat_map(str::split_whitespace).flat_map(str::parse::<i32>).filter(|&it| it > 0);
    ensure!(truths.eq(solution.filled().map(variable)), "{} disagrees on {clues}", solver.name);
    clauses.push(solution.filled().map(|it| -variable(it)).collect());
    let second = solver.run(&dimacs(&clauses), &[])?;
    ensure!(second.output.contains("UNSATISFIABLE"), "{} solves {clues} twice", solver.name);
    Ok(first.cpu_seconds + second.cpu_seconds)
}

fn variable((cell, digit): (Cell, Digit)) -> i32 {
    cell.index() as i32 * 16 + i32::from(digit.get())
}

/// Each cell has exactly one digit, and each house each digit exactly once. Candidates that the
/// clues rule out are false from the start, and left out of the rest.
fn rules(clues: &Grid) -> Vec<Vec<i32>> {
    let (shape, digits) = (clues.size().shape(), clues.size().shape().digits());
    let is_open = |&(cell, digit): &(Cell, Digit)| {
        clues[cell]
            .map_or(
                sparkdoku_engine::Rules::classic(clues.size()).candidates_in(clues, cell),
                Into::into,
            )
            .contains(digit)
    };
    let by_cell =
        shape.cells().map(|cell| Vec::from_iter(digits.iter().map(|digit| (cell, digit))));
    let by_house = shape.houses().flat_map(|house| {
        digits.iter().map(move |digit| shape.cells_in(house).map(|cell| (cell, digit)).collect())
    });
    let closed = by_cell.clone().flatten().filter(|it| !is_open(it));
    let mut clauses: Vec<Vec<i32>> = closed.map(|it| vec![-variable(it)]).collect();
    for group in by_cell.chain(by_house) {
        let open: Vec<i32> = group.into_iter().filter(is_open).map(variable).collect();
        for (at, &one) in open.iter().enumerate() {
            clauses.extend(open[..at].iter().map(|&other| vec![-one, -other]));
        }
        clauses.push(open);
    }
    clauses
}

fn dimacs(clauses: &[Vec<i32>]) -> String {
    let line = |clause: &Vec<i32>| {
        clause.iter().map(|literal| format!("{literal} ")).collect::<String>() + "0\n"
    };
    format!("p cnf 4096 {}\n", clauses.len()) + &clauses.iter().map(line).collect::<String>()
}
