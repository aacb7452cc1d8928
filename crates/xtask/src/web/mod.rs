//! Builds the static site: the page, the game for each renderer, and the engine for the worker.

mod arrange;
mod bundle;
mod sizes;
mod stamp;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use cargo_metadata::Metadata;
use clap::{Args, ValueEnum};

use bundle::Bundle;

#[derive(Args)]
pub struct Options {
    /// Build without optimising: much sooner done, but large and slow
    #[arg(long)]
    dev: bool,

    /// Build the game for this renderer alone [default: both]
    #[arg(long, value_enum)]
    renderer: Option<Renderer>,

    /// Any text; it changes every file's name, as a new release would
    #[arg(long, default_value = "", hide_default_value = true)]
    stamp: String,

    /// Where the site goes [default: web/dist]
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
}

impl Options {
    pub fn for_release(renderer: Option<Renderer>, output: PathBuf) -> Self {
        Self { dev: false, renderer, stamp: String::new(), output: Some(output) }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Renderer {
    Webgl2,
    Webgpu,
}

/// The contents of files, by their names.
type Files = BTreeMap<String, Vec<u8>>;

/// Returns the site's folder.
pub fn build(options: Options, workspace: &Metadata) -> Result<PathBuf> {
    let root = workspace.workspace_root.as_std_path();
    let mut files = read_folder(&root.join("web/page"))?;
    let renderers = Renderer::value_variants()
        .iter()
        .filter(|&&it| options.renderer.is_none_or(|only| only == it));
    for bundle in
        renderers.map(|&renderer| Bundle::game(renderer, options.dev)).chain([Bundle::ENGINE])
    {
        files.extend(bundle.build(workspace.target_directory.as_std_path())?);
    }
    let mut files = stamp::name_by_content(files, &options.stamp)?;
    files.insert("font-licence.txt".into(), fs::read(root.join("assets/fonts/OFL.txt"))?);

    let site = options.output.unwrap_or_else(|| root.join("web/dist"));
    write_folder(&site, &files).with_context(|| format!("cannot write {}", site.display()))?;
    sizes::print(&files, !options.dev);
    Ok(site)
}

fn read_folder(folder: &Path) -> Result<Files> {
    let read = |entry: fs::DirEntry| {
        Ok((entry.file_name().to_string_lossy().into(), fs::read(entry.path())?))
    };
    fs::read_dir(folder)?.map(|entry| read(entry?)).collect()
}

/// Removes what an earlier build left, and nothing else.
fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if stamp::is_stamped(&entry.file_name().to_string_lossy()) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(files.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))?)
}
