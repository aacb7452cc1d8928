//! A drawing as one of SudokuPad's lines, arrows, overlays or cages.

use serde_json::{Value, json};
use sparkdoku_engine::{Anchor, CageStyle, Drawing, Layer, Point, Size, Stroke, Subpath};

use super::notation::{cells, colour, pixels, places, push};

/// SudokuPad's font is this many pixels larger than its `fontSize`.
const FONT_GAIN: f64 = 4.0;

pub(super) fn add(drawing: &Drawing, board: Size, puzzle: &mut Value) {
    let (target, shapes) = match drawing.layer() {
        Layer::Underlay => ("underlay", "underlays"),
        Layer::Lines => ("arrows", "underlays"),
        Layer::Overlay => ("overlay", "overlays"),
        Layer::AboveFog => ("cell-pen", "overlays"),
    };
    let (key, mut part) = match *drawing {
        Drawing::Path { ref subpaths, stroke, fill, is_even_odd, .. } => {
            let mut part = stroked(stroke, "color");
            match &subpaths[..] {
                [Subpath { points, is_closed: false }] => part["wayPoints"] = way_points(points),
                _ => part["d"] = json!(String::from_iter(subpaths.iter().map(path_data))),
            }
            if fill.is_some() {
                part["fill"] = json!(colour(fill));
                part["fill-rule"] = json!(if is_even_odd { "evenodd" } else { "nonzero" });
            }
            ("lines", part)
        }
        Drawing::Arrow { ref points, stroke, head_length, head_angle, is_head_filled, .. } => {
            let mut part = stroked(Some(stroke), "color");
            (part["wayPoints"], part["headLength"]) =
                (way_points(points), json!(cells(head_length.max(1))));
            part["headAngle"] = json!(head_angle);
            part["headStyle"] = json!(if is_head_filled { "fill" } else { "stroke" });
            ("arrows", part)
        }
        Drawing::Rectangle { centre, size, radius, angle, border, fill, .. } => {
            let mut part = stroked(border, "borderColor");
            (part["center"], part["backgroundColor"]) = (place(centre), json!(colour(fill)));
            (part["width"], part["height"]) = (json!(cells(size[0])), json!(cells(size[1])));
            if radius > 0 {
                (part["rounded"], part["roundedRadius"]) = (json!(true), json!(pixels(radius)));
            }
            part["angle"] = json!(angle);
            (shapes, part)
        }
        Drawing::Text { at, ref text, size, angle, anchor, colour: ink, halo, .. } => {
            let mut part = json!({
                "center": place(at), "width": 0, "height": 0, "angle": angle, "text": text,
                "fontSize": pixels(size) - FONT_GAIN, "color": colour(ink), "dominant-baseline": "central",
            });
            match halo {
                Some(_) => part["textStroke"] = json!(colour(halo)),
                None => part["stroke-width"] = json!(0),
            }
            match anchor {
                Anchor::Start => part["textAnchor"] = json!("start"),
                Anchor::End => part["textAnchor"] = json!("end"),
                Anchor::Middle => {}
            }
            (shapes, part)
        }
        Drawing::Cage { cells, ref label, style, outline, label_colour } => {
            let mut cage = json!({ "cells": places(cells, board), "value": label });
            match style {
                CageStyle::Killer => {}
                CageStyle::Border => cage["style"] = json!("box"),
                // A cage that is hidden would not show its label.
                CageStyle::Hidden => cage["outlineC"] = json!(colour(None)),
            }
            if outline.is_some() && style != CageStyle::Hidden {
                cage["outlineC"] = json!(colour(outline));
            }
            if label_colour.is_some() {
                cage["fontC"] = json!(colour(label_colour));
            }
            return push(puzzle, "cages", cage);
        }
    };
    part["target"] = json!(target);
    push(puzzle, key, part);
}

fn stroked(stroke: Option<Stroke>, key: &str) -> Value {
    let Some(stroke) = stroke else { return json!({ key: "none" }) };
    // A thickness of just 1 is drawn as 2.
    let thickness = Some(pixels(stroke.width)).filter(|&it| it != 1.0).unwrap_or(1.01);
    let mut part = json!({ key: colour(stroke.colour), "thickness": thickness });
    if let Some([dash, gap]) = stroke.dashes {
        part["stroke-dasharray"] = json!(format!("{} {}", pixels(dash), pixels(gap)));
    }
    part
}

fn place(point: Point) -> Value {
    json!([cells(point.y), cells(point.x)])
}

fn way_points(points: &[Point]) -> Value {
    points.iter().map(|&point| place(point)).collect()
}

fn path_data(subpath: &Subpath) -> String {
    let points = subpath.points.iter().map(|it| format!("{} {}", pixels(it.x), pixels(it.y)));
    format!("M{}{}", Vec::from_iter(points).join("L"), if subpath.is_closed { "Z" } else { "" })
}
