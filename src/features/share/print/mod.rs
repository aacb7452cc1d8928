//! Printing: PDFs of loose sheets or of a book, and what a browser prints by itself.

mod form;
mod job;
mod printout;

use bevy::prelude::*;

pub(super) use form::PrintPage;
pub(super) use job::PrintOrder;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((job::plugin, printout::plugin));
}
