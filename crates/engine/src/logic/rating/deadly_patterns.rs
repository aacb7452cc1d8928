//! The scale's patterns that rest on there being one solution: unique loops, of which a rectangle is
//! the shortest, and the bivalue universal grave (BUG). Hints do not use these.
//!
//! Each is a set of cells that would have no solution or two without some extra candidates. So one of
//! the extras is true.

use smallvec::SmallVec;

use crate::{
    Cell, CellSet, DigitSet, House,
    candidates::{Candidates, Choice},
    logic::{
        deduction::Deduction,
        found::{Flow, GO_ON},
        tools::groups,
    },
};

/// Takes a step and its cost above the least.
pub(super) type Offer<'a> = &'a mut dyn FnMut(Deduction, u8) -> Flow;

/// The scale's longest loop has 14 cells, and a large board would take too long.
const LONGEST_LOOP: usize = 14;
/// The most digits in a subset that the scale looks for.
const LARGEST_SUBSET: usize = 4;

pub(super) fn unique_loops(position: &Candidates, offer: Offer) -> Flow {
    for start in position.cells_with_count(2).iter() {
        let pair = position.digits(start);
        let cells = pair.iter().map(|digit| position.cells_with(digit)).reduce(|a, b| a & b);
        let cells = may_be_in_loop(position, cells.unwrap_or_default(), start);
        if !cells.contains(start) {
            continue;
        }
        let path = SmallVec::from_iter([start]);
        let mut search = LoopSearch { position, pair, cells, path, offer };
        search.extend([CellSet::default(); 2], None)?;
    }
    GO_ON
}

/// A cell of a loop has another in each of its houses. This stops once `start` is found to have none.
fn may_be_in_loop(position: &Candidates, mut cells: CellSet, start: Cell) -> CellSet {
    let shape = position.shape();
    loop {
        let before = cells;
        for cell in before.iter() {
            let others = cells - cell.into();
            if !shape.houses_of(cell).all(|house| shape.members(house).overlaps(others)) {
                cells = others;
            }
        }
        if cells == before || !cells.contains(start) {
            return cells;
        }
    }
}

struct LoopSearch<'a> {
    position: &'a Candidates,
    pair: DigitSet,
    /// Those that have both digits.
    cells: CellSet,
    path: SmallVec<[Cell; LONGEST_LOOP]>,
    offer: Offer<'a>,
}

impl LoopSearch<'_> {
    /// `colours` has the path's earlier cells, by turns. Cells of one colour hold the same digit.
    fn extend(&mut self, mut colours: [CellSet; 2], arrived_by: Option<House>) -> Flow {
        let (position, shape) = (self.position, self.position.shape());
        let (start, last, turn) =
            (self.path[0], self.path[self.path.len() - 1], self.path.len() % 2);
        colours[1 - turn].insert(last);
        let all = colours[0] | colours[1];
        let roof: CellSet = all.iter().filter(|&cell| position.digits(cell) != self.pair).collect();
        let extras = position.digits_in(roof) - self.pair;
        if roof.len() > 2 && extras.len() > 1 {
            return GO_ON;
        }
        let is_closed = |house| (shape.members(house) & all).len() == 2;
        if self.path.len() >= 4 && all.iter().flat_map(|cell| shape.houses_of(cell)).all(is_closed)
        {
            let for_length = [0, 1, 2, 5][(self.path.len() / 2 - 2).min(3)];
            return self.conclude(roof, extras, for_length);
        }
        let houses =
            shape.houses_of(last).filter(|&house| Some(house) != arrived_by && !is_closed(house));
        for house in houses.filter(|_| self.path.len() < LONGEST_LOOP).collect::<SmallVec<[_; 3]>>()
        {
            for next in
                ((shape.members(house) & self.cells) - all - shape.seeing_any(colours[turn])).iter()
            {
                // Each loop is followed only from the first of its cells that has no extra.
                if next > start || position.digits(next) != self.pair {
                    self.path.push(next);
                    self.extend(colours, Some(house))?;
                    self.path.pop();
                }
            }
        }
        GO_ON
    }

    fn conclude(&mut self, roof: CellSet, extras: DigitSet, cost: u8) -> Flow {
        let Self { position, pair, .. } = *self;
        let removing = |digits, cells| Deduction::default().removing(position, digits, cells);
        if roof.len() == 1 {
            return (self.offer)(removing(pair, roof), cost);
        } else if extras.len() == 1 {
            (self.offer)(removing(extras, position.shape().seeing(roof)), cost)?;
        }
        for house in houses_with(position, roof).filter(|_| roof.len() == 2) {
            for digit in pair.iter().filter(|&digit| position.cells_in(house, digit) == roof) {
                (self.offer)(removing(pair - digit.into(), roof), cost)?;
            }
            subsets(position, house, roof, extras, &mut |step, size| {
                // The rest of the house makes a hidden subset with the pair, which may be cheaper.
                let hidden = position.missing(house).len() - usize::from(size);
                let as_naked = (usize::from(size) <= LARGEST_SUBSET).then_some(size - 1);
                let as_hidden = (2..=LARGEST_SUBSET).contains(&hidden).then(|| hidden as u8 - 1);
                as_naked
                    .into_iter()
                    .chain(as_hidden)
                    .min()
                    .map_or(GO_ON, |extra| (self.offer)(step, cost + extra))
            })?;
        }
        GO_ON
    }
}

/// BUG with one cell that has extras costs the least. The other types cost a tenth more.
pub(super) fn graves(position: &Candidates, offer: Offer) -> Flow {
    let Some(grave) = without_extras(position) else { return GO_ON };
    let extras_of = |cell| position.digits(cell) - grave.digits(cell);
    let cells: CellSet =
        position.shape().cells().filter(|&cell| !extras_of(cell).is_empty()).collect();
    let extras = cells.iter().fold(DigitSet::default(), |all, cell| all | extras_of(cell));
    let removing = |digits, cells| Deduction::default().removing(position, digits, cells);
    if cells.len() == 1 {
        return offer(removing(grave.digits_in(cells), cells), 0);
    } else if extras.len() == 1 {
        offer(removing(extras, position.shape().seeing(cells)), 1)?;
    }
    for house in houses_with(position, cells) {
        let confined = position.missing(house).iter().find(|&digit| {
            cells.len() == 2 && position.cells_in(house, digit) == cells && !extras.contains(digit)
        });
        if let Some(digit) = confined {
            let kept = cells.iter().map(|cell| (cell, extras_of(cell) | digit.into()));
            offer(Deduction::default().keeping(position, kept), 1)?;
        }
        subsets(position, house, cells, extras, &mut |step, size| offer(step, size))?;
    }
    GO_ON
}

/// The position with two answers left to every choice, if removing some candidates of the cells that
/// have more than two gives one.
fn without_extras(position: &Candidates) -> Option<Candidates> {
    let (shape, bivalue) = (position.shape(), position.cells_with_count(2));
    // Those cells keep their candidates, so a digit that three of them have in one house stays crowded.
    for digit in shape.digits().iter() {
        let fixed = position.cells_with(digit) & bivalue;
        if shape.houses().any(|house| (fixed & shape.members(house)).iter().nth(2).is_some()) {
            return None;
        }
    }
    let mut grave = position.clone();
    loop {
        let mut crowded = grave.open_choices().filter(|&(_, answers)| answers != 2).peekable();
        if crowded.peek().is_none() {
            drop(crowded);
            return Some(grave);
        }
        // A digit with too many places in a house is an extra in its only place that can spare it.
        let (cell, digit) = crowded.find_map(|(choice, answers)| {
            let mut sparing = grave.answers(choice).filter(|&(cell, digit)| {
                grave.digits(cell).len() > 2
                    && shape.houses_of(cell).all(|house| grave.places(house, digit).len() > 2)
            });
            let first = sparing.next().filter(|_| matches!(choice, Choice::PlaceFor(..)))?;
            (sparing.count() + 3 == answers).then_some(first)
        })?;
        drop(crowded);
        grave.eliminate(cell, digit, &mut |_| ());
    }
}

fn houses_with(position: &Candidates, cells: CellSet) -> impl Iterator<Item = House> {
    let shape = position.shape();
    let houses = cells.first().into_iter().flat_map(|cell| shape.houses_of(cell));
    houses.filter(move |&house| cells.is_within(shape.members(house)))
}

/// The extras act as one more cell of a naked subset. The number offered is the subset's size.
fn subsets(
    position: &Candidates,
    house: House,
    roof: CellSet,
    extras: DigitSet,
    offer: Offer,
) -> Flow {
    let shape = position.shape();
    for size in extras.len().max(2)..position.missing(house).len().min(8) {
        let others = shape.cells_in(house).map(|cell| {
            if roof.contains(cell) { DigitSet::default() } else { position.digits(cell) }
        });
        groups::each(others, size - 1, size, |slots, digits| {
            let rest = shape.members(house) - roof - shape.cells_at(house, slots).collect();
            match (digits | extras).len() == size {
                true => offer(
                    Deduction::default().removing(position, digits | extras, rest),
                    size as u8,
                ),
                false => GO_ON,
            }
        })?;
    }
    GO_ON
}
