//! What a rule is tested against: the stored solution, or else the clues.

use sparkdoku_engine::{Grid, Rule, Rules, Setup, Shape};

use crate::{ReadError, solution};

pub(super) struct Evidence {
    /// The rules that divide the board.
    layout: Rules,
    grid: Grid,
    has_solution: bool,
}

impl Evidence {
    /// Fails if the solution contradicts the givens, or repeats a digit in a row or a column.
    pub fn new(setup: &Setup) -> Result<Self, ReadError> {
        let prepare = |rules| Setup::new(setup.clues.clone(), rules).prepare();
        let layout =
            prepare(setup.rules.iter().filter(|rule| rule.is_layout()).cloned().collect())?;
        let Some(stored) = setup.published.as_ref().and_then(|it| it.solution.clone()) else {
            return Ok(Self { layout, grid: setup.clues.clone(), has_solution: false });
        };
        let fogs = setup.published.iter().flat_map(|published| &published.fog);
        let has_hidden = fogs.flat_map(|fog| &fog.givens).all(|it| stored[it.0] == Some(it.1));
        let layout = match layout.allows(&stored) {
            true => layout,
            false => prepare(Rule::layout(setup.size(), &[]))?,
        };
        if !has_hidden || !layout.are_solved_by(&setup.clues, &stored) {
            return Err(solution::breaks_rules());
        }
        Ok(Self { layout, grid: stored, has_solution: true })
    }

    pub fn has_solution(&self) -> bool {
        self.has_solution
    }

    pub fn layout(&self) -> &[Rule] {
        self.layout.list()
    }

    pub fn shape(&self) -> &Shape {
        self.layout.shape()
    }

    /// Whether the rules fit the board, and no digit that we know breaks them.
    pub fn allows(&self, rules: &[Rule]) -> bool {
        let setup = Setup::new(self.grid.clone(), [self.layout(), rules].concat());
        setup.prepare().is_ok_and(|rules| rules.allows(&self.grid))
    }
}
