//! Writes the small diagram of each technique, from the example that its lesson works through.

use std::{fmt::Write, path::Path};

use anyhow::{Context, Result};
use sparkdoku_engine::{Cell, Exercise, Figure, Technique};

use crate::output;

pub fn make(path: &Path) -> Result<()> {
    let mut table = String::new();
    for &technique in Technique::ALL.iter().filter(|it| it.has_exercises()) {
        let exercise =
            Exercise::for_lesson(technique).with_context(|| format!("found no {technique}"))?;
        writeln!(table, "{}", format!("{technique}\t{}", diagram(&exercise)).trim_end())?;
    }
    output::replace(path, table)
}

/// `src/features/practice/diagram.rs` reads this, and says what the letters mean.
fn diagram(exercise: &Exercise) -> String {
    let (hint, shape) = (exercise.example(), exercise.rules().shape());
    let (step, blockers) = (hint.step(), hint.blockers());
    let places = step.placements().next().is_some();
    let letter = |cell: Cell| {
        let is_in_area = step.rule_cells().contains(cell)
            || step.houses().any(|house| shape.houses_of(cell).any(|it| it == house));
        let is_filled = exercise.board()[cell].is_some();
        let is_counted = step.technique() != Technique::HiddenSingle && places && is_filled;
        match () {
            _ if step.placements().any(|it| it.0 == cell) => 'o',
            _ if step.eliminations().any(|it| it.0 == cell) => match step.cells().contains(cell) {
                true => '*',
                false => 'x',
            },
            _ if step.cells().contains(cell) && !is_filled => 'o',
            _ if step.cells().contains(cell) || is_in_area && is_counted => '#',
            _ if places && blockers.iter().any(|it| it.0 == cell) => '#',
            _ if is_in_area => '-',
            _ => '.',
        }
    };
    let mut links = Vec::from_iter(
        step.links()
            .iter()
            .filter_map(|link| Some([link.from().0.iter().next()?, link.to().0.iter().next()?])),
    );
    for figure in step.figures() {
        if let Figure::Line(cells, ..) | Figure::Arrow(_, cells) = figure {
            links.extend(cells.windows(2).map(|pair| [pair[0], pair[1]]));
        }
    }
    links.retain(|[from, to]| from != to);
    let links = links.iter().map(|[from, to]| format!("{}-{}", from.index(), to.index()));
    format!("{}\t{}", String::from_iter(shape.cells().map(letter)), Vec::from_iter(links).join(" "))
}
