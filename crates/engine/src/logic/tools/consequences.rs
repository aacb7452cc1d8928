//! What follows from supposing a few digits for a cell, cut down to the thoughts that show it to fail.

use std::{cell::RefCell, collections::HashMap};

use smallvec::SmallVec;

use super::{
    pieces::Piece,
    places::{OpenHouse, Places},
    ways::Support,
};
use crate::{
    Cell, CellSet, Digit, DigitSet,
    board::MAX_SIDE,
    candidates::Candidates,
    logic::{
        proof::{Home, Inference, Obstacle},
        roles::Part,
    },
    rules::Model,
};

/// A digit with more places than this seldom rules anything out.
const MOST_PLACES: usize = 3;
/// Of the obstacles that turn up together, so many are tried for a short proof.
const MOST_OBSTACLES: usize = 6;
/// A piece with too many ways is filled again once its candidates have no more combinations than this.
const MOST_COMBINATIONS: usize = 1500;

/// Something to look at. Houses and pieces are known by their place in [`Reasoner`].
#[derive(Clone, Copy)]
enum Thought {
    Cell(Cell),
    DigitInHouse(usize, Digit),
    DigitInPiece(usize, Digit),
    /// Only these cells are narrowed.
    Piece(usize, CellSet),
}

/// What a thought shows.
enum Finding {
    Nothing,
    Digits(SmallVec<[(Cell, DigitSet); MAX_SIDE]>),
    Places(Digit, CellSet),
    Obstacle,
}

pub(in crate::logic) struct Reasoner<'a> {
    position: &'a Candidates,
    start: Places,
    houses: Vec<OpenHouse>,
    pub pieces: Vec<Piece>,
    /// Of the pieces with too many ways, by their candidates. Many suppositions leave them the same ones.
    refilled: RefCell<HashMap<(usize, [u128; 2]), Support>>,
}

impl<'a> Reasoner<'a> {
    pub fn new(position: &'a Candidates, model: &Model) -> Self {
        Self {
            position,
            start: Places::new(position),
            houses: OpenHouse::all(position, model),
            refilled: RefCell::default(),
            pieces: Piece::all(position, model, position.shape().all_cells()),
        }
    }

    /// Why the cell cannot hold any of the digits, if so many inferences show it.
    pub fn refute(
        &self,
        cell: Cell,
        digits: DigitSet,
        most: usize,
    ) -> Option<(Vec<Inference>, Obstacle)> {
        let mut supposed = self.start.clone();
        self.narrow(&mut supposed, cell, digits);
        let (mut before, mut places) = (self.start.clone(), supposed.clone());
        let (mut trail, mut ends) = (Vec::new(), Vec::new());
        // Each round looks only at what the last one left, so the nearest obstacles come first.
        for _ in 0..=most {
            let (mut next, round) = (places.clone(), trail.len());
            self.each_thought(
                &before.without(&places),
                &places,
                |thought, finding| match finding {
                    Finding::Obstacle => ends.push(thought),
                    finding => {
                        let so_far = next.clone();
                        self.apply(&finding, &mut next);
                        trail.extend((next != so_far).then_some(thought));
                    }
                },
            );
            if !ends.is_empty() {
                trail.truncate(round);
            }
            if trail.len() == round {
                break;
            }
            before = std::mem::replace(&mut places, next);
        }
        let proofs = ends.iter().take(MOST_OBSTACLES);
        let proofs = proofs.filter_map(|&end| self.shorten(&supposed, &trail, end, most));
        self.tell(supposed.clone(), proofs.min_by_key(Vec::len)?)
    }

    fn each_thought(
        &self,
        lost: &Places,
        places: &Places,
        mut visit: impl FnMut(Thought, Finding),
    ) {
        let changed = lost.cells();
        let mut look =
            |thought, support: Option<&Support>| match self.think_with(thought, places, support) {
                Finding::Nothing => {}
                finding => visit(thought, finding),
            };
        changed.iter().for_each(|cell| look(Thought::Cell(cell), None));
        for (at, piece) in self.pieces.iter().enumerate() {
            if piece.blanks.overlaps(changed) {
                let support = self.support(at, places);
                look(Thought::Piece(at, piece.blanks), Some(&support));
                for digit in support.1.iter() {
                    look(Thought::DigitInPiece(at, digit), Some(&support));
                }
            }
        }
        for (at, house) in self.houses.iter().enumerate().filter(|it| it.1.blanks.overlaps(changed))
        {
            for digit in house.missing.iter().filter(|&it| lost.of(it).overlaps(house.blanks)) {
                look(Thought::DigitInHouse(at, digit), None);
            }
        }
    }

    fn support(&self, at: usize, places: &Places) -> Support {
        let (piece, position) = (&self.pieces[at], self.position);
        if let Some(fillings) = piece.fillings(position) {
            return fillings.support(places);
        }
        // Sixteen bits for each cell. Two numbers hash faster than sixteen sets.
        let mut candidates = [0; 2];
        for (nth, cell) in piece.blanks.iter().enumerate() {
            candidates[nth / 8] |= u128::from(places.digits(position, cell).0) << (nth % 8 * 16);
        }
        *self.refilled.borrow_mut().entry((at, candidates)).or_insert_with(|| {
            match piece.fillings_within(position, places, MOST_COMBINATIONS) {
                Some(fillings) => fillings.support(places),
                None => (piece.narrowed(position, places), DigitSet::default()),
            }
        })
    }

    fn think(&self, thought: Thought, places: &Places) -> Finding {
        self.think_with(thought, places, None)
    }

    /// `known` is the support of the thought's piece, if the caller has it.
    fn think_with(&self, thought: Thought, places: &Places, known: Option<&Support>) -> Finding {
        let support = |at| known.copied().unwrap_or_else(|| self.support(at, places));
        let among = |digit, cells: CellSet| match cells.len() {
            0 => Finding::Obstacle,
            1..=MOST_PLACES => Finding::Places(digit, cells),
            _ => Finding::Nothing,
        };
        match thought {
            Thought::Cell(cell) => match places.digits(self.position, cell) {
                digits if digits.is_empty() => Finding::Obstacle,
                digits => digits.single().map_or(Finding::Nothing, |it| among(it, cell.into())),
            },
            Thought::DigitInHouse(at, digit) => {
                among(digit, places.of(digit) & self.houses[at].blanks)
            }
            Thought::DigitInPiece(at, digit) => {
                let (allowed, needed) = support(at);
                let cells = self.pieces[at].blanks.iter().zip(allowed);
                let cells = cells.filter(|it| it.1.contains(digit)).map(|it| it.0);
                if needed.contains(digit) {
                    among(digit, cells.collect())
                } else {
                    Finding::Nothing
                }
            }
            Thought::Piece(at, only) => match support(at).0 {
                allowed if allowed[0].is_empty() => Finding::Obstacle,
                allowed => {
                    let cells = self.pieces[at].blanks.iter().zip(allowed);
                    let cells = cells.filter(|it| only.contains(it.0));
                    let left = |(cell, digits)| (cell, places.digits(self.position, cell) & digits);
                    Finding::Digits(cells.map(left).collect())
                }
            },
        }
    }

    fn narrow(&self, places: &mut Places, cell: Cell, digits: DigitSet) {
        match digits.single() {
            Some(digit) => places.put(self.position, cell, digit),
            None => places.keep(self.position, cell, digits),
        }
    }

    fn apply(&self, finding: &Finding, places: &mut Places) {
        match *finding {
            Finding::Nothing | Finding::Obstacle => {}
            Finding::Digits(ref cells) => {
                cells.iter().for_each(|&(cell, digits)| self.narrow(places, cell, digits));
            }
            Finding::Places(digit, cells) => match cells.first().filter(|_| cells.len() == 1) {
                Some(cell) => places.put(self.position, cell, digit),
                None => places.remove(digit, self.position.shape().seeing(cells)),
            },
        }
    }

    fn meets_obstacle(&self, mut places: Places, thoughts: &[Thought]) -> bool {
        thoughts.iter().any(|&thought| {
            let finding = self.think(thought, &places);
            self.apply(&finding, &mut places);
            matches!(finding, Finding::Obstacle)
        })
    }

    /// Goes back along the trail, and keeps each thought that the later ones cannot do without.
    fn shorten(
        &self,
        supposed: &Places,
        trail: &[Thought],
        end: Thought,
        most: usize,
    ) -> Option<Vec<Thought>> {
        let (mut states, mut places) = (Vec::new(), supposed.clone());
        for &thought in trail {
            states.push(places.clone());
            self.apply(&self.think(thought, &places), &mut places);
        }
        let mut kept = vec![end];
        for (&thought, before) in trail.iter().zip(states).rev() {
            if !self.meets_obstacle(before, &kept) {
                kept.insert(0, thought);
            }
            if kept.len() > most + 1 {
                return None;
            }
        }
        Some(kept)
    }

    /// What each thought shows, of only the cells that the later ones need.
    fn tell(
        &self,
        mut places: Places,
        mut thoughts: Vec<Thought>,
    ) -> Option<(Vec<Inference>, Obstacle)> {
        let mut inferences = Vec::new();
        for at in 0..thoughts.len() {
            if let Thought::Piece(piece, mut only) = thoughts[at] {
                for cell in only.iter() {
                    thoughts[at] = Thought::Piece(piece, only - cell.into());
                    if self.meets_obstacle(places.clone(), &thoughts[at..]) {
                        only.remove(cell);
                    }
                }
                thoughts[at] = Thought::Piece(piece, only);
            }
            let (thought, finding) = (thoughts[at], self.think(thoughts[at], &places));
            let marks = |piece: usize| self.pieces[piece].marks.clone();
            let home = |house: usize| self.houses[house].home.clone();
            inferences.extend(match (thought, &finding) {
                (Thought::Cell(cell), Finding::Obstacle) => {
                    return Some((inferences, Obstacle::EmptyCell(cell)));
                }
                (Thought::DigitInHouse(house, digit), Finding::Obstacle) => {
                    return Some((inferences, Obstacle::NoPlace(home(house), digit)));
                }
                (Thought::Piece(piece, _), Finding::Obstacle) => {
                    let blanks = self.pieces[piece].blanks;
                    return Some((inferences, Obstacle::Unfillable(marks(piece), blanks)));
                }
                (Thought::Cell(cell), &Finding::Places(digit, _)) => {
                    Some(Inference::OnlyDigit(cell, digit))
                }
                (Thought::DigitInHouse(house, _), &Finding::Places(digit, cells)) => {
                    Some(Inference::OnlyPlaces(home(house), digit, cells))
                }
                (Thought::DigitInPiece(piece, _), &Finding::Places(digit, cells)) => {
                    Some(Inference::OnlyPlaces(Home::Marks(marks(piece)), digit, cells))
                }
                (Thought::Piece(piece, _), Finding::Digits(cells)) if !cells.is_empty() => {
                    let parts = cells.iter().map(|&(cell, digits)| Part::new(cell, digits));
                    Some(Inference::Narrowed(marks(piece), parts.collect()))
                }
                _ => None,
            });
            self.apply(&finding, &mut places);
        }
        None
    }
}
