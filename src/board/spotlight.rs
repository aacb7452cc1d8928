//! What the selection lights up, as far as the settings allow.

use bevy::prelude::*;
use sparkdoku_engine::{Cell, CellSet, Digit, Shape};

use crate::{
    flow::{Phase, Stage},
    hints::{Advice, Hints, Shown, Telling},
    rules::{Cells, Game, Pen},
    settings::Settings,
    theme::{Palette, Rgb},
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

impl Spotlight {
    pub fn of_hint(shown: &Shown, shape: &Shape) -> Self {
        let pattern = Self { hinted: shown.cells(), annotated: shown.annotated(), ..default() };
        let Advice::Step(hint) = &shown.advice else { return pattern };
        let (step, is_first) = (hint.step(), shown.telling == Telling::Where);
        let houses = if is_first { step.where_to_look() } else { step.houses().collect() };
        // The digits already placed are what rule this one out elsewhere.
        let tells_digit = step.digits().len() == 1
            && (shown.telling == Telling::Why || is_first && houses.is_empty());
        Self {
            digit: step.digits().iter().next().filter(|_| tells_digit),
            houses: houses.into_iter().flat_map(|house| shape.cells_in(house)).collect(),
            ..pattern
        }
    }

    /// The fill of a cell that is not hinted, wrong, coloured or selected.
    pub fn fill(&self, cell: Cell, value: Option<Digit>, palette: &Palette) -> Rgb {
        if value.is_some() && value == self.digit {
            palette.same_digit
        } else if self.houses.contains(cell) {
            palette.same_house
        } else {
            palette.cell
        }
    }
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
        *spotlight = Spotlight::of_hint(shown, game.shape());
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
