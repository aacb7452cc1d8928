//! How a game counts. The result, the lists, the calendar and the statistics all ask this.

use super::{Assistance, Log};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Unfinished,
    Solved,
    /// For good: the player has seen the solution, so finishing afterwards is no win.
    GivenUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub ending: Ending,
    pub assistance: Assistance,
    /// Its time does not count, whatever the assistance.
    pub is_unranked: bool,
}

impl Standing {
    /// `is_apart` says that the player had seen the puzzle before this game began, or that it has no rating.
    pub fn of(log: &Log, is_complete: bool, is_apart: bool) -> Self {
        let ending = match (log.has_given_up(), is_complete) {
            (true, _) => Ending::GivenUp,
            (false, true) => Ending::Solved,
            (false, false) => Ending::Unfinished,
        };
        Self { ending, assistance: log.assistance(), is_unranked: log.is_unranked() || is_apart }
    }

    pub fn is_solved(self) -> bool {
        self.ending == Ending::Solved
    }

    /// Whether its time counts for the best and the median of games with the same assistance.
    pub fn is_ranked(self) -> bool {
        self.is_solved() && self.assistance != Assistance::Help && !self.is_unranked
    }

    pub fn is_ranked_with(self, assistance: Assistance) -> bool {
        self.is_ranked() && self.assistance == assistance
    }
}
