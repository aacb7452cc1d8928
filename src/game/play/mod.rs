//! The game in progress. These plugins need no window and no renderer.

mod apply;
mod cells;
mod feedback;
mod limit;
mod mistakes;
mod open;
mod recorder;
mod sight;
mod stage;
mod take_over;
mod timer;
mod validate;
mod writer;

use bevy::prelude::*;

pub use cells::{
    At, Cells, CellsItem, Clashing, Feedback, RuledOut, Selected, Shown, Value, Wrong,
};
pub use feedback::Verdict;
pub use limit::LimitReached;
pub use mistakes::Mistakes;
pub use open::{Game, Open};
pub use recorder::Applied;
pub use sight::Sight;
pub use sparkdoku_model::{
    controller::{Controller, Move, PenMove},
    game::*,
};
pub use stage::Stage;
pub use take_over::take_over;
pub use validate::{HouseFinished, Solved, Won};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        open::plugin,
        apply::plugin,
        sight::plugin,
        validate::plugin,
        feedback::plugin,
        timer::plugin,
        take_over::plugin,
        mistakes::plugin,
        limit::plugin,
        stage::plugin,
    ));
}
