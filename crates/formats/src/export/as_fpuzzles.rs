//! Adds what was published to f-puzzles' JSON, whose drawings stand only at cells, edges and corners.

use std::collections::HashSet;

use serde_json::{Value, json};
use sparkdoku_engine::{CageStyle, CellSet, Drawing, Layer, Point, Size};

use super::{
    notation::{self, cells, colour, pixels, places, push},
    shown::Shown,
};
use crate::{fpuzzles, json, published::css::BLACK};

const NO_PLACE: &str = "it has no place for some of what the setter drew";
/// Of the text in a circle or a rectangle, in pixels.
const FONT_IN_SHAPE: f64 = 16.0;

pub(crate) fn write(shown: &Shown) -> Result<String, &'static str> {
    let (published, size) = (shown.published, shown.rules.size());
    let plain = fpuzzles::write(&shown.setup, &shown.rules, shown.solution)?;
    let mut puzzle: Value = serde_json::from_str(&plain).or(Err(NO_PLACE))?;
    if !published.prose.is_empty() || published.fog.is_some() || shown.setup.rules.is_empty() {
        puzzle["ruleset"] = json!(shown.prose());
    }
    if !published.win_message.is_empty() {
        let value = format!("msgcorrect: {}", published.win_message);
        push(&mut puzzle, "cage", json!({ "cells": [], "value": value }));
    }
    if let Some(fog) = &published.fog {
        match fog.lit.is_empty() {
            true => push(&mut puzzle, "negative", json!("foglight")),
            false => puzzle["foglight"] = json!(names(fog.lit, size)),
        }
        if let Some(triggers) = &fog.triggers {
            puzzle["triggereffect"] = notation::triggers(triggers, size);
        }
    }
    let mut drawings = published.drawings.iter().peekable();
    while let Some(drawing) = drawings.next() {
        let is_its_text = |next: &&Drawing| {
            matches!(drawing, Drawing::Rectangle { layer: Layer::Overlay, .. })
                && matches!(next, &&Drawing::Text { size, halo: None, .. } if pixels(size) == FONT_IN_SHAPE)
        };
        add(drawing, drawings.next_if(is_its_text), size, &mut puzzle).ok_or(NO_PLACE)?;
    }
    let text = notation::with_first("size", puzzle);
    keeps_picture(&text, shown).then_some(text).ok_or(NO_PLACE)
}

/// Each drawing was written as the nearest that the format has. Reading it back shows if that was it.
fn keeps_picture(text: &str, shown: &Shown) -> bool {
    let (drawings, fog) = (&shown.published.drawings, &shown.published.fog);
    if drawings.is_empty() && fog.is_none() {
        return true;
    }
    let record = json::parse(text, 0).and_then(|puzzle| fpuzzles::read(&puzzle).ok());
    record.as_ref().and_then(|record| record.rules().published()).is_some_and(|read| {
        let kept: HashSet<_> = read.drawings.iter().collect();
        read.fog == *fog && drawings.iter().all(|drawing| kept.contains(drawing))
    })
}

/// `None` if the format has nothing like it.
fn add(drawing: &Drawing, inside: Option<&Drawing>, board: Size, puzzle: &mut Value) -> Option<()> {
    let (key, mut item) = match *drawing {
        Drawing::Path { ref subpaths, stroke, fill: None, .. } => {
            let line =
                |points: &[Point]| Vec::from_iter(points.iter().map(|&it| around(it).remove(0)));
            let lines = Vec::from_iter(subpaths.iter().map(|subpath| line(&subpath.points)));
            let (outline, width) = (colour(stroke?.colour), 2.0 * cells(stroke?.width));
            ("line", json!({ "lines": lines, "outlineC": outline, "width": width }))
        }
        Drawing::Rectangle { layer: Layer::Underlay, centre, fill, .. } => {
            let index = |at: i32| usize::try_from(at.div_euclid(Point::CELL)).ok();
            puzzle["grid"].get_mut(index(centre.y)?)?.get_mut(index(centre.x)?)?["c"] =
                json!(colour(fill));
            return Some(());
        }
        Drawing::Rectangle { centre, size, radius, angle, border, fill, .. } => {
            let item = json!({
                "cells": around(centre), "width": cells(size[0]), "height": cells(size[1]), "angle": angle,
                "baseC": colour(fill), "outlineC": colour(border.map(|it| it.colour)), "fontC": colour(BLACK),
            });
            (if radius > 0 { "circle" } else { "rectangle" }, item)
        }
        // A shape that shows only its text has a smaller font than a text, and no halo.
        Drawing::Text { at, size, angle, halo: None, .. } if pixels(size) == FONT_IN_SHAPE => {
            let clear = colour(None);
            let mut item =
                json!({ "cells": around(at), "angle": angle, "baseC": clear, "outlineC": clear });
            let [_, y] = at.in_cells();
            // The text lies lower in a higher shape.
            let height = (y + 0.09 * 0.25 - (2.0 * y).round() / 2.0) / 0.06;
            (item["width"], item["height"]) =
                (json!(0.5), json!((f64::from(height) * 100.0).round() / 100.0));
            ("rectangle", item)
        }
        Drawing::Text { at, size, angle, .. } => (
            "text",
            json!({ "cells": around(at), "size": (pixels(size) - 4.0) / 32.0, "angle": angle }),
        ),
        Drawing::Cage { cells, ref label, style, outline, label_colour } => {
            let outline = (style != CageStyle::Hidden).then(|| outline.unwrap_or(BLACK));
            let (outline, ink) = (colour(outline), colour(label_colour.unwrap_or(BLACK)));
            (
                "cage",
                json!({ "cells": names(cells, board), "value": label, "outlineC": outline, "fontC": ink }),
            )
        }
        _ => return None,
    };
    if let Drawing::Text { text, colour: ink, .. } = inside.unwrap_or(drawing) {
        (item["value"], item["fontC"]) = (json!(text), json!(colour(*ink)));
    }
    push(puzzle, key, item);
    Some(())
}

fn name(row: i32, column: i32) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

fn names(cells: CellSet, size: Size) -> Vec<String> {
    places(cells, size).into_iter().map(|(row, column)| name(row as i32, column as i32)).collect()
}

/// The cell, the two beside the edge or the four at the corner that is nearest.
fn around(point: Point) -> Vec<String> {
    let [columns, rows] = point.in_cells().map(|cells| {
        let halves = (2.0 * cells).round() as i32;
        (halves - 1).div_euclid(2)..=halves.div_euclid(2)
    });
    rows.flat_map(|row| columns.clone().map(move |column| name(row, column))).collect()
}
