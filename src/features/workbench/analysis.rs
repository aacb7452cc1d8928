//! Asks the engine about the design, one question after another. An edit drops whatever is running.

use bevy::prelude::*;
use sparkdoku_engine::{
    GenerateError, Hint, Level, Puzzle, Question, Symmetry,
    job::{Reply, Request},
};
use sparkdoku_model::setting::{Bench, Design, Edit, Study};

use super::{BenchRequest, SCREEN, is_open, text};
use crate::{
    app::{
        jobs::RunningJob,
        notices::Notices,
        redraw::RedrawApp,
        schedule::Phase,
        screens::{Screen, Screens},
    },
    features::share::{PUBLISH, Publication},
    platform::translate,
    ui::labels,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .redraw_while(is_open.and_then(|analysis: Res<Analysis>| analysis.is_working()))
        .add_systems(
            Update,
            (
                (ask, finish_errand).chain().run_if(is_open),
                stop.run_if(state_changed::<Screen>.and_then(not(is_open))),
            )
                .in_set(Phase::Track),
        );
}

/// What the board shows beside the clues.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shown {
    #[default]
    Candidates,
    /// By its index among the study's.
    Solution(usize),
    /// By its index among the logical steps.
    Step(usize),
}

/// Work that the setter has asked for, which does not wait for the study.
enum Errand {
    Steps,
    Complete(Level),
    Check,
    Grade(Box<Puzzle>),
}

#[derive(Resource, Default)]
pub struct Analysis {
    pub study: Study,
    pub shown: Shown,
    question: Option<RunningJob>,
    errand: Option<Errand>,
    errand_job: Option<RunningJob>,
}

impl Analysis {
    pub fn is_working(&self) -> bool {
        self.study.next_question().is_some() || self.errand.is_some()
    }

    pub(super) fn is_completing(&self) -> bool {
        matches!(self.errand, Some(Errand::Complete(_)))
    }

    pub(super) fn is_publishing(&self) -> bool {
        matches!(self.errand, Some(Errand::Check | Errand::Grade(_)))
    }

    /// Rules that the engine does not know may settle what the others leave open.
    pub(super) fn may_be_puzzle(&self, design: &Design) -> bool {
        match self.study.solutions() {
            _ if self.study.setup.is_none() => false,
            Some([_]) => true,
            Some([]) => false,
            _ => design.original.has_unknown_rules,
        }
    }

    /// The step that is shown, and those before it.
    pub(super) fn step(&self) -> Option<(&Hint, &[Hint])> {
        let Shown::Step(at) = self.shown else { return None };
        self.study.steps.as_ref()?.get(..=at)?.split_last()
    }

    pub(super) fn follow(&mut self, design: &Design) {
        if self.study.follow(design) {
            (self.question, self.shown) = (None, Shown::Candidates);
            self.cancel();
        }
    }

    pub(super) fn show(&mut self, shown: Shown) {
        self.shown = shown;
    }

    /// A step's colours would hide what is being drawn.
    pub(super) fn leave_steps(&mut self) {
        if matches!(self.shown, Shown::Step(_)) {
            self.shown = Shown::Candidates;
        }
    }

    pub(super) fn complete(&mut self, level: Level, symmetry: Symmetry) {
        if let Some(setup) = self.study.setup.clone() {
            let request = Request::Complete(setup, level, symmetry, rand::random());
            self.start(Errand::Complete(level), request);
        }
    }

    pub(super) fn publish(&mut self, design: &Design) {
        self.start(Errand::Check, Request::Check(design.published()));
    }

    pub(super) fn cancel(&mut self) {
        (self.errand, self.errand_job) = (None, None);
    }

    fn start(&mut self, errand: Errand, request: Request) {
        (self.errand, self.errand_job) = (Some(errand), Some(RunningJob::start(request)));
    }
}

fn ask(bench: Res<Bench>, mut analysis: ResMut<Analysis>) {
    if bench.is_changed() {
        analysis.follow(bench.design());
    }
    match RunningJob::poll(&mut analysis.question) {
        Some(Reply::Studied(Ok(finding))) => analysis.study.take(finding),
        // Asking again would only be refused again.
        Some(_) => analysis.study.setup = None,
        None => {}
    }
    let Some(setup) = analysis.study.setup.clone() else { return };
    let lacks_steps = matches!(analysis.shown, Shown::Step(_)) && analysis.study.steps.is_none();
    if lacks_steps && analysis.errand.is_none() {
        analysis.start(Errand::Steps, Request::Study(setup.clone(), Question::Steps));
    }
    if let Some(next) = analysis.study.next_question().filter(|_| analysis.question.is_none()) {
        analysis.question = Some(RunningJob::start(Request::Study(setup, next)));
    }
}

fn finish_errand(
    bench: Res<Bench>,
    mut analysis: ResMut<Analysis>,
    mut notices: ResMut<Notices>,
    mut screens: Screens,
    mut requests: MessageWriter<BenchRequest>,
    mut commands: Commands,
) {
    let Some(reply) = RunningJob::poll(&mut analysis.errand_job) else { return };
    match (reply, analysis.errand.take()) {
        (Reply::Studied(Ok(steps)), _) => analysis.study.take(steps),
        (Reply::Generated(Ok(puzzle)), Some(Errand::Complete(level))) => {
            let had = bench.design().givens.filled().count();
            let count = puzzle.clues().filled().count().saturating_sub(had);
            let level = labels::level(Some(level));
            notices.confirm(tr!("bench-completed", count = count, level = level));
            requests.write(BenchRequest::Edit(Edit::SetGivens(puzzle.clues().clone().into())));
        }
        (Reply::Generated(Err(cause)), _) => notices.post(not_completed(cause)),
        (Reply::Checked(Ok(puzzle)), _) => {
            analysis.start(Errand::Grade(puzzle.clone().into()), Request::Grade(puzzle))
        }
        (Reply::Checked(Err(reason)), _) => {
            notices.post(tr!("puzzle-refused", reason = translate(&reason.message())))
        }
        // The setter may have gone on to another dialog meanwhile.
        (Reply::Graded(level), Some(Errand::Grade(puzzle))) if screens.current() == SCREEN => {
            commands.insert_resource(Publication::new(*puzzle, level, text::our_rules(&bench)));
            screens.open_over(PUBLISH, SCREEN);
        }
        _ => analysis.leave_steps(),
    }
}

fn not_completed(cause: GenerateError) -> String {
    tr!("bench-not-completed", cause = translate(&cause.message()))
}

/// The question is asked again when the setter comes back.
fn stop(mut analysis: ResMut<Analysis>) {
    analysis.question = None;
    analysis.cancel();
}
