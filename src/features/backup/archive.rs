//! Everything in one file, and merging such a file back in.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use sparkdoku_engine::Grid;

use crate::{
    app::{
        settings::Settings,
        storage::{Document, Storage},
    },
    features::{
        editor::{DraftRules, FromPhoto, StoredDraft},
        practice::PracticeRecord,
        workbench::StoredDesign,
    },
    game::saved::{Outcome, StoredGame},
};

#[derive(Serialize, Deserialize)]
pub struct Archive {
    pub settings: Settings,
    pub games: Vec<StoredGame>,
    pub outcomes: Vec<Outcome>,
    #[serde(default)]
    pub practice: PracticeRecord,
    /// The puzzle in the editor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft: Option<Grid>,
    #[serde(default, skip_serializing_if = "DraftRules::is_empty")]
    pub draft_rules: DraftRules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft_from_photo: Option<FromPhoto>,
    /// The workbench's drafts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub designs: Vec<StoredDesign>,
}

impl Document for Archive {
    const VERSION: u32 = StoredGame::VERSION;

    fn validate(&self) -> Result<(), String> {
        self.settings.validate()?;
        self.draft().as_ref().map_or(Ok(()), StoredDraft::validate)?;
        self.designs.iter().try_for_each(StoredDesign::validate)?;
        let mut games = self.games.iter().enumerate();
        games.try_for_each(|(at, game)| {
            game.validate().map_err(|cause| tr!("bad-game", number = at + 1, cause = cause))
        })
    }
}

impl Archive {
    pub fn of(storage: &mut Storage, settings: &Settings) -> Self {
        let draft = StoredDraft::load(storage).filter(|draft| !draft.is_empty());
        let draft_from_photo = draft.as_ref().and_then(|it| it.from_photo.clone());
        let (draft, draft_rules) = draft.map(|it| (it.grid, it.rules)).unzip();
        Self {
            settings: settings.clone(),
            games: storage.games(),
            outcomes: Outcome::shrunk(storage),
            practice: PracticeRecord::load(storage),
            draft,
            draft_rules: draft_rules.unwrap_or_default(),
            draft_from_photo,
            designs: storage.designs(),
        }
    }

    pub fn draft(&self) -> Option<StoredDraft> {
        Some(StoredDraft {
            grid: self.draft.clone()?,
            rules: self.draft_rules.clone(),
            from_photo: self.draft_from_photo.clone(),
        })
    }

    /// Whether the text is meant as an export, even one that is damaged.
    pub fn is_in(text: &str) -> bool {
        text.trim_start().starts_with('{')
            && [r#""version""#, r#""settings""#, r#""games""#].iter().all(|key| text.contains(key))
    }

    /// Adds what storage lacks and erases nothing, so merging twice is as merging once. Returns
    /// how many games were added or carried further, or `None` if some could not be stored.
    pub fn merge_into(self, storage: &mut Storage) -> Option<usize> {
        self.practice.merge_into(storage);
        let here = Outcome::all(storage).into_iter().chain(Outcome::shrunk(storage));
        let mut known: HashSet<(String, bool)> = here.map(|o| (o.id, o.solved)).collect();
        let mut ours = storage.games();
        let mut added = 0;
        for theirs in self.games {
            let mut merged = theirs.merged_into(&ours, rand::random());
            let place = ours.iter().position(|game| game.id == merged.id);
            let before = place.map(|at| &ours[at]);
            let was_shrunk = before.is_none() && known.contains(&(merged.id.clone(), true));
            if was_shrunk || before == Some(&merged) {
                continue;
            }
            if before.is_none() && !merged.log.has_moves() {
                merged.repeat |= !Outcome::before(&merged, storage).is_empty();
            }
            added += usize::from(before.is_none_or(|before| before.moves() < merged.moves()));
            known.insert((merged.id.clone(), merged.solved));
            if !storage.save_game(&merged) {
                // A browser's storage holds fewer whole games than a desktop's export may have.
                storage.is_full().then(|| Outcome::shrink_old_games(storage))?;
                storage.save_game(&merged).then_some(())?;
            }
            match place {
                Some(at) => ours[at] = merged,
                None => ours.push(merged),
            }
        }
        let is_news = |o: &Outcome| {
            !known.contains(&(o.id.clone(), true)) && known.insert((o.id.clone(), o.solved))
        };
        Outcome::shrink_old_games(storage);
        let outcomes: Vec<Outcome> = self.outcomes.into_iter().filter(is_news).collect();
        added += outcomes.iter().filter(|outcome| !outcome.only_seen).count();
        Outcome::add(outcomes, storage).then_some(added)
    }
}
