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
    let mut open = SmallVec::<[Open; 8]>::new();
    let (mut least, mut most) = (0, 0);
    for (at, &(cell, weight)) in terms.iter().enumerate().rev() {
        let (digits, peers) = (position.digits(cell), position.shape().peers(cell));
        let earlier = terms[..at].iter().enumerate();
        let sees = earlier.fold(0, |bits, (nth, it)| bits | u32::from(peers.contains(it.0)) << nth);
        open.push(Open { weight, digits, sees, later: (least, most), ..Open::default() });
        let ends = [digits.least(), digits.greatest()].map(|end| end * weight);
        (least, most) = (least + ends[0].min(ends[1]), most + ends[0].max(ends[1]));
    }
    open.reverse();
    if !open.is_empty() {
        extend(&mut open, 0, total, false);
    }
    terms.iter().zip(&open).map(|(term, open)| (term.0, open.allowed)).collect()
}

#[derive(Default)]
struct Open {
    weight: i32,
    digits: DigitSet,
    /// A bit for each earlier term that is its peer.
    sees: u32,
    /// The least and the most that the later terms make.
    later: (i32, i32),
    chosen: DigitSet,
    allowed: DigitSet,
}

impl Open {
    /// Its digits that none of these earlier terms has taken.
    fn free(&self, earlier: &[Self]) -> DigitSet {
        let taken =
            earlier.iter().enumerate().map(|(at, it)| it.chosen.0 * (self.sees >> at & 1) as u16);
        self.digits - DigitSet(taken.fold(0, |all, digit| all | digit))
    }
}

/// Returns whether it found a way. Unless `is_new` says that some chosen digit is in no way yet, it looks
/// only for ways that show a new candidate.
fn extend(terms: &mut [Open], at: usize, rest: i32, is_new: bool) -> bool {
    let (weight, (least, most)) = (terms[at].weight, terms[at].later);
    let mut digits = terms[at].free(&terms[..at]);
    if let [first, last] = &terms[at..]
        && weight.abs() == 1
        && last.weight.abs() == 1
    {
        let are_peers = last.sees >> at & 1 == 1;
        let others = last.free(&terms[..at]);
        let found =
            last_two([digits, others], first.weight == last.weight, rest * weight, are_peers);
        for (term, digits) in terms[at..].iter_mut().zip(found) {
            term.allowed = term.allowed | digits;
        }
        return !found[0].is_empty();
    }
    if weight.abs() == 1 {
        let [a, b] = [rest - most, rest - least].map(|end| end * weight);
        digits = digits & DigitSet::between(a.min(b), a.max(b));
    }
    let mut has_way = false;
    for digit in digits.iter() {
        let rest = rest - weight * i32::from(digit.get());
        let is_new = is_new && !has_way || !terms[at].allowed.contains(digit);
        let could_learn = is_new || terms[at + 1..].iter().any(|it| it.allowed != it.digits);
        terms[at].chosen = digit.into();
        if could_learn
            && (least..=most).contains(&rest)
            && (at + 1 == terms.len() || extend(terms, at + 1, rest, is_new))
        {
            (terms[at].allowed, has_way) = (terms[at].allowed | digit.into(), true);
        }
    }
    has_way
}

/// The digits with which the first cell, plus or minus the second, makes the total.
fn last_two(cells: [DigitSet; 2], is_sum: bool, total: i32, are_peers: bool) -> [DigitSet; 2] {
    let shifted =
        |bits: u16, by: i32| DigitSet((u64::from(bits) << (by.clamp(-16, 16) + 16) >> 16) as u16);
    if is_sum {
        let partners = |digits: DigitSet| shifted(digits.0.reverse_bits(), total - 17);
        let half = DigitSet::between((total + 1) / 2, total / 2);
        let first = (cells[0] & partners(cells[1])) - if are_peers { half } else { DigitSet(0) };
        [first, partners(first)]
    } else if are_peers && total == 0 {
        [DigitSet::default(); 2]
    } else {
        let first = cells[0] & shifted(cells[1].0, total);
        [first, shifted(first.0, -total)]
    }
}

#[test]
fn a_candidate_is_supported_if_some_filling_makes_the_total() {
    let mut random = crate::random::Random::new(1);
    let position = Candidates::new(
        &"4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
            .parse()
            .unwrap(),
    )
    .unwrap();
    let mut blanks = Vec::from(position.blank_among(position.shape().all_cells()));
    for round in 0..400 {
        random.shuffle(&mut blanks);
        let cells = &blanks[..1 + round % 4];
        let terms = Vec::from_iter(cells.iter().map(|&it| (it, [1, 1, 1, -1, 2][random.below(5)])));
        let total = random.below(30) as i32 - 5;
        let mut expected = Allowed::from_iter(cells.iter().map(|&it| (it, DigitSet::default())));
        super::fillings::each(&position, cells, &mut |way| {
            let sum = way.iter().zip(&terms).map(|(digit, term)| i32::from(digit.get()) * term.1);
            if way.len() == cells.len() && sum.sum::<i32>() == total {
                expected.iter_mut().zip(way).for_each(|(it, &digit)| it.1 = it.1 | digit.into());
            }
            true
        });
        assert_eq!(supported(&position, &terms, total), expected, "{terms:?} {total}");
    }
}
