//! Versioned JSON in the platform's storage. What cannot be read is never written over.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    fmt::Display,
    io,
};

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Store, notices::Notices, words};

/// Something that is stored as one JSON object with a `version`.
pub trait Document: Serialize + DeserializeOwned {
    const VERSION: u32;

    /// Checks what the types cannot, and says what is wrong.
    fn validate(&self) -> Result<(), String> {
        Ok(())
    }

    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(&Versioned { version: Self::VERSION, content: self })
    }

    fn from_json(bytes: &[u8]) -> Result<Self, Unreadable> {
        let damaged = |error: serde_json::Error| Unreadable::Damaged(words::json_fault(&error));
        if serde_json::from_slice::<Header>(bytes).map_err(damaged)?.version > Self::VERSION {
            return Err(Unreadable::Newer);
        }
        let document: Self = serde_json::from_slice(bytes).map_err(damaged)?;
        document.validate().map(|()| document).map_err(Unreadable::Damaged)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("{}", words::FROM_NEWER)]
    Newer,
    #[error("{0}")]
    Damaged(String),
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Resource, Default)]
pub(super) struct Troubles {
    /// Files that are still in place but were not understood.
    off_limits: HashSet<String>,
    /// Documents that could not be written. They are read from here until they can be.
    unwritten: HashMap<String, String>,
    /// The player knows that storage is failing, and need not hear it after every move.
    reported: bool,
}

/// Storage for systems. A failure becomes a notice, and the game plays on.
#[derive(SystemParam)]
pub struct Shelf<'w> {
    store: Res<'w, Store>,
    troubles: ResMut<'w, Troubles>,
    pub notices: ResMut<'w, Notices>,
}

impl Shelf<'_> {
    pub fn load<T: Document>(&mut self, name: &str) -> Option<T> {
        if self.is_off_limits(name) {
            return None;
        }
        let bytes = match self.troubles.unwritten.get(name) {
            Some(text) => text.clone().into_bytes(),
            None => self.report(self.store.read(name))??,
        };
        match T::from_json(&bytes) {
            Ok(document) => return Some(document),
            Err(Unreadable::Damaged(cause)) => self.set_aside(name, cause),
            Err(Unreadable::Newer) => {
                self.troubles.off_limits.insert(name.into());
                self.notices.post(words::NEWER_DATA.into());
            }
        }
        None
    }

    /// Every readable document whose name starts with `prefix`, with its name.
    pub fn load_all<T: Document>(&mut self, prefix: &str) -> Vec<(String, T)> {
        let mut names = BTreeSet::from_iter(self.report(self.store.names()).unwrap_or_default());
        names.extend(self.troubles.unwritten.keys().cloned());
        let wanted =
            names.into_iter().filter(|name| name.starts_with(prefix) && name.ends_with(".json"));
        wanted.filter_map(|name| self.load(&name).map(|document| (name, document))).collect()
    }

    /// Whether it was stored.
    pub fn save<T: Document>(&mut self, name: &str, document: &T) -> bool {
        // Another window, perhaps of a newer release, may have written since this one looked.
        let Some(present) = self.report(self.store.read(name)) else { return false };
        let is_ours = |bytes: Vec<u8>| {
            serde_json::from_slice(&bytes).is_ok_and(|h: Header| h.version <= T::VERSION)
        };
        if !present.is_none_or(is_ours) {
            self.load::<T>(name);
        }
        if self.is_off_limits(name) {
            return false;
        }
        let written = document
            .to_json()
            .map_err(io::Error::from)
            .and_then(|text| self.store.write(name, &text));
        self.troubles.reported = self.report(written).is_none();
        !self.troubles.reported
    }

    /// Saves the document, or if storage fails, holds it in memory to try again.
    pub fn keep<T: Document>(&mut self, name: &str, document: &T) {
        self.troubles.unwritten.remove(name);
        if !self.save(name, document) && !self.is_off_limits(name) {
            self.troubles.unwritten.extend(document.to_json().map(|text| (name.into(), text)));
        }
    }

    pub(super) fn retry_unwritten(&mut self) {
        let store = &self.store;
        self.troubles.unwritten.retain(|name, text| store.write(name, text).is_err());
    }

    pub fn remove(&mut self, name: &str) {
        self.troubles.unwritten.remove(name);
        if !self.is_off_limits(name) {
            self.report(self.store.remove(name));
        }
    }

    pub fn set_aside(&mut self, name: &str, cause: impl Display) {
        let aside = format!("{name}.{:08x}.unreadable", rand::random::<u32>());
        if self.report(self.store.rename(name, &aside)).is_some() {
            self.notices.post(words::set_aside(name, cause));
        } else {
            self.troubles.off_limits.insert(name.into());
        }
    }

    pub fn is_off_limits(&self, name: &str) -> bool {
        self.troubles.off_limits.contains(name)
    }

    fn report<T>(&mut self, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result
            && !std::mem::replace(&mut self.troubles.reported, true)
        {
            self.notices.post(words::storage_failed(error));
        }
        result.ok()
    }
}
