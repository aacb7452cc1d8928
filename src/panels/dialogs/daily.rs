//! The calendar of daily puzzles.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use jiff::{ToSpan, civil::Date};
use sparkdoku_engine::Level;

use super::Showing;
use crate::{
    daily::{Calendar, FIRST_DAY, LEVELS},
    layout::ROW,
    library::{Outcome, Shelf},
    panels::{
        canvas::{Canvas, Card},
        kit::{Kit, Look, column},
    },
    platform,
    switch::Switch,
    theme::Weight,
    words,
};

const WEEK_HEIGHT: f32 = 44.0;

pub(super) struct Page {
    calendar: Calendar,
    today: Date,
    day: Date,
    level: Level,
}

pub(super) fn show(
    mut canvas: Canvas,
    showing: Res<Showing>,
    mut page: Local<Option<Page>>,
    mut shelf: Shelf,
    mut switches: MessageWriter<Switch>,
) -> Result {
    page.take_if(|_| showing.is_changed());
    let page = page.get_or_insert_with(|| Page::for_today(&mut shelf));
    let [_, play] =
        canvas.dialog(Card::Large, words::DAILY, [words::CLOSE, words::PLAY], |kit| {
            kit.paragraph(&words::streak(page.calendar.streak(page.today)));
            page.month_row(kit);
            page.days(kit);
            let label = |level| words::daily_level(level, page.calendar.is_solved(page.day, level));
            kit.tabs(words::LEVEL, &LEVELS, &mut page.level, label);
        })?;
    switches.write_batch(play.then_some(Switch::Daily(page.day, page.level)));
    Ok(())
}

impl Page {
    fn for_today(shelf: &mut Shelf) -> Self {
        let today = platform::today().max(FIRST_DAY);
        let mut page = Self {
            calendar: Calendar::of(&Outcome::all(shelf)),
            today,
            day: today,
            level: Level::Easy,
        };
        page.turn_to(today);
        page
    }

    /// Offers the day's easiest unsolved puzzle.
    fn turn_to(&mut self, day: Date) {
        self.day = day.clamp(FIRST_DAY, self.today);
        self.level = LEVELS
            .into_iter()
            .find(|&level| !self.calendar.is_solved(self.day, level))
            .unwrap_or(self.level);
    }

    fn month_row(&mut self, kit: &mut Kit) {
        let row = kit.row(ROW);
        kit.text(
            row.center(),
            Align2::CENTER_CENTER,
            &words::month(self.day),
            (17.0, Weight::SemiBold),
            kit.palette.ink,
        );
        let steps = [
            (0, "‹", words::EARLIER_MONTH, -1, self.day.first_of_month() > FIRST_DAY),
            (6, "›", words::LATER_MONTH, 1, self.day.last_of_month() < self.today),
        ];
        for (at, symbol, name, months, exists) in steps {
            let place = column(row, at, 7, 0.0);
            kit.enabled_if(exists, |kit| {
                if kit.blank_button(place, name, name, Look::Plain).clicked() {
                    self.turn_to(self.day.saturating_add(months.months()));
                }
                kit.text(
                    place.center() - vec2(0.0, 2.0),
                    Align2::CENTER_CENTER,
                    symbol,
                    (24.0, Weight::Regular),
                    kit.palette.ink,
                );
            });
        }
    }

    /// Always six weeks tall, so that nothing moves as the months turn.
    fn days(&mut self, kit: &mut Kit) {
        let names = kit.row(14.0);
        for (at, name) in words::WEEKDAYS.into_iter().enumerate() {
            kit.text(
                column(names, at, 7, 0.0).center(),
                Align2::CENTER_CENTER,
                name,
                (12.0, Weight::Regular),
                kit.palette.soft_ink,
            );
        }
        let weeks = kit.row(6.0 * WEEK_HEIGHT);
        let first = self.day.first_of_month();
        let places = first.weekday().to_monday_zero_offset() as usize..;
        for (day, at) in first.series(1.day()).take(first.days_in_month() as usize).zip(places) {
            let top = weeks.top() + (at / 7) as f32 * WEEK_HEIGHT;
            let place = column(
                egui::Rect::from_x_y_ranges(weeks.x_range(), top..=top + WEEK_HEIGHT),
                at % 7,
                7,
                0.0,
            );
            if kit.enabled_if(day <= self.today, |kit| self.day_button(kit, place, day)) {
                self.turn_to(day);
            }
        }
    }

    /// A dot for each level, filled once it is solved.
    fn day_button(&self, kit: &mut Kit, place: egui::Rect, day: Date) -> bool {
        let solved = LEVELS.map(|level| self.calendar.is_solved(day, level));
        let look = match day {
            _ if day == self.day => Look::Primary,
            _ if day == self.today => Look::Plain,
            _ => Look::Quiet,
        };
        let name = words::day(day, solved.iter().filter(|&&is_solved| is_solved).count());
        let pressed = kit.blank_button(place, day, &name, look).clicked();
        let ink = kit.ink_on(look);
        kit.text(
            place.center() - vec2(0.0, 4.0),
            Align2::CENTER_CENTER,
            &day.day().to_string(),
            (15.0, Weight::Medium),
            ink,
        );
        let dot_ink = if look == Look::Primary { ink } else { kit.palette.accent };
        for (offset, is_solved) in
            [-8.0, 0.0, 8.0].into_iter().zip(solved).filter(|_| solved.contains(&true))
        {
            let fill = if is_solved { dot_ink.into() } else { egui::Color32::TRANSPARENT };
            kit.ui.painter().circle(place.center() + vec2(offset, 11.0), 2.2, fill, (1.0, dot_ink));
        }
        pressed
    }
}
