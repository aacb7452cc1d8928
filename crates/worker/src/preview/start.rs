//! Chooses the board that the game will open on, as `src/game/launch.rs` and `load.rs` do.

use serde::Deserialize;
use sparkdoku_engine::{Grid, Level, Recipe, Size, format::Reader, job::Request};
use sparkdoku_model::{
    game::{Log, Mode, VERSION},
    hand_off::HandOff,
};

/// The page's address and storage, as text.
#[derive(Deserialize)]
pub struct Visit {
    pub settings: Option<String>,
    games: Vec<String>,
    size: Option<String>,
    level: Option<String>,
    seed: Option<String>,
    puzzle: Option<String>,
    link: Option<String>,
    /// For a new puzzle, if the address names no seed.
    spare_seed: u32,
}

/// As much of a stored game as the preview needs.
#[derive(Deserialize)]
pub struct Saved {
    version: u32,
    saved_at_ms: u64,
    puzzle: Grid,
    solved: bool,
    #[serde(default)]
    given_up: bool,
    pub log: Log,
    #[serde(default)]
    pub paused: bool,
    #[serde(default)]
    pub mode: Mode,
}

pub struct Start {
    /// Its reply has the puzzle.
    pub request: Request,
    /// The moves in the link.
    pub log: Log,
    /// The unfinished games, the latest played first.
    saved: Vec<Saved>,
}

impl Start {
    /// `None` if the game will open with a message instead.
    pub fn of(visit: &Visit) -> Option<Self> {
        let mut saved = Vec::from_iter(
            visit.games.iter().filter_map(|text| serde_json::from_str::<Saved>(text).ok()),
        );
        saved.retain(|game| {
            game.version <= VERSION && !game.solved && !game.given_up && game.fits()
        });
        saved.sort_by_key(|game| std::cmp::Reverse(game.saved_at_ms));
        let (size, level, seed) = (parsed(&visit.size), parsed(&visit.level), parsed(&visit.seed));
        let mut log = Log::default();
        let request = if let Some(link) = &visit.link {
            let game = HandOff::of_record(Reader::default().read_all(link).first()?.as_ref().ok()?)
                .ok()?;
            log = game.log;
            Request::Check(game.clues)
        } else if let Some(clues) = parsed(&visit.puzzle) {
            Request::Check(clues)
        } else if let (None, None, None, Some(latest)) = (size, level, seed, saved.first()) {
            Request::Check(latest.puzzle.clone())
        } else {
            let (size, level) = (size.unwrap_or(Size::Nine), level.unwrap_or(Level::Easy));
            Level::offered(size).contains(&level).then_some(())?;
            Request::Generate(Recipe::new(size, level, seed.unwrap_or(visit.spare_seed.into())))
        };
        Some(Self { request, log, saved })
    }

    /// The stored game of this puzzle, unless the link has gone further.
    pub fn resumed(&self, clues: &Grid) -> Option<&Saved> {
        self.saved.iter().find(|game| game.puzzle == *clues && game.log.0.len() >= self.log.0.len())
    }
}

impl Saved {
    fn fits(&self) -> bool {
        self.log.0.iter().all(|entry| entry.action.fits(&self.puzzle))
    }
}

fn parsed<T: std::str::FromStr>(text: &Option<String>) -> Option<T> {
    text.as_ref()?.parse().ok()
}
