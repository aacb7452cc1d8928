//! Follows lines through their cells, and puts their pieces together.

use sparkdoku_engine::{Cell, CellSet, Point, Shape};

pub(super) type Line = Vec<Cell>;

/// A point this near a cell's border belongs to neither side.
const MARGIN: i32 = Point::CELL / 32;

/// The row and the column that a point lies in, which may be off the board.
pub(super) fn place(point: Point) -> [isize; 2] {
    [point.y, point.x].map(|length| length.div_euclid(Point::CELL) as isize)
}

pub(super) fn cell_at([row, column]: [isize; 2], shape: &Shape) -> Option<Cell> {
    shape.cell(row.try_into().ok()?, column.try_into().ok()?)
}

/// The cells that a path visits. `None` if it follows the grid's lines or leaves the board.
pub(super) fn cells(points: &[Point], shape: &Shape) -> Option<Line> {
    let is_on_border = |length: i32| (length + MARGIN).rem_euclid(Point::CELL) <= 2 * MARGIN;
    let mut places: Vec<[isize; 2]> = Vec::new();
    for (at, &point) in points.iter().enumerate() {
        let mut point = point;
        if is_on_border(point.x) || is_on_border(point.y) {
            // A diagonal may run from corner to corner.
            let &[a, b] = points else { return None };
            let other = [b, a][at];
            let (right, down) = (other.x - point.x, other.y - point.y);
            ((right.abs() - down.abs()).abs() <= MARGIN).then_some(())?;
            point.x += right.signum() * Point::CELL / 4;
            point.y += down.signum() * Point::CELL / 4;
        }
        let to = place(point);
        cell_at(to, shape)?;
        let from = places.pop().unwrap_or(to);
        let by = [to[0] - from[0], to[1] - from[1]];
        let is_straight = by[0] == 0 || by[1] == 0 || by[0].abs() == by[1].abs();
        let steps = if is_straight { by[0].abs().max(by[1].abs()) } else { 1 };
        places.extend(
            (0..steps).map(|step| [0, 1].map(|axis| from[axis] + step * by[axis].signum())),
        );
        places.push(to);
        (places.len() <= 2 * shape.size().area()).then_some(())?;
    }
    places.into_iter().map(|place| cell_at(place, shape)).collect()
}

pub(super) fn ends(line: &[Cell]) -> CellSet {
    line.first().into_iter().chain(line.last()).copied().collect()
}

/// Joins each two pieces that end in one cell, if no other touches it and it is no stop. Two pieces
/// that each start at a bulb stay apart.
pub(super) fn joined(mut pieces: Vec<Line>, stops: CellSet, bulbs: CellSet) -> Vec<Line> {
    let all_ends = pieces.iter().fold(CellSet::default(), |all, piece| all | ends(piece));
    for joint in (all_ends - stops).iter() {
        let touching = Vec::from_iter((0..pieces.len()).filter(|&at| pieces[at].contains(&joint)));
        let &[first, second] = &touching[..] else { continue };
        let [a, b] = [first, second].map(|at| ends(&pieces[at]));
        let are_open = [a, b].iter().all(|ends| ends.len() == 2 && ends.contains(joint));
        if !are_open || a.overlaps(bulbs) && b.overlaps(bulbs) {
            continue;
        }
        let mut tail = pieces.remove(second);
        let head = &mut pieces[first];
        if head[0] == joint {
            head.reverse();
        }
        if tail[0] != joint {
            tail.reverse();
        }
        head.extend(&tail[1..]);
    }
    pieces
}

/// Cuts the line at each stop, which then ends one part and starts the next.
pub(super) fn cut(line: &[Cell], stops: CellSet) -> Vec<Line> {
    let mut parts = vec![Vec::new()];
    for &cell in line {
        parts.iter_mut().last().into_iter().for_each(|part: &mut Line| part.push(cell));
        if stops.contains(cell) {
            parts.push(vec![cell]);
        }
    }
    parts.retain(|part| part.len() > 1);
    parts
}

/// The whole way from a root to the piece's last cell, along a trunk if the piece branches off one.
pub(super) fn rooted(piece: &[Cell], roots: CellSet, trunks: &[Line]) -> Option<Line> {
    let start = *piece.first()?;
    if roots.contains(start) {
        return Some(piece.to_vec());
    }
    trunks.iter().find_map(|trunk| {
        let at = trunk.iter().position(|&cell| cell == start)?;
        Some([&trunk[..at], piece].concat())
    })
}

/// Takes out the pieces that lead back to a root, and gives the whole way of each from there.
pub(super) fn grown(pieces: &mut Vec<Line>, roots: CellSet) -> Vec<Line> {
    let mut ways = Vec::new();
    loop {
        let count = ways.len();
        pieces.retain(|piece| {
            let reversed = Vec::from_iter(piece.iter().rev().copied());
            let way = [&[][..], &ways].into_iter().find_map(|trunks| {
                rooted(piece, roots, trunks).or_else(|| rooted(&reversed, roots, trunks))
            });
            let is_left = way.is_none();
            ways.extend(way);
            is_left
        });
        if ways.len() == count {
            return ways;
        }
    }
}
