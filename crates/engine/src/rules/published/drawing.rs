//! What a setter draws, in a form that every reader can fill and that says nothing of rules.

use serde::{Deserialize, Serialize};

use crate::{CellSet, Size};

/// Right and down from the board's top left corner. Every length in a drawing is in 1/1024 of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// The side of a cell.
    pub const CELL: i32 = 1024;
    /// No place or length in a drawing is larger, either way.
    pub const LIMIT: i32 = 64 * Self::CELL;

    /// The point so many cells right and down.
    pub fn new(x: f32, y: f32) -> Self {
        Self { x: Self::length(x), y: Self::length(y) }
    }

    /// A length that is given in cells, kept within the limit.
    pub fn length(cells: f32) -> i32 {
        ((cells * Self::CELL as f32).round() as i32).clamp(-Self::LIMIT, Self::LIMIT)
    }

    /// How many cells right and down.
    pub fn in_cells(self) -> [f32; 2] {
        [self.x, self.y].map(|length| length as f32 / Self::CELL as f32)
    }
}

/// Red, green, blue and opacity, as on a white board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Colour(pub [u8; 4]);

/// Where a drawing lies, from the back to the front. Digits are in front of all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Layer {
    /// Under the player's colours.
    Underlay,
    /// Over those colours, and under the grid.
    Lines,
    /// Over the grid.
    Overlay,
    /// Over the grid and the fog.
    AboveFog,
}

/// A line with round ends and bends, centred on its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Stroke {
    pub colour: Colour,
    pub width: i32,
    /// The length of a dash and of a gap.
    pub dashes: Option<[i32; 2]>,
}

/// Points joined by straight lines. A curve has been flattened.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Subpath {
    pub points: Vec<Point>,
    pub is_closed: bool,
}

/// Which part of a text is at its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Anchor {
    Start,
    #[default]
    Middle,
    End,
}

/// How a cage's cells are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CageStyle {
    /// A dashed line just inside them.
    Killer,
    /// A thick line along their edges, as a box has.
    Border,
    /// Only the label is drawn.
    Hidden,
}

/// One part of a setter's picture. Angles are in degrees, clockwise.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Drawing {
    /// A line, or any outline.
    Path {
        layer: Layer,
        subpaths: Vec<Subpath>,
        stroke: Option<Stroke>,
        fill: Option<Colour>,
        /// SVG's `evenodd`, as against `nonzero`.
        is_even_odd: bool,
    },
    /// With a radius of half its shorter side, it is a circle or a pill. The border lies inside the size.
    Rectangle {
        layer: Layer,
        centre: Point,
        size: [i32; 2],
        radius: i32,
        angle: i16,
        border: Option<Stroke>,
        fill: Option<Colour>,
    },
    /// Its head is at the last point.
    Arrow {
        layer: Layer,
        points: Vec<Point>,
        stroke: Stroke,
        /// Of each barb.
        head_length: i32,
        /// Between the barbs.
        head_angle: i16,
        is_head_filled: bool,
    },
    /// Centred from top to bottom. It may have several lines.
    Text {
        layer: Layer,
        at: Point,
        text: String,
        /// Of the font.
        size: i32,
        angle: i16,
        anchor: Anchor,
        colour: Colour,
        /// An outline that keeps it readable.
        halo: Option<Colour>,
    },
    /// In [`Layer::Lines`]. The label is in the first cell. With no colour, each is drawn in ink.
    Cage {
        cells: CellSet,
        label: String,
        style: CageStyle,
        outline: Option<Colour>,
        label_colour: Option<Colour>,
    },
}

impl Drawing {
    /// Where it lies.
    pub fn layer(&self) -> Layer {
        match *self {
            Self::Path { layer, .. }
            | Self::Rectangle { layer, .. }
            | Self::Arrow { layer, .. }
            | Self::Text { layer, .. } => layer,
            Self::Cage { .. } => Layer::Lines,
        }
    }

    /// A text, or a cage's label. It is empty for the rest.
    pub fn text(&self) -> &str {
        match self {
            Self::Text { text, .. } | Self::Cage { label: text, .. } => text,
            _ => "",
        }
    }

    /// The points of a path or an arrow, or the place of a rectangle or a text.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let (subpaths, points): (&[Subpath], &[Point]) = match self {
            Self::Path { subpaths, .. } => (subpaths, &[]),
            Self::Arrow { points, .. } => (&[], points),
            Self::Rectangle { centre: at, .. } | Self::Text { at, .. } => {
                (&[], std::slice::from_ref(at))
            }
            Self::Cage { .. } => (&[], &[]),
        };
        subpaths.iter().flat_map(|subpath| &subpath.points).chain(points).copied()
    }

    pub(super) fn point_count(&self) -> usize {
        match self {
            Self::Cage { cells, .. } => cells.len(),
            Self::Path { subpaths, .. } => subpaths.len().max(self.points().count()),
            _ => self.points().count(),
        }
    }

    pub(super) fn fits(&self, board: Size) -> bool {
        let (stroke, lengths) = match *self {
            Self::Path { stroke, .. } => (stroke, [0; 3]),
            Self::Rectangle { size: [width, height], radius, border, .. } => {
                (border, [width, height, radius])
            }
            Self::Arrow { stroke, head_length, .. } => (Some(stroke), [head_length; 3]),
            Self::Text { size, .. } => (None, [size; 3]),
            Self::Cage { cells, .. } => return (cells - board.shape().all_cells()).is_empty(),
        };
        let of_stroke = |it: Stroke| it.dashes.into_iter().flatten().chain([it.width]);
        let mut lengths = lengths.into_iter().chain(stroke.into_iter().flat_map(of_stroke));
        let mut places = self.points().flat_map(|point| [point.x, point.y]);
        lengths.all(|length| (0..=Point::LIMIT).contains(&length))
            && places.all(|place| (-Point::LIMIT..=Point::LIMIT).contains(&place))
    }
}
