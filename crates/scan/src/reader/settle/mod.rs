//! Choosing among the guesses with the engine: a published puzzle has one solution, and most entries are right.
//!
//! A cost is minus the logarithm of a probability, less that of the best guess.

mod entries;

use sparkdoku_engine::{Cell, CellSet, Grid, Rule, Setup, Size};

use super::{cages::CageGuess, digits::CellGuess, regions::Layout, typed::Typed};

/// A guess that costs more is under a thousandth as likely as the best, which is then never changed.
const CONFIDENT: f32 = 7.0;
/// A cell is doubtful if another guess costs less.
const DOUBT: f32 = 2.5;
/// The cheapest changes, of which up to three are tried together.
const MOST_CHANGES: usize = 24;
/// Of the search, for all tries together.
const MOST_SLICES: usize = 300;

pub struct Guesses {
    pub size: Size,
    pub cells: Vec<CellGuess>,
    pub typed: Typed,
    /// The likeliest first.
    pub layouts: Vec<Layout>,
    pub cages: Vec<CageGuess>,
}

/// One way to read the picture. 0 is no clue or no cage.
#[derive(Clone)]
struct Choice<'a> {
    layout: &'a Layout,
    clues: Vec<u8>,
    sums: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Clue(Cell),
    /// By the cage's index.
    Sum(usize),
}

#[derive(Clone, Copy)]
struct Change {
    part: Part,
    value: usize,
    cost: f32,
}

impl Choice<'_> {
    fn with(&self, changes: &[Change]) -> Self {
        let mut changed = self.clone();
        for change in changes {
            match change.part {
                Part::Clue(cell) => changed.clues[cell.index()] = change.value as u8,
                Part::Sum(cage) => changed.sums[cage] = change.value,
            }
        }
        changed
    }

    fn without(&self, entries: CellSet) -> Self {
        let mut changed = self.clone();
        entries.iter().for_each(|cell| changed.clues[cell.index()] = 0);
        changed
    }
}

impl Guesses {
    /// The puzzle, the entries and the doubtful cells.
    pub fn settle(&self) -> (Setup, Grid, Vec<Cell>) {
        let clue = |cell: &CellGuess| if cell.entry_odds < 0.0 { cell.digit() as u8 } else { 0 };
        let first = Choice {
            layout: &self.layouts[0],
            clues: self.cells.iter().map(clue).collect(),
            sums: self.cages.iter().map(CageGuess::sum).collect(),
        };
        let (changes, mut slices) = (self.changes(&first), MOST_SLICES);
        let mut starts =
            Vec::from_iter(self.typed.sets.iter().map(|&entries| first.without(entries)));
        starts.extend(self.layouts.iter().map(|layout| Choice { layout, ..first.clone() }));
        if self.cages.is_empty() && first.clues.iter().filter(|&&clue| clue > 0).count() < 4 {
            // The puzzle was copied out by hand.
            let clues = self.cells.iter().map(|cell| cell.digit() as u8).collect();
            starts.push(Choice { clues, ..first.clone() });
        }
        let unchanged = starts.into_iter().map(|choice| (choice, Vec::new()));
        let changed = std::iter::once_with(|| combinations(&changes))
            .flatten()
            .map(|it| (first.with(&it), it));
        let solved = unchanged
            .chain(changed)
            .find_map(|(choice, made)| Some((self.solution(&choice, &mut slices)?, choice, made)));

        let (solution, choice, made) = match solved {
            Some((solution, choice, made)) => (Some(solution), choice, made),
            None => (None, first.clone(), Vec::new()),
        };
        let setup = self.setup(&choice);
        let mut doubtful =
            self.cages.iter().fold(choice.layout.doubtful, |all, cage| all | cage.doubtful);
        doubtful =
            doubtful | self.typed.coloured.iter().filter(|&it| setup.clues[it].is_some()).collect();
        // With a solution, only a guess that gives one too is worth a look.
        let mut is_open = |change: &&Change| match solution {
            Some(_) => {
                change.cost < DOUBT
                    && self.solution(&choice.with(&[**change]), &mut slices).is_some()
            }
            None => change.cost < 2.0 * DOUBT,
        };
        for change in changes.iter().filter(&mut is_open).chain(&made) {
            doubtful.insert(match change.part {
                Part::Clue(cell) => cell,
                Part::Sum(cage) => self.cages[cage].label,
            });
        }
        if solution.is_none() {
            doubtful =
                doubtful | setup.prepare().map(|it| it.clashes(&setup.clues)).unwrap_or_default();
        }
        let (entries, unclear) = entries::read(&self.cells, &setup.clues, solution.as_ref());
        (setup, entries, (doubtful | unclear).iter().collect())
    }

    fn setup(&self, choice: &Choice) -> Setup {
        let cages = self.cages.iter().zip(&choice.sums).filter(|(_, sum)| **sum > 0);
        let cages = cages.map(|(cage, &sum)| Rule::cage(cage.cells.iter(), Some(sum as u16)));
        let rules = choice.layout.rule.iter().cloned().chain(cages).collect();
        Setup::new(Grid::from_values(self.size, &choice.clues), rules)
    }

    /// `None` unless there is exactly one.
    fn solution(&self, choice: &Choice, slices: &mut usize) -> Option<Grid> {
        let side = self.size.side();
        let covers_board = !choice.sums.is_empty() && !choice.sums.contains(&0);
        if covers_board && choice.sums.iter().sum::<usize>() != side * side * (side + 1) / 2 {
            return None;
        }
        let setup = self.setup(choice);
        if !setup.is_bare() {
            // Preparing the rules takes about as long as a slice.
            *slices = slices.checked_sub(1)?;
        }
        // No one search may use up what the later tries need.
        let (allowed, mut left) = (*slices / 2, *slices / 2);
        let solutions = setup.prepare().ok()?.solutions_within(&setup.clues, 2, &mut left);
        *slices -= allowed - left;
        solutions.filter(|it| it.count == 1)?.first
    }

    /// The next guesses for what was not read with confidence, cheapest first.
    fn changes(&self, choice: &Choice) -> Vec<Change> {
        let mut changes = Vec::new();
        for (cell, guess) in self.size.shape().cells().zip(&self.cells) {
            let (as_clue, as_entry) = (guess.entry_odds.max(0.0), (-guess.entry_odds).max(0.0));
            let as_entry = if guess.digit() == 0 { 0.0 } else { as_entry };
            let cost = |value: usize| match value {
                0 => guess.costs[0].min(as_entry),
                _ => guess.costs[value] + as_clue,
            };
            let others =
                (0..guess.costs.len()).filter(|&value| value as u8 != choice.clues[cell.index()]);
            changes.extend(others.map(|value| Change {
                part: Part::Clue(cell),
                value,
                cost: cost(value),
            }));
        }
        for (at, cage) in self.cages.iter().enumerate() {
            // Taking a cage away could only hide a wrong sum.
            let others = (1..cage.costs.len()).filter(|&value| value != choice.sums[at]);
            changes.extend(others.map(|value| Change {
                part: Part::Sum(at),
                value,
                cost: cage.costs[value],
            }));
        }
        changes.retain(|change| change.cost < CONFIDENT);
        changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        changes.truncate(MOST_CHANGES);
        changes
    }
}

/// Up to three changes to different parts, cheapest first.
fn combinations(changes: &[Change]) -> Vec<Vec<Change>> {
    let mut all = vec![Vec::<Change>::new()];
    for &change in changes {
        let has_room =
            |made: &&Vec<Change>| made.len() < 3 && made.iter().all(|it| it.part != change.part);
        let longer = all.iter().filter(has_room).map(|made| [&made[..], &[change]].concat());
        all.extend(Vec::from_iter(longer));
    }
    let cost = |made: &Vec<Change>| made.iter().map(|change| change.cost).sum::<f32>();
    all.retain(|made| !made.is_empty() && cost(made) < 1.5 * CONFIDENT);
    all.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    all
}

#[cfg(test)]
mod tests;
