//! A number outside the grid counts the digits from its side that are larger than all before them.

use super::prelude::*;
use crate::board::MAX_SIDE;

pub(in crate::rules) const SKYSCRAPER: Definition = Definition {
    form: Form::RowOrColumn,
    add: |_, _| {},
    is_broken: |rule, filling| {
        let views = rule.cells.iter().fold(vec![(0, 0)], |views, &cell| {
            let further = |(tallest, seen): (u16, u16)| {
                filling
                    .options(cell)
                    .map(move |it| (it.max(tallest), seen + u16::from(it > tallest)))
            };
            let mut views = Vec::from_iter(views.into_iter().flat_map(further));
            views.sort_unstable();
            views.dedup();
            views
        });
        views.iter().all(|&(_, seen)| seen != rule.values[0])
    },
    narrow: Some(narrow),
    figures: |rule, size, _| clue(rule, size, ClueSign::Skyscraper),
};

/// For each number of cells read and of digits seen, the heights that the tallest may have, as bits.
type Views = [[u32; MAX_SIDE + 1]; MAX_SIDE + 1];

/// Finds the views that the line can have from the clue's end, then goes back and keeps the digits that
/// lead from one of them to the clue's number.
fn narrow(rule: &Rule, _: Size, options: &mut Options) {
    let (cells, wanted) = (&rule.cells, usize::from(rule.values[0]));
    // The heights above the least of these, and those below the greatest.
    let above = |heights: u32| !(heights ^ heights.wrapping_sub(1));
    let below = |heights: u32| (1 << heights.checked_ilog2().unwrap_or(0)) - 1;
    let heights_of = |digits: DigitSet| u32::from(digits.0) << 1;
    let mut views: Views = [[0; _]; _];
    views[0][0] = 1;
    for (read, cell) in cells.iter().enumerate() {
        let heights = heights_of(options[cell.index()]);
        for seen in 1..=wanted {
            let (hiding, lower) = (views[read][seen], views[read][seen - 1]);
            // The digits differ, so the tallest is at least their number.
            views[read + 1][seen] =
                (hiding & above(heights) | heights & above(lower)) & !0 << (read + 1);
        }
    }
    views[cells.len()][..wanted].fill(0);
    for (read, cell) in cells.iter().enumerate().rev() {
        let (heights, after, mut kept) = (heights_of(options[cell.index()]), views[read + 1], 0);
        for seen in 0..=wanted {
            let (view, taller) =
                (views[read][seen], after.get(seen + 1).map_or(0, |it| it & heights));
            let hiding = view & after[seen] & above(heights);
            kept |= below(hiding) | taller & above(view);
            views[read][seen] = hiding | view & below(taller);
        }
        options[cell.index()] = DigitSet(((kept & heights) >> 1) as u16);
    }
}

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 180,
    givens: 10,
    propose: |proposal| {
        proposal.outside(&STRAIGHT, |proposal, cells| {
            let values = proposal.values(&cells);
            let is_seen = |&at: &usize| values[..at].iter().all(|&before| before < values[at]);
            Some(Rule::new(
                RuleKind::Skyscraper,
                cells,
                [(0..values.len()).filter(is_seen).count() as u16],
            ))
        })
    },
};
