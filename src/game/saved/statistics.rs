//! The figures for one kind, size and level. A puzzle that was solved before does not count again.

use std::time::Duration;

use sparkdoku_engine::{Level, Size};
use sparkdoku_model::game::{Assistance, GameKind};

use super::outcomes::Outcome;

pub struct Statistics<'a> {
    pub played: usize,
    /// Oldest first.
    pub solved: Vec<&'a Outcome>,
    /// Of the solved games only, so that it gives away nothing about one in progress.
    pub mistakes: usize,
}

/// Of the ranked games with one kind of assistance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Times {
    pub best: Duration,
    pub median: Duration,
}

impl<'a> Statistics<'a> {
    pub fn of(
        outcomes: impl IntoIterator<Item = &'a Outcome>,
        kind: GameKind,
        size: Size,
        level: Option<Level>,
    ) -> Self {
        let played: Vec<_> = outcomes
            .into_iter()
            .filter(|game| {
                (game.kind, game.size, game.level) == (kind, size, level) && !game.is_repeat()
            })
            .collect();
        let solved: Vec<_> =
            played.iter().copied().filter(|game| game.standing().is_solved()).collect();
        let mistakes = solved.iter().fold(0, |sum, game| game.mistakes.saturating_add(sum));
        Self { played: played.len(), solved, mistakes }
    }

    pub fn times(&self, assistance: Assistance) -> Option<Times> {
        let ranked = self.solved.iter().filter(|game| game.standing().is_ranked_with(assistance));
        let mut times = Vec::from_iter(ranked.map(|game| Duration::from_millis(game.elapsed_ms)));
        times.sort();
        let best = *times.first()?;
        Some(Times { best, median: (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2 })
    }
}
