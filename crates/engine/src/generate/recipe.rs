//! The public description of a puzzle to make.

use serde::{Deserialize, Serialize};

use super::{Goal, mix::Mix};
use crate::{Level, Message, Size, Symmetry, Technique, Variant};

/// What puzzle to make. One recipe gives one puzzle, on every platform; another release of the
/// engine may give a different one. Recipes of one size and seed start from the same full grid, so
/// their puzzles often share a solution.
///
/// ```
/// use sparkdoku_engine::{Level, Recipe, Size, Symmetry};
///
/// let recipe = Recipe::new(Size::Six, Level::Easy, 1).with_symmetry(Symmetry::Mirror);
/// assert_eq!(recipe.generate(), recipe.generate());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub(super) size: Size,
    pub(super) goal: Goal,
    pub(super) symmetry: Symmetry,
    pub(super) seed: u64,
    pub(super) variants: Mix,
}

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{}", self.message())]
pub enum GenerateError {
    /// The generator gave up rather than search for ever.
    NotFound,
    /// Puzzles of the size are only played.
    SizeNotOffered,
    /// The size does not have that level.
    NotOffered,
    /// With that size and symmetry, no search would find a puzzle for the technique.
    TechniqueNotOffered,
    /// A variant does not have that size and level, or was asked for with no level.
    VariantNotOffered,
    /// The regions of that size cannot have that symmetry.
    SymmetryNotOffered,
    /// No grid keeps the rules of all the variants.
    Impossible,
    /// Fog cannot hide the clues of one of the variants.
    NotUnderFog,
    /// The generator gave up on those variants at that level.
    MixNotFound,
    /// The setup to be completed has no solution.
    NoSolution,
    /// It is a puzzle already, of an easier level.
    TooEasy,
    /// The generator gave up on completing it at that level.
    NotCompleted,
}

impl GenerateError {
    /// The error's text, to format in any language.
    pub fn message(&self) -> Message {
        Message::new(match self {
            Self::NotFound => "error-not-found",
            Self::SizeNotOffered => "error-size-not-offered",
            Self::NotOffered => "error-level-not-offered",
            Self::TechniqueNotOffered => "error-technique-not-offered",
            Self::VariantNotOffered => "error-variant-not-offered",
            Self::SymmetryNotOffered => "error-symmetry-not-offered",
            Self::Impossible => "error-impossible",
            Self::NotUnderFog => "error-not-under-fog",
            Self::NoSolution => "error-no-solution",
            Self::TooEasy => "error-too-easy",
            Self::NotCompleted => "error-not-completed",
            Self::MixNotFound => "error-mix-not-found",
        })
    }
}

impl Recipe {
    /// A puzzle of exactly this level, with rotationally symmetric clues.
    pub fn new(size: Size, level: Level, seed: u64) -> Self {
        Self { goal: Goal::Level(level), ..Self::minimal(size, seed) }
    }

    /// A puzzle whose hardest step takes this technique. Some are refused at once, with
    /// [`GenerateError::TechniqueNotOffered`], and the rarest can take minutes.
    pub fn for_technique(size: Size, technique: Technique, seed: u64) -> Self {
        Self { goal: Goal::Technique(technique), ..Self::minimal(size, seed) }
    }

    /// A puzzle of any level that needs every clue: removing one, along with its symmetric partner,
    /// allows a second solution.
    pub fn minimal(size: Size, seed: u64) -> Self {
        Self {
            size,
            goal: Goal::Minimal,
            symmetry: Symmetry::default(),
            seed,
            variants: Mix::default(),
        }
    }

    /// The same recipe with another pattern of clues and marks.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// The same recipe with a variant's rules too. Call it again for a mix. A variant is made only for
    /// one of [its levels](Variant::levels), and the puzzle needs each of its variants.
    #[must_use]
    pub fn with_variant(self, variant: Variant) -> Self {
        Self { variants: self.variants.with(variant), ..self }
    }
}
