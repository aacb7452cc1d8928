//! Builds the static site: the page, and the game as WebAssembly for WebGL2.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use cargo_metadata::MetadataCommand;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

/// Returns the site's folder.
pub fn build(dev: bool, output: Option<PathBuf>) -> Result<PathBuf> {
    let workspace = MetadataCommand::new().no_deps().exec()?;
    let root = workspace.workspace_root.as_std_path();
    let (profile, folder) = if dev { ("dev", "debug") } else { ("web", "web") };
    compile(profile)?;

    let site = output.unwrap_or_else(|| root.join("web/dist"));
    let wasm = workspace.target_directory.join(TARGET).join(folder).join("sparkdoku.wasm");
    Bindgen::new()
        .input_path(wasm)
        .out_name("sparkdoku-webgl2")
        .web(true)?
        .remove_name_section(true)
        .generate(&site)?;
    for file in fs::read_dir(root.join("web/page"))? {
        let file = file?;
        copy(&file.path(), &site.join(file.file_name()))?;
    }
    copy(&root.join("assets/fonts/OFL.txt"), &site.join("font-licence.txt"))?;
    Ok(site)
}

fn compile(profile: &str) -> Result<()> {
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--package", "sparkdoku", "--target", TARGET, "--profile", profile])
        .args(["--no-default-features", "--features", "webgl2"])
        .status()
        .context("cannot run cargo")?;
    ensure!(
        status.success(),
        "the build failed; if the target is missing, run `rustup target add {TARGET}`"
    );
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::copy(from, to).map(drop).with_context(|| format!("cannot copy {}", from.display()))
}
