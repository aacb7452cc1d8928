//! Reads a SudokuPad object.

use sparkdoku_engine::{Drawing, Layer, Published, Rule, RuleError, RuleKind};

use super::{Cage, Metadata, Shape, add_notes, fog, lines};
use crate::{
    Read, ReadError,
    json::Value,
    published::{Frame, Page, Place},
};

/// What a part's `target` may be, from the back to the front.
const TARGETS: [(&str, Layer); 14] = [
    ("background", Layer::Underlay),
    ("underlay", Layer::Underlay),
    ("cell-colors", Layer::Underlay),
    ("arrows", Layer::Lines),
    ("cages", Layer::Lines),
    ("cell-highlights", Layer::Lines),
    ("cell-grids", Layer::AboveFog),
    ("cell-errors", Layer::AboveFog),
    ("overlay", Layer::Overlay),
    ("cell-givens", Layer::Overlay),
    ("cell-pen", Layer::AboveFog),
    ("cell-pencilmarks", Layer::AboveFog),
    ("cell-candidates", Layer::AboveFog),
    ("cell-values", Layer::AboveFog),
];
/// The lists of parts in the order that they are drawn, each with its usual target.
const PARTS: [(&str, &str); 4] =
    [("arrows", "arrows"), ("lines", "arrows"), ("underlays", "underlay"), ("overlays", "overlay")];
/// The keys that mean nothing else in JSON.
const OWN_KEYS: [&str; 5] = ["underlays", "overlays", "cellSize", "foglight", "triggereffect"];

pub(crate) fn is_puzzle(value: &Value) -> bool {
    let others = ["regions", "cages", "metadata", "metaData", "lines", "arrows"];
    value.first_cell("cells").is_some_and(Value::is_object)
        && OWN_KEYS.iter().chain(&others).any(|key| value.field(key).is_some())
}

/// Whether the value could be a part of a puzzle.
pub(crate) fn has_its_keys(value: &Value) -> bool {
    value.first_cell("cells").is_some_and(Value::is_object)
        || OWN_KEYS.iter().any(|key| value.field(key).is_some())
}

pub(crate) fn read(puzzle: &Value) -> Read {
    let rows = puzzle.list("cells");
    let columns = rows.iter().map(|row| row.items().len()).max().unwrap_or_default();
    let lists = ["arrows", "lines", "underlays", "overlays", "cages", "regions"];
    if lists.iter().map(|key| puzzle.list(key).len()).sum::<usize>() > Published::MAX_DRAWINGS {
        return Err(RuleError::TooManyDrawings.into());
    }
    let mut page = Page { extent: [rows.len(), columns], ..Page::default() };
    let cage = |item| Cage::new(item, places(Value::list(item, "cells")));
    let mut cages = Vec::from_iter(puzzle.list("cages").iter().map(cage));
    let unplaced = cages.iter().filter(|cage| cage.places.is_empty()).map(|cage| cage.item);
    let metadata = Metadata::new(puzzle, unplaced);
    page.title = puzzle.text("title").unwrap_or_default().into();
    metadata.apply(&mut page);
    page.regions = puzzle.list("regions").iter().map(|region| places(region.items())).collect();
    let frame = page.frame()?;

    read_fog(puzzle, &mut cages, &mut page)?;
    let is_old_export = puzzle.text("id").is_some_and(|id| id.starts_with("sxsm_"))
        && metadata.all("source").is_empty();
    page.drawings = drawings(puzzle, page.fog.is_some(), is_old_export)?;
    read_cells(rows, frame, &mut page);
    let lines = cages.extract_if(.., |cage| cage.is_line(frame) && cage.label.is_empty()).count();
    // Sudoku Maker sets this for any padded board, and then declares each row and column.
    if metadata.is_true("norowcol") && page.solution.is_empty() && lines < 2 * frame.size.side() {
        return Err(ReadError::new("error-repeats"));
    }
    for cage in &cages {
        match cage.rule(frame) {
            Some(rule) if cage.is_mark_of(&rule) => page.rules.push(rule),
            rule => {
                let is_region = page.regions.contains(&cage.places) && cage.label.is_empty();
                page.unmarked_rules.extend(rule.filter(|_| !is_region));
                cage.draw(&mut page);
            }
        }
    }
    let globals = puzzle.list("global").iter().filter_map(Value::scalar);
    let globals =
        Vec::from_iter(globals.filter(|&it| it.starts_with("antik") || it == "nonconsecutive"));
    let named = RuleKind::ALL.iter().filter(|kind| globals.contains(&kind.key()));
    for rule in metadata.rules().chain(named.map(|&kind| Rule::global(kind))) {
        if !page.rules.contains(&rule) {
            page.rules.push(rule);
        }
    }
    page.finish(frame)
}

/// The items that are `[row, column]`.
fn places(items: &[Value]) -> Vec<Place> {
    let index = |value: &Value| Some(value.as_number()?.clamp(-64.0, 64.0) as isize);
    let place = |item: &Value| Some([index(item.items().first()?)?, index(item.items().get(1)?)?]);
    let mut places = Vec::from_iter(items.iter().filter_map(place));
    places.sort_unstable();
    places.dedup();
    places
}

fn read_cells(rows: &[Value], frame: Frame, page: &mut Page) {
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells.items()) {
            match cell.set_field("value") {
                Some(value) => page.givens.push(([row, column], value.scalars().concat())),
                None => {
                    let marks = ["centremarks", "pencilMarks"].map(|key| cell.list(key));
                    add_notes(page, frame, [row, column], marks);
                }
            }
        }
    }
}

/// Takes the lights out of the cages.
fn read_fog(puzzle: &Value, cages: &mut Vec<Cage>, page: &mut Page) -> Result<(), ReadError> {
    if let Some(lit) = puzzle.field("foglight").filter(|it| it.scalar().is_none()) {
        fog::light(page, places(lit.items()));
    }
    let labels = puzzle.list("overlays").iter().filter(|part| is_light_label(part));
    let labelled = Vec::from_iter(
        labels.flat_map(|part| places(part.field("center").map_or(&[], std::slice::from_ref))),
    );
    for cage in cages.iter_mut().filter(|cage| cage.label.is_empty()) {
        if cage.places.first().is_some_and(|first| labelled.contains(first)) {
            cage.label = "FOGLIGHT";
        }
    }
    cages.retain(|cage| !cage.light(page) && !cage.places.is_empty());
    fog::read_triggers(puzzle, page)
}

fn is_light_label(part: &Value) -> bool {
    part.text("text").is_some_and(|text| text.contains("FOGLIGHT"))
}

fn drawings(puzzle: &Value, has_fog: bool, is_old_export: bool) -> Result<Vec<Drawing>, ReadError> {
    let (mut drawings, mut points) = (Vec::new(), 0);
    for (key, usual) in PARTS {
        for part in puzzle.list(key).iter().filter(|part| !is_light_label(part)) {
            let rank = |target| TARGETS.iter().position(|it| it.0 == target);
            let rank = part.text("target").and_then(rank).or(rank(usual)).unwrap_or_default();
            // With no fog, lines that stand in for the grid can stay under the overlays.
            let layer = if has_fog { TARGETS[rank].1 } else { TARGETS[rank].1.min(Layer::Overlay) };
            let shape =
                || Shape::of(part, layer).map(|it| Shape { is_always_halved: is_old_export, ..it });
            let drawn: Vec<Drawing> = match key {
                "arrows" => lines::arrow(part, layer).into_iter().collect(),
                "lines" => vec![lines::line(part, layer)],
                _ => shape().iter().flat_map(Shape::drawings).collect(),
            };
            points += drawn.iter().flat_map(Drawing::points).count();
            if points > Published::MAX_POINTS {
                return Err(RuleError::TooManyDrawings.into());
            }
            drawings.extend(drawn.into_iter().map(|drawing| (rank, drawing)));
        }
    }
    drawings.sort_by_key(|&(rank, _)| rank);
    Ok(drawings.into_iter().map(|(_, drawing)| drawing).collect())
}
