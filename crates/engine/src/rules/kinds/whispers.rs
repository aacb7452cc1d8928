//! Neighbours along a German whisper differ by at least 5, or on another board by half its size.
//! Along a Dutch whisper they differ by at least 4.

use super::prelude::*;

pub(in crate::rules) const WHISPER: Definition = Definition {
    form: Form::ValuedLine,
    add: |rule, model| model.relate(rule.steps(), Relation::Apart(rule.values[0])),
    is_broken: |rule, filling| {
        !filling.can_step(&rule.cells, |a, b| a.abs_diff(b) >= rule.values[0])
    },
    narrow: None,
    figures: |rule, size, _| match rule.is_dutch_whisper(size) {
        true => vec![Figure::Line(rule.cells.to_vec(), LineStyle::DutchWhisper, None)],
        false => line(rule, size, LineStyle::Whisper),
    },
};

impl Rule {
    /// Whether it is a whisper of 4 on a 9×9 board, which is orange and shows no number.
    pub fn is_dutch_whisper(&self, size: Size) -> bool {
        self.kind == RuleKind::Whisper && size.side() == 9 && self.value() == Some(4)
    }
}

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 48,
    givens: 6,
    propose: |proposal| {
        let gap = RuleKind::Whisper.usual_value(proposal.shape.size());
        proposal.line(4..=8, |_, line| Some(Rule::new(RuleKind::Whisper, line, gap)))
    },
};
