//! The diamonds at the ends of a lockout line differ by at least 4, or on another board by half its
//! size. The digits on the line lie outside the range from one diamond to the other.

use super::prelude::*;

pub(in crate::rules) const LOCKOUT: Definition = Definition {
    form: Form::ValuedLine,
    add: |rule, model| {
        if let &[first, .., last] = &rule.cells[..] {
            model.relate([[first, last]], Relation::Apart(rule.values[0]));
        }
    },
    is_broken: |rule, filling| {
        let &[first, ref inner @ .., last] = &rule.cells[..] else { return false };
        let fits = |a: u16, b: u16| {
            let is_outside = |it| it < a.min(b) || a.max(b) < it;
            a.abs_diff(b) >= rule.values[0]
                && inner.iter().all(|&cell| filling.options(cell).any(is_outside))
        };
        !filling.options(first).any(|a| filling.options(last).any(|b| fits(a, b)))
    },
    narrow: Some(narrow),
    figures: |rule, size, _| line(rule, size, LineStyle::Lockout),
};

/// Tries each two digits for the diamonds.
fn narrow(rule: &Rule, size: Size, options: &mut Options) {
    let &[first, ref inner @ .., last] = &rule.cells[..] else { return };
    let (mut ends, mut on_line) = ([DigitSet::default(); 2], DigitSet::default());
    for a in options[first.index()].iter() {
        for b in options[last.index()].iter() {
            let range = DigitSet::between(a.min(b).get().into(), a.max(b).get().into());
            let outside = size.shape().digits() - range;
            if range.len() > rule.values[0].into()
                && inner.iter().all(|cell| !(options[cell.index()] & outside).is_empty())
            {
                (ends, on_line) = ([ends[0] | a.into(), ends[1] | b.into()], on_line | outside);
            }
        }
    }
    let limits = [(first, ends[0]), (last, ends[1])].into_iter();
    for (cell, allowed) in limits.chain(inner.iter().map(|&cell| (cell, on_line))) {
        options[cell.index()] = options[cell.index()] & allowed;
    }
}
