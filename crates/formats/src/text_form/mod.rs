//! The text form, which a setter types: one statement a line, in any order.
//!
//! ```text
//! size 9
//! title Two Rivers
//! given 4 r5c5
//! thermo r2c2 r1c3 r1c4 r1c5
//! anti-knight
//! ```
//!
//! | File | Job |
//! |---|---|
//! | [`gather`] | Tells a puzzle's lines from titles and from other formats |
//! | [`keywords`] | The names that begin a statement |
//! | [`operands`] | The cells and numbers after a name |
//! | [`read`], [`write`] | From statements to a setup, and back |

mod gather;
mod keywords;
mod operands;
mod read;
mod write;

pub(crate) use gather::{Ending, Gathered, TextForm};
pub use write::statement;
pub(crate) use write::write;
