//! What `check` finds out.

use sparkdoku_engine::{Cell, Clue, Count, Grid, NewClue, Reach, RuleError, Suggestion};
use sparkdoku_formats::Record;

use crate::answer;

pub struct Report {
    pub count: Count,
    /// None, the only one, or two that differ.
    pub solutions: Vec<Grid>,
    pub verdict: Verdict,
    /// `None` with no solution.
    pub reach: Option<Reach>,
    pub empty_cells: usize,
}

pub enum Verdict {
    Broken {
        conflict: Vec<NewClue>,
        /// A clue to take away, and perhaps the one to put in its place.
        repairs: Vec<(NewClue, Option<NewClue>)>,
    },
    Loose {
        /// Those in which the two solutions differ.
        differences: Vec<Cell>,
        suggestions: Vec<Suggestion>,
    },
    Done {
        /// As `rate` gives it. `None` for a full grid.
        level: Option<String>,
        redundant: Vec<NewClue>,
    },
}

impl Report {
    pub fn new(record: &Record) -> Result<Self, RuleError> {
        let setup = answer::standing_setup(record);
        let stated = |clues: &[Clue]| clues.iter().filter_map(|&it| setup.clue(it)).collect();
        let solutions = setup.true_candidates()?.solutions;
        let (count, verdict) = match &solutions[..] {
            [] => {
                let found = setup.conflict()?;
                let repairs = found.repairs.into_iter();
                let repairs = repairs.filter_map(|it| Some((setup.clue(it.clue)?, it.replacement)));
                let (conflict, repairs) = (stated(&found.clues), repairs.collect());
                (Count::Exactly(0), Verdict::Broken { conflict, repairs })
            }
            [_] => {
                let puzzle = record.rules().check(record.grid().clone()).ok();
                let level = puzzle.as_ref().and_then(answer::difficulty).map(|[level, ..]| level);
                let redundant = stated(&setup.redundant_clues()?);
                (Count::Exactly(1), Verdict::Done { level, redundant })
            }
            [first, second, ..] => {
                let census = setup.census()?;
                let differences = first.cells().filter(|&it| first[it] != second[it]).collect();
                (census.count, Verdict::Loose { differences, suggestions: census.suggestions })
            }
        };
        let reach = (!solutions.is_empty()).then(|| setup.reach()).transpose()?;
        let empty_cells = setup.size().area() - setup.clues.filled().count();
        Ok(Self { count, solutions, verdict, reach, empty_cells })
    }
}
