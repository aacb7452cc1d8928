//! The words of Practice and its lessons.

use sparkdoku_engine::{Answer, Exercise, Marking, Symbols};

use super::{
    active_lesson::{ActiveLesson, LessonPage},
    lesson::Lesson,
    record::Tally,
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

/// Its id is `idea-` and the name of the technique or the variant in the code.
pub fn idea(lesson: Lesson) -> Option<String> {
    match lesson {
        Lesson::Rules => Some(tr!("rules-idea").into()),
        Lesson::Variant(variant) => platform::message(&format!("idea-{variant:?}"), []),
        Lesson::Of(technique) => platform::message(&format!("idea-{technique:?}"), []),
    }
}

pub(super) fn tally(tally: Tally) -> String {
    match tally.solved {
        _ if tally.trouble() > 0 => tr!("to-practise").into(),
        0 => String::new(),
        count if tally.is_learnt() => tr!("right-count-learnt", count = count),
        count => tr!("right-count", count = count),
    }
}

/// What to learn next, and why.
pub(super) fn suggestion(lesson: Lesson, tally: Tally) -> [String; 2] {
    let why = match (tally.stalls, tally.hints) {
        _ if tally.trouble() == 0 && lesson == Lesson::Rules => tr!("start-here").into(),
        _ if tally.trouble() == 0 => tr!("three-right-finish").into(),
        (stalls, 0) => tr!("cost-stalls", stalls = stalls),
        (0, hints) => tr!("cost-hints", hints = hints),
        (stalls, hints) => tr!("cost-both", stalls = stalls, hints = hints),
    };
    [tr!("next-lesson", name = lesson_name(lesson)), why]
}

/// The line over the board.
pub(super) fn task(active: &ActiveLesson) -> String {
    let name = lesson_name(active.lesson);
    match active.page {
        _ if active.exercise.is_none() => tr!("task-finding").into(),
        LessonPage::Idea => tr!("task-idea", name = name),
        LessonPage::Example => tr!("task-example", name = name),
        LessonPage::Wrong(..) => tr!("task-wrong").into(),
        LessonPage::Right => tr!("task-right").into(),
        LessonPage::Told => tr!("task-told", name = name),
        LessonPage::Question | LessonPage::Hinted if active.lesson == Lesson::Rules => {
            tr!("task-rules").into()
        }
        LessonPage::Question | LessonPage::Hinted if active.rules_out => {
            tr!("task-rule-out", name = name)
        }
        LessonPage::Question | LessonPage::Hinted => tr!("task-place", name = name),
    }
}

/// The card's caption, heading and text, if there is anything to tell.
pub fn card(active: &ActiveLesson, symbols: Symbols) -> Option<[String; 3]> {
    let (lesson, exercise) = (active.lesson, active.exercise.as_ref()?);
    let caption = tr!("lesson-caption", level = labels::level(lesson.level()));
    Some(match (&active.page, &active.shown) {
        (LessonPage::Question, _) => return None,
        (LessonPage::Idea, _) => {
            [caption, lesson_name(lesson), with_rules(idea(lesson)?, lesson, exercise)]
        }
        (&LessonPage::Wrong(answer, ref fault), _) => {
            wrong_answer(answer, fault, exercise, lesson, symbols)
        }
        (page, shown) => {
            let shown = shown.as_ref()?;
            let [stage, heading, mut text] = hints::text::card(shown, lesson.size(), symbols);
            if *page == LessonPage::Example && shown.link.is_none() && !shown.links().is_empty() {
                text = tr!("reason-with-chain-key", reason = text);
            }
            [
                if *page == LessonPage::Hinted || shown.link.is_some() { stage } else { caption },
                heading,
                text,
            ]
        }
    })
}

/// A technique's board may have a rule that nothing on it shows, such as the knight's.
fn with_rules(idea: String, lesson: Lesson, exercise: &Exercise) -> String {
    let rules = exercise.rules().descriptions();
    let Some((first, others)) = rules.split_first().filter(|_| matches!(lesson, Lesson::Of(_)))
    else {
        return idea;
    };
    let lines = [tr!("rule-of-this-board", rule = translate(first))].into_iter();
    Vec::from_iter(lines.chain(others.iter().map(translate)).chain([idea])).join("\n")
}

fn wrong_answer(
    answer: Answer,
    fault: &Marking,
    exercise: &Exercise,
    lesson: Lesson,
    symbols: Symbols,
) -> [String; 3] {
    let (Answer::Place(at, value) | Answer::RuleOut(at, value)) = answer;
    let (size, technique) =
        (lesson.size(), translate(&exercise.example().step().technique().name_message()));
    let (cell, digit, places) =
        (&*labels::cell(at, size), symbols.text(value), matches!(answer, Answer::Place(..)));
    let why = match *fault {
        Marking::Filled => tr!("wrong-filled", cell = cell),
        Marking::NoCandidate(Some(peer)) => {
            tr!(
                "wrong-clash",
                digit = digit,
                peer = labels::cell(peer, size),
                house = labels::shared_house(at, peer, exercise.rules().shape())
            )
        }
        Marking::NoCandidate(None) => tr!("wrong-no-candidate", digit = digit),
        Marking::False if places => {
            let others = (exercise.candidates(at) - value.into())
                .iter()
                .map(|other| symbols.text(other).to_string());
            let others = others.reduce(|first, next| tr!("list-or", first = first, next = next));
            tr!("wrong-placed", cell = cell, others = others.unwrap_or_default(), digit = digit)
        }
        Marking::False => tr!("wrong-ruled-out", cell = cell, digit = digit),
        Marking::Unproven(Some(other)) => {
            tr!(
                "wrong-other-technique",
                other = translate(&other.name_message()),
                technique = technique
            )
        }
        _ => tr!("wrong-unproven", technique = technique),
    };
    let heading = if places {
        tr!("answer-placed", cell = cell, digit = digit)
    } else {
        tr!("answer-ruled-out", cell = cell, digit = digit)
    };
    [
        tr!("your-answer").into(),
        heading,
        tr!(
            "wrong-with-nudge",
            why = why,
            nudge = translate(&exercise.example().nudge_message(symbols))
        ),
    ]
}

/// What a screen reader says of the board.
pub(super) fn cursor(active: &ActiveLesson) -> String {
    let Some((cell, exercise)) = active.cursor.zip(active.exercise.as_ref()) else {
        return tr!("nothing-selected").into();
    };
    let content = match exercise.board()[cell] {
        Some(digit) => digit.get().to_string(),
        None if active.shows_candidates => {
            let digits = Vec::from_iter(
                exercise.candidates(cell).iter().map(|digit| digit.get().to_string()),
            );
            tr!("cell-candidates", digits = digits.join(" "))
        }
        None => tr!("cell-empty").into(),
    };
    let marks = spoken_rules::at(cell, exercise.rules(), Symbols::FromOne);
    labels::spoken_cell(cell, active.lesson.size(), [content].into_iter().chain(marks).map(Some))
}
