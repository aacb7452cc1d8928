//! Sudoku from 4×4 to 16×16: solving, grading and generating.
//!
//! The engine uses no files, clock or threads, and gives the same results on every platform.
//!
//! ```
//! use sparkdoku_engine::{Grid, Level, Puzzle, Recipe, Size};
//!
//! let grid: Grid = "...3..4114..3...".parse()?;
//! assert_eq!(Puzzle::new(grid)?.solution().to_string(), "4123234114323214");
//!
//! let fresh = Recipe::new(Size::Nine, Level::Hard, 7).generate()?;
//! assert_eq!(fresh.level(), Some(Level::Hard));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod board;
mod candidates;
mod canonical;
mod check;
mod code;
mod diagnosis;
mod generate;
mod in_sight;
mod interrupt;
pub mod job;
mod level;
mod logic;
mod message;
mod names;
mod practice;
mod puzzle;
mod random;
mod rules;
mod search;
mod setting;
mod setup;
mod symmetry;

pub use board::{
    Cell, CellSet, Digit, DigitSet, Division, Grid, House, HouseKind, NotAGrid, Shape, Size,
    Symbols,
};
pub use code::{BadCode, BaseUrl, Code, NotAnAddress};
pub use diagnosis::{Diagnosis, Fix};
pub use generate::{GenerateError, Recipe};
pub use interrupt::{Interrupted, interruptible};
pub use level::Level;
pub use logic::{
    Answer, Assessment, ChainLink, Exercise, Hint, Marking, Objection, Rating, Step, Technique,
};
pub use message::{Argument, Message, Translator};
pub use names::UnknownName;
pub use puzzle::{Known, NotAPuzzle, Puzzle};
pub use rules::published::{
    Anchor, CageStyle, Colour, Drawing, Fog, Layer, Point, Published, Stroke, Subpath, Trigger,
};
pub use rules::{
    CellSign, Clash, ClueSign, DIAGONALS, EdgeSign, Figure, Form, LineStyle, Numbers, Rule,
    RuleError, RuleKind, Rules, Variant, tall_boxes, windoku_windows,
};
pub use search::{Solutions, classic};
pub use setting::{
    Census, Clue, Conflict, Count, Finding, NewClue, Question, Reach, Repair, Suggestion,
    TrueCandidates,
};
pub use setup::Setup;
pub use symmetry::Symmetry;
