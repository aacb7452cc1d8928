//! JSudoku's killers: `3x3::k:`, then for each cell its cage's sum times 256 plus the cage's number.

use super::{
    ReadError, Record, cages,
    error::{Cause, Source},
    rows::Rows,
};
use crate::{CellSet, Grid, Rules, Setup, Size, rules::Kind};

const PLAIN: &str = "3x3::k:";
const WITH_DIAGONALS: &str = "3x3:d:k:";

pub(super) fn read(text: &str, rows: &Rows) -> Option<Result<Record, ReadError>> {
    let text = text.contains("3x3:").then(|| text.to_ascii_lowercase())?;
    let (start, (_, fields)) = [PLAIN, WITH_DIAGONALS]
        .into_iter()
        .find_map(|start| Some((start, text.split_once(start)?)))?;
    Some(match setup(fields, start == WITH_DIAGONALS) {
        Some(setup) => Record::of_setup(setup, rows.line),
        None => Err(Cause::Damaged(Source::JSudoku).at(rows.line)),
    })
}

fn setup(fields: &str, has_diagonals: bool) -> Option<Setup> {
    let shape = Size::Nine.shape();
    let fields = fields.split(|it: char| !it.is_ascii_digit() && it != ':' && it != ' ').next()?;
    let numbers = fields.trim().trim_end_matches(':').split(':').map(|it| it.trim().parse().ok());
    let numbers = numbers.collect::<Option<Vec<u16>>>().filter(|numbers| numbers.len() == 81)?;
    // A cage's cells need not touch.
    let cage = |first: usize| {
        CellSet::from_iter(
            shape.cells().filter(|it| numbers[it.index()] % 256 == numbers[first] % 256),
        )
    };
    let groups = Vec::from_iter(
        (0..81)
            .map(cage)
            .enumerate()
            .filter_map(|(at, cage)| (cage.first()?.index() == at).then_some(cage)),
    );
    let mut rules = cages::rules(&groups, |cell| numbers[cell.index()] / 256)?;
    rules.extend(cages::diagonals().into_iter().filter(|_| has_diagonals));
    Some(Setup::new(Grid::empty(Size::Nine), rules))
}

pub(super) fn write(clues: &Grid, rules: &Rules) -> Result<String, &'static str> {
    if rules.size() != Size::Nine || !rules.has(Kind::Cage) {
        return Err("it has only 9×9 killers");
    } else if !cages::has_only(rules, &[Kind::Cage]) {
        return Err("it has no rules but cages and diagonals");
    } else if clues.filled().next().is_some() {
        return Err("it has no place for clues");
    }
    let has_diagonals = cages::has_diagonals(rules).ok_or("it has both diagonals or neither")?;
    let cages = cages::by_cell(rules).ok_or(
        "its cages must cover the board, each in one piece, with a sum and with no overlap",
    )?;
    let field = |cage: &&crate::rules::Rule| {
        let sum = u8::try_from(cage.value()?).ok()?;
        Some(format!("{}:", usize::from(sum) * 256 + cage.cells[0].index()))
    };
    let fields: String =
        cages.iter().map(field).collect::<Option<_>>().ok_or("a sum is too large")?;
    Ok(format!("{}{fields}", if has_diagonals { WITH_DIAGONALS } else { PLAIN }))
}
