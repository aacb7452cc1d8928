//! One lesson in progress: its idea, its example, and then one exercise after another.

use bevy::prelude::*;
use sparkdoku_engine::{
    Answer, Cell, Digit, Exercise, Marking,
    job::{Reply, Request},
};

use super::Lesson;
use crate::{
    generator::Running,
    hints::{Advice, Shown, Telling},
    rules::stepped,
};

/// The worked example is always the same one.
const EXAMPLE_SEED: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Idea,
    Example,
    Question,
    /// A hint is on the card. Its marks stay when the card goes.
    Hinted,
    Wrong(Answer, Marking),
    Right,
    /// Hints have told the whole answer.
    Told,
}

/// What the player can do in a lesson.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Study {
    /// The likeliest thing: the next page, another try or another exercise.
    GoOn,
    /// Back to the idea.
    Reread,
    Skip,
    Hint,
    /// Steps through a chain, forward or back.
    Link(isize),
    Select(Cell),
    /// Moves by columns and rows, wrapping at the edges.
    Step(IVec2),
    /// Chooses ruling out, or with `false` placing.
    RulesOut(bool),
    /// Answers in the selected cell, in the chosen way.
    Answer(Digit),
    /// Answers by ruling out, as Shift does.
    RuleOut(Digit),
}

#[derive(Resource)]
pub struct Class {
    pub lesson: Lesson,
    pub page: Page,
    /// `None` while the next is being made.
    pub exercise: Option<Exercise>,
    /// The step that is drawn on the board.
    pub shown: Option<Shown>,
    pub cursor: Option<Cell>,
    pub rules_out: bool,
    /// How much of this exercise hints have told.
    told: Option<Telling>,
    job: Option<Running>,
}

impl Class {
    pub(super) fn new(lesson: Lesson, page: Page) -> Self {
        let seed = if page == Page::Idea { EXAMPLE_SEED } else { rand::random() };
        let job = Some(Running::start(Request::Exercise(lesson.size(), lesson.technique(), seed)));
        Self {
            lesson,
            page,
            exercise: None,
            shown: None,
            cursor: None,
            rules_out: false,
            told: None,
            job,
        }
    }

    pub fn takes_answers(&self) -> bool {
        matches!(self.page, Page::Question | Page::Hinted | Page::Wrong(..))
    }

    pub(super) fn receive(&mut self) {
        let Some(Reply::Exercise(found)) = Running::poll(&mut self.job) else { return };
        let Some(exercise) = found else { return *self = Self::new(self.lesson, Page::Question) };
        let example = exercise.example();
        self.rules_out = example.step().placements().next().is_none();
        self.shown = (self.page == Page::Idea).then(|| Shown::step(example, Telling::What));
        self.exercise = Some(exercise);
    }

    /// The digit that the step on show places, once that is told.
    pub fn placed(&self) -> Option<(Cell, Digit)> {
        match self.shown.as_ref()? {
            Shown { advice: Advice::Step(hint), telling: Telling::Why, .. } => {
                hint.step().placements().next()
            }
            _ => None,
        }
    }

    /// Returns whether an answer was right, if one was given.
    pub(super) fn follow(&mut self, request: Study) -> Option<bool> {
        let exercise = self.exercise.as_ref()?;
        let shape = exercise.board().shape();
        match (request, &self.page) {
            (Study::GoOn, Page::Idea) => {
                self.turn_to(Page::Example, Some(Shown::step(exercise.example(), Telling::Why)))
            }
            (Study::GoOn, _) if self.takes_answers() => self.page = Page::Question,
            (Study::GoOn | Study::Skip, _) => *self = Self::new(self.lesson, Page::Question),
            (Study::Reread, _) => *self = Self::new(self.lesson, Page::Idea),
            (Study::Link(by), _) => self.shown.as_mut()?.step_link(by),
            _ if !self.takes_answers() => {}
            (Study::Hint, _) => {
                let telling = *self.told.insert(self.told.map_or(Telling::Where, Telling::next));
                let page = if telling == Telling::Why { Page::Told } else { Page::Hinted };
                self.turn_to(page, Some(Shown::step(exercise.example(), telling)));
            }
            (Study::Select(cell), _) => self.cursor = Some(cell),
            (Study::Step(by), _) => {
                self.cursor = self.cursor.map(|cell| stepped(cell, by, shape)).or(shape.cell(0, 0))
            }
            (Study::RulesOut(is_chosen), _) => {
                self.rules_out = is_chosen && self.lesson.shows_candidates()
            }
            (Study::Answer(digit) | Study::RuleOut(digit), _) => {
                let rules_out = self.rules_out || request == Study::RuleOut(digit);
                let kind = if rules_out { Answer::RuleOut } else { Answer::Place };
                let answer = kind(self.cursor?, digit);
                match exercise.mark(answer) {
                    Marking::Right(hint) => {
                        self.turn_to(Page::Right, Some(Shown::step(*hint, Telling::Why)))
                    }
                    fault => self.page = Page::Wrong(answer, fault),
                }
                return Some(self.page == Page::Right);
            }
        }
        None
    }

    fn turn_to(&mut self, page: Page, shown: Option<Shown>) {
        (self.page, self.shown) = (page, shown);
    }
}
