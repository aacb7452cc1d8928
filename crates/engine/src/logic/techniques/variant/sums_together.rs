//! Sums can be added to each other, and taken from each other or from whole houses.
//!
//! ```text
//! A circle and its arrow inside a box count twice the circle towards the box's 45.
//! Three two-cell arrows in one box hold six different digits, so their circles make at least 21.
//! Two diagonals that cross have a cell in common, so their other cells differ as the clues do.
//! ```

use super::{prelude::*, sum::Derived};
pub(in crate::logic) use crate::logic::sum_wording::explain;
use crate::logic::{
    proof::Origin,
    tools::equations::{Equation, Source},
};

const MOST_HOUSES: usize = 3;
/// The most cells whose candidates a person tries against a sum that had to be worked out.
const MOST_BLANKS: usize = 4;
/// The most cells whose least or greatest digits a person adds up.
const MOST_BOUNDED: usize = 14;
const MOST_ADDED: usize = 4;

/// Takes from the equation each sum that leaves it with fewer blanks, and returns those.
pub(super) fn simplify<'a>(
    position: &Candidates,
    equation: &mut Equation,
    sources: &'a [Source],
) -> SmallVec<[&'a Source; 8]> {
    let (mut used, area) =
        (SmallVec::new(), CellSet::from_iter(equation.terms.iter().map(|it| it.0)));
    let mut left =
        SmallVec::<[_; 16]>::from_iter(sources.iter().filter(|it| it.cells.overlaps(area)));
    loop {
        let gain = |source: &Source, sign: i32| {
            let terms = source.equation.terms.iter().filter(|it| position.grid()[it.0].is_none());
            let weights = terms.map(|&(cell, weight)| (equation.weight(cell), sign * weight));
            weights
                .map(|(own, added)| i32::from(own + added == 0) - i32::from(own == 0))
                .sum::<i32>()
        };
        let choices =
            (0..left.len()).flat_map(|at| [1, -1].map(|sign| (gain(left[at], sign), at, sign)));
        let Some((_, at, sign)) = choices.filter(|it| it.0 > 0).min_by_key(|it| -it.0) else {
            return used;
        };
        equation.add(&left[at].equation, sign);
        used.push(left.remove(at));
    }
}

/// Visits what the sums leave of each few houses that a changed cell bears on.
pub(super) fn each_area(
    position: &Candidates,
    sources: &[Source],
    most_houses: usize,
    changed: CellSet,
    mut visit: impl FnMut(Derived) -> Flow,
) -> Flow {
    let touched = sources.iter().filter(|source| source.cells.overlaps(changed));
    let changed = touched.fold(changed, |all, source| all | source.cells);
    let areas = model(position).areas().iter().take_while(|it| it.houses.len() <= most_houses);
    for area in areas.filter(|area| area.cells.overlaps(changed)) {
        let total = position.shape().size().house_sum() * area.houses.len() as i32;
        let mut equation = Equation::of_cells(area.cells, total);
        let used = simplify(position, &mut equation, sources);
        let sum = equation.open(position);
        visit(Derived {
            position,
            origin: Origin::Houses,
            houses: &area.houses,
            sources: &used,
            sum,
        })?;
    }
    GO_ON
}

impl Derived<'_> {
    pub(super) fn offer_any(&self, found: &mut Found) -> Flow {
        match self.sum.terms.len() {
            1 => self.offer_last(found),
            2..=MOST_BOUNDED => {
                self.offer_bounds(found)?;
                self.offer_combinations(MOST_BLANKS, found)
            }
            _ => GO_ON,
        }
    }
}

/// Cages alone have techniques of their own.
fn sources_beyond_cages(position: &Candidates) -> Vec<Source> {
    let model = model(position);
    let has_others = !model.sums.is_empty()
        || model.pairs.iter().any(|pair| matches!(pair.relation, Relation::Sum(_)));
    if has_others { Source::all(position, model) } else { Vec::new() }
}

/// `IS_SHORT` is for a single house that leaves few cells.
pub(in crate::logic) fn find_in_houses<const IS_SHORT: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    let sources = sources_beyond_cages(position);
    let most_houses = if sources.is_empty() {
        0
    } else if IS_SHORT {
        1
    } else {
        MOST_HOUSES
    };
    each_area(position, &sources, most_houses, found.changed, |derived| {
        let is_new = derived.sources.iter().any(|source| !source.is_cage)
            && IS_SHORT == (derived.houses.len() == 1 && derived.sum.terms.len() <= MOST_BLANKS);
        if is_new { derived.offer_any(found) } else { GO_ON }
    })
}

pub(in crate::logic) fn find_overlapping(position: &Candidates, found: &mut Found) -> Flow {
    let (sources, changed) = (sources_beyond_cages(position), found.changed);
    for (at, second) in sources.iter().enumerate() {
        for first in sources[..at].iter().filter(|it| (it.cells | second.cells).overlaps(changed)) {
            let shared = position.blank_among(first.cells & second.cells);
            let Some(cell) = shared.first().filter(|_| first.mark.rule != second.mark.rule) else {
                continue;
            };
            let sign = -(first.equation.weight(cell) * second.equation.weight(cell)).signum();
            let mut equation = first.equation.clone();
            equation.add(&second.equation, sign);
            let sum = equation.open(position);
            if !sum.cells().overlaps(shared) {
                let (origin, sources) = (Origin::Shared(shared), &[first, second]);
                Derived { position, origin, houses: &[], sources, sum }.offer_any(found)?;
            }
        }
    }
    GO_ON
}

/// Sums that have cells in one house are tighter together, because those cells all differ.
pub(in crate::logic) fn find_added(position: &Candidates, found: &mut Found) -> Flow {
    let (shape, sources) = (position.shape(), sources_beyond_cages(position));
    for house in shape.boxes_then_lines().filter(|_| !sources.is_empty()) {
        let blanks = position.blank_among(shape.members(house));
        let sides = sources.iter().flat_map(|source| [1, -1].map(|sign| (source, sign)));
        let sides = sides.filter_map(|(source, sign)| {
            let side = source.equation.terms.iter().filter(|term| term.1 == sign);
            let side = position.blank_among(side.map(|term| term.0).collect());
            let inside = side & blanks;
            (inside.len() > 1 || inside == side && !side.is_empty())
                .then_some((source, sign, inside))
        });
        add_more(position, &Vec::from_iter(sides), &mut Vec::new(), found)?;
    }
    GO_ON
}

/// A sum, the sign of one of its sides, and that side's blanks in a house.
type Side<'a> = (&'a Source, i32, CellSet);

fn add_more<'a>(
    position: &Candidates,
    rest: &[Side<'a>],
    chosen: &mut Vec<Side<'a>>,
    found: &mut Found,
) -> Flow {
    let sources = SmallVec::<[_; MOST_ADDED]>::from_iter(chosen.iter().map(|side| side.0));
    if chosen.len() > 1
        && sources.iter().any(|source| !source.is_cage)
        && sources.iter().any(|source| source.cells.overlaps(found.changed))
    {
        let mut equation = Equation::default();
        chosen.iter().for_each(|(source, sign, _)| equation.add(&source.equation, *sign));
        let sum = equation.open(position);
        if sum.terms.len() > MOST_BOUNDED {
            return GO_ON;
        }
        Derived { position, origin: Origin::Added, houses: &[], sources: &sources, sum }
            .offer_bounds(found)?;
    }
    for (at, &side) in rest.iter().enumerate().filter(|_| sources.len() < MOST_ADDED) {
        if chosen.iter().all(|it| !it.2.overlaps(side.2) && it.0.mark.rule != side.0.mark.rule) {
            chosen.push(side);
            add_more(position, &rest[at + 1..], chosen, found)?;
            chosen.pop();
        }
    }
    GO_ON
}
