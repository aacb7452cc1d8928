//! Digs one variant. Each change takes something away, and is undone if the level's techniques no longer
//! solve the puzzle. Givens go first, then cage walls, then the marks that are not needed.

use super::{
    brief::Brief,
    draft::{Draft, Effort, Solved},
};
use crate::{Cell, CellSet, Level, random::Random, rules::Rule};

/// Published killers have about this many cages for each hundred cells.
const CAGES_PER_CENT: usize = 38;
/// A second dig begins by adding this many groups of givens, which it then tries last.
const GROUPS_ADDED: usize = 2;

enum Change {
    Givens(CellSet),
    Wall([Cell; 2]),
    Marks(Vec<Rule>),
}

pub(super) struct VariantDig {
    brief: Brief,
    draft: Draft,
    /// The last is tried first.
    changes: Vec<Change>,
    /// A master dig first tests each change by a short search, since its techniques are slow. These are
    /// the changes that failed, for a second pass by logic. `None` outside that first pass.
    refused: Option<Vec<Change>>,
    needs_level: bool,
}

impl VariantDig {
    /// The level's techniques must solve the draft.
    pub fn new(brief: Brief, draft: Draft, random: &mut Random) -> Self {
        let (shape, givens) = (draft.rules.shape(), draft.givens());
        let mut groups = brief.symmetry.groups(shape);
        groups.retain(|group| group.is_within(givens) && !brief.is_covered_by_cages());
        random.shuffle(&mut groups);
        // A given on a mark does the mark's work for it, so those go first.
        let marked: CellSet = draft.marks().flat_map(|mark| mark.cells.clone()).collect();
        groups.sort_by_key(|&group| (group & marked).len());
        let walls = if brief.is_covered_by_cages() {
            draft.walls(brief.symmetry, random)
        } else {
            Vec::new()
        };
        let mut pairs = pairs_of_marks(brief, &draft);
        random.shuffle(&mut pairs);
        let changes = (pairs.into_iter().map(Change::Marks))
            .chain(walls.into_iter().map(Change::Wall))
            .chain(groups.into_iter().map(Change::Givens));
        let refused = (brief.level == Level::Master).then(Vec::new);
        Self { brief, changes: changes.collect(), refused, draft, needs_level: false }
    }

    /// Starts from every given that the marks allow. `None` if the level's techniques do not solve that.
    pub fn from_full_grid(
        brief: Brief,
        draft: Draft,
        random: &mut Random,
        effort: &mut Effort,
    ) -> Option<Self> {
        let draft = with_more_givens(brief, &draft, usize::MAX, random);
        let solved = draft.solve(draft.rules.shape().all_cells(), brief.level, effort);
        (!matches!(solved, Solved::No(_))).then(|| Self::new(brief, draft, random))
    }

    /// Digs a finished draft again, so that other givens may take the place of its own.
    pub fn again(brief: Brief, draft: &Draft, random: &mut Random) -> Self {
        let fuller = with_more_givens(brief, draft, GROUPS_ADDED, random);
        let mut this = Self::new(brief, fuller, random);
        this.changes.sort_by_key(|change| match change {
            Change::Givens(cells) => 1 + usize::from(cells.is_within(draft.givens())),
            _ => 0,
        });
        this
    }

    /// Tries one change. At the end it returns the draft, and whether that may need its level.
    pub fn advance(&mut self, random: &mut Random, effort: &mut Effort) -> Option<(Draft, bool)> {
        let (Brief { level, symmetry, size, .. }, draft) = (self.brief, &self.draft);
        let every_cell = draft.rules.shape().all_cells();
        // A master puzzle is slow to solve, so its dig ends as soon as it is one.
        let is_over = level == Level::Master && self.needs_level;
        let Some(change) = self.changes.pop().filter(|_| !is_over) else { return self.end(effort) };
        let is_hard_enough = self.needs_level || level == Level::Easy;
        let has_few_cages = draft.cages().count() * 100 <= CAGES_PER_CENT * size.area();
        let (changed, cells) = match change {
            Change::Givens(_) if is_hard_enough && self.has_few_enough_givens(effort) => {
                return None;
            }
            Change::Givens(cells) => (draft.with_givens(draft.givens() - cells), cells),
            Change::Wall(_) if is_hard_enough && has_few_cages => return None,
            Change::Wall(edge) => (draft.without_wall(edge, symmetry, random)?, every_cell),
            Change::Marks(ref marks) => (draft.without(marks), every_cell),
        };
        if let Some(refused) = &mut self.refused {
            match changed.has_short_proof(effort) {
                true => self.draft = changed,
                false => refused.push(change),
            }
            return None;
        }
        // The draft was solved before, so it still is if what was taken away can be found again.
        let solved = changed.solve(cells, level, effort);
        if !matches!(solved, Solved::No(_)) {
            self.needs_level |= matches!(solved, Solved::AtLevel);
            self.draft = changed;
        }
        None
    }

    /// `None` if the first pass has left the draft too easy, and a second begins.
    fn end(&mut self, effort: &mut Effort) -> Option<(Draft, bool)> {
        let (draft, level) = (&self.draft, self.brief.level);
        let is_known = self.needs_level || level == Level::Master && self.refused.is_none();
        if !is_known {
            let solved = draft.solve(draft.rules.shape().all_cells(), level, effort);
            if let (Some(refused), Solved::Easily) = (self.refused.take(), &solved) {
                self.changes = refused;
                return None;
            }
            self.needs_level = matches!(solved, Solved::AtLevel);
        }
        Some((draft.clone(), self.needs_level))
    }

    /// Below the usual number, givens go on being dug while some marks are not yet needed.
    fn has_few_enough_givens(&self, effort: &mut Effort) -> bool {
        let (draft, fewest) = (&self.draft, self.brief.fewest_givens());
        let mut is_needed = |change: &Change| match change {
            Change::Marks(marks) => {
                let every_cell = draft.rules.shape().all_cells();
                matches!(
                    draft.without(marks).solve(every_cell, self.brief.level, effort),
                    Solved::No(_)
                )
            }
            _ => true,
        };
        let count = draft.givens().len();
        count * 4 <= fewest * 3 || count <= fewest && self.changes.iter().all(&mut is_needed)
    }
}

/// Each mark that could be left out, with its twin.
fn pairs_of_marks(brief: Brief, draft: &Draft) -> Vec<Vec<Rule>> {
    let is_laid_out = |mark: &&Rule| brief.marked().any(|(it, _)| it.kinds().contains(&mark.kind));
    let mut pairs = Vec::<Vec<Rule>>::new();
    for mark in draft.marks().filter(is_laid_out) {
        let twin = brief.symmetry.twins(draft.rules.shape(), mark.cell_set());
        // Twins are laid out together, so one follows the other.
        match pairs.last_mut() {
            Some(pair) if pair.len() == 1 && pair[0].cell_set() == twin => pair.push(mark.clone()),
            _ => pairs.push(vec![mark.clone()]),
        }
    }
    pairs
}

fn with_more_givens(
    brief: Brief,
    draft: &Draft,
    groups_added: usize,
    random: &mut Random,
) -> Draft {
    let (mut groups, mut givens) = (brief.symmetry.groups(draft.rules.shape()), draft.givens());
    random.shuffle(&mut groups);
    let add = |&group: &CellSet| {
        let is_new = !group.is_within(givens) && draft.can_give(givens | group);
        givens = if is_new { givens | group } else { givens };
        is_new
    };
    groups.into_iter().filter(add).take(groups_added).for_each(drop);
    draft.with_givens(givens)
}
