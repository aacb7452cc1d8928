//! The strong and weak links of a position, and the shortest chains along them.

use std::ops::Range;

use arrayvec::ArrayVec;
use smallvec::{SmallVec, smallvec};

use crate::{CellSet, DigitSet, House, candidates::Candidates, logic::link::Node};

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::logic) enum Links {
    OneDigit,
    /// Strong within cells, and weak between them.
    BivalueCells,
    Any,
}

/// A node's index in the graph.
type Id = u16;
/// Enough for a 9×9's nodes. A larger graph moves to the heap.
const NODES: usize = 384;
type ByDigit = [SmallVec<[Id; 96]>; 16];

/// Holds only the nodes that have a strong link, as no other can be in a chain.
pub(in crate::logic) struct Graph<'a> {
    pub position: &'a Candidates,
    nodes: SmallVec<[Node; NODES]>,
    strong: SmallVec<[SmallVec<[Id; 8]>; NODES]>,
    weak: SmallVec<[SmallVec<[Id; 32]>; NODES]>,
    /// For each digit, its candidates.
    places: ArrayVec<CellSet, 16>,
}

impl<'a> Graph<'a> {
    pub fn new(position: &'a Candidates, links: Links, grouped: bool) -> Self {
        let shape = position.shape();
        let places = shape.digits().iter().map(|digit| position.cells_with(digit)).collect();
        let mut graph =
            Self { position, nodes: smallvec![], strong: smallvec![], weak: smallvec![], places };
        let bivalue = if links == Links::OneDigit {
            CellSet::default()
        } else {
            position.cells_with_count(2)
        };
        let mut by_digit = ByDigit::default();
        for cell in bivalue.iter() {
            let mut digits = position.digits(cell).iter();
            if let (Some(a), Some(b)) = (digits.next(), digits.next()) {
                graph.join([Node::at(cell, a), Node::at(cell, b)], &mut by_digit);
            }
        }
        for house in shape.houses().filter(|_| links != Links::BivalueCells) {
            for digit in position.missing(house).iter() {
                let places = graph.places[digit.index()] & shape.members(house);
                for halves in graph.halves(house, places, grouped) {
                    graph.join(halves.map(|cells| Node { cells, digit }), &mut by_digit);
                }
            }
        }
        let weak_from = |node: &Node| {
            let digits = match node.cells.first() {
                Some(cell) if links == Links::Any && node.cells.len() == 1 => position.digits(cell),
                _ => node.digit.into(),
            };
            let seen = shape.seeing(node.cells);
            let is_excluded = |other: &Node| {
                if other.digit == node.digit {
                    (other.cells - seen).is_empty()
                } else {
                    other.cells == node.cells
                }
            };
            digits
                .iter()
                .flat_map(|digit| &by_digit[digit.index()])
                .copied()
                .filter(|&other| is_excluded(&graph.node(other)))
                .collect()
        };
        graph.weak = graph.nodes.iter().map(weak_from).collect();
        if links == Links::Any && !position.rules().is_classic() {
            graph.add_links_of_variant(&by_digit);
        }
        graph
    }

    /// The weak links across a dot, a line or a cage.
    fn add_links_of_variant(&mut self, by_digit: &ByDigit) {
        for (node, weak) in self.nodes.iter().zip(&mut self.weak) {
            let cell = node.cells.first().filter(|_| node.cells.len() == 1);
            for (cell, digit) in cell
                .into_iter()
                .flat_map(|cell| self.position.ruled_out_by_variant(cell, node.digit))
            {
                let ids = by_digit[digit.index()].iter();
                weak.extend(
                    ids.copied().find(|&id| self.nodes[usize::from(id)] == Node::at(cell, digit)),
                );
            }
        }
    }

    /// Each way to split a digit's places in a house into two nodes, which are then strongly linked.
    fn halves(&self, house: House, places: CellSet, grouped: bool) -> ArrayVec<[CellSet; 2], 8> {
        let shape = self.position.shape();
        if places.len() == 2 {
            return places.pairs().map(|(a, b)| [a.into(), b.into()]).collect();
        }
        let is_one_node = |cells: CellSet| {
            (1..=Node::MOST_CELLS).contains(&cells.len())
                && !(shape.seeing(cells) - shape.members(house)).is_empty()
        };
        let crossing = shape
            .crossings()
            .iter()
            .filter(|sides| grouped && sides.iter().any(|side| side.house == house));
        let groups = crossing
            .map(|[block, line]| places & shape.members(block.house) & shape.members(line.house));
        groups
            .map(|group| [group, places - group])
            .filter(|halves| halves.iter().all(|&half| is_one_node(half)))
            .take(8)
            .collect()
    }

    fn join(&mut self, pair: [Node; 2], by_digit: &mut ByDigit) {
        let [a, b] = pair.map(|node| {
            let known = &mut by_digit[node.digit.index()];
            known.iter().copied().find(|&at| self.node(at) == node).unwrap_or_else(|| {
                let id = self.nodes.len() as Id;
                known.push(id);
                self.nodes.push(node);
                self.strong.push(smallvec![]);
                id
            })
        });
        if !self.strong[usize::from(a)].contains(&b) {
            self.strong[usize::from(a)].push(b);
            self.strong[usize::from(b)].push(a);
        }
    }

    fn node(&self, id: Id) -> Node {
        self.nodes[usize::from(id)]
    }

    pub fn starts(&self) -> Range<usize> {
        0..self.nodes.len()
    }

    pub fn exclude_each_other(&self, a: Node, b: Node) -> bool {
        if a.digit == b.digit { self.sees(a, b) } else { a.cells == b.cells && a.cells.len() == 1 }
    }

    fn sees(&self, a: Node, b: Node) -> bool {
        (b.cells - self.position.shape().seeing(a.cells)).is_empty()
    }

    /// The candidates that are false if either node is true.
    pub fn eliminated_by(
        &self,
        [a, b]: [Node; 2],
    ) -> impl Iterator<Item = (CellSet, DigitSet)> + use<> {
        let none = (CellSet::default(), DigitSet::default());
        let across = |from: Node, to: Node| match to.cells.first() {
            Some(cell)
                if self.position.digits(cell).contains(from.digit)
                    && to.cells.len() == 1
                    && self.sees(from, to) =>
            {
                (to.cells, from.digit.into())
            }
            _ => none,
        };
        let eliminated = if a.digit == b.digit {
            [
                (
                    self.position.shape().seeing(a.cells | b.cells) & self.places[a.digit.index()],
                    a.digit.into(),
                ),
                none,
            ]
        } else if self.exclude_each_other(a, b) {
            [(a.cells, self.position.digits_in(a.cells) - a.digit.into() - b.digit.into()), none]
        } else {
            [across(a, b), across(b, a)]
        };
        eliminated.into_iter().filter(|(cells, digits)| !cells.is_empty() && !digits.is_empty())
    }

    pub fn walk(&self) -> Walk<'_> {
        Walk {
            graph: self,
            visits: smallvec![],
            seen: smallvec![[false; 2]; self.nodes.len()],
            expanded: 0,
            reported: 0,
        }
    }
}

#[derive(Clone, Copy)]
struct Visit {
    node: usize,
    /// Links from the start. The node is true if this is odd.
    length: usize,
    parent: usize,
}

/// A breadth-first search from one node taken as false.
pub(in crate::logic) struct Walk<'a> {
    graph: &'a Graph<'a>,
    visits: SmallVec<[Visit; 2 * NODES]>,
    seen: SmallVec<[[bool; 2]; NODES]>,
    expanded: usize,
    reported: usize,
}

impl Walk<'_> {
    pub fn begin(&mut self, start: usize) {
        for visit in self.visits.drain(..) {
            self.seen[visit.node] = [false; 2];
        }
        self.visits.push(Visit { node: start, length: 0, parent: 0 });
        self.seen[start][0] = true;
        self.expanded = 0;
    }

    /// The start and the next nearest node that it makes true, with the number of links between.
    pub fn next_end(&mut self, longest: usize) -> Option<([Node; 2], usize)> {
        loop {
            let Visit { node, length, .. } =
                *self.visits.get(self.expanded).filter(|visit| visit.length <= longest)?;
            let is_true = length % 2 == 1;
            let linked: &[Id] =
                if is_true { &self.graph.weak[node] } else { &self.graph.strong[node] };
            for next in linked.iter().copied().map(usize::from) {
                if !std::mem::replace(&mut self.seen[next][usize::from(!is_true)], true) {
                    self.visits.push(Visit {
                        node: next,
                        length: length + 1,
                        parent: self.expanded,
                    });
                }
            }
            (self.reported, self.expanded) = (self.expanded, self.expanded + 1);
            if is_true {
                return Some((
                    [self.graph.nodes[self.visits[0].node], self.graph.nodes[node]],
                    length,
                ));
            }
        }
    }

    /// The nodes from the start to the latest end.
    pub fn path(&self) -> SmallVec<[Node; 32]> {
        let backwards = std::iter::successors(Some(self.reported), |&at| {
            (at > 0).then(|| self.visits[at].parent)
        });
        let mut path: SmallVec<_> =
            backwards.map(|at| self.graph.nodes[self.visits[at].node]).collect();
        path.reverse();
        path
    }
}
