//! Reads an f-puzzles object.
//!
//! With no prose, drawing or fog, its rules are all there is to it, so each must be one that we know.
//! Otherwise whatever cannot be a rule is drawn.

use std::collections::{BTreeMap, BTreeSet};

use sparkdoku_engine::{
    Argument, CellSet, Digit, DigitSet, Grid, Published, Rule, RuleError, RuleKind, Setup, Size,
};

use super::{
    drawings, marks,
    rules::{self, Declared, number, with_windows_joined},
    ruleset,
};
use crate::{
    Read, ReadError, Record, candidates,
    error::check_count,
    json::Value,
    limits::MAX_PAGE_SIDE,
    published::{Frame, Page, Place},
    record::LeftOut,
    solution,
    sudokupad::{Metadata, add_notes, solution_cells},
};

pub(crate) fn is_puzzle(value: &Value) -> bool {
    value.field("size").is_some() && value.first_cell("grid").is_some_and(Value::is_object)
}

/// Whether the value could be a part of a puzzle.
pub(crate) fn has_its_keys(value: &Value) -> bool {
    value.field("size").and(value.first_cell("grid")).is_some_and(|cell| cell.scalar().is_none())
        || RuleKind::ALL.iter().any(|kind| value.field(kind.key()).is_some())
}

pub(crate) fn read(puzzle: &Value) -> Read {
    let side = side(puzzle)?;
    if puzzle.members().map(|it| it.items().len()).sum::<usize>() > 2 * Published::MAX_DRAWINGS {
        return Err(RuleError::TooManyDrawings.into());
    }
    let text = |key| puzzle.text(key).unwrap_or_default().into();
    let stored = puzzle.set_field("solution").map(Value::scalars).unwrap_or_default();
    let mut page = Page {
        extent: [side; 2],
        title: text("title"),
        author: text("author"),
        prose: text("ruleset"),
        win_message: puzzle.text("msgcorrect").map_or(text("successMessage"), String::from),
        regions: regions(puzzle, side),
        solution: solution_cells(&stored, side * side),
        ..Page::default()
    };
    let cages = ["cage", "killercage"].into_iter().flat_map(|key| puzzle.list(key));
    let metadata = Metadata::new(puzzle, cages.filter(|cage| drawings::is_metadata(cage)));
    metadata.apply(&mut page);
    let frame = page.frame()?;
    let declared = rules::read(puzzle, frame)?;
    page.rules = given_candidates(puzzle, frame)?;
    page.rules.extend(declared.rules.iter().cloned());
    cells(puzzle).for_each(|(place, cell)| drawings::colour(cell, place, &mut page));
    drawings::read(puzzle, frame, &mut page)?;
    page.rules = with_windows_joined(page.rules, frame.size);

    let is_bare = frame.size.side() == side
        && page.drawings.is_empty()
        && page.cages.is_empty()
        && page.fog.is_none()
        && page.win_message.is_empty()
        && page.left_out.is_empty();
    if is_bare {
        let setup = bare_setup(puzzle, &page, frame, &declared);
        if page.prose.is_empty() || setup.as_ref().is_ok_and(|it| is_our_prose(&page.prose, it)) {
            let mut solutions = vec![solution_cells(&stored, side * side), page.solution];
            solutions.dedup();
            return with_solutions(setup?, &solutions);
        }
    }
    for &(kind, item, fault) in &declared.unread {
        if !marks::draw(kind, item, &mut page) && fault.is_some() {
            page.left_out.push(LeftOut::Rule(kind.key().into()));
        }
    }
    let unknown = declared.unknown_keys.into_iter().filter(|key| key != "metadata");
    page.left_out.extend(unknown.map(LeftOut::Rule));
    let more = Vec::from_iter(metadata.rules().filter(|rule| !page.rules.contains(rule)));
    page.rules.extend(more);
    read_cells(puzzle, frame, &mut page);
    page.finish(frame)
}

fn side(puzzle: &Value) -> Result<usize, ReadError> {
    let bad_size = || ReadError::new("error-bad-field").with("key", Argument::Literal("size"));
    let side = puzzle.field("size").and_then(number).ok_or_else(bad_size)?.into();
    if !(4..=MAX_PAGE_SIDE).contains(&side) {
        return Err(ReadError::other_size(side));
    }
    let rows = puzzle.list("grid");
    rows.iter().try_for_each(|row| check_count("error-row-length", row.items().len(), side))?;
    check_count("error-row-count", rows.len(), side).map(|()| side)
}

fn cells(puzzle: &Value) -> impl Iterator<Item = (Place, &Value)> {
    let rows = (0..).zip(puzzle.list("grid"));
    rows.flat_map(|(row, cells)| {
        (0..).zip(cells.items()).map(move |(column, it)| ([row, column], it))
    })
}

fn given(cell: &Value) -> Option<&Value> {
    cell.set_field("given").and(cell.set_field("value"))
}

/// A region of null takes the cell out of every region. With none, it is in its usual box.
fn regions(puzzle: &Value, side: usize) -> Vec<Vec<Place>> {
    let height = (1..=side.isqrt()).rfind(|&it| side.is_multiple_of(it)).unwrap_or(1) as isize;
    let width = side as isize / height;
    let mut regions = BTreeMap::<isize, Vec<Place>>::new();
    for ([row, column], cell) in cells(puzzle) {
        let usual = row / height * height + column / width;
        let own = cell.field("region").map(|it| number(it).map(|it| it as isize));
        if let Some(region) = own.unwrap_or(Some(usual)) {
            regions.entry(region).or_default().push([row, column]);
        }
    }
    regions.into_values().collect()
}

fn digit(value: &Value, frame: Frame, place: Place) -> Option<Result<Digit, ReadError>> {
    let (size, cell) = (frame.size, frame.cell(place)?);
    let digit = number(value).and_then(|it| Digit::new(it.try_into().ok()?));
    let digit = digit.filter(|&digit| size.shape().digits().contains(digit));
    Some(digit.ok_or_else(|| ReadError::stray(value.scalar().unwrap_or("?"), size, cell)))
}

fn given_candidates(puzzle: &Value, frame: Frame) -> Result<Vec<Rule>, ReadError> {
    let rule = |(place, entry): (Place, &Value)| {
        let (cell, marks) = (frame.cell(place)?, entry.set_field("givenPencilMarks")?.items());
        let digits: Result<DigitSet, _> =
            marks.iter().filter_map(|it| digit(it, frame, place)).collect();
        Some(digits.map(|digits| candidates::rule(cell, digits)))
    };
    cells(puzzle).filter_map(rule).collect()
}

/// The givens and notes of a published puzzle. Digits in every cell are its solution.
fn read_cells(puzzle: &Value, frame: Frame, page: &mut Page) {
    let values: Option<Vec<_>> =
        cells(puzzle).map(|it| it.1.text("value").map(String::from)).collect();
    let is_zero = |cell: &Value| cell.text("value") == Some("0");
    let has_blank_zeros = cells(puzzle).filter(|it| is_zero(it.1)).count() > page.extent[0];
    if page.solution.is_empty() && !has_blank_zeros {
        page.solution = values.unwrap_or_default();
    }
    for (place, cell) in cells(puzzle) {
        match given(cell).filter(|_| !(has_blank_zeros && is_zero(cell))) {
            Some(value) => page.givens.push((place, value.scalars().concat())),
            None if cell.set_field("givenPencilMarks").is_some() => {}
            None => {
                let marks = ["centerPencilMarks", "cornerPencilMarks"].map(|key| cell.list(key));
                add_notes(page, frame, place, marks);
            }
        }
    }
}

fn bare_setup(
    puzzle: &Value,
    page: &Page,
    frame: Frame,
    declared: &Declared,
) -> Result<Setup, ReadError> {
    let mut clues = Grid::empty(frame.size);
    for (cell, (place, entry)) in frame.size.shape().cells().zip(cells(puzzle)) {
        let value = given(entry).filter(|it| number(it) != Some(0));
        clues.set(cell, value.and_then(|it| digit(it, frame, place)).transpose()?);
    }
    let regions: Vec<CellSet> = page.regions.iter().map(|it| frame.cells_among(it)).collect();
    // One region that is the whole board is a way to have none.
    let regions = if regions.len() == 1 && regions[0].len() == frame.size.area() {
        &[]
    } else {
        &regions[..]
    };
    if regions.iter().any(|region| region.len() > frame.size.side()) {
        return Err(RuleError::Regions.into());
    }
    if let Some(fault) = declared.unread.iter().find_map(|it| it.2) {
        return Err(fault.into());
    }
    if !declared.unknown_keys.is_empty() {
        let name = |key: &String| Argument::Input(key.escape_debug().take(40).collect());
        let names = declared.unknown_keys.iter().take(8).map(name);
        let names = Argument::list(names, "step-list-comma", "step-list-and");
        return Err(ReadError::new("error-unknown-rules").with("rules", names));
    }
    // Links hold the rules in this order.
    let mut rules = page.rules.clone();
    let at = rules.iter().take_while(|rule| rule.kind == RuleKind::Candidates).count();
    rules.splice(at..at, Rule::layout(frame.size, regions));
    Ok(Setup { title: page.title.clone(), author: page.author.clone(), ..Setup::new(clues, rules) })
}

/// Whether the prose is what our own export writes for these rules, and so adds nothing to them.
fn is_our_prose(prose: &str, setup: &Setup) -> bool {
    let is_same = |ours: String| BTreeSet::from_iter(ours.lines()) == prose.lines().collect();
    setup.prepare().is_ok_and(|rules| is_same(ruleset::write(&rules)))
}

/// Checks each stored solution. One that the rules allow but do not pin is kept.
fn with_solutions(setup: Setup, solutions: &[Vec<String>]) -> Read {
    let mut record = Record::new(setup.clone())?;
    for cells in solutions.iter().filter(|cells| !cells.is_empty()) {
        let stored = solution_grid(cells, setup.size()).ok_or_else(solution::breaks_rules)?;
        let is_whole = stored.filled().count() == setup.size().area();
        record = match solution::checked(record, &stored) {
            Err(error) if is_whole && error == solution::not_alone() => {
                let published = Published { solution: Some(stored), ..Published::default() };
                return Record::new(Setup { published: Some(published.into()), ..setup });
            }
            checked => checked?,
        };
    }
    Ok(record)
}

fn solution_grid(cells: &[String], size: Size) -> Option<Grid> {
    let value = |text: &String| match text.trim() {
        "" | "." | "?" | "null" => Some(0),
        text => u8::from_str_radix(text, if text.len() == 1 { 17 } else { 10 }).ok(),
    };
    let values: Vec<u8> = cells.iter().map(value).collect::<Option<_>>()?;
    let fits = values.len() == size.area() && values.iter().all(|&it| it <= size.side() as u8);
    fits.then(|| Grid::from_values(size, &values))
}
