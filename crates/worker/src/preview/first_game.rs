//! Chooses the board that the game will open on, as `src/game/launch.rs` and `load.rs` do.

use serde::Deserialize;
use sparkdoku_engine::{Grid, Level, Recipe, Size, format::Reader, job::Request};
use sparkdoku_model::{
    game::{Lineage, Log, Mode, VERSION},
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
struct Saved {
    version: u32,
    id: String,
    #[serde(default)]
    lineage: Lineage,
    saved_at_ms: u64,
    puzzle: Grid,
    solved: bool,
    #[serde(default)]
    given_up: bool,
    log: Log,
    #[serde(default)]
    paused: bool,
    #[serde(default)]
    mode: Mode,
}

pub struct FirstGame {
    /// Its reply has the puzzle.
    pub request: Request,
    linked: Option<HandOff>,
    /// The unfinished games, the latest played first.
    saved: Vec<Saved>,
}

impl FirstGame {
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
        let mut linked = None;
        let request = if let Some(link) = &visit.link {
            let game = HandOff::of_record(Reader::default().read_all(link).first()?.as_ref().ok()?)
                .ok()?;
            Request::Check(linked.insert(game).clues.clone())
        } else if let Some(clues) = parsed(&visit.puzzle) {
            Request::Check(clues)
        } else if let (None, None, None, Some(latest)) = (size, level, seed, saved.first()) {
            Request::Check(latest.puzzle.clone())
        } else {
            let (size, level) = (size.unwrap_or(Size::Nine), level.unwrap_or(Level::Easy));
            Level::offered(size).contains(&level).then_some(())?;
            Request::Generate(Recipe::new(size, level, seed.unwrap_or(visit.spare_seed.into())))
        };
        Some(Self { request, linked, saved })
    }

    /// The moves and the mode to open with: the stored game's, unless the link has another game or has
    /// gone further. `None` for a paused game, whose board must stay hidden.
    pub fn moves_for(&self, clues: &Grid) -> Option<(Log, Mode)> {
        let linked = self.linked.as_ref().filter(|link| link.log.has_moves());
        let is_ahead = |game: &Saved| {
            linked.is_none_or(|link| {
                link.id.as_ref() == Some(&game.id)
                    && game.lineage.moves(&game.log) >= link.lineage.moves(&link.log)
            })
        };
        match self.saved.iter().find(|game| game.puzzle == *clues && is_ahead(game)) {
            Some(game) => (!game.paused).then(|| (game.log.clone(), game.mode)),
            None => Some((linked.map(|link| link.log.clone()).unwrap_or_default(), Mode::Digit)),
        }
    }
}

impl Saved {
    fn fits(&self) -> bool {
        self.lineage.fits(&self.log)
            && self.log.0.iter().all(|entry| entry.action.fits(&self.puzzle))
    }
}

fn parsed<T: std::str::FromStr>(text: &Option<String>) -> Option<T> {
    text.as_ref()?.parse().ok()
}
