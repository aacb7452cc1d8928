//! The bounds on what is held in memory while reading.

/// Of a line that is not JSON or XML, and of a CSV record.
pub(crate) const MAX_LINE_BYTES: usize = 64 << 10;
/// A list or object of more bytes than this is read a part at a time.
pub(crate) const PART_BYTES: usize = 128 << 10;
/// Of lists within lists.
pub(crate) const MAX_DEPTH: usize = 32;
/// Far more than a 16×16 with a rule on every cell.
pub(crate) const MAX_UNPACKED_BYTES: usize = 512 << 10;
