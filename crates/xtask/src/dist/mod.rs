//! Makes what a release offers: the packages for Linux or macOS, and the zipped site.

mod debian;
mod linux;
mod macos;

use std::{
    env::consts::{ARCH, OS},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Metadata;
use clap::{Args, ValueEnum};

use crate::{
    output,
    shell::{cargo, output_of},
    web,
};

#[derive(Args)]
pub struct Options {
    /// Make only this [default: this system's packages and the site]
    #[arg(long, value_enum)]
    only: Option<Part>,

    /// Give the site this renderer alone [default: both]
    #[arg(long, value_enum)]
    renderer: Option<web::Renderer>,

    /// Where the files go [default: target/dist]
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The archive and the .deb, which need ALSA's headers, tar, dpkg-dev and cargo-deb
    Linux,
    /// The zipped Sparkdoku.app, which needs Xcode's command-line tools
    Macos,
    /// The zipped site, which needs the wasm target and zip
    Site,
}

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LICENCES: [&str; 3] = ["LICENSE-MIT", "LICENSE-APACHE", "assets/third-party.txt"];

/// Where a package's files come from.
struct Sources<'a> {
    repository: &'a Path,
    /// The folder of the built programs.
    programs: &'a Path,
}

pub fn make(options: Options, workspace: &Metadata) -> Result<()> {
    let target = workspace.target_directory.as_std_path();
    let (output, stage) =
        (options.output.unwrap_or_else(|| target.join("dist")), target.join("dist-stage"));
    fs::create_dir_all(&output).with_context(|| format!("cannot create {}", output.display()))?;
    if stage.exists() {
        fs::remove_dir_all(&stage)?;
    }
    let programs = &target.join("release");
    let sources = Sources { repository: workspace.workspace_root.as_ref(), programs };
    let native = if OS == "macos" { Part::Macos } else { Part::Linux };
    for part in options.only.map_or(vec![native, Part::Site], |only| vec![only]) {
        let packages = match part {
            Part::Linux => {
                ensure!(OS == "linux", "the Linux packages are made on Linux; try --only site");
                build_programs("alsa")?;
                vec![linux::archive(&sources, &stage)?, debian::package(&sources, &stage)?]
            }
            Part::Macos => {
                ensure!(OS == "macos", "the macOS app is made on macOS");
                build_programs("")?;
                let folder = stage.join(format!("sparkdoku-{VERSION}-macos-{ARCH}"));
                macos::sign(&macos::bundle(&sources, &folder)?)?;
                vec![zip(&folder)?]
            }
            Part::Site => {
                let folder = stage.join(format!("sparkdoku-{VERSION}-site"));
                web::build(web::Options::for_release(options.renderer, folder.clone()), workspace)?;
                vec![zip(&folder)?]
            }
        };
        for package in packages {
            let name = package.file_name().unwrap_or_default();
            output::replace(&output.join(name), fs::read(&package)?)?;
        }
    }
    println!("Made {}", output.canonicalize()?.display());
    Ok(())
}

fn build_programs(game_features: &str) -> Result<()> {
    for (program, features) in [("sparkdoku", game_features), ("sparkdoku-cli", "")] {
        let flags = ["--locked", "--release", "--package", program, "--features", features];
        output_of(cargo().arg("build").args(flags))?;
    }
    Ok(())
}

/// Creates the folders on the way. If `to` ends in `/`, the file keeps its name.
fn copy(from: &Path, folder: &Path, to: &str) -> Result<PathBuf> {
    let mut path = folder.join(to);
    path.extend(from.file_name().filter(|_| to.ends_with('/')));
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::copy(from, &path).with_context(|| format!("cannot copy {}", from.display()))?;
    Ok(path)
}

/// A file of `packaging`, with the version filled in.
fn template(sources: &Sources, name: &str) -> Result<String> {
    let path = sources.repository.join("packaging").join(name);
    let text =
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.replace("{version}", VERSION))
}

/// The archive goes beside the folder.
fn zip(folder: &Path) -> Result<PathBuf> {
    let (parent, name) = folder.parent().zip(folder.file_name()).context("no folder to zip")?;
    let archive = folder.with_added_extension("zip");
    output_of(Command::new("zip").arg("-qr").arg(&archive).arg(name).current_dir(parent))?;
    Ok(archive)
}
