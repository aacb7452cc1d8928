//! Which levels and techniques a puzzle can be made for.

use super::{GenerateError, Goal};
use crate::Symmetry;
use crate::{
    Level, Size,
    Technique::{self, *},
};

/// Refuses a goal that no search would meet.
pub(super) fn check(goal: Goal, size: Size, symmetry: Symmetry) -> Result<(), GenerateError> {
    match goal {
        _ if !Size::GENERATED.contains(&size) => Err(GenerateError::SizeNotOffered),
        Goal::Level(level) if !Level::offered(size).contains(&level) => {
            Err(GenerateError::NotOffered)
        }
        Goal::Technique(technique) if !is_offered(technique, size, symmetry) => {
            Err(GenerateError::TechniqueNotOffered)
        }
        _ => Ok(()),
    }
}

/// Whether the search finds puzzles whose hardest step is the technique. Some of the others are
/// impossible: in a house of six, a quad always leaves a smaller subset. Long searches did not find
/// the rest.
fn is_offered(technique: Technique, size: Size, symmetry: Symmetry) -> bool {
    match size {
        _ if !Technique::GRADED.contains(&technique) => false,
        Size::Four => technique <= HiddenSingle,
        Size::Six => {
            ON_SIX.contains(&technique)
                || (symmetry != Symmetry::Mirror && ON_SIX_UNLESS_MIRRORED.contains(&technique))
        }
        // In a house of eight, a hidden quad always leaves a naked subset.
        Size::Eight if technique == HiddenQuad => false,
        // Where a dynamic forcing chain applies, a dynamic contradiction nearly always does.
        _ => technique <= DynamicContradiction,
    }
}

const ON_SIX: &[Technique] = &[
    LastCell,
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    RemotePair,
    Skyscraper,
    TwoStringKite,
    XyWing,
    XyzWing,
    WWing,
    UniqueRectangle6,
    BugPlusOne,
    WxyzWing,
    XyChain,
    InferenceChain,
];

const ON_SIX_UNLESS_MIRRORED: &[Technique] = &[
    HiddenPair,
    TurbotFish,
    Swordfish,
    UniqueRectangle1,
    UniqueRectangle4,
    HiddenRectangle,
    FinnedXWing,
    CellForcing,
];
