//! Which digits are worth a search for patterns of one digit, such as fish and X-Chains.
//!
//! A template is a way to put a digit in every row, column and box. No pattern of that digit alone can
//! rule out a place that is in one.

use arrayvec::ArrayVec;

use crate::{
    Digit, DigitSet, Size,
    board::{HouseKind, MAX_SIDE, Slots},
    candidates::Candidates,
};

/// Those of the digits whose every place is in a template. It gives none on a large board, which has too
/// many templates, or in a variant.
pub(in crate::logic) fn settled(position: &Candidates, digits: DigitSet) -> DigitSet {
    let size = position.shape().size();
    if size > Size::Nine || !size.has_boxes() || !position.rules().is_classic() {
        return DigitSet::default();
    }
    digits.iter().filter(|&digit| is_settled(position, digit)).collect()
}

/// A row that lacks the digit.
#[derive(Clone, Copy)]
struct Row {
    places: Slots,
    /// The places that no template has been found for yet.
    doubtful: Slots,
    /// Which row of boxes it is in.
    band: usize,
}

fn is_settled(position: &Candidates, digit: Digit) -> bool {
    let shape = position.shape();
    let mut rows = ArrayVec::<Row, MAX_SIDE>::new();
    for (band, lines) in shape.segments(HouseKind::Column).iter().enumerate() {
        let places =
            lines.iter().map(|row| position.places(shape.house(HouseKind::Row, row), digit));
        let open = places.filter(|places| !places.is_empty());
        open.for_each(|places| rows.push(Row { places, doubtful: places, band }));
    }
    let mut stacks = [Slots::default(); MAX_SIDE];
    for &stack in shape.segments(HouseKind::Row) {
        stack.iter().for_each(|column| stacks[column] = stack);
    }
    for at in 0..rows.len() {
        let places = rows[at].places;
        while let Some(column) = rows[at].doubtful.iter().next() {
            rows[at].places = Slots::only(column);
            if !complete(&mut rows, &stacks, Slots::default(), Slots::default()) {
                return false;
            }
        }
        rows[at].places = places;
    }
    true
}

/// Looks for one template of these rows, outside the taken columns and the band's taken boxes.
fn complete(rows: &mut [Row], stacks: &[Slots; MAX_SIDE], taken: Slots, in_band: Slots) -> bool {
    let Some((row, later)) = rows.split_first_mut() else { return true };
    let is_band_open = later.first().is_some_and(|next| next.band == row.band);
    let open = row.places - taken - in_band;
    for places in [open & row.doubtful, open - row.doubtful] {
        for column in places.iter() {
            let in_band = if is_band_open { in_band | stacks[column] } else { Slots::default() };
            if complete(later, stacks, taken | Slots::only(column), in_band) {
                row.doubtful = row.doubtful - Slots::only(column);
                return true;
            }
        }
    }
    false
}
