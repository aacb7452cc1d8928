//! Writing a file so that a failure leaves the old one whole.

use std::{io::Write, path::Path};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    // The rename would fail, and leave the temporary file behind.
    ensure!(!path.is_dir(), "{} is a folder", path.display());
    AtomicWriteFile::open(path)
        .and_then(|mut file| file.write_all(bytes.as_ref()).and_then(|()| file.commit()))
        .with_context(|| format!("cannot write {}", path.display()))
}
