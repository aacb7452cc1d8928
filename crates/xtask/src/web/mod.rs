//! Builds the static site: the page, the preview, the game for each renderer, the engine, the converter
//! and the reader of pictures.

mod arrange;
mod bundle;
mod pack;
mod ready_puzzles;
mod sizes;
mod stamp;
mod text;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use cargo_metadata::Metadata;
use clap::{Args, ValueEnum};
use sparkdoku_locales::{LANGUAGES, Language};

use crate::output;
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

const WIDE_FONTS: [&str; 3] = [
    "crates/draw/fonts/Inter-Regular.ttf",
    "assets/fonts/Inter-Medium-wide.ttf",
    "crates/draw/fonts/Inter-SemiBold.ttf",
];

/// The contents of files, by their names.
type Files = BTreeMap<String, Vec<u8>>;

/// Returns the site's folder.
pub fn build(options: Options, workspace: &Metadata) -> Result<PathBuf> {
    let root = workspace.workspace_root.as_std_path();
    let mut files = read_folder(&root.join("web/page"))?;
    let used = text::fill_in(&mut files, Language::english().catalogue.unwrap_or_default().source)?;
    ready_puzzles::fill_in(&mut files)?;
    for language in &LANGUAGES[1..] {
        files.extend(text::files_of(language, &used));
    }
    // Named as a language's fonts are, so that the page fetches and keeps them in the same way.
    for (nth, path) in WIDE_FONTS.iter().enumerate() {
        let name = format!("{}{}_{nth}.ttf", text::PREFIX, text::WIDE);
        files.insert(name, fs::read(root.join(path))?);
    }
    let renderers = Renderer::value_variants()
        .iter()
        .filter(|&&it| options.renderer.is_none_or(|only| only == it));
    let games = renderers.map(|&renderer| Bundle::game(renderer, options.dev));
    for bundle in games.chain([Bundle::engine(), Bundle::scan()]) {
        files.extend(bundle.build(workspace)?);
    }
    pack::add_packed(&mut files, options.dev)?;
    let mut files = stamp::name_by_content(files, &options.stamp)?;
    files
        .insert("icon-licence.txt".into(), fs::read(root.join("assets/fonts/Lucide-licence.txt"))?);
    files.insert("font-licence.txt".into(), fs::read(root.join("assets/fonts/OFL.txt"))?);

    let licence = fs::read(root.join("assets/fonts/NotoSans-OFL.txt"))?;
    files.insert(format!("{}font-licence.txt", text::PREFIX), licence);

    let site = options.output.unwrap_or_else(|| root.join("web/dist"));
    write_folder(&site, &files).with_context(|| format!("cannot write {}", site.display()))?;
    print!("{}", sizes::report(&files, !options.dev));
    Ok(site)
}

fn read_folder(folder: &Path) -> Result<Files> {
    let read = |entry: fs::DirEntry| {
        Ok((entry.file_name().to_string_lossy().into(), fs::read(entry.path())?))
    };
    fs::read_dir(folder)?.map(|entry| read(entry?)).collect()
}

/// Removes what an earlier build left, and nothing else. The old page works until the new one does.
fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    fs::create_dir_all(folder)?;
    let (stamped, fixed): (Vec<_>, Vec<_>) =
        files.iter().partition(|(name, _)| stamp::is_stamped(name));
    for (name, bytes) in stamped.into_iter().chain(fixed) {
        output::replace(&folder.join(name), bytes)?;
    }
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if stamp::is_stamped(&name) && !files.contains_key(&name) {
            fs::remove_file(folder.join(name))?;
        }
    }
    Ok(())
}

#[cfg(test)]
#[test]
fn a_failed_build_keeps_the_old_site_and_a_later_one_clears_it() {
    let site = tempfile::tempdir().unwrap();
    let site = site.path();
    let script = |version: u8| format!("start.{version:016x}.js");
    let files = |version| {
        let packed = format!("worker.{version:016x}.wasm.packed");
        let names = ["index.html".into(), script(version), packed];
        Files::from(names.map(|name| (name, vec![version])))
    };
    write_folder(site, &files(1)).unwrap();
    fs::create_dir(site.join(script(2))).unwrap();
    assert!(write_folder(site, &files(2)).is_err());
    fs::remove_dir(site.join(script(2))).unwrap();
    assert_eq!(read_folder(site).unwrap(), files(1));

    write_folder(site, &files(2)).unwrap();
    assert_eq!(read_folder(site).unwrap(), files(2));
}
