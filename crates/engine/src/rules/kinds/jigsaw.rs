//! Irregular regions take the place of the boxes.

use super::prelude::*;
use crate::{Symmetry, random::Random};

/// The regions are part of the shape, which is made before any rule is added.
pub(in crate::rules) const JIGSAW: Definition = Definition {
    form: Form::Regions,
    add: |_, _| {},
    is_broken: |_, _| false,
    narrow: None,
    figures: no_figure,
};

/// For each cell of the board. Enough to bend every box out of shape.
const SWAPS_TRIED_PER_CELL: usize = 5;

impl Rule {
    /// The rule for regions, from any label for each cell. `None` if they are the usual boxes.
    pub fn jigsaw<T: PartialEq>(size: Size, labels: &[T]) -> Option<Self> {
        let rule = numbered(labels);
        let boxes = size.shape().cells().map(|cell| size.shape().region_of(cell) as u16);
        (!boxes.eq(rule.values.iter().copied())).then_some(rule)
    }
}

/// The rule for boxes that are turned on end. `None` if they are square, or the size has none.
pub fn tall_boxes(size: Size) -> Option<Rule> {
    size.has_boxes().then_some(())?;
    let places = size.shape().cells().map(|cell| size.shape().position(cell));
    let label = |(row, column)| (row / size.box_columns(), column / size.box_rows());
    Rule::jigsaw(size, &Vec::<(usize, usize)>::from_iter(places.map(label)))
}

fn numbered<T: PartialEq>(labels: &[T]) -> Rule {
    let mut seen = Vec::new();
    let number = |label| {
        seen.iter().position(|&known| known == label).unwrap_or_else(|| {
            seen.push(label);
            seen.len() - 1
        }) as u16
    };
    Rule::new(RuleKind::Jigsaw, [], labels.iter().map(number))
}

/// Starts from the boxes, which must have the symmetry. Neighbouring regions swap cells, and so do their
/// twins, for as long as all stay compact.
pub(in crate::rules) fn propose(size: Size, symmetry: Symmetry, random: &mut Random) -> Rule {
    let shape = size.shape();
    let around =
        Vec::from_iter(shape.cells().map(|cell| CellSet::from_iter(shape.neighbours(cell))));
    let edges = Vec::from_iter(shape.edges());
    let mut regions = vec![CellSet::default(); size.side()];
    shape.cells().for_each(|cell| regions[shape.region_of(cell)].insert(cell));
    let label =
        |regions: &[CellSet], cell| regions.iter().take_while(|it| !it.contains(cell)).count();
    // A line of cells has one inner edge fewer than it has cells. One more makes a 2×2 block.
    let is_compact = |region: CellSet| {
        let inner_edges: usize = region.iter().map(|it| (around[it.index()] & region).len()).sum();
        inner_edges / 2 >= size.side()
            && region.first().is_some_and(|first| shape.connected(first, region) == region)
    };
    for _ in 0..SWAPS_TRIED_PER_CELL * size.area() {
        let [given, beside] = edges[random.below(edges.len())];
        let [from, to] = [given, beside].map(|cell| regions[label(&regions, cell)]);
        let touches = |cell: &Cell| around[cell.index()].overlaps(from - given.into());
        let Some(taken) = random.pick((to - from).iter().filter(touches)) else { continue };
        let pair = CellSet::from_iter([given, taken]);
        let mut swapped = regions.clone();
        let twins = Some(symmetry.twins(shape, pair)).filter(|&twins| twins != pair);
        for pair in [Some(pair), twins].into_iter().flatten() {
            let is_changed = |region: &&mut CellSet| (**region & pair).len() == 1;
            swapped.iter_mut().filter(is_changed).for_each(|it| *it = (*it - pair) | (pair - *it));
        }
        let is_good = |&region: &CellSet| {
            regions.contains(&region)
                || swapped.contains(&symmetry.twins(shape, region)) && is_compact(region)
        };
        if swapped.iter().all(is_good) {
            regions = swapped;
        }
    }
    numbered(&Vec::from_iter(shape.cells().map(|cell| label(&regions, cell))))
}
