//! The geometry of a board, as tables. Nothing else in the engine does box arithmetic.

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Digit, DigitSet, Size, Slots};

/// A row, column or box: a group of cells that holds each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct House(u8);

impl House {
    pub(super) fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A jigsaw's region counts as a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

/// What houses a board has besides its rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Division {
    /// The usual boxes of its size.
    Boxes,
    /// A jigsaw's regions.
    Regions,
    /// None.
    Undivided,
}

impl Division {
    fn houses_per_cell(self) -> usize {
        if self == Self::Undivided { 2 } else { 3 }
    }
}

/// A house's side of an overlap of several cells with another house.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crossing {
    pub house: House,
    pub shared: Slots,
}

/// Which cells a board has, and how its houses group them.
///
/// ```
/// let shape = sparkdoku_engine::Size::Nine.shape();
/// let centre = shape.cell(4, 4).unwrap();
/// assert_eq!(shape.peers(centre).len(), 20);
/// ```
///
/// Methods that take a cell or a house may panic if it came from a larger shape.
#[derive(Clone, Debug)]
pub struct Shape {
    size: Size,
    /// Rows, then columns, then any boxes. A jigsaw's regions take the place of the boxes.
    houses: Vec<Vec<Cell>>,
    /// For each cell, its houses and its position in each. With no boxes the row is there twice,
    /// so that the solvers' inner loops have a fixed length.
    houses_and_slots: Vec<[(House, Slots); 3]>,
    peers: Vec<CellSet>,
    /// The peers that a variant adds. Empty if it adds none.
    extra_peers: Vec<CellSet>,
    division: Division,
    members: Vec<CellSet>,
    everywhere: CellSet,
    digits: DigitSet,
    /// Each box with each line through it, the box first.
    crossings: Vec<[Crossing; 2]>,
    /// For each house, its slots in each of those.
    shared: Vec<Vec<Slots>>,
    /// How boxes divide a row, and a column.
    segments: [Vec<Slots>; 2],
}

impl Shape {
    pub(super) fn new(size: Size) -> Self {
        let (side, rows, columns) = (size.side(), size.box_rows(), size.box_columns());
        let box_of = |cell: Cell| cell.index() / side / rows * rows + cell.index() % side / columns;
        match size.has_boxes() {
            true => Self::divided(size, Division::Boxes, box_of),
            false => Self::without_boxes(size),
        }
    }

    /// Each region, counted from 0, must have as many cells as a row.
    pub(crate) fn jigsaw(size: Size, region_of: impl Fn(Cell) -> usize) -> Self {
        Self::divided(size, Division::Regions, region_of)
    }

    pub(crate) fn without_boxes(size: Size) -> Self {
        Self::divided(size, Division::Undivided, |_| 0)
    }

    fn divided(size: Size, division: Division, region_of: impl Fn(Cell) -> usize) -> Self {
        let side = size.side();
        let runs = |length: usize| {
            let run = |start: usize| (start..side.min(start + length)).collect();
            (0..side).step_by(length).map(run).collect()
        };
        let block = match size.has_boxes() {
            true => [size.box_columns(), size.box_rows()],
            false => size.digit_block(),
        };
        let mut shape = Self {
            size,
            houses: vec![Vec::new(); division.houses_per_cell() * side],
            houses_and_slots: Vec::new(),
            peers: Vec::new(),
            extra_peers: Vec::new(),
            division,
            members: Vec::new(),
            everywhere: (0..size.area()).map(Cell::from_index).collect(),
            digits: (0..side).map(Digit::from_index).collect(),
            crossings: Vec::new(),
            shared: Vec::new(),
            segments: block.map(runs),
        };
        for cell in shape.cells() {
            let (row, column) = shape.position(cell);
            let mut join = |house: usize| {
                shape.houses[house].push(cell);
                (House::from_index(house), Slots::only(shape.houses[house].len() - 1))
            };
            let (row, column) = (join(row), join(side + column));
            let block = match division {
                Division::Undivided => row,
                _ => join(2 * side + region_of(cell)),
            };
            shape.houses_and_slots.push([row, column, block]);
        }
        shape.members = shape.houses().map(|house| shape.cells_in(house).collect()).collect();
        shape.peers = shape.cells().map(|cell| shape.find_peers(cell)).collect();
        shape.crossings = shape.find_crossings();
        shape.shared = vec![Vec::new(); shape.houses.len()];
        for side in shape.crossings.iter().flatten() {
            shape.shared[side.house.index()].push(side.shared);
        }
        shape
    }

    /// Keeps the cell's digit out of the other cells. The caller must do the reverse too.
    pub(crate) fn add_peers(&mut self, cell: Cell, others: CellSet) {
        let (at, new) = (cell.index(), others - cell.into() - self.peers(cell));
        self.extra_peers.resize(self.size.area(), CellSet::default());
        self.extra_peers[at] = self.extra_peers[at] | new;
        self.peers[at] = self.peers[at] | new;
    }

    fn find_peers(&self, cell: Cell) -> CellSet {
        let members = self.houses_of(cell).map(|house| self.members(house));
        members.fold(CellSet::default(), |all, cells| all | cells) - cell.into()
    }

    fn find_crossings(&self) -> Vec<[Crossing; 2]> {
        let side_of = |house: House, other: House| {
            let in_both = |&(_, cell): &(usize, Cell)| self.houses_of(cell).any(|h| h == other);
            let shared = self.cells_in(house).enumerate().filter(in_both).map(|(slot, _)| slot);
            Crossing { house, shared: shared.collect() }
        };
        let (boxes, lines): (Vec<_>, Vec<_>) =
            self.houses().partition(|&house| self.kind(house) == HouseKind::Box);
        let pairs = boxes.iter().flat_map(|&block| lines.iter().map(move |&line| (block, line)));
        pairs
            .filter(|&(block, line)| (self.members(block) & self.members(line)).len() > 1)
            .map(|(block, line)| [side_of(block, line), side_of(line, block)])
            .collect()
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every digit of this board.
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.size.area()).map(Cell::from_index)
    }

    /// The cell in this row and column, counted from 0, if the board has one there.
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        let side = self.size.side();
        (row < side && column < side).then(|| Cell::from_index(row * side + column))
    }

    /// The cell's row and column, counted from 0.
    pub fn position(&self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.size.side(), cell.index() % self.size.side())
    }

    /// Every house.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        (0..self.houses.len()).map(House::from_index)
    }

    /// The houses that the cell lies in.
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        let houses = &self.houses_and_slots(cell)[..self.division.houses_per_cell()];
        houses.iter().map(|&(house, _)| house)
    }

    /// The house's cells, in reading order.
    pub fn cells_in(&self, house: House) -> impl Iterator<Item = Cell> + Clone {
        self.houses[house.index()].iter().copied()
    }

    /// The other cells that cannot hold this one's digit: those of its houses, and any that a variant
    /// adds.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// Whether irregular regions take the place of the boxes.
    pub fn is_jigsaw(&self) -> bool {
        self.division == Division::Regions
    }

    /// Whether the board has boxes, regions or neither.
    pub fn division(&self) -> Division {
        self.division
    }

    /// The kinds of house that the board has.
    pub(crate) fn house_kinds(&self) -> &'static [HouseKind] {
        &[HouseKind::Row, HouseKind::Column, HouseKind::Box][..self.division.houses_per_cell()]
    }

    /// The cell's box or region, counted from 0 in the reading order of their first cells. On a
    /// board with neither it is the cell's row.
    pub fn region_of(&self, cell: Cell) -> usize {
        self.number(self.house_of(cell, HouseKind::Box)) - 1
    }

    /// The peers that share no row, column or box with the cell. `None` if no cell has any.
    pub(crate) fn extra_peers(&self, cell: Cell) -> Option<CellSet> {
        self.extra_peers.get(cell.index()).copied()
    }

    pub(crate) fn all_cells(&self) -> CellSet {
        self.everywhere
    }

    /// The cell that is this many rows down and columns to the right.
    pub(crate) fn offset(&self, cell: Cell, [down, right]: [isize; 2]) -> Option<Cell> {
        let (row, column) = self.position(cell);
        self.cell(row.checked_add_signed(down)?, column.checked_add_signed(right)?)
    }

    /// How many rows down and columns right one cell is from another.
    pub(crate) fn offset_between(&self, from: Cell, to: Cell) -> [isize; 2] {
        let [from, to] = [from, to].map(|cell| self.position(cell));
        [to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize]
    }

    /// The cells that share an edge with this one.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        [[-1, 0], [0, -1], [0, 1], [1, 0]].into_iter().filter_map(move |by| self.offset(cell, by))
    }

    /// Each two cells that share an edge, once.
    pub fn edges(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().flat_map(|cell| {
            self.neighbours(cell).filter(move |&other| other > cell).map(move |other| [cell, other])
        })
    }

    /// The cells of the set that can be reached from `start` across edges within the set.
    pub fn connected(&self, start: Cell, cells: CellSet) -> CellSet {
        let (mut reached, mut frontier) = (CellSet::default(), CellSet::from(start));
        while !frontier.is_empty() {
            reached = reached | frontier;
            let around: CellSet = frontier.iter().flat_map(|cell| self.neighbours(cell)).collect();
            frontier = (around & cells) - reached;
        }
        reached
    }

    /// Every house, in the order that people scan them.
    pub(crate) fn boxes_then_lines(&self) -> impl Iterator<Item = House> + use<> {
        let lines = 2 * self.size.side();
        (lines..self.houses.len()).chain(0..lines).map(House::from_index)
    }

    pub(crate) fn cells_at(
        &self,
        house: House,
        slots: Slots,
    ) -> impl Iterator<Item = Cell> + Clone {
        let cells = &self.houses[house.index()];
        slots.iter().map(|slot| cells[slot])
    }

    pub(crate) fn members(&self, house: House) -> CellSet {
        self.members[house.index()]
    }

    /// The cells that are peers of all of these.
    pub(crate) fn seeing(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.everywhere, |seeing, cell| seeing & self.peers(cell))
    }

    pub(crate) fn seeing_any(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::default(), |seeing, cell| seeing | self.peers(cell))
    }

    /// The house of this kind with this number, counted from 0.
    pub(crate) fn house(&self, kind: HouseKind, nth: usize) -> House {
        House::from_index(kind as usize * self.size.side() + nth)
    }

    /// On a board with no boxes, a cell's row stands for its box.
    pub(crate) fn house_of(&self, cell: Cell, kind: HouseKind) -> House {
        self.houses_and_slots(cell)[kind as usize].0
    }

    pub(crate) fn houses_and_slots(&self, cell: Cell) -> &[(House, Slots); 3] {
        &self.houses_and_slots[cell.index()]
    }

    pub(crate) fn crossings(&self) -> &[[Crossing; 2]] {
        &self.crossings
    }

    /// The house's slots in each of its crossings.
    pub(crate) fn shared_slots(&self, house: House) -> &[Slots] {
        &self.shared[house.index()]
    }

    /// The slots that each box takes in a line of this kind. A jigsaw has those of the usual boxes, or
    /// of blocks about as large if its size has none.
    pub(crate) fn segments(&self, line: HouseKind) -> &[Slots] {
        &self.segments[line as usize]
    }

    /// Whether the house is a row, a column or a box.
    pub fn kind(&self, house: House) -> HouseKind {
        [HouseKind::Row, HouseKind::Column, HouseKind::Box][house.index() / self.size.side()]
    }

    /// The house's number among those of its kind, counted from 1.
    pub fn number(&self, house: House) -> usize {
        house.index() % self.size.side() + 1
    }
}
