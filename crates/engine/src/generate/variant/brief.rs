//! What one variant puzzle is to be, and the numbers that follow from that.

use crate::{
    Level, Size, Symmetry, Variant,
    generate::mix::Mix,
    rules::{Marks, RuleSource},
};

#[derive(Clone, Copy)]
pub(super) struct Brief {
    pub size: Size,
    pub level: Level,
    pub mix: Mix,
    pub symmetry: Symmetry,
}

impl Brief {
    /// The variants whose marks are laid out a pair at a time.
    pub fn marked(self) -> impl Iterator<Item = (Variant, Marks)> {
        self.mix.iter().filter_map(move |variant| match variant.rule_source() {
            RuleSource::Marks(marks) if !self.is_covered_by_cages() => Some((variant, marks)),
            _ => None,
        })
    }

    /// Beside other marks, cages leave room for them.
    pub fn is_covered_by_cages(self) -> bool {
        let has_marks = |variant: Variant| {
            matches!(variant.rule_source(), RuleSource::Marks(_) | RuleSource::EveryEdge(_))
        };
        self.mix.iter().filter(|&it| has_marks(it)).eq([Variant::Killer])
    }

    pub fn shows_every_mark(self) -> bool {
        self.mix.iter().any(|it| matches!(it.rule_source(), RuleSource::EveryEdge(_)))
    }

    /// How many cells these marks are to cover. Easy puzzles have fewer marks, and more givens.
    pub fn cover(self, marks: Marks) -> usize {
        let per_cent = match self.level {
            Level::Easy => 70,
            Level::Medium => 85,
            _ => 100,
        };
        self.scaled(marks.cover * per_cent / 100) * 5 / (1 + 4 * self.marked().count())
    }

    /// How many givens a puzzle of this kind and level usually has, in whole pairs. `None` if only the level decides.
    pub fn usual_givens(self) -> Option<usize> {
        let when_hard = self.marked().map(|(_, marks)| marks.givens).min();
        let [easy, medium, hard] = match when_hard {
            Some(hard) => [Some(16 + hard * 2 / 3), Some(8 + hard * 3 / 4), Some(hard)],
            None if self.is_covered_by_cages() => [12, 4, 0].map(Some),
            None if self.shows_every_mark() => [Some(10), Some(4), None],
            None => [Some(30), Some(22), None],
        };
        [easy, medium, hard][(self.level as usize).min(2)]
            .map(|on_nine| self.scaled(on_nine).next_multiple_of(2))
    }

    /// Digging stops here, if the puzzle needs its level and its rules. A beginner expects some givens.
    pub fn fewest_givens(self) -> usize {
        self.usual_givens().filter(|_| self.level < Level::Hard).unwrap_or(0)
    }

    /// A number of cells that suits a 9×9, for this size.
    fn scaled(self, on_nine: usize) -> usize {
        on_nine * self.size.area() / Size::Nine.area()
    }
}
