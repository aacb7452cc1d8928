//! A game's three lines in the list.

use crate::{
    app::settings::Settings,
    game::{descriptions, play::Ending, saved::StoredGame},
    ui::labels,
};

/// Keeps back the time and the mistakes if the settings hide them.
pub fn lines(game: &StoredGame, is_on_board: bool, settings: &Settings) -> [String; 3] {
    let left = game.setup.size().area() - game.board.filled().count();
    let [helped, unranked] = descriptions::standing(game.standing());
    [
        labels::dotted([
            Some(game.setup.title.clone()).filter(|title| !title.is_empty()),
            Some(descriptions::stored_game(game)),
        ]),
        labels::dotted([
            settings.show_clock.then(|| labels::clock_ms(game.elapsed_ms)),
            settings.shows_mistakes().then(|| tr!("mistake-count", count = game.mistakes)),
        ]),
        labels::dotted([
            Some(match game.standing().ending {
                Ending::Solved => tr!("open-solved-game").into(),
                Ending::GivenUp => tr!("game-given-up").into(),
                Ending::Unfinished => tr!("cells-left", count = left),
            }),
            unranked.or(helped),
            is_on_board.then(|| tr!("on-the-board").into()),
        ]),
    ]
}
