//! Chooses the board that the game will open on, as `src/game/launch.rs` and `load.rs` do.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Code, Grid, Level, Puzzle, Recipe, Setup, Size, job::Request};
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
    /// The easy 9×9s of the first few seeds, which come with the page.
    ready_puzzles: Vec<Grid>,
}

/// A search that takes longer is left to the worker, so that it does not hold up the page.
const MOST_SLICES: u32 = 100;

/// The two of the engine's replies that have a puzzle. Its others would add to the download.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    Generated(Result<Puzzle, ()>),
    Checked(Result<Puzzle, ()>),
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

pub struct FirstGame {
    /// Its reply has the puzzle.
    pub request: Request,
    pub spare_seed: Option<u32>,
    /// The clues that the request would generate, if the page has them.
    ready_puzzle: Option<Grid>,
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
        let (mut linked, mut spare_seed, mut ready_puzzle) = (None, None, None);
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
            let is_usual = |seed| choice.recipe(seed) == Recipe::new(Size::Nine, Level::Easy, seed);
            // Only a first visit picks a ready puzzle. A returning player would soon get one again.
            let spare = match saved.is_empty() && is_usual(0) {
                true => visit.spare_seed.checked_rem(visit.ready_puzzles.len() as u32)?,
                false => visit.spare_seed,
            };
            spare_seed = seed.is_none().then_some(spare);
            let seed = seed.unwrap_or(spare.into());
            let ready = usize::try_from(seed).ok().and_then(|at| visit.ready_puzzles.get(at));
            ready_puzzle = ready.filter(|_| is_usual(seed)).cloned();
            Request::Generate(choice.recipe(seed))
        };
        Some(Self { request, spare_seed, ready_puzzle, linked, saved })
    }

    pub fn quick_reply(&self) -> Option<Reply> {
        let check = |setup: &Setup| setup.check_within(MOST_SLICES)?.ok().map(Ok);
        match &self.request {
            Request::Check(setup) => check(setup).map(Reply::Checked),
            _ => check(&Setup::classic(self.ready_puzzle.clone()?)).map(Reply::Generated),
        }
    }

    /// The game to open. `None` for a paused one, whose board must stay hidden.
    pub fn game_of(&self, puzzle: &Puzzle) -> Option<StoredGame> {
        let brought = self.linked.clone().unwrap_or_else(|| HandOff::bare(puzzle.setup()));
        // The preview stores nothing, so it needs no id, no date and no branch.
        let game = StoredGame::of_hand_off(brought, puzzle, None, String::new(), 0);
        Some(game.merged_into(&self.saved, [0; 4])).filter(|game| !game.paused)
    }
}

/// For a plain line. The readers of all other formats would add to this download.
fn check_of(text: &str) -> Option<Request> {
    let grid: Grid = text.parse().ok()?;
    // On a large board, 0 may be a digit.
    (grid.size() <= Size::Nine || !text.contains('0'))
        .then_some(Request::Check(Setup::classic(grid)))
}

fn parsed<T: std::str::FromStr>(text: &Option<String>) -> Option<T> {
    text.as_ref()?.parse().ok()
}
