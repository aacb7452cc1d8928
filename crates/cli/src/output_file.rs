//! Writing a file so that a failure leaves the old one whole.

use std::{
    fs::{self, File, Metadata},
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use crate::status::Status;

const TEMPORARY_PREFIX: &str = ".sparkdoku-cli-";
const TEMPORARY_SUFFIX: &str = ".unfinished";
/// Linux follows no more than this.
const MOST_LINKS: usize = 40;

/// Writes a file's contents, from the start each time that it is called.
pub type Contents<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

/// Replaces the file in one step, or else writes in place where it cannot be replaced.
fn write(path: &Path, contents: Contents) -> io::Result<()> {
    let Some(file) = regular_file(path) else { return fill(&File::create(path)?, contents) };
    replace(&file, contents).or_else(|error| match error.kind() {
        // A writable file may be in a folder that is not, or be a mount point.
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy => {
            overwrite(path, contents)
        }
        _ => Err(error),
    })
}

fn fill(file: &File, contents: Contents) -> io::Result<()> {
    let mut writer = BufWriter::with_capacity(1 << 16, file);
    contents(&mut writer)?;
    writer.flush()
}

fn overwrite(path: &Path, contents: Contents) -> io::Result<()> {
    fill(&File::create(path)?, contents).map_err(|error| {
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
    let old = match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        old => Some(old?.metadata()?),
    };
    let folder = path.parent().unwrap_or(path);
    remove_abandoned_files(folder);
    let mut temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .suffix(TEMPORARY_SUFFIX)
        // The default would be a file that only its owner can read.
        .make_in(folder, |path| File::create_new(path))?;
    let file = temporary.as_file_mut();
    // Where locks fail they fail for other runs too, which then leave the file alone.
    let _ = file.lock();
    if let Some(old) = &old {
        copy_access(old, file);
    }
    fill(file, contents)?;
    file.sync_all()?;
    temporary.persist(path)?;
    Ok(())
}

/// As far as this user and this file system allow.
fn copy_access(old: &Metadata, new: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(new, None, Some(old.gid()));
        let _ = fchown(new, Some(old.uid()), None);
    }
    let _ = new.set_permissions(old.permissions());
}

/// Removes the temporary files of runs that were killed.
fn remove_abandoned_files(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_str().is_some_and(|name| {
            name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX)
        });
        if is_ours && is_abandoned(&entry.path()).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A run locks its file before the first byte, so a new and empty one may be about to be locked.
fn is_abandoned(path: &Path) -> io::Result<bool> {
    let found = path.symlink_metadata()?;
    let is_old = found.modified()?.elapsed().is_ok_and(|age| age > Duration::from_secs(60));
    Ok(found.is_file() && (found.len() > 0 || is_old) && File::open(path)?.try_lock().is_ok())
}

/// Fails if writing there would lose one of the other files, or is sure to fail. It is for before long work.
pub fn check<'a>(path: &Path, others: impl IntoIterator<Item = &'a PathBuf>) -> Result<(), String> {
    let name = path.display();
    if others.into_iter().any(|other| is_same_place(other, path)) {
        return Err(format!("{name} is being read, so it cannot be the output too"));
    }
    match path.parent().filter(|folder| !folder.as_os_str().is_empty()).map(fs::metadata) {
        Some(Err(error)) => Err(format!("{name} was not written: {error}")),
        _ => Ok(()),
    }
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
