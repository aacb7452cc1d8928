//! Marks that look alike, and so are taken to mean the same.

use sparkdoku_engine::{Cell, CellSet, Form, Rule, RuleKind, Size};

use super::tint::Tint;

/// The shape of a mark, which also says what its cells are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    /// The cells along it. A loop ends with its first.
    Line,
    /// A line from a bulb.
    Bulb,
    /// A line between two circles.
    Circles,
    /// A line between two diamonds.
    Diamonds,
    /// The cells of the circle or pill, and then the line from one of them.
    Arrow,
    Cage,
    /// Coloured cells that are joined by their edges.
    Shading,
    /// In a cell.
    Circle,
    /// In a cell.
    Square,
    /// On an edge.
    Dot,
    /// A Roman numeral on an edge.
    Numeral,
    /// An inequality sign. It points at the first of its two cells.
    Sign,
    /// The four cells around it, by rows.
    Corner,
    /// A row or a column, from the clue's end.
    Outside,
    /// A diagonal, from the clue's end.
    Diagonal,
}

const LINE: &str = "line|loop|renban|whisper|palindrome|nabner|zipper|entropic|modular";
/// What prose calls each look, and what it may call it if it uses none of those words.
const NAMES: [(Look, [&str; 2]); 15] = [
    (Look::Line, [LINE, "diagonal|path|snake"]),
    (Look::Bulb, ["thermo|thermometer", "bulb|line"]),
    (Look::Circles, [LINE, "arrow|circle"]),
    (Look::Diamonds, ["diamond|lockout", "line"]),
    (Look::Arrow, ["arrow|pill", "line"]),
    (Look::Cage, ["cage|killer", "region|area|shape|window"]),
    (
        Look::Shading,
        [
            "shaded|highlighted|colored|coloured|clone|fortress|region|area|window",
            "cell|square|circle|shape|column",
        ],
    ),
    (Look::Circle, ["circle|circled", ""]),
    (Look::Square, ["square", ""]),
    (Look::Dot, ["dot|kropki", "circle"]),
    (Look::Numeral, ["x|v|xv|xs|vs|xi|vi|xiii|viii|roman", ""]),
    (Look::Sign, ["inequality|sign|symbol|chevron", "arrow|greater"]),
    (Look::Corner, ["circle|quad|quadruple", "dot|corner|clue|arrow|intersection"]),
    (Look::Outside, ["outside|sandwich|xsum|skyscraper|room", "clue"]),
    (Look::Diagonal, ["diagonal|littlekiller", "outside"]),
];

impl Look {
    pub fn names(self) -> [&'static str; 2] {
        NAMES.iter().find(|it| it.0 == self).map_or([""; 2], |it| it.1)
    }

    /// Every word that names a mark.
    pub fn nouns() -> impl Iterator<Item = &'static str> {
        NAMES.iter().flat_map(|(_, [own, _])| own.split('|'))
    }

    /// How the rule is drawn, if prose could give that mark another meaning.
    fn of(kind: RuleKind) -> Option<(Self, &'static str)> {
        use RuleKind::*;
        Some(match kind {
            Thermometer | SlowThermometer => (Self::Bulb, "grey"),
            Between | DoubleArrow => (Self::Circles, "grey"),
            Lockout => (Self::Diamonds, "blue"),
            Whisper => (Self::Line, "green"),
            Renban => (Self::Line, "purple"),
            RegionSum => (Self::Line, "blue"),
            EntropicLine => (Self::Line, "peach"),
            Palindrome => (Self::Line, "grey"),
            Arrow => (Self::Arrow, "grey"),
            Cage => (Self::Cage, "black"),
            ExtraRegion => (Self::Shading, "grey"),
            Odd => (Self::Circle, "grey"),
            Even => (Self::Square, "grey"),
            WhiteDot => (Self::Dot, "white"),
            BlackDot => (Self::Dot, "black"),
            Xv => (Self::Numeral, "black"),
            Quadruple => (Self::Corner, "white"),
            LittleKiller => (Self::Diagonal, "black"),
            _ if kind.form() == Form::RowOrColumn => (Self::Outside, "black"),
            _ => return None,
        })
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Mark {
    pub cells: Vec<Cell>,
    /// Its text. A numeral's is its value, and an arrow's counts the cells of its circle.
    pub label: String,
}

impl Mark {
    pub fn new(cells: impl IntoIterator<Item = Cell>, label: impl ToString) -> Self {
        Self { cells: cells.into_iter().collect(), label: label.to_string() }
    }

    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    pub fn number(&self) -> Option<u16> {
        self.label.trim().parse().ok()
    }

    /// The label as a list of one or more digits.
    pub fn digits(&self, size: Size) -> Option<Vec<u16>> {
        let words = self.label.split([' ', ',', '\n']).filter(|word| !word.is_empty());
        let digits: Option<Vec<u16>> = match size.side() {
            ..10 => words.flat_map(str::chars).map(|it| Some(it.to_digit(10)? as u16)).collect(),
            _ => words.map(|word| word.parse().ok()).collect(),
        };
        digits.filter(|digits| !digits.is_empty())
    }

    /// A rule on all of its cells.
    pub fn rule(&self, kind: RuleKind, value: Option<u16>) -> Rule {
        Rule::new(kind, self.cells.iter().copied(), value)
    }

    /// A rule on each run of so many cells.
    pub fn runs(&self, kind: RuleKind, length: usize) -> Vec<Rule> {
        self.cells.windows(length).map(|run| Rule::new(kind, run.iter().copied(), [])).collect()
    }
}

pub(super) struct Group {
    pub look: Look,
    pub tint: Tint,
    pub marks: Vec<Mark>,
    /// The rules that the file gives for these marks. Drawings have none.
    pub declared: Vec<Rule>,
}

impl Group {
    /// The rules of all its marks, unless one of them does not fit.
    pub fn each<T: IntoIterator<Item = Rule>>(
        &self,
        rules: impl Fn(&Mark) -> Option<T>,
    ) -> Option<Vec<Rule>> {
        let lists: Option<Vec<T>> = self.marks.iter().map(rules).collect();
        Some(lists?.into_iter().flatten().collect())
    }

    /// One rule of the kind for each mark.
    pub fn all(&self, kind: RuleKind) -> Option<Vec<Rule>> {
        self.each(|mark| Some([mark.rule(kind, None)]))
    }

    /// The same, with each mark's number.
    pub fn numbered(&self, kind: RuleKind) -> Option<Vec<Rule>> {
        self.each(|mark| Some([mark.rule(kind, Some(mark.number()?))]))
    }

    pub fn cells(&self) -> CellSet {
        self.marks.iter().flat_map(|mark| mark.cells.iter().copied()).collect()
    }
}

/// Puts a drawn mark with its like.
pub(super) fn add(groups: &mut Vec<Group>, look: Look, tint: Tint, mark: Mark) {
    match groups.iter_mut().find(|group| (group.look, group.tint) == (look, tint)) {
        Some(group) if group.marks.contains(&mark) => {}
        Some(group) => group.marks.push(mark),
        None => groups.push(Group { look, tint, marks: vec![mark], declared: Vec::new() }),
    }
}

/// The marks of rules that are all of one kind.
pub(super) fn of_declared(rules: &[Rule], size: Size) -> Option<Group> {
    let (look, colour) = Look::of(rules.first()?.kind)?;
    let mark = |rule: &Rule| {
        let shown = match look {
            Look::Corner | Look::Arrow => &rule.values[..],
            _ if rule.value() == rule.kind.usual_value(size) => &[],
            _ => &rule.values[..rule.values.len().min(1)],
        };
        Mark::new(rule.cells.clone(), Vec::from_iter(shown.iter().map(u16::to_string)).join(" "))
    };
    let marks = rules.iter().map(mark).collect();
    Some(Group { look, tint: Tint::named(colour)?, marks, declared: rules.to_vec() })
}
