//! Puzzles as text. One [`Reader`] knows every format by its content, and a [`Format`] writes one.
//!
//! ```
//! use sparkdoku_engine::{Puzzle, format::Reader};
//!
//! let records = Reader::default().read_all("Grid 01\n0003\n0041\n1400\n3000\n");
//! let record = records[0].clone()?;
//! let puzzle = Puzzle::new(record.grid().clone())?;
//! assert_eq!(record.write_alike(puzzle.solution()), "4123\n2341\n1432\n3214");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod block;
mod cages;
mod candidates;
mod code;
mod drawn;
mod error;
mod fpuzzles;
mod hodoku;
mod json;
mod jsudoku;
mod labels;
mod limits;
mod line;
mod lines;
mod link;
mod lists;
mod names;
mod one_line;
mod opensudoku;
mod pencil;
mod position;
mod reader;
mod record;
mod regions;
mod rows;
mod scan;
mod sdk;
mod short_search;
mod signature;
mod sizes;
mod solo;
mod solution;
mod spaced;
mod sukaku;
mod symbols;
mod table;
mod variant_format;
mod writer;

pub use crate::{BaseUrl, Code, NotAnAddress, Symbols};
pub use error::ReadError;
pub use line::read_grid;
pub use position::Position;
pub use reader::Reader;
pub use record::Record;
pub use variant_format::VariantFormat;
pub use writer::Format;
