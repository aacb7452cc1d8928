//! A setter's texts and cage labels.

use emath::{Pos2, Rect, Rot2, Vec2, vec2};
use sparkdoku_engine::{Anchor, CellSet, Drawing, Layer};
use unicode_width::UnicodeWidthChar;

use crate::{
    DrawnShape, Rgb,
    board::Picture,
    drawings::Brush,
    outlines::{CageLook, INSET},
    setter_colours::{Role, is_white},
    sight::Sight,
    symbols,
};

/// As a share of the font's size.
const LINE_SPACING: f32 = 1.2;
/// Each size of font is at least this much larger than the last, so that a screen needs few.
const SIZE_STEP: f32 = 1.06;

#[derive(Clone, Copy)]
struct Type {
    size: f32,
    angle: f32,
    anchor: Anchor,
    colour: Rgb,
    halo: Option<Rgb>,
}

/// About how wide our font's character is, as a share of its size.
fn advance(character: char) -> f32 {
    match character {
        ' ' | '.' | ',' | ':' | ';' | '!' | '|' | '\'' | 'i' | 'j' | 'l' | 'I' => 0.28,
        '(' | ')' | '[' | ']' | '/' | 'f' | 'r' | 't' => 0.38,
        '1' | '-' => 0.46,
        'M' | 'W' | 'm' | 'w' => 0.9,
        'A'..='Z' => 0.68,
        '\u{2190}'.. => 0.95,
        _ => 0.62,
    }
}

pub(crate) fn width_of(text: &str) -> f32 {
    text.chars().map(advance).sum()
}

/// Without control characters, or those that only choose an emoji's style.
fn legible(line: &str) -> String {
    let is_kept = |&it: &char| match it.width() {
        Some(0) => it < '\u{2000}',
        width => width.is_some(),
    };
    line.replace('\t', " ").chars().filter(is_kept).collect()
}

/// A figure's text that reaches under the fog, as one shape for each character. Any other shape as it is.
pub(crate) fn spelled_out(shape: DrawnShape, sight: &Sight) -> Vec<DrawnShape> {
    let DrawnShape::Text { ref text, centre, size, weight, colour } = shape else {
        return vec![shape];
    };
    let extent = Rect::from_center_size(centre, vec2(width_of(text) * size, 1.0));
    if !sight.touches_fog(extent) {
        return vec![shape];
    }
    let mut left = extent.left();
    let each = text.chars().map(|character| {
        let width = advance(character) * size;
        left += width;
        let centre = Pos2::new(left - width / 2.0, centre.y);
        DrawnShape::text(character.to_string(), centre, size, (weight, colour))
    });
    each.collect()
}

impl Brush<'_> {
    pub fn text(&self, picture: &mut Picture, drawing: &Drawing) {
        let Drawing::Text { at, ref text, size, angle, anchor, colour, halo, layer } = *drawing
        else {
            return;
        };
        let (at, size, palette) =
            (self.places.point(at), self.places.length(size), picture.palette);
        if size < 1.0 || colour.0[3] == 0 {
            return;
        }
        let role = if self.dots.iter().any(|dot| dot.contains(at)) { Role::Dot } else { Role::Ink };
        let mut style = Type {
            size: SIZE_STEP.powf(size.log(SIZE_STEP).round()).round(),
            angle: f32::from(angle).to_radians(),
            anchor,
            colour: palette.themed_text(colour, role),
            halo: halo.filter(|it| it.0[3] > 0).map(|halo| palette.themed_text(halo, role)),
        };
        // White was chosen for a darker fog than ours, and to vanish with it.
        let is_on_fog = picture.geometry.cell_at(at).is_some_and(|it| picture.fogged.contains(it));
        if layer == Layer::AboveFog && role == Role::Ink && is_white(colour) && is_on_fog {
            (style.colour, style.halo) = (palette.ink, Some(palette.fog()));
        }
        let middle = (text.lines().count() as f32 - 1.0) / 2.0;
        for (nth, line) in text.lines().enumerate() {
            let down = vec2(0.0, (nth as f32 - middle) * LINE_SPACING * size);
            self.write(picture, &legible(line), at + Rot2::from_angle(style.angle) * down, style);
        }
    }

    pub fn cage(&self, picture: &mut Picture, cells: CellSet, label: &str, look: CageLook) {
        let Some(first) = cells.iter().next() else { return };
        // The gap in the dashes would tell the length of a label that is under fog.
        let label = if picture.fogged.contains(first) { "" } else { label };
        let label = Vec::from_iter(label.split_whitespace().map(legible)).join(" ");
        let size = picture.length(picture.sum_size());
        let room = if label.is_empty() { Vec2::ZERO } else { vec2(width_of(&label), 0.85) * size };
        picture.cage_outline(cells, room.min(Vec2::splat(picture.length(0.8))), look);
        let corner =
            picture.geometry.cell_rect(first).min + Vec2::splat(picture.length(INSET / 2.0));
        let style = Type {
            size: size.round().max(1.0),
            angle: 0.0,
            anchor: Anchor::Start,
            colour: look.label,
            halo: Some(picture.palette.cell),
        };
        self.write(picture, &label, corner + vec2(0.0, room.y / 2.0), style);
    }

    /// A line is set character by character if it has symbols that we draw, or may reach under the fog.
    fn write(&self, picture: &mut Picture, line: &str, at: Pos2, style: Type) {
        let Type { size, angle, anchor, colour, halo } = style;
        let label =
            |text, at, anchor| DrawnShape::Label { text, at, size, angle, anchor, colour, halo };
        let turn = Rot2::from_angle(angle);
        let (ahead, width) = (turn * vec2(size, 0.0), width_of(line));
        let mut next = at - ahead * width * crate::share_before(anchor);
        let extent = Rect::from_two_pos(next, next + ahead * width).expand(1.0);
        if line.trim().is_empty() {
            return;
        }
        if !line.contains(symbols::is_drawn) && !self.sight.touches_fog(extent) {
            return picture.shapes.push(label(line.into(), at, anchor));
        }
        for character in line.chars() {
            let centre = next + ahead * advance(character) / 2.0;
            next += ahead * advance(character);
            if let Some((mut rings, own_colour)) = symbols::outline(character, size) {
                rings.iter_mut().flatten().for_each(|it| *it = centre + turn * it.to_vec2());
                picture.filled(rings, (own_colour.unwrap_or(colour), 1.0), false);
            } else if !character.is_whitespace() {
                picture.shapes.push(label(character.into(), centre, Anchor::Middle));
            }
        }
    }
}
