//! The calendar of daily puzzles.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use jiff::{
    ToSpan,
    civil::{Date, Weekday},
};
use sparkdoku_draw::Weight;

use super::{
    calendar::Calendar,
    load_daily,
    puzzles::{DailyPuzzle, FIRST_DAY},
    shown_day::ShownDay,
    suggestion::usual_level,
};
use crate::{
    app::{settings::Settings, storage::Storage, week::first_weekday},
    game::{
        load::LoadGame,
        play::{Ending, GameKind},
        saved::Outcome,
    },
    platform::Launch,
    ui::{
        canvas::{Canvas, Card},
        icons::Icon,
        labels,
        layout::ROW,
        widgets::{ButtonStyle, Widgets, column},
    },
};

const WEEK_HEIGHT: f32 = 42.0;
/// A window lower than this, in points, shows one week at a time, so that nothing scrolls.
const ROOM_FOR_A_MONTH: f32 = 630.0;

#[derive(Resource)]
pub(super) struct Page {
    calendar: Calendar,
    /// The puzzles that have been begun and not finished.
    in_progress: Vec<(Date, DailyPuzzle)>,
    usual: DailyPuzzle,
    today: Date,
    day: Date,
    puzzle: DailyPuzzle,
    /// Of the chosen day's variant.
    variant: GameKind,
    first_weekday: Weekday,
}

pub(super) fn open(
    today: Res<ShownDay>,
    settings: Res<Settings>,
    mut storage: Storage,
    mut commands: Commands,
) {
    commands.insert_resource(Page::new(today.0.max(FIRST_DAY), &settings, &mut storage));
}

pub(super) fn show(
    mut canvas: Canvas,
    today: Res<ShownDay>,
    page: ResMut<Page>,
    launch: Res<Launch>,
    mut loads: MessageWriter<LoadGame>,
) -> Result {
    let page = page.into_inner();
    page.follow(today.0.max(FIRST_DAY));
    page.first_weekday = first_weekday(&launch);
    let shows_month = canvas.layout.window.height() >= ROOM_FOR_A_MONTH;
    let [_, play] =
        canvas.dialog(Card::Large, tr!("daily"), [tr!("close"), tr!("play")], |widgets| {
            widgets.paragraph(&tr!("streak", days = page.calendar.streak(page.today)));
            page.heading(widgets, shows_month);
            page.days(widgets, shows_month);
            page.choose_puzzle(widgets);
        })?;
    loads.write_batch(play.then(|| load_daily(page.day, page.puzzle)));
    Ok(())
}

impl Page {
    fn new(today: Date, settings: &Settings, storage: &mut Storage) -> Self {
        let games = storage.games();
        let unfinished = games.iter().filter(|game| game.standing().ending == Ending::Unfinished);
        let mut page = Self {
            calendar: Calendar::of(&Outcome::all(storage)),
            in_progress: unfinished
                .filter_map(|game| game.daily.zip(DailyPuzzle::of(game.kind(), game.level)))
                .collect(),
            usual: DailyPuzzle::Classic(usual_level(&games, settings)),
            today,
            day: today,
            puzzle: DailyPuzzle::ALL[0],
            variant: GameKind::Mixed,
            first_weekday: Weekday::Monday,
        };
        page.turn_to(today);
        page
    }

    /// At midnight, a player who had today chosen gets the new day.
    fn follow(&mut self, today: Date) {
        let yesterday = std::mem::replace(&mut self.today, today);
        if today != yesterday {
            self.turn_to(if self.day == yesterday { today } else { self.day });
        }
    }

    /// The first and last days that are shown.
    fn span(&self, shows_month: bool) -> (Date, Date) {
        if shows_month {
            return (self.day.first_of_month(), self.day.last_of_month());
        }
        let first = self.day.saturating_sub(self.day.weekday().since(self.first_weekday).days());
        (first, first.saturating_add(6.days()))
    }

    /// Offers the day's puzzle in progress, or else the usual level, or else the easiest unsolved.
    fn turn_to(&mut self, day: Date) {
        self.day = day.clamp(FIRST_DAY, self.today);
        self.variant = GameKind::of(&DailyPuzzle::Variant.on(self.day).rules);
        let begun = DailyPuzzle::ALL.into_iter().filter(|&it| self.is_in_progress(self.day, it));
        self.puzzle = begun
            .chain([self.usual])
            .chain(DailyPuzzle::ALL)
            .find(|&puzzle| !self.calendar.is_solved(self.day, puzzle))
            .unwrap_or(self.puzzle);
    }

    fn is_in_progress(&self, day: Date, puzzle: DailyPuzzle) -> bool {
        self.in_progress.contains(&(day, puzzle)) && !self.calendar.is_solved(day, puzzle)
    }

    fn choose_puzzle(&mut self, widgets: &mut Widgets) {
        let label = |puzzle| {
            let name = match puzzle {
                DailyPuzzle::Classic(level) => labels::level(Some(level)).into(),
                DailyPuzzle::Variant => tr!("daily-variant", kind = labels::kind(self.variant)),
            };
            if self.calendar.is_solved(self.day, puzzle) {
                tr!("daily-level-solved", level = name)
            } else if self.is_in_progress(self.day, puzzle) {
                tr!("daily-level-begun", level = name)
            } else {
                name
            }
        };
        let mut puzzle = self.puzzle;
        let (classic, variant) = DailyPuzzle::ALL.split_at(3);
        widgets.tabs(tr!("level"), classic, &mut puzzle, label);
        widgets.tabs(tr!("kind"), variant, &mut puzzle, label);
        self.puzzle = puzzle;
    }

    fn heading(&mut self, widgets: &mut Widgets, shows_month: bool) {
        let row = widgets.row(ROW);
        widgets.text(
            row.center(),
            Align2::CENTER_CENTER,
            &tr!("calendar-month", month = self.day.month(), year = self.day.year()),
            (17.0, Weight::SemiBold),
            widgets.palette.ink,
        );
        let (first, last) = self.span(shows_month);
        let (step, [earlier, later]) = if shows_month {
            (1.month(), [tr!("previous-month"), tr!("next-month")])
        } else {
            (1.week(), [tr!("previous-week"), tr!("next-week")])
        };
        let arrows = [
            (0, Icon::Left, earlier, -step, first > FIRST_DAY),
            (6, Icon::Right, later, step, last < self.today),
        ];
        for (at, icon, name, step, exists) in arrows {
            let place = column(row, at, 7, 0.0);
            let arrow = |widgets: &mut Widgets| {
                widgets.icon_button(place, name, (icon, name), ButtonStyle::Plain)
            };
            if widgets.enabled_if(exists, arrow) {
                self.turn_to(self.day.saturating_add(step));
            }
        }
    }

    /// A month is always six weeks tall, so that nothing moves as the months turn.
    fn days(&mut self, widgets: &mut Widgets, shows_month: bool) {
        let names = widgets.row(14.0);
        for at in 0..7 {
            widgets.text(
                column(names, at, 7, 0.0).center(),
                Align2::CENTER_CENTER,
                &tr!(
                    "weekday-short",
                    weekday = self.first_weekday.wrapping_add(at as i64).to_monday_one_offset()
                ),
                (12.0, Weight::Regular),
                widgets.palette.soft_ink,
            );
        }
        let weeks = widgets.row(if shows_month { 6.0 } else { 1.0 } * WEEK_HEIGHT);
        let (first, last) = self.span(shows_month);
        let places = first.weekday().since(self.first_weekday) as usize..;
        for (day, at) in first.series(1.day()).take_while(|&day| day <= last).zip(places) {
            let top = weeks.top() + (at / 7) as f32 * WEEK_HEIGHT;
            let place = column(
                egui::Rect::from_x_y_ranges(weeks.x_range(), top..=top + WEEK_HEIGHT),
                at % 7,
                7,
                0.0,
            );
            if widgets.enabled_if((FIRST_DAY..=self.today).contains(&day), |widgets| {
                self.day_button(widgets, place, day)
            }) {
                self.turn_to(day);
            }
        }
    }

    /// A dot for each puzzle: half filled while it is in progress, and filled once it is solved.
    fn day_button(&self, widgets: &mut Widgets, place: egui::Rect, day: Date) -> bool {
        let solved = DailyPuzzle::ALL.map(|puzzle| self.calendar.is_solved(day, puzzle));
        let begun = DailyPuzzle::ALL.map(|puzzle| self.is_in_progress(day, puzzle));
        let look = match day {
            _ if day == self.day => ButtonStyle::Primary,
            _ if day == self.today => ButtonStyle::Plain,
            _ => ButtonStyle::Quiet,
        };
        let name = tr!(
            "calendar-day",
            weekday = day.weekday().to_monday_one_offset(),
            day = day.day(),
            month = day.month(),
            solved = solved.iter().filter(|&&is_solved| is_solved).count(),
            begun = begun.iter().filter(|&&is_begun| is_begun).count()
        );
        let pressed = widgets.blank_button(place, day, &name, look).clicked();
        let ink = widgets.ink_on(look);
        widgets.text(
            place.center() - vec2(0.0, 4.0),
            Align2::CENTER_CENTER,
            &day.day().to_string(),
            (15.0, Weight::Medium),
            ink,
        );
        let dot_ink = if look == ButtonStyle::Primary { ink } else { widgets.palette.accent };
        for at in (0..solved.len()).filter(|_| solved.contains(&true) || begun.contains(&true)) {
            let centre = place.center() + vec2(8.5 * (at as f32 - 1.5), 12.0);
            let painter = widgets.ui.painter();
            painter.circle_stroke(centre, 2.8, (1.0, dot_ink));
            if solved[at] || begun[at] {
                let filled = place.with_max_x(if solved[at] { place.right() } else { centre.x });
                painter.with_clip_rect(filled).circle_filled(centre, 3.2, dot_ink);
            }
        }
        pressed
    }
}
