//! JSudoku's killers: `3x3::k:`, then for each cell its cage's sum times 256 plus the cage's number.

use sparkdoku_engine::{CellSet, Grid, Rule, RuleKind, Rules, Setup, Size};

use crate::{Read, ReadError, Record, cages};

const PLAIN: &str = "3x3::k:";
const WITH_DIAGONALS: &str = "3x3:d:k:";

pub(crate) fn read(text: &str) -> Option<Read> {
    let text = text.contains("3x3:").then(|| text.to_ascii_lowercase())?;
    let (start, (_, fields)) = [PLAIN, WITH_DIAGONALS]
        .into_iter()
        .find_map(|start| Some((start, text.split_once(start)?)))?;
    let rules = rules(fields, start == WITH_DIAGONALS).ok_or_else(|| ReadError::damaged("jsudoku"));
    Some(rules.and_then(|rules| Record::new(Setup::new(Grid::empty(Size::Nine), rules))))
}

fn rules(fields: &str, has_diagonals: bool) -> Option<Vec<Rule>> {
    let shape = Size::Nine.shape();
    let fields = fields.split(|it: char| !it.is_ascii_digit() && it != ':' && it != ' ').next()?;
    let numbers = fields.trim().trim_end_matches(':').split(':').map(|it| it.trim().parse().ok());
    let numbers = numbers.collect::<Option<Vec<u16>>>().filter(|numbers| numbers.len() == 81)?;
    // A cage's cells need not touch.
    let mut groups = [CellSet::default(); 256];
    for (cell, number) in shape.cells().zip(&numbers) {
        groups[usize::from(number % 256)] = groups[usize::from(number % 256)] | cell.into();
    }
    let mut groups = Vec::from_iter(groups.into_iter().filter(|group| !group.is_empty()));
    groups.sort_by_key(|group| group.first());
    let mut rules = cages::rules(&groups, |cell| numbers[cell.index()] / 256)?;
    rules.extend(cages::DIAGONALS.map(Rule::global).into_iter().filter(|_| has_diagonals));
    Some(rules)
}

pub(crate) fn write(clues: &Grid, rules: &Rules) -> Result<String, &'static str> {
    if rules.size() != Size::Nine || !rules.has(RuleKind::Cage) {
        return Err("it has only 9×9 killers");
    } else if !cages::has_only(rules, &[RuleKind::Cage]) {
        return Err("it has no rules but cages and diagonals");
    } else if clues.filled().next().is_some() {
        return Err("it has no place for clues");
    }
    let has_diagonals = cages::has_diagonals(rules)?;
    let field = |cage: &Rule| {
        let sum = u8::try_from(cage.value()?).ok()?;
        Some(format!("{}:", usize::from(sum) * 256 + cage.cells[0].index()))
    };
    let fields: String = cages::by_cell(rules)?
        .into_iter()
        .map(field)
        .collect::<Option<_>>()
        .ok_or("a sum is too large")?;
    Ok(format!("{}{fields}", if has_diagonals { WITH_DIAGONALS } else { PLAIN }))
}
