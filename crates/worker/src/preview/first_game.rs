//! Chooses the board that the game will open on, as `src/game/launch.rs` and `load.rs` do.

use serde::Deserialize;
use sparkdoku_engine::{Code, Grid, Level, Puzzle, Rules, Size, job::Request};
use sparkdoku_model::{
    game::{Lineage, Log, Mode, PuzzleChoice, VERSION, parse_variants},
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
    variant: Option<String>,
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
    #[serde(default)]
    variant: Option<Rules>,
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
    /// `None` if the game will open with a message instead, or on a puzzle in another program's format.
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
        let variants = visit.variant.as_deref().and_then(|text| parse_variants(text).ok());

        let request = if let Some(link) = &visit.link {
            let game = linked.insert(
                Code::read(link)?
                    .ok()
                    .and_then(|(setup, attachment)| HandOff::of_code(setup, &attachment).ok())?,
            );
            Request::Check(game.setup.clone())
        } else if let Some(text) = &visit.puzzle {
            check_of(text)?
        } else if let (None, None, None, None, Some(latest)) =
            (size, level, seed, &variants, saved.first())
        {
            Request::Check(latest.rules().setup(latest.puzzle.clone()))
        } else {
            let (size, level) = (size.unwrap_or(Size::Nine), level.unwrap_or(Level::Easy));
            let choice = PuzzleChoice { size, level, variants: variants.unwrap_or_default() };
            choice.is_offered().then_some(())?;
            Request::Generate(choice.recipe(seed.unwrap_or(visit.spare_seed.into())))
        };
        Some(Self { request, linked, saved })
    }

    /// The moves and the mode to open with: the stored game's, unless the link has another game or has
    /// gone further. `None` for a paused game, whose board must stay hidden.
    pub fn moves_for(&self, puzzle: &Puzzle) -> Option<(Log, Mode)> {
        let linked = self.linked.as_ref().filter(|link| link.log.has_moves());
        let is_ahead = |game: &Saved| {
            linked.is_none_or(|link| {
                link.id.as_ref() == Some(&game.id)
                    && game.lineage.moves(&game.log) >= link.lineage.moves(&link.log)
            })
        };
        let is_same =
            |game: &Saved| game.puzzle == *puzzle.clues() && game.rules() == puzzle.rules();
        match self.saved.iter().find(|game| is_same(game) && is_ahead(game)) {
            Some(game) => (!game.paused).then(|| (game.log.clone(), game.mode)),
            None => Some((linked.map(|link| link.log.clone()).unwrap_or_default(), Mode::Digit)),
        }
    }
}

impl Saved {
    fn rules(&self) -> &Rules {
        self.variant.as_ref().unwrap_or(Rules::classic(self.puzzle.size()))
    }

    fn fits(&self) -> bool {
        self.lineage.fits(&self.log)
            && self.log.0.iter().all(|entry| entry.action.fits(&self.puzzle))
    }
}

/// For a code or a plain line. The readers of all other formats would add a sixth to this download.
fn check_of(text: &str) -> Option<Request> {
    if let Some(code) = Code::read(text) {
        return code.ok().map(|(setup, _)| Request::Check(setup));
    }
    let grid: Grid = serde_json::from_value(text.into()).ok()?;
    // On a large board, 0 may be a digit.
    (grid.size() <= Size::Nine || !text.contains('0'))
        .then_some(Request::Check(sparkdoku_engine::Setup::classic(grid)))
}

fn parsed<T: std::str::FromStr>(text: &Option<String>) -> Option<T> {
    text.as_ref()?.parse().ok()
}
