//! Pictures for one HTML page, where each refers to the parts that an earlier one has drawn.
//!
//! A piece is a few shapes, such as a cage's dashes or a cell's notes. A stretch is a few pieces.

use std::{collections::HashMap, mem};

use emath::Rect;

use crate::{
    DrawnShape, Geometry, Rgb,
    svg::{self, Tenths},
};

/// A stretch ends after each piece whose id is a multiple of this. So a change to one piece leaves
/// the other stretches as they were.
const PIECES_PER_STRETCH: usize = 7;

#[derive(Default)]
pub struct SvgSeries {
    /// The id of each piece, by its markup.
    pieces: HashMap<String, usize>,
    stretches: HashMap<Vec<usize>, usize>,
    /// The pieces of the last picture, with their ids. Most return, and then need no markup.
    recent: Vec<(Vec<DrawnShape>, usize)>,
    last_id: usize,
}

impl SvgSeries {
    /// Looks as [`svg`](crate::svg()) does, in a page that has the earlier pictures.
    pub fn picture(&mut self, shapes: &[DrawnShape], geometry: &Geometry, area: Rect) -> String {
        let runs = shapes.chunk_by(|a, b| are_one_piece(a, b, geometry));
        let (mut earlier, mut pieces) = (mem::take(&mut self.recent), Vec::new());
        for run in runs {
            let (shapes, (id, markup)) = match earlier.iter().position(|(it, _)| it == run) {
                Some(at) => {
                    let (shapes, id) = earlier.remove(at);
                    (shapes, (id, reference(id)))
                }
                None => (
                    run.to_vec(),
                    share(&mut self.pieces, &mut self.last_id, markup(run), String::clone),
                ),
            };
            self.recent.push((shapes, id));
            pieces.push((id, markup));
        }
        let stretches = pieces.split_inclusive(|(id, _)| id.is_multiple_of(PIECES_PER_STRETCH));
        let elements = String::from_iter(stretches.map(|stretch| {
            let ids = stretch.iter().map(|&(id, _)| id).collect();
            let inside = |_: &_| stretch.iter().map(|(_, markup)| &**markup).collect();
            share(&mut self.stretches, &mut self.last_id, ids, inside).1
        }));
        svg::document(&elements, area)
    }

    /// Frees the memory of the pictures so far, which later ones then do not refer to.
    pub fn forget(&mut self) {
        *self = Self { last_id: self.last_id, ..Self::default() };
    }
}

/// The part's id, and its markup the first time or else a reference to that.
fn share<K: std::hash::Hash + Eq>(
    known: &mut HashMap<K, usize>,
    last_id: &mut usize,
    key: K,
    markup: impl FnOnce(&K) -> String,
) -> (usize, String) {
    if let Some(&id) = known.get(&key) {
        return (id, reference(id));
    }
    *last_id += 1;
    let group = format!(r#"<g id="{last_id:x}">{}</g>"#, markup(&key));
    known.insert(key, *last_id);
    (*last_id, group)
}

fn reference(id: usize) -> String {
    format!(r##"<use href="#{id:x}"/>"##)
}

fn are_one_piece(a: &DrawnShape, b: &DrawnShape, geometry: &Geometry) -> bool {
    match [a, b] {
        [DrawnShape::Rect { .. }, DrawnShape::Rect { .. }] => {
            paint(a).is_some() && paint(a) == paint(b)
        }
        [DrawnShape::Text { .. }, DrawnShape::Text { .. }] => {
            let key = |shape: &DrawnShape| match shape {
                DrawnShape::Text { text, centre, size, weight, colour } if text.len() == 1 => {
                    Some((geometry.cell_at(*centre), *size, *weight, *colour))
                }
                _ => None,
            };
            key(a).is_some() && key(a) == key(b)
        }
        _ => mem::discriminant(a) == mem::discriminant(b),
    }
}

fn markup(piece: &[DrawnShape]) -> String {
    let [DrawnShape::Text { size, weight, colour, .. }, ..] = piece else {
        return piece.chunk_by(|a, b| paint(a) == paint(b)).map(joined).collect();
    };
    let characters = piece.iter().filter_map(|shape| match shape {
        DrawnShape::Text { text, centre, .. } => Some((&**text, *centre)),
        _ => None,
    });
    let (text, centres): (String, Vec<_>) = characters.unzip();
    svg::text_element(&text, &centres, *size, *weight, *colour)
}

#[derive(PartialEq)]
enum Paint {
    Fill(Rgb),
    Stroke(Rgb, Tenths),
}

/// That of a shape that can share a path with others. Translucent ones would blend otherwise.
fn paint(shape: &DrawnShape) -> Option<Paint> {
    match *shape {
        DrawnShape::Rect { radius: 0.0, fill, .. } => Some(Paint::Fill(fill)),
        DrawnShape::Path { width, colour, opacity: 1.0, dashes: None, .. } => {
            Some(Paint::Stroke(colour, Tenths::of(width)))
        }
        _ => None,
    }
}

/// Shapes with the same [`paint`] as one path.
fn joined(shapes: &[DrawnShape]) -> String {
    let paint = match paint(&shapes[0]) {
        Some(Paint::Fill(fill)) => format!(r#"fill="{fill}""#),
        Some(Paint::Stroke(colour, width)) => {
            format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#)
        }
        None => return shapes.iter().map(svg::element).collect(),
    };
    let outline = |shape: &DrawnShape| match shape {
        DrawnShape::Rect { area: Rect { min, max }, .. } => {
            format!("M{} {}H{}V{}H{}z", min.x, min.y, max.x, max.y, min.x)
        }
        DrawnShape::Path { points, .. } => format!("M{}", svg::list(points)),
        _ => String::new(),
    };
    format!(r#"<path d="{}" {paint}/>"#, String::from_iter(shapes.iter().map(outline)))
}
