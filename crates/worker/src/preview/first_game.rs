//! Chooses the board that the game will open on, as `src/game/launch.rs` and `load.rs` do.

use serde::Deserialize;
use sparkdoku_engine::{Code, Grid, Level, Puzzle, Setup, Size, job::Request};
use sparkdoku_model::{
    game::{PuzzleChoice, VERSION, parse_variants},
    hand_off::HandOff,
    saved::StoredGame,
};

/// The page's address and storage, as text.
#[derive(Deserialize)]
pub struct Visit {
    pub settings: Option<String>,
    games: Vec<String>,
    size: Option<String>,
    level: Option<String>,
    seed: Option<String>,
    variant: Option<String>,
    puzzle: Option<String>,
    link: Option<String>,
    /// For a new puzzle, if the address names no seed.
    spare_seed: u32,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

pub struct FirstGame {
    /// Its reply has the puzzle.
    pub request: Request,
    linked: Option<HandOff>,
    /// The latest played first.
    saved: Vec<StoredGame>,
}

impl FirstGame {
    /// `None` if the game will open with a message instead, or on a puzzle in another program's format.
    pub fn of(visit: &Visit) -> Option<Self> {
        let read = |text: &String| {
            let game: StoredGame = serde_json::from_str(text).ok()?;
            let Versioned { version } = serde_json::from_str(text).ok()?;
            (version <= VERSION && game.check().is_ok()).then_some(game)
        };
        let mut saved = Vec::from_iter(visit.games.iter().filter_map(read));
        saved.sort_by_key(|game| std::cmp::Reverse(game.saved_at_ms));
        let (size, level, seed) = (parsed(&visit.size), parsed(&visit.level), parsed(&visit.seed));
        let mut linked = None;
        let variants = visit.variant.as_deref().and_then(|text| parse_variants(text).ok());
        let code = visit.puzzle.as_ref().filter(|text| Code::is_in(text));

        let request = if let Some(link) = visit.link.as_ref().or(code) {
            let (setup, attachment) = Code::read(link)?.ok()?;
            Request::Check(linked.insert(HandOff::of_code(setup, &attachment).ok()?).setup.clone())
        } else if let Some(text) = &visit.puzzle {
            check_of(text)?
        } else if let (None, None, None, None, Some(latest)) =
            (size, level, seed, &variants, saved.iter().find(|game| !game.is_over()))
        {
            Request::Check(latest.setup.clone())
        } else {
            let (size, level) = (size.unwrap_or(Size::Nine), level.unwrap_or(Level::Easy));
            let choice = PuzzleChoice { size, level, variants: variants.unwrap_or_default() };
            choice.is_offered().then_some(())?;
            Request::Generate(choice.recipe(seed.unwrap_or(visit.spare_seed.into())))
        };
        Some(Self { request, linked, saved })
    }

    /// The game to open. `None` for a paused one, whose board must stay hidden.
    pub fn game_of(&self, puzzle: &Puzzle) -> Option<StoredGame> {
        let brought = self.linked.clone().unwrap_or_else(|| HandOff::bare(puzzle.setup()));
        // The preview stores nothing, so it needs no id, no date and no branch.
        let game = StoredGame::of_hand_off(brought, puzzle, None, String::new(), 0);
        Some(game.merged_into(&self.saved, [0; 4])).filter(|game| !game.paused)
    }
}

/// For a plain line. The readers of all other formats would add a sixth to this download.
fn check_of(text: &str) -> Option<Request> {
    let grid: Grid = text.parse().ok()?;
    // On a large board, 0 may be a digit.
    (grid.size() <= Size::Nine || !text.contains('0'))
        .then_some(Request::Check(Setup::classic(grid)))
}

fn parsed<T: std::str::FromStr>(text: &Option<String>) -> Option<T> {
    text.as_ref()?.parse().ok()
}
