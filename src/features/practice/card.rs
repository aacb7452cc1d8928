//! What a lesson's card says, and above all of an answer, with no word that has not been taught.

use sparkdoku_engine::{Answer, Exercise, Marking, Objection, Symbols};

use super::{
    active_lesson::{ActiveLesson, LessonPage},
    text,
};
use crate::{platform::translate, ui::labels};

/// The caption, the heading and the text, if there is anything to tell.
pub fn of(active: &ActiveLesson, symbols: Symbols) -> Option<[String; 3]> {
    let (lesson, exercise) = (active.lesson, active.exercise.as_ref()?);
    let nudged = |why: String| {
        let nudge = translate(&exercise.example().nudge_message(symbols));
        format!("{why}\n{nudge}")
    };
    let (answer, text) = match active.page {
        LessonPage::Question => return None,
        LessonPage::Wrong(answer, ref fault, objection) => {
            (answer, nudged(why_wrong(answer, fault, objection, exercise, symbols)))
        }
        LessonPage::Unproven(answer, other) => {
            let technique = text::lesson_name(lesson);
            let why = match other.filter(|&other| lesson.comes_after(other)) {
                Some(other) => tr!(
                    "wrong-other-technique",
                    other = translate(&other.name_message()),
                    technique = technique
                ),
                None => tr!("wrong-unproven", technique = technique),
            };
            (answer, nudged(why))
        }
        LessonPage::Right(answer) if active.shown.is_none() => (answer, tr!("right-anyway").into()),
        _ => return text::told(active, symbols),
    };
    let (Answer::Place(cell, digit) | Answer::RuleOut(cell, digit)) = answer;
    let (cell, digit) = (labels::cell(cell, lesson.size()), symbols.text(digit));
    let heading = match answer {
        Answer::Place(..) => tr!("answer-placed", cell = cell, digit = digit),
        Answer::RuleOut(..) => tr!("answer-ruled-out", cell = cell, digit = digit),
    };
    Some([tr!("your-answer").into(), heading, text])
}

fn why_wrong(
    answer: Answer,
    fault: &Marking,
    objection: Option<Objection>,
    exercise: &Exercise,
    symbols: Symbols,
) -> String {
    let (Answer::Place(at, value) | Answer::RuleOut(at, value)) = answer;
    let name = |cell| labels::cell(cell, exercise.board().size());
    let (cell, digit) = (name(at), symbols.text(value));
    match (fault, objection) {
        (Marking::Filled, _) => tr!("wrong-filled", cell = cell),
        (&Marking::NoCandidate(Some(peer)), _) => {
            let house = labels::shared_house(at, peer, exercise.rules().shape());
            tr!("wrong-clash", digit = digit, peer = name(peer), house = house)
        }
        (_, Some(Objection::BreaksRule)) => {
            tr!("wrong-breaks-rule", rule = text::extra_rules(exercise).unwrap_or_default())
        }
        (_, Some(Objection::LeavesNothingFor(other))) => {
            tr!("wrong-leaves-nothing", other = name(other))
        }
        (_, Some(Objection::LeadsToNothingFor(other))) => {
            tr!("wrong-leads-to-nothing", other = name(other))
        }
        (Marking::NoCandidate(None), None) => tr!("wrong-no-candidate", digit = digit),
        _ if matches!(answer, Answer::Place(..)) => {
            let others = exercise.candidates(at) - value.into();
            let others = others.iter().map(|other| symbols.text(other).to_string());
            let others = others.reduce(|first, next| tr!("list-or", first = first, next = next));
            tr!("wrong-placed", cell = cell, others = others.unwrap_or_default(), digit = digit)
        }
        _ => tr!("wrong-ruled-out", cell = cell, digit = digit),
    }
}
