//! The links of a chain, and the claims that they join.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::roles::Mark;
use crate::{Cell, CellSet, Digit, House, candidates::Candidates};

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
        let mut repeated = cells.iter().cycle();
        Self(std::array::from_fn(|_| repeated.next().unwrap_or(Cell::from_index(0))), digit)
    }
}

pub(super) type Chain = SmallVec<[Link; 32]>;

/// One inference of a chain. A strong link says that if its start is false, its end is true. A weak
/// link says that if its start is true, its end is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    from: PackedNode,
    to: PackedNode,
    pub(super) strong: bool,
}

impl Link {
    pub(super) fn new(from: Node, to: Node, strong: bool) -> Self {
        Self { from: from.into(), to: to.into(), strong }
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
    pub fn of(link: &Link, position: &Candidates) -> Self {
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

/// The mark of a variant that makes a weak link, if no cell, row, column or box does.
fn shared_mark(link: &Link, position: &Candidates) -> Option<Mark> {
    let (model, shape) = (position.rules().model()?, position.shape());
    let (cells, is_one_digit) = (link.start().cells | link.end().cells, link.from.1 == link.to.1);
    let is_in_house =
        shape.houses_of(cells.first()?).any(|house| cells.is_within(shape.members(house)));
    (cells.len() > 1 && !(is_one_digit && is_in_house)).then_some(())?;
    let pairs = model.pairs.iter().filter(|pair| {
        let side = usize::from(pair.cells[1] == link.from.0[0]);
        !is_one_digit && !pair.partners[side][link.from.1.index()].contains(link.to.1)
    });
    let pairs = pairs.map(|pair| (pair.rule, CellSet::from_iter(pair.cells)));
    let cages = model.cages.iter().map(|cage| (cage.rule, cage.cells));
    let groups =
        model.groups.iter().filter(|_| is_one_digit).map(|group| (group.rule, group.cells));
    let (rule, cells) = pairs.chain(cages).chain(groups).find(|&(_, own)| cells.is_within(own))?;
    Some(Mark::new(rule, cells))
}
