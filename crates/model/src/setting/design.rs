//! A puzzle while it is being set.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{
    Cell, CellSet, Clue, Drawing, Fog, Form, Grid, Known, NewClue, Published, Rule, RuleError,
    RuleKind, Rules, Setup, Size,
};

/// Unlike a [`Setup`], it may have half of its regions, and its givens are in the grid even under fog.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub givens: Grid,
    /// All but the regions.
    pub rules: Vec<Rule>,
    /// The last need not be drawn: it is what the others leave.
    pub regions: Vec<CellSet>,
    pub title: String,
    pub author: String,
    /// The rules in the setter's words. `None` until ours have been edited.
    pub prose: Option<String>,
    pub fog: Option<Fog>,
    pub original: Original,
}

/// What a published puzzle came with, which the workbench keeps but cannot edit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Original {
    pub drawings: Vec<Drawing>,
    pub win_message: String,
    /// The rules that those drawings show, and that so need no mark of ours.
    pub pictured: Vec<Rule>,
    /// Marks that are drawn, but mean something other than their rule.
    pub decorations: Vec<Rule>,
    pub has_unknown_rules: bool,
    /// Only with unknown rules, since the others give the solution themselves.
    pub solution: Option<Grid>,
}

impl Design {
    pub fn empty(size: Size) -> Self {
        Self::of_setup(Setup::classic(Grid::empty(size)), Known::Rules)
    }

    pub fn of_setup(setup: Setup, known: Known) -> Self {
        let Setup { clues: mut givens, mut rules, title, author, published } = setup;
        let Published { prose, win_message, drawings, marks, mut fog, solution, .. } =
            published.map(|it| *it).unwrap_or_default();
        for (cell, digit) in fog.iter_mut().flat_map(|fog| fog.givens.drain(..)) {
            givens.set(cell, Some(digit));
            let stand_in = Rule::new(RuleKind::Candidates, [cell], [digit.get().into()]);
            rules.retain(|rule| *rule != stand_in);
        }
        let is_regions = |rule: &Rule| rule.kind.form() == Form::Regions;
        let regions = rules.iter().find(|it| is_regions(it)).map(|it| regions_of(it, &givens));
        rules.retain(|rule| !is_regions(rule));
        let marks = marks.unwrap_or_else(|| rules.clone());
        let only_in = |list: &[Rule], other: &[Rule]| {
            Vec::from_iter(list.iter().filter(|it| !it.is_layout() && !other.contains(it)).cloned())
        };
        let original = Original {
            drawings,
            win_message,
            pictured: only_in(&rules, &marks),
            decorations: only_in(&marks, &rules),
            has_unknown_rules: !known.is_all(),
            solution: solution.filter(|_| !known.is_all()),
        };
        let (regions, prose) =
            (regions.unwrap_or_default(), Some(prose).filter(|it| !it.is_empty()));
        Self { givens, rules, regions, title, author, prose, fog, original }
    }

    pub fn size(&self) -> Size {
        self.givens.size()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::empty(self.size())
    }

    pub fn region_at(&self, cell: Cell) -> Option<CellSet> {
        self.regions.iter().copied().find(|region| region.contains(cell))
    }

    /// The cells that are in no whole region yet, once one has been begun.
    pub fn unfinished_regions(&self) -> CellSet {
        let side = self.size().side();
        let whole = self.regions.iter().filter(|region| region.len() == side);
        let left = whole.fold(self.givens.cells().collect(), |left: CellSet, &it| left - it);
        let is_last = left.len() == side;
        if self.regions.is_empty() || is_last { CellSet::default() } else { left }
    }

    /// The givens and the rules alone. A rule has the same index as here, and the regions come last.
    pub fn for_solver(&self) -> Setup {
        let whole = |cell| self.region_at(cell).filter(|it| it.len() == self.size().side());
        let is_jigsaw = !self.regions.is_empty() && self.unfinished_regions().is_empty();
        let labels = is_jigsaw.then(|| Vec::from_iter(self.givens.cells().map(whole)));
        let regions = labels.and_then(|labels| Rule::jigsaw(self.size(), &labels));
        Setup::new(self.givens.clone(), self.rules.iter().cloned().chain(regions).collect())
    }

    /// The puzzle as a player gets it.
    pub fn published(&self) -> Setup {
        let mut setup = self.with_picture();
        setup.hide_givens_under_fog();
        setup
    }

    fn with_picture(&self) -> Setup {
        let Original { drawings, win_message, pictured, decorations, solution, .. } =
            self.original.clone();
        let (title, author) = (self.title.trim().into(), self.author.trim().into());
        let mut setup = Setup { title, author, ..self.for_solver() };
        let drawn = setup.rules.iter().filter(|rule| !pictured.contains(rule));
        let marks =
            Some(drawn.cloned().chain(decorations).collect()).filter(|it| *it != setup.rules);
        let (prose, fog) = (self.prose.as_deref().unwrap_or("").trim().into(), self.fog.clone());
        let published =
            Published { prose, win_message, drawings, marks, guesses: 0, fog, solution };
        // A classic puzzle's link has a place for its title only if something is published.
        let is_named = !setup.title.is_empty() || !setup.author.is_empty();
        let is_needed = published != Published::default() || is_named && setup.rules.is_empty();
        setup.published = is_needed.then(|| published.into());
        setup
    }

    /// Checks the whole design, and gives the rules that its board is drawn from.
    pub fn prepare(&self) -> Result<Rules, RuleError> {
        let drawn = self.regions.iter().fold(CellSet::default(), |all, &region| all | region);
        let is_apart = drawn.len() == self.regions.iter().map(|it| it.len()).sum::<usize>();
        if !is_apart || !(drawn - self.givens.cells().collect()).is_empty() {
            return Err(RuleError::Regions);
        }
        let mut setup = self.with_picture();
        loop {
            match setup.prepare() {
                // The regions that it needs are on their way.
                Err(RuleError::NeedsBoxes(kind))
                    if !self.unfinished_regions().is_empty()
                        && setup.rules.iter().any(|rule| rule.kind == kind) =>
                {
                    setup.rules.retain(|rule| rule.kind != kind);
                    setup.published.iter_mut().for_each(|it| it.marks = None);
                }
                prepared => return prepared,
            }
        }
    }

    /// Drops what an edit has made untrue. `rules` are the design's own.
    pub(super) fn drop_outdated(&mut self, rules: &Rules) {
        self.original.solution.take_if(|solution| !rules.are_solved_by(&self.givens, solution));
        self.original.pictured.retain(|rule| self.rules.contains(rule));
    }

    pub(super) fn add(&mut self, clue: NewClue) {
        match clue {
            NewClue::Given(cell, digit) => self.givens.set(cell, Some(digit)),
            NewClue::Rule(rule) => self.replace(None, Some(rule)),
        }
    }

    /// The clue is one of [`Self::for_solver`].
    pub(super) fn remove(&mut self, clue: Clue) {
        match clue {
            Clue::Given(cell) => self.givens.set(cell, None),
            Clue::Rule(index) if index < self.rules.len() => _ = self.rules.remove(index),
            Clue::Rule(_) => self.regions.clear(),
        }
    }

    pub(super) fn replace(&mut self, old: Option<&Rule>, new: Option<Rule>) {
        self.rules.retain(|rule| Some(rule) != old && Some(rule) != new.as_ref());
        self.rules.extend(new);
    }

    /// Takes its cells from any other region.
    pub(super) fn put_region(&mut self, region: CellSet) {
        self.free_from_regions(region);
        self.regions.push(region);
        self.rules.retain(|rule| !rule.is_layout());
    }

    pub(super) fn free_from_regions(&mut self, cells: CellSet) {
        self.regions.iter_mut().for_each(|region| *region = *region - cells);
        self.regions.retain(|region| !region.is_empty());
    }
}

fn regions_of(jigsaw: &Rule, grid: &Grid) -> Vec<CellSet> {
    let region = |number: u16| {
        grid.cells().filter(|cell| jigsaw.values.get(cell.index()) == Some(&number)).collect()
    };
    (0..grid.size().side() as u16).map(region).collect()
}
