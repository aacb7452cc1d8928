//! What `print` does to the file that it writes.
#![cfg(unix)]

use std::{
    fs::{self, Permissions},
    io::{Read, Seek},
    os::unix::fs::{PermissionsExt, symlink},
    process::{Command, Output},
};

use tempfile::TempDir;

use crate::SMALL;

/// `setup` is shell commands that run first.
fn command(folder: &TempDir, setup: &str, output: &str) -> Command {
    let line = format!("{setup}\necho {} | \"$0\" print --output {output}", SMALL.trim());
    let mut command = Command::new("sh");
    command.args(["-c", &line, env!("CARGO_BIN_EXE_sparkdoku-cli")]).current_dir(folder);
    command
}

fn print(folder: &TempDir, setup: &str, output: &str) -> Output {
    command(folder, setup, output).output().unwrap()
}

fn names(folder: &TempDir) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().flat_map(name).collect();
    names.sort();
    names
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn running_out_of_space_keeps_the_old_file() {
    let folder = TempDir::new().unwrap();
    let output = print(&folder, "echo old >out.pdf; trap '' XFSZ; ulimit -f 1", "out.pdf");
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.starts_with(b"out.pdf was not written: File too large"));
    assert_eq!(read(&folder, "out.pdf"), b"old\n");
    assert_eq!(names(&folder), ["out.pdf"]);
}

#[test]
fn a_kill_keeps_the_old_file_and_on_linux_leaves_nothing_else() {
    let folder = TempDir::new().unwrap();
    let own_files = "for name in out.pdf .out.pdf.backup a.unfinished; do echo old >$name; done";
    // Passing the limit raises a signal that kills.
    print(&folder, &format!("{own_files}; ulimit -c 0; ulimit -f 1"), "out.pdf");
    assert_eq!(read(&folder, "out.pdf"), b"old\n");
    let after_kill = names(&folder);
    assert!(print(&folder, "", "out.pdf").status.success());
    assert_eq!(names(&folder), after_kill);
    #[cfg(target_os = "linux")]
    assert_eq!(after_kill, [".out.pdf.backup", "a.unfinished", "out.pdf"]);
}

#[test]
fn a_name_may_be_as_long_as_the_system_allows() {
    let (folder, name) = (TempDir::new().unwrap(), "a".repeat(255));
    assert!(print(&folder, "", &name).status.success());
    assert!(read(&folder, &name).starts_with(b"%PDF"));
}

#[test]
fn a_link_is_followed_and_the_file_keeps_its_permissions() {
    let folder = TempDir::new().unwrap();
    let [link, file] = ["link.pdf", "file.pdf"].map(|name| folder.path().join(name));
    let mode = || file.metadata().unwrap().permissions().mode() & 0o777;
    symlink("file.pdf", &link).unwrap();
    assert!(print(&folder, "umask 022", "link.pdf").status.success());
    assert_eq!(mode(), 0o644);

    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    print(&folder, "trap '' XFSZ; ulimit -f 1", "link.pdf");
    assert_eq!(read(&folder, "file.pdf"), b"old");
    assert!(print(&folder, "", "link.pdf").status.success());
    assert!(link.is_symlink() && read(&folder, "file.pdf").starts_with(b"%PDF"));
    assert_eq!(mode(), 0o640);
}

#[test]
fn standard_output_gets_the_pdf_whether_it_is_a_pipe_or_a_file() {
    let folder = TempDir::new().unwrap();
    let piped = print(&folder, "", "/dev/stdout").stdout;
    assert!(piped.starts_with(b"%PDF"));

    let mut file = tempfile::NamedTempFile::new().unwrap();
    let descriptor = file.as_file().try_clone().unwrap();
    assert!(command(&folder, "", "/dev/stdout").stdout(descriptor).status().unwrap().success());
    let mut written = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut written)).unwrap();
    assert_eq!(written, piped);
}
