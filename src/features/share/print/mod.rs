//! PDFs: this puzzle and more like it on loose sheets, or a book.

mod form;
mod job;

pub(super) use form::PrintPage;
pub(super) use job::{PrintOrder, plugin};
