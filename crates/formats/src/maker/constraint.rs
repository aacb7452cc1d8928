//! One constraint of the file: its type, and its marks as places of the setter's grid.

use std::{iter, str::FromStr};

use sparkdoku_engine::RuleKind;

use crate::{json::Value, published::Place};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Type {
    /// Each mark is one rule of this kind, or the whole constraint is if the kind has no cells.
    Rule(RuleKind),
    Givens,
    Regions,
    RowsAndColumns,
    SquareGroups,
    Clones,
    LookAndSay,
    Sequence,
    GroupLine,
    Custom,
    Lines,
    Cages,
    Symbols,
    Fog,
    FogTriggers,
    Unknown,
}

impl Type {
    fn of(number: u32, is_slow: bool) -> Self {
        use RuleKind::*;
        Self::Rule(match number {
            0 => return Self::Givens,
            1 => return Self::Regions,
            10 => FallingDiagonal,
            11 => RisingDiagonal,
            12 => AntiKing,
            13 => AntiKnight,
            14 => DisjointGroups,
            15 => NonConsecutive,
            16 => return Self::SquareGroups,
            100 => Even,
            101 => Odd,
            102 => Maximum,
            103 => Minimum,
            200 => WhiteDot,
            201 => BlackDot,
            202 => Xv,
            300 if is_slow => SlowThermometer,
            300 => Thermometer,
            301 => Cage,
            302 => return Self::Clones,
            303 => Quadruple,
            304 => return Self::LookAndSay,
            305 => ExtraRegion,
            400 => Renban,
            401 => Whisper,
            402 => Palindrome,
            403 => Between,
            404 => RegionSum,
            405 => return Self::Sequence,
            406 => return Self::GroupLine,
            407 => Lockout,
            408 => Arrow,
            409 => DoubleArrow,
            500 => LittleKiller,
            501 => Sandwich,
            502 => XSum,
            503 => Skyscraper,
            504 => NumberedRoom,
            600 => RowIndexer,
            601 => ColumnIndexer,
            1000 => return Self::Custom,
            2000 => return Self::Lines,
            2001 => return Self::Cages,
            2002 => return Self::Symbols,
            2003 => return Self::RowsAndColumns,
            4000 => return Self::Fog,
            4001 => return Self::FogTriggers,
            _ => return Self::Unknown,
        })
    }
}

/// How the file numbers the cells, corners and edges of a square grid.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    pub side: isize,
}

impl Numbering {
    pub fn place(self, index: usize) -> Place {
        [index as isize / self.side, index as isize % self.side]
    }

    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        (0..self.side.pow(2) as usize).map(move |index| self.place(index))
    }

    pub fn has(self, place: Place) -> bool {
        place.iter().all(|at| (0..self.side).contains(at))
    }

    /// `None` if some number is not a cell's.
    pub fn cells(self, list: &[Value]) -> Option<Vec<Place>> {
        let place = |value: &Value| Some(self.place(parse::<u16>(value)?.into()));
        list.iter().map(|value| place(value).filter(|&place| self.has(place))).collect()
    }

    fn edge(self, id: u16) -> Vec<Place> {
        let (row, at) = (id as isize / (2 * self.side), id as isize % (2 * self.side));
        match at < self.side {
            true => vec![[row, at - 1], [row, at]],
            false => vec![[row, at - self.side], [row + 1, at - self.side]],
        }
    }

    fn corner(self, id: u16) -> Vec<Place> {
        let (row, column) = (id as isize / (self.side + 1), id as isize % (self.side + 1));
        vec![[row - 1, column - 1], [row - 1, column], [row, column - 1], [row, column]]
    }

    /// The cells that an outside clue looks along, and the step from one to the next.
    fn ray(self, id: u16, diagonal: Option<isize>) -> Option<(Vec<Place>, Place)> {
        let from = [id as isize / (self.side + 2) - 1, id as isize % (self.side + 2) - 1];
        let steps: &[Place] = match diagonal {
            Some(1) => &[[-1, 1], [1, -1]],
            Some(-1) => &[[1, 1], [-1, -1]],
            _ => &[[0, 1], [0, -1], [1, 0], [-1, 0]],
        };
        let next = |place: Place, step: Place| {
            Some([place[0] + step[0], place[1] + step[1]]).filter(|&place| self.has(place))
        };
        let &step = steps.iter().find(|&&step| !self.has(from) && next(from, step).is_some())?;
        Some((iter::successors(next(from, step), |&place| next(place, step)).collect(), step))
    }
}

/// One cage, line, dot or clue.
#[derive(Default)]
pub(super) struct Mark<'a> {
    /// An arrow's start with those of its circle, as a rule's cells do.
    pub places: Vec<Place>,
    pub values: Vec<u16>,
    /// A cage's.
    pub label: &'a str,
    /// From an outside clue to the first place.
    pub step: Place,
}

impl Mark<'_> {
    /// Before the program had fog, setters marked its lights with a cage that SudokuPad knows.
    pub fn is_light(&self) -> bool {
        self.label.trim().eq_ignore_ascii_case("foglight")
    }

    fn new(places: Vec<Place>, values: impl IntoIterator<Item = u16>) -> Self {
        Self { places, values: values.into_iter().collect(), ..Self::default() }
    }
}

pub(super) struct Constraint<'a> {
    pub kind: Type,
    pub fields: &'a Value,
    pub marks: Vec<Mark<'a>>,
    /// Whether the setter keeps it only for its picture.
    pub is_ignored: bool,
}

impl<'a> Constraint<'a> {
    /// `None` if it has no type, or a mark that is not in the grid.
    pub fn of(fields: &'a Value, numbering: Numbering) -> Option<Self> {
        let kind = Type::of(number(fields, "type")?, fields.set_field("slow").is_some());
        let mut marks = marks(kind, fields, numbering)?;
        marks.retain(|mark| !mark.places.is_empty());
        Some(Self { kind, fields, marks, is_ignored: fields.set_field("solverIgnored").is_some() })
    }

    /// What the setter calls it.
    pub fn name(&self) -> &'a str {
        let names = [Some(self.fields), self.fields.field("definition")].into_iter().flatten();
        let name = names.map(|it| text(it, "name").trim()).find(|name| !name.is_empty());
        name.unwrap_or_else(|| text(self.fields, "type"))
    }

    pub fn is_drawn(&self) -> bool {
        match self.kind {
            Type::Lines | Type::Symbols => true,
            Type::Rule(RuleKind::RisingDiagonal | RuleKind::FallingDiagonal) => true,
            Type::Regions => self.is_ignored,
            _ => !self.marks.is_empty(),
        }
    }

    /// The numbers of a list such as `negative` or `groups`, in rising order.
    pub fn numbers(&self, key: &str) -> Vec<u32> {
        let mut numbers = Vec::from_iter(self.fields.list(key).iter().filter_map(parse::<u32>));
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }
}

fn marks(kind: Type, fields: &Value, numbering: Numbering) -> Option<Vec<Mark<'_>>> {
    use RuleKind::*;
    let lines = |key, value: Option<u16>| -> Option<Vec<Mark>> {
        let line = |line: &Value| Some(Mark::new(numbering.cells(line.items())?, value));
        fields.list(key).iter().map(line).collect()
    };
    let clues = fields.list("clues").iter();
    match kind {
        Type::Regions => Some(regions(fields.list("regions"), numbering)),
        Type::Rule(Even | Odd | Maximum | Minimum | RowIndexer | ColumnIndexer) => {
            let places = numbering.cells(fields.list("cells"))?;
            Some(places.into_iter().map(|place| Mark::new(vec![place], [])).collect())
        }
        Type::Rule(ExtraRegion) => {
            Some(vec![Mark::new(area(fields.list("cells"), numbering)?, [])])
        }
        Type::Rule(kind @ (WhiteDot | BlackDot | Xv)) => {
            let usual = [(WhiteDot, 1), (BlackDot, 2)].into_iter().find(|it| it.0 == kind);
            let dot = |clue| {
                let value = number(clue, "value").or(usual.map(|it| it.1))?;
                Some(Mark::new(numbering.edge(number(clue, "edge")?), [value]))
            };
            clues.map(dot).collect()
        }
        Type::Rule(Quadruple) => {
            let circle = |clue: &Value| {
                let digits: Option<Vec<_>> = clue.list("digits").iter().map(parse).collect();
                Some(Mark::new(numbering.corner(number(clue, "corner")?), digits?))
            };
            clues.map(circle).collect()
        }
        Type::Rule(Cage) | Type::Cages | Type::LookAndSay => {
            let cage = |cage| {
                let sum = number::<u16>(cage, "value").filter(|&sum| sum > 0);
                let has_label = sum.is_some() || kind != Type::Rule(Cage);
                let label = if has_label { text(cage, "value") } else { "" };
                Some(Mark { label, ..Mark::new(area(Value::list(cage, "cells"), numbering)?, sum) })
            };
            fields.list("cages").iter().map(cage).collect()
        }
        Type::Rule(Thermometer | SlowThermometer) => lines("thermometers", None),
        Type::Rule(Whisper) => lines("lines", number(fields, "minDifference")),
        Type::Rule(Renban | Palindrome | Between | RegionSum | Lockout | DoubleArrow)
        | Type::Sequence
        | Type::GroupLine => lines("lines", None),
        Type::Clones => lines("groups", None),
        Type::Rule(Arrow) => {
            let mut marks = Vec::new();
            for bulb in fields.list("bulbsWithArrows") {
                let circle = area(bulb.list("bulbCells"), numbering)?;
                let count = u8::try_from(circle.len()).ok().filter(|&count| count <= 16)?;
                let mut lines: Vec<_> = (bulb.list("arrows").iter())
                    .map(|line| numbering.cells(line.items()))
                    .collect::<Option<_>>()?;
                // A circle with no arrow is still drawn.
                lines.resize(lines.len().max(1), Vec::new());
                let arrow = |line| Mark::new([circle.clone(), line].concat(), [count.into()]);
                marks.extend(lines.into_iter().map(arrow));
            }
            Some(marks)
        }
        Type::Rule(LittleKiller | Sandwich | XSum | Skyscraper | NumberedRoom) => {
            let outside = |clue| {
                let Some(value) = number(clue, "value") else { return Some(Mark::default()) };
                let diagonal =
                    number(clue, "diagonal").filter(|_| kind == Type::Rule(LittleKiller));
                let (places, step) = numbering.ray(number(clue, "outerCell")?, diagonal)?;
                Some(Mark { step, ..Mark::new(places, [value]) })
            };
            clues.map(outside).collect()
        }
        _ => Some(Vec::new()),
    }
}

/// In reading order.
fn area(list: &[Value], numbering: Numbering) -> Option<Vec<Place>> {
    let mut places = numbering.cells(list)?;
    places.sort_unstable();
    places.dedup();
    Some(places)
}

fn regions(labels: &[Value], numbering: Numbering) -> Vec<Mark<'static>> {
    let labelled = numbering.places().zip(labels);
    let mut cells = Vec::from_iter(labelled.filter_map(|(at, it)| Some((parse::<u16>(it)?, at))));
    cells.sort_unstable();
    let region = |cells: &[(u16, Place)]| Mark::new(cells.iter().map(|it| it.1).collect(), []);
    cells.chunk_by(|a, b| a.0 == b.0).map(region).collect()
}

/// The constraints that are not switched off, each with its place in the list.
pub(super) fn enabled(puzzle: &Value) -> impl Iterator<Item = (usize, &Value)> {
    let all = puzzle.list("constraints").iter().enumerate();
    all.filter(|(_, constraint)| constraint.set_field("disabled").is_none())
}

pub(super) fn parse<T: FromStr>(value: &Value) -> Option<T> {
    value.scalar()?.trim().parse().ok()
}

pub(super) fn number<T: FromStr>(object: &Value, key: &str) -> Option<T> {
    parse(object.field(key)?)
}

/// Empty if there is none.
pub(super) fn text<'a>(object: &'a Value, key: &str) -> &'a str {
    object.set_field(key).and_then(Value::scalar).unwrap_or_default()
}
