//! Proposes a mark with its symmetric twin, in a place where it neither crosses nor crowds the others.

mod cages;
mod lines;

use std::ops::RangeInclusive;

use super::{Form, Rule, RuleKind};
use crate::{Cell, CellSet, Grid, Shape, Symmetry, random::Random};

/// How the generator places one variant's marks.
#[derive(Clone, Copy)]
pub(crate) struct Marks {
    /// The most cells under them on a 9×9, counting a cell once for each of its marks.
    pub cover: usize,
    /// How many givens a setter leaves in a hard 9×9 with them.
    pub givens: usize,
    /// One try at a mark and its twin. The generator then looks for a grid that keeps them.
    pub propose: fn(&mut Proposal) -> Option<Vec<Rule>>,
}

pub(crate) struct Proposal<'a> {
    /// A grid that keeps the marks so far. Marks that show a number take it from here.
    pub solution: &'a Grid,
    pub shape: &'a Shape,
    pub random: &'a mut Random,
    symmetry: Symmetry,
    /// Decides a mark's length or colour. It is the same for every try, so that the generator, which
    /// takes the strongest, does not always take the longest.
    roll: usize,
    /// The cells that have a line, a cage or a sign.
    taken: CellSet,
    /// The steps of the lines, the edges that have a sign, and the cells of the clues outside.
    links: Vec<CellSet>,
    /// The rows and columns at which those clues stand.
    spots: Vec<[isize; 2]>,
}

impl<'a> Proposal<'a> {
    pub fn new(
        solution: &'a Grid,
        shape: &'a Shape,
        symmetry: Symmetry,
        random: &'a mut Random,
        placed: &[Rule],
    ) -> Self {
        let (roll, (taken, links, spots)) = (random.below(1 << 16), Default::default());
        let mut this = Self { solution, shape, random, symmetry, roll, taken, links, spots };
        for rule in placed {
            match rule.kind.form() {
                Form::Edge => this.links.push(rule.cell_set()),
                Form::Diagonal | Form::RowOrColumn => {
                    // The one cell of a corner's diagonal gives no direction, and no clue is proposed there.
                    this.spots.extend((rule.cells.len() > 1).then(|| this.spot(&rule.cells)));
                    this.links.push(rule.cell_set());
                }
                _ => {
                    this.taken = this.taken | rule.cell_set();
                    this.links.extend(rule.steps().map(CellSet::from_iter));
                }
            }
        }
        this
    }

    pub fn value(&self, cell: Cell) -> u16 {
        self.solution[cell].map_or(0, |digit| digit.get().into())
    }

    pub fn values(&self, cells: &[Cell]) -> Vec<u16> {
        cells.iter().map(|&cell| self.value(cell)).collect()
    }

    /// A number that is the same for every try.
    pub fn roll(&self, range: RangeInclusive<usize>) -> usize {
        *range.start() + self.roll % range.count()
    }

    /// Signs in the middle of a cell and its twin, if `kind` gives both the same.
    pub fn sign(&mut self, kind: impl Fn(u16) -> RuleKind) -> Option<Vec<Rule>> {
        let cell = self.free_cell()?;
        self.with_twin(vec![cell], |this, cells| {
            let own = kind(this.value(cells[0]));
            (own == kind(this.value(cell))).then(|| Rule::new(own, cells, []))
        })
    }

    /// A sign on an edge and on its twin.
    pub fn edge(&mut self, kind: RuleKind, value: u16) -> Option<Vec<Rule>> {
        let first = self.random.pick(self.shape.cells())?;
        let edge = vec![first, self.random.pick(self.shape.neighbours(first))?];
        self.with_twin(edge, |this, mut cells| {
            cells.sort_unstable();
            let is_free = !this.links.contains(&cells.clone().into());
            is_free.then(|| Rule::new(kind, cells, [value]))
        })
    }

    /// A sign on every edge whose digits have one. `sign` gives its kind and value.
    pub fn every_edge(&self, sign: impl Fn(u16, u16) -> Option<(RuleKind, u16)>) -> Vec<Rule> {
        let on_edge = |edge: [Cell; 2]| {
            let (kind, value) = sign(self.value(edge[0]), self.value(edge[1]))?;
            Some(Rule::new(kind, edge, [value]))
        };
        self.shape.edges().filter_map(on_edge).collect()
    }

    /// A mark on the four cells around a corner, and on their twins.
    pub fn corner(&mut self, rule: impl Fn(&Self, Vec<Cell>) -> Rule) -> Option<Vec<Rule>> {
        let first = self.free_cell()?;
        let around = [[0, 0], [0, 1], [1, 0], [1, 1]].map(|by| self.shape.offset(first, by));
        let cells: Vec<Cell> = around.into_iter().collect::<Option<_>>()?;
        self.has_room(cells.clone().into()).then_some(())?;
        self.with_twin(cells, |this, cells| Some(rule(this, CellSet::from(cells).into())))
    }

    /// A clue outside the grid that looks in one of these directions, and its twin. `rule` gets the
    /// cells from the clue's end, and may turn them round.
    pub fn outside(
        &mut self,
        directions: &[[isize; 2]],
        rule: impl Fn(&Self, Vec<Cell>) -> Option<Rule>,
    ) -> Option<Vec<Rule>> {
        let (shape, by) = (self.shape, *self.random.pick(directions.iter())?);
        let ends = shape.cells().filter(|&cell| shape.offset(cell, by.map(|it| -it)).is_none());
        let cells = std::iter::successors(self.random.pick(ends), |&cell| shape.offset(cell, by));
        let cells = Some(Vec::from_iter(cells)).filter(|cells| cells.len() > 1)?;
        let twin = cells.iter().map(|&cell| self.symmetry.twin(shape, cell)).collect();
        let mut rules = vec![rule(self, cells)?, rule(self, twin)?];
        rules.dedup();
        let (mut spots, mut lines) = (self.spots.clone(), self.links.clone());
        for rule in &rules {
            // A row may have a clue at either end, but a diagonal's sum is the same from both.
            let is_repeat = rule.kind.form() == Form::Diagonal && lines.contains(&rule.cell_set());
            (!is_repeat && !spots.contains(&self.spot(&rule.cells))).then_some(())?;
            spots.push(self.spot(&rule.cells));
            lines.push(rule.cell_set());
        }
        Some(rules)
    }

    /// One step along the cells, in rows down and columns right.
    pub fn direction(&self, cells: &[Cell]) -> [isize; 2] {
        self.shape.offset_between(cells[0], cells[1])
    }

    fn spot(&self, cells: &[Cell]) -> [isize; 2] {
        let ((row, column), [down, right]) = (self.shape.position(cells[0]), self.direction(cells));
        [row as isize - down, column as isize - right]
    }

    fn free_cell(&mut self) -> Option<Cell> {
        self.random.pick((self.shape.all_cells() - self.taken).iter())
    }

    /// Whether the cells are free, and either are their own twin or have none in common with it.
    fn has_room(&self, cells: CellSet) -> bool {
        let twin = self.symmetry.twins(self.shape, cells);
        !(cells | twin).overlaps(self.taken) && (twin == cells || !twin.overlaps(cells))
    }

    fn with_twin(
        &self,
        cells: Vec<Cell>,
        rule: impl Fn(&Self, Vec<Cell>) -> Option<Rule>,
    ) -> Option<Vec<Rule>> {
        let twin = Vec::from_iter(cells.iter().map(|&cell| self.symmetry.twin(self.shape, cell)));
        let is_own_twin = CellSet::from(twin.clone()) == cells.clone().into();
        let both = [cells, twin].into_iter().take(if is_own_twin { 1 } else { 2 });
        both.map(|cells| rule(self, cells)).collect()
    }
}
