//! Four-sided outlines, which may be a cell, a box or a whole grid.

use glam::{Vec2, vec2};
use image::GrayImage;
use imageproc::{
    contours::find_contours, filter::box_filter, geometric_transformations::Projection,
    geometry::contour_area, point::Point,
};

use super::Mesh;
use crate::reader::{best, picture::Level};

/// A page of small print has thousands.
const MOST_OUTLINES: usize = 200;
/// In pixels of the level.
const LEAST_CELL_SIDE: f32 = 9.0;
/// The rows and columns that an outline may hold.
const DIVISIONS: [(usize, usize); 6] = [(1, 1), (9, 9), (6, 6), (3, 3), (2, 3), (3, 2)];

/// Each way to divide each outline into cells that are about square, largest outline first.
pub fn seeds(level: &Level, are_lines_light: bool) -> impl Iterator<Item = Mesh> {
    let contours = find_contours::<i32>(&ink(&level.grey, are_lines_light));
    let mut outlines = Vec::from_iter(contours.iter().filter_map(|it| outline(&it.points)));
    outlines.sort_by(|a, b| b.area().total_cmp(&a.area()));
    let divisions = move |outline: Mesh| {
        DIVISIONS.into_iter().filter_map(move |division| divided(&outline, division, level.scale))
    };
    outlines.into_iter().take(MOST_OUTLINES).flat_map(divisions)
}

/// 1 where the picture is darker than its surroundings, or lighter.
fn ink(grey: &GrayImage, is_light: bool) -> GrayImage {
    let (mut near, around) = (box_filter(grey, 1, 1), box_filter(grey, 8, 8));
    for (value, &around) in near.iter_mut().zip(around.iter()) {
        let depth = i16::from(around) - i16::from(*value);
        *value = u8::from(if is_light { -depth } else { depth } > 1 + i16::from(around) / 100);
    }
    near
}

/// The contour as one cell, if it has four sides.
fn outline(contour: &[Point<i32>]) -> Option<Mesh> {
    if (contour.len() as f32) < 3.0 * LEAST_CELL_SIDE {
        return None;
    }
    let points = || contour.iter().map(|point| vec2(point.x as f32, point.y as f32) + 0.5);
    let middle = points().sum::<Vec2>() / contour.len() as f32;
    let a = best(points(), |point| point.distance_squared(middle))?;
    let c = best(points(), |point| point.distance_squared(a))?;
    let b = best(points(), |&point| (point - a).perp_dot(c - a))?;
    let d = best(points(), |&point| (c - a).perp_dot(point - a))?;
    let mut mesh = Mesh(vec![vec![a, b], vec![d, c]]);
    // Start at the top left, so that a picture that is upright needs no turning.
    for _ in 0..3 {
        let across = mesh.0[0][1] - mesh.0[0][0];
        if across.x < across.y.abs() {
            mesh = mesh.turned();
        }
    }
    (0.85..1.25).contains(&(contour_area(contour) as f32 / mesh.area())).then_some(mesh)
}

fn divided(outline: &Mesh, (rows, columns): (usize, usize), scale: Vec2) -> Option<Mesh> {
    let [a, b, c, d] = outline.outline();
    let (across, down) = (columns as f32, rows as f32);
    let sides = [(b - a) / across, (c - d) / across, (d - a) / down, (c - b) / down];
    let lengths = glam::Vec4::from_array(sides.map(Vec2::length));
    let is_square = lengths.max_element() < 1.8 * lengths.min_element()
        && sides[0].normalize().dot(sides[2].normalize()).abs() < 0.55;
    (is_square && lengths.min_element() >= LEAST_CELL_SIDE).then_some(())?;
    let places = [(0.0, 0.0), (across, 0.0), (across, down), (0.0, down)];
    if (rows, columns) == (1, 1) {
        return Some(Mesh(vec![vec![a / scale, b / scale], vec![d / scale, c / scale]]));
    }
    let projection = Projection::from_control_points(places, [a, b, c, d].map(Into::into))?;
    let corner = |row, column| Vec2::from(projection * (column as f32, row as f32)) / scale;
    Some(Mesh((0..=rows).map(|row| (0..=columns).map(|it| corner(row, it)).collect()).collect()))
}
