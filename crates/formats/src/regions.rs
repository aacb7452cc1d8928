//! A jigsaw written as two grids: its clues, and a label for each cell's region.

use std::mem;

use sparkdoku_engine::{CellSet, Rule, Setup};

use crate::{Read, ReadError, Record, error::Part, record, sizes};

/// Stands for the regions until they are joined to their grid, if the labels make regions.
pub(crate) fn of<T: PartialEq>(labels: &[T]) -> Option<ReadError> {
    let size = sizes::with_area(labels.len())?;
    let (shape, mut numbers) = (size.shape(), vec![None; labels.len()]);
    for first in shape.cells() {
        if numbers[first.index()].is_none() {
            let has_label = |at: usize| labels[at] == labels[first.index()];
            let region: CellSet = shape.cells().filter(|cell| has_label(cell.index())).collect();
            (region.len() == size.side() && shape.connected(first, region) == region)
                .then_some(())?;
            region.iter().for_each(|cell| numbers[cell.index()] = Some(first.index()));
        }
    }
    let mut error = ReadError::new("error-only-regions");
    error.part = Some(Part::Regions(numbers.into_iter().flatten().collect()));
    Some(error)
}

/// Joins regions to the grid before them, or else to the one after. Returns whether the last of the
/// records could still be joined to one that is yet to come.
pub(crate) fn join(records: &mut Vec<Read>) -> bool {
    let mut is_last_free = !records.is_empty();
    if records.iter().any(|record| labels(record).is_some()) {
        for record in mem::take(records) {
            let last = records.last().filter(|_| is_last_free);
            let both = last.and_then(|it| joined(it, &record).or_else(|| joined(&record, it)));
            is_last_free = both.is_none();
            records.truncate(records.len() - usize::from(!is_last_free));
            records.push(both.unwrap_or(record));
        }
    }
    is_last_free
}

pub(crate) fn labels(record: &Read) -> Option<&[usize]> {
    if let Part::Regions(it) = record.as_ref().err()?.part.as_ref()? { Some(it) } else { None }
}

/// The grid's digits may clash in boxes that it does not have.
pub(crate) fn joined(grid: &Read, regions: &Read) -> Option<Read> {
    let (labels, (clues, line)) = (labels(regions)?, record::as_classic(grid)?);
    let size = Some(clues.size()).filter(|size| size.area() == labels.len())?;
    let rules = Vec::from_iter(Rule::jigsaw(size, labels));
    Some(record::at_line(Record::new(Setup::new(clues.clone(), rules)), line))
}
