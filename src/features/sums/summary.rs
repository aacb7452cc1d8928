//! What there is to say about the selected cells.

use sparkdoku_engine::{CellSet, Grid, RuleKind, Rules, Symbols};

use crate::{
    game::play::{Combination, MOST_COMBINATIONS, Sum, sum_of_cells},
    ui::labels,
};

#[derive(PartialEq)]
pub(super) struct Question {
    pub selected: CellSet,
    pub board: Grid,
    /// The sum to show, if it has the selected cells.
    pub chosen: Option<Sum>,
}

pub(super) struct Summary {
    pub question: Question,
    /// Those that have all the selected cells.
    sums: Vec<Sum>,
    shown: usize,
    /// `None` if there are too many, or there is no sum.
    combinations: Option<Vec<Combination>>,
    /// Of several selected cells.
    total: Option<u16>,
    has_cages: bool,
}

pub(super) struct Words {
    pub heading: String,
    /// The same for the strip, where it shares a row with the combinations.
    pub short_heading: String,
    pub remark: String,
    /// What the strip says in place of combinations.
    pub short_remark: Option<String>,
    /// The name and the label of the button that turns to the next sum, if there is another.
    pub next_sum: Option<[String; 2]>,
}

impl Summary {
    pub fn new(question: Question, rules: &Rules) -> Self {
        let Question { selected, ref board, ref chosen } = question;
        let total = (selected.len() > 1).then(|| sum_of_cells(selected, rules, board)).flatten();
        let mut sums = Sum::all(rules);
        sums.retain(|sum| {
            // Under the total of a whole line, its filling would read as a way to make that total.
            let is_hidden = total.is_some() && matches!(sum, Sum::Sandwich { .. });
            !selected.is_empty() && (selected - sum.cells()).is_empty() && !is_hidden
        });
        let shown = sums.iter().position(|sum| Some(sum) == chosen.as_ref()).unwrap_or(0);
        let combinations = sums.get(shown).and_then(|sum| sum.combinations(rules, board));
        Self { question, sums, shown, combinations, total, has_cages: rules.has(RuleKind::Cage) }
    }

    pub fn sum(&self) -> Option<&Sum> {
        self.sums.get(self.shown)
    }

    pub fn next_sum(&self) -> Option<&Sum> {
        self.sums.get(self.shown + 1).or(self.sums.first())
    }

    /// An empty sandwich has nothing to list.
    pub fn listed(&self) -> &[Combination] {
        self.combinations
            .as_deref()
            .filter(|all| all.iter().all(|it| it.total > 0))
            .unwrap_or_default()
    }

    /// `None` leaves the place to the puzzle's rules.
    pub fn words(&self, symbols: Symbols, has_undrawn_rules: bool) -> Option<Words> {
        let (selected, count) = (self.question.selected, self.question.selected.len());
        let Some(sum) = self.sum() else {
            let heading = match (count, self.total) {
                (_, Some(sum)) => tr!("selection-sum", count = count, sum = sum),
                (0 | 1, _) if self.has_cages && !has_undrawn_rules => {
                    tr!("no-cage-selected").into()
                }
                (0 | 1, _) => return None,
                _ => tr!("selection-no-sum", count = count),
            };
            let remark = if self.has_cages { tr!("about-cages") } else { tr!("about-totals") };
            let (short_heading, remark) = (heading.clone(), remark.into());
            return Some(Words {
                heading,
                short_heading,
                remark,
                short_remark: None,
                next_sum: None,
            });
        };
        let [heading, short_heading] = match self.total.filter(|_| selected != sum.cells()) {
            Some(sum) => [
                tr!("selection-sum", count = count, sum = sum),
                tr!("sum-short", sum = sum, count = count),
            ],
            None => headings(sum, &self.question.board, symbols),
        };
        let (remark, short_remark) = match self.combinations.as_deref() {
            None => (
                tr!("many-combinations", count = MOST_COMBINATIONS),
                Some(tr!("many-combinations-short").into()),
            ),
            Some([]) => (tr!("no-combination").into(), Some(tr!("no-combination-short").into())),
            Some(_) if self.listed().is_empty() => {
                let [low, high] = ends(&self.question.board, symbols);
                let remark = tr!("empty-sandwich", low = low, high = high);
                (remark.clone(), Some(remark))
            }
            Some(_) => (tr!("about-combinations").into(), None),
        };
        let (number, count) = (self.shown + 1, self.sums.len());
        let next_sum = (count > 1).then(|| {
            [tr!("next-sum", number = number, count = count), format!("{number}/{count} ›")]
        });
        Some(Words { heading, short_heading, remark, short_remark, next_sum })
    }
}

/// In full, and for the strip.
fn headings(sum: &Sum, board: &Grid, symbols: Symbols) -> [String; 2] {
    let size = board.size();
    let in_cells = |sum: u16, count: usize| {
        [tr!("sum-heading", sum = sum, count = count), tr!("sum-short", sum = sum, count = count)]
    };
    match sum {
        Sum::Cage(cage) => {
            let [sum, short] = in_cells(cage.sum, cage.cells.len());
            [tr!("cage-heading", sum = sum), short]
        }
        Sum::Diagonal { cells, sum } => {
            let [sum, short] = in_cells(*sum, cells.len());
            [tr!("diagonal-heading", sum = sum), short]
        }
        Sum::Arrow { shaft, .. } => {
            let tip = labels::cells(shaft.last().copied(), size);
            let heading = match sum.total(board) {
                Some(total) => {
                    let [sum, _] = in_cells(total, shaft.len());
                    tr!("arrow-heading-with-sum", tip = tip.clone(), sum = sum)
                }
                None => tr!("arrow-heading", tip = tip.clone()),
            };
            [heading, format!("→ {tip}")]
        }
        Sum::Sandwich { line, sum } => {
            let [(row, column), (next_row, _)] = [0, 1].map(|at| size.shape().position(line[at]));
            let line = if row == next_row {
                tr!("sandwich-row", number = row + 1)
            } else {
                tr!("sandwich-column", number = column + 1)
            };
            let [low, high] = ends(board, symbols);
            [tr!("sandwich-heading", line = line.clone(), sum = *sum, low = low, high = high), line]
        }
    }
}

/// The digits that a sandwich lies between.
fn ends(board: &Grid, symbols: Symbols) -> [&'static str; 2] {
    let digits = board.size().shape().digits();
    [digits.iter().next(), digits.iter().last()].map(|end| end.map_or("", |it| symbols.text(it)))
}
