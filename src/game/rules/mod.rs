//! The game in progress. These plugins need no window and no renderer.

mod apply;
mod cells;
mod feedback;
mod input_state;
mod limit;
mod log;
mod mistakes;
mod moves;
mod open;
mod selection;
mod stage;
mod timer;
mod validate;
mod writer;

use bevy::prelude::*;

pub use cells::{
    At, Cells, CellsItem, Clashing, Colour, Feedback, RuledOut, Selected, Shown, Value, Wrong,
};
pub use feedback::Verdict;
pub use limit::{LimitReached, MISTAKE_LIMIT};
pub use mistakes::Mistakes;
pub use moves::{Applied, HeldDigit, Move, NotesHidden};
pub use open::{Game, Open};
pub use selection::Cursor;
pub use sparkdoku_model::game::*;
pub use stage::{Paused, Stage};
pub use timer::Timer;
pub use validate::{HouseFinished, Solved, Won};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        open::plugin,
        apply::plugin,
        validate::plugin,
        feedback::plugin,
        timer::plugin,
        log::plugin,
        mistakes::plugin,
        limit::plugin,
        stage::plugin,
    ));
}
