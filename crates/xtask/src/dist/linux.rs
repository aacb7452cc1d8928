//! The Linux archive, which is laid out as `/usr` is.

use std::{
    env::consts::ARCH,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use super::{LICENCES, Sources, VERSION, copy};
use crate::shell::output_of;

const DOCS: &str = "share/doc/sparkdoku/";

/// Each file of the repository, and its place under the prefix. The `.deb` lists them too.
const SHARED: [(&str, &str); 5] = [
    ("packaging/sparkdoku.desktop", "share/applications/"),
    ("packaging/sparkdoku.6", "share/man/man6/"),
    ("packaging/sparkdoku-cli.1", "share/man/man1/"),
    ("assets/icon.png", "share/icons/hicolor/256x256/apps/sparkdoku.png"),
    ("web/page/icon.svg", "share/icons/hicolor/scalable/apps/sparkdoku.svg"),
];

pub fn archive(sources: &Sources, stage: &Path) -> Result<PathBuf> {
    let name = format!("sparkdoku-{VERSION}-linux-{ARCH}");
    install(sources, &stage.join(&name))?;
    let archive = stage.join(format!("{name}.tar.gz"));
    let flags = ["--owner=0", "--group=0", "-czf"];
    output_of(Command::new("tar").args(flags).arg(&archive).arg(&name).current_dir(stage))?;
    Ok(archive)
}

fn install(sources: &Sources, prefix: &Path) -> Result<()> {
    for program in ["sparkdoku", "sparkdoku-cli"] {
        let path = copy(&sources.programs.join(program), prefix, "bin/")?;
        output_of(Command::new("strip").arg("--remove-section=.comment").arg(path))?;
    }
    for (from, to) in SHARED.into_iter().chain(LICENCES.map(|licence| (licence, DOCS))) {
        let path = copy(&sources.repository.join(from), prefix, to)?;
        if to.contains("/man/") {
            output_of(Command::new("gzip").arg("-9n").arg(path))?;
        }
    }
    Ok(())
}
