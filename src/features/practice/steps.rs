//! A lesson's steps: its example and its idea, a sentence or two at a time.

use sparkdoku_engine::{Cell, CellSet, Exercise, Hint, Level, Symbols};

use super::{
    lesson::Lesson,
    text::{self, sentences},
};
use crate::{
    platform::{Text, translate},
    ui::labels,
};

const SYMBOLS: Symbols = Symbols::FromOne;
/// In bytes, which are a fair measure of reading time in any script. Two sentences share a step if
/// together they are no longer than this.
const LONGEST_PAIR: usize = 170;

pub struct LessonStep {
    pub heading: &'static Text,
    pub text: String,
    pub marks: Marks,
}

/// What the board shows during a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marks {
    /// The board with no candidates.
    Nothing,
    /// These cells of the solved board.
    Solved(CellSet),
    Cell(Cell),
    Where,
    /// The pattern, with rings on those of its cells that the step names.
    Pattern(CellSet),
    Link(usize),
    Conclusion,
}

pub(super) fn of(lesson: Lesson, exercise: &Exercise, shows_candidates: bool) -> Vec<LessonStep> {
    let idea =
        |heading, marks| in_pairs(heading, &text::idea(lesson).unwrap_or_default(), |_| marks);
    let example = example(exercise, shows_candidates);
    let parts = match lesson {
        Lesson::Rules => [classic_rules(exercise), example],
        Lesson::Variant(_) => [idea(tr!("the-rule"), Marks::Nothing), example],
        // The example of a chain or the like uses the words that its idea explains.
        _ if lesson.level() >= Some(Level::Master) => {
            [idea(tr!("the-idea"), Marks::Pattern(CellSet::default())), example]
        }
        _ => [example, idea(tr!("the-idea"), Marks::Conclusion)],
    };
    // A technique's board may have a rule that nothing on it shows, such as the knight's.
    let rule = text::extra_rules(exercise).filter(|_| !lesson.is_about_rules()).map(|rule| {
        let text = tr!("rule-of-this-board", rule = rule);
        LessonStep { heading: tr!("the-rule"), text, marks: Marks::Nothing }
    });
    rule.into_iter().chain(parts.into_iter().flatten()).collect()
}

fn classic_rules(exercise: &Exercise) -> Vec<LessonStep> {
    let shape = exercise.rules().shape();
    let Some((cell, _)) = exercise.example().step().placements().next() else { return Vec::new() };
    let (row, column) = shape.position(cell);
    let solved = |is_in: &dyn Fn(Cell) -> bool| {
        Marks::Solved(shape.cells().filter(|&it| is_in(it)).collect())
    };
    let name = labels::cell(cell, shape.size());
    let steps = [
        (tr!("rules-rows").into(), solved(&|it| shape.position(it).0 == row)),
        (tr!("rules-columns").into(), solved(&|it| shape.position(it).1 == column)),
        (tr!("rules-boxes").into(), solved(&|it| shape.region_of(it) == shape.region_of(cell))),
        (tr!("rules-goal").into(), Marks::Nothing),
        (
            tr!("rules-cell-names", cell = name, row = row + 1, column = column + 1),
            Marks::Cell(cell),
        ),
    ];
    steps.map(|(text, marks)| LessonStep { heading: tr!("the-rules"), text, marks }).into()
}

fn example(exercise: &Exercise, shows_candidates: bool) -> Vec<LessonStep> {
    let (hint, heading) = (exercise.example(), tr!("an-example"));
    let (step, nudge) = (hint.step(), translate(&hint.nudge_message(SYMBOLS)));
    let mut steps = in_pairs(heading, &nudge, |_| Marks::Where);
    if let Some(LessonStep { text, .. }) = steps.last_mut().filter(|_| shows_candidates) {
        let nudge = text.clone();
        *text = match exercise.only_digit().and_then(|digits| digits.single()) {
            Some(digit) => tr!("look-at-one-candidate", nudge = nudge, digit = SYMBOLS.text(digit)),
            None => tr!("look-at-candidates", nudge = nudge),
        };
    }
    if !step.links().is_empty() {
        let (text, marks) = (tr!("chain-key").into(), Marks::Pattern(CellSet::default()));
        steps.push(LessonStep { heading, text, marks });
    }
    if step.technique().level() >= Some(Level::Master) {
        steps.extend(step.links().iter().enumerate().map(|(at, link)| {
            let text = translate(&step.link_message(link, SYMBOLS));
            LessonStep { heading, text, marks: Marks::Link(at) }
        }));
    }
    let reason = translate(&hint.reason_message(SYMBOLS));
    let mut premises = sentences(&reason);
    let conclusion = premises.pop().unwrap_or_default();
    // Both may explain the same thing, such as a hidden window.
    premises.retain(|sentence| !nudge.contains(sentence.trim()));
    steps
        .extend(in_pairs(heading, &premises.concat(), |text| premise_marks(text, &hint, exercise)));
    steps.push(LessonStep { heading, text: conclusion.trim().into(), marks: Marks::Conclusion });
    steps
}

fn premise_marks(text: &str, hint: &Hint, exercise: &Exercise) -> Marks {
    let (board, pattern) = (exercise.board(), hint.step().cells());
    let named = board.cells().filter(|&cell| text.contains(&labels::cell(cell, board.size())));
    match named.collect::<CellSet>() {
        named if named.is_empty() && !hint.blockers().is_empty() => Marks::Where,
        named if named & pattern == pattern => Marks::Pattern(CellSet::default()),
        named => Marks::Pattern(named & pattern),
    }
}

fn in_pairs(heading: &'static Text, text: &str, marks: impl Fn(&str) -> Marks) -> Vec<LessonStep> {
    let (mut sentences, mut steps) = (sentences(text).into_iter().peekable(), Vec::new());
    while let Some(first) = sentences.next() {
        let second = sentences.next_if(|second| first.len() + second.len() <= LONGEST_PAIR);
        let text = [first, second.unwrap_or_default()].concat().trim().to_string();
        steps.push(LessonStep { heading, marks: marks(&text), text });
    }
    steps
}
