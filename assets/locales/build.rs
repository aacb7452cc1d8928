//! Makes the list of languages from the folders beside this file, so that no code has to name them.

use std::{
    env,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let (here, out) = (env::var("CARGO_MANIFEST_DIR")?, PathBuf::from(env::var("OUT_DIR")?));
    let is_for_browser = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let mut folders =
        sorted(Path::new(&here), |path| !ftl_files(path).unwrap_or_default().is_empty())?;
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    let mut list = String::new();
    for folder in folders {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let texts =
            ftl_files(&folder)?.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        // Comments are for translators, and would add to the browser's download.
        let lines =
            texts.iter().flat_map(|text| text.lines()).filter(|line| !line.starts_with('#'));
        let source = Vec::from_iter(lines).join("\n");
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or(format!("{tag} has no language-name"))?.trim();
        let joined = out.join(format!("{tag}.ftl"));
        fs::write(&joined, &source)?;

        let font = |name: &str| match folder.join(name).with_extension("ttf") {
            path if path.exists() => format!("include_bytes!({path:?})"),
            _ => "&[]".into(),
        };
        let fonts = ["Regular", "Medium", "SemiBold"].map(font).join(", ");
        let catalogue = match is_for_browser && tag != "en" {
            true => "None".into(),
            false => {
                format!("Some(Catalogue {{ source: include_str!({joined:?}), fonts: [{fonts}] }})")
            }
        };
        let name_font = font("Name");
        list += &format!(
            "Language {{ tag: {tag:?}, name: {name:?}, name_font: {name_font}, catalogue: {catalogue} }},"
        );
    }
    Ok(fs::write(out.join("languages.rs"), format!("&[{list}]"))?)
}

fn ftl_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    sorted(folder, |path| path.extension().is_some_and(|extension| extension == "ftl"))
}

fn sorted(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| is_wanted(path));
    paths.sort();
    Ok(paths)
}
