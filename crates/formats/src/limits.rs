//! The bounds on what is held in memory while reading.

/// Of a line that is not JSON or XML, and of a CSV record.
pub(crate) const MAX_LINE_BYTES: usize = 64 << 10;
/// A list or object of more bytes than this is read a part at a time.
pub(crate) const PART_BYTES: usize = 128 << 10;
/// Of lists within lists.
pub(crate) const MAX_DEPTH: usize = 32;
/// Of one puzzle's JSON, in a link or not. It has room for the most drawings that a puzzle may have.
pub(crate) const MAX_UNPACKED_BYTES: usize = 2 << 20;
/// Of a setter's grid with its padding.
pub(crate) const MAX_PAGE_SIDE: usize = 48;
