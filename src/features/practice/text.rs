//! The words of Learn and its lessons.

use sparkdoku_draw::HintStage;
use sparkdoku_engine::{Exercise, Symbols};

use super::{
    active_lesson::{ActiveLesson, LessonPage},
    lesson::Lesson,
    record::{ENOUGH, Tally},
};
use crate::{
    features::hints,
    game::spoken_rules,
    platform::{self, translate},
    ui::labels,
};

pub fn lesson_name(lesson: Lesson) -> String {
    match lesson {
        Lesson::Rules => tr!("the-rules").into(),
        Lesson::Variant(_) => tr!("rule-of-variant", kind = labels::kind(lesson.kind())),
        Lesson::Of(technique) => translate(&technique.name_message()),
    }
}

/// Its id is `idea-` and the name of the technique in the code, or `idea-rule-` and the variant's.
pub fn idea(lesson: Lesson) -> Option<String> {
    match lesson {
        Lesson::Rules => Some(tr!("rules-goal").into()),
        Lesson::Variant(variant) => platform::message(&format!("idea-rule-{variant:?}"), []),
        Lesson::Of(technique) => platform::message(&format!("idea-{technique:?}"), []),
    }
}

/// The board's rules beyond the classic ones.
pub(super) fn extra_rules(exercise: &Exercise) -> Option<String> {
    let rules = Vec::from_iter(exercise.rules().descriptions().iter().map(translate));
    (!rules.is_empty()).then(|| rules.join("\n"))
}

/// Each keeps the space after it, so together they are the whole text.
pub fn sentences(mut text: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    while !text.trim().is_empty() {
        let ends =
            [". ", ".\n", "。"].into_iter().filter_map(|end| Some(text.find(end)? + end.len()));
        let sentence;
        (sentence, text) = text.split_at(ends.min().unwrap_or(text.len()));
        sentences.push(sentence);
    }
    sentences
}

pub(super) fn tally(tally: Tally) -> Option<String> {
    match tally.progress() {
        ENOUGH => Some(tr!("learnt").into()),
        0 => (tally.trouble() > 0).then(|| tr!("to-practise").into()),
        number => Some(tr!("so-many-of", number = number, count = ENOUGH)),
    }
}

/// Why a lesson is next, its name, and how its idea begins.
pub(super) fn next_up(next: Option<(Lesson, Tally)>) -> [String; 3] {
    let Some((lesson, tally)) = next else {
        return [tr!("well-done"), tr!("all-learnt"), tr!("all-learnt-text")].map(String::from);
    };
    let why = match (tally.stalls, tally.hints) {
        _ if tally.trouble() == 0 && lesson == Lesson::Rules => tr!("start-here").into(),
        _ if tally.trouble() == 0 => tr!("go-to-next-lesson").into(),
        (stalls, 0) => tr!("cost-stalls", stalls = stalls),
        (0, hints) => tr!("cost-hints", hints = hints),
        (stalls, hints) => tr!("cost-both", stalls = stalls, hints = hints),
    };
    let idea = idea(lesson).unwrap_or_default();
    [why, lesson_name(lesson), sentences(&idea).first().map_or("", |it| it.trim()).into()]
}

/// The line over the board.
pub(super) fn task(active: &ActiveLesson) -> String {
    let name = lesson_name(active.lesson);
    match active.page {
        _ if active.exercise.is_none() => tr!("task-finding").into(),
        _ if active.is_waiting() => tr!("task-finding-puzzle").into(),
        LessonPage::Step(_) => name,
        LessonPage::Wrong(..) => tr!("task-wrong").into(),
        LessonPage::Unproven(..) => tr!("task-unproven").into(),
        LessonPage::Right(_) => tr!("task-right").into(),
        LessonPage::Told => tr!("task-told", name = name),
        LessonPage::Learnt => tr!("well-done").into(),
        _ if active.lesson == Lesson::Rules => tr!("task-rules").into(),
        _ if active.rules_out => tr!("task-rule-out", name = name),
        _ => tr!("task-place", name = name),
    }
}

/// The card of a step, of a learnt lesson, or of a hint or an answer on the board.
pub(super) fn told(active: &ActiveLesson, symbols: Symbols) -> Option<[String; 3]> {
    let (lesson, name) = (active.lesson, lesson_name(active.lesson));
    let caption = tr!("lesson-caption", level = labels::level(lesson.level()));
    if let LessonPage::Step(at) = active.page {
        let (step, count) = (active.step()?, active.steps.len());
        let caption = tr!("step-of", number = at + 1, count = count);
        return Some([caption, step.heading.into(), step.text.clone()]);
    }
    if active.page == LessonPage::Learnt {
        let text = match active.next {
            Some(next) => tr!("learnt-then-next", next = lesson_name(next)),
            None => tr!("all-learnt-text").into(),
        };
        return Some([caption, tr!("lesson-learnt", name = name), text]);
    }
    let shown = active.shown.as_ref()?;
    let [stage, heading, text] = hints::text::card(shown, lesson.size(), symbols);
    // The step's own title may name a technique that has not been taught.
    let is_own =
        shown.stage == HintStage::Where || shown.technique().map(Lesson::Of) == Some(lesson);
    let is_staged = active.page == LessonPage::Hinted || shown.link.is_some();
    Some([if is_staged { stage } else { caption }, if is_own { heading } else { name }, text])
}

/// What a screen reader says of the board.
pub(super) fn cursor(active: &ActiveLesson) -> String {
    let Some((cell, exercise)) = active.cursor.zip(active.exercise.as_ref()) else {
        return tr!("nothing-selected").into();
    };
    let content = match exercise.board()[cell] {
        Some(digit) => digit.get().to_string(),
        None if !active.candidates(cell).is_empty() => {
            let digits =
                Vec::from_iter(active.candidates(cell).iter().map(|digit| digit.get().to_string()));
            tr!("cell-candidates", digits = digits.join(" "))
        }
        None => tr!("cell-empty").into(),
    };
    let (puzzle, board) = (exercise.puzzle(), exercise.board());
    let fog = (!puzzle.lit(board).contains(cell)).then(|| tr!("cell-in-fog").into());
    let marks = spoken_rules::at(cell, puzzle.in_sight(board).rules(), Symbols::FromOne);
    let facts = [content].into_iter().chain(fog).chain(marks);
    labels::spoken_cell(cell, active.lesson.size(), facts.map(Some))
}
