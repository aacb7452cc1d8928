//! Reads the rules of an f-puzzles object. Each kind is read by its [`Form`].

use sparkdoku_engine::{
    Cell, CellSet, DIAGONALS, Form, Grid, Rule, RuleError, RuleKind, Setup, Size, windoku_windows,
};

use super::{
    cells::{place, places},
    drawings,
};
use crate::{json::Value, published::Frame};

/// The keys that are not rules.
const OTHER_KEYS: &str = "size grid title author ruleset solution metadata disabledlogic id \
    truecandidatesoptions highlightConflicts successMessage msgcorrect fogofwar foglight triggereffect";
/// The names of [`DIAGONALS`].
pub(crate) const DIRECTIONS: [&str; 4] = ["DR", "DL", "UR", "UL"];

/// What a puzzle's keys declare.
#[derive(Default)]
pub(super) struct Declared<'a> {
    pub rules: Vec<Rule>,
    /// The items that gave no rule, each with its fault unless it just says nothing.
    pub unread: Vec<(RuleKind, &'a Value, Option<RuleError>)>,
    pub unknown_keys: Vec<String>,
}

/// Whether the object has a rule whose key means nothing else in JSON.
pub(crate) fn has_a_rule(value: &Value) -> bool {
    let is_plain = |kind: &&RuleKind| matches!(kind.form(), Form::Global | Form::Cage);
    RuleKind::ALL.iter().filter(is_plain).any(|kind| value.set_field(kind.key()).is_some())
}

pub(super) fn read(puzzle: &Value, frame: Frame) -> Result<Declared<'_>, RuleError> {
    let (mut declared, mut items) = (Declared::default(), Vec::new());
    for (key, value) in puzzle.fields().iter().filter(|(_, value)| value.is_set()) {
        if key == "negative" && value.fields().is_empty() {
            for name in value.scalars().into_iter().filter(|&name| name != "foglight") {
                match kind(name, |form| form == Form::Negative) {
                    Some(kind) => items.push((kind, value, Some(vec![Rule::global(kind)]))),
                    None => declared.unknown_keys.push(format!("negative {name}")),
                }
            }
        } else if let Some(kind) = kind(key, is_listed) {
            match (kind.form(), value.scalar()) {
                (Form::Global | Form::Windows, Some("true" | "1")) => {
                    items.push((kind, value, Some(vec![Rule::global(kind)])));
                }
                _ if value.items().is_empty() => items.push((kind, value, None)),
                _ => {}
            }
            let listed = value.items().iter().filter(|item| !drawings::is_metadata(item));
            items.extend(listed.map(|item| (kind, item, rules_of(kind, item, frame))));
        } else if !OTHER_KEYS.split(' ').chain(drawings::KEYS).any(|it| it == key)
            || has_a_rule(value)
        {
            declared.unknown_keys.push(key.clone());
        }
    }
    let fault = |rules: Vec<Rule>| Setup::new(Grid::empty(frame.size), rules).prepare().err();
    let first_fault = fault(items.iter().flat_map(|it| it.2.clone()).flatten().collect());
    if first_fault == Some(RuleError::TooMany) {
        return Err(RuleError::TooMany);
    }
    for (kind, item, rules) in items {
        let place = || first_cell(item, frame).map(|cell| frame.size.shape().position(cell));
        let fault = match &rules {
            Some(rules) => first_fault.and_then(|_| fault(rules.clone())),
            None => Some(RuleError::Misshapen(kind, place())),
        };
        match rules.filter(|rules| fault.is_none() && !rules.is_empty()) {
            Some(rules) => declared.rules.extend(rules),
            None => declared.unread.push((kind, item, fault)),
        }
    }
    Ok(declared)
}

fn kind(key: &str, fits: fn(Form) -> bool) -> Option<RuleKind> {
    RuleKind::ALL.iter().copied().find(|kind| kind.key() == key && fits(kind.form()))
}

/// Whether rules of the form stand under a key of the puzzle itself.
fn is_listed(form: Form) -> bool {
    !matches!(form, Form::Negative | Form::Regions | Form::Candidates)
}

pub(super) fn number(value: &Value) -> Option<u16> {
    value.scalar()?.trim().parse().ok()
}

fn cells(list: &Value, frame: Frame) -> Option<Vec<Cell>> {
    list.items().iter().map(|name| frame.cell(place(name)?)).collect()
}

/// Some cell of an item, to say where it is.
fn first_cell(item: &Value, frame: Frame) -> Option<Cell> {
    let own = place(item).and_then(|place| frame.cell(place));
    own.or_else(|| item.members().find_map(|value| first_cell(value, frame)))
}

/// An index of [`DIAGONALS`].
pub(super) fn direction(item: &Value) -> Option<usize> {
    let name = item.text("direction")?;
    DIRECTIONS.iter().position(|it| it.eq_ignore_ascii_case(name))
}

/// `None` if the item does not have what the kind needs.
fn rules_of(kind: RuleKind, item: &Value, frame: Frame) -> Option<Vec<Rule>> {
    let size = frame.size;
    let listed = |key| cells(item.field(key)?, frame);
    let lines = || -> Option<Vec<Vec<Cell>>> {
        let lines = item.field("lines").filter(|lines| lines.scalar().is_none())?.items();
        lines.iter().map(|line| cells(line, frame)).collect()
    };
    let value = match item.set_field("value") {
        Some(product) if kind.form() == Form::Product => {
            let cells = CellSet::from(listed("cells")?).iter();
            return Some(vec![Rule::product_cage(cells, product.scalar()?.trim().parse().ok()?)]);
        }
        Some(value) if kind == RuleKind::Xv => Some(match value.scalar()?.trim() {
            "X" | "x" => 10,
            "V" | "v" => 5,
            _ => return None,
        }),
        Some(value) => Some(number(value)?),
        None => kind.usual_value(size),
    };
    let ray = |from: [isize; 2], by: [isize; 2]| {
        let places = (1..).map(move |step| [from[0] + step * by[0], from[1] + step * by[1]]);
        places.map_while(|place| frame.cell(place))
    };
    let outside = || place(item.field("cell")?).filter(|&place| frame.cell(place).is_none());
    let rule = match kind.form() {
        Form::Cell => {
            let cells = frame.cells(&places(item)).filter(|cells| !cells.is_empty())?;
            return Some(cells.into_iter().map(|cell| Rule::new(kind, [cell], [])).collect());
        }
        Form::Area | Form::Cage => {
            let mut cells = listed("cells")?;
            cells.sort();
            Rule::new(kind, cells, value.filter(|&sum| sum > 0))
        }
        Form::Edge => Rule::new(kind, listed("cells")?, value),
        Form::Sign => Rule::new(kind, listed("cells")?, []),
        Form::Line | Form::ValuedLine => {
            let lines = lines().filter(|it| !it.is_empty() || item.field("cells").is_none())?;
            return Some(lines.into_iter().map(|line| Rule::new(kind, line, value)).collect());
        }
        Form::Arrow => {
            let mut circle = listed("cells")?;
            circle.sort();
            let count = u16::try_from(circle.len()).ok();
            let arrow = |line| Rule::new(kind, circle.iter().copied().chain(line), count);
            return Some(lines()?.into_iter().filter(|line| line.len() != 1).map(arrow).collect());
        }
        // A clue that was drawn and never filled in says nothing.
        Form::Diagonal | Form::RowOrColumn if value.is_none() => return Some(Vec::new()),
        Form::Corner if item.field("values").is_some_and(|it| !it.is_set()) => {
            return Some(Vec::new());
        }
        Form::Diagonal => {
            let direction = direction(item)?;
            Rule::new(kind, ray(outside()?, DIAGONALS[direction]), [value?, direction as u16])
        }
        Form::RowOrColumn => {
            let from = outside()?;
            let inwards = frame
                .shifted(from)
                .map(|at| isize::from(at < 0) - isize::from(at >= size.side() as isize));
            Rule::new(kind, ray(from, inwards), value)
        }
        Form::Corner => {
            let digits: Option<Vec<_>> = item.field("values")?.items().iter().map(number).collect();
            Rule::new(kind, CellSet::from(listed("cells")?).iter(), digits?)
        }
        Form::Copy => {
            let [cells, copies] = [listed("cells")?, listed("cloneCells")?];
            (cells.len() == copies.len()).then(|| Rule::new(kind, [cells, copies].concat(), []))?
        }
        _ => return None,
    };
    Some(vec![rule])
}

/// f-puzzles has no windoku, but lists its windows as extra regions.
pub(super) fn with_windows_joined(mut rules: Vec<Rule>, size: Size) -> Vec<Rule> {
    let area = |window: CellSet| Rule::new(RuleKind::ExtraRegion, window.iter(), []);
    let windows = Vec::from_iter(windoku_windows(size).map(area));
    if size.box_rows() == size.box_columns() && windows.iter().all(|it| rules.contains(it)) {
        rules.retain(|rule| !windows.contains(rule));
        rules.push(Rule::global(RuleKind::Windoku));
    }
    rules
}
