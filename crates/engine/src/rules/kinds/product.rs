//! The digits in a product cage multiply to its number. They may repeat.

use super::prelude::*;

pub(in crate::rules) const PRODUCT_CAGE: Definition = Definition {
    form: Form::Product,
    add: |_, _| {},
    is_broken: |rule, filling| {
        let left = rule.cells.iter().fold(vec![rule.number()], |left, &cell| {
            let divided = |rest| filling.options(cell).filter_map(move |it| divide(rest, it));
            let mut left = Vec::from_iter(left.into_iter().flat_map(divided));
            left.sort_unstable();
            left.dedup();
            left
        });
        !left.contains(&1)
    },
    // The state is what the later cells must multiply to.
    narrow: Some(|rule, _, options| {
        machine::narrow(&rule.cells, options, [rule.number()], divide, |rest| rest == 1);
    }),
    figures: |rule, _, _| vec![Figure::ProductCage(rule.cell_set(), rule.number())],
};

fn divide(product: u32, value: u16) -> Option<u32> {
    product.is_multiple_of(value.into()).then(|| product / u32::from(value))
}

impl Rule {
    /// Cells whose digits multiply to the product. They may repeat, unless another rule forbids it.
    pub fn product_cage(cells: impl IntoIterator<Item = Cell>, product: u32) -> Self {
        Self::new(RuleKind::ProductCage, cells, [product as u16, (product >> 16) as u16])
    }
}
