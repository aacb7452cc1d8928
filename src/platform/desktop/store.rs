//! Named texts, as files in one folder.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use etcetera::BaseStrategy;

use crate::words;

/// Holds no folder if the system has none to offer.
#[derive(Resource)]
pub struct Store(Option<PathBuf>);

impl Store {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self(Some(folder))
    }

    pub(super) fn in_data_folder() -> Self {
        let folders = etcetera::base_strategy::choose_native_strategy().ok();
        Self(folders.map(|folders| folders.data_dir().join("sparkdoku")))
    }

    pub fn names(&self) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.folder()?))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(fs::read(self.folder()?.join(name)))
    }

    /// Whenever the process dies, the file holds either its old text or the new.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(self.folder()?)?;
        let mut file = AtomicWriteFile::open(self.folder()?.join(name))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.folder()?.join(from), self.folder()?.join(to))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.folder()?.join(name))).map(drop)
    }

    fn folder(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or_else(|| io::Error::other(words::NO_DATA_FOLDER))
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
