//! A month of the calendar, with a ring for each day.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Align2, Pos2, Rect, Vec2, vec2};
use jiff::{
    ToSpan,
    civil::{Date, Weekday},
};
use sparkdoku_draw::Weight;

use super::{
    calendar::Calendar,
    puzzles::{DailyPuzzle, FIRST_DAY},
};
use crate::ui::{
    icons::Icon,
    layout::{GAP, ROW},
    widgets::{ButtonStyle, Widgets, column, take_from_right},
};

/// In points. Every month is as tall, so that nothing moves as the months turn.
pub(super) const HEIGHT: f32 = 330.0;
const NAMES_HEIGHT: f32 = 18.0;
const RING_RADIUS: f32 = 17.0;
/// At each end of a quarter of the ring, as a share of it.
const RING_GAP: f32 = 0.05;

pub(super) struct Month<'a> {
    pub calendar: &'a Calendar,
    pub in_progress: &'a [(Date, DailyPuzzle)],
    pub today: Date,
    /// The chosen one.
    pub day: Date,
    pub first_weekday: Weekday,
}

impl Month<'_> {
    /// Returns the day that an arrow turned to, and the day that was pressed.
    pub fn show(&self, widgets: &mut Widgets, area: Rect) -> (Option<Date>, Option<Date>) {
        widgets.tile(area);
        let inside = area.shrink2(vec2(GAP, GAP / 2.0));
        let (heading, rest) = inside.split_top_bottom_at_y(inside.top() + ROW);
        let (names, weeks) = rest.split_top_bottom_at_y(rest.top() + NAMES_HEIGHT);
        for at in 0..7 {
            let weekday = self.first_weekday.wrapping_add(at as i64).to_monday_one_offset();
            widgets.text(
                column(names, at, 7, 0.0).center(),
                Align2::CENTER_CENTER,
                &tr!("weekday-short", weekday = weekday),
                (12.0, Weight::Regular),
                widgets.palette.soft_ink,
            );
        }
        (self.heading(widgets, heading), self.days(widgets, weeks))
    }

    fn heading(&self, widgets: &mut Widgets, mut row: Rect) -> Option<Date> {
        let (right, left) = (take_from_right(&mut row, ROW), take_from_right(&mut row, ROW));
        widgets.label_in(
            row.shrink2(vec2(GAP, 0.0)),
            Align2::LEFT_CENTER,
            &tr!("calendar-month", month = self.day.month(), year = self.day.year()),
            (17.0, Weight::SemiBold),
            widgets.palette.ink,
        );
        let arrows = [
            (
                left,
                Icon::Left,
                tr!("previous-month"),
                -1_i32,
                self.day.first_of_month() > FIRST_DAY,
            ),
            (right, Icon::Right, tr!("next-month"), 1, self.day.last_of_month() < self.today),
        ];
        let mut turned = None;
        for (place, icon, name, months, exists) in arrows {
            let arrow = |widgets: &mut Widgets| {
                widgets.icon_button(place, name, (icon, name), ButtonStyle::Quiet)
            };
            if widgets.enabled_if(exists, arrow) {
                turned = Some(self.day.saturating_add(months.months()));
            }
        }
        turned
    }

    fn days(&self, widgets: &mut Widgets, weeks: Rect) -> Option<Date> {
        let (first, count) = (self.day.first_of_month(), self.day.days_in_month() as usize);
        let skipped = first.weekday().since(self.first_weekday) as usize;
        let height = weeks.height() / (skipped + count).div_ceil(7) as f32;
        let mut pressed = None;
        for (day, at) in first.series(1.day()).zip(skipped..skipped + count) {
            let top = weeks.top() + (at / 7) as f32 * height;
            let cell = column(weeks.with_min_y(top).with_max_y(top + height), at % 7, 7, 0.0);
            let place = Rect::from_center_size(cell.center(), cell.size().min(Vec2::splat(50.0)));
            let has_come = (FIRST_DAY..=self.today).contains(&day);
            if widgets.enabled_if(has_come, |widgets| self.day_button(widgets, place, day)) {
                pressed = Some(day);
            }
        }
        pressed
    }

    fn day_button(&self, widgets: &mut Widgets, place: Rect, day: Date) -> bool {
        let solved = DailyPuzzle::ALL.map(|puzzle| self.calendar.is_solved(day, puzzle));
        let begun = DailyPuzzle::ALL.map(|puzzle| self.in_progress.contains(&(day, puzzle)));
        let name = tr!(
            "calendar-day",
            weekday = day.weekday().to_monday_one_offset(),
            day = day.day(),
            month = day.month(),
            solved = solved.iter().filter(|&&is_solved| is_solved).count(),
            begun = begun.iter().filter(|&&is_begun| is_begun).count()
        );
        let is_pressed = widgets.blank_button(place, day, &name, ButtonStyle::Quiet).clicked();
        let (palette, centre) = (widgets.palette, place.center());
        if day == self.day {
            widgets.ui.painter().circle_filled(centre, RING_RADIUS - 4.5, palette.accent);
        }
        if day <= self.today {
            ring(widgets, centre, solved, begun);
        }
        let (weight, ink) = match day {
            _ if day == self.day => (Weight::SemiBold, palette.on_accent),
            _ if day == self.today => (Weight::SemiBold, palette.accent),
            _ => (Weight::Regular, palette.ink),
        };
        widgets.text(centre, Align2::CENTER_CENTER, &day.day().to_string(), (14.0, weight), ink);
        is_pressed
    }
}

/// A quarter for each puzzle, clockwise from the top: half filled while it is in progress, and filled once it is solved.
fn ring(widgets: &Widgets, centre: Pos2, solved: [bool; 4], begun: [bool; 4]) {
    let (painter, palette) = (widgets.ui.painter(), widgets.palette);
    painter.circle_stroke(centre, RING_RADIUS - 0.75, (1.5, palette.thin_line));
    for quarter in (0..4).filter(|&it| solved[it] || begun[it]) {
        let length = if solved[quarter] { 1.0 - 2.0 * RING_GAP } else { 0.5 - RING_GAP };
        let points = (0..=8_u8).map(|nth| {
            let quarters = quarter as f32 - 1.0 + RING_GAP + length * f32::from(nth) / 8.0;
            centre + RING_RADIUS * Vec2::angled(quarters * FRAC_PI_2)
        });
        painter.line(points.collect(), (3.5, palette.accent));
    }
}
