//! The one thing that a result celebrates.

use std::time::Duration;

use crate::{
    game::ranking::BestTime,
    ui::{icons::Icon, labels},
};

/// A run of days with a daily puzzle solved.
#[derive(Clone, Copy)]
pub struct Streak {
    pub days: usize,
    /// This win made it longer.
    pub has_grown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Badge {
    /// By this much.
    BestTime(Duration),
    /// Of this many days.
    Streak(usize),
    FirstSolve,
}

impl Badge {
    /// The rarest that the win has earned.
    pub(super) fn of(best_time: BestTime, streak: Option<Streak>) -> Option<Self> {
        let streak =
            streak.filter(|it| it.has_grown && it.days > 1).map(|it| Self::Streak(it.days));
        match best_time {
            _ if streak.is_some_and(Self::is_grand) => streak,
            BestTime::By(gain) => Some(Self::BestTime(gain)),
            BestTime::First => streak.or(Some(Self::FirstSolve)),
            BestTime::No => streak,
        }
    }

    /// Whether it gets the bigger show: a best time, or a streak of a week, a month, a year or fifty days more.
    pub fn is_grand(self) -> bool {
        match self {
            Self::BestTime(_) => true,
            Self::Streak(days) => days == 7 || days == 30 || days % 50 == 0 || days % 365 == 0,
            Self::FirstSolve => false,
        }
    }

    pub(super) fn icon_and_text(self) -> (Icon, String) {
        match self {
            Self::BestTime(gain) => (Icon::Trophy, tr!("result-best", gain = labels::clock(gain))),
            Self::Streak(days) => (Icon::Flame, tr!("days-in-a-row", days = days)),
            Self::FirstSolve => (Icon::Sparkles, tr!("result-first").into()),
        }
    }
}
