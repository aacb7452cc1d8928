//! One lesson in progress: its idea, its example, and then one exercise after another.

use bevy::prelude::*;
use sparkdoku_draw::HintStage;
use sparkdoku_engine::{Answer, Cell, Digit, Exercise, Marking, Rules, Technique, job::Reply};

use super::lesson::Lesson;
use crate::{
    app::jobs::RunningJob,
    features::hints::{Advice, ShownHint},
    game::play::stepped,
};

/// The worked example is always the same one.
const EXAMPLE_SEED: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum LessonPage {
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
pub enum LessonInput {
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
pub struct ActiveLesson {
    pub lesson: Lesson,
    pub page: LessonPage,
    /// `None` while the next is being made.
    pub exercise: Option<Exercise>,
    /// The step that is drawn on the board.
    pub shown: Option<ShownHint>,
    pub cursor: Option<Cell>,
    pub rules_out: bool,
    pub shows_candidates: bool,
    /// How much of this exercise hints have told.
    told: Option<HintStage>,
    job: Option<RunningJob>,
}

impl ActiveLesson {
    pub(super) fn new(lesson: Lesson, page: LessonPage) -> Self {
        let seed = if page == LessonPage::Idea { EXAMPLE_SEED } else { rand::random() };
        let job = Some(RunningJob::start(lesson.exercise(seed)));
        Self {
            lesson,
            page,
            exercise: None,
            shown: None,
            cursor: None,
            rules_out: false,
            shows_candidates: false,
            told: None,
            job,
        }
    }

    pub fn rules(&self) -> &Rules {
        self.exercise.as_ref().map_or(Rules::classic(self.lesson.size()), Exercise::rules)
    }

    pub fn takes_answers(&self) -> bool {
        matches!(self.page, LessonPage::Question | LessonPage::Hinted | LessonPage::Wrong(..))
    }

    pub(super) fn receive(&mut self) {
        let Some(Reply::Exercise(found)) = RunningJob::poll(&mut self.job) else { return };
        let Some(exercise) = found else {
            return *self = Self::new(self.lesson, LessonPage::Question);
        };
        let example = exercise.example();
        self.rules_out = example.step().placements().next().is_none();
        // With the candidates written in, a single would be no exercise.
        self.shows_candidates =
            self.rules_out || example.step().technique() > Technique::NakedSingle;
        self.shown =
            (self.page == LessonPage::Idea).then(|| ShownHint::step(example, HintStage::What));
        self.exercise = Some(exercise);
    }

    /// The digit that the shown step places, once that is told.
    pub fn placed(&self) -> Option<(Cell, Digit)> {
        match self.shown.as_ref()? {
            ShownHint { advice: Advice::Step(hint), stage: HintStage::Why, .. } => {
                hint.step().placements().next()
            }
            _ => None,
        }
    }

    /// Returns whether an answer was right, if one was given.
    pub(super) fn follow(&mut self, request: LessonInput) -> Option<bool> {
        let exercise = self.exercise.as_ref()?;
        let shape = exercise.board().size().shape();
        match (request, &self.page) {
            (LessonInput::GoOn, LessonPage::Idea) => self.turn_to(
                LessonPage::Example,
                Some(ShownHint::step(exercise.example(), HintStage::Why)),
            ),
            (LessonInput::GoOn, _) if self.takes_answers() => self.page = LessonPage::Question,
            (LessonInput::GoOn | LessonInput::Skip, _) => {
                *self = Self::new(self.lesson, LessonPage::Question)
            }
            (LessonInput::Reread, _) => *self = Self::new(self.lesson, LessonPage::Idea),
            (LessonInput::Link(by), _) => self.shown.as_mut()?.step_link(by),
            _ if !self.takes_answers() => {}
            (LessonInput::Hint, _) => {
                let stage = *self.told.insert(self.told.map_or(HintStage::Where, HintStage::next));
                let page =
                    if stage == HintStage::Why { LessonPage::Told } else { LessonPage::Hinted };
                self.turn_to(page, Some(ShownHint::step(exercise.example(), stage)));
            }
            (LessonInput::Select(cell), _) => self.cursor = Some(cell),
            (LessonInput::Step(by), _) => {
                self.cursor = self.cursor.map(|cell| stepped(cell, by, shape)).or(shape.cell(0, 0))
            }
            (LessonInput::RulesOut(is_chosen), _) => {
                self.rules_out = is_chosen && self.shows_candidates
            }
            (LessonInput::Answer(digit) | LessonInput::RuleOut(digit), _) => {
                let rules_out = self.rules_out || request == LessonInput::RuleOut(digit);
                let kind = if rules_out { Answer::RuleOut } else { Answer::Place };
                let answer = kind(self.cursor?, digit);
                match exercise.mark(answer) {
                    Marking::Right(hint) => self
                        .turn_to(LessonPage::Right, Some(ShownHint::step(*hint, HintStage::Why))),
                    fault => self.page = LessonPage::Wrong(answer, fault),
                }
                return Some(self.page == LessonPage::Right);
            }
        }
        None
    }

    fn turn_to(&mut self, page: LessonPage, shown: Option<ShownHint>) {
        (self.page, self.shown) = (page, shown);
    }
}
