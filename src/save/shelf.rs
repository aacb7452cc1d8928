//! Versioned JSON in the platform's storage. What cannot be read is never written over.

use std::{collections::HashSet, fmt::Display, io};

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
}

#[derive(Serialize, Deserialize)]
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
    /// The player knows that storage is failing, and need not hear it after every move.
    reported: bool,
}

/// Storage for systems. A failure becomes a notice, and the game plays on.
#[derive(SystemParam)]
pub struct Shelf<'w> {
    store: Res<'w, Store>,
    troubles: ResMut<'w, Troubles>,
    notices: ResMut<'w, Notices>,
}

impl Shelf<'_> {
    pub fn load<T: Document>(&mut self, name: &str) -> Option<T> {
        if self.troubles.off_limits.contains(name) {
            return None;
        }
        let bytes = match self.store.read(name) {
            Ok(bytes) => bytes?,
            Err(error) => {
                self.troubles.off_limits.insert(name.into());
                return self.report(Err(error));
            }
        };
        if serde_json::from_slice(&bytes).is_ok_and(|header: Header| header.version > T::VERSION) {
            self.troubles.off_limits.insert(name.into());
            self.notices.post(words::NEWER_DATA.into());
            return None;
        }
        let parsed =
            serde_json::from_slice::<Versioned<T>>(&bytes).map_err(|error| error.to_string());
        let checked =
            parsed.and_then(|Versioned { content, .. }| content.validate().map(|()| content));
        checked.map_err(|cause| self.set_aside(name, cause)).ok()
    }

    /// Every readable document whose name starts with `prefix`.
    pub fn load_all<T: Document>(&mut self, prefix: &str) -> Vec<T> {
        let names = self.report(self.store.names()).unwrap_or_default();
        let wanted =
            names.iter().filter(|name| name.starts_with(prefix) && name.ends_with(".json"));
        wanted.filter_map(|name| self.load(name)).collect()
    }

    pub fn save<T: Document>(&mut self, name: &str, content: &T) {
        if self.troubles.off_limits.contains(name) {
            return;
        }
        let text = serde_json::to_string(&Versioned { version: T::VERSION, content });
        let written = text.map_err(io::Error::from).and_then(|text| self.store.write(name, &text));
        self.troubles.reported = self.report(written).is_none();
    }

    pub fn remove(&mut self, name: &str) {
        self.report(self.store.remove(name));
    }

    fn set_aside(&mut self, name: &str, cause: impl Display) {
        let aside = format!("{name}.{:08x}.unreadable", rand::random::<u32>());
        if self.report(self.store.rename(name, &aside)).is_some() {
            self.notices.post(words::set_aside(&aside, cause));
        } else {
            self.troubles.off_limits.insert(name.into());
        }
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
