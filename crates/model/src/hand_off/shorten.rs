//! Folding a game's oldest moves into the position that they led to. The later moves stay as they
//! are, so that they can be joined to the whole game again.

use sparkdoku_engine::Grid;

use super::HandOff;
use crate::game::{Action, Assistance, Entry, Log, Marks, Replay, Start};

/// A lineage counts the entries that stand for the folded moves in one byte.
const MOST_STRIKES: usize = 250;

/// The places in the log at which it can be cut, in order: those that no later undo, redo or return
/// to a bookmark reaches back across. The end is always one.
pub(super) fn cuts(game: &HandOff) -> Vec<usize> {
    let (mut done, mut undone) = (Vec::new(), Vec::new());
    let shift = |from: &mut Vec<usize>, to: &mut Vec<usize>| from.pop().inspect(|&at| to.push(at));
    let (mut reaches, mut bookmark) = (Vec::new(), None);
    for (at, entry) in game.log.0.iter().enumerate() {
        let earlier = match entry.action {
            Action::Undo => shift(&mut done, &mut undone),
            Action::Redo => shift(&mut undone, &mut done),
            Action::Rewind { undos } => {
                (0..undos).map_while(|_| shift(&mut done, &mut undone)).last()
            }
            Action::Begin(_) | Action::Check | Action::Hint | Action::Unrank => None,
            Action::UpdateNotes { .. } | Action::Uncover { .. } => None,
            Action::Strike { .. } | Action::StrikeOnLine { .. } => None,
            Action::FillNotes { ref notes, .. } if notes.is_empty() => None,
            Action::Finish { ref digits, .. } | Action::GiveUp { ref digits }
                if digits.is_empty() =>
            {
                None
            }
            Action::Bookmark => {
                bookmark = Some(at);
                None
            }
            _ => {
                done.push(at);
                undone.clear();
                bookmark.filter(|_| entry.action == Action::ReturnToBookmark)
            }
        };
        reaches.push(earlier.unwrap_or(at));
    }
    let first = game.log.0.len() - game.lineage.unfolded(&game.log).len();
    let (mut cuts, mut furthest) = (vec![reaches.len()], usize::MAX);
    for cut in (first.max(1)..reaches.len()).rev() {
        furthest = furthest.min(reaches[cut]);
        cuts.extend((furthest >= cut).then_some(cut));
    }
    cuts.reverse();
    cuts
}

/// The game with the same position, mistakes, hints and standing, and only the moves after the cut.
pub(super) fn at(cut: usize, game: &HandOff, solution: &Grid) -> HandOff {
    let (folded, kept) = game.log.0.split_at(cut);
    let (clues, folded) = (&game.setup.clues, Log(folded.into()));
    let replay = Replay::of_log(clues, &folded);
    let is_marked = |&(cell, marks): &_| marks != Marks { value: clues[cell], ..Marks::default() };
    let small = |count: usize| count.try_into().unwrap_or(u16::MAX);
    let start = Start {
        marks: clues.cells().map(|cell| (cell, replay.marks(cell))).filter(is_marked).collect(),
        mistakes: small(folded.mistakes(solution)),
        hints: small(folded.hints()),
        helped: folded.assistance() == Assistance::Help,
    };
    let at_ms = folded.0.last().map_or(0, |entry| entry.at_ms);
    // Actions that change no cell keep the game's standing.
    let no_notes = Action::FillNotes { notes: Vec::new(), place: None };
    let first = [Action::Begin(start)]
        .into_iter()
        .chain((folded.assistance() == Assistance::Notes).then_some(no_notes))
        .chain(folded.has_given_up().then_some(Action::GiveUp { digits: Vec::new() }))
        .chain(folded.is_unranked().then_some(Action::Unrank))
        .chain(replay.history.strikes().take(MOST_STRIKES));
    let first: Vec<Entry> = first.map(|action| Entry { at_ms, action }).collect();
    HandOff {
        lineage: game.lineage.folded(game.lineage.moves(&game.log) - kept.len(), first.len() as u8),
        log: Log([&first, kept].concat()),
        ..game.clone()
    }
}
