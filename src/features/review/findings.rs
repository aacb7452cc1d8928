//! What is worth a second look in a game: stalls, mistakes, and placements beyond singles.

use std::{cmp::Reverse, ops::Range, sync::Arc};

use sparkdoku_engine::{
    Assessment, Cell, CellSet, Digit, Hint, Known, Technique,
    job::{Reply, Request},
};

use super::timeline::Timeline;
use crate::{app::jobs::RunningJob, features::hints::Knowledge, game::play::Action};

const STALLS: usize = 3;
/// A shorter pause is the ordinary search for the next digit.
const LEAST_STALL_MS: u64 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The position that it is about: for an entry, the one before it.
    pub moment: usize,
    pub kind: FindingKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FindingKind {
    /// From one right digit to the next.
    Stall {
        began_ms: u64,
        lasted_ms: u64,
        cause: StallCause,
    },
    Mistake(Cell, Digit, Assessment),
    /// With the hardest step on the way to it.
    BeyondSingles(Cell, Digit, Box<Hint>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum StallCause {
    /// The easiest step that there was.
    Step(Box<Hint>),
    /// This wrong digit was on the board for most of the time.
    WrongDigit(Cell, Digit),
    /// The player had taken the cell's true digit out of its notes.
    LostNote(Cell, Digit),
}

impl FindingKind {
    pub fn hint(&self) -> Option<&Hint> {
        match self {
            Self::Stall { cause: StallCause::Step(hint), .. }
            | Self::BeyondSingles(.., hint)
            | Self::Mistake(.., Assessment::RuledOut(hint)) => Some(hint),
            _ => None,
        }
    }

    pub fn technique(&self) -> Option<Technique> {
        self.hint().map(|hint| hint.step().technique())
    }

    /// The cell that got in the way of the player.
    pub fn obstacle(&self) -> Option<Cell> {
        match *self {
            Self::Mistake(.., Assessment::Clash(cell))
            | Self::Stall {
                cause: StallCause::WrongDigit(cell, _) | StallCause::LostNote(cell, _),
                ..
            } => Some(cell),
            _ => None,
        }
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
    let check = Request::Check(timeline.rules.setup(timeline.clues.clone()));
    let Reply::Checked(Ok(puzzle)) = ask(check).await else {
        return Vec::new();
    };
    let mut findings = Vec::new();
    if puzzle.known() == Known::Nothing {
        return findings;
    }
    for stall in longest_stalls(&timeline) {
        let Knowledge { board, ruled_out, lost, .. } = timeline.knowledge(stall.start);
        let lost = lost.map(|(cell, digit)| (stall.start, StallCause::LostNote(cell, digit)));
        let (moment, cause) = match wrong_digit_in(stall.clone(), &timeline).or(lost) {
            Some(found) => found,
            None => {
                // Only complete notes and applied hints rule a candidate out, so the replay shows it.
                let noted = ruled_out.iter().map(|&(cell, _)| cell).collect();
                let in_sight = puzzle.in_sight(&board).into_owned();
                match ask(Request::Hint(in_sight, board, ruled_out, noted)).await {
                    Reply::Hinted(Some(hint)) => (stall.start, StallCause::Step(hint.into())),
                    _ => continue,
                }
            }
        };
        let (began_ms, lasted_ms) =
            (timeline.moments[stall.start].at_ms, timeline.length_ms(stall));
        findings.push(Finding { moment, kind: FindingKind::Stall { began_ms, lasted_ms, cause } });
    }
    for (moment, cell, digit) in entries(&timeline) {
        let board = timeline.board(moment);
        let seen = puzzle.in_sight(&board).into_owned();
        // The way to a right digit may have led through a rule that is not known.
        if !seen.known().is_all() && !seen.is_wrong(cell, digit) {
            continue;
        }
        let kind = match ask(Request::Assess(seen, board, cell, digit)).await {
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

/// The moments of each. Winning back an erased digit ends none.
fn longest_stalls(timeline: &Timeline) -> Vec<Range<usize>> {
    let (moments, mut stalls, mut since) = (&timeline.moments, Vec::new(), 0);
    for (at, moment) in moments.iter().enumerate() {
        match moment.action {
            // What came before was not played here.
            Some(Action::Begin(_)) => {}
            _ if moment.action == Some(Action::Restart) || moment.right > moments[since].right => {
                stalls.push(since..at)
            }
            _ => continue,
        }
        since = at;
    }
    stalls.retain(|stall| timeline.length_ms(stall.clone()) >= LEAST_STALL_MS);
    stalls.sort_by_key(|stall| Reverse(timeline.length_ms(stall.clone())));
    stalls.truncate(STALLS);
    stalls
}

/// The first wrong digit of a stall and its moment, if the board had one for most of the time.
fn wrong_digit_in(stall: Range<usize>, timeline: &Timeline) -> Option<(usize, StallCause)> {
    let wrong_at = |moment| {
        let board = timeline.board(moment);
        let wrong = board.filled().find(|&(cell, digit)| timeline.solution[cell] != Some(digit));
        wrong.map(|(cell, digit)| (moment, StallCause::WrongDigit(cell, digit)))
    };
    let spoiled = Vec::from_iter(stall.clone().filter_map(wrong_at));
    let spoiled_ms: u64 = spoiled.iter().map(|&(at, _)| timeline.length_ms(at..at + 1)).sum();
    spoiled.into_iter().next().filter(|_| 2 * spoiled_ms >= timeline.length_ms(stall))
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
