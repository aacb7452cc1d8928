//! Turns the cells that were picked into a rule, a region or light in the fog. Only a rule's form decides how.

use sparkdoku_engine::{Cell, CellSet, Form, Numbers, Rule, RuleError, RuleKind, Shape};

use super::{Bench, Entry, Tool};

/// Whether the cells are a path, as against a set.
fn is_path(form: Form) -> bool {
    use Form::*;
    matches!(form, Line | ValuedLine | Arrow | Edge | Sign | Diagonal | RowOrColumn | Corner)
}

/// Whether a stroke that starts in such a rule makes it larger.
pub(super) fn is_area(form: Form) -> bool {
    matches!(form, Form::Area | Form::Cage | Form::Product)
}

/// The cell so many rows down and columns right, if it is on the board.
pub(super) fn offset(shape: &Shape, cell: Cell, [down, right]: [isize; 2]) -> Option<Cell> {
    let (row, column) = shape.position(cell);
    shape.cell(row.checked_add_signed(down)?, column.checked_add_signed(right)?)
}

impl Bench {
    /// What the stroke so far would draw.
    pub fn preview(&self) -> Option<Rule> {
        let Tool::Rule(kind) = self.tool else { return None };
        (self.picked.len() > 1).then_some(())?;
        Entry::new(kind, self.design.size(), cells_of_rule(kind.form(), &self.picked)).rule().ok()
    }

    pub(super) fn pick(&mut self, cell: Cell) {
        self.cursor = cell;
        if self.tool == Tool::Digit || self.picked.last() == Some(&cell) {
            return;
        }
        self.has_moved = !self.picked.is_empty();
        if self.picked.is_empty() || !self.tool.form().is_some_and(is_path) {
            return self.picked.extend(Some(cell).filter(|cell| !self.picked.contains(cell)));
        }
        if self.picked.iter().rev().nth(1) == Some(&cell) {
            self.picked.pop();
            return;
        }
        // A line goes through the cells that the pointer or the cursor has skipped.
        let shape = self.design.size().shape();
        let toward = |&from: &Cell| {
            let [from_place, to] = [from, cell].map(|cell| shape.position(cell));
            let step = [to.0.cmp(&from_place.0) as isize, to.1.cmp(&from_place.1) as isize];
            offset(shape, from, step).filter(|_| from != cell)
        };
        self.picked.extend(std::iter::successors(self.picked.last().copied(), toward).skip(1));
    }

    pub(super) fn finish(&mut self) {
        if self.picked.is_empty() {
            self.pick(self.cursor);
        }
        let (cells, entry) = (std::mem::take(&mut self.picked), self.entry.take());
        let (Some(&first), is_press) = (cells.first(), !self.has_moved) else { return };
        match self.tool {
            Tool::Digit => {}
            Tool::Fog => self.light(first, cells.into()),
            Tool::Rule(kind) => match kind.form() {
                Form::Regions if is_press && self.design.region_at(first).is_some() => {
                    self.change(|it| it.free_from_regions(first.into()))
                }
                Form::Regions => self.draw_region(&cells),
                Form::Cell => self.mark_cells(kind, &cells),
                _ if let Some(entry) = entry.filter(Entry::awaits_copy) => self.copy(entry, first),
                _ if is_press && let Some(rule) = self.rule_at(first) => match kind.numbers() {
                    Numbers::None => self.remove_with_twin(&rule),
                    _ => self.entry = Some(Entry::of(rule, self.design.size())),
                },
                // Of the paths, only a diagonal through a corner can be one cell.
                form if is_path(form) && cells.len() == 1 && form != Form::Diagonal => {}
                _ => self.draw_rule(kind, &cells),
            },
        }
    }

    pub(super) fn erase(&mut self) {
        let (cell, entry) = (self.cursor, self.entry.take());
        match self.tool {
            _ if !std::mem::take(&mut self.picked).is_empty() => {}
            Tool::Digit => self.change(|it| it.givens.set(cell, None)),
            Tool::Fog => self.change(|it| it.fog = None),
            Tool::Rule(kind) if kind.form() == Form::Regions => {
                self.change(|it| it.regions.retain(|region| !region.contains(cell)))
            }
            Tool::Rule(_) => {
                if let Some(rule) = entry.map_or_else(|| self.rule_at(cell), |it| it.placed) {
                    self.remove_with_twin(&rule);
                }
            }
        }
    }

    /// The latest of the tool's kind. A clue outside the grid is only at the cell beside it.
    fn rule_at(&self, cell: Cell) -> Option<Rule> {
        let is_at = |rule: &&Rule| match rule.kind.form() {
            Form::Diagonal | Form::RowOrColumn => rule.cells.first() == Some(&cell),
            _ => rule.cells.contains(&cell),
        };
        self.design.rules.iter().filter(|it| Tool::Rule(it.kind) == self.tool).rfind(is_at).cloned()
    }

    /// The rule that lies where the symmetry puts this one, whatever its numbers.
    fn twin_of(&self, rule: &Rule) -> Option<Rule> {
        let twin = rule.twin(self.design.size(), self.symmetry)?;
        self.design.rules.iter().find(|it| it.kind == twin.kind && it.cells == twin.cells).cloned()
    }

    fn remove_with_twin(&mut self, rule: &Rule) {
        let twin = self.twin_of(rule);
        self.change(|it| it.rules.retain(|other| other != rule && Some(other) != twin.as_ref()));
    }

    fn with_twins(&self, cells: CellSet) -> CellSet {
        cells | self.symmetry.twins(self.design.size().shape(), cells)
    }

    fn draw_rule(&mut self, kind: RuleKind, picked: &[Cell]) {
        let (size, form) = (self.design.size(), kind.form());
        let mut entry = Entry::new(kind, size, cells_of_rule(form, picked));
        self.cursor = entry.cells.last().copied().unwrap_or(self.cursor);
        if let Some(rule) = self.rule_at(picked[0]).filter(|_| is_area(form)) {
            let cells = rule.cell_set() | picked.iter().copied().collect();
            let twin = self.twin_of(&rule);
            entry = Entry { cells: cells.into(), twin, ..Entry::of(rule, size) };
            entry.has_twin = entry.twin.is_some();
        }
        if entry.awaits_copy() {
            return self.entry = Some(entry);
        }
        let Some(sample) = entry.sample() else {
            return self.refusal = Some(RuleError::Misshapen(kind, None));
        };
        let is_in_place = |rule: &&Rule| {
            let is_turned = form == Form::Sign && rule.cell_set() == sample.cell_set();
            rule.kind == kind && (rule.cells == sample.cells || is_turned)
        };
        match self.design.rules.iter().find(is_in_place).filter(|_| !is_area(form)).cloned() {
            Some(rule) if entry.rule().as_ref() == Ok(&rule) => self.remove_with_twin(&rule),
            Some(rule) if form != Form::Sign => self.entry = Some(Entry::of(rule, size)),
            Some(turned) => {
                let twin = self.twin_of(&turned);
                self.enter(Entry { placed: Some(turned), twin, ..entry }, None)
            }
            None => self.enter(entry, None),
        }
    }

    /// `corner` is where the copy of the first cell goes.
    fn copy(&mut self, mut entry: Entry, corner: Cell) {
        let shape = self.design.size().shape();
        let [from, to] = [entry.cells[0], corner].map(|cell| shape.position(cell));
        let by = [to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize];
        let copies: Option<Vec<Cell>> =
            entry.cells.iter().map(|&it| offset(shape, it, by)).collect();
        match copies.filter(|_| from != to) {
            Some(copies) => {
                entry.cells.extend(copies);
                self.change(|it| it.replace(None, entry.rule().ok()));
            }
            None => {
                self.refusal = Some(RuleError::Misshapen(entry.kind, None));
                self.entry = Some(entry);
            }
        }
    }

    /// The first cell decides whether the marks go in or out.
    fn mark_cells(&mut self, kind: RuleKind, picked: &[Cell]) {
        let is_marked = self.rule_at(picked[0]).is_some();
        let cells = self.with_twins(picked.iter().copied().collect());
        self.change(|it| {
            for rule in cells.iter().map(|cell| Rule::new(kind, [cell], [])) {
                it.replace(Some(&rule), Some(rule.clone()).filter(|_| !is_marked));
            }
        });
    }

    fn draw_region(&mut self, picked: &[Cell]) {
        let size = self.design.size();
        let mut region = self.design.region_at(picked[0]).unwrap_or_default();
        for &cell in picked {
            if region.len() < size.side() {
                region.insert(cell);
            }
        }
        let twin = Some(self.symmetry.twins(size.shape(), region));
        let twin = twin.filter(|twin| !twin.overlaps(region));
        self.change(|it| twin.into_iter().chain([region]).for_each(|cells| it.put_region(cells)));
    }

    /// With no lit cell left, there is no fog.
    fn light(&mut self, first: Cell, cells: CellSet) {
        let cells = self.with_twins(cells);
        self.change(|it| {
            let fog = it.fog.get_or_insert_default();
            fog.lit = if fog.lit.contains(first) { fog.lit - cells } else { fog.lit | cells };
            it.fog.take_if(|fog| fog.lit.is_empty() && fog.triggers.is_none());
        });
    }
}

/// A stroke may go further than its rule needs.
fn cells_of_rule(form: Form, picked: &[Cell]) -> Vec<Cell> {
    match (form, picked) {
        (Form::Edge | Form::Sign | Form::Diagonal | Form::RowOrColumn, &[first, next, ..]) => {
            vec![first, next]
        }
        (Form::Corner, &[first, _, last]) => vec![first, last],
        (Form::Candidates, &[.., last]) => vec![last],
        _ => picked.to_vec(),
    }
}
