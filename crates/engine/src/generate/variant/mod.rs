//! Makes variants. The layout comes first, then a grid and givens that suit it. Digging takes away what
//! the level does not need, and of the puzzles so made, the least flawed is kept.
//!
//! | File | Job |
//! |---|---|
//! | [`brief`] | What the puzzle is to be |
//! | [`impossible`] | Lists the mixes that no grid can keep |
//! | [`draft`] | A puzzle while it is being made, and whether a level's techniques solve it |
//! | [`frame`] | Makes the rules for the whole board, and a grid that keeps them |
//! | [`layout`] | Lays out lines, dots and clues in symmetric pairs |
//! | [`cages`] | Covers a killer with cages |
//! | [`givens`] | Adds the few givens that a hard layout needs |
//! | [`dig`] | Tries each change in turn, and undoes it if the puzzle gets too hard |
//! | [`joining`] | Digs a master killer, with the cheapest checks first |
//! | [`flaws`] | Counts what a setter would not like |
//! | [`fog`] | Hides the marks |
//! | [`completion`] | Finishes a setter's own layout |

mod brief;
mod cages;
mod completion;
mod dig;
mod draft;
mod flaws;
mod fog;
mod frame;
mod givens;
mod impossible;
mod joining;
mod layout;

use super::{GenerateError, Goal, Recipe};
use crate::{
    Level, Puzzle, Rating, Size, Symmetry, Variant,
    random::Random,
    rules::{Form, RuleKind, RuleSource},
};
use brief::Brief;
use cages::Cutting;
pub(crate) use completion::Completion;
use dig::VariantDig;
use draft::{Draft, Effort};
use fog::Fogging;
use frame::{Frame, Framer};
use givens::Givens;
use joining::{Joined, Joining};
use layout::Layout;

impl Variant {
    /// The levels at which the variant can be made on a board of this size.
    pub fn levels(self, size: Size) -> &'static [Level] {
        let hardest = match (size, self) {
            // Under fog, hints go no further than hard.
            (Size::Nine, Self::Fog) => Level::Hard,
            // A master puzzle of these is rare, and takes seconds to find.
            (Size::Nine, Self::FullKropki | Self::XSum | Self::Skyscraper) => Level::Expert,
            (Size::Nine, _) => Level::Master,
            (Size::Six, Self::Windoku) => return &[],
            // No search has found a hard one: the rule leaves a 6×6 too little room.
            (Size::Six, Self::AntiKnight) => Level::Medium,
            (Size::Six, _) => Level::Hard,
            _ => return &[],
        };
        &Level::ALL[..=hardest as usize]
    }
}

/// The work after which the generator gives up on a mix. It takes a few seconds, since `Effort`
/// overestimates the time of most mixes.
const MOST_EFFORT: u64 = 10_000_000;
/// The work after which a puzzle may have one more flaw.
const EFFORT_PER_FLAW: u64 = 80_000;
/// How often a draft that is too easy or flawed is dug again before a new one is begun.
const DIGS_PER_DRAFT: u32 = 3;

enum Stage {
    Frame,
    Layout(Layout),
    Cutting(Cutting),
    Givens(Box<Givens>),
    Dig(VariantDig),
    Joining(Joining),
    /// With the flaws so far.
    Fog(Fogging, u32),
}

pub(super) struct VariantGenerator {
    brief: Result<Brief, GenerateError>,
    random: Random,
    framer: Option<Framer>,
    stage: Stage,
    digs_ended: u32,
    /// The least flawed puzzle so far, and its flaws.
    best: Option<(Puzzle, u32)>,
    /// That puzzle's, unless it has fog.
    rating: Option<Rating>,
    effort: Effort,
}

impl VariantGenerator {
    pub fn new(recipe: Recipe) -> Self {
        let brief = brief_for(recipe);
        let level = brief.map_or(0, |brief| brief.level as u64);
        Self {
            brief,
            // Otherwise one seed would give every variant and level the same layout.
            random: Random::new(recipe.seed ^ (u64::from(recipe.variants.0) << 3 | level) << 28),
            framer: None,
            stage: Stage::Frame,
            digs_ended: 0,
            best: None,
            rating: None,
            effort: Effort(0),
        }
    }

    pub fn attempts(&self) -> u32 {
        self.digs_ended + 1
    }

    /// That of the puzzle which was made, if making it has shown that.
    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// Does one slice of work, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<Result<Puzzle, GenerateError>> {
        let brief = match self.brief {
            Ok(brief) => brief,
            Err(error) => return Some(Err(error)),
        };
        // One variant alone always has puzzles of its levels, so it is worth a longer search.
        let patience = if brief.mix.iter().count() == 1 { 3 } else { 1 };
        let is_late = self.effort.0 > MOST_EFFORT * patience;
        let will_do =
            |it: &mut (_, u32)| u64::from(it.1) * EFFORT_PER_FLAW <= self.effort.0 || is_late;
        if let Some((puzzle, _)) = self.best.take_if(will_do) {
            return Some(Ok(puzzle));
        } else if is_late {
            return Some(Err(GenerateError::MixNotFound));
        }
        self.stage = self.next_stage(brief)?.unwrap_or(Stage::Frame);
        None
    }

    /// `None` while the stage goes on, and `Some(None)` to begin a new draft.
    fn next_stage(&mut self, brief: Brief) -> Option<Option<Stage>> {
        let (random, effort) = (&mut self.random, &mut self.effort);
        let dig = |draft, random: &mut Random| Stage::Dig(VariantDig::new(brief, draft, random));
        Some(match &mut self.stage {
            Stage::Frame => {
                match self
                    .framer
                    .get_or_insert_with(|| Framer::new(brief))
                    .advance(random, effort)?
                {
                    Frame::Ready(draft, slices) => {
                        Some(Stage::Layout(Layout::new(brief, *draft, slices)))
                    }
                    Frame::Impossible => {
                        self.brief = Err(GenerateError::Impossible);
                        None
                    }
                }
            }
            Stage::Layout(layout) => {
                let draft = layout.advance(random, effort)?;
                if brief.is_covered_by_cages() {
                    Some(Stage::Cutting(Cutting::new(brief, draft, random)))
                } else if brief.level >= Level::Hard && draft.marks().next().is_some() {
                    Givens::new(draft, brief.level, brief.symmetry, effort)
                        .map(|it| Stage::Givens(it.into()))
                } else {
                    VariantDig::from_full_grid(brief, draft, random, effort).map(Stage::Dig)
                }
            }
            Stage::Cutting(cutting) if brief.level == Level::Master => {
                let draft = cutting.advance(random, effort)?;
                draft.map(|it| Stage::Joining(Joining::new(brief, it, random)))
            }
            Stage::Joining(joining) => {
                let found = joining.advance(random, effort)?;
                self.digs_ended += 1;
                if let Joined::Master(draft, judged) = found
                    && judged.flaws < self.flaws_to_beat()
                {
                    self.keep(*draft, judged.flaws, judged.rating);
                }
                None
            }
            Stage::Cutting(cutting) => cutting.advance(random, effort)?.map(|it| dig(it, random)),
            Stage::Givens(givens) => givens.advance(random, effort)?.map(|it| dig(it, random)),
            Stage::Dig(dig) => {
                let (draft, is_at_level) = dig.advance(random, effort)?;
                self.after_dig(brief, draft, is_at_level)
            }
            Stage::Fog(fogging, flaws) => {
                let found = fogging.advance(effort)?.map(|(puzzle, more)| (puzzle, *flaws + more));
                self.best = self.best.take().into_iter().chain(found).min_by_key(|it| it.1);
                None
            }
        })
    }

    fn flaws_to_beat(&self) -> u32 {
        self.best.as_ref().map_or(u32::MAX, |it| it.1)
    }

    fn keep(&mut self, Draft { rules, clues, solution }: Draft, flaws: u32, rating: Rating) {
        self.best = Some((Puzzle::proven_with_rules(&rules, clues, solution), flaws));
        self.rating = Some(rating);
    }

    fn after_dig(&mut self, brief: Brief, draft: Draft, is_at_level: bool) -> Option<Stage> {
        self.digs_ended += 1;
        let (looks, to_beat) = (flaws::of_looks(brief, &draft), self.flaws_to_beat());
        if is_at_level
            && looks < to_beat
            && let Some(judged) = flaws::of_solve(brief, &draft, &mut self.effort, u64::MAX)
            && judged.level == brief.level
            && let flaws = looks + judged.flaws
            && flaws < to_beat
        {
            if brief.mix.has(Variant::Fog) {
                return Some(Stage::Fog(Fogging::new(draft, brief.level, &mut self.random), flaws));
            }
            self.keep(draft.clone(), flaws, judged.rating);
        }
        let is_spent = self.digs_ended.is_multiple_of(DIGS_PER_DRAFT)
            || is_at_level && brief.level == Level::Master
            || brief.is_covered_by_cages()
            || draft.givens().is_empty();
        (!is_spent).then(|| Stage::Dig(VariantDig::again(brief, &draft, &mut self.random)))
    }
}

fn brief_for(
    Recipe { size, goal, symmetry, variants, .. }: Recipe,
) -> Result<Brief, GenerateError> {
    let has_marks = variants.iter().any(|it| matches!(it.rule_source(), RuleSource::Marks(_)));
    // Fog needs something to hide.
    let mix = if variants.has(Variant::Fog) && !has_marks {
        variants.with(Variant::Killer)
    } else {
        variants
    };
    let level = match goal {
        Goal::Level(level) if mix.iter().all(|it| it.levels(size).contains(&level)) => level,
        _ => return Err(GenerateError::VariantNotOffered),
    };
    // Fog hides no clue outside the grid, and an edge under it cannot be seen to have no mark.
    let is_not_hidden = |kind: &RuleKind| {
        matches!(kind.form(), Form::Diagonal | Form::RowOrColumn | Form::Negative)
    };
    if mix.has(Variant::Fog) && mix.iter().any(|it| it.kinds().iter().any(is_not_hidden)) {
        Err(GenerateError::NotUnderFog)
    } else if impossible::is_impossible(size, mix) {
        Err(GenerateError::Impossible)
    } else if (size, symmetry) == (Size::Six, Symmetry::Diagonal) && mix.has(Variant::Jigsaw) {
        // Three regions would hold the diagonal, and leave nine cells on either side of it.
        Err(GenerateError::SymmetryNotOffered)
    } else {
        Ok(Brief { size, level, mix, symmetry })
    }
}
