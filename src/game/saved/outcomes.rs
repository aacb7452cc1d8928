//! The one line of statistics that is left of a game once it is no longer kept whole.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Level, Size};
use sparkdoku_model::game::{Assistance, Ending, GameKind, Standing, puzzle_line};

use super::{StoredGame, fingerprint, fresh_id};
use crate::app::storage::{Document, Storage};

const PREFIX: &str = "outcomes-";
/// Files that are still small enough to be copied into the next one.
const OPEN_PREFIX: &str = "outcomes-open-";
const FULL_FILE: usize = 250;
const FINISHED_GAMES_KEPT_WHOLE: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: String,
    /// When it was last played, since the Unix epoch.
    pub at_ms: u64,
    #[serde(default, skip_serializing_if = "GameKind::is_classic")]
    pub kind: GameKind,
    pub size: Size,
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    pub elapsed_ms: u64,
    pub mistakes: usize,
    pub solved: bool,
    /// The player has seen the solution, so finishing the puzzle is no win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub given_up: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// The only help was with notes. `helped` is set too, for releases that know no difference.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only_notes: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unranked: bool,
    /// The [`fingerprint`] of its [`puzzle_line`], by which a collection knows what has been solved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clues: Option<String>,
    /// A daily that was removed with no move. It was not played, but its puzzle has been seen.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only_seen: bool,
    /// How the first game of this puzzle to end did, if that was another. Only [`Self::all`] can tell.
    #[serde(skip)]
    pub earlier: Option<Ending>,
}

#[derive(Serialize, Deserialize)]
struct OutcomeFile {
    outcomes: Vec<Outcome>,
}

impl Document for OutcomeFile {
    /// Version 1 has no kinds, and a release that knows none would count every game as classic.
    /// Version 3 has more kinds and sizes.
    const VERSION: u32 = 3;
}

impl From<&StoredGame> for Outcome {
    fn from(game: &StoredGame) -> Self {
        let Standing { ending, assistance, is_unranked } = game.standing();
        Self {
            id: game.id.clone(),
            at_ms: game.saved_at_ms,
            kind: game.kind(),
            size: game.setup.size(),
            level: game.level,
            daily: game.daily,
            elapsed_ms: game.elapsed_ms,
            mistakes: game.mistakes,
            solved: ending == Ending::Solved,
            given_up: ending == Ending::GivenUp,
            helped: assistance != Assistance::None,
            only_notes: assistance == Assistance::Notes,
            unranked: is_unranked,
            clues: Some(Self::fingerprint_of(game)),
            only_seen: !game.log.has_moves(),
            earlier: None,
        }
    }
}

impl Outcome {
    pub fn standing(&self) -> Standing {
        let ending = match self.solved {
            _ if self.given_up || self.earlier == Some(Ending::GivenUp) => Ending::GivenUp,
            true => Ending::Solved,
            false => Ending::Unfinished,
        };
        let assistance = match (self.helped, self.only_notes) {
            (false, _) => Assistance::None,
            (true, true) => Assistance::Notes,
            (true, false) => Assistance::Help,
        };
        Standing { ending, assistance, is_unranked: self.unranked || self.is_repeat() }
    }

    /// An earlier game solved the same puzzle or gave it up, so Statistics leaves this one out.
    pub fn is_repeat(&self) -> bool {
        self.earlier.is_some()
    }

    /// The games in which the player has seen this one's puzzle already: those that ended, and those
    /// that were removed, unless this one carries the removed game's clock on.
    pub fn before(game: &StoredGame, storage: &mut Storage) -> Vec<Self> {
        let ended = Self::all(storage).into_iter().filter(|it| it.solved || it.given_up);
        let removed = Self::shrunk(storage)
            .into_iter()
            .filter(|it| it.id != game.id || it.elapsed_ms / 1000 > game.elapsed_ms / 1000);
        let clues = Some(Self::fingerprint_of(game));
        ended.chain(removed).filter(|it| it.clues == clues).collect()
    }

    fn fingerprint_of(game: &StoredGame) -> String {
        fingerprint(puzzle_line(&game.setup).as_bytes())
    }

    /// Every game that has had a move, whole or not, once each and oldest first.
    pub fn all(storage: &mut Storage) -> Vec<Self> {
        let games = storage.games();
        let mut all = Vec::from_iter(games.iter().map(Self::from).chain(Self::shrunk(storage)));
        all.retain(|outcome| !outcome.only_seen);
        // Of two lines for one game, the solved one tells how it ended.
        all.sort_by_key(|outcome| !outcome.solved);
        let mut seen = HashSet::new();
        all.retain(|outcome| seen.insert(outcome.id.clone()));
        all.sort_by_key(|outcome| outcome.at_ms);
        let mut endings = HashMap::new();
        for outcome in &mut all {
            // The oldest outcomes have no clues, but a daily's date and level name its puzzle too.
            let daily =
                outcome.daily.map(|day| format!("{day} {:?}", (outcome.kind, outcome.level)));
            let names = [outcome.clues.clone(), daily].into_iter().flatten();
            outcome.earlier = names.clone().find_map(|name| endings.get(&name).copied());
            let ending = outcome.earlier.unwrap_or(outcome.standing().ending);
            endings.extend(names.filter(|_| ending != Ending::Unfinished).map(|it| (it, ending)));
        }
        all
    }

    pub fn shrunk(storage: &mut Storage) -> Vec<Self> {
        storage
            .load_all::<OutcomeFile>(PREFIX)
            .into_iter()
            .flat_map(|(_, file)| file.outcomes)
            .collect()
    }

    /// Shrinks all but the latest finished games, and fewer are kept where room is short.
    pub fn shrink_old_games(storage: &mut Storage) {
        let mut finished = storage.games();
        finished.retain(StoredGame::is_over);
        let (mut kept, mut excess) = (finished.len(), storage.excess());
        // The latest stays for its review.
        while kept > FINISHED_GAMES_KEPT_WHOLE || excess > 0 && kept > 1 {
            kept -= 1;
            excess =
                excess.saturating_sub(storage.size_of(&StoredGame::name_for(&finished[kept].id)));
        }
        Self::shrink(&finished[kept..], storage);
    }

    /// Removes an unfinished game, unless another window has played on since it was listed.
    pub fn remove_game(listed: &StoredGame, storage: &mut Storage) {
        let stored: Option<StoredGame> = storage.load(&StoredGame::name_for(&listed.id));
        Self::shrink(stored.filter(|game| game.log == listed.log).as_slice(), storage);
    }

    /// Replaces the games with their outcomes. One that had no move leaves none, unless it is a daily.
    fn shrink(games: &[StoredGame], storage: &mut Storage) {
        let played = games.iter().filter(|game| game.log.has_moves() || game.daily.is_some());
        let outcomes: Vec<Self> = played.map(Self::from).collect();
        let is_stored = Self::add(outcomes.clone(), storage);
        // A full store has no room for even the outcomes until the games have gone.
        if is_stored || storage.is_full() {
            games.iter().for_each(|game| storage.remove(&StoredGame::name_for(&game.id)));
            if !is_stored {
                storage
                    .keep(&format!("{OPEN_PREFIX}{}.json", fresh_id()), &OutcomeFile { outcomes });
            }
        }
    }

    /// Whether they were stored.
    pub fn add(mut outcomes: Vec<Self>, storage: &mut Storage) -> bool {
        if outcomes.is_empty() {
            return true;
        }
        let (names, open): (Vec<_>, Vec<OutcomeFile>) =
            storage.load_all(OPEN_PREFIX).into_iter().unzip();
        outcomes.extend(open.into_iter().flat_map(|file| file.outcomes));
        let prefix = if outcomes.len() < FULL_FILE { OPEN_PREFIX } else { PREFIX };
        let stored =
            storage.save(&format!("{prefix}{}.json", fresh_id()), &OutcomeFile { outcomes });
        if stored {
            names.iter().for_each(|name| storage.remove(name));
        }
        stored
    }
}
