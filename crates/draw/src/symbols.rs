//! The arrows and shapes that setters type as text, and that our fonts lack.

use std::f32::consts::{PI, TAU};

use emath::{Pos2, Rect, Rot2, Vec2, pos2, vec2};

use crate::{
    Rgb,
    rings::{self, Ring},
};

/// Each from the one that points right, clockwise.
const THIN_ARROWS: &str = "→↘↓↙←↖↑↗";
const DASHED_ARROWS: &str = "⇢⇣⇠⇡";
const HOLLOW_ARROWS: [&str; 2] = ["⇨⬂⇩⬃⇦⬁⇧⬀", "⇒⇘⇓⇙⇐⇖⇑⇗"];
const SOLID_ARROWS: [&str; 3] = ["➡⬊⬇⬋⬅⬉⬆⬈", "⮕🡮🡫🡯🡨🡬🡩🡭", "🡺🡾🡻🡿🡸🡼🡹🡽"];
const SOLID_TRIANGLES: [&str; 3] = ["▶▼◀▲", "►⯆◄⯅", "▸▾◂▴"];
const HOLLOW_TRIANGLES: &str = "▷▽◁△";
const CHEVRONS: &str = "＞∨＜∧";
/// In the order of `EMOJI_COLOURS`.
const DISCS: &str = "🔴🟠🟡🟢🔵🟣🟤";
const SQUARES: &str = "🟥🟧🟨🟩🟦🟪🟫";
const EMOJI_COLOURS: [u32; 7] =
    [0xDC3545, 0xF5921B, 0xF7CE46, 0x62B152, 0x4A9FE8, 0xA585D6, 0xB06A4F];
/// As a share of the font's size, like the lengths below.
const LINE_WIDTH: f32 = 0.075;

enum Part {
    Line(Ring),
    Hollow(Ring),
    Solid(Ring),
}

pub(crate) fn is_drawn(character: char) -> bool {
    parts(character).is_some()
}

/// Around the origin, for a font of this size. An emoji has a colour of its own.
pub(crate) fn outline(character: char, size: f32) -> Option<(Vec<Ring>, Option<Rgb>)> {
    let (parts, angle) = parts(character)?;
    let turn = Rot2::from_angle(angle);
    let placed = |points: &[Pos2]| {
        Ring::from_iter(points.iter().map(|it| Pos2::ZERO + turn * it.to_vec2() * size))
    };
    let line = |points: &[Pos2]| rings::round_line(&placed(points), LINE_WIDTH * size);
    let rings = parts.iter().map(|part| match part {
        Part::Line(points) => line(points),
        Part::Hollow(points) => line(&[points, &points[..1]].concat()),
        Part::Solid(points) => placed(points),
    });
    let nth = [DISCS, SQUARES].iter().find_map(|set| set.chars().position(|it| it == character));
    Some((rings.collect(), nth.map(|nth| Rgb(EMOJI_COLOURS[nth]))))
}

/// With the angle that they are turned by.
fn parts(character: char) -> Option<(Vec<Part>, f32)> {
    use Part::*;
    if character < '\u{2190}' {
        return None;
    }
    let angle_in = |sets: &[&str]| {
        sets.iter().find_map(|set| {
            let nth = set.chars().position(|it| it == character)?;
            Some(TAU * nth as f32 / set.chars().count() as f32)
        })
    };
    let points = |points: &[[f32; 2]]| Ring::from_iter(points.iter().map(|&point| point.into()));
    let across = |from, to, y| Line(points(&[[from, y], [to, y]]));
    let head = || Line(points(&[[0.15, -0.22], [0.38, 0.0], [0.15, 0.22]]));
    let block = || {
        let half = [[-0.4, -0.13], [0.05, -0.13], [0.05, -0.32]];
        let other = half.into_iter().rev().map(|[x, y]| [x, -y]);
        points(&Vec::from_iter(half.into_iter().chain([[0.42, 0.0]]).chain(other)))
    };
    let triangle = || points(&[[-0.33, -0.38], [0.37, 0.0], [-0.33, 0.38]]);
    let spoke = |angle: f32, length: f32| (Vec2::angled(angle - PI / 2.0) * length).to_pos2();
    let circle = |radius| Ring::from_iter((0..40).map(|at| spoke(TAU * at as f32 / 40.0, radius)));
    let oblong = |x, y| rings::rounded(Rect::from_center_size(Pos2::ZERO, vec2(x, y)), 0.0);
    let diamond = || Ring::from_iter((0..4).map(|at| spoke(PI * at as f32 / 2.0, 0.42)));
    let star =
        || Ring::from_iter((0..10).map(|at| spoke(PI * at as f32 / 5.0, [0.44, 0.18][at % 2])));
    let plus = || [across(-0.33, 0.33, 0.0), Line(points(&[[0.0, -0.33], [0.0, 0.33]]))];
    let mirrored = |is_mirrored: bool, points: Ring| {
        Line(
            points
                .into_iter()
                .map(|it| pos2(if is_mirrored { -it.x } else { it.x }, it.y))
                .collect(),
        )
    };

    if let Some(angle) = angle_in(&[THIN_ARROWS]) {
        return Some((vec![across(-0.38, 0.38, 0.0), head()], angle));
    } else if let Some(angle) = angle_in(&[DASHED_ARROWS]) {
        let dashes = [-0.4, -0.12, 0.16].map(|from| across(from, from + 0.12, 0.0));
        return Some((dashes.into_iter().chain([head()]).collect(), angle));
    } else if let Some(angle) = angle_in(&HOLLOW_ARROWS) {
        return Some((vec![Hollow(block())], angle));
    } else if let Some(angle) = angle_in(&SOLID_ARROWS) {
        return Some((vec![Solid(block())], angle));
    } else if let Some(angle) = angle_in(&SOLID_TRIANGLES) {
        return Some((vec![Solid(triangle())], angle));
    } else if let Some(angle) = angle_in(&[HOLLOW_TRIANGLES]) {
        return Some((vec![Hollow(triangle())], angle));
    } else if let Some(angle) = angle_in(&[CHEVRONS]) {
        return Some((vec![Line(points(&[[-0.25, -0.25], [0.25, 0.0], [-0.25, 0.25]]))], angle));
    }
    let parts = match character {
        '◯' | '⭕' => vec![Hollow(circle(0.44))],
        '○' | '⚪' => vec![Hollow(circle(0.35))],
        '●' | '⚫' => vec![Solid(circle(0.38))],
        _ if character == '⬤' || DISCS.contains(character) => vec![Solid(circle(0.46))],
        '□' | '☐' | '◻' | '⬜' => vec![Hollow(oblong(0.7, 0.7))],
        '■' | '◼' | '⬛' => vec![Solid(oblong(0.76, 0.76))],
        _ if SQUARES.contains(character) => vec![Solid(oblong(0.9, 0.9))],
        '▯' => vec![Hollow(oblong(0.38, 0.72))],
        '▭' => vec![Hollow(oblong(0.72, 0.38))],
        '◇' | '♢' | '◊' => vec![Hollow(diamond())],
        '◆' | '♦' => vec![Solid(diamond())],
        '☆' => vec![Hollow(star())],
        '★' | '⭐' => vec![Solid(star())],
        '⊞' => plus().into_iter().chain([Hollow(oblong(0.66, 0.66))]).collect(),
        '⊕' => plus().into_iter().chain([Hollow(circle(0.35))]).collect(),
        '✚' | '➕' => plus().into(),
        '✕' | '✖' | '✗' | '╳' | '❌' => return Some((plus().into(), PI / 4.0)),
        '≠' => {
            let slash = Line(points(&[[0.14, -0.32], [-0.14, 0.32]]));
            vec![across(-0.28, 0.28, -0.11), across(-0.28, 0.28, 0.11), slash]
        }
        '≤' | '≥' => {
            let sign = points(&[[-0.25, -0.3], [0.25, -0.08], [-0.25, 0.14]]);
            vec![mirrored(character == '≤', sign), across(-0.25, 0.25, 0.32)]
        }
        '↻' | '⟳' | '↺' | '⟲' => {
            let bow = circle(0.32)[4..37].to_vec();
            let tip = bow[bow.len() - 1];
            let barbs = vec![tip + vec2(-0.22, -0.03), tip, tip + vec2(0.02, 0.22)];
            [bow, barbs].map(|line| mirrored(matches!(character, '↺' | '⟲'), line)).into()
        }
        _ => return None,
    };
    Some((parts, 0.0))
}
