//! What a browser's own Print gives. The page must have it beforehand, since printing waits for no frame.

use bevy::prelude::*;
use sparkdoku_draw::{BoardView, Geometry, Palette, prose, visible_rules};

use crate::{
    app::{schedule::Phase, settings::Settings},
    game::{
        descriptions,
        play::{Game, Stage},
    },
    platform::{self, translate},
};

pub fn plugin(app: &mut App) {
    if platform::IS_WEB {
        let is_outdated = resource_exists_and_changed::<Game>
            .or_eager(resource_changed::<Settings>)
            .or_eager(state_changed::<Stage>);
        app.add_systems(
            Update,
            describe.in_set(Phase::Present).run_if(resource_exists::<Game>.and_then(is_outdated)),
        );
    }
}

/// In the picture's own units. The page scales it to the paper.
const SIDE: i32 = 640;

fn describe(game: Res<Game>, stage: Res<State<Stage>>, settings: Res<Settings>) {
    let (rules, kind) = (game.rules(), descriptions::game(&game, None));
    if *stage.get() == Stage::Paused {
        return platform::set_printout(&kind, "", vec![tr!("print-paused").into()]);
    }
    let mut view = BoardView::of_clues(game.puzzle.clues());
    (view.rules, view.symbols) = (rules, settings.symbols);
    let geometry = Geometry::fitting(rules, [0, 0], SIDE, [1, 3], 1.0);
    let svg = sparkdoku_draw::svg(&view.shapes(&geometry, &Palette::PRINT), geometry.bounds());
    let mut paragraphs = Vec::from_iter(rules.title().map(|_| kind.clone()));
    paragraphs.extend(rules.author().map(|setter| tr!("set-by", setter = setter)));
    match prose(rules) {
        Some(prose) => paragraphs.extend(prose.lines().filter(|it| !it.is_empty()).map(Into::into)),
        None => paragraphs.extend(visible_rules(rules, None).iter().map(translate)),
    }
    platform::set_printout(rules.title().unwrap_or(&kind), &svg, paragraphs);
}
