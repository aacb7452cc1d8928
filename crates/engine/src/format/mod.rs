//! Puzzles as text: one to a line, or row by row.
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

mod error;
mod line;
mod reader;
mod record;
mod scan;
mod symbols;

pub use error::ReadError;
pub use reader::{MAX_LINE_BYTES, Reader};
pub use record::Record;
pub use symbols::Symbols;
