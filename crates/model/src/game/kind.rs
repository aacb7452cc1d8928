//! The kinds of game that lists and statistics tell apart, and how to make and name their puzzles.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Known, Level, Recipe, Rule, Rules, Setup, Size, Variant};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    #[default]
    Classic,
    Variant(Variant),
    /// Several variants, or a rule that is of none.
    Mixed,
    /// Its rules are known, but their name would tell what the fog hides.
    Fog,
    /// A published puzzle whose solution is known, but not all its rules.
    Unrated,
    /// A published puzzle with no known solution.
    Unchecked,
}

impl GameKind {
    pub fn of(rules: &impl AsRef<[Rule]>) -> Self {
        match Variant::of(rules.as_ref()).as_deref() {
            Some([]) => Self::Classic,
            Some(&[variant]) => Self::Variant(variant),
            _ => Self::Mixed,
        }
    }

    pub fn of_setup(setup: &Setup, known: Known) -> Self {
        match known {
            Known::Rules if setup.published.as_ref().is_some_and(|it| it.fog.is_some()) => {
                Self::Fog
            }
            Known::Rules => Self::of(&setup.rules),
            Known::Solution => Self::Unrated,
            Known::Nothing => Self::Unchecked,
        }
    }

    /// Whether its puzzles have levels, and its wins are ranked.
    pub fn is_rated(&self) -> bool {
        !matches!(self, Self::Unrated | Self::Unchecked)
    }

    pub fn is_classic(&self) -> bool {
        *self == Self::Classic
    }
}

/// The levels that the size has with all these variants.
pub fn offered_levels(size: Size, variants: &[Variant]) -> &'static [Level] {
    let of_each = variants.iter().map(|variant| variant.levels(size));
    of_each.min_by_key(|levels| levels.len()).unwrap_or(Level::offered(size))
}

/// What a new puzzle is to be.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleChoice {
    pub size: Size,
    pub level: Level,
    /// Empty for a classic puzzle.
    pub variants: Vec<Variant>,
}

impl PuzzleChoice {
    /// More rarely leave room for a puzzle, or for reading its marks.
    pub const MOST_MIXED: usize = 3;

    /// A puzzle with these rules at the nearest level that can be made, if such rules can be made.
    pub fn like(rules: &Rules, level: Option<Level>) -> Option<Self> {
        let variants = rules.variants()?;
        // Fog may have brought cages that were not chosen, so it does not count.
        let mixed = variants.iter().filter(|&&it| it != Variant::Fog).count();
        (mixed <= Self::MOST_MIXED).then_some(())?;
        let hardest = *offered_levels(rules.size(), &variants).last()?;
        Some(Self { size: rules.size(), level: level.unwrap_or(hardest).min(hardest), variants })
    }

    /// The same, to print. Fog cannot lift on paper.
    pub fn for_paper_like(rules: &Rules, level: Option<Level>) -> Option<Self> {
        Self::like(rules, level).filter(|it| !it.variants.contains(&Variant::Fog))
    }

    pub fn is_offered(&self) -> bool {
        offered_levels(self.size, &self.variants).contains(&self.level)
    }

    pub fn recipe(&self, seed: u64) -> Recipe {
        let classic = Recipe::new(self.size, self.level, seed);
        self.variants.iter().copied().fold(classic, Recipe::with_variant)
    }
}

/// Reads a list such as `killer,diagonal`.
pub fn parse_variants(text: &str) -> Result<Vec<Variant>, sparkdoku_engine::UnknownName> {
    text.split(',').map(|name| name.trim().parse()).collect()
}
