//! A puzzle's rules in words.

use super::{Rule, RuleKind, Rules};
use crate::message::{Argument, Message};

impl Rules {
    /// A sentence or two for each kind of rule beyond the classic ones.
    pub fn descriptions(&self) -> Vec<Message> {
        let mut messages = Vec::new();
        for &kind in RuleKind::ALL {
            messages.extend(self.description_id(kind).map(|id| self.describe(kind, id)));
            if kind == RuleKind::Whisper
                && self.list().iter().any(|rule| rule.is_dutch_whisper(self.size()))
            {
                messages.push(Message::new("rule-text-dutch-whisper"));
            }
            if kind == RuleKind::Xv && self.leaves_pairs_unmarked() {
                messages.push(Message::new("rule-text-unmarked-pairs"));
            }
        }
        messages
    }

    fn description_id(&self, kind: RuleKind) -> Option<&'static str> {
        let has_both_diagonals =
            self.has(RuleKind::RisingDiagonal) && self.has(RuleKind::FallingDiagonal);
        match kind {
            RuleKind::RisingDiagonal if has_both_diagonals => Some("rule-text-both-diagonals"),
            RuleKind::FallingDiagonal if has_both_diagonals => None,
            RuleKind::NegativeRatio
                if self.has(kind)
                    && self.of_kind(RuleKind::BlackDot).all(|dot| dot.value() == Some(2)) =>
            {
                Some("rule-text-no-double")
            }
            _ => self.of_kind(kind).next().map(|_| kind.description_id()),
        }
    }

    fn describe(&self, kind: RuleKind, id: &'static str) -> Message {
        let usual = kind.usual_value(self.size());
        let is_usual = self.of_kind(kind).all(|rule| rule.value() == usual);
        let dots = self.of_kind(RuleKind::WhiteDot).chain(self.of_kind(RuleKind::BlackDot));
        Message::new(id)
            .with_number("side", self.size().side())
            .with_number("third", self.size().side() / 3)
            .with_number("high", self.size().side() / 3 * 2 + 1)
            .with_number("dots", dots.count())
            .with_number("bare", self.of_kind(kind).filter(|it| it.value().is_none()).count())
            .with_number("value", usual.unwrap_or_default().into())
            .with("values", Argument::Literal(if is_usual { "usual" } else { "other" }))
    }

    /// Whether there are dots, Xs or Vs, and no rule for the edges without one.
    fn leaves_pairs_unmarked(&self) -> bool {
        let has_any = |kinds: [RuleKind; 3]| kinds.into_iter().any(|kind| self.has(kind));
        has_any([RuleKind::WhiteDot, RuleKind::BlackDot, RuleKind::Xv])
            && !has_any([RuleKind::NonConsecutive, RuleKind::NegativeRatio, RuleKind::NegativeXv])
    }

    /// Without Dutch whispers, which have a sentence of their own.
    fn of_kind(&self, kind: RuleKind) -> impl Iterator<Item = &Rule> {
        self.list()
            .iter()
            .filter(move |rule| rule.kind == kind && !rule.is_dutch_whisper(self.size()))
    }
}
