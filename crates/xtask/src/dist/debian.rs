//! The Debian package, which cargo-deb makes from `[package.metadata.deb]` in the root `Cargo.toml`.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use super::{Sources, template};
use crate::shell::{cargo, output_of};

/// Debian requires an address, and the project has none. `DEBEMAIL` gives one.
const NO_ADDRESS: &str = "no-address@sparkdoku.invalid";

pub fn package(sources: &Sources, stage: &Path) -> Result<PathBuf> {
    let address = env::var("DEBEMAIL").unwrap_or(NO_ADDRESS.into());
    let maintainer = format!("The Sparkdoku contributors <{address}>");
    let date = output_of(Command::new("date").arg("-uR"))?;
    let changelog = template(sources, "changelog")?.replace("{maintainer}", &maintainer);
    let path = sources.programs.join("changelog");
    fs::write(&path, changelog.replace("{date}", date.trim()))?;
    output_of(Command::new("gzip").arg("-9nf").arg(path))?;
    let package = output_of(
        cargo()
            .args(["deb", "--package", "sparkdoku", "--no-build", "--maintainer", &maintainer])
            .arg("--output")
            .arg(stage)
            .env("CARGO_TARGET_DIR", sources.programs.parent().unwrap_or(sources.programs))
            .current_dir(sources.repository),
    );
    Ok(package.context("the .deb needs `cargo install --locked cargo-deb`")?.trim().into())
}

#[cfg(test)]
#[test]
#[ignore = "needs cargo-deb and lintian"]
fn lintian_has_no_error_or_warning() {
    let stage = tempfile::tempdir().unwrap();
    let programs = &stage.path().join("release");
    fs::create_dir(programs).unwrap();
    // Any Rust program will do in place of the two, which take long to build.
    for program in ["sparkdoku", "sparkdoku-cli"] {
        fs::copy(env::current_exe().unwrap(), programs.join(program)).unwrap();
    }
    let repository = &Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let package = package(&Sources { repository, programs }, stage.path()).unwrap();
    let report =
        Command::new("lintian").args(["--fail-on", "error,warning"]).arg(package).output().unwrap();
    assert!(report.status.success(), "{}", String::from_utf8_lossy(&report.stdout));
}
