//! Lays out the licences of the fonts and of the crates that `cargo-about` lists.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Metadata;
use serde_json::Value;

use crate::{
    output,
    shell::{cargo, output_of},
};

const LIST: &str = "assets/third-party.txt";
const CONFIG: &str = "about.toml";
const FONT_LICENCE: &str = "assets/fonts/OFL.txt";
const CJK_FONT_LICENCE: &str = "assets/fonts/NotoSans-OFL.txt";
const ICON_LICENCE: &str = "assets/fonts/Lucide-licence.txt";
const TRAINING_CREDITS: &str = "crates/scan/weights/CREDITS.txt";
const SOURCES: [&str; 6] =
    ["Cargo.lock", CONFIG, FONT_LICENCE, CJK_FONT_LICENCE, ICON_LICENCE, TRAINING_CREDITS];

/// The programs that ship. The whole workspace would bring in the crates of `xtask`.
const MANIFESTS: [&str; 4] = [
    "Cargo.toml",
    "crates/cli/Cargo.toml",
    "crates/preview/Cargo.toml",
    "crates/worker/Cargo.toml",
];

const INSTALL: &str = "cargo install cargo-about --version 0.9.3 --locked --features cli";

#[derive(Default)]
struct Section {
    /// The crates, by their notice of copyright.
    holders: BTreeMap<String, BTreeSet<String>>,
    copies: BTreeSet<String>,
}

pub fn make(workspace: &Metadata) -> Result<()> {
    let root = workspace.workspace_root.as_std_path();
    let installed = cargo().args(["about", "--version"]).output()?.status.success();
    ensure!(installed, "cargo-about is missing. Install it with `{INSTALL}`");
    // Offline, cargo-about needs the crates of every target to be here already.
    output_of(cargo().args(["fetch", "--locked"]))?;
    // Under PowerShell, cargo-about writes only to a file.
    let report = workspace.target_directory.join("licences.json");
    fs::create_dir_all(&workspace.target_directory)?;
    let mut licences = Vec::new();
    for manifest in MANIFESTS {
        let mut about = cargo();
        about.current_dir(root).args(["about", "generate", "--frozen", "--fail", "--all-features"]);
        about.args(["--config", CONFIG, "--format", "json", "--output-file", report.as_str()]);
        output_of(about.arg("--manifest-path").arg(root.join(manifest)))?;
        let report: Value = serde_json::from_slice(&fs::read(&report)?)?;
        licences.extend_from_slice(list(&report, "licenses")?);
    }
    let text = format!(
        "Sparkdoku contains the work of others, under these licences.\n{}\n\n== The Inter font\n\n{}\n\n== The Noto Sans fonts\n\n{}\n\n== The Lucide icons\n\n{}\n\n== The digits that pictures are read by\n\n{}\n{}",
        checksum_line(root)?,
        unwrapped(&read(root, FONT_LICENCE)?),
        unwrapped(&read(root, CJK_FONT_LICENCE)?),
        unwrapped(&read(root, ICON_LICENCE)?),
        unwrapped(&read(root, TRAINING_CREDITS)?),
        sections(&licences)?
    );
    output::replace(&root.join(LIST), text)
}

pub fn check(root: &Path) -> Result<()> {
    let expected = checksum_line(root)?;
    ensure!(
        read(root, LIST)?.lines().any(|line| line == expected),
        "{LIST} is out of date. Run `cargo xtask licences`"
    );
    Ok(())
}

/// The sum is FNV-1a, because the standard hasher may change with Rust's version.
fn checksum_line(root: &Path) -> Result<String> {
    let mut sum = 0xcbf2_9ce4_8422_2325_u64;
    for source in SOURCES {
        for byte in read(root, source)?.bytes() {
            sum = (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    Ok(format!("Checksum of {}: {sum:016x}", SOURCES.join(", ")))
}

fn read(root: &Path, file: &str) -> Result<String> {
    fs::read_to_string(root.join(file)).with_context(|| format!("cannot read {file}"))
}

/// One section for each licence, with every notice of copyright and one copy of the text.
fn sections(licences: &[Value]) -> Result<String> {
    let mut sections = BTreeMap::<&str, Section>::new();
    for licence in licences {
        let text = string(licence, "text")?;
        // Where it finds no file, cargo-about gives a model text, whose notice is a blank form.
        let file = licence["source_path"].is_string().then_some(text);
        let packages = list(licence, "used_by")?.iter().map(|user| &user["crate"]);
        // Our own crates have no source.
        for package in packages.filter(|package| !package["source"].is_null()) {
            let section = sections.entry(string(licence, "id")?).or_default();
            let crates = section.holders.entry(notice(file, package)?).or_default();
            crates.insert(string(package, "name")?.into());
            section.copies.insert(unwrapped(&without_notices(text)));
        }
    }
    let mut text = String::new();
    for (name, section) in sections {
        text += &format!("\n== {name}\n\n");
        for (notice, crates) in section.holders {
            text += &format!("{}\n{notice}\n\n", Vec::from_iter(crates).join(", "));
        }
        // CC0 gives up every right, so it asks for no copy of itself.
        if name != "CC0-1.0" {
            // The shortest copy has the least besides the licence.
            text.extend(section.copies.into_iter().min_by_key(String::len));
        }
        text += "\n";
    }
    Ok(text)
}

fn list<'a>(object: &'a Value, key: &str) -> Result<&'a Vec<Value>> {
    object[key].as_array().with_context(|| format!("cargo-about gave no `{key}`"))
}

fn string<'a>(object: &'a Value, key: &str) -> Result<&'a str> {
    object[key].as_str().with_context(|| format!("cargo-about gave no `{key}`"))
}

fn is_notice(line: &str) -> bool {
    let line = line.trim().to_lowercase();
    line.starts_with("copyright")
        && ["[yyyy]", "{yyyy}", "notice", "license", "holder", "owner", "related rights"]
            .iter()
            .all(|word| !line.contains(word))
}

/// A crate with no notice of its own is credited to its authors.
fn notice(file: Option<&str>, package: &Value) -> Result<String> {
    let text = file.map_or_else(|| missed_files(package), |file| Ok(file.into()))?;
    let mut lines: Vec<_> = text.lines().filter(|line| is_notice(line)).map(str::trim).collect();
    lines.dedup();
    let authors: Vec<_> = list(package, "authors")?
        .iter()
        .filter_map(|author| author.as_str()?.split(" <").next())
        .collect();
    Ok(match (&lines[..], &authors[..]) {
        ([], []) => "Copyright their authors".into(),
        ([], authors) => format!("Copyright {}", authors.join(", ")),
        (lines, _) => lines.join("\n"),
    })
}

/// cargo-about misses a file that is named in lower case or that holds several licences.
fn missed_files(package: &Value) -> Result<String> {
    let folder = Path::new(string(package, "manifest_path")?).with_file_name("");
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with("licen") && entry.path().is_file() {
            files.insert(fs::read_to_string(entry.path())?);
        }
    }
    Ok(Vec::from_iter(files).join("\n"))
}

fn without_notices(file: &str) -> String {
    Vec::from_iter(file.lines().filter(|line| !is_notice(line))).join("\n")
}

/// One line for each paragraph, so that it can be wrapped to any window.
fn unwrapped(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    Vec::from_iter(paragraphs.map(|lines| lines.join(" "))).join("\n\n")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_check_fails_when_any_source_changes() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        for source in SOURCES {
            fs::create_dir_all(root.join(source).parent().unwrap()).unwrap();
            fs::write(root.join(source), "old").unwrap();
        }
        for source in SOURCES {
            fs::write(root.join(LIST), checksum_line(root).unwrap()).unwrap();
            check(root).unwrap();
            fs::write(root.join(source), "new").unwrap();
            assert!(check(root).unwrap_err().to_string().contains("out of date"), "{source}");
        }
    }

    #[test]
    fn a_section_has_the_notices_of_others_and_one_text() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("bare")).unwrap();
        fs::create_dir(folder.path().join("missed")).unwrap();
        fs::write(folder.path().join("missed/license-mit"), "Copyright Cy").unwrap();
        let licence = |name: &str, source: Option<&str>, path: Option<&str>, text: &str| {
            let package = json!({
                "name": name,
                "source": source,
                "authors": ["Bo <bo@example.com>"],
                "manifest_path": folder.path().join(name).join("Cargo.toml"),
            });
            json!({ "id": "MIT", "text": text, "source_path": path, "used_by": [{ "crate": package }] })
        };
        let licences = [
            licence("filed", Some("registry"), Some("LICENSE"), "Copyright Al\n\nUse it\nfreely."),
            licence("bare", Some("registry"), None, "MIT\n\nCopyright <year>\n\nUse it freely."),
            licence("missed", Some("registry"), None, "Use it freely."),
            licence("ours", None, Some("LICENSE"), "Copyright Us\n\nUse it freely."),
        ];
        assert_eq!(
            sections(&licences).unwrap(),
            "\n== MIT\n\nfiled\nCopyright Al\n\nbare\nCopyright Bo\n\nmissed\nCopyright Cy\n\nUse it freely.\n"
        );
    }
}
