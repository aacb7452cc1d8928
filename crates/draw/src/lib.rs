//! The one picture of a Sudoku board: a pure function from a [`BoardView`] to a list of [`DrawnShape`]s.
//!
//! The game's screens, its thumbnails, the PDF and the SVG each paint that list in a short loop.
//! This crate serves Sparkdoku's own crates, and its items may change in any release.
//!
//! ```
//! use sparkdoku_draw::{BoardView, Geometry, Palette};
//!
//! let view = BoardView::of_clues(&"...3..4114..3...".parse()?);
//! let geometry = Geometry::for_screen(view.size, [0, 0], 200, 1.0);
//! let svg = sparkdoku_draw::svg(&view.shapes(&geometry, &Palette::LIGHT), geometry.outline());
//! assert_eq!(svg.matches("<text").count(), 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accent;
mod board;
mod board_shape;
mod cell;
mod cell_colours;
mod drawings;
mod emphasis;
mod figures;
mod fonts;
mod frame;
mod geometry;
mod greyscale;
mod halos;
mod hint;
mod layers;
mod lettering;
mod lines;
mod note_room;
mod notes;
mod outlines;
mod palette;
mod pen;
mod pen_mark;
mod places;
mod pure_black;
mod rings;
mod rules_text;
mod selection;
mod setter_colours;
mod shape;
mod sight;
mod step_view;
mod svg;
mod svg_series;
mod symbols;
mod view;
mod wrap;

pub use accent::Accent;
pub use board_shape::{BoardShape, OUTSIDE_CLUE};
pub use emath::{Pos2, Rect};
pub use fonts::{BASELINE, REGULAR_FONT, SEMIBOLD_FONT};
pub use frame::{line_numbers, numbers_come_after, zoom_frame};
pub use geometry::Geometry;
pub use outlines::LEAST_CELL_FOR_LARGE_SUMS;
pub use palette::{CELL_COLOURS, Palette, Rgb};
pub use pen_mark::{Direction, PenMark, Side};
pub use pure_black::pure_black_svg;
pub use rules_text::{prose, rules_text, translated_rules_text, undrawn_rules, visible_rules};
pub use shape::{DrawnShape, HALO, Weight, share_before};
pub use step_view::{HintStage, StepView};
pub use svg::svg;
pub use svg_series::SvgSeries;
pub use view::{BoardView, CageSums, CellView, DigitSource, Highlights};
pub use wrap::wrap;
