//! Today's date, the days that have been solved, and the streak.

use std::collections::{BTreeSet, HashSet};

use bevy::prelude::*;
use jiff::civil::Date;

use super::puzzles::DailyPuzzle;
use crate::{game::saved::Outcome, platform};

/// The date where the player is.
#[derive(Resource)]
pub struct Today(pub Date);

pub(super) fn follow_midnight(mut seen: Local<Option<Date>>, mut today: ResMut<Today>) {
    let now = platform::today();
    if seen.replace(now).is_some_and(|before| before != now) {
        today.0 = now;
    }
}

/// Which days' puzzles have been solved.
#[derive(Default)]
pub struct Calendar(HashSet<(Date, DailyPuzzle)>);

impl Calendar {
    pub fn of(outcomes: &[Outcome]) -> Self {
        Self(
            outcomes
                .iter()
                .filter(|game| game.standing().is_solved())
                .filter_map(|game| game.daily.zip(DailyPuzzle::of(game.kind, game.level)))
                .collect(),
        )
    }

    pub fn is_solved(&self, day: Date, puzzle: DailyPuzzle) -> bool {
        self.0.contains(&(day, puzzle))
    }

    pub(super) fn count_solved(&self) -> usize {
        self.0.len()
    }

    pub(super) fn has_one_solved(&self, day: Date) -> bool {
        DailyPuzzle::ALL.iter().any(|&it| self.is_solved(day, it))
    }

    /// The most days in a row that have each had a puzzle solved.
    pub fn longest_streak(&self) -> usize {
        let days = Vec::from_iter(BTreeSet::from_iter(self.0.iter().map(|&(day, _)| day)));
        let runs = days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next));
        runs.map(<[Date]>::len).max().unwrap_or(0)
    }

    /// The days in a row with a puzzle solved. Today does not break it until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let has_one = |day: &Date| self.has_one_solved(*day);
        let backwards = std::iter::successors(Some(today), |day| day.yesterday().ok());
        backwards.skip(usize::from(!has_one(&today))).take_while(has_one).count()
    }
}
