//! A game's three lines in the list.

use crate::{
    app::settings::Settings,
    game::{descriptions, saved::StoredGame},
    ui::labels,
};

/// Keeps back the time and the mistakes if the settings hide them.
pub fn lines(game: &StoredGame, is_on_board: bool, settings: &Settings) -> [String; 3] {
    let left = game.puzzle.size().side().pow(2) - game.board.filled().count();
    let [helped, unranked] =
        descriptions::standing(game.log.assistance(), game.log.is_unranked() || game.repeat);
    [
        labels::dotted([
            game.rules().title().map(String::from),
            Some(descriptions::stored_game(game)),
        ]),
        labels::dotted([
            settings.show_clock.then(|| labels::clock_ms(game.elapsed_ms)),
            settings.shows_mistakes().then(|| tr!("mistake-count", count = game.mistakes)),
        ]),
        labels::dotted([
            Some(if game.solved {
                tr!("open-solved-game").into()
            } else if game.given_up {
                tr!("game-given-up").into()
            } else {
                tr!("cells-left", count = left)
            }),
            helped.or(unranked),
            is_on_board.then(|| tr!("on-the-board").into()),
        ]),
    ]
}
