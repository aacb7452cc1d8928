//! Makes variants: fill a grid under the rules for the whole board, propose marks that fit it, then take
//! away clues, marks and cage walls for as long as the level's techniques still solve it.
//!
//! | File | Job |
//! |---|---|
//! | [`impossible`] | Lists the mixes that no grid can keep |
//! | [`start`] | Makes the layout, the full grid and the marks |
//! | [`dig`] | Tries each change in turn, and undoes it if the puzzle gets too hard |
//! | [`cages`] | Changes a killer's cages |
//! | [`check`] | Finds out whether a level's techniques solve a draft |

mod cages;
mod check;
mod dig;
mod impossible;
mod start;

use super::{GenerateError, Goal, Recipe, mix::Mix};
use crate::{Level, Puzzle, Size, Variant, random::Random};
use check::Effort;
use dig::VariantDig;
use start::{Start, Starter};

impl Variant {
    /// The levels at which the variant can be made on a board of this size.
    pub fn levels(self, size: Size) -> &'static [Level] {
        match size {
            Size::Nine => &Level::ALL[..=Level::Master as usize],
            // No search has found a hard one: the rule leaves a 6×6 too little room.
            Size::Six if self == Self::AntiKnight => &[Level::Easy, Level::Medium],
            Size::Six if self != Self::Windoku => Level::offered(size),
            _ => &[],
        }
    }
}

/// The work after which the generator gives up, which takes a few seconds.
const MOST_EFFORT: u64 = 1_800_000;

pub(super) struct VariantGenerator {
    recipe: Recipe,
    random: Random,
    starter: Starter,
    dig: Option<VariantDig>,
    digs_begun: u32,
    effort: Effort,
}

impl VariantGenerator {
    pub fn new(recipe: Recipe) -> Self {
        Self {
            recipe,
            // Otherwise one seed would give every variant the same solution.
            random: Random::new(recipe.seed ^ u64::from(recipe.variants.0) << 32),
            starter: Starter::new(recipe.size, recipe.variants),
            dig: None,
            digs_begun: 0,
            effort: Effort(0),
        }
    }

    pub fn attempts(&self) -> u32 {
        self.digs_begun
    }

    /// Does one slice of work, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<Result<Puzzle, GenerateError>> {
        let Recipe { size, goal, variants, symmetry, .. } = self.recipe;
        if let Some(dig) = &mut self.dig {
            let puzzle = dig.advance(&mut self.random, &mut self.effort)?;
            self.dig = None;
            return puzzle.map(Ok);
        }
        let level = match goal {
            Goal::Level(level) if variants.iter().all(|it| it.levels(size).contains(&level)) => {
                level
            }
            _ => return Some(Err(GenerateError::VariantNotOffered)),
        };
        if impossible::is_impossible(size, variants) {
            return Some(Err(GenerateError::Impossible));
        } else if self.effort.0 > MOST_EFFORT {
            return Some(Err(GenerateError::MixNotFound));
        }
        match self.starter.advance(&mut self.random, &mut self.effort)? {
            Start::Impossible => return Some(Err(GenerateError::Impossible)),
            Start::Ready(draft) => {
                self.digs_begun += 1;
                self.dig =
                    Some(VariantDig::new(*draft, variants, level, symmetry, &mut self.random));
            }
        }
        None
    }
}
