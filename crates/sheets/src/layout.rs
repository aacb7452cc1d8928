//! Where things go on a page, in points from its bottom left corner.

use crate::{Paper, PerPage};

const MARGIN: f32 = 36.0;
const GUTTER: f32 = 20.0;
/// Also the QR code's quiet border.
const GAP: f32 = 9.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub left: f32,
    pub top: f32,
    pub side: f32,
}

/// One puzzle's share of a page.
pub(crate) struct Slot {
    pub board: Square,
    /// The left and the top.
    pub caption: (f32, f32),
    pub code: Square,
}

impl Paper {
    pub(crate) fn points(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// The caption and the code go under the board, or beside it in a wide slot.
pub(crate) fn slots(paper: Paper, per_page: PerPage, has_code: bool) -> impl Iterator<Item = Slot> {
    let (columns, rows, code) = match per_page {
        PerPage::One => (1, 1, 84.0),
        PerPage::Two => (1, 2, 84.0),
        PerPage::Four => (2, 2, 68.0),
        PerPage::Six => (2, 3, 56.0),
    };
    let (page_width, page_height) = paper.points();
    let share =
        |length: f32, parts: u8| (length - 2.0 * MARGIN + GUTTER) / f32::from(parts) - GUTTER;
    let (width, height) = (share(page_width, columns), share(page_height, rows));
    let strip = GAP + if has_code { code } else { 12.0 };
    let is_beside = columns == 1 && rows > 1;
    let side = if is_beside { height.min(width - strip) } else { width.min(height - strip) };
    let (used_width, used_height) =
        if is_beside { (side + strip, side) } else { (side, side + strip) };
    (0..columns * rows).map(move |at| {
        let left = MARGIN + f32::from(at % columns) * (width + GUTTER) + (width - used_width) / 2.0;
        let top = page_height
            - MARGIN
            - f32::from(at / columns) * (height + GUTTER)
            - (height - used_height) / 2.0;
        Slot {
            board: Square { left, top, side },
            caption: if is_beside { (left + side + GAP, top) } else { (left, top - side - GAP) },
            code: Square {
                left: left + used_width - code,
                top: top - used_height + code,
                side: code,
            },
        }
    })
}
