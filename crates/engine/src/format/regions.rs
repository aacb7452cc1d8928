//! A jigsaw written as two grids: its clues, and a label for each cell's region.

use std::mem;

use super::{ReadError, Record, error::Cause};
use crate::{CellSet, Size};

type Read = Result<Record, ReadError>;

/// Stands for the regions until they are joined to their grid, if the labels make regions.
pub(super) fn of<T: PartialEq>(labels: &[T]) -> Option<Cause> {
    let size = *Size::ALL.iter().find(|size| size.area() == labels.len())?;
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
    Some(Cause::Regions(numbers.into_iter().flatten().collect()))
}

/// Joins regions to the grid before them, or else to the one after. Returns whether the last of the
/// records could still be joined to one that is yet to come.
pub(super) fn join(records: &mut Vec<Read>) -> bool {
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

pub(super) fn labels(record: &Read) -> Option<&[usize]> {
    if let Cause::Regions(labels) = record.as_ref().err()?.cause() { Some(labels) } else { None }
}

pub(super) fn joined(grid: &Read, regions: &Read) -> Option<Read> {
    let labels = labels(regions)?;
    let (clues, line) = match grid {
        Ok(record) => (record.rules().is_classic().then(|| record.grid())?, record.line()),
        // Its digits may clash in boxes that it does not have.
        Err(error) => (error.grid()?, error.line()),
    };
    let size = Some(clues.size()).filter(|size| size.area() == labels.len())?;
    let setup = crate::Setup::new(clues.clone(), Vec::from_iter(crate::Rule::jigsaw(size, labels)));
    Some(Record::of_setup(setup, line))
}
