//! Draws a constraint in its own style, when our rules cannot draw it.

use std::collections::HashSet;

use sparkdoku_engine::{CageStyle, Colour, Drawing, Form, Layer, Point, RuleKind, Stroke, Subpath};

use super::{
    board::Board,
    constraint::{Constraint, Mark, Type},
    shapes::{self, Style, arrow, label, path, stroke},
};
use crate::published::{
    DrawnCage, Page, Place,
    css::{self, BLACK, WHITE},
};

const GREY: &str = "#aaaaaa";
const SHADE: &str = "#00000033";

/// The colours that the program gives a new constraint of the type.
fn usual_colours(constraint: &Constraint) -> &'static [&'static str] {
    use RuleKind::*;
    let Type::Rule(kind) = constraint.kind else {
        return match (constraint.kind, &constraint.numbers("groups")[..]) {
            (Type::GroupLine, [_, _]) => &["#ff6666"],
            // The group of 1 also has 2.
            (Type::GroupLine, [low, _, _]) if low & 0b110 == 0b110 => &["#ffccaa"],
            (Type::GroupLine, _) => &["#33bbaa"],
            (Type::Clones, _) => &[SHADE],
            (Type::Sequence, _) => &[GREY],
            _ => &["#000000"],
        };
    };
    match kind {
        RisingDiagonal | FallingDiagonal => &["#34bbe6"],
        Even | Odd | Maximum | Minimum | ExtraRegion => &[SHADE],
        Thermometer | SlowThermometer => &["#cccccc", GREY],
        Renban => &["#f067f0"],
        Whisper if constraint.marks.iter().all(|mark| mark.values == [4]) => &["#ffa600"],
        Whisper => &["#67f067"],
        Palindrome => &["#bbbbbb", GREY],
        Between | Arrow | DoubleArrow => &[GREY],
        RegionSum => &["#2ecbff"],
        Lockout => &["#aabeef"],
        EntropicLine => &["#ffccaa"],
        ModularLine => &["#33bbaa"],
        ParityLine => &["#ff6666"],
        Zipper => &["#c0a0f0"],
        Nabner => &["#e0c040"],
        SameDifference => &["#60e0e0"],
        TenLine => &[GREY],
        RowIndexer => &["#0080f955"],
        ColumnIndexer => &["#f9000055"],
        _ => &["#000000"],
    }
}

/// The part of the style that has the main colour.
fn main_style<'a>(constraint: &Constraint<'a>) -> Style<'a> {
    let style = Style(constraint.fields.field("style"));
    let mut parts = ["lines", "arrow", "cage"].into_iter().map(|key| style.part(key));
    parts.find(|part| part.0.is_some()).unwrap_or(style)
}

/// The setter's prose may name another colour, which our own mark would not have.
pub(super) fn has_usual_colour(constraint: &Constraint) -> bool {
    let usual = usual_colours(constraint);
    let colour = main_style(constraint).colour("color", usual[0]);
    usual.iter().any(|usual| css::colour(usual) == colour)
}

/// Outlines the cells around the board that the solution fills.
pub(super) fn draw_padding(board: &Board, page: &mut Page) {
    let border = stroke(css::colour("#cccccc"), 0.02);
    let outline = |place| shape(Layer::Underlay, centre(&[place]), 1.0, false, border, None);
    page.drawings.extend(board.open_padding().map(outline));
}

/// `side` is that of the whole grid.
pub(super) fn draw(constraint: &Constraint, side: usize, page: &mut Page) {
    let (style, main) = (Style(constraint.fields.field("style")), main_style(constraint));
    let (usual, far) = (usual_colours(constraint)[0], side as f32);
    let colour = main.colour("color", usual);
    let cage = |mark: &Mark, cage_style| DrawnCage {
        places: mark.places.clone(),
        label: mark.label.into(),
        style: if colour.is_some() { cage_style } else { CageStyle::Hidden },
        outline: colour.filter(|&it| it != BLACK),
        label_colour: style.part("text").colour("color", usual).filter(|&it| it != BLACK),
    };
    let diagonal = |[left, right]: [f32; 2]| {
        let points = vec![Point::new(0.0, left), Point::new(far, right)];
        path(Layer::Lines, points, main.stroke(usual, 0.02))
    };
    let marks = constraint.marks.iter();
    match constraint.kind {
        Type::Lines => page.drawings.extend(shapes::lines(constraint.fields)),
        Type::Symbols => page.drawings.extend(shapes::symbols(constraint.fields)),
        Type::Regions => page.cages.extend(marks.map(|mark| cage(mark, CageStyle::Border))),
        Type::Rule(RuleKind::Cage) | Type::Cages | Type::LookAndSay => {
            let drawn = marks.filter(|mark| !mark.is_light());
            page.cages.extend(drawn.map(|mark| cage(mark, CageStyle::Killer)));
        }
        Type::Rule(RuleKind::FallingDiagonal) => page.drawings.push(diagonal([0.0, far])),
        Type::Rule(RuleKind::RisingDiagonal) => page.drawings.push(diagonal([far, 0.0])),
        Type::Rule(RuleKind::ExtraRegion) | Type::Clones => {
            for (at, mark) in marks.enumerate() {
                page.drawings.push(shading(&mark.places, colour));
                let nth = mark.values.first().map_or(at + 1, |&it| it.into());
                let number = |&[row, column]: &Place| {
                    let corner = Point::new(column as f32 + 0.8, row as f32 + 0.2);
                    label(corner, nth.to_string(), 0.22, BLACK)
                };
                let numbered = mark.places.iter().filter(|_| constraint.kind == Type::Clones);
                page.drawings.extend(numbered.map(number));
            }
        }
        Type::Rule(kind) if !matches!(kind.form(), Form::Line | Form::ValuedLine) => {
            let draw = |mark| match kind {
                RuleKind::Arrow => sum_arrow(mark, style),
                _ => sign(kind, mark, style, colour),
            };
            let mut drawings = Vec::from_iter(marks.flat_map(draw));
            // Arrows may share a circle.
            let mut seen = HashSet::new();
            drawings.retain(|drawing| seen.insert(drawing.clone()));
            page.drawings.append(&mut drawings);
        }
        _ => page.drawings.extend(marks.flat_map(|mark| line(constraint, &mark.places, style))),
    }
}

fn line(constraint: &Constraint, places: &[Place], style: Style) -> Vec<Drawing> {
    use RuleKind::*;
    let (main, usual) = (main_style(constraint), usual_colours(constraint)[0]);
    let mut points = Vec::from_iter(places.iter().map(|&place| centre(&[place])));
    let ends = [points[0], points[points.len() - 1]];
    match constraint.kind {
        Type::Rule(Thermometer | SlowThermometer) => {
            let (size, fill) = (2.0 * style.length("bulbRadius", 0.4), main.colour("color", usual));
            let bulb = shape(Layer::Lines, ends[0], size, true, None, fill);
            vec![path(Layer::Lines, points, main.stroke(usual, 0.3)), bulb]
        }
        Type::Rule(kind @ (Between | Lockout | DoubleArrow)) => {
            let end_style = style.part("endPoints");
            let (size, fill) = (end_style.length("size", 0.8), end_style.colour("fill", "#ffffff"));
            let border = end_style.part("stroke").stroke(usual, 0.02);
            let end = |at| {
                let (is_diamond, layer) = (kind == Lockout, Layer::Lines);
                let mut end = shape(
                    layer,
                    at,
                    if is_diamond { 0.75 * size } else { size },
                    !is_diamond,
                    border,
                    fill,
                );
                if let Drawing::Rectangle { angle, .. } = &mut end {
                    *angle = if is_diamond { 45 } else { 0 };
                }
                end
            };
            for _ in ends {
                move_start(&mut points, size / 2.0);
                points.reverse();
            }
            [path(Layer::Lines, points, main.stroke(usual, 0.1))]
                .into_iter()
                .chain(ends.map(end))
                .collect()
        }
        _ => vec![path(Layer::Lines, points, main.stroke(usual, 0.15))],
    }
}

fn sum_arrow(mark: &Mark, style: Style) -> Vec<Drawing> {
    let (circle, line) = mark.places.split_at(mark.values[0].into());
    let (bulb, shaft) = (style.part("bulb"), style.part("arrow"));
    let size = bulb.length("size", 0.8);
    let mut points = Vec::from_iter(line.iter().map(|&place| centre(&[place])));
    move_start(&mut points, size / 2.0);
    let head = 0.7 * shaft.length("headSize", 0.35);
    let shaft = shaft.stroke(GREY, 0.05).map(|stroke| arrow(Layer::Lines, points, stroke, head));
    let pill = circle.first().zip(circle.last()).map(|(first, last)| Drawing::Rectangle {
        layer: Layer::Lines,
        centre: centre(&[*first, *last]),
        size: [1, 0].map(|axis| Point::length(first[axis].abs_diff(last[axis]) as f32 + size)),
        radius: Point::length(size / 2.0),
        angle: 0,
        border: bulb.part("stroke").stroke(GREY, 0.02),
        fill: bulb.colour("fill", "#ffffff"),
    });
    shaft.into_iter().chain(pill).collect()
}

/// A mark in a cell, on an edge or a corner, or outside the grid.
fn sign(kind: RuleKind, mark: &Mark, style: Style, colour: Option<Colour>) -> Vec<Drawing> {
    use RuleKind::*;
    let (at, edge) = (centre(&mark.places), stroke(Some(BLACK), 0.02));
    let numbers = Vec::from_iter(mark.values.iter().map(u16::to_string));
    let disc = |size, border, fill| shape(Layer::Overlay, at, size, true, border, Some(fill));
    let from = |start: Point, [down, right]: [f32; 2]| {
        let [x, y] = start.in_cells();
        Point::new(x + right, y + down)
    };
    match kind {
        Even | Odd => {
            vec![shape(Layer::Lines, at, style.length("size", 0.8), kind == Odd, None, colour)]
        }
        RowIndexer | ColumnIndexer => vec![shading(&mark.places, colour)],
        Maximum | Minimum => {
            let [tip, base] = if kind == Minimum { [0.36, 0.45] } else { [0.45, 0.36] };
            let head = |[down, right]: [f32; 2]| {
                let point = |out: f32, side: f32| {
                    from(at, [down * out + right * side, right * out + down * side])
                };
                path(Layer::Lines, vec![point(base, 0.1), point(tip, 0.0), point(base, -0.1)], edge)
            };
            let heads = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]].map(head);
            [shading(&mark.places, colour)].into_iter().chain(heads).collect()
        }
        WhiteDot | BlackDot => {
            let (usual, fill, ink) =
                if kind == WhiteDot { (1, WHITE, BLACK) } else { (2, BLACK, WHITE) };
            let number = (mark.values != [usual]).then(|| label(at, numbers.concat(), 0.22, ink));
            [disc(0.3, edge, fill)].into_iter().chain(number).collect()
        }
        Inequality => {
            let [down, right] =
                [0, 1].map(|axis| (mark.places[1][axis] - mark.places[0][axis]) as f32);
            let point =
                |on: f32, side: f32| from(at, [down * on + right * side, right * on + down * side]);
            let points = vec![point(0.07, 0.14), point(-0.07, 0.0), point(0.07, -0.14)];
            vec![path(Layer::Overlay, points, stroke(Some(BLACK), 0.04))]
        }
        Xv => {
            let letter = match mark.values[..] {
                [10] => "X".into(),
                [5] => "V".into(),
                _ => numbers.concat(),
            };
            vec![disc(0.3, None, WHITE), label(at, letter, 0.32, BLACK)]
        }
        Quadruple => {
            let rows = Vec::from_iter(numbers.chunks(2).map(|row| row.join(" ")));
            vec![disc(0.6, edge, WHITE), label(at, rows.join("\n"), 0.22, BLACK)]
        }
        _ => {
            let back = |cells: f32| {
                from(centre(&mark.places[..1]), mark.step.map(|it| -cells * it as f32))
            };
            let ink = style
                .part("text")
                .0
                .map_or(colour, |_| style.part("text").colour("color", "#000000"));
            let number = ink.map(|ink| label(back(1.0), numbers.concat(), 0.45, ink));
            let pointer = stroke(colour.filter(|_| kind == LittleKiller), 0.03);
            let pointer =
                pointer.map(|it| arrow(Layer::Overlay, vec![back(0.78), back(0.58)], it, 0.14));
            number.into_iter().chain(pointer).collect()
        }
    }
}

/// The middle of the cells.
fn centre(places: &[Place]) -> Point {
    let mean = |axis: usize| {
        places.iter().map(|place| place[axis] as f32 + 0.5).sum::<f32>() / places.len() as f32
    };
    Point::new(mean(1), mean(0))
}

/// Moves a line's first point so many cells towards its second.
fn move_start(points: &mut [Point], cells: f32) {
    if let [first, second, ..] = points {
        let ([x, y], [next_x, next_y]) = (first.in_cells(), second.in_cells());
        let share = (cells / (next_x - x).hypot(next_y - y)).min(1.0);
        *first = Point::new(x + share * (next_x - x), y + share * (next_y - y));
    }
}

/// A square or a circle.
fn shape(
    layer: Layer,
    centre: Point,
    size: f32,
    is_round: bool,
    border: Option<Stroke>,
    fill: Option<Colour>,
) -> Drawing {
    let size = Point::length(size);
    let radius = if is_round { size / 2 } else { 0 };
    Drawing::Rectangle { layer, centre, size: [size; 2], radius, angle: 0, border, fill }
}

fn shading(places: &[Place], fill: Option<Colour>) -> Drawing {
    let square = |&[row, column]: &Place| {
        let corner =
            |[down, right]: Place| Point::new((column + right) as f32, (row + down) as f32);
        Subpath { points: [[0, 0], [0, 1], [1, 1], [1, 0]].map(corner).into(), is_closed: true }
    };
    let subpaths = places.iter().map(square).collect();
    Drawing::Path { layer: Layer::Underlay, subpaths, stroke: None, fill, is_even_odd: false }
}
