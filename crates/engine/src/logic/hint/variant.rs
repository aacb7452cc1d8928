//! Words a hint in a variant: a single with what keeps each other digit or place out, and any step with
//! the hidden windows that it rests on.

use std::cmp::Reverse;

use super::{
    Hint,
    obstacle::{self, Obstacle},
};
use crate::{
    Cell, CellSet, Digit, DigitSet, Grid, House, Level, Step, Technique::*,
    logic::wording::Wording, message::Message, rules::RuleKind,
};

impl Hint {
    pub(super) fn variant_reason(&self, words: &Wording) -> Message {
        let (technique, rules, board) = (words.technique, words.rules, &self.board);
        let is_single = matches!(technique, HiddenSingle | ExtraHouseSingle | NakedSingle);
        let blocked = match is_single {
            true => premises(&self.step, board),
            false => blocked_by_hidden_windows(&self.step, board),
        };
        let windows = blocked.iter().filter_map(|(obstacle, _)| obstacle.hidden_window(rules));
        // A harder step rests on too many candidates to go through.
        let is_short = technique.level() <= Some(Level::Hard);
        let obstacles =
            obstacle::sentences(words, &self.grounds, if is_short { &blocked } else { &[] });
        if !is_single {
            let (marks, reason) = words.reason_with_rules();
            return words.after_hidden_windows(windows.chain(marks), [obstacles, reason].concat());
        }
        let own = words.roles.mark();
        let house =
            own.map(|it| words.mark(it)).or(words.houses.first().map(|&it| words.house(it)));
        let opening = house.map(|it| words.placing("step-hint-variant-must-go").with("house", it));
        let all =
            opening.into_iter().chain(obstacles).chain([words.placing("step-hint-variant-left")]);
        words.after_hidden_windows(windows.chain(own), all)
    }

    /// The placed digits that keep a single's other places or digits out along a house.
    pub(super) fn variant_blockers(&self) -> Option<Vec<(Cell, House)>> {
        let (step, board, shape) = (&self.step, &self.board, self.step.rules().shape());
        let (cell, digit) = step.placements().next()?;
        let mut rivals: Vec<(Cell, Digit)> = match step.technique() {
            HiddenSingle => {
                let others = shape.cells_in(step.houses().next()?).filter(|&it| it != cell);
                others.filter(|&it| board[it].is_none()).map(|it| (it, digit)).collect()
            }
            NakedSingle => (shape.digits() - digit.into()).iter().map(|it| (cell, it)).collect(),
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

/// Whether a player must know of hidden windows to see the step.
pub(super) fn needs_hidden_window(step: &Step, board: &Grid) -> bool {
    let own = step.deduction.roles.mark();
    own.is_some_and(|mark| step.rules().hidden_window(mark.rule.into(), mark.cell).is_some())
        || !blocked_by_hidden_windows(step, board).is_empty()
}

fn blocked_by_hidden_windows(step: &Step, board: &Grid) -> Vec<(Obstacle, (Cell, Digit))> {
    let rules = step.rules();
    let mut blocked = if rules.has(RuleKind::Windoku) { premises(step, board) } else { Vec::new() };
    blocked.retain(|(obstacle, _)| obstacle.hidden_window(rules).is_some());
    blocked
}

/// The candidates that the step needs gone. Above the hard level, those that it may need gone.
fn premises(step: &Step, board: &Grid) -> Vec<(Obstacle, (Cell, Digit))> {
    let (shape, cells, digits) = (step.rules().shape(), step.cells(), step.digits());
    let house = step.houses().next().map_or(step.rule_cells(), |house| shape.members(house));
    let none = DigitSet::default();
    let (elsewhere, in_cells) = match step.technique() {
        LastCell | LastCellOfASum | PlacedPartner | OneCombination | RenbanReach | Indexing
        | GroupsInTurn | Factors | SkyscraperHeight | XSumLength => return vec![],
        HiddenSingle | ExtraHouseSingle | Pointing | Claiming | CommonPeer | HiddenPair
        | HiddenTriple | HiddenQuad => (house, none),
        NakedSingle | NakedPair | NakedTriple | NakedQuad | ExtraHouseSubset => {
            (CellSet::default(), shape.digits() - digits)
        }
        other if other.level() <= Some(Level::Hard) => (house, shape.digits()),
        _ => (shape.seeing_any(cells), shape.digits()),
    };
    let each = |cells: CellSet, digits: DigitSet| {
        let blanks = cells.iter().filter(|&cell| board[cell].is_none());
        blanks.flat_map(move |cell| digits.iter().map(move |digit| (cell, digit)))
    };
    let candidates = each(elsewhere - cells, digits).chain(each(cells, in_cells));
    candidates.map(|it| (Obstacle::of(step.rules(), board, it), it)).collect()
}
