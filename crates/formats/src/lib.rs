//! Sudoku as text. One [`Reader`] knows every format by its content, and a [`Format`] or a
//! [`VariantFormat`] writes one.
//!
//! ```
//! let record = sparkdoku_formats::read_one("Grid 01\n0003\n0041\n1400\n3000\n")?;
//! assert_eq!(record.setup().clues.to_string(), "...3..4114..3...");
//! # Ok::<(), sparkdoku_formats::ReadError>(())
//! ```

#![warn(missing_docs)]

mod cages;
mod candidates;
mod drawn;
mod error;
mod export;
mod fpuzzles;
mod grid;
mod hodoku;
mod json;
mod jsudoku;
mod labels;
mod limits;
mod lines;
mod link;
mod lists;
mod maker;
mod mark;
mod names;
mod one_line;
mod opensudoku;
mod pencil;
mod played_grid;
mod published;
mod reader;
mod recognise;
mod record;
mod regions;
mod reply;
mod rows;
mod scan;
mod sdk;
mod short_link;
mod signature;
mod sizes;
mod solo;
mod solution;
mod spaced;
mod sudokupad;
mod sukaku;
mod table;
mod text;
mod text_form;
mod writer;

pub use error::{ENGLISH, ReadError};
pub use pencil::candidate_grid;
pub use played_grid::PlayedGrid;
pub use reader::{Reader, read_one};
pub use recognise::recognise;
pub use record::Record;
pub use reply::read_reply;
pub use short_link::{DownloadError, ShortLink};
pub use text_form::statement;
pub use writer::{Format, VariantFormat};

use record::Read;
