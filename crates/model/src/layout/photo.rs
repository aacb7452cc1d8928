//! The editor's layout while it has a photo to compare the board with. It always has a strip.

use bevy_math::{Rect, Vec2, vec2};

use super::{Column, GAP, KeypadLayout, MARGIN, PANEL_WIDTH, Placed, ROW, Room, STRIP, WideSpace};

/// The board takes up to this share of the room, until it is large enough for a finger.
const LARGEST_SHARE: f32 = 0.6;
const EASY_TO_PRESS: f32 = 336.0;
/// The least that the status needs beside the photo.
const STATUS_WIDTH: f32 = 150.0;

impl Room<'_> {
    /// The photo is beside the board or above it, whichever makes them larger.
    pub(super) fn side_by_side_with_photo(&self) -> Placed {
        let WideSpace { header, top, gutter, gap, free } = self.wide_space();
        let width = (free.x * 0.28).clamp(264.0, PANEL_WIDTH);
        let room = vec2(free.x - width, free.y);
        // The numbers of the rows and the columns go between the two.
        let between = 2.0 * MARGIN;
        let side = self.board_side(room.max_element() - between, room.min_element());
        let photo_side = side.min(room.max_element() - between - side);
        let step = if room.x >= room.y { Vec2::X } else { Vec2::Y } * (photo_side + between);
        let left = (self.window.x - step.x - side - gutter - width) / 2.0;
        let (corner, left) = match self.settings.left_handed {
            true => (vec2(left + width + gutter, top), left),
            false => (vec2(left, top), left + step.x + side + gutter),
        };
        let mut column = Column { left, width, top, gap };
        let (status, strip, modes) = (column.take(2.0 * ROW), column.take(STRIP), column.take(ROW));
        let room = vec2(width, top + free.y - column.top - ROW - gap);
        let keypad =
            self.box_keypad(room).unwrap_or_else(|| KeypadLayout::in_rows(self.shape.size, room));
        Placed {
            header,
            status,
            strip: Some(strip),
            modes,
            keypad: keypad.placed(column.take(keypad.height()).min),
            actions: column.take(ROW),
            board: self.board(corner + step, side),
            photo: Some(Rect { min: corner, max: corner + photo_side }),
        }
    }

    /// The photo is above the board, with the title and the status beside it.
    pub(super) fn stacked_with_photo(&self) -> Placed {
        let widest = self.window.x - 2.0 * MARGIN;
        let free = self.window.y - 3.0 * ROW - STRIP - 7.0 * GAP - GAP / 2.0;
        let side = self.board_side(free, widest);
        let width = widest.min((side + GAP + STATUS_WIDTH).max(PANEL_WIDTH));
        let photo_side = (free - side).min(side).min(width - GAP - STATUS_WIDTH);
        let room = vec2(width, ROW + free - side - photo_side);
        let keypad = KeypadLayout::compact(self.shape.size, room);
        let mut column = Column { left: (self.window.x - width) / 2.0, width, top: GAP, gap: GAP };
        let top = column.take(photo_side);
        // For the numbers of the columns.
        column.top += GAP / 2.0;
        let board = self.board(vec2((self.window.x - side) / 2.0, column.take(side).min.y), side);
        let beside = top.min + vec2(photo_side + GAP, 0.0);
        Placed {
            header: Some(Rect { min: beside, max: vec2(top.max.x, top.min.y + ROW) }),
            status: Rect { min: beside + vec2(0.0, ROW), max: top.max },
            strip: Some(column.take(STRIP)),
            actions: column.take(ROW),
            modes: column.take(ROW),
            keypad: keypad.placed(column.take(keypad.height()).min),
            board,
            photo: Some(Rect { min: top.min, max: top.min + photo_side }),
        }
    }

    /// The board's part of the length that it shares with the photo.
    fn board_side(&self, shared: f32, most: f32) -> f32 {
        self.snapped((shared / 2.0).max(EASY_TO_PRESS.min(shared * LARGEST_SHARE)).min(most))
    }
}
