//! Everything that follows from supposing one candidate true or false, nearest first.

use arrayvec::ArrayVec;

use crate::{
    Cell, Digit,
    board::MAX_SIDE,
    candidates::{Candidates, Choice},
    logic::{
        deduction::Deduction,
        link::{Chain, ChainLink},
    },
};

/// Which links the reasoning may use.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::logic) enum Mode {
    /// Only strong links that are in the position.
    Static,
    /// Also those that the reasoning's own eliminations make.
    Dynamic,
    /// Dynamic, but never from one digit to another.
    OneDigit,
}

impl Mode {
    pub fn of(is_dynamic: bool) -> Self {
        if is_dynamic { Self::Dynamic } else { Self::Static }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::logic) struct Fact {
    pub cell: Cell,
    pub digit: Digit,
    pub is_true: bool,
}

impl Fact {
    pub fn opposite(self) -> Self {
        Self { is_true: !self.is_true, ..self }
    }

    /// The deduction that these links prove this fact.
    pub fn proved_by(self, links: Chain) -> Deduction {
        let mut step = Deduction::of_links(links);
        step.cells.insert(self.cell);
        if self.is_true {
            step.placement = Some((self.cell, self.digit));
        } else {
            step.eliminations.push((self.cell, self.digit));
        }
        step
    }
}

/// A fact's number: twice its candidate's, plus 1 if it is true.
type Id = u16;

/// A choice's open answers. The sum of their ids names the last one.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: u16,
    sum: Id,
}

/// A position's candidates and choices by number, prepared once for all suppositions.
pub(in crate::logic) struct Network {
    mode: Mode,
    candidates: Vec<(Cell, Digit)>,
    /// The false fact of each digit of each cell.
    ids: Vec<Id>,
    /// For each candidate, its choices and the false facts that follow from its being true.
    choices: Vec<ArrayVec<u16, 4>>,
    weak: Vec<Id>,
    weak_starts: Vec<usize>,
    /// For each choice, the false facts of its answers.
    answers: Vec<ArrayVec<Id, MAX_SIDE>>,
    tallies: Vec<Tally>,
}

impl Network {
    pub fn new(position: &Candidates, mode: Mode) -> Self {
        let shape = position.shape();
        let mut candidates = Vec::with_capacity(shape.size().area() * 4);
        let mut ids = vec![0; shape.size().area() * MAX_SIDE];
        let mut numbers = [u16::MAX; Choice::COUNT];
        let mut answers: Vec<ArrayVec<Id, MAX_SIDE>> = Vec::with_capacity(shape.size().area() * 4);
        let mut choices = Vec::with_capacity(candidates.capacity());
        for cell in shape.cells() {
            for digit in position.digits(cell).iter() {
                let (id, mut own) = (2 * candidates.len() as Id, ArrayVec::new());
                ids[cell.index() * MAX_SIDE + digit.index()] = id;
                candidates.push((cell, digit));
                let in_cell = (mode != Mode::OneDigit).then_some(Choice::DigitFor(cell));
                let in_houses = shape.houses_of(cell).map(|house| Choice::PlaceFor(house, digit));
                in_cell.into_iter().chain(in_houses).for_each(|choice| {
                    let number = &mut numbers[choice.index()];
                    if *number == u16::MAX {
                        *number = answers.len() as u16;
                        answers.push(ArrayVec::new());
                    }
                    answers[usize::from(*number)].push(id);
                    own.push(*number);
                });
                choices.push(own);
            }
        }
        let (mut weak, mut weak_starts) = (Vec::with_capacity(candidates.len() * 16), vec![0]);
        for (at, &(cell, digit)) in candidates.iter().enumerate() {
            for &choice in &choices[at] {
                let others = answers[usize::from(choice)].iter();
                weak.extend(others.filter(|&&id| usize::from(id) != 2 * at));
            }
            if !position.rules().is_classic() {
                let others = position.ruled_out_by_variant(cell, digit).into_iter();
                weak.extend(
                    others.map(|(cell, digit)| ids[cell.index() * MAX_SIDE + digit.index()]),
                );
            }
            weak_starts.push(weak.len());
        }
        let tally = |answers: &ArrayVec<Id, MAX_SIDE>| Tally {
            count: answers.len() as u16,
            sum: answers.iter().fold(0, |sum, &id| sum.wrapping_add(id)),
        };
        let tallies = answers.iter().map(tally).collect();
        Self { mode, candidates, ids, choices, weak, weak_starts, answers, tallies }
    }

    /// How many candidates there are.
    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    /// The candidate's place among them.
    pub fn number(&self, cell: Cell, digit: Digit) -> usize {
        usize::from(self.ids[cell.index() * MAX_SIDE + digit.index()] / 2)
    }

    fn id(&self, fact: Fact) -> usize {
        2 * self.number(fact.cell, fact.digit) + usize::from(fact.is_true)
    }

    fn fact(&self, id: Id) -> Fact {
        let (cell, digit) = self.candidates[usize::from(id / 2)];
        Fact { cell, digit, is_true: id % 2 == 1 }
    }
}

#[derive(Clone, Copy, Default)]
struct Learnt {
    id: Id,
    /// The place of the fact that led directly to this one.
    parent: u16,
    /// For a true fact, the cell or house in which it was the last option left.
    choice: u16,
    depth: u16,
}

pub(in crate::logic) struct Implications<'a> {
    network: &'a Network,
    /// Has room for every fact and one more. The first `count` are known.
    learnt: Vec<Learnt>,
    count: usize,
    /// For each fact, its place in `learnt` plus 1, or 0 if it is not known.
    known: Vec<u16>,
    tallies: Vec<Tally>,
    /// The facts of the latest proof, as a list of places and as a flag for each place.
    needed: Vec<u16>,
    is_needed: Vec<bool>,
}

impl<'a> Implications<'a> {
    pub fn new(network: &'a Network) -> Self {
        let facts = 2 * network.len();
        Self {
            network,
            learnt: vec![Learnt::default(); facts + 1],
            count: 0,
            known: vec![0; facts],
            tallies: Vec::new(),
            needed: Vec::new(),
            is_needed: vec![false; facts],
        }
    }

    /// Starts afresh from one fact, and follows chains of up to `longest` links. Returns the first
    /// fact whose opposite is known too. Static chains stay sound after that, and a forcing chain may
    /// need later facts, so only they go on.
    pub fn assume(&mut self, start: Fact, longest: usize) -> Option<Fact> {
        let (network, start) = (self.network, self.network.id(start));
        let (learnt, known) = (&mut self.learnt[..], &mut self.known[..]);
        let is_static = network.mode == Mode::Static;
        known.fill(0);
        if !is_static {
            self.tallies.clone_from(&network.tallies);
        }
        (learnt[0], known[start]) = (Learnt { id: start as Id, ..Learnt::default() }, 1);
        let (mut parent, mut count, mut clash) = (0, 1, None);
        while parent < count && (is_static || clash.is_none()) {
            let Learnt { id, depth, .. } = learnt[parent];
            if usize::from(depth) >= longest {
                break;
            }
            // Whether a fact is new is hard to predict, so this does not branch on it.
            let mut learn = |id: Id, choice: u16| {
                let (at, place) = (usize::from(id), known[usize::from(id)]);
                learnt[count] = Learnt { id, parent: parent as u16, choice, depth: depth + 1 };
                count += usize::from(place == 0);
                known[at] = std::hint::select_unpredictable(place == 0, count as u16, place);
                if clash.is_none() && known[at ^ 1] != 0 {
                    clash = Some(id);
                }
            };
            let candidate = usize::from(id / 2);
            if id % 2 == 1 {
                let weak = network.weak_starts[candidate]..network.weak_starts[candidate + 1];
                network.weak[weak].iter().for_each(|&other| learn(other, 0));
            } else {
                for &choice in &network.choices[candidate] {
                    let at = usize::from(choice);
                    let before = if is_static { network.tallies[at] } else { self.tallies[at] };
                    let left = Tally { count: before.count - 1, sum: before.sum.wrapping_sub(id) };
                    if !is_static {
                        self.tallies[at] = left;
                    }
                    if left.count == 1 {
                        learn(left.sum + 1, choice);
                    }
                }
            }
            parent += 1;
        }
        self.count = count;
        clash.map(|id| network.fact(id))
    }

    /// The facts that follow from this supposition and from all the others, each with how many links
    /// lead to it in all. Its proofs have at least as many.
    pub fn shared_with<'b>(&'b self, others: &'b [&Self]) -> impl Iterator<Item = (Fact, usize)> {
        self.learnt[..self.count].iter().filter_map(move |&Learnt { id, depth, .. }| {
            let mut links = usize::from(depth);
            for other in others {
                links += usize::from(other.learnt[other.find(id.into())?].depth);
            }
            Some((self.network.fact(id), links))
        })
    }

    fn find(&self, id: usize) -> Option<usize> {
        usize::from(self.known[id]).checked_sub(1)
    }

    /// Finds the facts that the goals rest on, and returns how many links [`Self::proof`] has for them.
    pub fn prove(&mut self, goals: &[Fact]) -> usize {
        self.needed.drain(..).for_each(|at| self.is_needed[usize::from(at)] = false);
        for &goal in goals {
            self.find(self.network.id(goal)).into_iter().for_each(|at| self.need(at));
        }
        self.needed.len()
    }

    fn need(&mut self, at: usize) {
        if at == 0 || std::mem::replace(&mut self.is_needed[at], true) {
            return;
        }
        let Learnt { id, parent, choice, .. } = self.learnt[at];
        if id % 2 == 1 {
            for &other in &self.network.answers[usize::from(choice)] {
                let earlier = self.find(other.into()).filter(|&it| it < parent.into());
                earlier.filter(|_| other != id - 1).into_iter().for_each(|it| self.need(it));
            }
        }
        self.need(parent.into());
        self.needed.push(at as u16);
    }

    /// One link for each fact of the latest proof, each after those that it needs.
    pub fn proof(&self) -> impl Iterator<Item = ChainLink> {
        self.needed.iter().map(|&at| {
            let Learnt { id, parent, .. } = self.learnt[usize::from(at)];
            let [from, to] =
                [self.learnt[usize::from(parent)].id, id].map(|id| self.network.fact(id));
            ChainLink::between((from.cell, from.digit), (to.cell, to.digit), to.is_true)
        })
    }
}
