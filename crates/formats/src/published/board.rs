//! Finds the board in a setter's grid.

use std::collections::BTreeMap;

use sparkdoku_engine::Size;

use super::frame::{Frame, Place};
use crate::{ReadError, error::supported_size, limits::MAX_PAGE_SIDE};

/// It goes by a whole set of regions, or else by the solution, or else by some of the regions, or else
/// takes the whole grid. `speaks_of_grids` is whether the setter's words speak of several.
pub(super) fn find(
    extent: [usize; 2],
    regions: &[Vec<Place>],
    solved: &BTreeMap<Place, &str>,
    speaks_of_grids: bool,
) -> Result<Frame, ReadError> {
    let overlapping = || ReadError::new("error-overlapping");
    let framed = |(corner, [rows, columns]): (Place, [usize; 2])| match rows == columns {
        true => Ok(Frame { size: supported_size(rows)?, corner }),
        false => Err(ReadError::new("error-oblong")
            .with_number("rows", rows)
            .with_number("columns", columns)),
    };
    let whole = ([0, 0], extent);
    if extent.iter().any(|&length| length > MAX_PAGE_SIDE) {
        return framed(whole);
    }
    let by_regions = Vec::from_iter(Size::ALL.iter().rev().filter_map(|&size| {
        // With no boxes, f-puzzles makes each row a region.
        let is_row = |region: &[Place]| region.iter().all(|place| place[0] == region[0][0]);
        let houses = regions.iter().filter(|it| it.len() == size.side() && !is_row(it));
        let (corner, span) = bounds(houses.clone().flatten().copied())?;
        Some((Frame { size, corner }, houses.count(), span == [size.side(); 2]))
    }));
    let by_solution = latin_squares(extent, solved);
    let is_whole_set = |it: &&(Frame, usize, bool)| it.2 && it.1 >= it.0.size.side();
    match (by_regions.iter().find(is_whole_set), &by_solution[..]) {
        (Some(&(frame, ..)), [] | [_]) => return Ok(frame),
        (_, [_, _, ..]) => return Err(overlapping()),
        (None, &[frame]) if 2 * frame.size.side() >= extent[0].min(extent[1]) => return Ok(frame),
        _ => {}
    }
    let has_more_boxes = |&(frame, count, _): &(Frame, usize, bool)| {
        count > frame.size.side() && count * frame.size.side() < extent[0] * extent[1]
    };
    if speaks_of_grids && (extent != [9; 2] || !solved.is_empty())
        || by_regions.iter().any(has_more_boxes) && extent[0].max(extent[1]) > 9
    {
        return Err(overlapping());
    }
    let is_full = |&(_, [rows, columns]): &(Place, [usize; 2])| {
        rows.min(columns) >= 4
            && solved.len() == rows * columns
            && 2 * solved.len() > extent[0] * extent[1]
    };
    match (bounds(solved.keys().copied()).filter(is_full), by_regions.iter().find(|it| it.2)) {
        (Some(filled), _) => framed(filled),
        (None, Some(&(frame, ..))) => Ok(frame),
        (None, None) => framed(whole),
    }
}

/// The largest squares of the solution that have each digit once in each row and column.
fn latin_squares([rows, columns]: [usize; 2], solved: &BTreeMap<Place, &str>) -> Vec<Frame> {
    let is_latin = |frame: &Frame| {
        let ([top, left], side) = (frame.corner, frame.size.side() as isize);
        let bit = |place| {
            let digit = solved.get(&place)?.parse().ok().filter(|it| (1..=side).contains(it));
            digit.map(|digit: isize| 1u32 << digit)
        };
        let is_house = |place: &dyn Fn(isize) -> Place| {
            let digits = (0..side).try_fold(0, |digits, at| Some(digits | bit(place(at))?));
            digits.is_some_and(|digits: u32| digits.count_ones() == side as u32)
        };
        (0..side).all(|line| {
            is_house(&|at| [top + line, left + at]) && is_house(&|at| [top + at, left + line])
        })
    };
    let of_size = |&size: &Size| {
        let starts = |length: usize| 0..=length as isize - size.side() as isize;
        let corners = starts(rows).flat_map(|top| starts(columns).map(move |left| [top, left]));
        Vec::from_iter(corners.map(|corner| Frame { size, corner }).filter(is_latin))
    };
    Size::ALL.iter().rev().map(of_size).find(|frames| !frames.is_empty()).unwrap_or_default()
}

/// The first place of the smallest rectangle around these, and its rows and columns.
fn bounds(places: impl Iterator<Item = Place> + Clone) -> Option<(Place, [usize; 2])> {
    let along = |axis: usize| {
        let all = places.clone().map(|place| place[axis]);
        let (first, last) = (all.clone().min()?, all.max()?);
        Some((first, first.abs_diff(last) + 1))
    };
    let ((top, rows), (left, columns)) = (along(0)?, along(1)?);
    Some(([top, left], [rows, columns]))
}
