//! A word that something went well, which goes by itself.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use sparkdoku_draw::Weight;

use crate::{
    app::{
        notices::{Notices, Toast},
        redraw::Alarm,
        schedule::Phase,
        screens::Screen,
    },
    ui::{
        canvas::to_egui,
        layout::{GAP, Layout},
        style::font,
        theme::{MOTION_SECONDS, Motion},
        widgets::Widgets,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, age.in_set(Phase::Present));
}

const READING_TIME: Duration = Duration::from_secs(4);
const PADDING: egui::Vec2 = vec2(16.0, 9.0);

/// Its time begins once it is in sight. Only the fade changes it, and so asks for frames.
fn age(
    (time, motion, screen): (Res<Time<Real>>, Res<Motion>, Res<State<Screen>>),
    mut notices: ResMut<Notices>,
    mut alarm: ResMut<Alarm>,
) {
    let now = time.elapsed();
    let shown_at = notices.toast.as_ref().and_then(|toast| toast.shown_at);
    let Some(end) = shown_at.map(|shown_at| shown_at + READING_TIME) else {
        if notices.toast.is_some() && screen.shows_notices() {
            notices.toast.iter_mut().for_each(|toast| toast.shown_at = Some(now));
        }
        return;
    };
    if now < end {
        return alarm.wake_within(end - now);
    }
    let opacity = 1.0 - (now - end).as_secs_f32() / MOTION_SECONDS;
    let is_fading = opacity > 0.0 && *motion == Motion::Full;
    notices.toast = notices.toast.take().filter(|_| is_fading).map(|it| Toast { opacity, ..it });
}

/// At the top of the board, where there is no button. A press goes through it.
pub(super) fn draw(widgets: &mut Widgets, layout: &Layout, toast: &Toast) {
    let Some(shown_at) = toast.shown_at else { return };
    let (board, palette) = (to_egui(layout.board_area()).shrink(GAP), widgets.palette);
    let mut painter = widgets.ui.painter().clone();
    painter.multiply_opacity(toast.opacity);
    let (font, width) = (font(14.0, Weight::Medium), board.width() - 2.0 * PADDING.x);
    let lines = painter.layout(toast.text.clone(), font, palette.page.into(), width);
    let area = egui::Align2::CENTER_TOP.align_size_within_rect(lines.size() + 2.0 * PADDING, board);
    // The outline keeps it apart from the digits, which are of its colour.
    painter.rect(area, 18, palette.ink, (3.0, palette.cell), egui::StrokeKind::Outside);
    painter.galley(area.min + PADDING, lines, palette.page.into());
    // A new id, so that a screen reader says the same words again.
    widgets.announce(&widgets.speak(area, ("toast", shown_at), &toast.text));
}
