//! Sentences for what the setter's prose may leave unsaid. Like that prose, they are not translated.

use sparkdoku_engine::{RuleKind, Symbols};

use super::{
    board::Board,
    constraint::{Constraint, Type, text},
};

pub(super) fn about_board(board: &Board, has_fog: bool) -> Vec<String> {
    let mut sentences = Vec::new();
    let digits = board.size().shape().digits();
    if let Some(highest) = digits.iter().last().filter(|_| board.has_zero) {
        let (symbol, last) = (Symbols::FromOne.text(highest), highest.get() - 1);
        sentences
            .push(format!("The digits are 0 to {last}. On this board, {symbol} stands for 0."));
    }
    if board.open_padding().next().is_some() {
        let fog = if has_fog { " What they would light is lit from the start." } else { "" };
        sentences.push(format!("On this board, the cells around the grid take no digits.{fog}"));
    }
    sentences
}

/// `None` if the constraint is no rule, or has no marks to be one with.
pub(super) fn about(constraint: &Constraint) -> Option<String> {
    use RuleKind::*;
    let list = |numbers: Vec<u32>| Vec::from_iter(numbers.iter().map(u32::to_string)).join(" or ");
    let groups = || {
        let digits = |mask: u32| (0..32).filter(move |digit| mask >> digit & 1 == 1);
        let group = |mask| Vec::from_iter(digits(mask).map(|it: u32| it.to_string())).join(", ");
        let groups = constraint.numbers("groups").into_iter().take(16);
        Vec::from_iter(groups.map(|mask| format!("({})", group(mask)))).join(", ")
    };
    let edge = |sentence: &str, sign: &str, verb: &str| match list(constraint.numbers("negative")) {
        forbidden if forbidden.is_empty() => sentence.into(),
        forbidden => format!("{sentence} Neighbours with no {sign} never {verb} {forbidden}."),
    };
    let needs_marks = !matches!(constraint.kind, Type::SquareGroups | Type::Custom | Type::Unknown)
        && ["cells", "lines", "cages", "groups"]
            .iter()
            .any(|it| constraint.fields.field(it).is_some());
    if constraint.is_ignored || needs_marks && constraint.marks.is_empty() {
        return None;
    }
    let sentence = match constraint.kind {
        Type::Custom | Type::Unknown => return Some(format!("Custom rule: {}", constraint.name())),
        Type::SquareGroups => {
            return Some(format!("Each 2×2 square has a digit of each group: {}.", groups()));
        }
        Type::GroupLine => {
            return Some(format!("Along a line, these groups of digits take turns: {}.", groups()));
        }
        Type::Rule(WhiteDot) => {
            let dot = "Digits joined by a white dot differ by 1, or by its number.";
            return Some(edge(dot, "dot", "differ by"));
        }
        Type::Rule(BlackDot) => {
            let dot = "Digits joined by a black dot have a ratio of 2, or of its number.";
            return Some(edge(dot, "dot", "have a ratio of"));
        }
        Type::Rule(Xv) => {
            let sign = "Digits joined by an X add up to 10, and by a V to 5.";
            return Some(edge(sign, "X or V", "add up to"));
        }
        Type::Rule(Whisper) => {
            let least = text(constraint.fields, "minDifference");
            return Some(format!("Neighbours on a whisper line differ by at least {least}."));
        }
        Type::Clones => "Shaded cells with the same number are clones, and hold the same digits.",
        Type::LookAndSay => {
            "A cage's number is read aloud to say what it holds: 1522 is one 5 and two 2s."
        }
        Type::Sequence => {
            "The digits along a sequence line rise or fall in equal steps, or are all equal."
        }
        Type::Rule(RegionSum) if constraint.fields.set_field("singleRegionTotals").is_some() => {
            "A region sum line has the same total in each region, however often it enters one."
        }
        Type::Rule(kind) => of_kind(kind)?,
        _ => return None,
    };
    Some(sentence.into())
}

fn of_kind(kind: RuleKind) -> Option<&'static str> {
    use RuleKind::*;
    Some(match kind {
        RisingDiagonal | FallingDiagonal => "Digits do not repeat along a marked diagonal.",
        DisjointGroups => "Cells in the same place of their regions hold different digits.",
        NonConsecutive => "Cells that share an edge do not hold consecutive digits.",
        Even => "A cell with a square is even.",
        Odd => "A cell with a circle is odd.",
        Maximum => "A cell whose arrowheads point outwards is larger than its neighbours.",
        Minimum => "A cell whose arrowheads point inwards is smaller than its neighbours.",
        Thermometer => "Digits rise along a thermometer from its bulb.",
        SlowThermometer => "Digits rise or stay the same along a slow thermometer from its bulb.",
        Cage => "The digits in a cage do not repeat, and add up to its number.",
        Quadruple => "The digits in a circle stand in the four cells around it.",
        ExtraRegion => "Digits do not repeat in a shaded area.",
        Renban => "A renban line holds consecutive digits in any order.",
        Palindrome => "A palindrome line reads the same from either end.",
        Between => "The digits on a between line lie between those in its circles.",
        RegionSum => "Box borders cut a region sum line into stretches with the same sum.",
        Lockout => "The digits on a lockout line lie outside the range of its diamonds.",
        Arrow => "The digits along an arrow add up to the number in its circle.",
        DoubleArrow => "The digits on a double arrow add up to those in its two circles.",
        LittleKiller => {
            "A number outside the grid is the sum of the diagonal that it points along."
        }
        Sandwich => "A sandwich clue is the sum between the lowest and the highest digit.",
        XSum => "An X-sum is the sum of the first X digits, where X is the first.",
        Skyscraper => "A skyscraper clue counts the digits that are larger than all before them.",
        NumberedRoom => "A numbered room is the digit in the Xth cell, where X is the first.",
        RowIndexer => "A row indexer in row X says in which row of its column X stands.",
        ColumnIndexer => "A column indexer in column X says in which column of its row X stands.",
        _ => return None,
    })
}
