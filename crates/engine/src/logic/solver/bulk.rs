//! Applies techniques as fast as possible, without building a [`Step`](crate::Step) for each.
//!
//! Simple steps (singles and locked candidates) lead to the same position in any order, so they are
//! applied in bulk. The other techniques search only what has changed since they last found nothing.

use crate::{
    Cell, CellSet, Digit, DigitSet, Grid, Level, Rules,
    candidates::{Candidates, Choice, Forced, Scope},
    logic::{
        Technique,
        deduction::Deduction,
        found::{self, Changes, ENOUGH, GO_ON},
        tools::templates,
    },
};

/// What a search for all of the technique's patterns counts for in a variant: its microseconds at most.
fn work_per_hundred_blanks(technique: Technique) -> u64 {
    match (technique, technique.level()) {
        (Technique::LongCase, _) => 40_000,
        (Technique::ShortCase, _) => 10_000,
        (_, Some(Level::Easy | Level::Medium)) => 2,
        (_, Some(Level::Hard)) => 10,
        (_, Some(Level::Expert)) => 60,
        _ => 500,
    }
}

/// Whether the last of these eliminations leave their cell one candidate.
fn settles_last_cell(position: &Candidates, effects: &[((Cell, Digit), bool)]) -> bool {
    let Some(&((cell, _), _)) = effects.last() else { return false };
    let lost = effects.iter().rev().map_while(|&((it, digit), _)| (it == cell).then_some(digit));
    (position.digits(cell) - lost.collect()).at_most_one()
}

#[derive(Clone)]
pub(crate) struct BulkSolver {
    pub(in crate::logic) position: Candidates,
    /// For each technique in the order that they are tried, what has changed since it last found nothing.
    unsearched: [Scope; Technique::FOR_VARIANTS.len()],
    /// For a variant, the same as cells, and the candidates as they were when that was last updated.
    unsearched_cells: Vec<CellSet>,
    candidates_seen: Vec<DigitSet>,
}

impl BulkSolver {
    /// `None` if the grid's digits clash.
    pub fn new(grid: &Grid) -> Option<Self> {
        Self::with_rules(Rules::classic(grid.size()), grid)
    }

    pub fn with_rules(rules: &Rules, grid: &Grid) -> Option<Self> {
        Candidates::with_rules(rules, grid).map(Self::at)
    }

    #[inline]
    pub(in crate::logic) fn at(position: Candidates) -> Self {
        let (shape, is_variant) = (position.shape(), usize::from(!position.rules().is_classic()));
        Self {
            unsearched: [Scope::all(shape); _],
            unsearched_cells: vec![shape.all_cells(); is_variant * Technique::FOR_VARIANTS.len()],
            candidates_seen: vec![DigitSet::default(); is_variant * shape.size().area()],
            position,
        }
    }

    pub fn position(&self) -> &Candidates {
        &self.position
    }

    /// Enters a digit that is one of the cell's options.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        if self.position.grid()[cell].is_none() {
            self.position.place(cell, digit, &mut |_| ());
        }
    }

    /// Applies the toolkit until it is stuck. Returns whether that took more than simple steps.
    pub fn solve_with(&mut self, toolkit: Technique) -> bool {
        std::iter::from_fn(|| self.advance(toolkit, toolkit)).count() > 0
    }

    /// Applies the toolkit until these cells are filled. Returns false if it gets stuck first.
    pub fn solve_cells(&mut self, cells: CellSet, toolkit: Technique) -> bool {
        loop {
            let exhausted = self.apply_simple_steps(toolkit);
            if cells.iter().all(|cell| self.position.grid()[cell].is_some()) {
                return true;
            }
            if self.apply_easiest_step(exhausted, toolkit).is_none() {
                return false;
            }
        }
    }

    /// As [`Self::solve_cells`] for a variant, but it applies all of a technique's patterns at once.
    /// It adds what that counts for to `work`, and gives up once that is past `most_work`.
    pub fn solve_cells_greedily(
        &mut self,
        cells: CellSet,
        toolkit: Technique,
        work: &mut u64,
        most_work: u64,
    ) -> bool {
        loop {
            let exhausted = self.apply_simple_steps(toolkit);
            if self.position.blank_among(cells).is_empty() {
                return true;
            } else if self.apply_every_pattern(exhausted, toolkit, work, most_work).is_none() {
                return false;
            }
        }
    }

    /// Applies all the patterns of the easiest technique that has any in a variant, and returns that.
    pub(in crate::logic) fn apply_every_pattern(
        &mut self,
        exhausted: impl Fn(Technique) -> bool,
        toolkit: Technique,
        work: &mut u64,
        most_work: u64,
    ) -> Option<Technique> {
        let (techniques, blanks) =
            (toolkit.and_easier(self.position.rules()), self.position.blanks());
        let mut effects = Vec::new();
        self.note_changes();
        for (at, &technique) in techniques.iter().enumerate().filter(|(_, it)| !exhausted(**it)) {
            let changes = self.take_unsearched(at);
            if *work > most_work {
                return None;
            } else if !changes.cells.is_empty() {
                let mut cost = work_per_hundred_blanks(technique) * blanks as u64 / 100 + 1;
                found::each_in(technique.finder(), &self.position, changes, |step, _| {
                    effects.extend(step.effects());
                    // Cases are slow to find, and a new digit often makes the rest needless.
                    if matches!(technique, Technique::ShortCase | Technique::LongCase)
                        && settles_last_cell(&self.position, &effects)
                    {
                        cost /= 3;
                        return ENOUGH;
                    }
                    GO_ON
                });
                *work += cost;
            }
            if !effects.is_empty() {
                apply_effects(&mut self.position, effects.into_iter());
                return Some(technique);
            }
        }
        None
    }

    /// Whether the technique applies now, even if an easier one does too.
    pub fn has_pattern(&self, technique: Technique) -> bool {
        self.first_pattern(technique).is_some()
    }

    pub(super) fn first_pattern(&self, technique: Technique) -> Option<Deduction> {
        let changes = Changes::all(self.position.shape());
        found::smallest(technique.finder(), &self.position, changes, usize::MAX)
    }

    /// Applies all the simple steps up to `in_bulk`, then the toolkit's easiest step. Returns that
    /// step's technique, or `None` if the grid is full or the toolkit is stuck.
    pub(super) fn advance(&mut self, in_bulk: Technique, toolkit: Technique) -> Option<Technique> {
        let exhausted = self.apply_simple_steps(in_bulk);
        self.apply_easiest_step(exhausted, toolkit)
    }

    /// Returns a test of whether a technique now has nothing left to find.
    pub(super) fn apply_simple_steps(
        &mut self,
        toolkit: Technique,
    ) -> impl Fn(Technique) -> bool + use<> {
        apply_simple_steps(&mut self.position, toolkit)
    }

    fn apply_easiest_step(
        &mut self,
        exhausted: impl Fn(Technique) -> bool,
        toolkit: Technique,
    ) -> Option<Technique> {
        let (technique, deduction) = self.easiest_deduction(exhausted, toolkit)?;
        deduction.apply_to(&mut self.position);
        Some(technique)
    }

    #[inline]
    pub(in crate::logic) fn easiest_deduction(
        &mut self,
        exhausted: impl Fn(Technique) -> bool,
        toolkit: Technique,
    ) -> Option<(Technique, Deduction)> {
        if self.position.is_full() {
            return None;
        }
        let techniques = toolkit.and_easier(self.position.rules());
        self.note_changes();
        for (at, &technique) in techniques.iter().enumerate().filter(|(_, it)| !exhausted(**it)) {
            if technique == Technique::XWing {
                let settled = templates::settled(&self.position, self.unsearched[at].digits);
                self.unsearched.iter_mut().for_each(|scope| scope.digits = scope.digits - settled);
            }
            if let Some(deduction) = technique.best_deduction(&self.position, self.unsearched(at)) {
                return Some((technique, deduction));
            }
            self.take_unsearched(at);
        }
        None
    }

    fn note_changes(&mut self) {
        let changes = self.position.take_changes();
        self.unsearched.iter_mut().for_each(|scope| *scope |= changes);
        let mut changed = CellSet::default();
        for (cell, seen) in self.position.shape().cells().zip(&mut self.candidates_seen) {
            if std::mem::replace(seen, self.position.digits(cell)) != *seen {
                changed.insert(cell);
            }
        }
        self.unsearched_cells.iter_mut().for_each(|cells| *cells = *cells | changed);
    }

    fn unsearched(&self, at: usize) -> Changes {
        Changes {
            scope: self.unsearched[at],
            cells: self.unsearched_cells.get(at).copied().unwrap_or_default(),
            targets: self.position.shape().all_cells(),
        }
    }

    fn take_unsearched(&mut self, at: usize) -> Changes {
        let changes = self.unsearched(at);
        self.unsearched[at] = Scope::default();
        self.unsearched_cells.get_mut(at).into_iter().for_each(|cells| *cells = CellSet::default());
        changes
    }
}

/// Returns a test of whether a technique now has nothing left to find.
pub(in crate::logic) fn apply_simple_steps(
    position: &mut Candidates,
    toolkit: Technique,
) -> impl Fn(Technique) -> bool + use<> {
    use Technique::*;
    let simple = [LastCell, HiddenSingle, NakedSingle, Pointing, Claiming];
    let count = match toolkit {
        LastCell => 0,
        _ if toolkit < NakedSingle => 2,
        _ if toolkit < Claiming => 3,
        _ => 5,
    };
    if count > 0 {
        let mut forced = Forced::default();
        forced.gather(position);
        // A position with no solution just stays unsolved.
        _ = match count {
            2 => forced.apply_singles(position, |choice| matches!(choice, Choice::PlaceFor(..))),
            3 => forced.apply_singles(position, |_| true),
            _ => forced.apply_simple_steps(position),
        };
    }
    move |technique| technique <= Claiming && simple[..count].contains(&technique)
}

/// Makes each candidate true or false, unless it has gone.
pub(super) fn apply_effects(
    position: &mut Candidates,
    effects: impl Iterator<Item = ((Cell, Digit), bool)>,
) {
    for ((cell, digit), is_true) in effects {
        match (position.digits(cell).contains(digit), is_true) {
            (true, true) => position.place(cell, digit, &mut |_| ()),
            (true, false) => position.eliminate(cell, digit, &mut |_| ()),
            (false, _) => {}
        }
    }
}
