//! What the selection lights up, as far as the settings allow.

use bevy::prelude::*;
use sparkdoku_engine::{CellSet, Digit};

use crate::{
    flow::{Phase, Stage},
    hints::{Advice, Hints, Telling},
    rules::{Cells, Game, Pen},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>().add_systems(
        Update,
        aim.after(Phase::Track).before(Phase::Present).run_if(resource_exists::<Game>),
    );
}

#[derive(Resource, Default)]
pub struct Spotlight {
    /// The peers of a lone selected cell.
    pub houses: CellSet,
    pub digit: Option<Digit>,
    pub note: Option<Digit>,
    /// A hint's pattern, and the cells whose notes give way to its candidates.
    pub hinted: CellSet,
    pub annotated: CellSet,
}

fn aim(
    game: Res<Game>,
    settings: Res<Settings>,
    stage: Res<State<Stage>>,
    pen: Res<Pen>,
    hints: Res<Hints>,
    cells: Query<Cells>,
    mut spotlight: ResMut<Spotlight>,
) {
    if matches!(stage.get(), Stage::Paused | Stage::Solved) {
        *spotlight = Spotlight::default();
        return;
    }
    if let Some(shown) = &hints.shown {
        *spotlight = Spotlight { hinted: shown.cells(), annotated: shown.annotated(), ..default() };
        if let Advice::Step(hint) = &shown.advice {
            let (step, is_first) = (hint.step(), shown.telling == Telling::Where);
            let houses = if is_first { step.where_to_look() } else { step.houses().collect() };
            // The digits already placed are what rule this one out elsewhere.
            let tells_digit = step.digits().len() == 1
                && (shown.telling == Telling::Why || is_first && houses.is_empty());
            spotlight.digit = step.digits().iter().next().filter(|_| tells_digit);
            spotlight.houses =
                houses.into_iter().flat_map(|house| game.shape().cells_in(house)).collect();
        }
        return;
    }
    let selected: Vec<_> = cells.iter().filter(|cell| cell.selected.0).collect();
    let shared =
        selected.iter().map(|cell| cell.value.0).reduce(|a, b| a.filter(|_| a == b)).flatten();
    let digit = pen.0.or(shared);
    *spotlight = Spotlight {
        houses: match &selected[..] {
            [cell] if settings.highlight_houses => game.shape().peers(cell.at.0),
            _ => CellSet::default(),
        },
        digit: digit.filter(|_| settings.highlight_digits),
        note: digit.filter(|_| settings.highlight_notes),
        ..default()
    };
}
