//! Words a hint's reason for a player who knows only the rules. The text is in `hints.ftl`.

use super::{Evidence, Grounds, Hint, causes};
use crate::{
    Cell, Digit, DigitSet, Grid, Step, Symbols,
    Technique::*,
    board::HouseKind,
    logic::wording::Wording,
    message::{Argument, Message},
};

impl Hint {
    /// Why the step holds. Up to the hard level it uses no term but those of the rules, and names the
    /// [digits that it rests on](Self::blockers). Boxes are named by their position. Each of its
    /// [grounds](Self::grounds) comes first, on a line of its own.
    pub fn reason_message(&self, symbols: Symbols) -> Message {
        if self.grounds().is_empty() {
            return self.own_reason(self.wording(symbols));
        }
        // "This cage" could be that of any paragraph.
        self.unmarked_reason_message(symbols)
    }

    /// The same for a board on which the step is not marked: it says "the 12 cage at r1c1".
    pub fn unmarked_reason_message(&self, symbols: Symbols) -> Message {
        let all = self.grounds().iter().chain([self]);
        let all = all.map(|hint| {
            let words = Wording { is_beside_board: false, ..hint.wording(symbols) };
            Argument::Message(hint.own_reason(words))
        });
        let text = Argument::list(all, "step-list-paragraphs", "step-list-paragraphs");
        Message::new("step-hint-reason").with("sentences", text)
    }

    fn own_reason(&self, words: Wording) -> Message {
        let (step, board) = (&self.step, &*self.board);
        if !self.has_classic_reason() {
            return self.variant_reason(&words);
        }
        let (evidence, grounds) = (Evidence::of(step, board), &self.grounds);
        let reason = Reason { step, board, evidence, grounds, words };
        let sentences = match step.technique() {
            LastCell => return reason.last_cell(),
            HiddenSingle => reason.hidden_single(),
            NakedSingle => reason.naked_single(),
            Pointing | Claiming => reason.locked_candidates(),
            NakedPair | NakedTriple | NakedQuad => reason.naked_subset(),
            HiddenPair | HiddenTriple | HiddenQuad => reason.hidden_subset(),
            technique => return technique.explain(&reason.words),
        };
        let sentences = sentences.into_iter().map(Argument::Message);
        let text = Argument::list(sentences, "step-hint-sentences", "step-hint-sentences");
        Message::new("step-hint-reason").with("sentences", text)
    }
}

struct Reason<'a> {
    step: &'a Step,
    board: &'a Grid,
    evidence: Evidence,
    grounds: &'a Grounds,
    words: Wording<'a>,
}

impl Reason<'_> {
    fn last_cell(&self) -> Message {
        self.words.placing("step-hint-last-cell").with("house", self.house())
    }

    fn hidden_single(&self) -> Vec<Message> {
        let Self { evidence, words, .. } = self;
        if evidence.earlier.is_empty() && !evidence.blockers.is_empty() {
            let blocked = words.placing("step-hint-hidden-single");
            return vec![self.must_go(), blocked.with("blockers", self.blockers())];
        }
        let mut sentences = self.places_of_digit();
        sentences.push(words.placing("step-hint-only-cell-left"));
        sentences
    }

    fn naked_single(&self) -> Vec<Message> {
        let words = &self.words;
        let [row, column, block] =
            [HouseKind::Row, HouseKind::Column, HouseKind::Box].map(|kind| {
                let blockers = self.evidence.blockers.iter();
                let along = blockers.filter(|&&(_, house)| words.shape.kind(house) == kind);
                along.filter_map(|&(cell, _)| self.board[cell]).collect::<DigitSet>()
            });
        let houses = match [row, column, block].map(|digits| !digits.is_empty()) {
            [true, false, false] => Some("row"),
            [false, true, false] => Some("column"),
            [false, false, true] => Some("box"),
            [true, true, false] => Some("row-column"),
            [true, false, true] => Some("row-box"),
            [false, true, true] => Some("column-box"),
            [true, true, true] => Some("all"),
            [false, false, false] => None,
        };
        let around = houses.map(|houses| {
            words
                .placing("step-hint-digits-around")
                .with("houses", Argument::Literal(houses))
                .with("row", words.all_digits(row))
                .with("column", words.all_digits(column))
                .with("box", words.all_digits(block))
        });
        let end = words.placing("step-hint-only-digit-left");
        around.into_iter().chain(self.earlier()).chain([end]).collect()
    }

    fn locked_candidates(&self) -> Vec<Message> {
        let words = &self.words;
        let mut sentences = self.places_of_digit();
        sentences.push(
            self.removing("step-hint-locked", &words.eliminations)
                .with("cells", words.any_cell(words.cells))
                .with("house", words.house(words.houses[1])),
        );
        sentences
    }

    fn naked_subset(&self) -> Vec<Message> {
        let words = &self.words;
        vec![
            self.with_earlier("step-hint-cells-limited")
                .with("cells", words.all_cells(words.cells))
                .with("digits", words.any_digit(words.digits)),
            self.removing("step-hint-naked-subset", &words.eliminations)
                .with("digits", words.all_digits(words.digits))
                .with("house", self.house()),
        ]
    }

    fn hidden_subset(&self) -> Vec<Message> {
        let Self { evidence, words, .. } = self;
        let id = if evidence.named_blockers(self.step).len() < evidence.blockers.len() {
            "step-hint-digits-blocked-by-many"
        } else {
            "step-hint-digits-blocked"
        };
        vec![
            self.must_go(),
            self.with_earlier(id)
                .with("blockers", self.blockers())
                .with("cells", words.all_cells(words.cells)),
            self.removing("step-hint-hidden-subset", &words.eliminations)
                .with("digits", words.all_digits(words.digits)),
        ]
    }

    /// Why the step's one digit can go only in the step's cells.
    fn places_of_digit(&self) -> Vec<Message> {
        let words = &self.words;
        let blocked = Message::new("step-hint-digit-blocked")
            .with("digit", words.all_digits(words.digits))
            .with("blockers", self.blockers())
            .with("cells", words.all_cells(words.cells | self.evidence.earlier_cells()));
        [self.must_go(), blocked].into_iter().chain(self.earlier()).collect()
    }

    /// Adds `$earlier` and `$source`.
    fn with_earlier(&self, id: &'static str) -> Message {
        let cells = self.evidence.earlier_cells();
        self.grounds
            .with_source(Message::new(id).with("earlier", self.words.all_cells(cells)), cells)
    }

    fn must_go(&self) -> Message {
        Message::new("step-hint-must-go")
            .with("digits", self.words.all_digits(self.words.digits))
            .with("house", self.house())
    }

    /// Accounts for the earlier eliminations, which are all of one digit or all in one cell.
    fn earlier(&self) -> Vec<Message> {
        let gone = &self.evidence.earlier;
        // A step that places nothing has a long conclusion, which leaves no room for a second proof.
        let has_room = !gone.is_empty() && self.words.placement.is_some();
        let needs_cause = has_room && !self.grounds.are_above;
        let cause = needs_cause.then(|| causes::find(self.board, gone)).flatten();
        let (explained, rest): (Vec<_>, Vec<_>) = gone.iter().partition(|candidate| {
            cause.as_ref().is_some_and(|cause| cause.deduction.eliminations.contains(candidate))
        });
        let cause = cause.map(|cause| self.cause(&cause, &explained));
        let rest = (!rest.is_empty()).then(|| {
            let cells = rest.iter().map(|&(cell, _)| cell).collect();
            self.grounds.with_source(self.removing("step-hint-earlier", &rest), cells)
        });
        cause.into_iter().chain(rest).collect()
    }

    fn cause(&self, cause: &Step, explained: &[(Cell, Digit)]) -> Message {
        let (words, pattern) = (&self.words, &cause.deduction);
        let message = match cause.technique() {
            Pointing | Claiming => self
                .removing("step-hint-cause-locked", explained)
                .with("second-house", words.house(pattern.houses[1])),
            NakedPair | NakedTriple => self
                .removing("step-hint-cause-naked-subset", explained)
                .with("digits", words.any_digit(pattern.digits)),
            _ => self
                .removing("step-hint-cause-hidden-subset", explained)
                .with("digits", words.all_digits(pattern.digits)),
        };
        message
            .with("house", words.house(pattern.houses[0]))
            .with("cells", words.all_cells(pattern.cells))
    }

    /// Adds `$targets` and `$removed`. In these techniques no target can be any of the removed digits,
    /// so one statement covers all the candidates.
    fn removing(&self, id: &'static str, candidates: &[(Cell, Digit)]) -> Message {
        let targets = candidates.iter().map(|&(cell, _)| cell).collect();
        self.words.elimination(id, targets, candidates.iter().map(|&(_, digit)| digit).collect())
    }

    fn house(&self) -> Argument {
        self.words.house(self.words.houses[0])
    }

    fn blockers(&self) -> Argument {
        let named = self.evidence.named_blockers(self.step);
        self.words.all_cells(named.iter().map(|&(cell, _)| cell).collect())
    }
}
