//! Folding a game's oldest moves into the position that they led to.

use sparkdoku_engine::Grid;

use super::HandOff;
use crate::rules::{Action, Entry, Log, Marks, Start};

/// The moves that are in effect: those that undo would walk back through.
pub(super) struct History<'a> {
    game: &'a HandOff,
    solution: &'a Grid,
    begin: Option<&'a Entry>,
    moves: Vec<&'a Entry>,
}

impl<'a> History<'a> {
    pub fn of(game: &'a HandOff, solution: &'a Grid) -> Self {
        let (mut begin, mut moves, mut undone) = (None, Vec::new(), Vec::new());
        for entry in &game.log.0 {
            match entry.action {
                Action::Begin(_) => begin = Some(entry),
                Action::Undo => undone.extend(moves.pop()),
                Action::Rewind { undos } => undone.extend((0..undos).map_while(|_| moves.pop())),
                Action::Redo => moves.extend(undone.pop()),
                Action::Check | Action::Hint | Action::Unrank => {}
                _ => {
                    moves.push(entry);
                    undone.clear();
                }
            }
        }
        Self { game, solution, begin, moves }
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// A log with the same position, mistakes, hints and standing, and only so many moves.
    pub fn latest(&self, count: usize) -> Log {
        let (HandOff { clues, log, .. }, (folded, kept)) =
            (self.game, self.moves.split_at(self.len() - count));
        let kept = Log(kept.iter().copied().cloned().collect());
        let marks = |cell| {
            let untouched = Marks { value: clues[cell], ..Marks::default() };
            let earlier = self.begin.iter().chain(folded);
            let marks = earlier
                .fold(untouched, |marks, entry| marks.after(&entry.action, cell, clues[cell]));
            (marks != untouched).then_some((cell, marks))
        };
        let small = |count: usize| count.try_into().unwrap_or(u16::MAX);
        let start = Start {
            marks: clues.shape().cells().filter_map(marks).collect(),
            mistakes: small(log.mistakes(self.solution) - kept.mistakes(self.solution)),
            hints: small(log.hints()),
            helped: log.was_helped(),
        };
        let first =
            [Action::Begin(start)].into_iter().chain(log.is_unranked().then_some(Action::Unrank));
        let at_ms = folded.last().map_or(0, |entry| entry.at_ms);
        Log(first.map(|action| Entry { at_ms, action }).chain(kept.0).collect())
    }
}
