//! A published puzzle as its file has it, and how that becomes a [`Setup`].

use std::{collections::BTreeMap, mem};

use sparkdoku_engine::{
    Anchor, Argument, CageStyle, CellSet, Digit, Drawing, Fog, Grid, Layer, Point, Published, Rule,
    RuleError, Setup, Size, Trigger,
};

use super::{
    board,
    cage::DrawnCage,
    css::BLACK,
    frame::{Frame, Place},
    words,
};
use crate::{Read, ReadError, Record, recognise::recognise, record::LeftOut, solution};

/// Places and drawings count from the corner of the setter's whole grid. Text is as the file has it.
#[derive(Default)]
pub(crate) struct Page {
    /// The grid's rows and columns, with any padding.
    pub extent: [usize; 2],
    pub title: String,
    pub author: String,
    pub prose: String,
    pub win_message: String,
    pub givens: Vec<(Place, String)>,
    /// The outlined areas with no repeats. With none, there are no boxes.
    pub regions: Vec<Vec<Place>>,
    /// A text for each cell of the grid, by rows, or none at all. A blank is empty, `.` or `?`.
    pub solution: Vec<String>,
    /// In cells of the board, which [`Frame::cell`] gives. The regions are not among them.
    pub rules: Vec<Rule>,
    /// The same, but believed and not drawn.
    pub unmarked_rules: Vec<Rule>,
    pub drawings: Vec<Drawing>,
    pub cages: Vec<DrawnCage>,
    pub fog: Option<PageFog>,
    pub left_out: Vec<LeftOut>,
}

/// As [`Fog`], but with places.
#[derive(Default)]
pub(crate) struct PageFog {
    pub lit: Vec<Place>,
    /// The cells that must be right, and those that they light.
    pub triggers: Option<Vec<[Vec<Place>; 2]>>,
}

impl Page {
    /// Finds the board, and refuses by name one that is not square or not alone.
    pub fn frame(&self) -> Result<Frame, ReadError> {
        board::find(self.extent, &self.regions, &self.solved(), self.speaks_of_grids())
    }

    fn speaks_of_grids(&self) -> bool {
        let text = format!("{} {}", self.title, self.prose).to_lowercase();
        ["gattai", "samurai", "each grid", "both grids"].iter().any(|it| text.contains(it))
            || text.contains("overlap") && text.contains("grids")
    }

    /// The cells that the stored solution fills.
    fn solved(&self) -> BTreeMap<Place, &str> {
        let [rows, columns] = self.extent;
        let texts = if self.solution.len() == rows * columns { &self.solution[..] } else { &[] };
        // With more than one in a row, they are blanks and not a digit.
        let has_blank_zeros = texts.iter().filter(|it| *it == "0").count() > rows.max(columns);
        let is_blank =
            |text| matches!(text, "" | "." | "?" | "null") || text == "0" && has_blank_zeros;
        let place = |at: usize| [at / columns, at % columns].map(|it| it as isize);
        let all = texts.iter().enumerate().map(|(at, text)| (place(at), text.trim()));
        all.filter(|&(_, text)| !is_blank(text)).collect()
    }

    /// Crops the grid to the board, cleans the text, and decides which rules to believe.
    pub fn finish(mut self, frame: Frame) -> Read {
        if self.drawings.len() + self.cages.len() > Published::MAX_DRAWINGS {
            return Err(RuleError::TooManyDrawings.into());
        }
        let solution = self.take_solution(frame)?;
        let clues = self.take_clues(frame)?;
        let mut rules = self.take_layout(frame, solution.as_ref().unwrap_or(&clues));
        rules.append(&mut self.rules);
        let marks = (!self.unmarked_rules.is_empty()).then(|| rules.clone());
        rules.append(&mut self.unmarked_rules);
        let published = Published {
            prose: words::prose(&self.prose),
            win_message: words::prose(&self.win_message),
            drawings: self.take_drawings(frame),
            marks,
            guesses: 0,
            fog: self.fog.map(|fog| fog.on_board(frame)),
            solution,
        };
        let mut setup = Setup {
            title: words::prose(&self.title),
            author: words::prose(&self.author),
            published: Some(published.into()),
            ..Setup::new(clues, rules)
        };
        // The limits are checked before the work that they bound.
        setup.prepare()?;
        setup.hide_givens_under_fog();
        recognise(&mut setup)?;
        if adds_nothing(&setup) {
            setup.published = None;
        }
        let mut record = Record::new(setup)?;
        self.left_out.dedup();
        record.extra().left_out = self.left_out;
        Ok(record)
    }

    fn take_solution(&mut self, frame: Frame) -> Result<Option<Grid>, ReadError> {
        let mut grid = Grid::empty(frame.size);
        for (place, text) in self.solved() {
            if let Some(cell) = frame.cell(place) {
                grid.set(cell, Some(digit(text, frame.size)?));
            }
        }
        let filled = grid.filled().count();
        let is_full = filled == frame.size.area();
        if has_repeats(&grid) {
            let id = if self.speaks_of_grids() { "error-overlapping" } else { "error-repeats" };
            return Err(ReadError::new(id));
        }
        let is_misshapen = ![0, self.extent[0] * self.extent[1]].contains(&self.solution.len());
        if is_misshapen || !is_full && filled > self.givens.len() {
            self.left_out.push(LeftOut::Solution);
        }
        Ok(is_full.then_some(grid))
    }

    /// A given in the padding becomes text.
    fn take_clues(&mut self, frame: Frame) -> Result<Grid, ReadError> {
        let mut clues = Grid::empty(frame.size);
        for ([row, column], text) in mem::take(&mut self.givens) {
            match frame.cell([row, column]) {
                _ if text.trim().is_empty() => {}
                Some(cell) => clues.set(cell, Some(digit(text.trim(), frame.size)?)),
                None => self.drawings.push(Drawing::Text {
                    layer: Layer::Overlay,
                    at: Point::new(column as f32 + 0.5, row as f32 + 0.5),
                    text,
                    size: Point::length(0.7),
                    angle: 0,
                    anchor: Anchor::Middle,
                    colour: BLACK,
                    halo: None,
                }),
            }
        }
        if has_repeats(&clues) { Err(ReadError::new("error-repeats")) } else { Ok(clues) }
    }

    /// A region that cannot be a house, or that the digits repeat in, is only drawn.
    fn take_layout(&mut self, frame: Frame, digits: &Grid) -> Vec<Rule> {
        let mut houses = Vec::new();
        for places in mem::take(&mut self.regions) {
            let cells = frame.cells_among(&places);
            if cells.is_empty() || cells.len() == frame.size.area() || houses.contains(&cells) {
                continue;
            }
            if cells.len() <= frame.size.side() && are_different(digits, cells) {
                houses.push(cells);
            } else {
                let (label, style) = (String::new(), CageStyle::Border);
                self.cages.push(DrawnCage {
                    places,
                    label,
                    style,
                    outline: None,
                    label_colour: None,
                });
            }
        }
        Rule::layout(frame.size, &houses)
    }

    fn take_drawings(&mut self, frame: Frame) -> Vec<Drawing> {
        let mut drawings = mem::take(&mut self.drawings);
        drawings.extend(self.cages.drain(..).flat_map(|cage| cage.drawings(frame)));
        for drawing in &mut drawings {
            frame.shift(drawing);
            if let Drawing::Text { text, .. } | Drawing::Cage { label: text, .. } = drawing {
                *text = words::printable(text);
            }
        }
        drawings.retain(is_seen);
        drawings
    }
}

impl PageFog {
    fn on_board(self, frame: Frame) -> Fog {
        let trigger = |[cells, lights]: &[Vec<Place>; 2]| {
            let cells = CellSet::from(frame.cells(cells)?);
            (!cells.is_empty()).then(|| Trigger { cells, lights: frame.cells_among(lights) })
        };
        let triggers = self.triggers.map(|all| all.iter().filter_map(trigger).collect());
        Fog { lit: frame.cells_among(&self.lit), triggers, givens: Vec::new() }
    }
}

/// A board past 9×9 may have `A` for 10, and so on.
fn digit(text: &str, size: Size) -> Result<Digit, ReadError> {
    let is_ours = |digit: &Digit| size.shape().digits().contains(*digit);
    let shown = || Argument::Input(text.escape_debug().take(12).collect());
    let (number, error) = match text.parse::<i64>() {
        Ok(number) => (u8::try_from(number).ok(), "error-other-digits"),
        Err(_) => (u8::from_str_radix(text, 17).ok(), "error-other-symbols"),
    };
    number.and_then(Digit::new).filter(is_ours).ok_or_else(|| {
        let error = ReadError::new(error).with_number("side", size.side());
        error.with("digit", shown()).with("symbol", shown())
    })
}

fn are_different(grid: &Grid, cells: CellSet) -> bool {
    let digits = Vec::from_iter(cells.iter().filter_map(|cell| grid[cell]));
    digits.iter().enumerate().all(|(at, digit)| !digits[..at].contains(digit))
}

/// In a row or a column.
fn has_repeats(grid: &Grid) -> bool {
    let (shape, side) = (grid.size().shape(), grid.size().side());
    (0..side).any(|line| {
        let row = (0..side).filter_map(|at| shape.cell(line, at)).collect();
        let column = (0..side).filter_map(|at| shape.cell(at, line)).collect();
        !are_different(grid, row) || !are_different(grid, column)
    })
}

fn is_seen(drawing: &Drawing) -> bool {
    match drawing {
        Drawing::Path { subpaths, stroke, fill, .. } => {
            !subpaths.is_empty() && (stroke.is_some() || fill.is_some())
        }
        Drawing::Rectangle { size, border, fill, .. } => {
            *size != [0, 0] && (border.is_some() || fill.is_some())
        }
        Drawing::Arrow { points, .. } => points.len() > 1,
        Drawing::Text { text, size, .. } => *size > 0 && !text.trim().is_empty(),
        Drawing::Cage { .. } => true,
    }
}

/// Whether all that was published is a solution that the rules give anyway.
fn adds_nothing(setup: &Setup) -> bool {
    let Some(published) = setup.published.as_deref() else { return true };
    let is_pinned = || {
        let rules = Setup::new(setup.clues.clone(), setup.rules.clone()).prepare().ok();
        let found = rules.and_then(|rules| solution::search(&rules, &setup.clues, 2));
        found.is_some_and(|found| found.count == 1)
    };
    !published.may_hold_rules()
        && published.win_message.is_empty()
        && published.marks.as_ref().is_none_or(|marks| *marks == setup.rules)
        && (published.solution.is_none() || is_pinned())
}
