//! Makes what a release offers: a Linux archive, a Debian package and the zipped site.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Metadata;
use clap::{Args, ValueEnum};

use crate::{
    shell::{cargo, output_of},
    web,
};

#[derive(Args)]
pub struct Options {
    /// Make only this [default: both]
    #[arg(long, value_enum)]
    only: Option<Part>,

    /// Give the site this renderer alone [default: both]
    #[arg(long, value_enum)]
    renderer: Option<web::Renderer>,

    /// Where the files go [default: target/dist]
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// The archive and the .deb, which need ALSA's headers, tar and dpkg-deb
    Linux,
    /// The zipped site, which needs the wasm target and zip
    Site,
}

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Each file of the repository, and its folder under the prefix.
const SHARED: [(&str, &str); 8] = [
    ("packaging/sparkdoku.desktop", "share/applications/"),
    ("packaging/sparkdoku.6", "share/man/man6/"),
    ("packaging/sparkdoku-cli.1", "share/man/man1/"),
    ("assets/icon.png", "share/icons/hicolor/256x256/apps/sparkdoku.png"),
    ("web/page/icon.svg", "share/icons/hicolor/scalable/apps/sparkdoku.svg"),
    ("LICENSE-MIT", "share/doc/sparkdoku/"),
    ("LICENSE-APACHE", "share/doc/sparkdoku/"),
    ("assets/third-party.txt", "share/doc/sparkdoku/"),
];

pub fn make(options: Options, workspace: &Metadata) -> Result<()> {
    let target = workspace.target_directory.as_std_path();
    let (output, stage) =
        (options.output.unwrap_or_else(|| target.join("dist")), target.join("dist-stage"));
    fs::create_dir_all(&output).with_context(|| format!("cannot create {}", output.display()))?;
    let output = output.canonicalize()?;
    if stage.exists() {
        fs::remove_dir_all(&stage)?;
    }
    if options.only != Some(Part::Site) {
        ensure!(cfg!(target_os = "linux"), "the Linux packages are made on Linux; try --only site");
        let name = format!("sparkdoku-{VERSION}-linux-{}", env::consts::ARCH);
        install(workspace, &stage.join(&name))?;
        let archive = output.join(format!("{name}.tar.gz"));
        output_of(
            Command::new("tar")
                .args(["--owner=0", "--group=0", "-czf"])
                .arg(archive)
                .arg(&name)
                .current_dir(&stage),
        )?;
        package(workspace, &stage.join(&name), &stage.join("deb"), &output)?;
    }
    if options.only != Some(Part::Linux) {
        let name = format!("sparkdoku-{VERSION}-site");
        web::build(web::Options::for_release(options.renderer, stage.join(&name)), workspace)?;
        let zipped = stage.join("site.zip");
        output_of(Command::new("zip").arg("-qr").arg(&zipped).arg(&name).current_dir(&stage))?;
        fs::copy(zipped, output.join(format!("{name}.zip")))?;
    }
    println!("Made {}", output.display());
    Ok(())
}

/// Builds the programs, and lays them out as under `/usr`.
fn install(workspace: &Metadata, prefix: &Path) -> Result<()> {
    let place = |from: &Path, to: &str| -> Result<PathBuf> {
        let mut path = prefix.join(to);
        path.extend(from.file_name().filter(|_| to.ends_with('/')));
        fs::create_dir_all(path.parent().unwrap_or(prefix))?;
        fs::copy(from, &path).with_context(|| format!("cannot copy {}", from.display()))?;
        Ok(path)
    };
    for (program, features) in [("sparkdoku", "alsa"), ("sparkdoku-cli", "")] {
        output_of(cargo().args([
            "build",
            "--locked",
            "--release",
            "--package",
            program,
            "--features",
            features,
        ]))?;
        let built = workspace.target_directory.join("release").join(program);
        output_of(Command::new("strip").arg(place(built.as_ref(), "bin/")?))?;
    }
    for (from, to) in SHARED {
        let path = place(workspace.workspace_root.join(from).as_ref(), to)?;
        if to.contains("/man/") {
            output_of(Command::new("gzip").arg("-9n").arg(path))?;
        }
    }
    Ok(())
}

/// Moves the prefix into a Debian package.
fn package(workspace: &Metadata, prefix: &Path, folder: &Path, output: &Path) -> Result<()> {
    let (root, docs) = (&workspace.workspace_root, folder.join("usr/share/doc/sparkdoku"));
    fs::create_dir_all(folder.join("DEBIAN"))?;
    fs::rename(prefix, folder.join("usr"))?;
    fs::copy(root.join("packaging/copyright"), docs.join("copyright"))?;
    let architecture = output_of(Command::new("dpkg").arg("--print-architecture"))?;
    // The programs run on the C library that they were built with, or a later one.
    let libc = output_of(Command::new("getconf").arg("GNU_LIBC_VERSION"))?;
    let control = fs::read_to_string(root.join("packaging/control"))?
        .replace("{version}", VERSION)
        .replace("{architecture}", architecture.trim())
        .replace("{libc}", libc.trim().trim_start_matches("glibc "));
    fs::write(folder.join("DEBIAN/control"), control)?;
    output_of(
        Command::new("dpkg-deb").args(["--root-owner-group", "--build"]).args([folder, output]),
    )
    .map(drop)
}
