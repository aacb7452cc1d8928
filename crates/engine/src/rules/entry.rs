//! How a setter enters a rule: the cells that they pick, in order, and the numbers that they type. It
//! follows from the rule's form, so an editor and a reader of text need no code for a new rule.

use super::{DIAGONALS, Form, Rule, RuleError, RuleKind, form::check};
use crate::{Cell, CellSet, Size, Symmetry};

/// The numbers that are typed for a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// It has none.
    None,
    /// One, which may be left out: a cage's sum, a dot's difference, or the cells of an arrow's pill.
    Optional,
    /// One.
    Required,
    /// Some digits, or for regions each cell's region.
    Several,
}

impl RuleKind {
    /// What is typed for a rule of this kind.
    pub fn numbers(self) -> Numbers {
        match self.form() {
            Form::Candidates | Form::Corner | Form::Regions => Numbers::Several,
            Form::Cage => Numbers::Optional,
            _ if self.usual_value(Size::Nine).is_some() => Numbers::Optional,
            Form::Edge | Form::Product | Form::Diagonal | Form::RowOrColumn => Numbers::Required,
            _ => Numbers::None,
        }
    }
}

impl Rule {
    /// The rule for these picked cells and typed numbers.
    ///
    /// | Form | The cells are |
    /// |---|---|
    /// | `Arrow` | The circle or the pill, and then the line, which leaves from the last of them that it touches |
    /// | `Diagonal`, `RowOrColumn` | The cell beside the clue, and the next one. A diagonal in a corner needs only the first |
    /// | `Corner` | Two cells across the corner, or all four |
    /// | Any other | As [`Form`] says |
    ///
    /// ```
    /// use sparkdoku_engine::{Rule, RuleKind, Size};
    ///
    /// let cells = [0, 1].map(|column| Size::Nine.shape().cell(0, column).unwrap());
    /// let clue = Rule::entered(RuleKind::Sandwich, Size::Nine, &cells, &[12])?;
    /// assert_eq!(clue.cells.len(), 9);
    /// assert_eq!(clue.as_entered(Size::Nine), (cells.to_vec(), vec![12]));
    /// # Ok::<(), sparkdoku_engine::RuleError>(())
    /// ```
    pub fn entered(
        kind: RuleKind,
        size: Size,
        cells: &[Cell],
        numbers: &[u32],
    ) -> Result<Self, RuleError> {
        let is_on_board = cells.iter().all(|cell| cell.index() < size.area());
        let place = cells.first().filter(|_| is_on_board).map(|&cell| size.shape().position(cell));
        let rule = is_on_board.then(|| Self::unchecked(kind, size, cells, numbers)).flatten();
        let rule = rule.ok_or(RuleError::Misshapen(kind, place))?;
        check(&rule, size).map(|()| rule)
    }

    fn unchecked(kind: RuleKind, size: Size, cells: &[Cell], numbers: &[u32]) -> Option<Self> {
        let (shape, mut cells) = (size.shape(), cells.to_vec());
        if let (Form::Product, &[product]) = (kind.form(), numbers) {
            cells.sort_unstable();
            return Some(Self::new(kind, cells, [product as u16, (product >> 16) as u16]));
        }
        let mut values: Vec<u16> =
            numbers.iter().map(|&it| it.try_into().ok()).collect::<Option<_>>()?;
        values.extend(kind.usual_value(size).filter(|_| numbers.is_empty()));
        match kind.form() {
            Form::Area | Form::Cage | Form::Edge => cells.sort_unstable(),
            Form::Candidates => {
                values.sort_unstable();
                values.dedup();
            }
            Form::Arrow => {
                let (circle, line) = cells.split_at_checked(values[0].into())?;
                let touches = |&&cell: &&Cell| {
                    line.first().is_some_and(|&next| {
                        shape.offset_between(cell, next).iter().all(|it| it.abs() <= 1)
                    })
                };
                let start = *circle.iter().rfind(touches).or(circle.last())?;
                cells.insert(circle.len(), start);
            }
            form @ (Form::Diagonal | Form::RowOrColumn) => {
                let leaves = |by: &[isize; 2]| {
                    [-1, 1]
                        .iter()
                        .all(|sign| shape.offset(cells[0], by.map(|it| it * sign)).is_none())
                };
                let by = match cells[..] {
                    [_] if form == Form::Diagonal => DIAGONALS.into_iter().find(leaves)?,
                    [first, second, ..] if first != second => shape.offset_between(first, second),
                    _ => return None,
                };
                let across = Vec::from_iter(std::iter::successors(Some(cells[0]), |&it| {
                    shape.offset(it, by)
                }));
                cells = Some(across).filter(|across| across.starts_with(&cells))?;
                values.extend(DIAGONALS.iter().position(|&it| it == by).map(|it| it as u16));
            }
            Form::Corner => {
                if let [first, second] = cells[..] {
                    let [down, right] = shape.offset_between(first, second);
                    cells.extend([
                        shape.offset(first, [down, 0])?,
                        shape.offset(first, [0, right])?,
                    ]);
                }
                cells.sort_unstable();
                values.sort_unstable();
            }
            _ => {}
        }
        Some(Self::new(kind, cells, values))
    }

    /// The fewest cells and numbers from which [`Self::entered`] makes a rule that means the same.
    pub fn as_entered(&self, size: Size) -> (Vec<Cell>, Vec<u32>) {
        let mut cells = self.cells.to_vec();
        let mut numbers = Vec::from_iter(self.values.iter().map(|&value| u32::from(value)));
        match self.kind.form() {
            Form::Product => numbers = vec![self.number()],
            Form::Arrow => _ = cells.remove(self.values[0].into()),
            Form::Diagonal | Form::RowOrColumn => {
                cells.truncate(2);
                numbers.truncate(1);
            }
            _ => {}
        }
        if self.value().is_some() && self.value() == self.kind.usual_value(size) {
            numbers.clear();
        }
        (cells, numbers)
    }

    /// The same rule on the twins of its cells. `None` if those are its own cells.
    pub fn twin(&self, size: Size, symmetry: Symmetry) -> Option<Self> {
        let (mut cells, numbers) = self.as_entered(size);
        cells.iter_mut().for_each(|cell| *cell = symmetry.twin(size.shape(), *cell));
        let twin = Self::entered(self.kind, size, &cells, &numbers).ok()?;
        (CellSet::from(twin.cells.to_vec()) != self.cell_set()).then_some(twin)
    }
}
