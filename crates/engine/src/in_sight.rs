//! A puzzle as far as the player can see it through its fog.

use std::borrow::Cow;

use crate::{
    Cell, CellSet, Drawing, Fog, Form, Grid, Known, Published, Puzzle, Rule, RuleKind, Rules, Shape,
};

impl Puzzle {
    /// The puzzle's fog, if it has any.
    pub fn fog(&self) -> Option<&Fog> {
        self.rules().published()?.fog.as_ref()
    }

    /// The cells that this board has lit. Where no solution is known, any digit counts as right.
    pub fn lit(&self, board: &Grid) -> CellSet {
        let every_cell = self.rules().shape().all_cells();
        let Some(fog) = self.fog().filter(|_| !self.is_solved_by(board)) else { return every_cell };
        let is_right = |&(cell, digit): &_| {
            !self.is_wrong(cell, digit) && fog.given(cell).is_none_or(|given| given == digit)
        };
        fog.light(self.clues(), board.filled().filter(is_right).map(|(cell, _)| cell).collect())
    }

    /// The puzzle without what this board leaves under the fog. Hints, notes and clashes use it, so that
    /// they give nothing away.
    pub fn in_sight(&self, board: &Grid) -> Cow<'_, Self> {
        let (rules, lit) = (self.rules(), self.lit(board));
        let Some(published) = rules.published().filter(|_| lit != rules.shape().all_cells()) else {
            return Cow::Borrowed(self);
        };
        let seen =
            |list: &[Rule]| Vec::from_iter(list.iter().flat_map(|it| seen_of(it, rules, lit)));
        let is_lit =
            |it: &&Drawing| labelled_cells(it, rules.shape()).is_some_and(|it| it.is_within(lit));
        let published = Published {
            marks: Some(seen(rules.marks())),
            drawings: published.drawings.iter().filter(is_lit).cloned().collect(),
            ..Published::default()
        };
        let rules =
            Rules::compile(rules.size(), seen(rules.list()), ["", ""], Some(published.into()));
        let known = if self.known() == Known::Nothing { Known::Nothing } else { Known::Solution };
        Cow::Owned(Self::with_known(&rules, self.clues().clone(), self.solution().clone(), known))
    }
}

impl Rules {
    /// The texts and cage labels that the setter drew on the cell.
    pub fn labels_at(&self, cell: Cell) -> impl Iterator<Item = &str> {
        let is_here = move |it: &&Drawing| {
            labelled_cells(it, self.shape()).is_some_and(|it| it.contains(cell))
        };
        let drawings = self.published().into_iter().flat_map(|published| &published.drawings);
        drawings.filter(is_here).map(Drawing::text)
    }
}

/// `None` for a drawing with no text, or one off the board.
fn labelled_cells(drawing: &Drawing, shape: &Shape) -> Option<CellSet> {
    match *drawing {
        _ if drawing.text().trim().is_empty() => None,
        Drawing::Cage { cells, .. } => Some(cells),
        Drawing::Text { at, .. } => {
            let [x, y] = at.in_cells();
            shape.cell(y as usize, x as usize).filter(|_| x >= 0.0 && y >= 0.0).map(CellSet::from)
        }
        _ => None,
    }
}

/// The rule if all of it is lit, or else the lit stretches of a line that are rules by themselves.
fn seen_of(rule: &Rule, rules: &Rules, lit: CellSet) -> Vec<Rule> {
    let stretches = || rule.cells.split(|&cell| !lit.contains(cell));
    let part =
        |cells: &[Cell]| (cells.len() > 1).then(|| Rule { cells: cells.into(), ..rule.clone() });
    let fog = rules.published().and_then(|published| published.fog.as_ref());
    let is_given = |rule: &Rule| {
        let given = fog.and_then(|fog| fog.given(rule.cells[0]));
        given.is_some_and(|digit| rule.values[..] == [digit.get().into()])
    };
    match rule.kind {
        // These speak of the edges that have no mark, and the fog may hide one.
        kind if kind.form() == Form::Negative => Vec::new(),
        RuleKind::NonConsecutive
            if rules.has(RuleKind::WhiteDot) || rules.has(RuleKind::BlackDot) =>
        {
            Vec::new()
        }
        // Marked cells that touch are not compared with each other, and the fog may hide one.
        RuleKind::Minimum | RuleKind::Maximum if !with_surroundings(rule, rules).is_within(lit) => {
            Vec::new()
        }
        // One that is neither drawn nor a given was recognised from a mark elsewhere.
        RuleKind::Candidates if !rules.marks().contains(rule) && !is_given(rule) => Vec::new(),
        _ if rule.cell_set().is_within(lit) => vec![rule.clone()],
        RuleKind::Whisper => stretches().filter_map(part).collect(),
        // Only the bulb shows which way it rises.
        RuleKind::Thermometer => stretches().take(1).filter_map(part).collect(),
        _ => Vec::new(),
    }
}

/// The rule's cell, the cells with the same mark that it touches, and their neighbours.
fn with_surroundings(rule: &Rule, rules: &Rules) -> CellSet {
    let (shape, marks) = (rules.shape(), rules.list().iter().filter(|it| it.kind == rule.kind));
    let group = shape.connected(rule.cells[0], marks.map(|it| it.cells[0]).collect());
    group | group.iter().flat_map(|cell| shape.neighbours(cell)).collect()
}
