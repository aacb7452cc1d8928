//! Named texts, as files in one folder.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use etcetera::BaseStrategy;

use crate::platform::failure;

/// A temporary file that is younger may be another window's write in progress.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

#[derive(Resource)]
pub struct Store {
    /// `None` if the system has none to offer.
    folder: Option<PathBuf>,
    budget: Option<usize>,
}

impl Store {
    pub fn in_folder(folder: PathBuf) -> Self {
        // Failing to tidy up loses nothing.
        _ = remove_abandoned_writes(&folder);
        Self { folder: Some(folder), budget: None }
    }

    pub(super) fn in_data_folder() -> Self {
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(folders) => Self::in_folder(folders.data_dir().join("sparkdoku")),
            Err(_) => Self { folder: None, budget: None },
        }
    }

    /// Makes the folder as short of room as a browser's storage is.
    pub fn with_budget(self, bytes: usize) -> Self {
        Self { budget: Some(bytes), ..self }
    }

    /// How many bytes may be used before finished games are shrunk.
    pub fn budget(&self) -> Option<usize> {
        self.budget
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
        self.folder.as_deref().ok_or_else(|| failure(tr!("no-data-folder")))
    }
}

/// A write that was killed leaves `.NAME.json.` and six random characters behind.
fn remove_abandoned_writes(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_temporary = name.starts_with('.')
            && name.rsplit_once(".json.").is_some_and(|(_, suffix)| suffix.len() == 6);
        if is_temporary
            && entry.metadata()?.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
        {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
