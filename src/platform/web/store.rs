//! Named texts, as keys in `localStorage`.

use std::io;

use bevy::prelude::*;

use web_sys::Storage;

use super::refusal;
use crate::platform::failure;

/// Every site on a host such as GitHub Pages shares one storage.
const PREFIX: &str = "sparkdoku/";

#[derive(Resource)]
pub struct Store;

impl Store {
    /// How many bytes may be used before finished games are shrunk. Safari, which allows the least,
    /// holds some 2.6 million characters, and the game in progress needs room to grow.
    pub fn budget(&self) -> Option<usize> {
        Some(1_800_000)
    }

    pub fn names(&self) -> io::Result<Vec<String>> {
        let storage = storage()?;
        let keys = (0..storage.length().map_err(refusal)?).filter_map(|at| storage.key(at).ok()?);
        Ok(keys.filter_map(|key| key.strip_prefix(PREFIX).map(String::from)).collect())
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(storage()?.get_item(&key(name)).map_err(refusal)?.map(String::into_bytes))
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        storage()?.set_item(&key(name), text).map_err(refusal)
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &String::from_utf8_lossy(&self.read(from)?.unwrap_or_default()))?;
        self.remove(from)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        storage()?.remove_item(&key(name)).map_err(refusal)
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| failure(tr!("no-local-storage")))
}
