//! The lessons, by level or by variant, under the one that is suggested.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
use sparkdoku_draw::Weight;
use sparkdoku_engine::{Level, Variant};

use super::{
    OpenLesson, SCREEN,
    lesson::Lesson,
    record::{PracticeRecord, Tally},
    text,
};
use crate::{
    app::storage::Storage,
    game::play::GameKind,
    ui::{
        canvas::{Canvas, Card},
        icons::Icon,
        labels,
        layout::{GAP, ROW},
        widgets::{ButtonStyle, Widgets, columns},
    },
};

#[derive(Resource, Clone)]
pub(super) struct Lessons {
    record: PracticeRecord,
    shows_variants: bool,
    /// Of the classic lessons that are listed.
    level: Option<Level>,
    /// The variant whose lessons are listed. Without one, the variants are.
    kind: Option<GameKind>,
}

/// Opens where it was left last time.
pub(super) fn open(earlier: Option<Res<Lessons>>, mut storage: Storage, mut commands: Commands) {
    let record = PracticeRecord::load(&mut storage);
    let level = record.suggestion().and_then(Lesson::level).or(Some(Level::Easy));
    commands.insert_resource(match earlier {
        Some(earlier) => Lessons { record, ..earlier.clone() },
        None => Lessons { record, shows_variants: false, level, kind: None },
    });
}

pub(super) fn show(
    mut canvas: Canvas,
    list: ResMut<Lessons>,
    mut lessons: MessageWriter<OpenLesson>,
) -> Result {
    let Lessons { record, shows_variants, level, kind } = list.into_inner();
    let mut chosen = None;
    canvas.dialog(Card::Large, tr!("practice"), [tr!("close")], |widgets| {
        if let Some(lesson) = record.suggestion() {
            let [name, why] = text::suggestion(lesson, record.tally(lesson));
            chosen = widgets.explained_button(&name, &why).then_some(lesson);
        }
        widgets.setting(tr!("all-lessons"), &[false, true], shows_variants, |of_variants| {
            if of_variants { tr!("variants") } else { tr!("kind-classic") }
        });
        if !*shows_variants {
            widgets.levels(&Vec::from_iter(Level::ALL.iter().copied().map(Some)), level);
        } else if let Some(open) = *kind {
            let (row, label) = (widgets.row(ROW), &kind_name(open));
            kind.take_if(|_| {
                widgets.row_button(row, "back", (Icon::Left, label), ButtonStyle::Quiet)
            });
        } else {
            *kind = choose_kind(widgets, record);
        }
        let is_listed = |lesson: &Lesson| match shows_variants {
            true => Some(lesson.kind()) == *kind,
            false => lesson.kind().is_classic() && lesson.level() == *level,
        };
        for lesson in Lesson::all().filter(is_listed) {
            chosen = chosen.or(entry(widgets, lesson, record.tally(lesson)).then_some(lesson));
        }
    })?;
    lessons.write_batch(chosen.map(|lesson| OpenLesson(lesson, SCREEN)));
    Ok(())
}

fn kind_name(kind: GameKind) -> String {
    if kind == GameKind::Mixed { tr!("other-rules").into() } else { labels::kind(kind) }
}

/// Two to a row, each with how many of its lessons are learnt.
fn choose_kind(widgets: &mut Widgets, record: &PracticeRecord) -> Option<GameKind> {
    let kinds = Vec::from_iter(
        Variant::ALL.iter().copied().map(GameKind::Variant).chain([GameKind::Mixed]),
    );
    let (lessons, mut chosen) = (Vec::from_iter(Lesson::all().map(|it| (it.kind(), it))), None);
    for pair in kinds.chunks(2) {
        for (&kind, place) in pair.iter().zip(columns::<2>(widgets.row(ROW), GAP)) {
            let of_kind = || lessons.iter().filter(|it| it.0 == kind);
            let learnt = of_kind().filter(|it| record.tally(it.1).is_learnt()).count();
            let (name, state) =
                (kind_name(kind), tr!("learnt-of", learnt = learnt, count = of_kind().count()));
            if widgets
                .blank_button(
                    place,
                    ("kind", kind),
                    &labels::list([name.clone(), state.clone()]),
                    ButtonStyle::Plain,
                )
                .clicked()
            {
                chosen = Some(kind);
            }
            let (inside, palette) =
                (place.shrink(4.0).with_min_x(place.left() + 12.0), widgets.palette);
            let (top, bottom) = inside.split_top_bottom_at_y(place.center().y + 2.0);
            widgets.label_in(top, Align2::LEFT_BOTTOM, &name, (14.0, Weight::Medium), palette.ink);
            widgets.label_in(
                bottom,
                Align2::LEFT_TOP,
                &state,
                (12.0, Weight::Regular),
                palette.soft_ink,
            );
        }
    }
    chosen
}

fn entry(widgets: &mut Widgets, lesson: Lesson, tally: Tally) -> bool {
    let (row, name, state) = (widgets.row(ROW), text::lesson_name(lesson), text::tally(tally));
    let pressed = widgets
        .blank_button(row, lesson, format!("{name} {state}").trim_end(), ButtonStyle::Plain)
        .clicked();
    let (inside, palette) = (row.shrink2(vec2(14.0, 0.0)), widgets.palette);
    let ink = if tally.is_learnt() { palette.accent } else { palette.soft_ink };
    let taken =
        widgets.label_in(inside, Align2::RIGHT_CENTER, &state, (13.0, Weight::Regular), ink);
    let room = inside.with_max_x(taken.left() - GAP);
    widgets.label_in(room, Align2::LEFT_CENTER, &name, (15.0, Weight::Medium), palette.ink);
    pressed
}
