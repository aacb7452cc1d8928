//! Keeps today's puzzle, at the player's usual level, one press away.

use bevy::prelude::*;
use sparkdoku_engine::{Level, Size};

use super::{
    SCREEN, load_daily,
    puzzles::{DailyPuzzle, FIRST_DAY, LEVELS},
    shown_day::ShownDay,
};
use crate::{
    app::{
        language::ShownLanguage,
        schedule::Phase,
        screens::{Screen, Screens},
        settings::Settings,
        storage::{Storage, should_reload},
    },
    game::{
        autosave::CurrentSave,
        load::LoadGame,
        play::{Ending, Game},
        saved::StoredGame,
    },
    ui::{
        icons::Icon,
        labels,
        offers::{Suggested, Suggestion, SuggestionTaken},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_due = should_reload
        .or_eager(resource_changed::<ShownDay>)
        .or_eager(resource_changed::<ShownLanguage>)
        .or_eager(resource_exists_and_changed::<Game>);
    app.insert_resource(SuggestedLevel(Level::Easy)).add_systems(
        Update,
        (
            take.in_set(Phase::Request).run_if(on_message::<SuggestionTaken>),
            suggest.in_set(Phase::Track).run_if(resource_exists::<Game>).run_if(is_due),
        ),
    );
}

#[derive(Resource)]
struct SuggestedLevel(Level);

/// How many of the latest games say what the usual level is.
const RECENT_GAMES: usize = 9;

/// The commonest level of the latest dailies, or with none, of the latest classic 9×9 games. `games` has the
/// latest first, which wins a tie.
pub(super) fn usual_level(games: &[StoredGame], settings: &Settings) -> Level {
    let is_like_daily =
        |game: &StoredGame| game.kind().is_classic() && game.setup.size() == Size::Nine;
    let played = || games.iter().filter(|game| game.log.has_moves() && is_like_daily(game));
    let has_dailies = played().any(|game| game.daily.is_some());
    let recent = played().filter(|game| game.daily.is_some() == has_dailies).take(RECENT_GAMES);
    let hardest = LEVELS[LEVELS.len() - 1];
    let levels =
        Vec::from_iter(recent.map(|game| game.level.map_or(hardest, |level| level.min(hardest))));
    let count = |level: &Level| levels.iter().filter(|&other| other == level).count();
    levels.iter().copied().rev().max_by_key(count).unwrap_or(settings.level.min(hardest))
}

/// The latest games are all kept whole, so this reads no outcomes.
fn suggest(
    (today, current, settings): (Res<ShownDay>, Res<CurrentSave>, Res<Settings>),
    mut storage: Storage,
    mut suggested: ResMut<Suggested>,
    mut suggested_level: ResMut<SuggestedLevel>,
) {
    let games = storage.games();
    let level = usual_level(&games, &settings);
    suggested_level.0 = level;
    let todays = || games.iter().filter(|game| game.daily == Some(today.0));
    let usual = || todays().filter(|game| game.level == Some(level) && game.kind().is_classic());
    let has_ended = usual().any(|game| game.standing().ending != Ending::Unfinished);
    let is_wanted = today.0 >= FIRST_DAY && current.daily != Some(today.0) && !has_ended;
    suggested.0 = is_wanted.then(|| Suggestion {
        icon: Icon::Calendar,
        text: match usual().next() {
            Some(_) => tr!("continue-today", level = labels::level(Some(level))),
            None => tr!("play-today", level = labels::level(Some(level))),
        },
        new_in: todays().next().is_none().then_some(SCREEN),
    });
}

fn take(
    today: Res<ShownDay>,
    level: Res<SuggestedLevel>,
    mut screens: Screens,
    mut loads: MessageWriter<LoadGame>,
) {
    loads.write(load_daily(today.0, DailyPuzzle::Classic(level.0)));
    screens.open(Screen::BOARD);
}
