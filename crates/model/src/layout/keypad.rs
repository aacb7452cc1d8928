//! The arrangement of the digit keys, in points.

use bevy_math::{Rect, Vec2, vec2};
use sparkdoku_engine::{Digit, Size};

use super::{GAP, ROW};

const TALLEST_KEY: f32 = 72.0;
/// The height of a key in two rows that must not crowd a card.
const LOWEST_KEY: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeypadLayout {
    corner: Vec2,
    key: Vec2,
    gap: f32,
    columns: usize,
    rows: usize,
    /// The first row is at the bottom.
    is_flipped: bool,
    /// The colours are more keys than a small board has, and may take this height.
    colours_height: f32,
}

impl KeypadLayout {
    /// Arranged like a cell's notes, if there is room.
    pub(super) fn like_a_box(size: Size, room: Vec2, is_flipped: bool) -> Option<Self> {
        let keypad = Self { is_flipped, ..Self::with_columns(size, size.digit_block()[0], room) };
        (keypad.height() <= room.y).then_some(keypad)
    }

    /// Two rows if there is room. Otherwise one row, or two low ones if that would be too narrow.
    pub(super) fn compact(size: Size, room: Vec2) -> Self {
        let with_rows = |rows| Self::with_columns(size, size.side().div_ceil(rows), room);
        let two_rows = with_rows(2);
        match size {
            _ if size > Size::Six && two_rows.height() <= room.y => two_rows,
            _ if size <= Size::Nine || with_rows(1).key.x >= LOWEST_KEY => with_rows(1),
            _ => {
                let (gap, columns) = (GAP / 2.0, two_rows.columns as f32);
                Self { key: vec2((room.x + gap) / columns - gap, LOWEST_KEY), gap, ..two_rows }
            }
        }
    }

    /// The fewest rows that leave each key a finger wide, or else the most rows that fit.
    pub(super) fn in_rows(size: Size, room: Vec2) -> Self {
        let with_rows = |rows| Self::with_columns(size, size.side().div_ceil(rows), room);
        let fewest = if size <= Size::Six { 1 } else { 2 };
        let fitting = || (1..=3).map(with_rows).filter(|keypad| keypad.height() <= room.y);
        let wide_enough = fitting().find(|keypad| keypad.key.x >= ROW);
        wide_enough
            .or_else(|| fitting().skip(fewest - 1).last())
            .unwrap_or_else(|| with_rows(fewest))
    }

    fn with_columns(size: Size, columns: usize, room: Vec2) -> Self {
        let rows = size.side().div_ceil(columns);
        let gap = if room.x / columns as f32 >= ROW + GAP { GAP } else { GAP / 2.0 };
        let share = (room + gap) / vec2(columns as f32, rows as f32) - gap;
        let key = vec2(share.x, share.y.min(share.x * 1.1).clamp(ROW, TALLEST_KEY).floor());
        Self { corner: Vec2::ZERO, key, gap, columns, rows, is_flipped: false, colours_height: 0.0 }
    }

    pub(super) fn placed(self, corner: Vec2) -> Self {
        Self { corner, ..self }
    }

    pub(super) fn with_room_for_colours(self, colours_height: f32) -> Self {
        Self { colours_height, ..self }
    }

    pub(super) fn height(&self) -> f32 {
        self.rows as f32 * (self.key.y + self.gap) - self.gap
    }

    /// The height of these rows with the smallest keys.
    pub(super) fn least_height(&self) -> f32 {
        self.rows as f32 * (ROW + self.gap) - self.gap
    }

    pub fn area(&self) -> Rect {
        let size = (self.key + self.gap) * vec2(self.columns as f32, self.rows as f32) - self.gap;
        Rect { min: self.corner, max: self.corner + size }
    }

    /// The places of the nine colours, and of two wider keys that adjoin each other.
    pub fn colour_keys(&self) -> ([Rect; 9], [Rect; 2]) {
        let size = self.area().size().max(vec2(0.0, self.colours_height));
        let (grid, across, first_wide, wide) = match size.y {
            height if height < 2.0 * LOWEST_KEY => {
                (vec2(12.0, 1.0), 9, vec2(9.0, 0.0), vec2(1.5, 1.0))
            }
            height if height < 3.0 * ROW + 2.0 * self.gap => {
                (vec2(6.0, 2.0), 6, vec2(3.0, 1.0), vec2(1.5, 1.0))
            }
            _ => (vec2(4.0, 3.0), 3, vec2(3.0, 0.0), vec2(1.0, 1.5)),
        };
        let gap = if grid.y == 1.0 { self.gap / 2.0 } else { self.gap };
        let step = (size + gap) / grid;
        let place = |at: Vec2, span: Vec2| {
            let min = self.corner + at * step;
            Rect { min, max: min + span * step - gap }
        };
        let colour = |nth| place(vec2((nth % across) as f32, (nth / across) as f32), Vec2::ONE);
        (
            std::array::from_fn::<_, 9, _>(colour),
            [place(first_wide, wide), place(grid - wide, wide)],
        )
    }

    pub fn key(&self, digit: Digit) -> Rect {
        let (row, column) = (digit.index() / self.columns, digit.index() % self.columns);
        let row = if self.is_flipped { self.rows - 1 - row } else { row };
        let min = self.corner + vec2(column as f32, row as f32) * (self.key + self.gap);
        Rect { min, max: min + self.key }
    }
}
