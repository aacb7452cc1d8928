//! The Daily page: one day's puzzles, and under them the calendar and the streaks.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};
use jiff::{ToSpan, civil::Date};
use sparkdoku_draw::Weight;

use super::{
    calendar::Calendar,
    load_daily,
    month::{self, Month},
    puzzle_tile::{Progress, PuzzleTile},
    puzzles::{DailyPuzzle, FIRST_DAY},
    shown_day::ShownDay,
    suggestion::usual_level,
};
use crate::{
    app::{screens::Screen, settings::Settings, storage::Storage, week::first_weekday},
    game::{
        load::LoadGame,
        play::Ending,
        saved::{Outcome, StoredGame},
    },
    platform::Launch,
    ui::{
        focus,
        icons::Icon,
        layout::GAP,
        scrolling_page::ScrollingPage,
        widgets::{Widgets, column},
    },
};

#[derive(Resource)]
pub(super) struct Page {
    calendar: Calendar,
    /// The dailies that are stored whole, the latest played first.
    games: Vec<StoredGame>,
    /// Of the dailies, oldest first.
    outcomes: Vec<Outcome>,
    /// The puzzles that have been begun and not finished.
    in_progress: Vec<(Date, DailyPuzzle)>,
    usual: DailyPuzzle,
    today: Date,
    day: Date,
    /// The chosen day's.
    tiles: Vec<PuzzleTile>,
    /// A day has just been chosen, so its puzzles come into sight and take the focus.
    is_new: bool,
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
    mut frame: ScrollingPage,
    (today, settings, launch): (Res<ShownDay>, Res<Settings>, Res<Launch>),
    page: ResMut<Page>,
    mut loads: MessageWriter<LoadGame>,
) -> Result {
    let page = page.into_inner();
    page.follow(today.0.max(FIRST_DAY));
    let (day, days, is_roomy) = (page.day, page.calendar.streak(page.today), frame.is_roomy());
    let title = title(day);
    let streak = |widgets: &mut Widgets, place| streak(widgets, place, days, is_roomy);
    let mut chosen = None;
    let streak_width = match (is_roomy, days) {
        (false, _) => 60.0,
        (true, 0) => 250.0,
        (true, _) => 210.0,
    };
    frame.show(&title, streak_width, streak, |widgets, ()| {
        let gap = if is_roomy { 1.5 * GAP } else { GAP };
        widgets.ui.spacing_mut().item_spacing.y = gap;
        chosen = page.puzzles(widgets, is_roomy, &settings);
        let row = widgets.row(month::HEIGHT);
        let (area, figures) = if is_roomy {
            let side = column(row, 3, 4, gap);
            let height = (row.height() - 2.0 * gap) / 3.0;
            let down = |nth| vec2(0.0, nth as f32 * (height + gap));
            let first = side.with_max_y(side.top() + height);
            (
                row.with_max_x(side.left() - gap),
                (0..3).map(|nth| first.translate(down(nth))).collect(),
            )
        } else {
            (row, widgets.grid(3, 3, 68.0))
        };
        let month = Month {
            calendar: &page.calendar,
            in_progress: &page.in_progress,
            today: page.today,
            day,
            first_weekday: first_weekday(&launch),
        };
        let (turned, pressed) = month.show(widgets, area);
        for (place, (label, value)) in figures.into_iter().zip(page.figures()) {
            widgets.figure_tile(place, &label, &value);
        }
        if let Some(day) = turned.or(pressed) {
            page.turn_to(day);
            page.is_new = pressed.is_some();
            widgets.ui.ctx().request_repaint();
        }
    })?;
    if let Some(puzzle) = chosen {
        loads.write(load_daily(day, puzzle));
        frame.canvas.open(Screen::BOARD);
    }
    Ok(())
}

/// Some languages write a weekday in lower case, except at the start of a heading.
fn title(day: Date) -> String {
    let weekday = day.weekday().to_monday_one_offset();
    let date = tr!("daily-date", weekday = weekday, day = day.day(), month = day.month());
    let mut letters = date.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// On a phone, only the flame and the number.
fn streak(widgets: &Widgets, place: egui::Rect, days: usize, is_roomy: bool) {
    let sentence = tr!("streak", days = days);
    let ink = if days == 0 { widgets.palette.soft_ink } else { widgets.warm_ink() };
    let (text, style) = match (is_roomy, days) {
        (false, _) => (days.to_string(), (19.0, Weight::SemiBold)),
        (true, 0) => (sentence.clone(), (13.0, Weight::Regular)),
        (true, _) => (tr!("days-in-a-row", days = days), (19.0, Weight::SemiBold)),
    };
    let room = place.with_min_x(place.left() + 28.0);
    let taken = widgets.label_in(room, Align2::RIGHT_CENTER, &text, style, ink);
    widgets.icon(taken.left_center() - vec2(15.0, 0.0), Icon::Flame, 22.0, ink);
    widgets.speak(place, "streak", &sentence);
}

impl Page {
    fn new(today: Date, settings: &Settings, storage: &mut Storage) -> Self {
        let (mut games, mut outcomes) = (storage.games(), Outcome::all(storage));
        let usual = DailyPuzzle::Classic(usual_level(&games, settings));
        games.retain(|game| game.daily.is_some());
        outcomes.retain(|game| game.daily.is_some());
        let calendar = Calendar::of(&outcomes);
        let in_progress = games
            .iter()
            .filter(|game| game.standing().ending == Ending::Unfinished)
            .filter_map(|game| game.daily.zip(DailyPuzzle::of(game.kind(), game.level)))
            .filter(|&(day, puzzle)| !calendar.is_solved(day, puzzle))
            .collect();
        let mut page = Self {
            calendar,
            games,
            outcomes,
            in_progress,
            usual,
            today,
            day: today,
            tiles: Vec::new(),
            is_new: true,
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

    fn turn_to(&mut self, day: Date) {
        self.day = day.clamp(FIRST_DAY, self.today);
        let tile = |puzzle| PuzzleTile::new(self.day, puzzle, &self.games, &self.outcomes);
        self.tiles = DailyPuzzle::ALL.map(tile).into();
    }

    /// The day's puzzle in progress, or else the usual level, or else the easiest that is left.
    fn likeliest(&self) -> Option<DailyPuzzle> {
        let begun = self.tiles.iter().find(|it| matches!(it.progress, Progress::Begun { .. }));
        let new = || self.tiles.iter().filter(|it| matches!(it.progress, Progress::New));
        begun.or(new().find(|it| it.puzzle == self.usual)).or(new().next()).map(|it| it.puzzle)
    }

    /// All four are in sight at once. Returns the one that was pressed.
    fn puzzles(
        &mut self,
        widgets: &mut Widgets,
        is_roomy: bool,
        settings: &Settings,
    ) -> Option<DailyPuzzle> {
        let (width, in_sight) = (widgets.ui.available_width(), widgets.height_in_sight());
        let (across, down) = if is_roomy || in_sight < width { (4, 1) } else { (2, 2) };
        let gap = widgets.ui.spacing().item_spacing.y;
        let each = (vec2(width, in_sight) + vec2(gap, gap)) / vec2(across as f32, down as f32);
        let places = widgets.grid(4, across, PuzzleTile::height_within(each - vec2(gap, gap)));
        let (likeliest, mut chosen) = (self.likeliest(), None);
        for (tile, &place) in self.tiles.iter().zip(&places) {
            let response = tile.show(widgets, place, settings);
            chosen = chosen.or(response.clicked().then_some(tile.puzzle));
            if likeliest == Some(tile.puzzle) {
                if self.is_new {
                    response.request_focus();
                }
                focus::serve_as_default(&response);
            }
        }
        if std::mem::take(&mut self.is_new) {
            widgets.ui.scroll_to_rect(places[0].union(places[3]), None);
        }
        chosen
    }

    /// Each label with its value.
    fn figures(&self) -> [(String, String); 3] {
        let last = self.day.last_of_month().min(self.today);
        let days = self.day.first_of_month().series(1.day()).take_while(|&day| day <= last);
        let solved = days.filter(|&day| self.calendar.has_one_solved(day)).count();
        [
            (tr!("longest-streak").into(), tr!("day-count", days = self.calendar.longest_streak())),
            (
                tr!("days-solved-in", month = self.day.month()),
                tr!("so-many-of", number = solved, count = last.day()),
            ),
            (tr!("dailies-solved").into(), self.calendar.count_solved().to_string()),
        ]
    }
}
