//! The words of Practice and its exercises.

use sparkdoku_engine::{Answer, Exercise, Marking, format::Symbols};

use super::{counted, hint, idea, level, place, shared_house};
use crate::practice::{Class, Lesson, Page, Tally};

pub const PRACTICE: &str = "Practice";
pub const LESSON: &str = "Lesson";
pub const ALL_LESSONS: &str = "All lessons";
pub const SEE_EXAMPLE: &str = "See the example";
pub const BACK: &str = "Back";
pub const TRY_ONE: &str = "Try one";
pub const TRY_AGAIN: &str = "Try again";
pub const ANOTHER: &str = "Another";
pub const SKIP: &str = "Skip";
pub const LET_ME_TRY: &str = "Let me try";
pub const ANSWER: &str = "Answer";
pub const PLAY_SMALL: &str = "Play a 4×4";

const CHAIN_KEY: &str = "Solid arrows are strong links and dashed ones weak; discs are taken as true and rings as false.";

pub fn lesson_name(lesson: Lesson) -> String {
    if let Lesson::Of(technique) = lesson { technique.to_string() } else { "The rules".into() }
}

pub fn kind_of_answer(rules_out: bool) -> &'static str {
    if rules_out { "Rule out" } else { "Place" }
}

pub fn tally(tally: Tally) -> String {
    match tally.solved {
        _ if tally.trouble() > 0 => "to practise".into(),
        0 => String::new(),
        solved => format!("{solved} right{}", if tally.is_learnt() { " ✓" } else { "" }),
    }
}

/// What to learn next, and why.
pub fn suggestion(lesson: Lesson, tally: Tally) -> [String; 2] {
    let [stalls, hints] = [(tally.stalls, "stall"), (tally.hints, "hint")]
        .map(|(count, noun)| counted(count as usize, noun));
    let why = match (tally.stalls, tally.hints) {
        _ if tally.trouble() == 0 && lesson == Lesson::Rules => "Start here, on a 4×4".into(),
        _ if tally.trouble() == 0 => "Three right answers finish a lesson".into(),
        (_, 0) => format!("It cost you {stalls}"),
        (0, _) => format!("It cost you {hints}"),
        _ => format!("It cost you {stalls} and {hints}"),
    };
    [format!("Next: {}", lesson_name(lesson)), why]
}

/// The line over the board.
pub fn task(class: &Class) -> String {
    let name = lesson_name(class.lesson);
    match class.page {
        _ if class.exercise.is_none() => "Finding a position…".into(),
        Page::Idea => format!("{name}: the idea"),
        Page::Example => format!("{name}: a worked example"),
        Page::Wrong(..) => "Not that one".into(),
        Page::Right => "Right".into(),
        Page::Told => format!("{name}: the answer"),
        Page::Question | Page::Hinted if class.lesson == Lesson::Rules => {
            "Find a row, column or box with one empty cell. Select it, and fill it.".into()
        }
        Page::Question | Page::Hinted if class.rules_out => {
            format!("{name}: select a cell, and press a digit that it rules out.")
        }
        Page::Question | Page::Hinted => {
            format!("{name}: select a cell, and press the digit that it places.")
        }
    }
}

/// The card's caption, heading and text, if there is anything to tell.
pub fn lesson_card(class: &Class, symbols: Symbols) -> Option<[String; 3]> {
    let (lesson, exercise) = (class.lesson, class.exercise.as_ref()?);
    let caption = format!("{LESSON} · {}", level(lesson.technique().level()));
    Some(match (&class.page, &class.shown) {
        (Page::Question, _) => return None,
        (Page::Idea, _) => [caption, lesson_name(lesson), idea(lesson)?.into()],
        (&Page::Wrong(answer, ref fault), _) => {
            let [heading, text] = wrong(answer, fault, exercise, class, symbols);
            ["Your answer".into(), heading, text]
        }
        (page, shown) => {
            let shown = shown.as_ref()?;
            let [stage, heading, mut text] = hint(shown, lesson.size(), symbols);
            if *page == Page::Example && shown.link.is_none() && !shown.links().is_empty() {
                text = format!("{text} {CHAIN_KEY}");
            }
            [
                if *page == Page::Hinted || shown.link.is_some() { stage } else { caption },
                heading,
                text,
            ]
        }
    })
}

fn wrong(
    answer: Answer,
    fault: &Marking,
    exercise: &Exercise,
    class: &Class,
    symbols: Symbols,
) -> [String; 2] {
    let (Answer::Place(at, value) | Answer::RuleOut(at, value)) = answer;
    let (size, technique) = (class.lesson.size(), class.lesson.technique());
    let (cell, digit, places) =
        (place(at, size), symbols.text(value), matches!(answer, Answer::Place(..)));
    let why = match *fault {
        Marking::Filled => format!("{cell} has its digit already. Choose an empty cell."),
        Marking::NoCandidate(Some(peer)) => {
            format!(
                "There is already {digit} in {}, in the same {}.",
                place(peer, size),
                shared_house(at, peer, size)
            )
        }
        Marking::NoCandidate(None) => {
            format!("{digit} is no candidate there: an earlier step ruled it out.")
        }
        Marking::False if places => {
            let others: Vec<_> = (exercise.candidates(at) - value.into())
                .iter()
                .map(|other| symbols.text(other))
                .collect();
            format!(
                "{cell} can also be {}, and in the solution it is not {digit}.",
                others.join(" or ")
            )
        }
        Marking::False => {
            format!("{digit} is the true digit of {cell}, so nothing can rule it out.")
        }
        Marking::Unproven(Some(other)) => {
            format!("True, but what shows it is {other}, not {technique}.")
        }
        _ => format!("True, but no {technique} here shows it."),
    };
    let heading = format!("{cell} is {}{digit}?", if places { "" } else { "not " });
    [heading, format!("{why} {}", exercise.example().step().nudge(symbols))]
}

/// What a screen reader says of the board.
pub fn exercise_cell(class: &Class) -> String {
    let Some((cell, exercise)) = class.cursor.zip(class.exercise.as_ref()) else {
        return super::NOTHING_SELECTED.into();
    };
    let (row, column) = class.lesson.size().shape().position(cell);
    let content = match exercise.board()[cell] {
        Some(digit) => digit.get().to_string(),
        None if class.lesson.shows_candidates() => exercise
            .candidates(cell)
            .iter()
            .fold("candidates".into(), |list, digit| format!("{list} {}", digit.get())),
        None => "empty".into(),
    };
    format!("Row {}, column {}, {content}", row + 1, column + 1)
}
