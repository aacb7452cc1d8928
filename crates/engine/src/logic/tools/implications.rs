//! Everything that follows from supposing one candidate true or false, nearest first.

use crate::{
    Cell, Digit,
    candidates::{Candidates, Choice},
    logic::{
        deduction::Deduction,
        link::{Chain, ChainLink, Node},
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
    const COUNT: usize = 256 * 16 * 2;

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

    fn index(self) -> usize {
        (self.cell.index() * 16 + self.digit.index()) * 2 + usize::from(self.is_true)
    }
}

#[derive(Clone, Copy)]
struct Reason {
    /// The index in `facts` of the fact that led directly to this one.
    parent: usize,
    /// For a true fact, the cell or house in which it was the last option left.
    choice: Option<Choice>,
    depth: usize,
}

pub(in crate::logic) struct Implications<'a> {
    position: &'a Candidates,
    mode: Mode,
    facts: Vec<Fact>,
    reasons: Vec<Reason>,
    /// For each possible fact, its index in `facts` plus 1, or 0 if it is not known.
    known: Vec<u16>,
}

impl<'a> Implications<'a> {
    pub fn new(position: &'a Candidates, mode: Mode) -> Self {
        Self { position, mode, facts: Vec::new(), reasons: Vec::new(), known: vec![0; Fact::COUNT] }
    }

    /// Starts afresh from one fact, and follows chains of up to `longest` links. Stops at the first
    /// fact whose opposite is known too, and returns it.
    pub fn assume(&mut self, start: Fact, longest: usize) -> Option<Fact> {
        self.facts.drain(..).for_each(|fact| self.known[fact.index()] = 0);
        self.reasons.clear();
        self.learn(start, Reason { parent: 0, choice: None, depth: 0 });
        let mut remaining = self.position.clone();
        let mut first_clash = None;
        let mut parent = 0;
        while let Some(&Fact { cell, digit, is_true }) = self.facts.get(parent) {
            let depth = self.reasons[parent].depth + 1;
            // Static chains stay sound after a clash, and a forcing chain may need later facts.
            if depth > longest || (first_clash.is_some() && self.mode != Mode::Static) {
                break;
            }
            if !is_true && self.mode != Mode::Static {
                remaining.eliminate(cell, digit, &mut |_| ());
            }
            let in_cell = (self.mode != Mode::OneDigit).then_some(Choice::DigitFor(cell));
            let in_houses =
                self.position.shape().houses_of(cell).map(|house| Choice::PlaceFor(house, digit));
            for choice in in_cell.into_iter().chain(in_houses) {
                let was_counted = usize::from(self.mode == Mode::Static);
                if !is_true && remaining.answer_count(choice) != 1 + was_counted {
                    continue;
                }
                let source = if is_true { self.position } else { &remaining };
                for answer in source.answers(choice).filter(|&answer| answer != (cell, digit)) {
                    let fact = Fact { cell: answer.0, digit: answer.1, is_true: !is_true };
                    let is_new = self.learn(
                        fact,
                        Reason { parent, choice: (!is_true).then_some(choice), depth },
                    );
                    first_clash = first_clash
                        .or((is_new && self.find(fact.opposite()).is_some()).then_some(fact));
                }
            }
            if is_true && !self.position.rules().is_classic() {
                for (cell, digit) in self.position.ruled_out_by_variant(cell, digit) {
                    let fact = Fact { cell, digit, is_true: false };
                    let is_new = self.learn(fact, Reason { parent, choice: None, depth });
                    first_clash = first_clash
                        .or((is_new && self.find(fact.opposite()).is_some()).then_some(fact));
                }
            }
            parent += 1;
        }
        first_clash
    }

    fn learn(&mut self, fact: Fact, reason: Reason) -> bool {
        let is_new = self.find(fact).is_none();
        if is_new {
            self.facts.push(fact);
            self.reasons.push(reason);
            self.known[fact.index()] = self.facts.len() as u16;
        }
        is_new
    }

    fn find(&self, fact: Fact) -> Option<usize> {
        usize::from(self.known[fact.index()]).checked_sub(1)
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// How many links lead to the fact, if it follows. Its proof has at least as many.
    pub fn depth(&self, fact: Fact) -> Option<usize> {
        self.find(fact).map(|at| self.reasons[at].depth)
    }

    /// One link for each fact that the goals rest on, each after those that it needs.
    pub fn proof(&self, goals: &[Fact]) -> Chain {
        let (mut links, mut done) = (Chain::new(), vec![false; self.facts.len()]);
        goals
            .iter()
            .filter_map(|&goal| self.find(goal))
            .for_each(|at| self.prove(at, &mut done, &mut links));
        links
    }

    fn prove(&self, at: usize, done: &mut [bool], links: &mut Chain) {
        if at == 0 || std::mem::replace(&mut done[at], true) {
            return;
        }
        let (fact, Reason { parent, choice, .. }) = (self.facts[at], self.reasons[at]);
        let alternatives = choice.into_iter().flat_map(|choice| self.position.answers(choice));
        let ruled_out = alternatives
            .filter_map(|(cell, digit)| self.find(Fact { cell, digit, is_true: false }));
        for needed in ruled_out
            .filter(|&needed| needed < parent && self.facts[needed] != fact.opposite())
            .chain([parent])
        {
            self.prove(needed, done, links);
        }
        let node = |fact: Fact| Node::at(fact.cell, fact.digit);
        links.push(ChainLink::new(node(self.facts[parent]), node(fact), fact.is_true));
    }
}
