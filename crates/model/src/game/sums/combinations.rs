//! The ways to make a sum that the digits on the board leave.

use sparkdoku_engine::{Cell, CellSet, Digit, DigitSet, Grid, Rules};

use super::{
    Sum,
    arrange::{Blank, can_arrange, can_match},
    value,
};

/// A longer list would be of no use to a player.
pub const MOST_COMBINATIONS: usize = 30;
/// Bounds the time that one list takes. Only a sum with very many combinations comes near it.
const MOST_TRIES: usize = 5000;

/// One way to make a sum. These sort as people list them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Combination {
    pub total: u16,
    /// In rising order, with repeats.
    pub digits: Vec<Digit>,
    /// Those of the digits that are not placed yet.
    pub missing: Vec<Digit>,
}

impl Sum {
    /// Those whose digits can be arranged in the cells. `None` if there are too many to list.
    pub fn combinations(&self, rules: &Rules, board: &Grid) -> Option<Vec<Combination>> {
        let mut list = List { rules, board: board.clone(), found: Vec::new(), tries: MOST_TRIES };
        match self {
            Self::Cage(cage) => list.add_sum(&Vec::from_iter(cage.cells.iter()), cage.sum),
            Self::Arrow { circle, shaft } => list.add_arrow(circle, 0, shaft),
            Self::Diagonal { cells, sum } => list.add_sum(cells, *sum),
            Self::Sandwich { line, sum } => list.add_sandwich(line, *sum),
        }?;
        list.found.sort();
        Some(list.found)
    }
}

/// Its methods return `None` once there are too many combinations.
struct List<'a> {
    rules: &'a Rules,
    board: Grid,
    found: Vec<Combination>,
    tries: usize,
}

impl List<'_> {
    fn options(&self, cell: Cell) -> DigitSet {
        self.board[cell].map_or_else(|| self.rules.candidates_in(&self.board, cell), DigitSet::from)
    }

    fn add(&mut self, mut digits: Vec<Digit>, missing: Vec<Digit>) -> Option<()> {
        digits.sort();
        if self.found.iter().all(|it| it.digits != digits) {
            let total = digits.iter().copied().map(value).sum();
            self.found.push(Combination { total, digits, missing });
        }
        (self.found.len() <= MOST_COMBINATIONS).then_some(())
    }

    /// Tries each digit in what is left of the circle, which reads `number` so far.
    fn add_arrow(&mut self, circle: &[Cell], number: u16, shaft: &[Cell]) -> Option<()> {
        let Some((&cell, rest)) = circle.split_first() else { return self.add_sum(shaft, number) };
        let before = self.board[cell];
        for digit in self.options(cell).iter() {
            self.board.set(cell, Some(digit));
            self.add_arrow(rest, number * 10 + value(digit), shaft)?;
        }
        self.board.set(cell, before);
        Some(())
    }

    fn add_sum(&mut self, cells: &[Cell], sum: u16) -> Option<()> {
        let shape = self.rules.shape();
        let placed = Vec::from_iter(cells.iter().filter_map(|&cell| self.board[cell]));
        let is_repeat = |&cell: &Cell| {
            let mut seen = cells.iter().filter(|&&it| shape.peers(cell).contains(it));
            self.board[cell].is_some() && seen.any(|&it| self.board[it] == self.board[cell])
        };
        let left = sum.checked_sub(placed.iter().copied().map(value).sum());
        let is_in_reach = |&left: &u16| usize::from(left) <= cells.len() * shape.size().side();
        let Some(left) = left.filter(|it| is_in_reach(it) && !cells.iter().any(is_repeat)) else {
            return Some(());
        };
        let blank =
            |&cell| Blank { cell, candidates: self.options(cell), peers: shape.peers(cell) };
        let blanks =
            Vec::from_iter(cells.iter().filter(|&&it| self.board[it].is_none()).map(blank));
        choose(&supply(&blanks), blanks.len(), left, &mut Vec::new(), &mut |missing| {
            self.tries = self.tries.checked_sub(1)?;
            if can_arrange(missing, &blanks) {
                self.add([&placed, missing].concat(), missing.into())?;
            }
            Some(())
        })
    }

    /// The whole line must fit: the filling, the smallest and largest digits around it, and the rest.
    fn add_sandwich(&mut self, line: &[Cell], sum: u16) -> Option<()> {
        let (size, all) = (self.rules.size(), self.rules.shape().digits());
        let ends: DigitSet = all.iter().take(1).chain(all.iter().last()).collect();
        let options = Vec::from_iter(line.iter().map(|&cell| self.options(cell)));
        let placed: DigitSet = line.iter().filter_map(|&cell| self.board[cell]).collect();
        let fits = |set: DigitSet, cells: &[DigitSet]| can_match(&Vec::from(set), cells);
        for count in 0..line.len() - 1 {
            for filling in size.combinations(count, sum) {
                let fits_from = |first: usize| {
                    let last = first + count + 1;
                    fits(ends, &[options[first], options[last]])
                        && fits(filling, &options[first + 1..last])
                        && fits(
                            all - ends - filling,
                            &[&options[..first], &options[last + 1..]].concat(),
                        )
                };
                if (filling & ends).is_empty() && (0..line.len() - count - 1).any(fits_from) {
                    self.add(filling.into(), (filling - placed).into())?;
                }
            }
        }
        Some(())
    }
}

/// The digits in rising order, each as often as the blanks might hold it: once for each group of
/// blanks that all see each other.
fn supply(blanks: &[Blank]) -> Vec<Digit> {
    let mut groups = Vec::<(CellSet, DigitSet)>::new();
    for &Blank { cell, candidates, peers } in blanks {
        match groups.iter_mut().find(|(cells, _)| (*cells - peers).is_empty()) {
            Some(group) => *group = (group.0 | cell.into(), group.1 | candidates),
            None => groups.push((cell.into(), candidates)),
        }
    }
    let mut digits = Vec::from_iter(groups.into_iter().flat_map(|(_, digits)| digits.iter()));
    digits.sort();
    digits
}

/// Visits each way to take `count` more digits of the supply that add up to `sum`, until `None`.
fn choose(
    supply: &[Digit],
    count: usize,
    sum: u16,
    chosen: &mut Vec<Digit>,
    visit: &mut impl FnMut(&[Digit]) -> Option<()>,
) -> Option<()> {
    let total = |digits: &[Digit]| digits.iter().copied().map(value).sum::<u16>();
    let Some(spare) = supply.len().checked_sub(count) else { return Some(()) };
    if !(total(&supply[..count])..=total(&supply[spare..])).contains(&sum) {
        return Some(());
    }
    if count == 0 {
        return visit(chosen);
    }
    for (at, &digit) in supply.iter().enumerate() {
        if value(digit) <= sum && (at == 0 || supply[at - 1] != digit) {
            chosen.push(digit);
            choose(&supply[at + 1..], count - 1, sum - value(digit), chosen, visit)?;
            chosen.pop();
        }
    }
    Some(())
}
