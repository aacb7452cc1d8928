//! What keeps a digit out of a cell in a variant, and the sentences that say so.

use super::Grounds;
use crate::{
    Cell, CellSet, Digit, DigitSet, Grid, Rules,
    logic::{roles::Mark, wording::Wording},
    message::Message,
    rules::{Form, Rule, RuleKind},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Obstacle {
    House,
    /// The cell sees the digit there through this rule.
    Peer(Mark, Cell),
    /// A sign in the cell itself.
    Sign(Mark),
    Earlier,
}

impl Obstacle {
    /// The plainest one. A hidden window is named only if nothing else on the board will do.
    pub fn of(rules: &Rules, board: &Grid, (cell, digit): (Cell, Digit)) -> Self {
        let mut peers = Vec::new();
        for peer in rules.shape().peers(cell).iter().filter(|&it| board[it] == Some(digit)) {
            let Some((rule, cells)) = rules.sight(cell, peer) else { return Self::House };
            peers.push(Self::Peer(Mark::new(rule, cells), peer));
        }
        let forbids = |rule: &Rule| {
            let mut alone = Grid::empty(board.size());
            alone.set(cell, Some(digit));
            (matches!(rule.kind.form(), Form::Cell | Form::Candidates)
                || rule.kind == RuleKind::NumberedRoom)
                && rule.cells[0] == cell
                && rules.is_broken(rule, &alone)
        };
        let is_limited = !rules.candidates(cell).contains(digit);
        let sign = is_limited.then(|| rules.list().iter().position(forbids)).flatten();
        let all = peers.into_iter().chain(sign.map(|at| Self::Sign(Mark::new(at, cell.into()))));
        all.min_by_key(|it| it.hidden_window(rules).is_some()).unwrap_or(Self::Earlier)
    }

    pub fn hidden_window(self, rules: &Rules) -> Option<Mark> {
        let Self::Peer(mark, _) = self else { return None };
        rules.hidden_window(mark.rule.into(), mark.cell).map(|_| mark)
    }
}

/// One for each obstacle. The candidates of one must be all in one cell, or all of one digit.
pub(super) fn sentences(
    words: &Wording,
    grounds: &Grounds,
    blocked: &[(Obstacle, (Cell, Digit))],
) -> Vec<Message> {
    let mut groups: Vec<(Obstacle, CellSet, DigitSet)> = Vec::new();
    for &(obstacle, (cell, digit)) in blocked {
        match groups.iter_mut().find(|group| group.0 == obstacle) {
            Some(group) => *group = (obstacle, group.1 | cell.into(), group.2 | digit.into()),
            None => groups.push((obstacle, cell.into(), digit.into())),
        }
    }
    groups.sort_by_key(|group| group.0 != Obstacle::House);
    let sentence = |(obstacle, cells, digits)| {
        let ruled_out = |id| words.elimination(id, cells, digits);
        match obstacle {
            Obstacle::House => ruled_out("step-hint-variant-house").with("box", words.box_kind()),
            Obstacle::Peer(mark, peer) => ruled_out("step-hint-variant-peer")
                .with("rule", words.mark(mark))
                .with("peer", words.cell(peer)),
            Obstacle::Sign(mark) => {
                ruled_out("step-hint-variant-sign").with("rule", words.mark(mark))
            }
            Obstacle::Earlier => grounds.with_source(ruled_out("step-hint-earlier"), cells),
        }
    };
    groups.into_iter().map(sentence).collect()
}
