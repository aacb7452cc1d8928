//! Words the working of a variant's step: its sums, the placed digits in them, and a candidate that fails.

use super::wording::Wording;
use crate::{
    Cell, CellSet, Digit,
    message::{Argument, Message},
    rules::Balance,
};

pub(super) fn number(value: i32) -> Argument {
    Argument::Number(value.unsigned_abs() as usize)
}

fn operation(id: &'static str, left: Argument, right: Argument) -> Argument {
    Argument::Message(Message::new(id).with("items", left).with("next", right))
}

pub(super) fn equation(terms: Argument, value: Argument) -> Argument {
    Argument::Message(Message::new("step-equation").with("terms", terms).with("value", value))
}

/// `45 + 3 − 40 = 8`, with what is added first. One term stands alone. The result must not be negative.
pub(super) fn addition(terms: impl IntoIterator<Item = i32>) -> Argument {
    let mut terms = Vec::from_iter(terms.into_iter().filter(|&term| term != 0));
    terms.sort_by_key(|&term| term < 0);
    let [first, rest @ ..] = &terms[..] else { return number(0) };
    let written = rest.iter().fold(number(*first), |so_far, &term| {
        let id = if term < 0 { "step-list-subtract" } else { "step-list-add" };
        operation(id, so_far, number(term))
    });
    if rest.is_empty() { written } else { equation(written, number(terms.iter().sum())) }
}

/// `2 × 45 = 90`.
pub(super) fn multiple(count: i32, each: i32) -> Argument {
    let written = operation("step-list-multiply", number(count), number(each));
    if count == 1 { number(each) } else { equation(written, number(count * each)) }
}

/// `24 ÷ 2 ÷ 3 = 4`.
pub(super) fn division(whole: u32, divisors: impl IntoIterator<Item = i32>) -> Argument {
    let (mut written, mut rest, mut is_divided) = (Argument::Number(whole as usize), whole, false);
    for divisor in divisors {
        written = operation("step-list-divide", written, number(divisor));
        (rest, is_divided) = (rest / divisor.unsigned_abs(), true);
    }
    if is_divided { equation(written, Argument::Number(rest as usize)) } else { written }
}

impl Wording<'_> {
    /// `the 5 in r1c1 and the 3 in r1c2`, for the filled ones of these cells.
    pub fn placed_digits(&self, cells: CellSet) -> Argument {
        let each = self.before.placed(cells).map(|(cell, digit)| {
            let message = Message::new("step-placed-digit").with("digit", self.digit(digit));
            Argument::Message(message.with("cell", self.cell(cell)))
        });
        Argument::list(each, "step-list-comma", "step-list-and")
    }

    /// Adds what the placed digits leave of the cells' total: `$placed`, `$rest`, and the `$count` of blanks.
    pub fn with_rest(&self, message: Message, cells: CellSet, total: i32) -> Message {
        let placed = self.before.values(cells).map(|value| -value);
        message
            .with("placed", self.placed_digits(cells))
            .with("rest", addition(placed.chain([total])))
            .with_number("count", self.before.blanks(cells).len())
    }

    /// The removed candidate to work through: one whose going settles its cell, if there is one.
    pub fn example(&self, is_wanted: impl Fn(Cell, Digit) -> bool) -> (Cell, Digit) {
        let rank = |&(cell, digit): &_| (!is_wanted(cell, digit), self.kept(cell).len());
        self.eliminations.iter().copied().min_by_key(rank).expect("the step removes a candidate")
    }

    /// A sentence about one removed candidate: `$tried` in `$tried-cell`.
    pub fn trying(&self, id: &'static str, (cell, digit): (Cell, Digit)) -> Message {
        Message::new(id).with("tried", self.digit(digit)).with("tried-cell", self.cell(cell))
    }

    /// A reason that ends with `step-by-example`.
    pub fn by_example(&self, id: &'static str, example: Message) -> Message {
        self.removing_various(id)
            .with("example", Argument::Message(example))
            .with_number("failures", self.eliminations.len())
    }

    /// Why the other blanks of a sum cannot go with this candidate.
    pub fn failed_sum(&self, balance: Balance, tried: (Cell, Digit)) -> Message {
        let Balance { plus, minus, total } = balance;
        let (cell, value) = (CellSet::from(tried.0), i32::from(tried.1.get()));
        let terms = match () {
            _ if minus.is_empty() => [total, -value],
            _ if plus == cell => [value, -total],
            _ if minus == cell => [value, total],
            _ => return self.trying("step-tried-balance", tried),
        };
        let others = balance.cells() - cell;
        let is_seen = others.len() == 1 && others.is_within(self.shape.peers(tried.0));
        let message = match terms[0] + terms[1] {
            rest if rest == value && is_seen => {
                self.trying("step-tried-repeat", tried).with("rest", addition(terms))
            }
            ..=0 => self.trying("step-tried-nothing-left", tried),
            _ => self.trying("step-tried-sum", tried).with("rest", addition(terms)),
        };
        message.with("cells", self.all_cells(others))
    }
}
