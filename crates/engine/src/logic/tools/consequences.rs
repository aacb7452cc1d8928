//! What follows from supposing a few digits for a cell, cut down to the thoughts that show it to fail.

use smallvec::SmallVec;

use super::{
    pieces::Piece,
    supposition::Supposition,
    thoughts::{Finding, Thinker, Thought, View},
};
use crate::{
    Cell, CellSet, DigitSet,
    board::{MAX_CELLS, ones},
    candidates::Candidates,
    logic::{
        proof::{Home, Inference, Obstacle},
        roles::Part,
    },
    rules::Model,
};

/// Of the obstacles that turn up together, so many are tried for a short proof.
const MOST_OBSTACLES: usize = 6;

type Thoughts = SmallVec<[Thought; 8]>;

/// A supposition that leads to obstacles, and the thoughts on the way.
pub(in crate::logic) struct Doubt {
    cell: Cell,
    pub digits: DigitSet,
    trail: Vec<Thought>,
    ends: Thoughts,
}

pub(in crate::logic) struct Reasoner<'a> {
    thinker: Thinker<'a>,
    start: Supposition<'a>,
    left: Supposition<'a>,
    houses: Watch,
    pieces: Watch,
    /// The thoughts that have ruled something out.
    trail: Vec<Thought>,
    /// Those of the latest round that meet an obstacle, and the rest.
    ends: Vec<Thought>,
    findings: Vec<(Thought, Finding)>,
}

impl<'a> Reasoner<'a> {
    pub fn new(position: &'a Candidates, model: &Model) -> Self {
        let (thinker, start) = (Thinker::new(position, model), Supposition::new(position));
        let area = model.size().area();
        Self {
            houses: Watch::new(area, thinker.houses.iter().map(|house| house.blanks)),
            pieces: Watch::new(area, thinker.pieces.iter().map(|piece| piece.blanks)),
            thinker,
            left: start.clone(),
            start,
            trail: Vec::new(),
            ends: Vec::new(),
            findings: Vec::new(),
        }
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.thinker.pieces
    }

    /// Why the supposition fails, if so many inferences show it.
    pub fn refute(&mut self, doubt: &Doubt, most: usize) -> Option<(Vec<Inference>, Obstacle)> {
        let (cell, digits) = (doubt.cell, doubt.digits);
        self.suppose(cell, digits);
        let thoughts = self.shortest_proof(doubt, most)?;
        self.suppose(cell, digits);
        self.tell(thoughts)
    }

    /// `None` unless so many rounds of inferences meet an obstacle. A proof may still take more.
    pub fn doubt(&mut self, cell: Cell, digits: DigitSet, most: usize) -> Option<Doubt> {
        self.suppose(cell, digits);
        self.trail.clear();
        self.ends.clear();
        let mut seen = 0;
        // Each round looks only at what the last one ruled out, so the nearest obstacles come first.
        for round in 0..=most {
            self.look(seen, round == most);
            seen = self.left.losses().len();
            if !self.ends.is_empty() {
                let ends = self.ends.iter().copied().take(MOST_OBSTACLES).collect();
                return Some(Doubt { cell, digits, trail: self.trail.clone(), ends });
            }
            for (thought, finding) in &self.findings {
                let count = self.left.losses().len();
                self.thinker.apply(finding, &mut self.left);
                if self.left.losses().len() > count {
                    self.trail.push(*thought);
                }
            }
            if self.left.losses().len() == seen {
                break;
            }
        }
        None
    }

    fn suppose(&mut self, cell: Cell, digits: DigitSet) {
        self.left.reset_to(&self.start);
        self.left.narrow(cell, digits);
    }

    /// Thinks about whatever has lost candidates after the first `seen` losses.
    fn look(&mut self, seen: usize, is_last_round: bool) {
        let Self { thinker, left, houses, pieces, ends, findings, .. } = self;
        findings.clear();
        let mut settled = CellSet::default();
        for &(cell, lost) in &left.losses()[seen..] {
            houses.note(cell, lost);
            pieces.note(cell, lost);
            if left.digits(cell).at_most_one() {
                settled.insert(cell);
            }
        }
        let mut keep = |thought, finding| match finding {
            Finding::Nothing => {}
            Finding::Obstacle => ends.push(thought),
            _ if is_last_round => {}
            _ => findings.push((thought, finding)),
        };
        for thought in settled.iter().map(Thought::Cell) {
            keep(thought, thinker.think(thought, left));
        }
        pieces.drain(|at, _| {
            let view = thinker.view(at, left);
            let View { support, narrows, pointers } = &thinker.views[view];
            if *narrows {
                keep(Thought::Piece(at, u16::MAX), Thinker::piece(at, u16::MAX, support));
            }
            // A needed digit with one place is the only digit that the support has there.
            for &(digit, seeing) in &thinker.pointers[pointers.clone()] {
                if !is_last_round && seeing.overlaps(left.places().of(digit)) {
                    keep(
                        Thought::DigitInPiece(at, digit),
                        thinker.digit_in_piece(at, digit, support),
                    );
                }
            }
        });
        houses.drain(|at, lost| {
            for digit in (lost & thinker.houses[at].missing).iter() {
                let is_telling = match is_last_round {
                    true => !left.places().of(digit).overlaps(thinker.houses[at].blanks),
                    false => thinker.may_tell(at, digit, left),
                };
                if is_telling {
                    let thought = Thought::DigitInHouse(at, digit);
                    keep(thought, thinker.think(thought, left));
                }
            }
        });
    }

    /// Follows the trail again, one thought after another. Then for each obstacle it goes back along it,
    /// and keeps each thought that the later ones cannot do without.
    fn shortest_proof(
        &mut self,
        Doubt { trail, ends, .. }: &Doubt,
        most: usize,
    ) -> Option<Thoughts> {
        let Self { thinker, left, .. } = self;
        let steps = Vec::from_iter(trail.iter().map(|&thought| {
            let (losses_before, finding) = (left.losses().len(), thinker.think(thought, left));
            thinker.apply(&finding, left);
            (thought, losses_before, matches!(finding, Finding::Obstacle))
        }));
        let (last, mut best) = (left.clone(), None::<Thoughts>);
        for &end in ends {
            left.reset_to(&last);
            let most_kept = best.as_ref().map_or(most + 1, |best| best.len() - 1);
            best = shorten(thinker, left, &steps, end, most_kept).or(best);
        }
        best
    }

    /// What each thought shows, of only the cells that the later ones need.
    fn tell(&mut self, mut thoughts: Thoughts) -> Option<(Vec<Inference>, Obstacle)> {
        let (Self { thinker, left, .. }, mut inferences) = (self, Vec::new());
        for at in 0..thoughts.len() {
            if let Thought::Piece(piece, mut only) = thoughts[at] {
                for bit in (0..thinker.blanks[piece].len()).map(|nth| 1 << nth) {
                    thoughts[at] = Thought::Piece(piece, only & !bit);
                    if thinker.meets_obstacle(&thoughts[at..], left) {
                        only &= !bit;
                    }
                }
                thoughts[at] = Thought::Piece(piece, only);
            }
            let (thought, finding) = (thoughts[at], thinker.think(thoughts[at], left));
            let marks = |piece: usize| thinker.pieces[piece].marks.clone();
            let home = |house: usize| thinker.houses[house].home.clone();
            let places = match finding {
                Finding::Place(digit, cell) => Some((digit, cell.into())),
                Finding::Places(digit, cells) => Some((digit, CellSet::from_iter(cells))),
                _ => None,
            };
            inferences.extend(match (thought, finding) {
                (Thought::Cell(cell), Finding::Obstacle) => {
                    return Some((inferences, Obstacle::EmptyCell(cell)));
                }
                (Thought::DigitInHouse(house, digit), Finding::Obstacle) => {
                    return Some((inferences, Obstacle::NoPlace(home(house), digit)));
                }
                (Thought::Piece(piece, _), Finding::Obstacle) => {
                    let blanks = thinker.pieces[piece].blanks;
                    return Some((inferences, Obstacle::Unfillable(marks(piece), blanks)));
                }
                (Thought::Cell(cell), _) => places.map(|it| Inference::OnlyDigit(cell, it.0)),
                (Thought::DigitInHouse(house, _), _) => {
                    places.map(|(digit, cells)| Inference::OnlyPlaces(home(house), digit, cells))
                }
                (Thought::DigitInPiece(piece, _), _) => places.map(|(digit, cells)| {
                    Inference::OnlyPlaces(Home::Marks(marks(piece)), digit, cells)
                }),
                (_, Finding::Digits(piece, only, allowed)) => {
                    let parts = || thinker.narrowed(piece, only, &allowed);
                    parts().next().map(|_| {
                        let parts = parts().map(|(cell, digits)| Part::new(cell, digits));
                        Inference::Narrowed(marks(piece), parts.collect())
                    })
                }
                _ => None,
            });
            thinker.apply(&finding, left);
        }
        None
    }
}

/// Each step is a thought, the number of losses before it, and whether it met an obstacle itself.
/// `left` is what they all leave.
fn shorten(
    thinker: &mut Thinker,
    left: &mut Supposition,
    steps: &[(Thought, usize, bool)],
    end: Thought,
    most_kept: usize,
) -> Option<Thoughts> {
    let (mut kept, mut looked_at) = (Thoughts::new(), [DigitSet::default(); MAX_CELLS]);
    let (mut steps, mut needed) = (steps.iter().rev(), end);
    let (mut holds, mut losses_after) = (thinker.meets_obstacle(&[end], left), left.losses().len());
    while kept.len() < most_kept {
        kept.insert(0, needed);
        let (cells, digits) = thinker.subject(needed);
        cells.iter().for_each(|cell| looked_at[cell.index()] = looked_at[cell.index()] | digits);
        let next = steps.find(|&&(_, losses_before, is_obstacle)| {
            let losses = &left.losses()[losses_before..losses_after];
            losses_after = losses_before;
            // Most thoughts rule out nothing that the kept ones look at.
            let matters = losses.iter().any(|it| !(looked_at[it.0.index()] & it.1).is_empty());
            let is_spare = if matters {
                left.go_back_to(losses_before);
                thinker.meets_obstacle(&kept, left)
            } else {
                holds
            };
            holds |= is_spare || is_obstacle;
            !is_spare
        });
        let Some(next) = next else { return Some(kept) };
        needed = next.0;
    }
    None
}

/// Tells which of some sets of cells have lost which digits.
struct Watch {
    sets_by_cell: Vec<SmallVec<[u32; 4]>>,
    lost: Vec<DigitSet>,
    /// A bit for each set that has lost any.
    touched: Vec<u32>,
}

impl Watch {
    fn new(area: usize, sets: impl ExactSizeIterator<Item = CellSet>) -> Self {
        let (count, mut sets_by_cell) = (sets.len(), vec![SmallVec::new(); area]);
        for (set, at) in sets.zip(0..) {
            set.iter().for_each(|cell| sets_by_cell[cell.index()].push(at));
        }
        let (lost, touched) = (vec![DigitSet::default(); count], vec![0; count.div_ceil(32)]);
        Self { sets_by_cell, lost, touched }
    }

    #[inline]
    fn note(&mut self, cell: Cell, lost: DigitSet) {
        for at in self.sets_by_cell[cell.index()].iter().map(|&at| at as usize) {
            self.lost[at] = self.lost[at] | lost;
            self.touched[at / 32] |= 1 << (at % 32);
        }
    }

    /// Visits the sets in order, and forgets their losses.
    #[inline]
    fn drain(&mut self, mut visit: impl FnMut(usize, DigitSet)) {
        for (nth, word) in self.touched.iter_mut().enumerate() {
            for at in ones(std::mem::take(word).into()).map(|bit| 32 * nth + bit) {
                visit(at, std::mem::take(&mut self.lost[at]));
            }
        }
    }
}
