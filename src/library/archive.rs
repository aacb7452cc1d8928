//! Everything in one file, and merging such a file back in.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Document, Outcome, Shelf, StoredGame, fresh_id};
use crate::settings::Settings;

#[derive(Serialize, Deserialize)]
pub struct Archive {
    pub settings: Settings,
    pub games: Vec<StoredGame>,
    pub outcomes: Vec<Outcome>,
}

impl Document for Archive {
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), String> {
        self.settings.validate()?;
        let mut games = self.games.iter().enumerate();
        games.try_for_each(|(at, game)| {
            game.validate().map_err(|cause| format!("game {}: {cause}", at + 1))
        })
    }
}

impl Archive {
    pub fn of(shelf: &mut Shelf, settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            games: StoredGame::all(shelf),
            outcomes: Outcome::shrunk(shelf),
        }
    }

    /// Adds what the shelf lacks and erases nothing, so merging twice is as merging once. Returns
    /// how many games were added or carried further, or `None` if some could not be stored.
    pub fn merge_into(self, shelf: &mut Shelf, settings: &mut Settings) -> Option<usize> {
        if *settings == Settings::default() {
            *settings = self.settings;
        }
        let mut known: HashSet<(String, bool)> =
            Outcome::all(shelf).into_iter().map(|o| (o.id, o.solved)).collect();
        let mut is_news = |id: &str, solved| {
            !known.contains(&(id.into(), true)) && known.insert((id.into(), solved))
        };
        let mut ours = StoredGame::all(shelf);
        let mut added = 0;
        for mut theirs in self.games.into_iter().filter(|game| !game.log.0.is_empty()) {
            if ours.iter().any(|game| game.continues(&theirs)) {
                continue;
            }
            match ours.iter().find(|game| game.id == theirs.id) {
                Some(game) if theirs.continues(game) => {}
                // Played on in both places: keep both.
                Some(_) => theirs.id = fresh_id(),
                None if !is_news(&theirs.id, theirs.solved) => continue,
                None => {}
            }
            theirs.save(shelf).then_some(())?;
            ours.insert(0, theirs);
            added += 1;
        }
        let outcomes: Vec<Outcome> =
            self.outcomes.into_iter().filter(|o| is_news(&o.id, o.solved)).collect();
        added += outcomes.len();
        Outcome::add(outcomes, shelf).then_some(())?;
        Outcome::shrink_old_games(shelf);
        Some(added)
    }
}
