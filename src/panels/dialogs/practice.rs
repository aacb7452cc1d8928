//! The lessons, by level, under the one that is suggested.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
use sparkdoku_engine::Level;

use super::Showing;
use crate::{
    flow::Origin,
    layout::ROW,
    library::Shelf,
    panels::{
        canvas::{Canvas, Card},
        kit::{Kit, Look},
    },
    practice::{Learn, Learning, Lesson, Tally},
    theme::Weight,
    words,
};

pub(super) fn show(
    mut canvas: Canvas,
    showing: Res<Showing>,
    mut learning: Local<Learning>,
    mut level: Local<Option<Level>>,
    mut shelf: Shelf,
    mut lessons: MessageWriter<Learn>,
) -> Result {
    if showing.is_changed() {
        *learning = Learning::load(&mut shelf);
        *level = level
            .or(learning.suggestion().and_then(|lesson| lesson.technique().level()))
            .or(Some(Level::Easy));
    }
    let mut chosen = None;
    canvas.dialog(Card::Large, words::PRACTICE, [words::CLOSE], |kit| {
        if let Some(lesson) = learning.suggestion() {
            let [name, why] = words::suggestion(lesson, learning.tally(lesson));
            chosen = kit.explained_button([&name, &why]).then_some(lesson);
        }
        kit.caption(words::ALL_LESSONS);
        kit.levels(&Vec::from_iter(Level::ALL.iter().copied().map(Some)), &mut level);
        for lesson in Lesson::all().filter(|lesson| lesson.technique().level() == *level) {
            chosen = chosen.or(entry(kit, lesson, learning.tally(lesson)).then_some(lesson));
        }
    })?;
    lessons.write_batch(chosen.map(|lesson| Learn(lesson, Origin::Practice)));
    Ok(())
}

fn entry(kit: &mut Kit, lesson: Lesson, tally: Tally) -> bool {
    let (row, name, state) = (kit.row(ROW), words::lesson_name(lesson), words::tally(tally));
    let pressed =
        kit.blank_button(row, lesson, format!("{name} {state}").trim_end(), Look::Plain).clicked();
    let (inside, palette) = (row.shrink2(vec2(14.0, 0.0)), kit.palette);
    kit.text(inside.left_center(), Align2::LEFT_CENTER, &name, (15.0, Weight::Medium), palette.ink);
    let ink = if tally.is_learnt() { palette.accent } else { palette.soft_ink };
    kit.text(inside.right_center(), Align2::RIGHT_CENTER, &state, (13.0, Weight::Regular), ink);
    pressed
}
