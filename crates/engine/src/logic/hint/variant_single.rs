//! Words a single in a variant, with what keeps each other digit or place out.

use std::cmp::Reverse;

use super::Hint;
use crate::{
    Cell, CellSet, Digit, DigitSet, Grid, House, Technique,
    logic::{roles::Mark, wording::Wording},
    message::{Argument, Message},
    rules::Kind,
};

/// Why a cell cannot hold a digit.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    House,
    /// The cell sees the digit there through this rule.
    Peer(Mark, Cell),
    /// A sign in the cell itself.
    Sign(Mark),
    Earlier,
}

impl Hint {
    /// `None` unless the step is a single.
    pub(super) fn variant_single(&self, words: &Wording) -> Option<Message> {
        let (step, board) = (&self.step, self.board()?);
        let (cell, digit) = step.placements().next()?;
        let hidden_in = |house: Argument, cells: CellSet| {
            let blanks = cells.iter().filter(|&it| it != cell && board[it].is_none());
            let opening = words.placing("step-hint-variant-must-go").with("house", house);
            (Some(opening), Vec::from_iter(blanks.map(|it| (it, digit))))
        };
        let (opening, rivals) = match step.technique() {
            Technique::HiddenSingle => {
                hidden_in(words.house(words.houses[0]), words.shape.members(words.houses[0]))
            }
            Technique::ExtraHouseSingle => {
                hidden_in(words.mark(words.roles.mark()?), step.rule_cells())
            }
            Technique::NakedSingle => {
                (None, (words.shape.digits() - digit.into()).iter().map(|it| (cell, it)).collect())
            }
            _ => return None,
        };
        let mut groups: Vec<(Cause, CellSet, DigitSet)> = Vec::new();
        for (cell, digit) in rivals {
            let cause = cause(words, board, cell, digit);
            match groups.iter_mut().find(|group| group.0 == cause) {
                Some(group) => *group = (cause, group.1 | cell.into(), group.2 | digit.into()),
                None => groups.push((cause, cell.into(), digit.into())),
            }
        }
        groups.sort_by_key(|group| group.0 != Cause::House);
        let reasons = groups.into_iter().map(|group| sentence(words, group));
        let all =
            opening.into_iter().chain(reasons).chain([words.placing("step-hint-variant-left")]);
        let text = Argument::list(
            all.map(Argument::Message),
            "step-hint-sentences",
            "step-hint-sentences",
        );
        Some(Message::new("step-hint-reason").with("sentences", text))
    }

    /// The placed digits that keep a single's other places or digits out along a house.
    pub(super) fn variant_blockers(&self) -> Option<Vec<(Cell, House)>> {
        let (step, board, shape) = (&self.step, self.board()?, self.step.rules().shape());
        let (cell, digit) = step.placements().next()?;
        let mut rivals: Vec<(Cell, Digit)> = match step.technique() {
            Technique::HiddenSingle => {
                let others = shape.cells_in(step.houses().next()?).filter(|&it| it != cell);
                others.filter(|&it| board[it].is_none()).map(|it| (it, digit)).collect()
            }
            Technique::NakedSingle => {
                (shape.digits() - digit.into()).iter().map(|it| (cell, it)).collect()
            }
            _ => return None,
        };
        let mut blockers = Vec::new();
        while let Some((cell, digit)) = rivals.pop() {
            let is_blocked_along =
                |house, it: &(Cell, Digit)| it.1 == digit && shape.members(house).contains(it.0);
            let holders = shape.houses_of(cell).filter_map(|house| {
                Some((shape.cells_in(house).find(|&it| board[it] == Some(digit))?, house))
            });
            let reach = |house| rivals.iter().filter(|it| is_blocked_along(house, it)).count();
            if let Some(blocker) = holders.min_by_key(|&(_, house)| Reverse(reach(house))) {
                rivals.retain(|it| !is_blocked_along(blocker.1, it));
                blockers.push(blocker);
            }
        }
        Some(blockers)
    }
}

fn cause(words: &Wording, board: &Grid, cell: Cell, digit: Digit) -> Cause {
    let (shape, rules) = (words.shape, words.rules);
    let holder = |cells: CellSet| cells.iter().find(|&it| board[it] == Some(digit));
    if shape.houses_of(cell).any(|house| holder(shape.members(house)).is_some()) {
        return Cause::House;
    }
    let groups = rules.model().into_iter().flat_map(|model| &model.groups);
    let peer = groups.filter(|group| group.cells.contains(cell)).find_map(|group| {
        Some(Cause::Peer(Mark::new(group.rule, group.cells), holder(group.cells)?))
    });
    let peer = peer.or_else(|| {
        let peer = holder(shape.peers(cell))?;
        let [(row, column), (peer_row, peer_column)] = [cell, peer].map(|it| shape.position(it));
        let is_knights_move = row.abs_diff(peer_row) + column.abs_diff(peer_column) == 3;
        let kind = if is_knights_move { Kind::AntiKnight } else { Kind::AntiKing };
        let rule = rules.list().iter().position(|rule| rule.kind == kind)?;
        Some(Cause::Peer(Mark::new(rule, [cell, peer].into_iter().collect()), peer))
    });
    let sign = rules.list().iter().position(|rule| rule.cells[..] == [cell]);
    let sign = sign.filter(|_| !rules.candidates(cell).contains(digit));
    peer.or(sign.map(|rule| Cause::Sign(Mark::new(rule, cell.into())))).unwrap_or(Cause::Earlier)
}

fn sentence(words: &Wording, (cause, cells, digits): (Cause, CellSet, DigitSet)) -> Message {
    let ruled_out = |id| words.elimination(id, cells, digits);
    match cause {
        Cause::House => ruled_out("step-hint-variant-house").with("box", words.box_kind()),
        Cause::Peer(mark, peer) => ruled_out("step-hint-variant-peer")
            .with("rule", words.mark(mark))
            .with("peer", words.cell(peer)),
        Cause::Sign(mark) => ruled_out("step-hint-variant-sign").with("rule", words.mark(mark)),
        Cause::Earlier => ruled_out("step-hint-earlier"),
    }
}
