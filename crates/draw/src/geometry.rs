//! Where the board's lines and cells are. Every edge is on a whole unit, so on a screen, where the
//! unit is the physical pixel, lines are sharp.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use sparkdoku_engine::{Cell, Size};

use crate::BoardShape;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub size: Size,
    /// The left and the top of the outer line.
    pub corner: [i32; 2],
    /// The side of a cell, without its lines.
    pub cell: i32,
    /// The width of a line between cells.
    pub thin: i32,
    /// The width of a line around boxes.
    pub thick: i32,
    /// Units to a point, for marks that must not get too small to see.
    pub scale: f32,
    /// Without boxes, as in a jigsaw, all the inner lines are thin.
    pub has_boxes: bool,
    /// As in [`BoardShape`].
    pub outside: [f32; 4],
}

impl Geometry {
    /// The largest board with these lines that is at most `side` across, with any clues outside it.
    pub fn fitting(
        shape: impl Into<BoardShape>,
        corner: [i32; 2],
        side: i32,
        [thin, thick]: [i32; 2],
        scale: f32,
    ) -> Self {
        let BoardShape { size, has_boxes, outside } = shape.into();
        let lines = Self { size, corner, cell: 0, thin, thick, scale, has_boxes, outside };
        let room = side as f32 - lines.outline().size().max_elem();
        let [left, top, right, bottom] = outside;
        let cells = size.side() as f32 + (left + right).max(top + bottom);
        let board = Self { cell: ((room / cells) as i32).max(1), ..lines };
        let [left, top] = [left, top].map(|cells| board.reach(cells) as i32);
        Self { corner: [corner[0] + left, corner[1] + top], ..board }
    }

    /// With lines of about one and two points.
    pub fn for_screen(
        shape: impl Into<BoardShape>,
        corner: [i32; 2],
        side: i32,
        pixels_per_point: f32,
    ) -> Self {
        let thin = ((pixels_per_point + 0.25) as i32).max(1);
        let thick = ((2.0 * pixels_per_point).round() as i32).max(thin + 1);
        Self::fitting(shape, corner, side, [thin, thick], pixels_per_point)
    }

    pub fn outline(&self) -> Rect {
        let last = self.size.side() - 1;
        self.rect_at(0, 0).union(self.rect_at(last, last)).expand(self.thick as f32)
    }

    /// The outline, with the room for clues outside it.
    pub fn bounds(&self) -> Rect {
        let [left, top, right, bottom] = self.outside.map(|cells| self.reach(cells));
        let Rect { min, max } = self.outline();
        Rect { min: min - vec2(left, top), max: max + vec2(right, bottom) }
    }

    fn reach(&self, cells: f32) -> f32 {
        (self.cell as f32 * cells).floor()
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let (row, column) = self.size.shape().position(cell);
        self.rect_at(row, column)
    }

    /// A point on a line goes to a cell beside it.
    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        // The cells on the diagonal have the edges of every row and column.
        let reach = |at: usize| self.rect_at(at, at).expand(self.thick as f32 / 2.0);
        let row = (0..self.size.side()).find(|&at| reach(at).y_range().contains(point.y))?;
        let column = (0..self.size.side()).find(|&at| reach(at).x_range().contains(point.x))?;
        self.size.shape().cell(row, column)
    }

    /// The thick lines, or the thin ones.
    pub(crate) fn lines(&self, are_thick: bool) -> impl Iterator<Item = Rect> {
        let (outline, width) =
            (self.outline(), if are_thick { self.thick } else { self.thin } as f32);
        (0..=self.size.side()).flat_map(move |at| {
            let next = self.rect_at(at, at).min;
            let across = Rect::from_x_y_ranges(outline.x_range(), next.y - width..=next.y);
            let down = Rect::from_x_y_ranges(next.x - width..=next.x, outline.y_range());
            [(across, self.box_size()[0]), (down, self.box_size()[1])]
                .into_iter()
                .filter(move |&(_, step)| width > 0.0 && (at % step == 0) == are_thick)
                .map(|(line, _)| line)
        })
    }

    /// In rows and columns.
    fn box_size(&self) -> [usize; 2] {
        let size = self.size;
        if self.has_boxes { [size.box_rows(), size.box_columns()] } else { [size.side(); 2] }
    }

    pub(crate) fn rect_at(&self, row: usize, column: usize) -> Rect {
        let edge = |corner: i32, at: usize, per_box: usize| {
            let (at, boxes_before) = (at as i32, (at / per_box) as i32);
            (corner
                + self.thick
                + at * (self.cell + self.thin)
                + boxes_before * (self.thick - self.thin)) as f32
        };
        let left = edge(self.corner[0], column, self.box_size()[1]);
        let top = edge(self.corner[1], row, self.box_size()[0]);
        Rect::from_min_size(pos2(left, top), Vec2::splat(self.cell as f32))
    }
}
