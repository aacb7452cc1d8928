//! The candidates that are part of some way to make a sum.

use smallvec::SmallVec;

use crate::{Cell, DigitSet, candidates::Candidates};

pub(in crate::logic) type Allowed = SmallVec<[(Cell, DigitSet); 16]>;

/// For each of a few blanks, the candidates with which the weighted digits can make the total, with no
/// two peers alike.
pub(in crate::logic) fn supported(
    position: &Candidates,
    terms: &[(Cell, i32)],
    total: i32,
) -> Allowed {
    let mut search = Search {
        position,
        terms,
        chosen: SmallVec::new(),
        allowed: terms.iter().map(|&(cell, _)| (cell, DigitSet::default())).collect(),
    };
    search.extend(total);
    search.allowed
}

struct Search<'a> {
    position: &'a Candidates,
    terms: &'a [(Cell, i32)],
    chosen: SmallVec<[DigitSet; 8]>,
    allowed: Allowed,
}

impl Search<'_> {
    fn extend(&mut self, rest: i32) {
        let Self { position, terms, .. } = *self;
        let Some((&(cell, weight), later)) = terms[self.chosen.len()..].split_first() else {
            for ((_, allowed), &digit) in
                self.allowed.iter_mut().zip(&self.chosen).filter(|_| rest == 0)
            {
                *allowed = *allowed | digit;
            }
            return;
        };
        let (mut least, mut most) = (0, 0);
        for &(cell, weight) in later {
            let ends = [position.digits(cell).least(), position.digits(cell).greatest()]
                .map(|end| end * weight);
            (least, most) = (least + ends[0].min(ends[1]), most + ends[0].max(ends[1]));
        }
        let earlier = terms.iter().zip(&self.chosen);
        let taken = earlier.filter(|((other, _), _)| position.shape().peers(cell).contains(*other));
        for digit in taken.fold(position.digits(cell), |left, (_, &digit)| left - digit).iter() {
            let rest = rest - weight * i32::from(digit.get());
            self.chosen.push(digit.into());
            if (least..=most).contains(&rest) && self.could_learn() {
                self.extend(rest);
            }
            self.chosen.pop();
        }
    }

    /// Whether a way that starts with the chosen digits could show a candidate that none has yet.
    fn could_learn(&self) -> bool {
        self.allowed.iter().enumerate().any(|(at, &(cell, allowed))| {
            !(self.chosen.get(at).copied().unwrap_or(self.position.digits(cell)) - allowed)
                .is_empty()
        })
    }
}
