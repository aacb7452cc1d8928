//! Where things go on a page, in points from its bottom left corner.

use sparkdoku_draw::{BoardShape, LEAST_CELL_FOR_LARGE_SUMS};
use sparkdoku_engine::{Figure, Puzzle};

use crate::{Paper, PerPage, Sheets};

const MARGIN: f32 = 36.0;
pub(crate) const GUTTER: f32 = 20.0;
const GAP: f32 = 9.0;
const SMALLEST_CODE: f32 = 48.0;
/// The blank modules that a QR code needs on every side.
const QUIET_ZONE: f32 = 4.0;
/// The room for a caption beside a board, and for two lines of it under one, at the usual size of type.
const CAPTION_WIDTH: f32 = 84.0;
const CAPTION_HEIGHT: f32 = 26.0;
/// A narrower page than this is a small one, as A5 is.
const SMALL_PAGE: f32 = 500.0;
/// The side of the smallest board that may share a page.
const SMALLEST_BOARD: f32 = 105.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PageArea {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl PageArea {
    /// What is left under a strip of this height.
    #[must_use]
    pub fn below(self, height: f32) -> Self {
        Self { top: self.top - height, height: self.height - height, ..self }
    }

    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn middle(self) -> f32 {
        self.left + self.width / 2.0
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub left: f32,
    pub top: f32,
    pub side: f32,
}

/// One puzzle's share of a page.
pub(crate) struct Slot {
    pub board: Square,
    pub caption: PageArea,
    /// Whether the whole caption stands in one line.
    pub has_one_line: bool,
    /// The most room that the QR code may take.
    code_room: Square,
}

impl Slot {
    /// A code of few, large modules shrinks away from the board, to keep its quiet zone clear.
    pub fn code(&self, modules: usize) -> Square {
        let (room, modules) = (self.code_room, modules as f32);
        let up_to_board = room.side + GAP;
        let side = room.side.min(up_to_board * modules / (modules + QUIET_ZONE));
        let inset = room.side - side;
        Square { left: room.left + inset, top: room.top - inset, side }
    }
}

impl Sheets {
    /// In a booklet, a page is half a sheet.
    pub(crate) fn page_size(&self) -> (f32, f32) {
        match (self.paper, self.booklet) {
            (Paper::A4, false) => (595.28, 841.89),
            (Paper::Letter, false) => (612.0, 792.0),
            (Paper::A5, false) => (419.53, 595.28),
            (Paper::A4 | Paper::A5, true) => (841.89 / 2.0, 595.28),
            (Paper::Letter, true) => (792.0 / 2.0, 612.0),
            (Paper::Trim { width, height }, _) => (width.points(), height.points()),
        }
    }

    /// The most puzzles that can share a page, with boards that are large enough to use.
    pub fn most_per_page(&self) -> PerPage {
        let most = match (self.page_size().0 < SMALL_PAGE, self.large_print) {
            (true, true) => 1,
            (true, false) | (false, true) => 4,
            (false, false) => 6,
        };
        let fits = |&it: &PerPage| it as u8 <= most && self.board_side(it) >= SMALLEST_BOARD;
        [PerPage::Six, PerPage::Four, PerPage::Two].into_iter().find(fits).unwrap_or(PerPage::One)
    }

    /// Whether this is large print, and the puzzle's cells are too small for cage sums of 16 points.
    /// On a loose sheet, the rules under a board take about a fifth of its place.
    pub fn shrinks_sums(&self, puzzle: &Puzzle, is_in_book: bool) -> bool {
        let side = match is_in_book {
            true => self.board_side(self.book.per_page.unwrap_or(PerPage::One)),
            false => self.board_side(self.per_page) * 0.8,
        };
        side < self.side_for_sums(puzzle)
    }

    /// The side that a board needs for the cage sums of large print, or else 0.
    pub(crate) fn side_for_sums(&self, puzzle: &Puzzle) -> f32 {
        let has_sum =
            |it: &Figure| matches!(it, Figure::Cage(_, Some(_)) | Figure::ProductCage(..));
        if !self.large_print || !puzzle.rules().figures().iter().any(has_sum) {
            return 0.0;
        }
        let [left, top, right, bottom] = BoardShape::from(puzzle.rules()).outside;
        let cells = puzzle.clues().size().side() as f32 + (left + right).max(top + bottom);
        // Each cell has its share of the grid's lines.
        cells * (LEAST_CELL_FOR_LARGE_SUMS + 2.0)
    }

    fn board_side(&self, per_page: PerPage) -> f32 {
        Arrangement::of(self, per_page).side(self.inside_margins())
    }

    /// As on a left-hand page. Binding moves a right-hand page away from the spine.
    pub(crate) fn inside_margins(&self) -> PageArea {
        let (width, height) = self.page_size();
        PageArea {
            left: MARGIN,
            top: height - MARGIN,
            width: width - 2.0 * MARGIN - self.gutter.points(),
            height: height - 2.0 * MARGIN,
        }
    }

    /// How much larger than usual all type is. In large print, running text has 16 points.
    pub(crate) fn type_scale(&self) -> f32 {
        if self.large_print { 1.6 } else { 1.0 }
    }
}

pub(crate) fn is_right_hand(page_number: usize) -> bool {
    page_number % 2 == 1
}

/// Rows and columns of puzzles. The caption and the code go under a board, or beside it in a wide slot.
#[derive(Clone, Copy)]
pub(crate) struct Arrangement {
    columns: u8,
    rows: u8,
    /// The side of a QR code, or 0 for none.
    code: f32,
    type_scale: f32,
}

impl Arrangement {
    pub fn of(sheets: &Sheets, per_page: PerPage) -> Self {
        let (columns, rows, code) = match per_page {
            PerPage::One => (1, 1, 84.0),
            PerPage::Two => (1, 2, 84.0),
            PerPage::Four => (2, 2, 68.0),
            PerPage::Six => (2, 3, 56.0),
        };
        Self::new(sheets, columns, rows, code)
    }

    /// The one with the most boards of at least this side, or else with one board.
    pub fn fitting(sheets: &Sheets, area: PageArea, side: f32) -> Self {
        let [one, two] = [1, 2].map(|rows| Self::new(sheets, 1, rows, 68.0));
        let more = [(2, 1), (2, 2), (2, 3), (3, 3)]
            .map(|(across, down)| Self::new(sheets, across, down, 56.0));
        let fitting = more.into_iter().chain([two]).filter(|it| it.side(area) >= side);
        fitting.max_by_key(Self::count).unwrap_or(one)
    }

    fn new(sheets: &Sheets, columns: u8, rows: u8, code: f32) -> Self {
        // On a small page the boards need the room more.
        let code =
            if sheets.page_size().0 < SMALL_PAGE && columns > 1 { SMALLEST_CODE } else { code };
        let code = if sheets.without_codes { 0.0 } else { code };
        Self { columns, rows, code, type_scale: sheets.type_scale() }
    }

    pub fn count(&self) -> usize {
        (self.columns * self.rows).into()
    }

    /// The largest that a board can be.
    pub fn side(&self, area: PageArea) -> f32 {
        let ((width, height), (beside, below)) = (self.share(area), self.strip());
        (width - beside).min(height - below)
    }

    pub fn slots(self, area: PageArea, side: f32) -> impl Iterator<Item = Slot> {
        let ((width, height), (beside, below), code) = (self.share(area), self.strip(), self.code);
        let (used_width, used_height) = (side + beside, side + below);
        (0..self.columns * self.rows).map(move |at| {
            let (column, row) = (f32::from(at % self.columns), f32::from(at / self.columns));
            let left = area.left + column * (width + GUTTER) + (width - used_width) / 2.0;
            let top = area.top - row * (height + GUTTER) - (height - used_height) / 2.0;
            let caption = if below == 0.0 {
                PageArea { left: left + side + GAP, top, width: beside - GAP, height: side - code }
            } else {
                PageArea { left, top: top - side - GAP, width: side - code, height: below - GAP }
            };
            let code_room = Square {
                left: left + used_width - code,
                top: top - used_height + code,
                side: code,
            };
            Slot {
                board: Square { left, top, side },
                caption,
                has_one_line: self.has_one_line(),
                code_room,
            }
        })
    }

    /// The width and the height of a slot.
    fn share(&self, area: PageArea) -> (f32, f32) {
        let share = |length: f32, parts: u8| (length + GUTTER) / f32::from(parts) - GUTTER;
        (share(area.width, self.columns), share(area.height, self.rows))
    }

    fn has_one_line(&self) -> bool {
        self.columns == 1 && self.code == 0.0 && self.type_scale == 1.0
    }

    /// What the caption and the code take beside a board, and under it.
    fn strip(&self) -> (f32, f32) {
        let strip = |caption: f32| GAP + self.code.max(caption * self.type_scale);
        if self.has_one_line() {
            (0.0, strip(CAPTION_HEIGHT / 2.0))
        } else if self.columns == 1 && self.rows > 1 {
            (strip(CAPTION_WIDTH), 0.0)
        } else {
            (0.0, strip(CAPTION_HEIGHT))
        }
    }
}

#[cfg(test)]
#[test]
fn every_code_has_four_blank_modules_on_every_side() {
    let gap = |a: Square, b: Square| {
        let across = (a.left - b.left - b.side).max(b.left - a.left - a.side);
        across.max(a.top - a.side - b.top).max(b.top - b.side - a.top)
    };
    for paper in [Paper::A4, Paper::Letter, Paper::A5] {
        for per_page in [PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six] {
            let sheets = Sheets { paper, ..Sheets::default() };
            let (arrangement, area) = (Arrangement::of(&sheets, per_page), sheets.inside_margins());
            let slots = Vec::from_iter(arrangement.slots(area, arrangement.side(area)));
            for (slot, modules) in slots.iter().flat_map(|slot| (21..=177).map(move |n| (slot, n)))
            {
                let code = slot.code(modules);
                let to_boards = slots.iter().map(|other| gap(code, other.board));
                let to_edges = [sheets.page_size().0 - code.left - code.side, code.top - code.side];
                let blank = to_boards.chain(to_edges).fold(f32::MAX, f32::min);
                let blank_modules = blank / (code.side / modules as f32);
                assert!(blank_modules > 3.999, "{per_page:?}, {modules} modules: {blank_modules}");
            }
        }
    }
}
