//! Digs one variant. Each change takes something away, and is undone if the level's techniques no longer
//! solve the puzzle. Clues go first, then cage walls, then marks, until the puzzle needs its level and
//! each of its variants.

use std::mem;

use super::{
    Mix,
    check::{Draft, Effort, Solved},
};
use crate::{
    Cell, CellSet, Grid, Level, Puzzle, Symmetry, Variant,
    random::Random,
    rules::{Form, Rule, RuleKind},
};

/// How often a killer with no clues may have its cages cut anew before it can be solved at all.
const MOST_RECUTS: u32 = 40;
/// Published killers have about this many cages for each hundred cells.
const CAGES_PER_CENT: usize = 38;

enum Change {
    Clues(CellSet),
    Wall([Cell; 2]),
    Mark(Rule),
}

pub(super) struct VariantDig {
    draft: Draft,
    level: Level,
    /// The last is tried first.
    changes: Vec<Change>,
    /// For a killer that starts with no clues: the cells that are unsolved, and the recuts left.
    unsolved: Option<(CellSet, u32)>,
    needs_level: bool,
    /// The variants that are not yet known to be needed. Taking things away never makes one needless.
    needless: Vec<Variant>,
    /// Whether the draft has changed since that was last checked.
    has_changed: bool,
}

impl VariantDig {
    pub fn new(
        mut draft: Draft,
        mix: Mix,
        level: Level,
        symmetry: Symmetry,
        random: &mut Random,
    ) -> Self {
        let (shape, is_killer) = (draft.clues.size().shape(), mix.has(Variant::Killer));
        let has_clues = !is_killer || level == Level::Easy;
        let mut marks = Vec::new();
        for variant in mix.iter().filter(|&variant| variant != Variant::Killer) {
            let is_mark =
                |rule: &&Rule| !rule.cells.is_empty() && variant.kinds().contains(&rule.kind);
            let mut own = Vec::from_iter(draft.rules.list().iter().filter(is_mark).cloned());
            random.shuffle(&mut own);
            // Enough stay for the puzzle to look like its kind.
            own.truncate(own.len() / 2);
            marks.extend(own.into_iter().map(Change::Mark));
        }
        let walls = shape.edges().filter(|_| is_killer).map(Change::Wall).collect();
        let clues =
            symmetry.groups(shape).into_iter().filter(|_| has_clues).map(Change::Clues).collect();
        let mut changes: [Vec<Change>; 3] = [marks, walls, clues];
        changes.iter_mut().for_each(|changes| random.shuffle(changes));
        if !has_clues {
            draft.clues = Grid::empty(shape.size());
        }
        Self {
            draft,
            level,
            changes: changes.into_iter().flatten().collect(),
            unsolved: (!has_clues).then(|| (shape.all_cells(), MOST_RECUTS)),
            needs_level: level == Level::Easy,
            needless: mix.iter().collect(),
            has_changed: false,
        }
    }

    /// Tries one change. At the end it returns the puzzle, or `Some(None)` if this dig has missed.
    pub fn advance(&mut self, random: &mut Random, effort: &mut Effort) -> Option<Option<Puzzle>> {
        if let Some((cells, recuts_left)) = self.unsolved {
            self.recut(cells, recuts_left, random, effort);
            return (recuts_left == 0).then_some(None);
        }
        let Some(change) = self.changes.pop() else { return Some(self.finish(effort)) };
        let draft = &self.draft;
        let is_for_looks = match change {
            Change::Clues(_) => draft.clues.filled().count() > self.fewest_clues(),
            Change::Wall(_) => {
                draft.cage_count() * 100 > CAGES_PER_CENT * draft.rules.size().area()
            }
            Change::Mark(_) => false,
        };
        if !is_for_looks && mem::take(&mut self.has_changed) {
            self.drop_needed(effort);
        }
        if !is_for_looks && self.is_hard_enough() {
            return None;
        }
        let draft = &self.draft;
        let everything = draft.rules.shape().all_cells();
        let (changed, cells) = match change {
            Change::Clues(cells) => {
                let mut changed = draft.clone();
                cells.iter().for_each(|cell| changed.clues.set(cell, None));
                (changed, cells)
            }
            Change::Wall(edge) => (draft.without_wall(edge, random)?, everything),
            Change::Mark(mark) => {
                let others = draft.rules.list().iter().filter(|&rule| *rule != mark);
                (draft.with_rules(others.cloned().collect()), everything)
            }
        };
        // The draft was solved before, so it still is if what was taken away can be found again.
        let solved = changed.solve(cells, self.level, effort);
        if !matches!(solved, Solved::No(_)) {
            self.accept(changed, &solved);
        }
        None
    }

    /// A change is kept unless it leaves more cells unsolved.
    fn recut(
        &mut self,
        unsolved: CellSet,
        recuts_left: u32,
        random: &mut Random,
        effort: &mut Effort,
    ) {
        let is_first = recuts_left == MOST_RECUTS;
        self.unsolved = Some((unsolved, recuts_left.saturating_sub(1)));
        let changed =
            if is_first { Some(self.draft.clone()) } else { self.draft.recut(unsolved, random) };
        let Some(changed) = changed else { return };
        let level = self.level.min(Level::Hard);
        match changed.solve(changed.rules.shape().all_cells(), level, effort) {
            Solved::No(left) if left.len() > unsolved.len() => {}
            Solved::No(left) => {
                (self.draft, self.unsolved) = (changed, Some((left, recuts_left.saturating_sub(1))))
            }
            solved => {
                self.accept(changed, if level == self.level { &solved } else { &Solved::Easily });
                self.unsolved = None;
            }
        }
    }

    fn accept(&mut self, draft: Draft, solved: &Solved) {
        (self.draft, self.has_changed) = (draft, true);
        self.needs_level |= matches!(solved, Solved::AtLevel);
    }

    fn drop_needed(&mut self, effort: &mut Effort) {
        if self.needs_level {
            self.needless.retain(|&variant| !self.draft.needs(variant, effort));
        }
    }

    fn is_hard_enough(&self) -> bool {
        self.needs_level && self.needless.is_empty()
    }

    /// Below this, clues go only to make the puzzle hard enough. A beginner expects some to start from.
    fn fewest_clues(&self) -> usize {
        let per_cent = match self.level {
            Level::Easy if self.draft.rules.has(RuleKind::Cage) => 28,
            Level::Easy => 38,
            Level::Medium => 18,
            _ => 0,
        };
        self.draft.rules.size().area() * per_cent / 100
    }

    fn finish(&mut self, effort: &mut Effort) -> Option<Puzzle> {
        self.drop_needed(effort);
        let draft = self.is_hard_enough().then_some(&self.draft)?;
        // A sign on a clue, or a dot between two, tells the solver nothing.
        let is_useful = |rule: &&Rule| {
            !matches!(rule.kind.definition().form, Form::Cell | Form::Edge)
                || rule.cells.iter().any(|&cell| draft.clues[cell].is_none())
        };
        let Draft { rules, clues, solution } =
            draft.with_rules(draft.rules.list().iter().filter(is_useful).cloned().collect());
        Some(Puzzle::proven_with_rules(&rules, clues, solution))
            .filter(|it| it.level() == Some(self.level))
    }
}
