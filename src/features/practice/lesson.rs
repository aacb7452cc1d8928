//! What there is to learn, in order.

use sparkdoku_engine::{Level, Size, Technique, Variant, job::Request};

use crate::game::play::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lesson {
    Rules,
    /// A variant's own rule, on a small board.
    Variant(Variant),
    Of(Technique),
}

impl Lesson {
    /// The classic ones come first.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_variants = Technique::ALL.iter().filter(|it| !Technique::CLASSIC.contains(it));
        [Self::Rules]
            .into_iter()
            .chain(Technique::CLASSIC.iter().copied().filter_map(Self::about))
            .chain(Variant::ALL.iter().copied().map(Self::Variant))
            .chain(of_variants.copied().filter_map(Self::about))
    }

    pub fn about(technique: Technique) -> Option<Self> {
        technique.has_exercises().then_some(Self::Of(technique))
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Of(technique) = self { technique.level() } else { Some(Level::Easy) }
    }

    /// What it is listed under. [`GameKind::Mixed`] has the rules that only opened puzzles have.
    pub fn kind(self) -> GameKind {
        match self {
            Self::Variant(variant) => GameKind::Variant(variant),
            Self::Of(technique) if !Technique::CLASSIC.contains(&technique) => {
                technique.variant().map_or(GameKind::Mixed, GameKind::Variant)
            }
            _ => GameKind::Classic,
        }
    }

    /// It teaches what the rules are, and no technique.
    pub fn is_about_rules(self) -> bool {
        !matches!(self, Self::Of(_))
    }

    /// Whether a player who takes the lessons in order has met the technique by now.
    pub(super) fn comes_after(self, technique: Technique) -> bool {
        matches!(self, Self::Of(own) if technique < own)
            && Self::about(technique).is_some_and(|it| it.kind() == self.kind())
    }

    /// The worked example is always the same one.
    pub(super) fn example(self) -> Request {
        if let Self::Of(technique) = self { Request::Example(technique) } else { self.exercise(1) }
    }

    pub(super) fn exercise(self, seed: u64) -> Request {
        match self {
            Self::Rules => Request::Exercise(Size::Four, Technique::LastCell, seed),
            Self::Variant(variant) => Request::VariantExercise(variant, seed),
            Self::Of(technique) => Request::Exercise(Size::Nine, technique, seed),
        }
    }

    /// Of the empty board that shows until the first exercise has been found.
    pub(super) fn size(self) -> Size {
        match self {
            Self::Rules | Self::Variant(Variant::Windoku) => Size::Four,
            Self::Variant(_) => Size::Six,
            Self::Of(_) => Size::Nine,
        }
    }

    /// Its name in storage.
    pub(super) fn key(self) -> String {
        match self {
            Self::Rules => "Rules".into(),
            Self::Variant(variant) => format!("Rules of {variant}"),
            Self::Of(technique) => technique.to_string(),
        }
    }
}
