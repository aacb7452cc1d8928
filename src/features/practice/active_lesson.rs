//! One lesson in progress: its steps, and then exercises until enough are right.

use bevy::prelude::*;
use sparkdoku_draw::HintStage;
use sparkdoku_engine::{
    Answer, Cell, CellSet, Digit, DigitSet, Exercise, Marking, Objection, Rule, Rules, Technique,
    job::{Reply, Request},
};

use super::{
    lesson::Lesson,
    record::ENOUGH,
    steps::{self, LessonStep},
};
use crate::{
    app::jobs::RunningJob,
    features::hints::{Advice, ShownHint},
    game::play::stepped,
};

#[derive(Clone, Debug, PartialEq)]
pub enum LessonPage {
    /// An index into the steps.
    Step(usize),
    Question,
    /// A hint is on the card. Its marks stay when the card goes.
    Hinted,
    Wrong(Answer, Marking, Option<Objection>),
    /// The answer is true, but another technique shows it.
    Unproven(Answer, Option<Technique>),
    Right(Answer),
    /// Hints have told the whole answer.
    Told,
    Learnt,
}

/// What the player can do in a lesson.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum LessonInput {
    /// The likeliest thing: the next step, another try, another exercise or the next lesson.
    GoOn,
    /// Back to the first step.
    Reread,
    /// To a new exercise.
    Skip,
    Hint,
    /// Goes forward or back through the steps, or through the links of an answer.
    Turn(isize),
    Select(Cell),
    /// Moves by columns and rows, wrapping at the edges.
    Step(IVec2),
    /// Chooses ruling out, or with `false` placing.
    RulesOut(bool),
    /// Answers in the selected cell, in the chosen way.
    Answer(Digit),
    /// Answers by ruling out, as Shift does.
    RuleOut(Digit),
    /// Leaves for a puzzle that needs what the lesson teaches.
    Play,
}

#[derive(Resource)]
pub struct ActiveLesson {
    pub lesson: Lesson,
    pub page: LessonPage,
    /// `None` while the next is being made.
    pub exercise: Option<Exercise>,
    /// Empty during the exercises.
    pub steps: Vec<LessonStep>,
    /// The hint or the answer that is drawn on the board.
    pub shown: Option<ShownHint>,
    pub cursor: Option<Cell>,
    pub rules_out: bool,
    pub shows_candidates: bool,
    /// The first exercise on a pattern of one digit shows that digit alone, as the example did.
    only_digit: Option<DigitSet>,
    /// The right answers so far, of those that finish the lesson.
    pub right: u32,
    /// The lesson that is offered once this one is learnt.
    pub next: Option<Lesson>,
    /// How much of this exercise hints have told.
    told: Option<HintStage>,
    job: Option<RunningJob>,
    /// The search for the puzzle that the player has asked for.
    pub(super) puzzle_job: Option<RunningJob>,
}

impl ActiveLesson {
    pub(super) fn new(lesson: Lesson, right: u32, next: Option<Lesson>) -> Self {
        Self::asking(lesson, lesson.example(), (right, next))
    }

    fn asking(lesson: Lesson, request: Request, (right, next): (u32, Option<Lesson>)) -> Self {
        Self {
            lesson,
            page: LessonPage::Step(0),
            exercise: None,
            steps: Vec::new(),
            shown: None,
            cursor: None,
            rules_out: false,
            shows_candidates: false,
            only_digit: None,
            right: right % ENOUGH,
            next,
            told: None,
            job: Some(RunningJob::start(request)),
            puzzle_job: None,
        }
    }

    fn begin_exercise(&mut self) {
        let request = self.lesson.exercise(rand::random());
        *self = Self::asking(self.lesson, request, (self.right, self.next));
        self.page = LessonPage::Question;
    }

    pub fn rules(&self) -> &Rules {
        self.exercise.as_ref().map_or(Rules::classic(self.lesson.size()), Exercise::rules)
    }

    /// Those that are written in the cell during an exercise. A lesson on a rule keeps to the cells of
    /// its line or dot, if it has one.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let Some(exercise) = self.exercise.as_ref().filter(|_| self.shows_candidates) else {
            return DigitSet::default();
        };
        let marked = exercise.rules().list().iter().map(Rule::cell_set);
        let marked = marked.fold(CellSet::default(), |all, cells| all | cells);
        let is_shown = !self.lesson.is_about_rules() || marked.is_empty() || marked.contains(cell);
        let all = if is_shown { exercise.candidates(cell) } else { DigitSet::default() };
        self.only_digit.map_or(all, |digit| all & digit)
    }

    pub fn takes_answers(&self) -> bool {
        use LessonPage::*;
        matches!(self.page, Question | Hinted | Wrong(..) | Unproven(..))
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.job.is_some() || self.puzzle_job.is_some()
    }

    pub fn step(&self) -> Option<&LessonStep> {
        if let LessonPage::Step(at) = self.page { self.steps.get(at) } else { None }
    }

    pub(super) fn receive(&mut self) {
        let Some(Reply::Exercise(found)) = RunningJob::poll(&mut self.job) else { return };
        let Some(exercise) = found else { return self.begin_exercise() };
        let example = exercise.example();
        self.rules_out = example.step().placements().next().is_none();
        // With the candidates written in, a single would be no exercise.
        self.shows_candidates =
            self.rules_out || example.step().technique() > Technique::NakedSingle;
        self.only_digit = exercise.only_digit().filter(|_| self.right == 0);
        if self.page == LessonPage::Step(0) {
            self.steps = steps::of(self.lesson, &exercise, self.shows_candidates);
        }
        self.exercise = Some(exercise);
    }

    /// The digit that the answer places, once that is given or told.
    pub fn placed(&self) -> Option<(Cell, Digit)> {
        match (&self.page, &self.shown) {
            (_, Some(ShownHint { advice: Advice::Step(hint), stage: HintStage::Why, .. })) => {
                hint.step().placements().next()
            }
            (&LessonPage::Right(Answer::Place(cell, digit)), _) => Some((cell, digit)),
            _ => None,
        }
    }

    /// Returns whether an answer was right or wrong, if it was either.
    pub(super) fn follow(&mut self, request: LessonInput) -> Option<bool> {
        let exercise = self.exercise.as_ref()?;
        let shape = exercise.board().size().shape();
        match (request, &self.page) {
            (LessonInput::GoOn, &LessonPage::Step(at)) if at + 1 < self.steps.len() => {
                self.page = LessonPage::Step(at + 1)
            }
            (LessonInput::Turn(by), &LessonPage::Step(at)) => {
                self.page = LessonPage::Step(at.saturating_add_signed(by).min(self.steps.len() - 1))
            }
            (LessonInput::GoOn, LessonPage::Right(_)) if self.right == ENOUGH => {
                self.turn_to(LessonPage::Learnt, None)
            }
            (LessonInput::GoOn, _) if self.takes_answers() => self.page = LessonPage::Question,
            (LessonInput::GoOn | LessonInput::Skip, _) => self.begin_exercise(),
            (LessonInput::Reread, _) => *self = Self::new(self.lesson, self.right, self.next),
            (LessonInput::Turn(by), _) => self.shown.as_mut()?.step_link(by),
            _ if !self.takes_answers() => {}
            (LessonInput::Play, _) => {}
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
                return self.answer(kind(self.cursor?, digit));
            }
        }
        None
    }

    fn answer(&mut self, answer: Answer) -> Option<bool> {
        let exercise = self.exercise.as_ref()?;
        let shown = match exercise.mark(answer) {
            Marking::Right(hint) => Some(ShownHint::step(*hint, HintStage::Why)),
            Marking::Unproven(_) if self.lesson.is_about_rules() => None,
            Marking::Unproven(other) => {
                self.page = LessonPage::Unproven(answer, other);
                return None;
            }
            fault => {
                let objection = match answer {
                    Answer::Place(cell, digit) => exercise.objection(cell, digit),
                    Answer::RuleOut(..) => None,
                };
                self.page = LessonPage::Wrong(answer, fault, objection);
                return Some(false);
            }
        };
        self.right += 1;
        self.turn_to(LessonPage::Right(answer), shown);
        Some(true)
    }

    fn turn_to(&mut self, page: LessonPage, shown: Option<ShownHint>) {
        (self.page, self.shown) = (page, shown);
    }
}
