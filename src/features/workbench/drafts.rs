//! Keeps each design in a file of its own, in step with any other window that has it open.

use std::cmp::Reverse;

use bevy::prelude::*;
use sparkdoku_model::setting::{Bench, DESIGN_PREFIX, Design, StoredDesign};

use super::DRAFTS;
use crate::{
    app::{
        screens::Screen,
        storage::{Document, Storage},
    },
    game::saved::{fresh_id, now_ms},
};

impl Document for StoredDesign {
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), String> {
        self.is_sound().then_some(()).ok_or_else(|| tr!("bad-rules").into())
    }

    /// Both windows have changed it, so both versions are kept.
    fn merge(&mut self, _: Option<Self>, theirs: Self) -> Option<String> {
        (theirs.design != self.design).then(|| {
            self.id = fresh_id();
            Self::name_for(&self.id)
        })
    }
}

impl Storage<'_> {
    /// The one that was changed last comes first.
    pub fn designs(&mut self) -> Vec<StoredDesign> {
        let all = self.load_all::<StoredDesign>(DESIGN_PREFIX).into_iter();
        let mut designs = Vec::from_iter(all.map(|(_, design)| design));
        designs.sort_by_key(|design| Reverse(design.saved_at_ms));
        designs
    }

    /// Adds those that storage lacks, and writes over none. Returns how many, or `None` if storage failed.
    pub fn add_designs(&mut self, theirs: Vec<StoredDesign>) -> Option<usize> {
        let mut here = self.designs();
        let before = here.len();
        for mut stored in theirs {
            if here.iter().all(|it| it.design != stored.design) {
                let is_taken = here.iter().any(|it| it.id == stored.id)
                    || self.is_off_limits(&StoredDesign::name_for(&stored.id));
                if is_taken {
                    stored.id = fresh_id();
                }
                self.save(&StoredDesign::name_for(&stored.id), &stored).then_some(())?;
                here.push(stored);
            }
        }
        Some(here.len() - before)
    }
}

#[derive(Resource, Default)]
pub(super) struct Drafts {
    /// The open one's id, and its design as this window last read or wrote it.
    open: Option<(String, Design)>,
    /// Only the list reads them all.
    pub listed: Vec<StoredDesign>,
}

/// The first visit goes on with the draft that was changed last.
pub(super) fn reload(
    screen: Res<State<Screen>>,
    mut drafts: ResMut<Drafts>,
    mut bench: ResMut<Bench>,
    mut storage: Storage,
) {
    if drafts.open.is_none() || *screen.get() == DRAFTS {
        drafts.listed = storage.designs();
    }
    if drafts.open.is_none() {
        let latest = drafts.listed.first().map(|it| (it.id.clone(), it.design.clone()));
        let (id, design) = latest.unwrap_or_else(|| (fresh_id(), bench.design().clone()));
        drafts.open(id, design, &mut bench);
    }
    drafts.follow_storage(&mut bench, &mut storage);
}

impl Drafts {
    pub fn is_open(&self, id: &str) -> bool {
        self.open.as_ref().is_some_and(|open| open.0 == id)
    }

    pub fn open(&mut self, id: String, design: Design, bench: &mut Bench) {
        if !self.is_open(&id) {
            self.open = Some((id, design.clone()));
            bench.open(design);
        }
    }

    /// It is stored once it has been changed. If a draft is the same, that one opens.
    pub fn open_copy(&mut self, design: Design, bench: &mut Bench, storage: &mut Storage) {
        let same = storage.designs().into_iter().find(|it| it.design == design);
        self.open(same.map_or_else(fresh_id, |it| it.id), design, bench);
    }

    /// It runs before each edit, so that the edit goes on from what another window has done.
    pub fn follow_storage(&mut self, bench: &mut Bench, storage: &mut Storage) {
        let Some((id, known)) = &mut self.open else { return };
        let name = StoredDesign::name_for(id);
        match storage.load::<StoredDesign>(&name) {
            Some(theirs) if theirs.design != *known => {
                *known = theirs.design.clone();
                bench.follow(theirs.design);
            }
            None if storage.is_off_limits(&name) => *id = fresh_id(),
            _ => {}
        }
    }

    pub fn store(&mut self, design: &Design, storage: &mut Storage) {
        let Some((id, known)) = self.open.as_mut().filter(|open| open.1 != *design) else { return };
        *known = design.clone();
        let stored = StoredDesign { id: id.clone(), saved_at_ms: now_ms(), design: design.clone() };
        match design.is_empty() {
            true => storage.remove(&StoredDesign::name_for(id)),
            false => storage.keep(&StoredDesign::name_for(id), &stored),
        }
    }

    pub fn remove(&mut self, id: &str, bench: &mut Bench, storage: &mut Storage) {
        storage.remove(&StoredDesign::name_for(id));
        self.listed.retain(|listed| listed.id != id);
        if self.is_open(id) {
            self.open(fresh_id(), Design::empty(bench.design().size()), bench);
        }
    }
}
