//! Everything in one file, and merging such a file back in.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Document, Outcome, Shelf, StoredGame};
use crate::{practice::Learning, settings::Settings};

#[derive(Serialize, Deserialize)]
pub struct Archive {
    pub settings: Settings,
    pub games: Vec<StoredGame>,
    pub outcomes: Vec<Outcome>,
    #[serde(default)]
    pub practice: Learning,
}

impl Document for Archive {
    const VERSION: u32 = 2;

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
            practice: Learning::load(shelf),
        }
    }

    /// Adds what the shelf lacks and erases nothing, so merging twice is as merging once. Returns
    /// how many games were added or carried further, or `None` if some could not be stored.
    pub fn merge_into(self, shelf: &mut Shelf, settings: &mut Settings) -> Option<usize> {
        if *settings == Settings::default() {
            *settings = self.settings;
        }
        self.practice.merge_into(shelf);
        let mut known: HashSet<(String, bool)> =
            Outcome::all(shelf).into_iter().map(|o| (o.id, o.solved)).collect();
        let mut ours = StoredGame::all(shelf);
        let mut added = 0;
        for mut theirs in self.games.into_iter().filter(|game| !game.log.0.is_empty()) {
            if ours.iter().any(|game| game.continues(&theirs)) {
                continue;
            }
            // Played on in both places: keep both.
            while let Some(game) =
                ours.iter().find(|game| game.id == theirs.id).filter(|game| !theirs.continues(game))
            {
                theirs.fork_from(game);
            }
            if known.contains(&(theirs.id.clone(), true)) {
                continue;
            }
            known.insert((theirs.id.clone(), theirs.solved));
            theirs.save(shelf).then_some(())?;
            ours.insert(0, theirs);
            added += 1;
        }
        let is_news = |o: &Outcome| {
            !known.contains(&(o.id.clone(), true)) && known.insert((o.id.clone(), o.solved))
        };
        let outcomes: Vec<Outcome> = self.outcomes.into_iter().filter(is_news).collect();
        added += outcomes.len();
        Outcome::add(outcomes, shelf).then_some(())?;
        Outcome::shrink_old_games(shelf);
        Some(added)
    }
}
