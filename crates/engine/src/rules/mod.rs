//! The rules of variants: what they add to a board, and whether a grid keeps them.
//!
//! | File | Job |
//! |---|---|
//! | [`kinds`] | One file for each kind of rule |
//! | [`table`] | The list of those kinds, and of the variants that can be generated |
//! | [`rule`], [`form`] | One rule of a puzzle as data, and the cells and numbers that it may have |
//! | [`model`] | The few constraints that the rules become, which are all that the solvers know |
//! | [`areas`], [`combinations`] | The arithmetic of cages |
//! | [`figure`], [`descriptions`] | What to draw, and what to tell the player |
//! | [`in_play`] | Candidates and clashes on a player's board |
//! | [`stored`] | Rules as saves and links store them |
//! | [`proposal`] | Places marks that fit a solution, for the generator |

mod areas;
mod combinations;
mod descriptions;
mod figure;
mod form;
mod in_play;
mod kinds;
mod model;
mod proposal;
mod relation;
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
pub use figure::{CellSign, EdgeSign, Figure, LineStyle};
pub(crate) use form::check_all;
pub use form::{DIAGONALS, Form, RuleError};
pub use in_play::Clash;
pub(crate) use kinds::{between, quadruple};
pub use kinds::{jigsaw::tall_boxes, windoku::windows as windoku_windows};
pub(crate) use model::{Group, Model, Pair, Sum};
pub(crate) use proposal::Proposal;
pub(crate) use relation::Relation;
pub(crate) use rule::Options;
pub use rule::Rule;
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
#[serde(into = "StoredRules", try_from = "StoredRules")]
pub struct Rules {
    classic: &'static Shape,
    variant: Option<Arc<Prepared>>,
}

struct Prepared {
    list: Vec<Rule>,
    title: String,
    author: String,
    model: Model,
}

impl Rules {
    /// Rows, columns and boxes, and nothing else.
    pub fn classic(size: Size) -> &'static Self {
        static CLASSIC: [OnceLock<Rules>; Size::ALL.len()] = [const { OnceLock::new() }; _];
        CLASSIC[size as usize].get_or_init(|| Self { classic: size.shape(), variant: None })
    }

    /// For rules that the engine made itself, and that need no check.
    pub(crate) fn of(size: Size, rules: Vec<Rule>) -> Self {
        debug_assert!(rules.iter().all(|rule| form::check(rule, size).is_ok()), "{rules:?}");
        Self::compile(size, rules, "", "")
    }

    pub(crate) fn checked(
        size: Size,
        list: Vec<Rule>,
        title: &str,
        author: &str,
    ) -> Result<Self, RuleError> {
        check_all(&list, size)?;
        Ok(Self::compile(size, list, title, author))
    }

    fn compile(size: Size, list: Vec<Rule>, title: &str, author: &str) -> Self {
        let variant = (!list.is_empty()).then(|| {
            let model = Model::new(size, &list);
            Arc::new(Prepared { list, title: credit(title), author: credit(author), model })
        });
        Self { classic: size.shape(), variant }
    }

    /// Whether there is no rule beyond rows, columns and boxes.
    pub fn is_classic(&self) -> bool {
        self.variant.is_none()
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
        Variant::of(self.list())
    }

    /// What to draw on the board for these rules. A jigsaw's regions are in [`Self::shape`].
    pub fn figures(&self) -> Vec<Figure> {
        let mut figures = Vec::new();
        for kind in RuleKind::ALL {
            for (nth, rule) in self.list().iter().filter(|rule| rule.kind == *kind).enumerate() {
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
        let name = mark.name(self.shape(), mark.cells[0]);
        match mark.kind.definition().form {
            Form::Edge => format!("{name} between {}", self.cell_names(&mark.cells).join(" and ")),
            _ => name.to_string(),
        }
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
        self.variant.as_ref().map(|variant| &variant.model)
    }

    fn key(&self) -> (Size, &[Rule], Option<&str>, Option<&str>) {
        (self.size(), self.list(), self.title(), self.author())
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
