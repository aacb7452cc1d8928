//! The Learn page: the next lesson, and under it the whole path.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, UiBuilder, pos2, vec2};
use sparkdoku_draw::Weight;

use super::{
    OpenLesson, SCREEN, celebration, diagram,
    lesson::Lesson,
    path::{Path, Section},
    record::{PracticeRecord, Tally},
    text,
};
use crate::{
    app::storage::Storage,
    game::play::GameKind,
    ui::{
        labels,
        layout::{GAP, ROW},
        scrolling_page::ScrollingPage,
        style::font,
        widgets::{ButtonStyle, Widgets, column},
    },
};

/// In points. A narrower page has small tiles, and the next lesson's button under its text.
const ROOMY: f32 = 560.0;
const TABS_WIDTH: f32 = 240.0;
const BUTTON_WIDTH: f32 = 150.0;
const KIND_HEIGHT: f32 = 16.0;

#[derive(Resource)]
pub(super) struct Overview {
    record: PracticeRecord,
    path: Path,
}

/// Opens on the path where it was left last time.
pub(super) fn open(earlier: Option<Res<Overview>>, mut storage: Storage, mut commands: Commands) {
    let record = PracticeRecord::load(&mut storage);
    let path = earlier.map(|it| it.path).or(record.suggestion().map(Path::of));
    commands.insert_resource(Overview { record, path: path.unwrap_or(Path::Classic) });
}

pub(super) fn show(
    mut page: ScrollingPage,
    overview: ResMut<Overview>,
    mut lessons: MessageWriter<OpenLesson>,
) -> Result {
    let Overview { record, path } = overview.into_inner();
    let tabs = |widgets: &mut Widgets, place| {
        let paths = (&[Path::Classic, Path::Variants][..], *path);
        let chosen = widgets.choice(place, tr!("all-lessons"), paths, |path| match path {
            Path::Classic => tr!("kind-classic"),
            Path::Variants => tr!("variants"),
        });
        *path = chosen.unwrap_or(*path);
        (*path, chosen.is_some())
    };
    page.show(tr!("practice"), TABS_WIDTH, tabs, |widgets, (path, is_new)| {
        if is_new {
            widgets.ui.scroll_to_cursor(Some(egui::Align::BOTTOM));
        }
        let sections = path.sections();
        let all = Vec::from_iter(sections.iter().flat_map(|it| it.lessons.iter().copied()));
        let mut chosen = next_card(widgets, &all, record);
        for it in &sections {
            chosen = chosen.or(section(widgets, it, record));
        }
        lessons.write_batch(chosen.map(|lesson| OpenLesson(lesson, SCREEN)));
    })
}

fn count_learnt(lessons: &[Lesson], record: &PracticeRecord) -> usize {
    lessons.iter().filter(|&&lesson| record.tally(lesson).is_learnt()).count()
}

/// The one lesson that is suggested, and how far the player has come.
fn next_card(widgets: &mut Widgets, all: &[Lesson], record: &PracticeRecord) -> Option<Lesson> {
    let (palette, is_roomy) = (widgets.palette, widgets.ui.available_width() >= ROOMY);
    let next = record.suggestion_among(all.iter().copied());
    let (padding, side) = if is_roomy { (20.0, 120.0) } else { (12.0, 84.0) };
    let ground = widgets.ui.painter().add(egui::Shape::Noop);
    let inside = widgets.ui.available_rect_before_wrap().shrink2(vec2(padding, 0.0));
    let picture = egui::Rect::from_min_size(inside.min + vec2(0.0, padding), vec2(side, side));
    let right = inside.right() - if is_roomy { BUTTON_WIDTH + padding } else { 0.0 };
    let room = egui::Rect::from_x_y_ranges(picture.right() + padding..=right, picture.y_range());

    let mut ui = widgets.ui.new_child(UiBuilder::new().max_rect(room));
    ui.spacing_mut().item_spacing.y = if is_roomy { 5.0 } else { 2.0 };
    let [why, name, summary] = text::next_up(next.map(|lesson| (lesson, record.tally(lesson))));
    let less = if is_roomy { 0.0 } else { 2.0 };
    for (text, points, weight, ink) in [
        (&why, 13.0 - less / 2.0, Weight::Regular, palette.soft_ink),
        (&name, 22.0 - 2.0 * less, Weight::SemiBold, palette.ink),
        (&summary, 15.0 - less, Weight::Regular, palette.ink),
    ] {
        ui.label(egui::RichText::new(text).font(font(points, weight)).color(ink));
    }
    let below = ui.min_rect().bottom() + GAP;
    let (progress, button) = if is_roomy {
        let progress = room.with_min_y(below.max(room.bottom() - 28.0));
        let middle = pos2(inside.right() - BUTTON_WIDTH / 2.0, picture.center().y);
        (progress, egui::Rect::from_center_size(middle, vec2(BUTTON_WIDTH, ROW)))
    } else {
        let top = below.max(picture.bottom() + GAP);
        let row = egui::Rect::from_x_y_ranges(inside.x_range(), top..=top + ROW);
        let (left, button) = row.split_left_right_at_fraction(0.6);
        (left.with_min_y(top + GAP).with_max_x(left.right() - padding), button)
    };
    let mut ui = widgets.ui.new_child(UiBuilder::new().max_rect(progress));
    ui.spacing_mut().item_spacing.y = 6.0;
    let (mut bar, learnt) = (Widgets::new(&mut ui, palette), count_learnt(all, record));
    bar.progress_bar([0.0, learnt as f32 / all.len() as f32]);
    bar.remark(&tr!("learnt-of", learnt = learnt, count = all.len()));

    let bottom = ui.min_rect().bottom().max(button.bottom()).max(picture.bottom());
    let card = widgets.row(bottom + padding - inside.top());
    let (outline, kind) = ((1.0, palette.thin_line), egui::StrokeKind::Inside);
    widgets
        .ui
        .painter()
        .set(ground, egui::epaint::RectShape::new(card, 12, palette.cell, outline, kind));
    let Some(lesson) = next else {
        celebration::tick(widgets, picture.center(), side * 0.35);
        return None;
    };
    diagram::paint(widgets.ui.painter(), palette, picture, lesson);
    let label = if record.tally(lesson).progress() > 0 {
        tr!("continue-lesson")
    } else {
        tr!("start-lesson")
    };
    let spoken = labels::list([label.into(), name]);
    let is_pressed = widgets.blank_button(button, "next", &spoken, ButtonStyle::Primary).clicked();
    widgets.label_button(button, label, ButtonStyle::Primary);
    is_pressed.then_some(lesson)
}

fn section(widgets: &mut Widgets, section: &Section, record: &PracticeRecord) -> Option<Lesson> {
    let (Section { name, lessons }, palette) = (section, widgets.palette);
    let row = widgets.row(36.0);
    let count = tr!("so-many-of", number = count_learnt(lessons, record), count = lessons.len());
    let taken = widgets.label_in(
        row,
        Align2::RIGHT_BOTTOM,
        &count,
        (13.0, Weight::Regular),
        palette.soft_ink,
    );
    let room = row.with_max_x(taken.left() - GAP);
    widgets.label_in(room, Align2::LEFT_BOTTOM, name, (17.0, Weight::SemiBold), palette.ink);
    widgets.speak(row, name, &labels::list([name.clone(), count]));

    let (narrowest, gap, side) =
        if row.width() >= ROOMY { (150.0, 12.0, 112.0) } else { (104.0, GAP, 84.0) };
    let across = (((row.width() + gap) / (narrowest + gap)) as usize).max(1);
    // Techniques of several variants each say which they are for.
    let names_kinds =
        lessons.iter().any(|it| !it.is_about_rules() && it.kind() != lessons[0].kind());
    let mut chosen = None;
    for (nth, lessons) in lessons.chunks(across).enumerate() {
        if nth > 0 {
            widgets.ui.add_space(gap - widgets.ui.spacing().item_spacing.y);
        }
        let row = widgets.row(side + 52.0 + if names_kinds { KIND_HEIGHT } else { 0.0 });
        for (at, &lesson) in lessons.iter().enumerate() {
            let place = column(row, at, across, gap);
            let is_pressed =
                tile(widgets, place, (side, names_kinds), lesson, record.tally(lesson));
            chosen = chosen.or(is_pressed.then_some(lesson));
        }
    }
    chosen
}

/// Returns whether it was pressed.
fn tile(
    widgets: &mut Widgets,
    area: egui::Rect,
    (side, names_kind): (f32, bool),
    lesson: Lesson,
    tally: Tally,
) -> bool {
    let (state, palette) = (text::tally(tally), widgets.palette);
    let spoken = labels::list([text::lesson_name(lesson)].into_iter().chain(state.clone()));
    let is_pressed = widgets.blank_button(area, lesson, &spoken, ButtonStyle::Plain).clicked();
    if !widgets.ui.is_rect_visible(area) {
        return is_pressed;
    }
    let picture =
        egui::Rect::from_min_size(area.center_top() + vec2(-side / 2.0, 12.0), vec2(side, side));
    diagram::paint(widgets.ui.painter(), palette, picture, lesson);
    let name = match lesson {
        Lesson::Variant(_) => labels::kind(lesson.kind()),
        _ => text::lesson_name(lesson),
    };
    let mut room = area.with_min_y(picture.bottom()).shrink2(vec2(5.0, 2.0));
    if names_kind && lesson.kind() != GameKind::Mixed {
        let place = room.with_min_y(room.top() + 4.0).with_max_y(room.top() + 4.0 + KIND_HEIGHT);
        let (kind, style) = (labels::kind(lesson.kind()), (12.0, Weight::Regular));
        widgets.label_in(place, Align2::CENTER_CENTER, &kind, style, palette.soft_ink);
        room.min.y += KIND_HEIGHT;
    }
    widgets.label_in(room, Align2::CENTER_CENTER, &name, (15.0, Weight::Medium), palette.ink);
    let corner = area.right_top() + vec2(-5.0, 5.0);
    if tally.is_learnt() {
        celebration::tick(widgets, corner + vec2(-10.0, 10.0), 10.0);
    } else if let Some(state) = state {
        let style = (11.0, Weight::Medium);
        let size = vec2((widgets.width_of(&state, style) + 12.0).min(area.width() - 10.0), 20.0);
        let pill = Align2::RIGHT_TOP.anchor_size(corner, size);
        widgets.ui.painter().rect_filled(pill, 10, palette.hint_cell);
        widgets.label_in(pill.shrink(2.0), Align2::CENTER_CENTER, &state, style, palette.ink);
    }
    is_pressed
}
