//! The rules of variants: what they add to a board, and whether a grid keeps them.
//!
//! | File | Job |
//! |---|---|
//! | [`kinds`] | One file for each kind of rule |
//! | [`table`] | The list of those kinds, and of the variants that can be generated |
//! | [`rule`], [`form`] | One rule of a puzzle as data, and the cells and numbers that it may have |
//! | [`entry`] | How a setter enters a rule |
//! | [`model`] | The few constraints that the rules become, which are all that the solvers know |
//! | [`machine`] | The general constraint along a line |
//! | [`areas`], [`rims`], [`combinations`] | The arithmetic of cages |
//! | [`figure`], [`descriptions`] | What to draw, and what to tell the player |
//! | [`in_play`] | Candidates and clashes on a player's board |
//! | [`published`] | A setter's words, drawings, fog and solution |
//! | [`stored`] | Rules as saves and links store them |
//! | [`proposal`] | Proposes symmetric marks, for the generator |

mod areas;
mod combinations;
mod descriptions;
mod entry;
mod figure;
mod form;
mod in_play;
mod kinds;
pub(crate) mod machine;
mod model;
mod proposal;
pub(crate) mod published;
mod relation;
mod rims;
mod rule;
mod stored;
mod table;

use std::{
    fmt, hash,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize};

use crate::{Cell, DigitSet, Grid, Shape, Size};
pub(crate) use areas::{Area, Balance, disjoint};
pub(crate) use combinations::with_sum;
pub use entry::Numbers;
pub use figure::{CellSign, ClueSign, EdgeSign, Figure, LineStyle};
pub(crate) use form::check_all;
pub use form::{DIAGONALS, Form, RuleError};
pub use in_play::Clash;
pub(crate) use kinds::{cycle, indexing, nabner, sandwich, x_sum};
pub use kinds::{jigsaw::tall_boxes, windoku::windows as windoku_windows};
pub(crate) use model::{Cage, Model, Pair, Sum};
pub(crate) use proposal::{Marks, Proposal};
use published::Published;
pub(crate) use relation::Relation;
pub(crate) use rims::Rims;
pub(crate) use rule::Options;
pub use rule::Rule;
use stored::SentRules;
pub(crate) use stored::{StoredRules, credit};
pub(crate) use table::RuleSource;
pub use table::{RuleKind, Variant};

/// Bounds the memory and the time that preparing a puzzle takes.
pub(crate) const MAX_RULES: usize = 2000;

/// What a solution must keep to: the classic rules of a size, and any that a variant adds.
///
/// These are the checked and compiled rules of a [`Setup`](crate::Setup), and are cheap to clone.
///
/// ```
/// use sparkdoku_engine::{Grid, Rule, RuleKind, Setup, Size};
///
/// let setup = Setup::new(Grid::empty(Size::Four), vec![Rule::global(RuleKind::AntiKnight)]);
/// assert_eq!(setup.prepare()?.count_solutions(&setup.clues, 100), 24);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "SentRules", try_from = "SentRules")]
pub struct Rules {
    classic: &'static Shape,
    variant: Option<Arc<Prepared>>,
}

struct Prepared {
    list: Vec<Rule>,
    title: String,
    author: String,
    published: Option<Box<Published>>,
    /// `None` if the list is empty.
    model: Option<Model>,
}

impl Rules {
    /// Rows, columns and boxes, and nothing else.
    pub fn classic(size: Size) -> &'static Self {
        static CLASSIC: [OnceLock<Rules>; Size::ALL.len()] = [const { OnceLock::new() }; _];
        CLASSIC[size.index()].get_or_init(|| Self { classic: size.shape(), variant: None })
    }

    /// For rules that the engine made itself, and that need no check.
    pub(crate) fn of(size: Size, rules: Vec<Rule>) -> Self {
        debug_assert!(rules.iter().all(|rule| form::check(rule, size).is_ok()), "{rules:?}");
        Self::compile(size, rules, ["", ""], None)
    }

    /// For code that needs a model. Classic rules have none, so they get a rule that allows every digit.
    pub(crate) fn with_model(&self) -> Self {
        let anything =
            Rule::new(RuleKind::Candidates, [Cell::from_index(0)], 1..=self.size().side() as u16);
        if self.is_classic() { Self::of(self.size(), vec![anything]) } else { self.clone() }
    }

    /// For a search alone. The rules at these indices ask nothing, but a dot still lifts a negative rule
    /// from its edge, as it would not if it were taken away.
    pub(crate) fn muting(&self, indices: &[usize]) -> Self {
        let (list, (title, author, published)) = (self.list().to_vec(), Default::default());
        let model = (!list.is_empty()).then(|| Model::new(self.size(), &list, indices));
        let variant = Some(Arc::new(Prepared { list, title, author, published, model }));
        Self { classic: self.classic, variant }
    }

    /// Whether the grid keeps one more rule, under these regions.
    pub(crate) fn is_kept_by(&self, rule: &Rule, grid: &Grid) -> bool {
        let filling = rule::Filling { grid, shape: self.shape(), rules: self.list() };
        !(rule.kind.definition().is_broken)(rule, &filling)
    }

    pub(crate) fn checked(
        size: Size,
        list: Vec<Rule>,
        credits: [&str; 2],
        published: Option<Box<Published>>,
    ) -> Result<Self, RuleError> {
        check_all(&list, size)?;
        published.iter().try_for_each(|published| published.check(size, list.len()))?;
        Ok(Self::compile(size, list, credits, published))
    }

    /// `credits` are the title and the author.
    pub(crate) fn compile(
        size: Size,
        list: Vec<Rule>,
        credits: [&str; 2],
        published: Option<Box<Published>>,
    ) -> Self {
        let variant = (!list.is_empty() || published.is_some()).then(|| {
            let model = (!list.is_empty()).then(|| Model::new(size, &list, &[]));
            let [title, author] = credits.map(credit);
            Arc::new(Prepared { list, title, author, published, model })
        });
        Self { classic: size.shape(), variant }
    }

    /// The same picture, with only those of the setter's own rules that pass the test.
    pub(crate) fn without_guesses(&self, test: impl Fn(&Rule) -> bool) -> Self {
        let Some(published) = self.published() else { return self.clone() };
        let declared = &self.list()[..self.list().len() - published.guesses];
        let list = Vec::from_iter(declared.iter().filter(|rule| test(rule)).cloned());
        let marks = Some(self.marks().to_vec()).filter(|marks| *marks != list);
        let published = Published { marks, guesses: 0, ..published.clone() };
        Self::compile(self.size(), list, self.credits(), Some(published.into()))
    }

    /// Whether the solvers know no rule beyond rows, columns and boxes.
    pub fn is_classic(&self) -> bool {
        self.model().is_none()
    }

    /// Whether a line of clues says all there is to the puzzle, but for its setter's words.
    pub fn is_plain(&self) -> bool {
        let has_picture = |it: &Published| !it.drawings.is_empty() || it.fog.is_some();
        self.is_classic() && self.marks().is_empty() && !self.published().is_some_and(has_picture)
    }

    /// The setter's words, drawings, fog and solution.
    pub fn published(&self) -> Option<&Published> {
        self.variant.as_ref()?.published.as_deref()
    }

    /// The rules that draw their own [figures](Self::figures).
    pub fn marks(&self) -> &[Rule] {
        self.published().and_then(|published| published.marks.as_deref()).unwrap_or(self.list())
    }

    /// Whether the grid is full, has the clues, and breaks no rule.
    pub fn are_solved_by(&self, clues: &Grid, grid: &Grid) -> bool {
        clues.size() == grid.size()
            && grid.filled().count() == grid.size().area()
            && clues.filled().all(|(cell, digit)| grid[cell] == Some(digit))
            && self.allows(grid)
    }

    pub(crate) fn credits(&self) -> [&str; 2] {
        [self.title(), self.author()].map(Option::unwrap_or_default)
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.classic.size()
    }

    /// The board, with a jigsaw's regions and the peers that the rules add.
    #[inline]
    pub fn shape(&self) -> &Shape {
        self.model().map_or(self.classic, |model| &model.shape)
    }

    /// The digits that the cell may hold on an empty board, such as the odd ones.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let limited = self.model().and_then(|model| model.candidates.get(cell.index()));
        limited.copied().unwrap_or(self.classic.digits())
    }

    /// Whether the grid is of this size, and its digits break no rule. They break one if no digits in
    /// its empty cells could keep it.
    pub fn allows(&self, grid: &Grid) -> bool {
        let shape = self.shape();
        let filling = rule::Filling { grid, shape, rules: self.list() };
        grid.size() == self.size()
            && shape.houses().all(|house| !filling.repeats(shape.cells_in(house)))
            && self.list().iter().all(|rule| !(rule.kind.definition().is_broken)(rule, &filling))
    }

    /// The puzzle's title, if it came with one.
    pub fn title(&self) -> Option<&str> {
        self.variant.as_ref().map(|it| &*it.title).filter(|text| !text.is_empty())
    }

    /// The puzzle's setter, if it came with one.
    pub fn author(&self) -> Option<&str> {
        self.variant.as_ref().map(|it| &*it.author).filter(|text| !text.is_empty())
    }

    /// The variants that these rules belong to. `None` if some rule is of none that can be generated.
    pub fn variants(&self) -> Option<Vec<Variant>> {
        let fog = self.published().and_then(|it| it.fog.as_ref()).map(|_| Variant::Fog);
        Some(Variant::of(self.list())?.into_iter().chain(fog).collect())
    }

    /// What to draw on the board for these rules. A jigsaw's regions are in [`Self::shape`].
    pub fn figures(&self) -> Vec<Figure> {
        let mut figures = Vec::new();
        for kind in RuleKind::ALL {
            for (nth, rule) in self.marks().iter().filter(|rule| rule.kind == *kind).enumerate() {
                figures.extend((kind.definition().figures)(rule, self.size(), nth));
            }
        }
        figures
    }

    /// The rules beyond rows, columns and boxes.
    pub fn list(&self) -> &[Rule] {
        self.variant.as_ref().map_or(&[], |variant| &variant.list)
    }

    /// A mark's name with its place, such as `the white dot between r1c1 and r1c2`.
    pub fn english_name(&self, mark: &Rule) -> String {
        mark.full_name(self.shape()).to_string()
    }

    /// Such as `r1c2`.
    pub fn cell_names(&self, cells: &[Cell]) -> Vec<String> {
        let places = cells.iter().map(|&cell| self.shape().position(cell));
        places.map(|(row, column)| format!("r{}c{}", row + 1, column + 1)).collect()
    }

    /// Whether some rule is of this kind.
    pub fn has(&self, kind: RuleKind) -> bool {
        self.list().iter().any(|rule| rule.kind == kind)
    }

    /// `None` for the classic rules.
    #[inline]
    pub(crate) fn model(&self) -> Option<&Model> {
        self.variant.as_ref()?.model.as_ref()
    }

    fn key(&self) -> (Size, &[Rule], [&str; 2], Option<&Published>) {
        (self.size(), self.list(), self.credits(), self.published())
    }
}

impl AsRef<[Rule]> for Rules {
    fn as_ref(&self) -> &[Rule] {
        self.list()
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Rules {}

impl hash::Hash for Rules {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.size()).field(&self.list()).finish()
    }
}
