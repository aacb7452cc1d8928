//! The links of a chain, and the claims that they join.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::roles::Mark;
use crate::{Cell, CellSet, Digit, DigitSet, House, candidates::Candidates};

/// The claim that a digit is in one of some cells: usually in one cell, or in a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub cells: CellSet,
    pub digit: Digit,
}

impl Node {
    /// A jigsaw has larger groups, which chains leave out.
    pub const MOST_CELLS: usize = 4;

    pub fn at(cell: Cell, digit: Digit) -> Self {
        Self { cells: cell.into(), digit }
    }
}

/// A compact [`Node`], which keeps chains small. A group lies where a box and a line cross, so it has
/// at most four cells. A smaller one repeats its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PackedNode([Cell; 4], Digit);

impl From<Node> for PackedNode {
    fn from(Node { cells, digit }: Node) -> Self {
        debug_assert!((1..=4).contains(&cells.len()));
        if let Some(cell) = cells.single() {
            return Self([cell; 4], digit);
        }
        let (mut packed, mut count) = ([Cell::from_index(0); 4], 0);
        for cell in cells.iter().take(4) {
            packed[count] = cell;
            count += 1;
        }
        (count..4).for_each(|at| packed[at] = packed[at - count]);
        Self(packed, digit)
    }
}

pub(super) type Chain = SmallVec<[ChainLink; 32]>;

/// One inference of a chain. A strong link says that if its start is false, its end is true. A weak
/// link says that if its start is true, its end is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChainLink {
    from: PackedNode,
    to: PackedNode,
    pub(super) strong: bool,
}

impl ChainLink {
    pub(super) fn new(from: Node, to: Node, strong: bool) -> Self {
        Self { from: from.into(), to: to.into(), strong }
    }

    /// The same for two candidates.
    pub(super) fn between(from: (Cell, Digit), to: (Cell, Digit), strong: bool) -> Self {
        Self { from: PackedNode([from.0; 4], from.1), to: PackedNode([to.0; 4], to.1), strong }
    }

    /// Links the nodes in order, beginning with a strong link.
    pub(super) fn alternating(nodes: impl AsRef<[Node]>) -> Chain {
        let pairs = nodes.as_ref().windows(2).enumerate();
        pairs.map(|(at, pair)| Self::new(pair[0], pair[1], at % 2 == 0)).collect()
    }

    /// The start: a digit, and the cells of which one may hold it.
    pub fn from(&self) -> (CellSet, Digit) {
        (CellSet::from_iter(self.from.0), self.from.1)
    }

    /// The end, in the same form.
    pub fn to(&self) -> (CellSet, Digit) {
        (CellSet::from_iter(self.to.0), self.to.1)
    }

    /// Whether the link is strong.
    pub fn is_strong(&self) -> bool {
        self.strong
    }

    /// The cells of both ends, if the link rests on their seeing each other.
    pub(super) fn cells_that_see(&self) -> Option<(CellSet, CellSet)> {
        (!self.strong && self.from.1 == self.to.1).then(|| (self.from().0, self.to().0))
    }

    pub(super) fn add_ends_to(&self, cells: &mut CellSet, digits: &mut DigitSet) {
        for PackedNode(packed, digit) in [self.from, self.to] {
            let count = if packed[0] == packed[1] { 1 } else { 4 };
            packed[..count].iter().for_each(|&cell| cells.insert(cell));
            *digits = *digits | digit.into();
        }
    }

    pub(super) fn start(&self) -> Node {
        let (cells, digit) = self.from();
        Node { cells, digit }
    }

    pub(super) fn end(&self) -> Node {
        let (cells, digit) = self.to();
        Node { cells, digit }
    }
}

/// Why a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum LinkReason {
    Weak,
    /// The cell has only these two candidates.
    TwoCandidates,
    /// The house has only these two places for the digit.
    TwoPlaces(House),
    /// Earlier links have ruled out the cell's other digits, or the digit's other places.
    EarlierLinks,
    /// A weak link across a dot, or within a cage, a line or an extra house.
    Variant(Mark),
}

impl LinkReason {
    pub fn of(link: &ChainLink, position: &Candidates) -> Self {
        let cells = link.start().cells | link.end().cells;
        let mut houses =
            cells.first().into_iter().flat_map(|cell| position.shape().houses_of(cell));
        if !link.strong {
            shared_mark(link, position).map_or(Self::Weak, Self::Variant)
        } else if link.start().digit != link.end().digit {
            if position.digits_in(cells).len() == 2 {
                Self::TwoCandidates
            } else {
                Self::EarlierLinks
            }
        } else {
            houses
                .find(|&house| position.cells_in(house, link.end().digit) == cells)
                .map_or(Self::EarlierLinks, Self::TwoPlaces)
        }
    }
}

/// The mark of a variant that makes a weak link between two cells, if no row, column or box does.
fn shared_mark(link: &ChainLink, position: &Candidates) -> Option<Mark> {
    let (model, shape) = (position.rules().model()?, position.shape());
    let ((from, digit), (to, lost)) = ((link.from.0[0], link.from.1), (link.to.0[0], link.to.1));
    let both = Some(link.start().cells | link.end().cells).filter(|it| it.len() == 2)?;
    if digit == lost && shape.peers(from).contains(to) {
        return position.rules().sight(from, to).map(|(rule, cells)| Mark::new(rule, cells));
    }
    let pairs = model.pairs_at(from).iter().filter_map(|&(pair, side)| {
        let pair = &model.pairs[pair];
        let forbids =
            pair.cells[1 - side] == to && !pair.partners[side][digit.index()].contains(lost);
        forbids.then(|| Mark::new(pair.rule, both))
    });
    let cages = model.cages.iter().filter(|cage| {
        let needed: DigitSet = position.placed_in(cage.cells).chain([digit]).collect();
        let others = position.blank_among(cage.cells) - from.into();
        let has_both = |&set: &DigitSet| {
            ((needed | lost.into()) - set).is_empty()
                && others.iter().all(|other| !(position.digits(other) & (set - needed)).is_empty())
        };
        both.is_within(cage.cells) && !cage.sets.iter().any(has_both)
    });
    pairs.chain(cages.map(|cage| Mark::new(cage.rule, cage.cells))).next()
}
