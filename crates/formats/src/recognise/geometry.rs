//! Finds the marks in a setter's drawings.

use std::collections::BTreeMap;

use sparkdoku_engine::{Cell, CellSet, DIAGONALS, Drawing, Form, Point, Rule, Shape};

use super::{
    group::{self, Group, Look, Mark},
    tint::Tint,
    tracing::{self, Line, cell_at, place},
};

const CELL: i32 = Point::CELL;
/// A picture with more lines or kinds of mark than these is art, and would take long to read.
const MOST_LINES: usize = 400;
const MOST_GROUPS: usize = 60;
const NUMERALS: [&str; 15] = [
    "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV", "XV", "XVI",
    "XVII",
];
/// In the order of [`DIAGONALS`].
const DIAGONAL_ARROWS: [&str; 4] = ["↘⬊⇘", "↙⬋⇙", "↗⬈⇗", "↖⬉⇖"];
/// Inequality signs that point right, down, left and up.
const SIGNS: [&str; 4] = [">＞›", "∨˅", "<＜‹", "^∧˄"];

/// What is drawn at an edge, at a corner or outside the grid.
#[derive(Default)]
struct Spot {
    text: String,
    /// Of its text, in degrees.
    angle: i16,
    ink: Option<Tint>,
    /// The colour of a round shape.
    disc: Option<Tint>,
    /// An arrow's step down and right.
    way: Option<[isize; 2]>,
}

/// A circle or a pill that covers cells.
struct Ring {
    cells: CellSet,
    fill: Tint,
    border: Option<Tint>,
}

struct Picture<'a> {
    shape: &'a Shape,
    groups: Vec<Group>,
    lines: Vec<(Tint, Line)>,
    arrows: Vec<(Tint, Line)>,
    rings: Vec<Ring>,
    diamonds: CellSet,
    shades: Vec<(Tint, CellSet)>,
    /// By half cells down and right.
    inside: BTreeMap<[isize; 2], Spot>,
    /// By the row and the column, just off the board.
    outside: BTreeMap<[isize; 2], Spot>,
}

/// A line that only shows a declared rule is left out.
pub(super) fn groups(drawings: &[Drawing], declared: &[Rule], shape: &Shape) -> Vec<Group> {
    let mut picture = Picture {
        shape,
        groups: Vec::new(),
        lines: Vec::new(),
        arrows: Vec::new(),
        rings: Vec::new(),
        diamonds: CellSet::default(),
        shades: Vec::new(),
        inside: BTreeMap::new(),
        outside: BTreeMap::new(),
    };
    for drawing in drawings {
        picture.add(drawing);
    }
    if picture.lines.len() + picture.arrows.len() <= MOST_LINES {
        let is_line = |rule: &&Rule| matches!(rule.kind.form(), Form::Line | Form::ValuedLine);
        let shown = Vec::from_iter(declared.iter().filter(is_line).map(Rule::cell_set));
        picture.lines.retain(|(_, line)| !shown.contains(&line.iter().copied().collect()));
        let used = picture.add_arrows() | picture.add_lines();
        picture.add_circles(used);
    }
    picture.add_shading();
    for (at, spot) in std::mem::take(&mut picture.inside) {
        picture.add_inside(at, &spot);
    }
    for (at, spot) in std::mem::take(&mut picture.outside) {
        picture.add_outside(at, &spot);
    }
    if picture.groups.len() <= MOST_GROUPS { picture.groups } else { Vec::new() }
}

impl Picture<'_> {
    fn mark(&mut self, look: Look, tint: Tint, mark: Mark) {
        group::add(&mut self.groups, look, tint, mark);
    }

    fn add(&mut self, drawing: &Drawing) -> Option<()> {
        match *drawing {
            Drawing::Path { ref subpaths, stroke, fill, .. } => {
                let tint = Tint::of(stroke?.colour).filter(|&tint| tint != Tint::White)?;
                fill.and_then(Tint::of).is_none().then_some(())?;
                for subpath in subpaths {
                    let closing = subpath.points.first().filter(|_| subpath.is_closed);
                    self.add_path(
                        &Vec::from_iter(subpath.points.iter().chain(closing).copied()),
                        tint,
                    );
                }
            }
            Drawing::Arrow { ref points, stroke, .. } => {
                let (first, last) = (*points.first()?, *points.last()?);
                if cell_at(place(first), self.shape).is_some() {
                    self.arrows
                        .push((Tint::of(stroke.colour)?, tracing::cells(points, self.shape)?));
                } else {
                    let way = [last.y - first.y, last.x - first.x].map(|it| it.signum() as isize);
                    self.spot(first).way = Some(way);
                }
            }
            Drawing::Rectangle { centre, size, radius, angle, border, fill, .. } => {
                let tints = [fill, border.map(|it| it.colour)].map(|it| it.and_then(Tint::of));
                self.add_shape(centre, size, 5 * radius >= 2 * size[0].min(size[1]), angle, tints);
            }
            Drawing::Text { at, ref text, angle, colour, .. } => {
                let (ink, text) = (Tint::of(colour)?, text.trim());
                let spot = self.spot(at);
                // f-puzzles' exports ring some clues with this letter.
                if text == "◯" {
                    spot.disc = Some(Tint::White);
                } else {
                    spot.text = format!("{} {text}", spot.text).trim().into();
                    (spot.angle, spot.ink) = (angle, Some(ink));
                }
            }
            Drawing::Cage { cells, ref label, outline, .. } => {
                let tint = outline.and_then(Tint::of).unwrap_or(Tint::Black);
                cells.first()?;
                self.mark(Look::Cage, tint, Mark::new(cells.iter(), label.trim()));
            }
        }
        Some(())
    }

    fn spot(&mut self, point: Point) -> &mut Spot {
        let (at, side) = (place(point), self.shape.size().side() as isize);
        match cell_at(at, self.shape) {
            Some(_) => self.inside.entry(halves(point)).or_default(),
            None => self.outside.entry(at.map(|it| it.clamp(-1, side))).or_default(),
        }
    }

    fn add_path(&mut self, points: &[Point], tint: Tint) {
        match *points {
            [a, tip, b]
                if [a, b]
                    .iter()
                    .all(|end| (end.x - tip.x).abs().max((end.y - tip.y).abs()) < CELL / 2) =>
            {
                let base = Point { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
                let turns = match (tip.x - base.x, tip.y - base.y) {
                    (right, down) if right.abs() > down.abs() => 2 * i16::from(right < 0),
                    (_, down) => 1 + 2 * i16::from(down < 0),
                };
                let middle = Point { x: (base.x + tip.x) / 2, y: (base.y + tip.y) / 2 };
                if cell_at(place(middle), self.shape).is_some() {
                    *self.spot(middle) =
                        Spot { text: ">".into(), angle: 90 * turns, ..Spot::default() };
                }
            }
            _ => {
                let line = tracing::cells(points, self.shape).filter(|line| line.len() > 1);
                self.lines.extend(line.map(|line| (tint, line)));
            }
        }
    }

    fn add_shape(
        &mut self,
        centre: Point,
        size: [i32; 2],
        is_round: bool,
        angle: i16,
        tints: [Option<Tint>; 2],
    ) {
        let [fill, border] = tints;
        let (tint, least) = (fill.unwrap_or(Tint::White), size[0].min(size[1]));
        if tint == Tint::White && border.is_none_or(|it| it == Tint::White) || least == 0 {
            return;
        }
        let [width, height] = if angle.rem_euclid(180) == 90 { [size[1], size[0]] } else { size };
        let is_covered = |&cell: &Cell| {
            let (row, column) = self.shape.position(cell);
            let apart = |line: usize, from: i32| 2 * (line as i32 * CELL + CELL / 2 - from).abs();
            apart(row, centre.y) < height - CELL / 4 && apart(column, centre.x) < width - CELL / 4
        };
        let cells: CellSet = self.shape.cells().filter(is_covered).collect();
        match cells.len() {
            0 if is_round => self.spot(centre).disc = Some(tint),
            0 => {}
            _ if is_round && 2 * least >= CELL => {
                self.rings.push(Ring { cells, fill: tint, border })
            }
            _ if is_round => {}
            1 if angle.rem_euclid(90) == 45 => self.diamonds = self.diamonds | cells,
            1 if 20 * least < 19 * CELL => {
                self.mark(Look::Square, tint, Mark::new(cells.iter(), ""))
            }
            _ if tint == Tint::White => {}
            _ => match self.shades.iter_mut().find(|it| it.0 == tint) {
                Some((_, shaded)) => *shaded = *shaded | cells,
                None => self.shades.push((tint, cells)),
            },
        }
    }

    fn ringed(&self, test: impl Fn(&Ring) -> bool) -> CellSet {
        self.rings.iter().filter(|ring| test(ring)).flat_map(|ring| ring.cells.iter()).collect()
    }

    /// Returns the cells whose circles it used. An arrow may go on from a line, or from another arrow.
    fn add_arrows(&mut self) -> CellSet {
        let (mut arrows, roots) = (std::mem::take(&mut self.arrows), self.ringed(|_| true));
        arrows.sort_by_key(|(_, line)| !line.first().is_some_and(|&start| roots.contains(start)));
        let is_shaft = |it: &&(Tint, Line)| arrows.iter().any(|arrow| arrow.0 == it.0);
        let mut shafts = self.lines.iter().filter(is_shaft).map(|it| it.1.clone()).collect();
        let (mut trunks, mut used) = (tracing::grown(&mut shafts, roots), CellSet::default());
        for (tint, piece) in arrows {
            let Some(way) = tracing::rooted(&piece, roots, &trunks) else { continue };
            let rings = self.rings.iter().map(|ring| ring.cells).filter(|it| it.contains(way[0]));
            let circle = rings.max_by_key(|cells| cells.len()).unwrap_or_default();
            let start = way.iter().take_while(|&&cell| circle.contains(cell)).count() - 1;
            if start + 1 < way.len() {
                let cells = circle.iter().chain(way[start..].iter().copied());
                self.mark(Look::Arrow, tint, Mark::new(cells, circle.len()));
                used = used | circle;
            }
            trunks.insert(0, way);
        }
        used
    }

    /// Returns the cells whose circles it used.
    fn add_lines(&mut self) -> CellSet {
        let (mut lines, mut used) = (std::mem::take(&mut self.lines), CellSet::default());
        while let Some(&(tint, _)) = lines.first() {
            let pieces = Vec::from_iter(lines.extract_if(.., |it| it.0 == tint).map(|it| it.1));
            let is_alike = |it: Tint| it.is_like(tint);
            let bulbs = self.ringed(|ring| ring.cells.len() == 1 && is_alike(ring.fill));
            let circles =
                bulbs | self.ringed(|ring| ring.cells.len() == 1 && ring.fill == Tint::White);
            let mut rest = Vec::new();
            for line in tracing::joined(pieces, circles | self.diamonds, bulbs) {
                let capped = [(Look::Diamonds, self.diamonds), (Look::Circles, circles)];
                match capped.into_iter().find(|it| (tracing::ends(&line) - it.1).is_empty()) {
                    Some((look, stops)) => {
                        used = used | (stops & line.iter().copied().collect());
                        for part in tracing::cut(&line, stops) {
                            self.mark(look, tint, Mark::new(part, ""));
                        }
                    }
                    None => rest.push(line),
                }
            }
            let bulbs =
                bulbs | self.ringed(|ring| ring.cells.len() == 1 && ring.border == Some(tint));
            // A bulb halfway along may start two thermometers, or only mark the middle of a line.
            let (mut pieces, mut plain) = (Vec::new(), Vec::new());
            for line in rest {
                let parts = tracing::cut(&line, bulbs);
                if parts.len() > 1 && !tracing::ends(&line).overlaps(bulbs) {
                    plain.push(line);
                }
                pieces.extend(parts);
            }
            for way in tracing::grown(&mut pieces, bulbs) {
                used.insert(way[0]);
                self.mark(Look::Bulb, tint, Mark::new(way, ""));
            }
            for line in plain.into_iter().chain(pieces) {
                self.mark(Look::Line, tint, Mark::new(line, ""));
            }
        }
        used
    }

    fn add_circles(&mut self, used: CellSet) {
        for ring in std::mem::take(&mut self.rings) {
            if ring.cells.len() == 1 && !ring.cells.overlaps(used) {
                self.mark(Look::Circle, ring.fill, Mark::new(ring.cells.iter(), ""));
            }
        }
    }

    fn add_shading(&mut self) {
        for (tint, mut cells) in std::mem::take(&mut self.shades) {
            while let Some(first) = cells.first() {
                let patch = self.shape.connected(first, cells);
                self.mark(Look::Shading, tint, Mark::new(patch.iter(), ""));
                cells = cells - patch;
            }
        }
    }

    fn add_inside(&mut self, [down, right]: [isize; 2], spot: &Spot) -> Option<()> {
        let beside = |half: isize| (half - 1).div_euclid(2)..=half.div_euclid(2);
        let places = beside(down).flat_map(|row| beside(right).map(move |column| [row, column]));
        let mut cells: Vec<Cell> =
            places.map(|at| cell_at(at, self.shape)).collect::<Option<_>>()?;
        let (text, disc) = (spot.text.as_str(), spot.disc.unwrap_or(Tint::White));
        let numeral = NUMERALS.iter().position(|it| it.eq_ignore_ascii_case(text));
        let sign = SIGNS.iter().position(|signs| text.chars().count() == 1 && signs.contains(text));
        match (cells.len(), numeral, sign) {
            (4, ..) => self.mark(Look::Corner, disc, Mark::new(cells, text)),
            (2, Some(at), _) => self.mark(Look::Numeral, Tint::Black, Mark::new(cells, at + 3)),
            (2, _, Some(turns)) => {
                let turns = (turns as i16 + spot.angle / 90).rem_euclid(4);
                // It must point across its edge.
                ((turns % 2 == 0) == (right % 2 == 0)).then_some(())?;
                if turns < 2 {
                    cells.reverse();
                }
                self.mark(Look::Sign, Tint::Black, Mark::new(cells, ""));
            }
            (2, ..) if text.bytes().all(|it| it.is_ascii_digit()) => {
                self.mark(Look::Dot, disc, Mark::new(cells, text));
            }
            _ => {}
        }
        Some(())
    }

    fn add_outside(&mut self, from: [isize; 2], spot: &Spot) -> Option<()> {
        let side = self.shape.size().side() as isize;
        let inwards = from.map(|at| isize::from(at < 0) - isize::from(at >= side));
        let is_arrow = |letter| DIAGONAL_ARROWS.iter().any(|arrows| arrows.contains(letter));
        let written =
            DIAGONAL_ARROWS.iter().position(|it| it.contains(|arrow| spot.text.contains(arrow)));
        let drawn = spot.way.filter(|way| DIAGONALS.contains(way));
        let step = drawn.or(written.map(|at| DIAGONALS[at])).unwrap_or(inwards);
        let places = (1..).map(|count| [0, 1].map(|axis| from[axis] + count * step[axis]));
        let cells = Vec::from_iter(places.map_while(|at| cell_at(at, self.shape)));
        let label = spot.text.replace(is_arrow, "");
        (!cells.is_empty() && !label.trim().is_empty()).then_some(())?;
        let look = if DIAGONALS.contains(&step) { Look::Diagonal } else { Look::Outside };
        self.mark(look, spot.disc.or(spot.ink)?, Mark::new(cells, label.trim()));
        Some(())
    }
}

/// The nearest centre, edge or corner, in half cells down and right.
fn halves(point: Point) -> [isize; 2] {
    [point.y, point.x].map(|length| (length + CELL / 4).div_euclid(CELL / 2) as isize)
}
