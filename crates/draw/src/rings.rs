//! Closed outlines: of lines, dashes and rounded rectangles, and the part of one that is in a window.
//!
//! A line becomes the outline of its ink, so that it can be cut at the edge of the fog, and so that a
//! translucent one is no darker where it bends or crosses itself. All turn clockwise.

use std::f32::consts::{FRAC_PI_2, PI};

use emath::{Pos2, Rect, Rot2, Vec2};

pub(crate) type Ring = Vec<Pos2>;

/// How far a chord may be from its arc, in units. Paper's fine units are bounded by the least step.
const TOLERANCE: f32 = 0.1;
const LEAST_STEP: f32 = PI / 32.0;

/// Adds both ends of an arc that turns clockwise, and the points between them.
fn arc(ring: &mut Ring, centre: Pos2, mut spoke: Vec2, angle: f32) {
    let step = (8.0 * TOLERANCE / spoke.length()).sqrt().clamp(LEAST_STEP, FRAC_PI_2 / 2.0);
    let count = (angle / step).ceil().max(1.0);
    let turn = Rot2::from_angle(angle / count);
    for _ in 0..=count as usize {
        ring.push(centre + spoke);
        spoke = turn * spoke;
    }
}

pub(crate) fn rounded(area: Rect, radius: f32) -> Ring {
    let radius = radius.min(area.size().min_elem() / 2.0).max(0.0);
    let inner = area.shrink(radius);
    let corners = [inner.left_top(), inner.right_top(), inner.right_bottom(), inner.left_bottom()];
    if radius == 0.0 {
        return corners.into();
    }
    let mut ring = Ring::new();
    for (corner, out) in corners.into_iter().zip([Vec2::LEFT, Vec2::UP, Vec2::RIGHT, Vec2::DOWN]) {
        arc(&mut ring, corner, out * radius, FRAC_PI_2);
    }
    ring.dedup_by(|a, b| a.distance(*b) < TOLERANCE);
    ring
}

/// The border that lies inside a rounded rectangle.
pub(crate) fn border(area: Rect, radius: f32, width: f32) -> Vec<Ring> {
    let mut rings = vec![rounded(area, radius)];
    if area.shrink(width).is_positive() {
        let hole = rounded(area.shrink(width), radius - width);
        rings.push(hole.into_iter().rev().collect());
    }
    rings
}

/// With round ends and bends. It may cross itself, so it must be filled by the nonzero rule.
pub(crate) fn round_line(points: &[Pos2], width: f32) -> Ring {
    let (mut points, mut ring, radius) = (points.to_vec(), Ring::new(), width / 2.0);
    points.dedup_by(|a, b| a.distance(*b) < TOLERANCE);
    if let [dot] = points[..] {
        return rounded(Rect::from_pos(dot).expand(radius), radius);
    }
    // Along the left side, there and back.
    let there = points.len();
    let nth = |at: usize| {
        let at = at % (2 * there - 2);
        points[if at < there { at } else { 2 * there - 2 - at }]
    };
    for at in 0..(2 * there).saturating_sub(2) {
        let (point, before, after) =
            (nth(at + 1), nth(at + 1) - nth(at), nth(at + 2) - nth(at + 1));
        let [from, to] = [before, after].map(|step| step.normalized().rot90() * radius);
        let turn =
            if after == -before { PI } else { cross(before, after).atan2(before.dot(after)) };
        let reach = radius * (turn.abs() / 2.0).tan().abs();
        let has_room = 2.0 * reach < before.length().min(after.length());
        if turn.abs() < 0.1 || turn < 0.0 && has_room {
            ring.push(point + (from + to) / (1.0 + turn.cos()));
        } else if turn > 0.0 {
            arc(&mut ring, point, from, turn);
        } else {
            ring.extend([point + from, point, point + to]);
        }
    }
    ring
}

/// With flat ends.
pub(crate) fn bar(from: Pos2, to: Pos2, width: f32) -> Ring {
    let side = (to - from).normalized().rot90() * width / 2.0;
    vec![from + side, to + side, to - side, from - side]
}

pub(crate) fn length(points: &[Pos2]) -> f32 {
    points.windows(2).map(|ends| ends[0].distance(ends[1])).sum()
}

/// The dashes of a line. A dash and its gap must have some length together.
pub(crate) fn dashes(points: &[Pos2], [dash, gap]: [f32; 2]) -> Vec<Vec<Pos2>> {
    let mut dashes = Vec::from_iter(points.first().map(|&first| vec![first]));
    let (mut is_inked, mut left) = (true, dash);
    for ends in points.windows(2) {
        let (length, mut done) = (ends[0].distance(ends[1]), 0.0);
        while length - done > left {
            done += left;
            let point = ends[0].lerp(ends[1], done / length);
            match dashes.last_mut() {
                Some(last) if is_inked => last.push(point),
                _ => dashes.push(vec![point]),
            }
            (is_inked, left) = (!is_inked, if is_inked { gap } else { dash });
        }
        left -= length - done;
        if let Some(last) = dashes.last_mut().filter(|_| is_inked) {
            last.push(ends[1]);
        }
    }
    dashes
}

fn cross(a: Vec2, b: Vec2) -> f32 {
    a.x * b.y - a.y * b.x
}

/// The part of the ring that is in the window, by Sutherland and Hodgman's method.
pub(crate) fn clipped(ring: &[Pos2], window: Rect) -> Option<Ring> {
    let bounds = Rect::from_points(ring);
    if window.contains_rect(bounds) {
        return Some(ring.into());
    }
    if !window.intersect(bounds).is_positive() {
        return None;
    }
    let mut ring = ring.to_vec();
    for (axis, edge, inwards) in
        [0, 1].into_iter().flat_map(|it| [(it, window.min[it], 1.0), (it, window.max[it], -1.0)])
    {
        let mut kept = Ring::with_capacity(ring.len() + 2);
        for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let [depth, next_depth] = [from, to].map(|point| (point[axis] - edge) * inwards);
            if depth >= 0.0 {
                kept.push(from);
            }
            if depth * next_depth < 0.0 {
                let mut crossing = from.lerp(to, depth / (depth - next_depth));
                crossing[axis] = edge;
                kept.push(crossing);
            }
        }
        ring = kept;
    }
    // A ring that only goes around the window's corner leaves a line along its edge.
    let is_inside = |point: &Pos2| window.shrink(TOLERANCE).contains(*point);
    let area: f32 = ring.windows(2).map(|it| cross(it[0] - ring[0], it[1] - ring[0])).sum();
    (area.abs() > TOLERANCE || ring.iter().any(is_inside)).then_some(ring)
}
