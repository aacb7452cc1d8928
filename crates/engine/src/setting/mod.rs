//! What a setter wants to know of an unfinished puzzle. Each question is a search that runs in slices, as
//! a [`Job`](crate::job::Job), and has a method of [`Setup`] that runs it to its end. Only the givens and
//! the rules count: fog, drawings and a stored solution are ignored.
//!
//! | File | Finds |
//! |---|---|
//! | [`true_candidates`] | The digits that some solution has in each cell |
//! | [`count`] | The number of solutions, or an estimate |
//! | [`census`] | That number, and the clues that would cut it most |
//! | [`reach`] | How far logic gets |
//! | [`conflict`] | The clues that contradict each other, and what would repair them |
//! | [`redundancy`] | The clues that are not needed |

#[cfg(test)]
mod agreement;
mod census;
mod clue;
mod conflict;
mod count;
mod reach;
mod redundancy;
mod sketch;
mod true_candidates;

use serde::{Deserialize, Serialize};

use crate::{Hint, RuleError, Setup, interrupt};
pub use census::{Census, Suggestion};
pub use clue::{Clue, NewClue};
pub use conflict::{Conflict, Repair};
pub use count::Count;
pub use reach::Reach;
use sketch::Sketch;
pub use true_candidates::TrueCandidates;

/// A question about a setup, for [`Request::Study`](crate::job::Request::Study).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// As [`Setup::true_candidates`]. It is the quickest, and says whether there are no, one or several solutions.
    TrueCandidates,
    /// As [`Setup::census`].
    Census,
    /// As [`Setup::reach`].
    Reach,
    /// As [`Setup::logical_steps`].
    Steps,
    /// As [`Setup::conflict`].
    Conflict,
    /// As [`Setup::redundant_clues`].
    RedundantClues,
}

/// The answer to the [`Question`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Finding {
    TrueCandidates(TrueCandidates),
    Census(Census),
    Reach(Box<Reach>),
    Steps(Vec<Hint>),
    Conflict(Conflict),
    RedundantClues(Vec<Clue>),
}

/// Each call does one slice of the work, and returns the finding once there is one.
pub(crate) type Study = Box<dyn FnMut() -> Option<Finding> + Send>;

pub(crate) fn study(setup: &Setup, question: Question) -> Result<Study, RuleError> {
    let sketch = Sketch::new(setup)?;
    Ok(match question {
        Question::TrueCandidates => {
            let mut search = true_candidates::Search::new(&sketch);
            Box::new(move || search.advance().map(Finding::TrueCandidates))
        }
        Question::Census => {
            let mut search = census::Search::new(sketch);
            Box::new(move || search.advance().map(Finding::Census))
        }
        Question::Reach => {
            let mut search = reach::Search::new(sketch);
            Box::new(move || search.advance().map(|steps| Finding::Reach(Reach::of(&steps).into())))
        }
        Question::Steps => {
            let mut search = reach::Search::new(sketch);
            Box::new(move || search.advance().map(Finding::Steps))
        }
        Question::Conflict => {
            let mut search = conflict::Search::new(sketch);
            Box::new(move || search.advance().map(Finding::Conflict))
        }
        Question::RedundantClues => {
            let mut search = redundancy::Search::new(sketch);
            Box::new(move || search.advance().map(Finding::RedundantClues))
        }
    })
}

impl Setup {
    /// The digits that some solution has in each cell, and up to two solutions.
    ///
    /// ```
    /// use sparkdoku_engine::{Grid, Rule, RuleKind, Setup, Size};
    ///
    /// let line = Vec::from_iter(Size::Four.shape().cells().take(3));
    /// let setup = Setup::new(Grid::empty(Size::Four), vec![Rule::new(RuleKind::Thermometer, line, [])]);
    /// assert_eq!(setup.true_candidates()?.digits[0].len(), 2);
    /// # Ok::<(), sparkdoku_engine::RuleError>(())
    /// ```
    pub fn true_candidates(&self) -> Result<TrueCandidates, RuleError> {
        let mut search = true_candidates::Search::new(&Sketch::new(self)?);
        Ok(finish(|| search.advance()))
    }

    /// How many solutions there are, and with several, the few clues that would leave the fewest.
    pub fn census(&self) -> Result<Census, RuleError> {
        let mut search = census::Search::new(Sketch::new(self)?);
        Ok(finish(|| search.advance()))
    }

    /// The steps that a person can take, up to the master level, without assuming that there is one
    /// solution. With one solution they may go further, and with none there are none.
    pub fn logical_steps(&self) -> Result<Vec<Hint>, RuleError> {
        let mut search = reach::Search::new(Sketch::new(self)?);
        Ok(finish(|| search.advance()))
    }

    /// A summary of [those steps](Self::logical_steps).
    pub fn reach(&self) -> Result<Reach, RuleError> {
        self.logical_steps().map(|steps| Reach::of(&steps))
    }

    /// Why there is no solution. It is empty if there is one.
    pub fn conflict(&self) -> Result<Conflict, RuleError> {
        let mut search = conflict::Search::new(Sketch::new(self)?);
        Ok(finish(|| search.advance()))
    }

    /// Each clue without which there is still one solution. Dropping one may make another needed. It is
    /// empty unless there is one solution.
    pub fn redundant_clues(&self) -> Result<Vec<Clue>, RuleError> {
        let mut search = redundancy::Search::new(Sketch::new(self)?);
        Ok(finish(|| search.advance()))
    }
}

fn finish<T>(mut advance: impl FnMut() -> Option<T>) -> T {
    /// A slice can be quicker than a look at the clock.
    const SLICES_PER_CHECK: u32 = 16;
    loop {
        if let Some(result) = (0..SLICES_PER_CHECK).find_map(|_| advance()) {
            return result;
        }
        interrupt::check();
    }
}
