//! Writing a file so that a failure leaves the old one whole.

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use crate::status::Status;

/// Linux follows no more than this.
const MOST_LINKS: usize = 40;

/// Writes a file's contents, from the start each time that it is called.
pub type Contents<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

/// Replaces the file in one step, or else writes in place where it cannot be replaced.
fn write(path: &Path, contents: Contents) -> io::Result<()> {
    let Some(file) = regular_file(path) else { return fill(&File::create(path)?, contents) };
    replace(&file, contents).or_else(|error| match error.kind() {
        // A writable file may be in a folder that is not, be a mount point, or have a name too
        // long to add to.
        ErrorKind::PermissionDenied
        | ErrorKind::ReadOnlyFilesystem
        | ErrorKind::ResourceBusy
        | ErrorKind::InvalidFilename => overwrite(path, contents),
        _ => Err(error),
    })
}

fn fill(file: &File, contents: Contents) -> io::Result<()> {
    let mut writer = BufWriter::with_capacity(1 << 16, file);
    contents(&mut writer)?;
    writer.flush()
}

/// The contents are made first, so that the old file is at risk only for a moment.
fn overwrite(path: &Path, contents: Contents) -> io::Result<()> {
    let mut bytes = Vec::new();
    contents(&mut bytes)?;
    File::create(path)?.write_all(&bytes).map_err(|error| {
        let loss = "it could only be overwritten in place, so its old contents are lost";
        io::Error::new(error.kind(), format!("{error}; {loss}"))
    })
}

/// The file that the path's links lead to, which need not exist. `None` for a device, a pipe or an
/// open descriptor such as `/dev/stdout`.
fn regular_file(path: &Path) -> Option<PathBuf> {
    let mut path = std::path::absolute(path).ok()?;
    for _ in 0..MOST_LINKS {
        let folder = path.parent()?.canonicalize().ok()?;
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return None;
        }
        match path.symlink_metadata() {
            Ok(found) if found.is_symlink() => path = folder.join(path.read_link().ok()?),
            Ok(found) => return found.is_file().then_some(path),
            Err(error) => return (error.kind() == ErrorKind::NotFound).then_some(path),
        }
    }
    None
}

fn replace(path: &Path, contents: Contents) -> io::Result<()> {
    // A rename would pass over the old file's write protection.
    if path.exists() {
        File::options().write(true).open(path)?;
    }
    let file = AtomicWriteFile::open(path)?;
    fill(&file, contents)?;
    commit(file, path)
}

#[cfg(not(unix))]
fn commit(file: AtomicWriteFile, _: &Path) -> io::Result<()> {
    file.commit()
}

#[cfg(unix)]
fn commit(file: AtomicWriteFile, path: &Path) -> io::Result<()> {
    use std::os::unix::fs::{DirEntryExt, MetadataExt, fchown};
    // The library keeps the group only where it may also keep the owner.
    let _ = path.metadata().and_then(|old| fchown(file.as_file(), None, Some(old.gid())));
    let inode = file.metadata()?.ino();
    // It leaves its hidden file behind when the rename fails, as it does on a mount point.
    file.commit().inspect_err(|_| {
        let entries = fs::read_dir(path.parent().unwrap_or(path)).into_iter().flatten().flatten();
        for entry in entries.filter(|it| it.ino() == inode && it.path() != path) {
            let _ = fs::remove_file(entry.path());
        }
    })
}

/// Fails if writing there would lose one of the other files, or is sure to fail. It is for before long work.
pub fn check<'a>(path: &Path, others: impl IntoIterator<Item = &'a PathBuf>) -> Result<(), String> {
    let name = path.display();
    if others.into_iter().any(|other| is_same_place(other, path)) {
        return Err(format!("{name} is being read, so it cannot be the output too"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Opening a pipe would wait for its reader.
    let tried = match path.is_file() || path.is_dir() {
        true => File::options().write(true).open(path).map(drop),
        false => folder.map_or(Ok(()), |folder| folder.metadata().map(drop)),
    };
    tried.map_err(|error| format!("{name} was not written: {error}"))
}

/// Neither file need exist.
pub fn is_same_place(first: &Path, second: &Path) -> bool {
    let place = |path: &Path| {
        let file = regular_file(path)?;
        Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?))
    };
    place(first).is_some_and(|first| place(second) == Some(first))
}

/// As [`write`], and reports a failure. Returns whether the file was written.
pub fn save(path: &Path, bytes: &[u8], status: &mut Status) -> bool {
    stream(path, &|file| file.write_all(bytes), status)
}

/// The same for contents that are made as they are written.
pub fn stream(path: &Path, contents: Contents, status: &mut Status) -> bool {
    let report = |error| status.refuse(format_args!("{} was not written: {error}", path.display()));
    write(path, contents).map_err(report).is_ok()
}

#[cfg(all(test, unix))]
#[test]
fn a_failed_rename_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.pdf");
    assert!(replace(&path, &|_| fs::create_dir(&path)).is_err());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
