//! What is worth a second look in a game: stalls, mistakes, and placements beyond singles.

use std::{cmp::Reverse, sync::Arc};

use sparkdoku_engine::{
    Assessment, Cell, CellSet, Digit, Hint, Puzzle, Technique,
    job::{Reply, Request},
};

use super::timeline::Timeline;
use crate::{app::jobs::RunningJob, features::hints::Knowledge, game::rules::Action};

const STALLS: usize = 3;
/// A pause that the clock would show as 0:00 is none.
const LEAST_STALL_MS: u64 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The position that it is about: for an entry, the one before it.
    pub moment: usize,
    pub kind: FindingKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FindingKind {
    /// The time until the next right digit, and the easiest step that there was.
    Stall {
        lasted_ms: u64,
        easiest: Box<Hint>,
    },
    Mistake(Cell, Digit, Assessment),
    /// With the hardest step on the way to it.
    BeyondSingles(Cell, Digit, Box<Hint>),
}

impl FindingKind {
    pub fn hint(&self) -> Option<&Hint> {
        match self {
            Self::Stall { easiest: hint, .. }
            | Self::BeyondSingles(.., hint)
            | Self::Mistake(.., Assessment::RuledOut(hint)) => Some(hint),
            _ => None,
        }
    }

    pub fn technique(&self) -> Option<Technique> {
        self.hint().map(|hint| hint.step().technique())
    }

    pub fn entry(&self) -> Option<(Cell, Digit)> {
        match *self {
            Self::Mistake(cell, digit, _) | Self::BeyondSingles(cell, digit, _) => {
                Some((cell, digit))
            }
            Self::Stall { .. } => None,
        }
    }
}

/// Every finding, in the order of play.
pub(super) async fn examine(timeline: Arc<Timeline>) -> Vec<Finding> {
    let ask = |request| RunningJob::start(request).reply();
    let check = Request::CheckWithRules(timeline.clues.clone(), timeline.rules.clone());
    let Reply::Checked(Ok(puzzle)) = ask(check).await else {
        return Vec::new();
    };
    let mut findings = Vec::new();
    for (moment, lasted_ms) in longest_stalls(&timeline) {
        if let Reply::Hinted(Some(hint)) = ask(hint_at(moment, &timeline, &puzzle)).await {
            findings.push(Finding {
                moment,
                kind: FindingKind::Stall { lasted_ms, easiest: hint.into() },
            });
        }
    }
    for (moment, cell, digit) in entries(&timeline) {
        let kind =
            match ask(Request::Assess(puzzle.clone(), timeline.board(moment), cell, digit)).await {
                Reply::Assessed(Assessment::Singles) => continue,
                Reply::Assessed(Assessment::Needs(hardest)) => {
                    FindingKind::BeyondSingles(cell, digit, hardest)
                }
                Reply::Assessed(against) => FindingKind::Mistake(cell, digit, against),
                _ => continue,
            };
        findings.push(Finding { moment, kind });
    }
    findings.sort_by_key(|finding| finding.moment);
    findings
}

/// The moment at which each began, and how long it lasted. Winning back an erased digit ends none.
fn longest_stalls(timeline: &Timeline) -> Vec<(usize, u64)> {
    let (moments, mut stalls, mut since) = (&timeline.moments, Vec::new(), 0);
    for (at, moment) in moments.iter().enumerate() {
        match moment.action {
            // What came before was not played here.
            Some(Action::Begin(_)) => {}
            _ if moment.action == Some(Action::Restart) || moment.right > moments[since].right => {
                stalls.push((since, moment.at_ms - moments[since].at_ms))
            }
            _ => continue,
        }
        since = at;
    }
    stalls.retain(|&(_, lasted_ms)| lasted_ms >= LEAST_STALL_MS);
    stalls.sort_by_key(|&(_, lasted_ms)| Reverse(lasted_ms));
    stalls.truncate(STALLS);
    stalls
}

fn hint_at(moment: usize, timeline: &Timeline, puzzle: &Puzzle) -> Request {
    let Knowledge { board, ruled_out, .. } = timeline.knowledge(moment);
    Request::Hint(puzzle.clone(), board, ruled_out)
}

/// Every mistake, and the first right entry in each cell, with the moment before it.
fn entries(timeline: &Timeline) -> Vec<(usize, Cell, Digit)> {
    let (mut entries, mut found) = (Vec::new(), CellSet::default());
    for (before, moment) in timeline.moments[1..].iter().enumerate() {
        let Some(action @ &Action::Enter { cells, digit, .. }) = moment.action.as_ref() else {
            continue;
        };
        if let Some((cell, digit)) = action.mistake(&timeline.solution) {
            entries.push((before, cell, digit));
        } else {
            entries.extend((cells - found).iter().map(|cell| (before, cell, digit)));
            found = found | cells;
        }
    }
    entries
}
