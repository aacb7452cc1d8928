//! The pieces of a variant that a person fills in at once, and the ways to fill them.

use std::cell::OnceCell;

use smallvec::{SmallVec, smallvec};

use super::{
    cages::{self, MOST_ARRANGED, Sets},
    places::{Places, unmarked_pairs},
    supposition::Supposition,
    ways::{Fillings, MOST_WAYS, Support},
};
use crate::{
    Cell, CellSet, Digit, DigitSet,
    board::MAX_SIDE,
    candidates::Candidates,
    logic::{proof::Marks, roles::Mark},
    rules::{Cage, Model, Options, Relation, Rule, Sum},
};

const MOST_TRIES: usize = 4 * MOST_WAYS;
/// A long rule with its own `narrow` is slow to try, so its candidates may combine in only so many ways.
const MOST_SLOW_COMBINATIONS: usize = 3000;
/// A cage is mostly read by its sets, and only near its end by the order of its digits.
const MOST_CAGE_COMBINATIONS: usize = 400;
/// A piece with too many ways is filled again once its candidates have no more combinations than this.
const MOST_COMBINATIONS: usize = 1500;
/// A longer chain of dots is taken two dots at a time.
const MOST_CHAINED_CELLS: usize = 6;

/// A cage, a line or a clue, or else a few dots or steps of a line that touch.
pub(in crate::logic) struct Piece {
    pub marks: Marks,
    pub blanks: CellSet,
    cells: CellSet,
    /// The index of its rule, if it is the whole of one.
    rule: Option<usize>,
    pairs: SmallVec<[usize; 6]>,
    /// What its blanks can hold, if it is a cage that nothing else ties.
    sets: Option<Sets>,
    fillings: OnceCell<Option<Fillings>>,
}

impl Piece {
    /// The pieces that have two blanks or more, and one of these cells.
    pub fn all(position: &Candidates, model: &Model, touching: CellSet) -> Vec<Self> {
        let rules = position.rules().list();
        // Once its pointer is filled, an index says nothing about its other cells together.
        let is_index = |pair: &&crate::rules::Pair| {
            matches!(pair.relation, Relation::Index { .. })
                && position.grid()[rules[pair.rule].cells[0]].is_none()
        };
        let mut whole = Vec::from_iter(model.others.iter().copied());
        whole.extend(model.cages.iter().map(|cage| cage.rule));
        whole.extend(model.sums.iter().map(|sum| sum.rule));
        whole.extend(model.thermometers.iter().map(|(rule, _)| rule));
        whole.extend(model.pairs.iter().filter(is_index).map(|pair| pair.rule));
        whole.sort_unstable();
        whole.dedup();
        let is_open = |cells: CellSet| {
            let count = position.blank_among(cells).iter().take(2).count();
            count > 1 && cells.overlaps(touching) && cells.len() <= MAX_SIDE
        };
        let open = whole.iter().map(|&rule| (rule, rules[rule].cell_set()));
        let mut pieces = Vec::from_iter(open.filter(|it| is_open(it.1)).map(|(rule, cells)| {
            let pairs = model.pairs.partition_point(|pair| pair.rule < rule)
                ..model.pairs.partition_point(|pair| pair.rule <= rule);
            let blanks = position.blank_among(cells);
            let cage = model.cages.iter().find(|cage| cage.rule == rule).filter(|_| {
                pairs.is_empty()
                    && rules[rule].kind.definition().narrow.is_none()
                    && blanks.len() <= MOST_ARRANGED
                    && cells.iter().all(|cell| unmarked_pairs(position, cell).next().is_none())
            });
            Self {
                marks: smallvec![Mark::new(rule, cells)],
                blanks,
                cells,
                rule: Some(rule),
                pairs: pairs.collect(),
                sets: cage
                    .map(|it| cages::sets_left(&it.sets, position.placed_in(cells).collect())),
                fillings: OnceCell::new(),
            }
        }));
        let links = (0..model.pairs.len()).filter(|&at| {
            let pair = &model.pairs[at];
            !rules[pair.rule].cells.is_empty()
                && whole.binary_search(&pair.rule).is_err()
                && pair.cells.iter().all(|&cell| position.grid()[cell].is_none())
        });
        pieces.extend(
            Self::chains(model, links.collect()).into_iter().filter(|it| is_open(it.cells)),
        );
        pieces.sort_by_cached_key(|piece| piece.blanks.len());
        pieces
    }

    /// Each of the pairs, each two that touch, and each short chain of more.
    fn chains(model: &Model, links: Vec<usize>) -> Vec<Self> {
        let cells_of = |at: usize| CellSet::from_iter(model.pairs[at].cells);
        let piece = |pairs: &[usize]| {
            let cells = pairs.iter().fold(CellSet::default(), |all, &at| all | cells_of(at));
            let mark = |&at: &usize| Mark::new(model.pairs[at].rule, cells_of(at));
            let mut marks = Marks::from_iter(pairs.iter().map(mark));
            marks.sort_by_key(|mark| mark.rule);
            marks.dedup_by_key(|mark| mark.rule);
            Self {
                marks,
                blanks: cells,
                cells,
                rule: None,
                pairs: pairs.into(),
                sets: None,
                fillings: OnceCell::new(),
            }
        };
        let (mut pieces, mut chains) = (Vec::new(), Vec::<Self>::new());
        for &link in &links {
            let beside = model.pairs[link].cells.into_iter().flat_map(|cell| model.pairs_at(cell));
            let earlier = beside.filter(|&&(at, _)| at < link && links.binary_search(&at).is_ok());
            pieces.push(piece(&[link]));
            pieces.extend(earlier.map(|&(other, _)| piece(&[other, link])));
            let joined = chains.extract_if(.., |chain| chain.cells.overlaps(cells_of(link)));
            let pairs = Vec::from_iter(joined.flat_map(|chain| chain.pairs).chain([link]));
            chains.push(piece(&pairs));
        }
        chains.retain(|chain| chain.pairs.len() > 2 && chain.cells.len() <= MOST_CHAINED_CELLS);
        pieces.into_iter().chain(chains).collect()
    }

    fn is_slow(&self, position: &Candidates) -> bool {
        let rules = position.rules().list();
        self.cells.len() > 4
            && self.rule.is_some_and(|rule| rules[rule].kind.definition().narrow.is_some())
    }

    /// That of the ways which the supposition leaves. If those are too many, no digit is needed.
    pub(super) fn support(&self, position: &Candidates, left: &Supposition) -> Support {
        if let Some(sets) = &self.sets {
            return self.support_of_cage(sets, left);
        }
        let places = left.places();
        if let Some(fillings) = self.fillings(position) {
            return fillings.support(places);
        }
        match self.fillings_within(position, places, MOST_COMBINATIONS) {
            Some(fillings) => fillings.support(places),
            None => (self.narrowed(position, places), DigitSet::default()),
        }
    }

    fn support_of_cage(&self, sets: &Sets, left: &Supposition) -> Support {
        let (mut candidates, mut count, mut combinations) = (Local::default(), 0, 1_usize);
        for cell in self.blanks.iter() {
            candidates[count] = left.digits(cell);
            (count, combinations) =
                (count + 1, combinations.saturating_mul(left.digits(cell).len()));
        }
        if combinations > MOST_CAGE_COMBINATIONS {
            return (candidates, DigitSet::default());
        }
        let (mut allowed, mut needed) = (Local::default(), None);
        for &set in sets {
            if cages::fits(&candidates[..count], set, &mut allowed) {
                needed = Some(needed.unwrap_or(set) & set);
            }
        }
        (allowed, needed.unwrap_or_default())
    }

    /// What its rule's own `narrow`, if any, leaves of each blank, which is nothing if it leaves any cell nothing.
    fn narrowed(&self, position: &Candidates, places: &Places) -> [DigitSet; MAX_SIDE] {
        let (mut options, mut left): (Options, _) =
            ([DigitSet::default(); _], [DigitSet::default(); _]);
        for cell in self.cells.iter() {
            options[cell.index()] = places.options(position, cell);
        }
        if let Some(rule) = self.rule.map(|rule| &position.rules().list()[rule])
            && let Some(narrow) = rule.kind.definition().narrow
        {
            narrow(rule, position.shape().size(), &mut options);
        }
        if self.cells.iter().all(|cell| !options[cell.index()].is_empty()) {
            left.iter_mut().zip(self.blanks.iter()).for_each(|(left, cell)| {
                *left = options[cell.index()] & places.digits(position, cell)
            });
        }
        left
    }

    pub fn is_cage(&self, model: &Model) -> bool {
        self.sets.is_some() || model.cages.iter().any(|cage| Some(cage.rule) == self.rule)
    }

    /// In the position that the piece is of. `None` if the ways are too many.
    pub fn fillings(&self, position: &Candidates) -> Option<&Fillings> {
        let find = || match &self.sets {
            Some(sets) => self.fillings_of_cage(position, sets),
            None => self.fillings_within(position, &Places::new(position), usize::MAX),
        };
        self.fillings.get_or_init(find).as_ref()
    }

    fn fillings_of_cage(&self, position: &Candidates, sets: &Sets) -> Option<Fillings> {
        let cells = self.blanks.iter().map(|cell| position.digits(cell)).enumerate();
        let mut cells = SmallVec::<[_; MAX_SIDE]>::from_iter(cells);
        let combinations = cells.iter().map(|it| it.1.len()).fold(1, usize::saturating_mul);
        (combinations <= MOST_CAGE_COMBINATIONS).then(|| {
            cells.sort_by_key(|(_, digits)| digits.len());
            let (mut way, mut found) = ([Digit::from_index(0); MAX_SIDE], Vec::with_capacity(128));
            fill_cage(&cells, sets, DigitSet::default(), &mut way[..cells.len()], &mut found);
            Fillings::new(self.blanks, found)
        })
    }

    /// The same for fewer places, unless the candidates have more combinations than `most`.
    fn fillings_within(
        &self,
        position: &Candidates,
        places: &Places,
        most: usize,
    ) -> Option<Fillings> {
        let model = position.rules().model()?;
        let counts = self.blanks.iter().map(|cell| places.digits(position, cell).len());
        let most = match () {
            _ if self.is_slow(position) => most.min(MOST_SLOW_COMBINATIONS),
            _ if self.is_cage(model) => most.min(MOST_CAGE_COMBINATIONS),
            _ => most,
        };
        if counts.fold(1, usize::saturating_mul) > most {
            return None;
        }
        let mut options = [DigitSet::default(); MAX_SIDE];
        let mut cells = SmallVec::<[_; MAX_SIDE]>::from_iter(
            self.cells.iter().map(|cell| (cell, places.options(position, cell))),
        );
        cells.sort_by_key(|(_, digits)| digits.len());
        options.iter_mut().zip(&cells).for_each(|(options, cell)| *options = cell.1);
        let mut search = Search::new(self, position, model, cells.iter().map(|it| it.0).collect());
        search.extend(0, options)?;
        Some(Fillings::new(self.blanks, search.found))
    }
}

/// Lists the ways in the order of [`Search`]. Each cell comes with its place in a way.
fn fill_cage(
    cells: &[(usize, DigitSet)],
    sets: &[DigitSet],
    used: DigitSet,
    way: &mut [Digit],
    found: &mut Vec<Digit>,
) {
    let Some((&(at, digits), rest)) = cells.split_first() else { return found.extend(&*way) };
    let sets_with_used = sets.iter().map(|set| set.0 * u16::from(used.0 & !set.0 == 0));
    for digit in ((digits - used) & DigitSet(sets_with_used.fold(0, |all, set| all | set))).iter() {
        way[at] = digit;
        fill_cage(rest, sets, used | digit.into(), way, found);
    }
}

type Local = [DigitSet; MAX_SIDE];

/// Cells are known by their place in `cells`.
struct Search<'a> {
    position: &'a Candidates,
    cells: SmallVec<[Cell; MAX_SIDE]>,
    blanks: SmallVec<[usize; MAX_SIDE]>,
    /// For each cell, a bit for each later one that it sees.
    peers: [u32; MAX_SIDE],
    /// An earlier cell, a later one, and what each digit of the first leaves the second.
    ties: SmallVec<[(usize, usize, Local); 8]>,
    cage: Option<&'a Cage>,
    sums: Vec<(SmallVec<[(usize, i32); 8]>, i32)>,
    rule: Option<&'a Rule>,
    found: Vec<Digit>,
    tries: usize,
}

impl<'a> Search<'a> {
    fn new(
        piece: &Piece,
        position: &'a Candidates,
        model: &'a Model,
        cells: SmallVec<[Cell; MAX_SIDE]>,
    ) -> Self {
        let at = |cell| cells.iter().position(|&it| it == cell).unwrap_or_default();
        let mut ties = SmallVec::new();
        let mut tie = |[a, b]: [Cell; 2], [forward, back]: [Local; 2]| {
            let (a, b) = (at(a), at(b));
            ties.push(if a < b { (a, b, forward) } else { (b, a, back) });
        };
        let unmarked = piece.cells.iter().flat_map(|cell| unmarked_pairs(position, cell));
        let unmarked = unmarked.filter(|it| it.1 == 0 && piece.cells.contains(it.0.cells[1]));
        for pair in piece.pairs.iter().map(|&at| &model.pairs[at]).chain(unmarked.map(|it| it.0)) {
            tie(pair.cells, pair.partners);
        }
        for (_, line) in model.thermometers.iter().filter(|it| Some(it.0) == piece.rule) {
            let above = std::array::from_fn(|at| DigitSet::between(at as i32 + 2, MAX_SIDE as i32));
            let below = std::array::from_fn(|at| DigitSet::between(1, at as i32));
            line.windows(2).for_each(|step| tie([step[0], step[1]], [above, below]));
        }
        let mut peers = [0; MAX_SIDE];
        for (first, &cell) in cells.iter().enumerate() {
            let seen = (position.shape().peers(cell) & piece.cells).iter().map(at);
            peers[first] = seen.filter(|&it| it > first).fold(0, |bits, it| bits | 1 << it);
        }
        let local = |sum: &Sum| (sum.terms.iter().map(|it| (at(it.0), it.1)).collect(), sum.total);
        Self {
            position,
            blanks: piece.blanks.iter().map(at).collect(),
            peers,
            ties,
            cage: model.cages.iter().find(|cage| Some(cage.rule) == piece.rule),
            sums: model.sums.iter().filter(|sum| Some(sum.rule) == piece.rule).map(local).collect(),
            rule: piece.rule.map(|rule| &position.rules().list()[rule]),
            found: Vec::new(),
            tries: 0,
            cells,
        }
    }

    /// `None` once the ways are too many.
    fn extend(&mut self, next: usize, mut options: Local) -> Option<()> {
        self.tries += 1;
        if self.tries > MOST_TRIES || self.found.len() >= MOST_WAYS * self.blanks.len() {
            return None;
        }
        if !self.narrow(next, &mut options) {
            return Some(());
        }
        if next == self.cells.len() {
            self.found.extend(self.blanks.iter().filter_map(|&at| options[at].single()));
            return Some(());
        }
        for digit in options[next].iter() {
            let mut after = options;
            after[next] = digit.into();
            for at in (next + 1..self.cells.len()).filter(|at| self.peers[next] >> at & 1 == 1) {
                after[at] = after[at] - digit.into();
            }
            for (_, later, partners) in self.ties.iter().filter(|tie| tie.0 == next) {
                after[*later] = after[*later] & partners[digit.index()];
            }
            self.extend(next + 1, after)?;
        }
        Some(())
    }

    /// Whether the cells that are not chosen yet may still complete the piece.
    fn narrow(&self, chosen: usize, options: &mut Local) -> bool {
        let options = &mut options[..self.cells.len()];
        if options.iter().any(|digits| digits.is_empty()) {
            return false;
        }
        let union = |all, digits: &DigitSet| all | *digits;
        if let Some(cage) = self.cage {
            let needed = options[..chosen].iter().fold(DigitSet::default(), union);
            let possible = options.iter().fold(DigitSet::default(), union);
            let fits =
                |set: &&DigitSet| (needed - **set).is_empty() && (**set - possible).is_empty();
            let allowed = cage.sets.iter().filter(fits).fold(DigitSet::default(), union);
            options.iter_mut().for_each(|digits| *digits = *digits & allowed);
        }
        for (terms, total) in &self.sums {
            let ends = |options: &[DigitSet], &(at, weight): &(usize, i32)| {
                let (low, high) = (options[at].least() * weight, options[at].greatest() * weight);
                (low.min(high), low.max(high))
            };
            let all = terms.iter().map(|term| ends(options, term));
            let (least, most) = all.fold((0, 0), |sum, ends| (sum.0 + ends.0, sum.1 + ends.1));
            for term in terms.iter().filter(|term| term.0 >= chosen && term.1.abs() == 1) {
                let (low, high) = ends(options, term);
                let [a, b] = [total - most + high, total - least + low].map(|end| end * term.1);
                options[term.0] = options[term.0] & DigitSet::between(a.min(b), a.max(b));
            }
            if !(least..=most).contains(total) || options.iter().any(|digits| digits.is_empty()) {
                return false;
            }
        }
        if let Some((rule, narrow)) =
            self.rule.and_then(|it| Some((it, it.kind.definition().narrow?)))
        {
            let mut all: Options = [DigitSet::default(); _];
            self.cells.iter().zip(&*options).for_each(|(cell, &digits)| all[cell.index()] = digits);
            narrow(rule, self.position.shape().size(), &mut all);
            self.cells
                .iter()
                .zip(&mut *options)
                .for_each(|(cell, digits)| *digits = all[cell.index()]);
        }
        options.iter().all(|digits| !digits.is_empty())
    }
}
