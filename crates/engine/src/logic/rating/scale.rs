//! Sukaku Explainer's order of techniques, and what each costs.

use super::{
    deadly_patterns::{self, Offer},
    for_length,
};
use crate::{
    CellSet,
    board::HouseKind,
    candidates::Candidates,
    logic::{
        Technique::{self, *},
        deduction::Deduction,
        found::{Finder, Flow},
        roles::Roles,
        techniques::{als_xz, chain, contradiction},
    },
};

/// One kind of step, and the least that it costs, in tenths.
pub(super) struct Entry {
    pub least: u8,
    pub search: Method,
}

pub(super) enum Method {
    /// The second function gives the cost above the least, or `None` for a pattern that the scale does
    /// not count. It may also change the step.
    Priced(Finder, Price),
    /// Offers each step with its cost above the least.
    Own(fn(&Candidates, Offer) -> Flow),
}

type Price = fn(&Candidates, &mut Deduction) -> Option<u8>;

const fn flat(technique: Technique) -> Entry {
    priced(technique.least_cost(), technique.finder(), |_, _| Some(0))
}

const fn priced(least: u8, find: Finder, price: Price) -> Entry {
    Entry { least, search: Method::Priced(find, price) }
}

/// The chains that are priced by their length and do most of the work, quickest first.
pub(super) const SWEPT: [Technique; 4] =
    [InferenceChain, DynamicContradiction, CellForcing, HouseForcing];

/// The groups before this one all give singles.
pub(super) const FIRST_WITH_FISH: usize = 7;

/// The most entries in a group.
pub(super) const LARGEST_GROUP: usize = 5;

/// The first group that has any step gives its cheapest, even if a later group has a cheaper one.
pub(super) const SCALE: &[&[Entry]] = &[
    &[flat(LastCell)],
    &[priced(12, HiddenSingle.finder(), |position, step| {
        Some(if position.shape().kind(step.houses[0]) == HouseKind::Box { 0 } else { 3 })
    })],
    &[priced(17, Pointing.finder(), direct)],
    &[priced(19, Claiming.finder(), direct)],
    &[priced(20, HiddenPair.finder(), direct)],
    &[flat(NakedSingle)],
    &[priced(25, HiddenTriple.finder(), direct)],
    &[flat(Pointing), flat(Claiming), flat(NakedPair), flat(XWing), flat(HiddenPair)],
    &[flat(NakedTriple), flat(Swordfish), flat(HiddenTriple)],
    &[
        flat(Skyscraper),
        flat(TwoStringKite),
        flat(TurbotFish),
        priced(43, chain::find_strong_links::<2, true>, |_, _| Some(0)),
    ],
    &[flat(XyWing), flat(XyzWing)],
    &[Entry { least: 45, search: Method::Own(deadly_patterns::unique_loops) }],
    &[flat(NakedQuad), flat(Jellyfish), flat(HiddenQuad)],
    &[
        priced(54, chain::find_strong_links::<3, false>, by_directions),
        priced(57, chain::find_strong_links::<3, true>, |_, _| Some(0)),
    ],
    &[priced(55, WxyzWing.finder(), |position, step| Some(u8::from(widest(position, step) == 3)))],
    &[Entry { least: 56, search: Method::Own(deadly_patterns::graves) }],
    &[
        priced(58, chain::find_strong_links::<4, false>, by_directions),
        priced(61, chain::find_strong_links::<4, true>, |_, _| Some(0)),
    ],
    &[priced(62, als_xz::find_wing::<4>, |position, step| {
        Some(2 - widest(position, step).abs_diff(3) as u8)
    })],
    &[Entry { least: 62, search: Method::Own(super::aligned::exclusions::<2>) }],
    &[priced(66, als_xz::find_wing::<5>, |_, _| Some(0))],
    &[
        priced(65, chain::find_xy_loop, |_, step| Some(for_length(step.links.len() - 2))),
        priced(66, XChain.finder(), by_length),
        priced(70, InferenceLoop.finder(), |_, step| Some(for_length(step.links.len() - 2))),
        priced(70, InferenceChain.finder(), by_length),
    ],
    &[priced(75, als_xz::find_wing::<6>, |_, _| Some(0))],
    &[Entry { least: 75, search: Method::Own(super::aligned::exclusions::<3>) }],
    &[priced(75, contradiction::find_in_one_digit, by_length)],
    &[priced(80, CellForcing.finder(), by_length), priced(80, HouseForcing.finder(), by_length)],
    &[
        priced(85, DynamicContradiction.finder(), by_length),
        priced(85, DynamicCellForcing.finder(), by_length),
        priced(85, DynamicHouseForcing.finder(), by_length),
    ],
];

/// An elimination that at once leaves a hidden single counts only as that single: in the house of a
/// hidden subset, or for locked candidates, in another house of the first one's kind.
fn direct(position: &Candidates, step: &mut Deduction) -> Option<u8> {
    let shape = position.shape();
    let (cell, digit) = step.eliminations.iter().find_map(|&(cell, digit)| {
        let house = shape.house_of(cell, shape.kind(step.houses[0]));
        let mut left = position
            .cells_in(house, digit)
            .iter()
            .filter(|&place| !step.eliminations.contains(&(place, digit)));
        Some((left.next().filter(|_| left.next().is_none())?, digit))
    })?;
    *step = Deduction::single(cell, digit, None);
    Some(0)
}

/// The most candidates in one cell of a wing's larger set.
fn widest(position: &Candidates, step: &Deduction) -> usize {
    let cells = if let Roles::AlsXz { second, .. } = step.roles {
        second.cells
    } else {
        CellSet::default()
    };
    cells.iter().map(|cell| position.digits(cell).len()).max().unwrap_or(3).min(5)
}

/// Strong links that are all parallel cost the least. A box adds a tenth, and so does a second direction.
fn by_directions(position: &Candidates, step: &mut Deduction) -> Option<u8> {
    let (shape, mut has) = (position.shape(), [false; 3]);
    for link in step.links.iter().filter(|link| link.is_strong()) {
        let (cells, digit) = (link.from().0 | link.to().0, link.to().1);
        let house =
            shape.houses_of(cells.first()?).find(|&it| position.cells_in(it, digit) == cells)?;
        has[shape.kind(house) as usize] = true;
    }
    Some(u8::from(has[0] && has[1]) + u8::from(has[2]))
}

fn by_length(_: &Candidates, step: &mut Deduction) -> Option<u8> {
    Some(for_length(step.links.len() + 1))
}
