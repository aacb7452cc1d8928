//! What a lesson's board shows: little during the steps, and the candidates in an exercise.

use sparkdoku_draw::{BoardView, HintStage, Palette, StepView};
use sparkdoku_engine::{Answer, Cell, DigitSet, Exercise, Hint, Marking, Objection};

use super::{
    active_lesson::{ActiveLesson, LessonPage},
    steps::Marks,
    text,
};
use crate::{
    features::hints::ShownHint,
    ui::{layout::Layout, widgets::Widgets},
};

/// Returns the cell that was pressed.
pub(super) fn show(widgets: &mut Widgets, layout: &Layout, active: &ActiveLesson) -> Option<Cell> {
    let mut example = None;
    let mut view = match (&active.exercise, active.step()) {
        (None, _) => BoardView::empty(active.lesson.size()),
        (Some(exercise), Some(step)) => of_step(active, exercise, step.marks, &mut example),
        (Some(exercise), None) => of_exercise(active, exercise),
    };
    view.rules = active.rules();
    view.lit = active.exercise.as_ref().map(|exercise| {
        let mut shown = exercise.board().clone();
        exercise.board().cells().for_each(|cell| shown.set(cell, view[cell].digit));
        exercise.puzzle().lit(&shown)
    });
    // The houses that a step speaks of must stand out more than a selection's do.
    let palette = widgets.palette;
    let palette = Palette {
        same_house: palette.same_house.toward(palette.same_digit, 0.6),
        ..palette.clone()
    };
    Widgets::new(widgets.ui, &palette).board(layout, &view, &text::cursor(active))
}

/// The view borrows the step that it draws from `example`.
fn of_step<'a>(
    active: &ActiveLesson,
    exercise: &Exercise,
    marks: Marks,
    example: &'a mut Option<Hint>,
) -> BoardView<'a> {
    let mut view = BoardView::of_digits(&exercise.clues(), exercise.board());
    let (stage, link) = match marks {
        Marks::Nothing => return view,
        Marks::Solved(cells) => {
            view = BoardView::of_clues(exercise.puzzle().solution());
            cells.iter().for_each(|cell| view[cell].marked = true);
            return view;
        }
        Marks::Cell(cell) => {
            view[cell].marked = true;
            return view;
        }
        Marks::Where => (HintStage::Where, None),
        Marks::Link(at) => (HintStage::Why, Some(at)),
        Marks::Pattern(_) | Marks::Conclusion => (HintStage::Why, None),
    };
    let candidates = |cell| match active.shows_candidates {
        true => exercise.candidates_that_matter(cell),
        false => DigitSet::default(),
    };
    exercise.board().cells().for_each(|cell| view[cell].corner_notes = candidates(cell));
    let mut hint = exercise.example_to_draw(candidates);
    match marks {
        Marks::Conclusion if !active.shows_candidates => {
            hint.step().placements().for_each(|(cell, digit)| view[cell].digit = Some(digit))
        }
        Marks::Pattern(named) => {
            named.iter().for_each(|cell| view[cell].selected = true);
            hint = hint.before_conclusion();
        }
        Marks::Link(_) => hint = hint.before_conclusion(),
        _ => {}
    }
    view.step = Some(StepView { hint: example.insert(hint), stage, link });
    view
}

fn of_exercise<'a>(active: &'a ActiveLesson, exercise: &Exercise) -> BoardView<'a> {
    let mut view = BoardView::of_digits(&exercise.clues(), exercise.board());
    exercise.board().cells().for_each(|cell| view[cell].corner_notes = active.candidates(cell));
    if let Some((cell, digit)) =
        active.placed().filter(|_| !active.shows_candidates || active.shown.is_none())
    {
        view[cell].digit = Some(digit);
    }
    if let LessonPage::Wrong(Answer::Place(cell, digit), ref fault, objection) = active.page
        && *fault != Marking::Filled
    {
        (view[cell].digit, view[cell].wrong) = (Some(digit), true);
        if let Marking::NoCandidate(Some(peer)) = *fault {
            (view[peer].clashing, view[peer].marked) = (true, true);
        } else if let Some(Objection::LeavesNothingFor(at) | Objection::LeadsToNothingFor(at)) =
            objection
        {
            view[at].marked = true;
        }
    }
    if let Some(cell) = active.cursor.filter(|_| active.takes_answers()) {
        view[cell].selected = true;
    }
    view.step = active.shown.as_ref().and_then(ShownHint::step_view);
    view
}
