//! The plain thoughts that a case is made of, and what each shows under a supposition.

use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::{pieces::Piece, places::OpenHouse, supposition::Supposition, ways::Support};
use crate::{
    Cell, CellSet, Digit, DigitSet, Shape, board::MAX_SIDE, candidates::Candidates, rules::Model,
};

/// A digit with more places than this seldom rules anything out.
const MOST_PLACES: usize = 3;

/// Something to look at. Houses and pieces are known by their place in [`Thinker`].
#[derive(Clone, Copy)]
pub(super) enum Thought {
    Cell(Cell),
    DigitInHouse(usize, Digit),
    DigitInPiece(usize, Digit),
    /// Only the blanks with these bits are narrowed.
    Piece(usize, u16),
}

/// What a thought shows.
#[derive(Clone, Copy)]
pub(super) enum Finding {
    Nothing,
    /// A piece, the bits of some of its blanks, and what is left of each blank.
    Digits(usize, u16, [DigitSet; MAX_SIDE]),
    Place(Digit, Cell),
    /// The last place is there twice if there are only two.
    Places(Digit, [Cell; MOST_PLACES]),
    Obstacle,
}

impl Finding {
    #[inline]
    fn among(digit: Digit, mut cells: impl Iterator<Item = Cell>) -> Self {
        let Some(first) = cells.next() else { return Self::Obstacle };
        let Some(second) = cells.next() else { return Self::Place(digit, first) };
        match cells.next() {
            None => Self::Places(digit, [first, second, second]),
            Some(third) if cells.next().is_none() => Self::Places(digit, [first, second, third]),
            Some(_) => Self::Nothing,
        }
    }
}

pub(super) struct Thinker<'a> {
    position: &'a Candidates,
    shape: &'a Shape,
    pub houses: Vec<OpenHouse>,
    pub pieces: Vec<Piece>,
    /// Those of each piece, in reading order.
    pub blanks: Vec<ArrayVec<Cell, MAX_SIDE>>,
    /// By a piece and its candidates, the place in `views`. Many suppositions leave it the same ones.
    short_views: FxHashMap<u128, u32>,
    long_views: FxHashMap<(usize, [DigitSet; MAX_SIDE]), u32>,
    pub views: Vec<View>,
    /// For the views, each needed digit that has a few places, and the cells that see them all.
    pub pointers: Vec<(Digit, CellSet)>,
    /// The peers of each cell in one number, and then every cell. `None` if the board is too large for that.
    peers: Option<Box<[u128; 129]>>,
}

/// What a piece shows while it has certain candidates.
pub(super) struct View {
    pub support: Support,
    /// Whether the support lacks any of the candidates.
    pub narrows: bool,
    pub pointers: Range<usize>,
}

/// The first 128 cells.
#[inline]
fn low(cells: CellSet) -> u128 {
    u128::from(cells.0[1]) << 64 | u128::from(cells.0[0])
}

impl<'a> Thinker<'a> {
    pub fn new(position: &'a Candidates, model: &Model) -> Self {
        let pieces = Piece::all(position, model, position.shape().all_cells());
        Self {
            position,
            shape: position.shape(),
            houses: OpenHouse::all(position, model),
            blanks: pieces.iter().map(|piece| piece.blanks.iter().collect()).collect(),
            short_views: FxHashMap::with_capacity_and_hasher(64 * pieces.len(), Default::default()),
            long_views: FxHashMap::default(),
            views: Vec::with_capacity(64 * pieces.len()),
            pointers: Vec::new(),
            peers: (position.shape().size().area() <= 128).then(|| {
                let (mut peers, shape) = (Box::new([u128::MAX; _]), position.shape());
                shape.cells().for_each(|cell| peers[cell.index()] = low(shape.peers(cell)));
                peers
            }),
            pieces,
        }
    }

    /// The place of the piece's view in `views`.
    #[inline]
    pub fn view(&mut self, piece: usize, left: &Supposition) -> usize {
        if self.blanks[piece].len() > 6 {
            return self.long_view(piece, left);
        }
        let mut key = 0;
        for &cell in &self.blanks[piece] {
            key = key << 16 | u128::from(left.digits(cell).0);
        }
        key |= (piece as u128) << 96;
        self.short_views.get(&key).copied().unwrap_or_else(|| {
            let at = self.add_view(piece, left);
            self.short_views.insert(key, at);
            at
        }) as usize
    }

    #[inline(never)]
    fn long_view(&mut self, piece: usize, left: &Supposition) -> usize {
        let mut key = (piece, [DigitSet::default(); MAX_SIDE]);
        key.1.iter_mut().zip(&self.blanks[piece]).for_each(|(it, &cell)| *it = left.digits(cell));
        self.long_views.get(&key).copied().unwrap_or_else(|| {
            let at = self.add_view(piece, left);
            self.long_views.insert(key, at);
            at
        }) as usize
    }

    #[inline(never)]
    fn add_view(&mut self, piece: usize, left: &Supposition) -> u32 {
        let (support, first) =
            (self.pieces[piece].support(self.position, left), self.pointers.len());
        for digit in support.1.iter() {
            if let Finding::Places(_, cells) = self.digit_in_piece(piece, digit, &support) {
                self.pointers.push((digit, self.seeing(cells)));
            }
        }
        // A cell that had one candidate from the start has yet to rule it out for its peers.
        let narrows = self.blanks[piece].iter().zip(support.0).any(|(&cell, digits)| {
            digits != left.digits(cell)
                || digits.is_empty()
                || self.position.digits(cell).at_most_one()
        });
        self.views.push(View { support, narrows, pointers: first..self.pointers.len() });
        self.views.len() as u32 - 1
    }

    /// False only if the digit's places in the house rule nothing out. Most do not, and branches that
    /// found that out one place at a time would be most of a case's cost.
    #[inline]
    pub fn may_tell(&self, house: usize, digit: Digit, left: &Supposition) -> bool {
        let Some(peers) = &self.peers else { return true };
        let places = low(left.places().of(digit));
        let all = places & low(self.houses[house].blanks);
        let later = |cells: u128| cells & cells.wrapping_sub(1);
        let (second, third) = (later(all), later(later(all)));
        let [a, b, c] = [all, second, third].map(|it| it.trailing_zeros() as usize);
        let has_others =
            left.has_unmarked_pairs | (left.digits(Cell::from_index(a)) != digit.into());
        (later(third) == 0)
            & ((peers[a] & peers[b] & peers[c] & places != 0) | (second == 0) & has_others)
    }

    #[inline]
    pub fn think(&mut self, thought: Thought, left: &Supposition) -> Finding {
        match thought {
            Thought::Cell(cell) => match left.digits(cell) {
                digits if digits.is_empty() => Finding::Obstacle,
                digits => digits.single().map_or(Finding::Nothing, |it| Finding::Place(it, cell)),
            },
            Thought::DigitInHouse(at, digit) => {
                Finding::among(digit, (left.places().of(digit) & self.houses[at].blanks).iter())
            }
            Thought::DigitInPiece(at, digit) => {
                let view = self.view(at, left);
                self.digit_in_piece(at, digit, &self.views[view].support)
            }
            Thought::Piece(at, only) => {
                let view = self.view(at, left);
                Self::piece(at, only, &self.views[view].support)
            }
        }
    }

    #[inline]
    pub fn digit_in_piece(&self, at: usize, digit: Digit, (allowed, needed): &Support) -> Finding {
        let cells = self.blanks[at].iter().zip(allowed).filter(|it| it.1.contains(digit));
        match needed.contains(digit) {
            true => Finding::among(digit, cells.map(|it| *it.0)),
            false => Finding::Nothing,
        }
    }

    #[inline]
    pub fn piece(at: usize, only: u16, &(allowed, _): &Support) -> Finding {
        if allowed[0].is_empty() { Finding::Obstacle } else { Finding::Digits(at, only, allowed) }
    }

    /// The cells and digits that the thought looks at.
    pub fn subject(&self, thought: Thought) -> (CellSet, DigitSet) {
        match thought {
            Thought::Cell(cell) => (cell.into(), self.shape.digits()),
            Thought::DigitInHouse(at, digit) => (self.houses[at].blanks, digit.into()),
            Thought::DigitInPiece(at, _) | Thought::Piece(at, _) => {
                (self.pieces[at].blanks, self.shape.digits())
            }
        }
    }

    /// The cells of a [`Finding::Digits`], each with its digits.
    #[inline]
    pub fn narrowed(
        &self,
        piece: usize,
        only: u16,
        allowed: &[DigitSet],
    ) -> impl Iterator<Item = (Cell, DigitSet)> {
        let cells = self.blanks[piece].iter().zip(allowed).enumerate();
        cells.filter(move |(at, _)| only >> at & 1 == 1).map(|(_, (&cell, &digits))| (cell, digits))
    }

    #[inline]
    pub fn seeing(&self, [a, b, c]: [Cell; MOST_PLACES]) -> CellSet {
        self.shape.peers(a) & self.shape.peers(b) & self.shape.peers(c)
    }

    #[inline]
    pub fn apply(&self, finding: &Finding, left: &mut Supposition) {
        match *finding {
            Finding::Nothing | Finding::Obstacle => {}
            Finding::Digits(piece, only, ref allowed) => {
                self.narrowed(piece, only, allowed).for_each(|(cell, it)| left.narrow(cell, it));
            }
            Finding::Place(digit, cell) => left.put(cell, digit),
            Finding::Places(digit, cells) => left.remove(digit, self.seeing(cells)),
        }
    }

    /// Leaves the candidates as they were.
    pub fn meets_obstacle(&mut self, thoughts: &[Thought], left: &mut Supposition) -> bool {
        let count = left.losses().len();
        let meets = thoughts.iter().enumerate().any(|(at, &thought)| {
            let finding = self.think(thought, left);
            if at + 1 < thoughts.len() {
                self.apply(&finding, left);
            }
            matches!(finding, Finding::Obstacle)
        });
        left.go_back_to(count);
        meets
    }
}
