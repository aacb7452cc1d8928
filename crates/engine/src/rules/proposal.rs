//! Places marks that a full grid keeps, so that they neither cross nor crowd each other.

use super::{Rule, RuleKind};
use crate::{Cell, CellSet, Grid, Shape, random::Random};

/// How many steps the search for one line may try.
const STEPS_PER_LINE: u32 = 60;
const DIRECTIONS: [[isize; 2]; 8] =
    [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];

pub(crate) struct Proposal<'a> {
    pub solution: &'a Grid,
    pub shape: &'a Shape,
    pub random: &'a mut Random,
    pub rules: Vec<Rule>,
    /// How many variants share the board. Each gets that share of the marks it would have alone.
    sharing: usize,
    /// The cells that have a line or a sign in their middle.
    taken: CellSet,
    /// The steps of the lines, and the edges that have a sign.
    links: Vec<CellSet>,
}

impl<'a> Proposal<'a> {
    pub fn new(
        solution: &'a Grid,
        shape: &'a Shape,
        random: &'a mut Random,
        sharing: usize,
    ) -> Self {
        let (rules, taken, links) = Default::default();
        Self { solution, shape, random, rules, sharing, taken, links }
    }

    pub fn value(&self, cell: Cell) -> u16 {
        self.solution[cell].map_or(0, |digit| digit.get().into())
    }

    pub fn sum(&self, cells: impl IntoIterator<Item = Cell>) -> u16 {
        cells.into_iter().map(|cell| self.value(cell)).sum()
    }

    /// This variant's share of a count that suits a 9×9 with no other variant.
    pub fn share(&self, on_nine: usize) -> usize {
        (on_nine * self.shape.size().area() * 2 / 81 / (1 + self.sharing)).max(2)
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        self.random.shuffle(&mut items);
        items
    }

    /// Signs in the middle of up to `count` cells.
    pub fn signs(&mut self, count: usize, kind: impl Fn(u16) -> RuleKind) {
        let free = self.shape.all_cells() - self.taken;
        for cell in self.shuffled(free.iter()).into_iter().take(count) {
            self.taken.insert(cell);
            self.rules.push(Rule::new(kind(self.value(cell)), [cell], []));
        }
    }

    /// Signs on up to `count` edges. `sign` gives the kind and the value for two digits that have one.
    pub fn edges(&mut self, count: usize, sign: impl Fn(u16, u16) -> Option<(RuleKind, u16)>) {
        let enough = self.rules.len() + count;
        for edge in self.shuffled(self.shape.edges()) {
            if let Some((kind, value)) = sign(self.value(edge[0]), self.value(edge[1]))
                && self.rules.len() < enough
                && !self.links.contains(&CellSet::from_iter(edge))
            {
                self.links.push(CellSet::from_iter(edge));
                self.rules.push(Rule::new(kind, edge, [value]));
            }
        }
    }

    /// Lines that cover about `cover` cells, the longest first. `fit` says whether a line's digits
    /// can go on, and whether they can end there.
    pub fn lines(
        &mut self,
        cover: usize,
        lengths: std::ops::RangeInclusive<usize>,
        fit: impl Fn(&[u16]) -> Fit,
        rule: impl Fn(Vec<Cell>) -> Rule,
    ) {
        let mut covered = 0;
        let longest = (*lengths.end()).min(self.shape.size().side() * 2 / 3);
        for length in (*lengths.start()..=longest).rev() {
            // Shorter lines get some of the room too, so that the lengths vary.
            let room = if length == *lengths.start() { cover } else { (covered + cover) / 2 };
            for start in self.shuffled(self.shape.cells()) {
                let (mut line, mut steps) = (vec![start], STEPS_PER_LINE);
                if covered < room
                    && !self.taken.contains(start)
                    && self.extend(&mut line, length, &fit, &mut steps)
                {
                    covered += length;
                    self.taken = self.taken | line.iter().copied().collect();
                    self.links.extend(line.windows(2).map(|step| CellSet::from(step.to_vec())));
                    self.rules.push(rule(line));
                }
            }
        }
    }

    fn extend(
        &mut self,
        line: &mut Vec<Cell>,
        length: usize,
        fit: &impl Fn(&[u16]) -> Fit,
        steps: &mut u32,
    ) -> bool {
        match fit(&Vec::from_iter(line.iter().map(|&cell| self.value(cell)))) {
            Fit::No => return false,
            fit if line.len() == length => return fit == Fit::Whole,
            _ => {}
        }
        // Straight steps are tried before diagonal ones, which are harder to read.
        let mut directions = DIRECTIONS;
        directions.chunks_mut(4).for_each(|half| self.random.shuffle(half));
        for by in directions {
            if let Some(next) = self.next_cell(line, by).filter(|_| *steps > 0) {
                *steps -= 1;
                line.push(next);
                if self.extend(line, length, fit, steps) {
                    return true;
                }
                line.pop();
            }
        }
        false
    }

    /// `None` if the step would meet another mark, or bring the line back beside itself.
    fn next_cell(&self, line: &[Cell], by: [isize; 2]) -> Option<Cell> {
        let (&last, earlier) = line.split_last()?;
        let next = self.shape.offset(last, by)?;
        let corners = [[by[0], 0], [0, by[1]]].map(|by| self.shape.offset(last, by));
        let crossed: CellSet = corners.into_iter().flatten().collect();
        let is_blocked = self.taken.contains(next)
            || earlier.contains(&next)
            || self.links.contains(&crossed)
            || earlier.iter().filter(|&&cell| crossed.contains(cell)).count() > 0
            || self.shape.neighbours(next).any(|cell| earlier.contains(&cell));
        (!is_blocked).then_some(next)
    }
}

/// Whether the digits of a line keep its rule.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Fit {
    No,
    /// They may once the line is longer.
    SoFar,
    Whole,
}

impl From<bool> for Fit {
    fn from(fits: bool) -> Self {
        if fits { Self::Whole } else { Self::No }
    }
}
