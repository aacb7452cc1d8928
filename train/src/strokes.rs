//! Digits as the strokes of a pen. MNIST has few thin ones, and few with Europe's long 1 and barred 7.

use glam::{Vec2, vec2};
use tiny_skia::{Path, PathBuilder};

use crate::dice::Dice;

/// The ways to write 1 to 9. A point is its column and row on a square of ten by ten, and the pen curves
/// past it. A point that is given twice is a corner, and a comma lifts the pen.
const WAYS: [&[&str]; 9] = [
    &[
        "50 59",
        "60 49",
        "24 60 60 59",
        "16 60 60 69",
        "32 50 50 59",
        "32 50 50 59, 29 89",
        "07 50 50 89",
    ],
    &[
        "22 30 70 83 56 19 19 89",
        "22 40 80 74 29 17 37 69 88",
        "21 60 82 46 29 29 58 98",
        "20 70 70 19 19 89",
        "33 11 50 81 65 29 29 48 89",
    ],
    &[
        "21 50 81 63 44 44 75 88 49 18",
        "20 80 80 44 44 85 88 49 18",
        "31 70 72 34 34 84 87 59 29",
        "12 30 70 73 54 54 85 79 39 17",
    ],
    &[
        "30 15 15 95, 71 69",
        "60 16 16 96, 60 69",
        "20 24 35 85, 80 79",
        "50 16 16 86, 64 59",
        "69 60 60 06 06 96",
        "30 24 24 74 74 80 80 69",
    ],
    &[
        "80 30 30 24 24 63 86 69 39 18",
        "30 24 24 74 87 59 28, 30 90",
        "80 41 33 65 77 59 29",
        "31 34 34 64 87 69 28, 31 80",
        "90 30 30 34 34 75 78 39 17",
    ],
    &[
        "70 41 25 28 59 88 85 55 27",
        "60 24 28 59 87 75 46 49",
        "81 50 22 17 49 88 74 25",
        "50 33 27 49 88 86 56 38",
    ],
    &[
        "10 80 80 39",
        "10 80 80 49, 25 85",
        "13 20 20 80 80 59",
        "11 40 80 80 55 49, 35 94",
        "12 10 10 80 80 49, 25 85",
        "21 70 70 69, 45 95",
    ],
    &[
        "71 50 20 23 65 88 59 28 36 73 71",
        "80 30 22 55 77 59 27 45 81",
        "50 21 23 54 83 81 50, 54 25 28 59 88 85 54",
        "61 30 23 66 69 29 26 64 90",
    ],
    &[
        "81 50 21 24 55 82 81 81 79",
        "71 40 12 24 64 81 81 86 69 39 18",
        "70 30 13 44 71 71 59",
        "82 60 21 23 54 82 82 87 59 28",
        "84 45 13 30 70 83 76 39",
    ],
];

/// A digit that is about 1 high, around the origin.
pub fn digit(digit: usize, dice: &mut Dice) -> Option<Path> {
    let (bend, phase) = (dice.shift(0.12), dice.shift(6.0));
    let mut path = PathBuilder::new();
    for stroke in dice.pick(WAYS[digit - 1]).split(',') {
        let (mut points, mut previous) = (Vec::<Vec2>::new(), "");
        for word in stroke.split_whitespace() {
            let [x, y] = [0, 1].map(|at| f32::from(word.as_bytes()[at] - b'0') / 9.0 - 0.5);
            let wave = vec2((y * 4.0 + phase.x).sin(), (x * 4.0 + phase.y).sin());
            let moved = vec2(x * 0.85, y) + bend * wave + dice.shift(0.08);
            points.push(points.last().copied().filter(|_| word == previous).unwrap_or(moved));
            previous = word;
        }
        curve(&points, &mut path);
    }
    path.finish()
}

/// A stray mark or a crossing out, about 1 across.
pub fn scribble(dice: &mut Dice) -> Option<Path> {
    let mut path = PathBuilder::new();
    curve(&Vec::from_iter((0..dice.whole(2..14)).map(|_| dice.shift(0.8))), &mut path);
    path.finish()
}

fn curve(points: &[Vec2], path: &mut PathBuilder) {
    let [first, .., last] = points else { return };
    path.move_to(first.x, first.y);
    for pair in points[1..].windows(2) {
        let end = pair[0].midpoint(pair[1]);
        path.quad_to(pair[0].x, pair[0].y, end.x, end.y);
    }
    path.line_to(last.x, last.y);
}
