//! Files that the player picks.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use rfd::{AsyncFileDialog, FileHandle};
use sparkdoku_scan::MOST_BYTES;

use super::picture::is_picture_file;
use crate::platform::{Brought, MAX_FILE_BYTES, Picture, failure};

/// Asks where to put the bytes. Resolves to whether the player chose a place.
pub fn save_file(name: String, bytes: Vec<u8>) -> impl Future<Output = io::Result<bool>> {
    let asking = AsyncFileDialog::new().set_file_name(name).save_file();
    async move {
        let Some(chosen) = answer(asking).await? else { return Ok(false) };
        let mut file = AtomicWriteFile::open(chosen.path())?;
        file.write_all(&bytes)?;
        file.commit().map(|()| true)
    }
}

/// Asks for a file. Resolves to its content, if the player chose one.
pub fn open_file() -> impl Future<Output = io::Result<Option<Brought>>> {
    let asking = AsyncFileDialog::new().pick_file();
    async move { answer(asking).await?.map(|chosen| read_file(chosen.path())).transpose() }
}

/// `None` only if the player has cancelled.
async fn answer(
    asking: impl Future<Output = Option<FileHandle>>,
) -> io::Result<Option<FileHandle>> {
    let chosen = asking.await;
    #[cfg(target_os = "linux")]
    if chosen.is_none() && !super::file_dialog::exists().await {
        return Err(failure(tr!("no-file-dialog")));
    }
    Ok(chosen)
}

pub fn read_file(path: &Path) -> io::Result<Brought> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    (&file).take(8).read_to_end(&mut bytes)?;
    if !is_picture_file(path, &bytes) {
        return text_of(bytes.chain(file)).map(Brought::Text);
    }
    // Enough to tell that a picture is too large.
    file.take(MOST_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(Brought::Picture(Picture::File(bytes)))
}

fn text_of(file: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(failure(tr!("file-too-large")));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
