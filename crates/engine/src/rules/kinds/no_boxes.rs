//! Only the rows and the columns hold each digit once.

use super::prelude::*;

/// The shape, which is made before any rule is added, has no boxes.
pub(in crate::rules) const NO_BOXES: Definition = Definition {
    form: Form::Global,
    add: |_, _| {},
    is_broken: |_, _| false,
    narrow: None,
    figures: no_figure,
};

impl Rule {
    /// The rules for a board on which digits do not repeat in exactly these regions, besides the rows
    /// and the columns. There are none if the regions are the size's usual boxes, or if it has neither.
    pub fn layout(size: Size, regions: &[CellSet]) -> Vec<Self> {
        let (shape, side) = (size.shape(), size.side());
        let is_line = |region: CellSet| {
            shape.houses().take(2 * side).any(|line| shape.members(line) == region)
        };
        let regions = Vec::from_iter(regions.iter().copied().filter(|it| !it.is_empty()));
        let region_of = |cell| regions.iter().position(|region| region.contains(cell));
        let labels: Option<Vec<usize>> = shape.cells().map(region_of).collect();
        let are_houses = regions.len() == side && regions.iter().all(|it| it.len() == side);
        if let Some(labels) = labels.filter(|_| are_houses)
            && !regions.iter().all(|&region| is_line(region))
        {
            return Vec::from_iter(Self::jigsaw(size, &labels));
        }
        let no_boxes = size.has_boxes().then(|| Self::global(RuleKind::NoBoxes));
        let rule = |region: CellSet| match region.len() == side {
            true => Self::new(RuleKind::ExtraRegion, region.iter(), []),
            false => Self::cage(region.iter(), None),
        };
        let says_more = |region: &CellSet| region.len() > 1 && !is_line(*region);
        no_boxes.into_iter().chain(regions.into_iter().filter(says_more).map(rule)).collect()
    }
}
