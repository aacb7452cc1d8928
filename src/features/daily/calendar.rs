//! Today's date, the days that have been solved, and the streak.

use std::collections::{BTreeSet, HashSet};

use bevy::prelude::*;
use jiff::civil::Date;
use sparkdoku_engine::Level;

use super::puzzles::LEVELS;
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
pub struct Calendar(HashSet<(Date, Level)>);

impl Calendar {
    pub fn of(outcomes: &[Outcome]) -> Self {
        Self(
            outcomes
                .iter()
                .filter(|game| game.solved)
                .filter_map(|game| game.daily.zip(game.level))
                .collect(),
        )
    }

    pub fn is_solved(&self, day: Date, level: Level) -> bool {
        self.0.contains(&(day, level))
    }

    /// The most days in a row that have each had a puzzle solved.
    pub fn longest_streak(&self) -> usize {
        let days = Vec::from_iter(BTreeSet::from_iter(self.0.iter().map(|&(day, _)| day)));
        let runs = days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next));
        runs.map(<[Date]>::len).max().unwrap_or(0)
    }

    /// The days in a row with a puzzle solved. Today does not break it until it is over.
    pub fn streak(&self, today: Date) -> usize {
        let has_one = |day: &Date| LEVELS.iter().any(|&level| self.is_solved(*day, level));
        let backwards = std::iter::successors(Some(today), |day| day.yesterday().ok());
        backwards.skip(usize::from(!has_one(&today))).take_while(has_one).count()
    }
}
