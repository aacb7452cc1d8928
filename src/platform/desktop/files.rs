//! Files that the player picks.

use std::io::{self, Write};

use atomic_write_file::AtomicWriteFile;
use rfd::AsyncFileDialog;

use crate::platform::read_text;

/// Asks where to put the bytes. Resolves to whether the player chose a place.
pub fn save_file(name: String, bytes: Vec<u8>) -> impl Future<Output = io::Result<bool>> {
    let asking = AsyncFileDialog::new().set_file_name(name).save_file();
    async move {
        let Some(chosen) = asking.await else { return Ok(false) };
        let mut file = AtomicWriteFile::open(chosen.path())?;
        file.write_all(&bytes)?;
        file.commit().map(|()| true)
    }
}

/// Asks for a file. Resolves to its text, if the player chose one.
pub fn open_file() -> impl Future<Output = io::Result<Option<String>>> {
    let asking = AsyncFileDialog::new().pick_file();
    async move { asking.await.map(|chosen| read_text(chosen.path())).transpose() }
}
