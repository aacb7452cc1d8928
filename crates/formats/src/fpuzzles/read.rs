//! Reads an f-puzzles object. Each kind of rule is read by its [`Form`].

use sparkdoku_engine::{
    Argument, Cell, CellSet, DIAGONALS, Digit, DigitSet, Form, Grid, Rule, RuleError, RuleKind,
    Setup, Size, windoku_windows,
};

use crate::{
    Read, ReadError, Record, candidates,
    error::{check_count, supported_size},
    json::Value,
    solution,
};

/// The keys that say nothing about the rules.
const HARMLESS: &str = "size grid title author ruleset solution metadata disabledlogic \
    truecandidatesoptions highlightConflicts successMessage";
/// Their meaning is only in the puzzle's own text.
const DRAWINGS: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];
/// Beside each of these rules, f-puzzles' exports have a drawing of its line.
const DRAWN_TWICE: [RuleKind; 3] = [RuleKind::Whisper, RuleKind::Renban, RuleKind::RegionSum];
const CREDITS: [&str; 5] = ["title", "author", "rules", "solution", "msgcorrect"];
/// The names of [`DIAGONALS`].
pub(crate) const DIRECTIONS: [&str; 4] = ["DR", "DL", "UR", "UL"];

pub(crate) fn is_puzzle(value: &Value) -> bool {
    value.field("size").is_some() && value.first_cell("grid").is_some_and(Value::is_object)
}

/// Whether the value could be a part of a puzzle.
pub(crate) fn has_its_keys(value: &Value) -> bool {
    value.field("size").and(value.first_cell("grid")).is_some_and(|cell| cell.scalar().is_none())
        || RuleKind::ALL.iter().any(|kind| value.field(kind.key()).is_some())
}

/// Whether the object has a rule whose key means nothing else in JSON.
pub(crate) fn has_a_rule(value: &Value) -> bool {
    let is_plain = |kind: &&RuleKind| matches!(kind.form(), Form::Global | Form::Cage);
    RuleKind::ALL.iter().filter(is_plain).any(|kind| value.set_field(kind.key()).is_some())
}

pub(crate) fn read(puzzle: &Value) -> Read {
    let mut record = Record::new(setup(puzzle)?)?;
    record.extra().drawings = drawings(puzzle, record.setup());
    let size = record.grid().size();
    stored_solutions(puzzle).try_fold(record, |record, cells| {
        solution::checked(record, &solution_grid(&cells, size).ok_or_else(solution::breaks_rules)?)
    })
}

/// SudokuPad also takes a solution from the metadata, and from a cage.
fn stored_solutions(puzzle: &Value) -> impl Iterator<Item = Vec<&str>> {
    let owners = [Some(puzzle), puzzle.field("metadata")].into_iter().flatten();
    let fields = owners.filter_map(|owner| owner.set_field("solution"));
    let cages = ["cage", "killercage"].into_iter().flat_map(|key| puzzle.list(key));
    let in_cages = cages.filter_map(credit).filter(|it| it.0.eq_ignore_ascii_case("solution"));
    fields.map(Value::scalars).chain(in_cages.map(|(_, text)| vec![text]))
}

/// `cells` has a text for each cell, for each row, or for all.
fn solution_grid(cells: &[&str], size: Size) -> Option<Grid> {
    let text = cells.join(" ");
    let words = Vec::from_iter(text.split([' ', ',', '\n']).filter(|word| !word.is_empty()));
    let value = |text: &str| match text.trim() {
        "" | "." | "?" | "null" => Some(0),
        text => u8::from_str_radix(text, if text.len() == 1 { 17 } else { 10 }).ok(),
    };
    let values: Vec<u8> = match [cells, &words].into_iter().find(|it| it.len() == size.area()) {
        Some(cells) => cells.iter().map(|cell| value(cell)).collect::<Option<_>>()?,
        None => words.concat().split_inclusive(|_| true).map(value).collect::<Option<_>>()?,
    };
    let fits = values.len() == size.area() && values.iter().all(|&it| it <= size.side() as u8);
    fits.then(|| Grid::from_values(size, &values))
}

/// SudokuPad keeps a puzzle's title and the like in cages, as `name: text`.
fn credit(cage: &Value) -> Option<(&str, &str)> {
    let (name, text) = cage.field("value")?.scalar()?.split_once(':')?;
    CREDITS.iter().any(|it| it.eq_ignore_ascii_case(name.trim())).then_some((name.trim(), text))
}

fn setup(puzzle: &Value) -> Result<Setup, ReadError> {
    let bad_size = || ReadError::new("error-bad-field").with("key", Argument::Literal("size"));
    let size = supported_size(puzzle.field("size").and_then(number).ok_or_else(bad_size)?.into())?;
    let (clues, mut rules) = grid(puzzle.list("grid"), size)?;
    let mut unknown = Vec::new();
    for (key, value) in puzzle.fields().iter().filter(|(_, value)| value.is_set()) {
        if key == "negative" && value.fields().is_empty() {
            let names =
                if value.scalar().is_some() { std::slice::from_ref(value) } else { value.items() };
            for name in names.iter().map(|name| name.scalar().unwrap_or_default()) {
                match kind(name, |form| form == Form::Negative) {
                    Some(kind) => rules.push(Rule::global(kind)),
                    None => unknown.push(format!("negative {name}")),
                }
            }
        } else if let Some(kind) = kind(key, is_listed) {
            let misshapen = |place| ReadError::from(RuleError::Misshapen(kind, place));
            match (kind.form(), value.scalar()) {
                (Form::Global | Form::Windows, Some("true" | "1")) => {
                    rules.push(Rule::global(kind))
                }
                _ if value.items().is_empty() => return Err(misshapen(None)),
                _ => {}
            }
            for item in value.items().iter().filter(|item| credit(item).is_none()) {
                let place = || first_cell(item, size).map(|cell| size.shape().position(cell));
                rules.extend(rules_of(kind, item, size).ok_or_else(|| misshapen(place()))?);
            }
        } else if !HARMLESS.split(' ').chain(DRAWINGS).any(|it| it == key) || has_a_rule(value) {
            unknown.push(key.clone());
        }
    }
    if !unknown.is_empty() {
        let name = |key: &String| Argument::Input(key.escape_debug().take(40).collect());
        let names =
            Argument::list(unknown.iter().take(8).map(name), "step-list-comma", "step-list-and");
        return Err(ReadError::new("error-unknown-rules").with("rules", names));
    }
    let text = |key| puzzle.set_field(key).and_then(Value::scalar).unwrap_or_default().into();
    let rules = with_windows_joined(rules, size);
    Ok(Setup { title: text("title"), author: text("author"), ..Setup::new(clues, rules) })
}

fn kind(key: &str, fits: fn(Form) -> bool) -> Option<RuleKind> {
    RuleKind::ALL.iter().copied().find(|kind| kind.key() == key && fits(kind.form()))
}

/// Whether rules of the form stand under a key of the puzzle itself.
fn is_listed(form: Form) -> bool {
    !matches!(form, Form::Negative | Form::Regions | Form::Candidates)
}

fn number(value: &Value) -> Option<u16> {
    value.scalar()?.trim().parse().ok()
}

/// The clues, and the rules for the regions and the given candidates.
fn grid(rows: &[Value], size: Size) -> Result<(Grid, Vec<Rule>), ReadError> {
    let (shape, side) = (size.shape(), size.side());
    rows.iter().try_for_each(|row| check_count("error-row-length", row.items().len(), side))?;
    check_count("error-row-count", rows.len(), side)?;
    let (mut clues, mut rules, mut regions) = (Grid::empty(size), Vec::new(), Vec::new());
    for (cell, entry) in shape.cells().zip(rows.iter().flat_map(Value::items)) {
        let digit = |value: &Value| {
            let digit = number(value).and_then(|it| Digit::new(it.try_into().ok()?));
            let digit = digit.filter(|&digit| shape.digits().contains(digit));
            digit.ok_or_else(|| ReadError::stray(value.scalar().unwrap_or("?"), size, cell))
        };
        let value = entry.set_field("given").and(entry.set_field("value"));
        clues.set(cell, value.filter(|it| number(it) != Some(0)).map(digit).transpose()?);
        if let Some(marks) = entry.set_field("givenPencilMarks") {
            let digits: Result<DigitSet, _> = marks.items().iter().map(digit).collect();
            rules.push(candidates::rule(cell, digits?));
        }
        // A region of null takes the cell out of every region, which no shape allows.
        regions.push(match entry.field("region") {
            Some(region) => number(region).ok_or(RuleError::Regions)?.into(),
            None => shape.region_of(cell),
        });
    }
    rules.extend(Rule::jigsaw(size, &regions));
    Ok((clues, rules))
}

/// `R1C2` as a row and a column from 0, which may be just off the board.
fn place(name: &Value) -> Option<[isize; 2]> {
    let name = name.scalar()?.trim().strip_prefix(['R', 'r'])?;
    let (row, column) = name.split_once(['C', 'c'])?;
    let index = |text: &str| Some(isize::from(text.parse::<u8>().ok()?) - 1);
    Some([index(row)?, index(column)?])
}

fn cell_at([row, column]: [isize; 2], size: Size) -> Option<Cell> {
    size.shape().cell(row.try_into().ok()?, column.try_into().ok()?)
}

fn cells(list: &Value, size: Size) -> Option<Vec<Cell>> {
    list.items().iter().map(|name| cell_at(place(name)?, size)).collect()
}

/// Some cell of an item, to say where it is.
fn first_cell(item: &Value, size: Size) -> Option<Cell> {
    let own = place(item).and_then(|place| cell_at(place, size));
    own.or_else(|| item.members().find_map(|value| first_cell(value, size)))
}

/// `None` if the item does not have what the kind needs.
fn rules_of(kind: RuleKind, item: &Value, size: Size) -> Option<Vec<Rule>> {
    let listed = |key| cells(item.field(key)?, size);
    let lines = || -> Option<Vec<Vec<Cell>>> {
        let lines = item.field("lines").filter(|lines| lines.scalar().is_none())?.items();
        lines.iter().map(|line| cells(line, size)).collect()
    };
    if kind.form() == Form::Product {
        let product = item.field("value")?.scalar()?.trim().parse().ok()?;
        return Some(vec![Rule::product_cage(CellSet::from(listed("cells")?).iter(), product)]);
    }
    let value = match item.set_field("value") {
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
        places.map_while(|place| cell_at(place, size))
    };
    let outside = || place(item.field("cell")?).filter(|&place| cell_at(place, size).is_none());
    let rule = match kind.form() {
        // Indexers come in groups.
        Form::Cell if item.field("cell").is_none() => {
            let cells = listed("cells").filter(|cells| !cells.is_empty())?;
            return Some(cells.into_iter().map(|cell| Rule::new(kind, [cell], [])).collect());
        }
        Form::Cell => Rule::new(kind, [cell_at(place(item.field("cell")?)?, size)?], []),
        Form::Area | Form::Cage => {
            let mut cells = listed("cells")?;
            cells.sort();
            Rule::new(kind, cells, value.filter(|&sum| sum > 0))
        }
        Form::Edge | Form::Sign => Rule::new(kind, listed("cells")?, value),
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
            let name = item.field("direction")?.scalar()?;
            let direction = DIRECTIONS.iter().position(|it| it.eq_ignore_ascii_case(name))?;
            Rule::new(kind, ray(outside()?, DIAGONALS[direction]), [value?, direction as u16])
        }
        Form::RowOrColumn => {
            let from = outside()?;
            let inwards =
                from.map(|at| isize::from(at < 0) - isize::from(at >= size.side() as isize));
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
fn with_windows_joined(mut rules: Vec<Rule>, size: Size) -> Vec<Rule> {
    let area = |window: CellSet| Rule::new(RuleKind::ExtraRegion, window.iter(), []);
    let windows = Vec::from_iter(windoku_windows(size).map(area));
    if size.box_rows() == size.box_columns() && windows.iter().all(|it| rules.contains(it)) {
        rules.retain(|rule| !windows.contains(rule));
        rules.push(Rule::global(RuleKind::Windoku));
    }
    rules
}

/// The kinds of drawing that do not just show a rule that was read.
fn drawings(puzzle: &Value, setup: &Setup) -> Vec<&'static str> {
    let is_ruled = |line| {
        let line = cells(line, setup.clues.size());
        let mut drawn = setup.rules.iter().filter(|rule| DRAWN_TWICE.contains(&rule.kind));
        drawn.any(|rule| Some(&rule.cells[..]) == line.as_deref())
    };
    let is_explained = |drawing| {
        credit(drawing).is_some() && drawing.set_field("cells").is_none()
            || !drawing.list("lines").is_empty() && drawing.list("lines").iter().all(is_ruled)
    };
    let is_drawn = |key: &&str| !puzzle.list(key).iter().all(is_explained);
    let is_coloured = |cell: &Value| cell.set_field("c").or(cell.set_field("cArray")).is_some();
    let colours = puzzle.list("grid").iter().flat_map(Value::items).any(is_coloured).then_some("c");
    DRAWINGS.into_iter().filter(is_drawn).chain(colours).collect()
}
