//! The review of a finished game: the replay, its plot, and one finding at a time.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use sparkdoku_draw::{BoardView, CellView, DigitSource, HintStage, StepView, Weight};

use super::{Review, ReviewInput, SCREEN, findings::FindingKind, plot, text};
use crate::{
    app::settings::Settings,
    features::practice::{Lesson, OpenLesson},
    ui::{
        canvas::{Canvas, to_egui},
        labels,
        layout::{GAP, ROW},
        page,
        widgets::Widgets,
    },
};

enum Pressed {
    Finding(bool),
    Lesson(Lesson),
}

pub(super) fn show(
    mut canvas: Canvas,
    review: Res<Review>,
    settings: Res<Settings>,
    mut requests: MessageWriter<ReviewInput>,
    mut lessons: MessageWriter<OpenLesson>,
) -> Result {
    let size = review.timeline.clues.size();
    let (layout, symbols) = (canvas.layout.clone(), settings.symbols_for(size));
    let lesson = review.finding().and_then(|finding| Lesson::about(finding.kind.technique()?));
    let closed = canvas.page(tr!("review"), |widgets| {
        widgets.board(&layout, &board(&review, &settings), &text::move_made(&review, symbols));
        requests.write_batch(replay_row(widgets, page::status(&layout), &review));

        let area = to_egui(layout.controls_area());
        let height = if area.height() < 400.0 { (area.height() * 0.2).max(36.0) } else { 160.0 };
        let (top, rest) = area.split_top_bottom_at_y(area.top() + height.round());
        requests.write_batch(plot::show(widgets, top, &review).map(ReviewInput::Scrub));

        let card =
            rest.with_min_y(rest.top() + GAP).with_max_y(rest.bottom().min(rest.top() + 330.0));
        let row = widgets.card(card, &text::card(&review, symbols));
        let has_findings = !review.findings.is_empty();
        let buttons = [
            review.shown.map(|_| (tr!("previous"), Pressed::Finding(false))),
            lesson.map(|lesson| (tr!("lesson"), Pressed::Lesson(lesson))),
            has_findings.then_some((tr!("next"), Pressed::Finding(true))),
        ];
        match widgets.options(row, buttons) {
            Some(Pressed::Finding(is_next)) => _ = requests.write(ReviewInput::Finding(is_next)),
            Some(Pressed::Lesson(lesson)) => _ = lessons.write(OpenLesson(lesson, SCREEN)),
            None => {}
        }
        page::heading(widgets, &layout, tr!("review"))
    })?;
    if closed {
        canvas.screens.close();
    }
    Ok(())
}

/// The position of the moment, with the finding on it.
fn board<'a>(review: &'a Review, settings: &Settings) -> BoardView<'a> {
    let (timeline, kind) = (&review.timeline, review.finding().map(|finding| &finding.kind));
    let mut view = settings.board_view(&timeline.rules);
    view.lit = timeline.lit(review.moment);
    view.step = kind.and_then(FindingKind::hint).map(|hint| StepView {
        hint,
        stage: HintStage::Why,
        link: None,
    });
    let (entry, annotated) =
        (kind.and_then(FindingKind::entry), view.step.map(StepView::annotated).unwrap_or_default());
    for (cell, marks) in view.size.shape().cells().zip(timeline.marks(review.moment)) {
        // An entry is drawn on the position before it, unless the step shows that cell's candidates.
        let entered = entry.filter(|entry| entry.0 == cell).map(|entry| entry.1);
        let digit = entered.or(marks.value).filter(|_| !annotated.contains(cell));
        // The step may lie some singles beyond the position.
        let is_implied =
            digit.is_none() && view.step.is_some_and(|step| step.hint.candidates(cell).is_empty());
        view[cell] = CellView {
            digit: if is_implied { timeline.solution[cell] } else { digit },
            source: match timeline.clues[cell] {
                Some(_) => DigitSource::Given,
                None if is_implied || marks.shown => DigitSource::Implied,
                None => DigitSource::Entered,
            },
            colours: marks.paints.0.map(|has_it| has_it && kind.is_none()),
            pen: marks.view(false).pen.map(|paint| paint.filter(|_| kind.is_none())),
            wrong: digit.is_some() && digit != timeline.solution[cell],
            marked: kind.and_then(FindingKind::obstacle) == Some(cell),
            ..marks.view(false)
        };
    }
    let changed = timeline.moments[review.moment].changed();
    match entry {
        Some((cell, digit)) if timeline.solution[cell] != Some(digit) => view.framed = cell.into(),
        Some((cell, _)) => view[cell].selected = true,
        None if kind.is_some() => {}
        None if changed.len() == 1 => changed.iter().for_each(|cell| view[cell].selected = true),
        None => view.highlights.houses = changed,
    }
    view
}

fn replay_row(widgets: &mut Widgets, mut row: egui::Rect, review: &Review) -> Option<ReviewInput> {
    let is_playing = review.playing.is_some();
    let name = if is_playing { tr!("pause") } else { tr!("replay") };
    let toggled = widgets.play_button(row.with_max_x(row.left() + ROW), name, is_playing);
    row.min.x += ROW + GAP * 0.75;
    let stepped = widgets.arrows(&mut row, [tr!("previous-move"), tr!("next-move")]);
    let (at, time) = (
        row.left_center() + egui::vec2(GAP, 0.0),
        review.timeline.moments[review.moment_shown()].at_ms,
    );
    let count = text::move_number(review.moment_shown(), review.timeline.last());
    widgets.text(
        at - egui::vec2(0.0, 5.0),
        Align2::LEFT_BOTTOM,
        &count,
        (12.0, Weight::Regular),
        widgets.palette.soft_ink,
    );
    widgets.text(
        at - egui::vec2(0.0, 4.0),
        Align2::LEFT_TOP,
        &labels::clock_ms(time),
        (20.0, Weight::SemiBold),
        widgets.palette.ink,
    );
    stepped.map(ReviewInput::Step).or(toggled.then_some(ReviewInput::TogglePlay))
}
