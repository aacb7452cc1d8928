//! What a format that takes several lines offers the reader.

use super::{error::Cause, rows::Rows};

/// A format that takes several lines, and has to be told from plain rows by how it begins.
pub(super) trait Block: Send + Sync {
    /// Whether the line was the block's. The first that is not ends it.
    fn take(&mut self, text: &str, rows: &mut Rows) -> bool;

    /// Takes some of a line that is too long to hold, and returns how many bytes.
    fn take_part(&mut self, _text: &str, _rows: &mut Rows) -> Result<usize, Cause> {
        Err(Cause::LineTooLong)
    }

    /// Whether it has rows that it has yet to pass on.
    fn holds_rows(&self) -> bool {
        false
    }

    fn end(&mut self, rows: &mut Rows);
}
