//! Setting a puzzle: what the workbench holds, and what each edit makes of it.
//!
//! | File | Holds |
//! |---|---|
//! | `design` | The puzzle as it is so far, and the setup that it publishes |
//! | `bench` | The tool, the cursor, undo and redo |
//! | `strokes` | What the picked cells become, by the form of the tool's rule |
//! | `entry` | The rule whose numbers are being typed |
//! | `study` | The engine's answers, and the order in which they are asked for |
//! | `stored` | A design as it is stored |

mod bench;
mod design;
mod entry;
mod stored;
mod strokes;
mod study;

pub use bench::{Bench, Edit, Tool, Words};
pub use design::{Design, Original};
pub use entry::Entry;
pub use stored::{DESIGN_PREFIX, StoredDesign};
pub use study::Study;
