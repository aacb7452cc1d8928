//! The two paths through the lessons, classic and variants, and their sections.

use sparkdoku_engine::Level;

use super::{lesson::Lesson, record::PracticeRecord};
use crate::{
    game::play::GameKind,
    ui::{kind_picture::ORDER, labels},
};

/// A variant with fewer techniques than this shares a section with the others.
const FEWEST_FOR_SECTION: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Path {
    Classic,
    Variants,
}

pub(super) struct Section {
    pub name: String,
    pub lessons: Vec<Lesson>,
}

impl Path {
    pub fn of(lesson: Lesson) -> Self {
        if lesson.kind().is_classic() { Self::Classic } else { Self::Variants }
    }

    pub fn lessons(self) -> impl Iterator<Item = Lesson> {
        self.sections().into_iter().flat_map(|section| section.lessons)
    }

    pub fn sections(self) -> Vec<Section> {
        let mut left = Vec::from_iter(Lesson::all().filter(|&lesson| Self::of(lesson) == self));
        let mut sections = Vec::new();
        match self {
            Self::Classic => {
                let first = left.extract_if(.., |it| it.level() <= Some(Level::Medium)).collect();
                sections.push(Section { name: tr!("first-steps").into(), lessons: first });
                for level in Level::ALL.iter().copied().map(Some) {
                    let lessons = left.extract_if(.., |it| it.level() == level).collect();
                    sections.push(Section { name: labels::level(level).into(), lessons });
                }
            }
            Self::Variants => {
                let place = |kind| ORDER.iter().position(|&it| GameKind::Variant(it) == kind);
                left.sort_by_key(|lesson| place(lesson.kind()).unwrap_or(usize::MAX));
                let rules = left.extract_if(.., |it| it.is_about_rules()).collect();
                sections.push(Section { name: tr!("rules-of-variants").into(), lessons: rules });
                for kind in ORDER.map(GameKind::Variant) {
                    if left.iter().filter(|it| it.kind() == kind).count() >= FEWEST_FOR_SECTION {
                        let lessons = left.extract_if(.., |it| it.kind() == kind).collect();
                        sections.push(Section { name: labels::kind(kind), lessons });
                    }
                }
                sections.push(Section { name: tr!("more-techniques").into(), lessons: left });
            }
        }
        sections.retain(|section| !section.lessons.is_empty());
        sections
    }
}

/// The next lesson of the same kind that is not learnt, or else the first on the path.
pub(super) fn lesson_after(lesson: Lesson, record: &PracticeRecord) -> Option<Lesson> {
    let later =
        Lesson::all().skip_while(|&it| it != lesson).filter(|it| it.kind() == lesson.kind());
    later
        .chain(Path::of(lesson).lessons())
        .find(|&it| it != lesson && !record.tally(it).is_learnt())
}
