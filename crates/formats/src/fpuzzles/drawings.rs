//! What a setter has drawn in f-puzzles, as SudokuPad shows it.

use sparkdoku_engine::{Drawing, Form, Layer, Rule, RuleKind, Stroke, Subpath};

use super::cells::{centre, lines, place, places};
use crate::{
    ReadError,
    json::Value,
    published::{Frame, Page, Place, css},
    sudokupad::{Cage, Shape, light, pixels, read_triggers},
};

pub(super) const KEYS: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];
/// Old files give a cell's colour as a number.
const PALETTE: [&str; 11] = [
    "#a8a8a8a8",
    "#000",
    "#ffa0a0",
    "#ffdf61",
    "#feffaf",
    "#b0ffb0",
    "#61d060",
    "#d0d0ff",
    "#8180f0",
    "#ff08ff",
    "#ffd0d0",
];
/// f-puzzles draws these itself, so a line along one of them is something more.
const OWN_LINES: [RuleKind; 3] = [RuleKind::Thermometer, RuleKind::Palindrome, RuleKind::Between];

/// A line through the middles of the cells, so many pixels wide.
pub(super) fn line(places: &[Place], colour: &str, width: f32) -> Option<Drawing> {
    let points = Vec::from_iter(places.iter().map(|&place| centre(&[place])));
    let stroke = Stroke { colour: css::colour(colour)?, width: pixels(width), dashes: None };
    (points.len() > 1 && stroke.width > 0).then(|| Drawing::Path {
        layer: Layer::Lines,
        subpaths: vec![Subpath { points, is_closed: false }],
        stroke: Some(stroke),
        fill: None,
        is_even_odd: false,
    })
}

/// Whether the cage is only a place for `name: text`.
pub(super) fn is_metadata(cage: &Value) -> bool {
    let Some((name, text)) = cage.text("value").and_then(|it| it.split_once(':')) else {
        return false;
    };
    let is_known = ["title", "author", "rules", "solution", "msgcorrect"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(name.trim()));
    let is_name = name.len() > 1 && name.bytes().all(|it| it.is_ascii_lowercase());
    is_known || cage.set_field("cells").is_none() || is_name && text.starts_with(' ')
}

/// Adds the cell's colour.
pub(super) fn colour(cell: &Value, place: Place, page: &mut Page) {
    let colour = cell.text("c").or_else(|| cell.list("cArray").first()?.scalar());
    let colour =
        colour.map(|it| it.parse().ok().and_then(|at: usize| PALETTE.get(at)).map_or(it, |it| it));
    if let Some(fill) = colour.filter(|it| css::colour(it) != Some(css::WHITE)) {
        let square = Shape::new(Layer::Underlay, centre(&[place]), [1.0; 2]);
        page.drawings.extend(Shape { fill, ..square }.drawings());
    }
}

/// Adds the drawings and the fog. Those that only show one of the page's rules are left out.
pub(super) fn read(puzzle: &Value, frame: Frame, page: &mut Page) -> Result<(), ReadError> {
    let rules = page.rules.clone();
    let own = |key| puzzle.list(key).iter().filter(|item| !shows_rule(item, frame, &rules));
    for key in ["rectangle", "circle", "text"] {
        page.drawings
            .extend(own(key).filter_map(|item| shape(key, item)).flat_map(|it| it.drawings()));
    }
    for item in puzzle.list("line") {
        let colour = item.text("outlineC").unwrap_or("#000000");
        let width = 32.0 * item.number("width").unwrap_or(0.25);
        let own = lines(item).filter(|places| !is_ruled(places, frame, &rules));
        page.drawings.extend(own.filter_map(|places| line(&places, colour, width)));
    }
    for item in own("cage") {
        let mut cage = Cage::new(item, places(item));
        let indexer = item.text("fromConstraint").filter(|name| name.ends_with("Indexer"));
        cage.style = indexer.unwrap_or(cage.style);
        if cage.label == "FOW" {
            light(page, cage.places.iter().copied().flat_map(around));
        } else if !cage.light(page) && !is_metadata(item) && !cage.places.is_empty() {
            cage.draw(page);
        }
    }
    let [lamps, lit] =
        ["fogofwar", "foglight"].map(|key| puzzle.list(key).iter().filter_map(place));
    let lit = Vec::from_iter(lamps.flat_map(around).chain(lit));
    let negatives = puzzle.field("negative").map(Value::scalars).unwrap_or_default();
    if !lit.is_empty() || negatives.contains(&"foglight") {
        light(page, lit);
    }
    if puzzle.set_field("triggereffect").is_some() {
        read_triggers(puzzle, page)?;
    }
    Ok(())
}

fn around([row, column]: Place) -> impl Iterator<Item = Place> {
    (0..9).map(move |at| [row + at / 3 - 1, column + at % 3 - 1])
}

fn shape<'a>(key: &str, item: &'a Value) -> Option<Shape<'a>> {
    let centre = centre(&Some(places(item)).filter(|places| !places.is_empty())?);
    let text = |key| item.text(key).unwrap_or_default();
    let ink = item.text("fontC").unwrap_or("#000000");
    let angle = item.number("angle").unwrap_or_default();
    let plain =
        Shape { text: text("value"), ink, angle, ..Shape::new(Layer::Overlay, centre, [0.25; 2]) };
    Some(match key {
        "text" => Shape {
            font_size: (32.0 * item.number("size").unwrap_or(1.0)).round() + 4.0,
            halo: if css::colour(ink) == Some(css::WHITE) { "#000000" } else { "#FFFFFF" },
            ..plain
        },
        _ => Shape {
            size: ["width", "height"].map(|key| item.number(key).unwrap_or(0.5)),
            radius: if key == "circle" { Shape::ROUND } else { 0.0 },
            fill: text("baseC"),
            border: text("outlineC"),
            border_width: 1.0,
            ..plain
        },
    })
}

/// Whether one of the line rules that f-puzzles cannot draw runs through just these cells.
fn is_ruled(places: &[Place], frame: Frame, rules: &[Rule]) -> bool {
    let Some(cells) = frame.cells(places) else { return false };
    let is_line = |rule: &&Rule| {
        matches!(rule.kind.form(), Form::Line | Form::ValuedLine) && !OWN_LINES.contains(&rule.kind)
    };
    let mut lines = rules.iter().filter(is_line);
    lines.any(|rule| rule.cells[..] == cells[..] || rule.cells.iter().rev().eq(&cells))
}

/// Whether a script drew the item as a part of a rule that was read.
fn shows_rule(item: &Value, frame: Frame, rules: &[Rule]) -> bool {
    let key = match item.text("fromConstraint") {
        Some(name) => name.replace([' ', '-'], "").to_lowercase(),
        // The oldest script for lockout lines does not name its diamonds.
        None if item.number("angle") == Some(45.0) && item.text("value").is_none() => {
            "lockout".into()
        }
        None => return false,
    };
    let is_at = |rule: &Rule, place: Place| match frame.cell(place) {
        Some(cell) => {
            [rule.cells.first(), rule.cells.last()].contains(&Some(&cell))
                || rule.kind.form() != Form::ValuedLine && rule.cells.contains(&cell)
        }
        // An outside clue is next to its rule's first cell.
        None => {
            rule.kind.form() == Form::RowOrColumn && {
                let (row, column) = frame.size.shape().position(rule.cells[0]);
                let [down, right] = frame.shifted(place);
                down.abs_diff(row as isize) + right.abs_diff(column as isize) == 1
            }
        }
    };
    let own = Vec::from_iter(rules.iter().filter(|rule| rule.kind.key() == key));
    !own.is_empty()
        && places(item).into_iter().all(|place| own.iter().any(|rule| is_at(rule, place)))
}
