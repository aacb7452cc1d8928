//! No two digits on a nabner are equal or consecutive, wherever they stand on it.

use super::prelude::*;

pub(in crate::rules) const NABNER: Definition = Definition {
    form: Form::Line,
    add: |rule, model| {
        model.all_different(rule.cell_set());
        model.relate(rule.cell_set().pairs().map(<[Cell; 2]>::from), Relation::Apart(2));
        let (digits, mut sets) = (model.shape.digits(), Vec::new());
        each_set(rule.cell_set(), &|_| digits, &mut |set| sets.push(set));
        model.list_sets(sets);
    },
    is_broken: |rule, filling| {
        let cells = rule.cell_set();
        let mut values = Vec::from_iter(cells.iter().filter_map(|cell| filling.value(cell)));
        let is_clash = filling.any_pair(cells.pairs().map(Into::into), |a, b| a.abs_diff(b) < 2);
        // Taking the smallest digit that fits leaves the most room for more.
        for value in 1..=filling.shape.size().side() as u16 {
            if values.iter().all(|it| it.abs_diff(value) >= 2) {
                values.push(value);
            }
        }
        is_clash || values.len() < cells.len()
    },
    narrow: Some(|rule, _, options| {
        let (cells, mut allowed) = (rule.cell_set(), DigitSet::default());
        each_set(cells, &|cell| options[cell.index()], &mut |set| allowed = allowed | set);
        cells.iter().for_each(|cell| options[cell.index()] = options[cell.index()] & allowed);
    }),
    figures: |rule, size, _| line(rule, size, LineStyle::Nabner),
};

/// Visits the sets with no two consecutive digits that have a digit for each cell.
pub(crate) fn each_set(
    cells: CellSet,
    options: &dyn Fn(Cell) -> DigitSet,
    visit: &mut dyn FnMut(DigitSet),
) {
    fn extend(set: DigitSet, free: DigitSet, count: usize, visit: &mut dyn FnMut(DigitSet)) {
        if count == 0 {
            return visit(set);
        }
        for digit in free.iter().filter(|_| free.len() >= count) {
            let later = free - DigitSet::between(1, i32::from(digit.get()) + 1);
            extend(set | digit.into(), later, count - 1, visit);
        }
    }
    let all = cells.iter().fold(DigitSet::default(), |all, cell| all | options(cell));
    extend(DigitSet::default(), all, cells.len(), &mut |set| {
        if cells.iter().all(|cell| !(options(cell) & set).is_empty()) {
            visit(set);
        }
    });
}
