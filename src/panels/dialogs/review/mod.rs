//! The review of a finished game: the replay, its plot, and one finding at a time.

mod plot;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use sparkdoku_engine::{Assessment, Cell, format::Symbols};

use crate::{
    flow::{Dialog, Origin},
    hints::{Shown, Telling},
    layout::{GAP, Layout, ROW},
    panels::{
        canvas::{Canvas, to_egui},
        diagram::{Diagram, Square},
        kit::Kit,
        page,
    },
    practice::{Learn, Lesson},
    review::{Browse, Remark, Review},
    settings::Settings,
    theme::Weight,
    words,
};

enum Pressed {
    Finding(bool),
    Lesson(Lesson),
}

pub(super) fn show(
    mut canvas: Canvas,
    review: Res<Review>,
    settings: Res<Settings>,
    mut requests: MessageWriter<Browse>,
    mut lessons: MessageWriter<Learn>,
) -> Result {
    let size = review.timeline.clues.size();
    let (layout, symbols) = (canvas.layout.for_board(size, &settings), settings.symbols_for(size));
    let lesson = review.finding().and_then(|finding| Lesson::about(finding.remark.technique()?));
    let closed = canvas.page(words::REVIEW, |kit| {
        board(kit, &layout, &review, symbols);
        requests.write_batch(replay_row(kit, page::status(&layout), &review));

        let area = to_egui(layout.controls_area());
        let height = if area.height() < 400.0 { (area.height() * 0.2).max(36.0) } else { 160.0 };
        let (top, rest) = area.split_top_bottom_at_y(area.top() + height.round());
        requests.write_batch(plot::show(kit, top, &review).map(Browse::Scrub));

        let card =
            rest.with_min_y(rest.top() + GAP).with_max_y(rest.bottom().min(rest.top() + 330.0));
        let row = kit.card(card, &words::review(&review, symbols));
        let has_findings = !review.findings.is_empty();
        let buttons = [
            review.shown.map(|_| (words::PREVIOUS, Pressed::Finding(false))),
            lesson.map(|lesson| (words::LESSON, Pressed::Lesson(lesson))),
            has_findings.then_some((words::NEXT, Pressed::Finding(true))),
        ];
        match kit.options(row, buttons) {
            Some(Pressed::Finding(is_next)) => _ = requests.write(Browse::Finding(is_next)),
            Some(Pressed::Lesson(lesson)) => _ = lessons.write(Learn(lesson, Origin::Review)),
            None => {}
        }
        page::heading(kit, &layout, words::REVIEW)
    })?;
    canvas.open(closed.then_some(Dialog::None));
    Ok(())
}

fn board(kit: &mut Kit, layout: &Layout, review: &Review, symbols: Symbols) {
    let (timeline, palette) = (&review.timeline, kit.palette);
    let remark = review.finding().map(|finding| &finding.remark);
    let hint = remark.and_then(Remark::hint).map(|hint| Shown::step(hint.clone(), Telling::Why));
    let entry = remark.and_then(Remark::entry);
    let marks = timeline.marks(review.moment);
    let square = |cell: Cell| {
        let marks = marks[cell.index()];
        // An entry is drawn on the position before it, unless the hint has that cell's candidates.
        let is_annotated = hint.as_ref().is_some_and(|shown| shown.annotated().contains(cell));
        let entered = entry.filter(|entry| entry.0 == cell && !is_annotated).map(|entry| entry.1);
        let value = entered.or(marks.value).filter(|_| !is_annotated);
        let is_wrong = value.is_some() && value != timeline.solution[cell];
        let fill = match remark {
            _ if is_wrong => Some(palette.wrong_cell),
            Some(&Remark::Mistake(.., Assessment::Clash(peer))) if peer == cell => {
                Some(palette.hint_cell)
            }
            Some(_) => entered.map(|_| palette.selected),
            None if timeline.moments[review.moment].changed(cell) => Some(palette.selected),
            None => marks.paint.map(|paint| palette.tint(paint)),
        };
        let (weight, ink) = match timeline.clues[cell] {
            Some(_) => (Weight::SemiBold, palette.ink),
            None => (Weight::Regular, if is_wrong { palette.wrong } else { palette.accent }),
        };
        // The step may lie some singles beyond the position.
        let is_passed =
            remark.and_then(Remark::hint).is_some_and(|hint| hint.candidates(cell).is_empty());
        let on_the_way = timeline.solution[cell]
            .filter(|_| is_passed)
            .map(|digit| (digit, Weight::Regular, palette.soft_ink));
        Square {
            fill,
            digit: value.map(|digit| (digit, weight, ink)).or(on_the_way),
            notes: marks.notes.all(),
        }
    };
    let diagram = Diagram { layout, symbols, hint: hint.as_ref() };
    diagram.show(kit, &words::move_made(review, symbols), square);

    if let Some((cell, digit)) = entry {
        let is_right = timeline.solution[cell] == Some(digit);
        diagram.ring(kit, cell, if is_right { palette.accent } else { palette.wrong });
    }
}

fn replay_row(kit: &mut Kit, mut row: egui::Rect, review: &Review) -> Option<Browse> {
    let is_playing = review.playing.is_some();
    let name = if is_playing { words::PAUSE } else { words::REPLAY };
    let toggled = kit.play_button(row.with_max_x(row.left() + ROW), name, is_playing);
    row.min.x += ROW + GAP * 0.75;
    let stepped = kit.arrows(&mut row, words::MOVE_ARROWS);
    let (at, time) = (
        row.left_center() + egui::vec2(GAP, 0.0),
        review.timeline.moments[review.moment_shown()].at_ms,
    );
    let count = words::move_number(review.moment_shown(), review.timeline.last());
    kit.text(
        at - egui::vec2(0.0, 5.0),
        Align2::LEFT_BOTTOM,
        &count,
        (12.0, Weight::Regular),
        kit.palette.soft_ink,
    );
    kit.text(
        at - egui::vec2(0.0, 4.0),
        Align2::LEFT_TOP,
        &words::clock_ms(time),
        (20.0, Weight::SemiBold),
        kit.palette.ink,
    );
    stepped.map(Browse::Step).or(toggled.then_some(Browse::TogglePlay))
}
