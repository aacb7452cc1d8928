//! The strong and weak links of a position, and the shortest chains along them.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use crate::{
    Cell, CellSet, Digit, DigitSet,
    board::{MAX_SIDE, Slots, ones},
    candidates::Candidates,
    logic::link::Node,
};

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::logic) enum Links {
    /// Within each of these digits.
    OneDigit(DigitSet),
    /// Strong within cells, and weak between them.
    BivalueCells,
    Any,
}

/// A node's index in the graph.
pub(super) type Id = u16;
/// Enough for a 9×9's nodes. A larger graph moves to the heap.
pub(super) const NODES: usize = 384;
type ByDigit = [SmallVec<[Id; 96]>; MAX_SIDE];

/// A list of numbers for each node, end to end.
pub(super) struct Lists {
    items: SmallVec<[u16; 12 * NODES]>,
    ends: SmallVec<[u32; NODES]>,
}

impl Lists {
    #[inline(always)]
    pub fn push(&mut self, item: u16) {
        self.items.push(item);
    }

    pub fn end_list(&mut self) {
        self.ends.push(self.items.len() as u32);
    }

    #[inline(always)]
    pub fn of(&self, node: usize) -> &[u16] {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.items[start as usize..self.ends[node] as usize]
    }
}

/// Holds only the nodes that have a strong link, as no other can be in a chain.
pub(in crate::logic) struct Graph<'a> {
    pub position: &'a Candidates,
    pub(super) nodes: SmallVec<[Node; NODES]>,
    pub(super) strong: SmallVec<[SmallVec<[Id; 8]>; NODES]>,
    pub(super) weak: Lists,
    /// For each node, the candidates in its cell or in sight of it that it rules out.
    pub(super) ruled_out: Lists,
    /// The node of each candidate that has one, plus 1.
    ids: SmallVec<[Id; 729]>,
    by_digit: ByDigit,
    /// For each digit, its candidates.
    places: [CellSet; MAX_SIDE],
}

impl<'a> Graph<'a> {
    /// A graph with no nodes. A full one is too large to return by value cheaply.
    #[inline(always)]
    pub fn new(position: &'a Candidates) -> Self {
        Self {
            position,
            nodes: SmallVec::new(),
            strong: SmallVec::new(),
            weak: Lists { items: SmallVec::new(), ends: SmallVec::new() },
            ruled_out: Lists { items: SmallVec::new(), ends: SmallVec::new() },
            ids: SmallVec::new(),
            by_digit: ByDigit::default(),
            places: Default::default(),
        }
    }

    /// Fills a new graph.
    pub fn link(&mut self, links: Links, grouped: bool) {
        let (position, shape) = (self.position, self.position.shape());
        let digits = if let Links::OneDigit(digits) = links { digits } else { shape.digits() };
        self.ids.resize(self.candidates(), 0);
        digits.iter().for_each(|digit| self.places[digit.index()] = position.cells_with(digit));
        if !matches!(links, Links::OneDigit(_)) {
            for cell in position.cells_with_count(2).iter() {
                let mut digits = position.digits(cell).iter();
                if let (Some(a), Some(b)) = (digits.next(), digits.next()) {
                    let pair = [self.single(cell, a), self.single(cell, b)];
                    self.join(pair);
                }
            }
        }
        if links != Links::BivalueCells {
            self.add_links_in_houses(digits, grouped);
        }
        self.add_weak_links(links);
    }

    /// How many numbers [`Self::number`] gives.
    pub(super) fn candidates(&self) -> usize {
        self.position.shape().size().side().pow(3)
    }

    fn number(&self, cell: Cell, digit: Digit) -> usize {
        cell.index() * self.position.shape().size().side() + digit.index()
    }

    /// Links each two nodes into which a digit's places in a house can be split.
    fn add_links_in_houses(&mut self, digits: DigitSet, grouped: bool) {
        let (position, shape) = (self.position, self.position.shape());
        for house in shape.houses() {
            let shared = if grouped { shape.shared_slots(house) } else { &[] };
            // A half lies within a crossing, unless a variant gives its cells other common peers.
            let may_be_node = |half: Slots| {
                half.is_single()
                    || !half.is_empty()
                        && (!position.rules().is_classic()
                            || shared.iter().any(|&it| (half - it).is_empty()))
            };
            let is_one_node = |cells: &CellSet| {
                cells.len() <= Node::MOST_CELLS
                    && !shape.seeing(*cells).is_within(shape.members(house))
            };
            for digit in (position.missing(house) & digits).iter() {
                let places = position.places(house, digit);
                if places.is_pair() {
                    let mut cells = shape.cells_at(house, places);
                    if let (Some(a), Some(b)) = (cells.next(), cells.next()) {
                        let pair = [self.single(a, digit), self.single(b, digit)];
                        self.join(pair);
                    }
                    continue;
                }
                for halves in shared.iter().map(|&it| [places & it, places - it]) {
                    if !halves[0].is_empty() && may_be_node(halves[1]) {
                        let halves = halves.map(|half| shape.cells_at(house, half).collect());
                        if halves.iter().all(is_one_node) {
                            let pair = halves.map(|cells| self.group(Node { cells, digit }));
                            self.join(pair);
                        }
                    }
                }
            }
        }
    }

    fn add_weak_links(&mut self, links: Links) {
        let (position, shape) = (self.position, self.position.shape());
        let (nodes, ids, side) = (&self.nodes[..], &self.ids[..], shape.size().side());
        for &Node { cells, digit } in nodes {
            let seen = shape.seeing(cells) & self.places[digit.index()];
            let cell = cells.single();
            let in_cell = cell.filter(|_| !matches!(links, Links::OneDigit(_)));
            for other in in_cell.map_or(digit.into(), |cell| position.digits(cell)).iter() {
                if let Some(cell) = in_cell.filter(|_| other != digit) {
                    let number = cell.index() * side + other.index();
                    self.ruled_out.push(number as u16);
                    if links == Links::Any && ids[number] > 0 {
                        self.weak.push(ids[number] - 1);
                    }
                    continue;
                }
                // Whether a node is seen is hard to predict, so this does not branch on it.
                for some in self.by_digit[digit.index()].chunks(64) {
                    let is_seen =
                        |&id: &Id| u64::from(nodes[usize::from(id)].cells.is_within(seen));
                    let bits = some.iter().rev().fold(0, |bits, id| bits << 1 | is_seen(id));
                    ones(bits).for_each(|at| self.weak.push(some[at]));
                }
            }
            for cell in seen.iter() {
                self.ruled_out.push((cell.index() * side + digit.index()) as u16);
            }
            // The weak links across a dot, a line or a cage.
            if let Some(cell) =
                cell.filter(|_| links == Links::Any && !position.rules().is_classic())
            {
                for (cell, digit) in position.ruled_out_by_variant(cell, digit) {
                    if let Some(id) = ids[cell.index() * side + digit.index()].checked_sub(1) {
                        self.weak.push(id);
                    }
                }
            }
            self.weak.end_list();
            self.ruled_out.end_list();
        }
    }

    fn single(&mut self, cell: Cell, digit: Digit) -> Id {
        let number = self.number(cell, digit);
        if self.ids[number] == 0 {
            self.ids[number] = self.add(Node::at(cell, digit)) + 1;
        }
        self.ids[number] - 1
    }

    fn group(&mut self, node: Node) -> Id {
        if let Some(cell) = node.cells.single() {
            return self.single(cell, node.digit);
        }
        let mut known = self.by_digit[node.digit.index()].iter().copied();
        known.find(|&id| self.nodes[usize::from(id)] == node).unwrap_or_else(|| self.add(node))
    }

    fn add(&mut self, node: Node) -> Id {
        let id = self.nodes.len() as Id;
        self.by_digit[node.digit.index()].push(id);
        self.nodes.push(node);
        self.strong.push(SmallVec::new());
        id
    }

    fn join(&mut self, [a, b]: [Id; 2]) {
        if !self.strong[usize::from(a)].contains(&b) {
            self.strong[usize::from(a)].push(b);
            self.strong[usize::from(b)].push(a);
        }
    }

    pub fn starts(&self) -> Range<usize> {
        0..self.nodes.len()
    }

    pub fn exclude_each_other(&self, a: Node, b: Node) -> bool {
        if a.digit == b.digit {
            self.sees(a, b)
        } else {
            a.cells == b.cells && a.cells.single().is_some()
        }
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
        let across = |from: Node, to: Node| match to.cells.single() {
            Some(cell)
                if self.position.digits(cell).contains(from.digit) && self.sees(from, to) =>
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

    #[inline(always)]
    pub fn walk(&self) -> Walk<'_> {
        Walk {
            graph: self,
            visits: SmallVec::new(),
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
                if is_true { self.graph.weak.of(node) } else { &self.graph.strong[node] };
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
