//! The rule that was drawn or pressed last, and the typing of its numbers.

use sparkdoku_engine::{Cell, Digit, Form, Numbers, Rule, RuleError, RuleKind, Size};

use super::{Bench, bench::Run, strokes::is_area};

/// It is in the design whenever its numbers fit, so the 1 of a 10 does no harm.
#[derive(Clone, Debug)]
pub struct Entry {
    pub kind: RuleKind,
    pub cells: Vec<Cell>,
    pub numbers: Vec<u32>,
    pub(super) size: Size,
    /// What it has put in the design so far.
    pub(super) placed: Option<Rule>,
    pub(super) twin: Option<Rule>,
    /// Only a new rule brings a twin, so that each can then get a number of its own.
    pub(super) has_twin: bool,
    /// The next key goes on with the number, and does not replace it.
    pub(super) is_typing: bool,
}

impl Entry {
    pub(super) fn new(kind: RuleKind, size: Size, cells: Vec<Cell>) -> Self {
        let numbers = Vec::new();
        Self {
            kind,
            cells,
            numbers,
            size,
            placed: None,
            twin: None,
            has_twin: true,
            is_typing: false,
        }
    }

    pub(super) fn of(rule: Rule, size: Size) -> Self {
        let (cells, numbers) = rule.as_entered(size);
        let new = Self::new(rule.kind, size, cells);
        Self { numbers, placed: Some(rule), has_twin: false, ..new }
    }

    pub fn rule(&self) -> Result<Rule, RuleError> {
        self.with(&self.numbers)
    }

    /// The cells to be copied are drawn, and the place of the copy is not chosen yet.
    pub fn awaits_copy(&self) -> bool {
        self.kind.form() == Form::Copy
    }

    fn with(&self, numbers: &[u32]) -> Result<Rule, RuleError> {
        Rule::entered(self.kind, self.size, &self.cells, numbers)
    }

    /// The rule with some number that fits. `None` if its cells are at fault.
    pub(super) fn sample(&self) -> Option<Rule> {
        let needs_number = matches!(self.kind.numbers(), Numbers::Required | Numbers::Several);
        let tried = (1..=self.size.area() as u32).filter(|_| needs_number);
        self.rule().ok().or_else(|| tried.into_iter().find_map(|it| self.with(&[it]).ok()))
    }

    /// A numeral that would make the number too large starts another.
    pub(super) fn type_numeral(&mut self, numeral: u8) {
        let is_product = self.kind.form() == Form::Product;
        let longer = (self.numbers.first().filter(|_| self.is_typing))
            .and_then(|number| number.checked_mul(10)?.checked_add(numeral.into()))
            .filter(|&it| {
                (is_product || it as usize <= self.size.area()) && self.with(&[it]).is_ok()
            });
        self.numbers = vec![longer.unwrap_or(numeral.into())];
    }

    /// A cell's candidates go in and out, while the digits at a corner may repeat.
    pub(super) fn type_digit(&mut self, digit: Digit) {
        let (number, is_set) = (digit.get().into(), self.kind.form() == Form::Candidates);
        if is_set && self.numbers.contains(&number) {
            return self.numbers.retain(|&it| it != number);
        }
        self.numbers.push(number);
        if !is_set && (!self.is_typing || self.rule().is_err()) {
            self.numbers = vec![number];
        }
    }

    pub(super) fn take_back(&mut self) {
        let last = self.numbers.pop().filter(|_| self.kind.numbers() != Numbers::Several);
        self.numbers.extend(last.map(|number| number / 10).filter(|&rest| rest > 0));
    }
}

impl Bench {
    pub(super) fn type_number(&mut self, key: impl FnOnce(&mut Entry)) {
        if self.entry.is_none() || !self.picked.is_empty() {
            self.finish();
        }
        if let Some(mut entry) = self.entry.take() {
            key(&mut entry);
            self.enter(Entry { is_typing: true, ..entry }, Some(Run::Numbers));
        }
    }

    /// Brings the design up to date with the entry, and keeps that for any numbers to come.
    pub(super) fn enter(&mut self, mut entry: Entry, run: Option<Run>) {
        let rule = entry.rule().ok();
        if rule.is_some() || entry.numbers.is_empty() {
            let twin = entry.has_twin.then(|| self.twin_for(&entry)).flatten();
            self.change_in(run, |it| {
                it.replace(entry.twin.as_ref(), twin.clone());
                it.replace(entry.placed.as_ref(), rule.clone());
            });
            (entry.placed, entry.twin) = (rule, twin);
        }
        let stays = entry.kind.numbers() != Numbers::None && self.refusal.is_none();
        self.entry = stays.then_some(entry);
    }

    /// A cage's twin has a sum of its own, or none. Nothing is drawn over a rule that is there.
    fn twin_for(&self, entry: &Entry) -> Option<Rule> {
        let (size, form) = (entry.size, entry.kind.form());
        let own = entry.twin.as_ref().map(|twin| twin.as_entered(size).1).unwrap_or_default();
        let rule = entry.with(if form == Form::Cage { &own } else { &entry.numbers }).ok()?;
        let twin = rule.twin(size, self.symmetry)?;
        let is_in_way = |other: &Rule| match is_area(form) {
            true => other.cell_set().overlaps(twin.cell_set()),
            false => other.cells == twin.cells,
        };
        let others = self.design.rules.iter().filter(|it| Some(*it) != entry.twin.as_ref());
        let is_free = !others.chain([&rule]).any(|it| it.kind == twin.kind && is_in_way(it));
        is_free.then_some(twin)
    }
}
