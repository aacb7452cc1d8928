//! Naming files by their content, so that no page can mix two versions.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use anyhow::{Context, Result};
use serde_json::json;

use super::Files;

/// The two files that are found by a fixed name.
const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";

/// In those two, this is replaced by every other file's new name and size.
const LIST: &str = r#"{ "files": null }"#;

/// Renames each file once those that it mentions are renamed, so a change reaches all that depend on it.
pub fn name_by_content(mut files: Files, stamp: &str) -> Result<Files> {
    let [page, worker] = [PAGE, SERVICE_WORKER].map(|name| files.remove(name).context(name));
    let mut site = Site { stamp, files: Files::new(), names: BTreeMap::new() };
    while !files.is_empty() {
        let mentions_none = |name: &&String| {
            let text = str::from_utf8(&files[*name]).unwrap_or_default();
            !files.keys().any(|other| other != *name && text.contains(&quoted(other)))
        };
        let name =
            files.keys().find(mentions_none).context("some files import each other")?.clone();
        let bytes = files.remove(&name).unwrap_or_default();
        site.add(name, site.with_new_names(bytes));
    }
    let page = site.with_list(page?)?;
    // The service worker keeps this copy, which cannot be any other version's.
    site.add(PAGE.into(), page.clone());
    let worker = site.with_list(worker?)?;
    site.files.extend([(PAGE.into(), page), (SERVICE_WORKER.into(), worker)]);
    Ok(site.files)
}

pub fn is_stamped(name: &str) -> bool {
    name.split('.')
        .nth(1)
        .is_some_and(|hash| hash.len() == 16 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// A file is mentioned as `"./name"`.
fn quoted(name: &str) -> String {
    format!("\"./{name}\"")
}

struct Site<'a> {
    stamp: &'a str,
    files: Files,
    names: BTreeMap<String, String>,
}

impl Site<'_> {
    fn add(&mut self, name: String, bytes: Vec<u8>) {
        let mut hasher = DefaultHasher::new();
        (self.stamp, &bytes).hash(&mut hasher);
        let new_name = name.replacen('.', &format!(".{:016x}.", hasher.finish()), 1);
        self.files.insert(new_name.clone(), bytes);
        self.names.insert(name, new_name);
    }

    fn with_new_names(&self, bytes: Vec<u8>) -> Vec<u8> {
        let renamed = |text| {
            self.names
                .iter()
                .fold(text, |text: String, (old, new)| text.replace(&quoted(old), &quoted(new)))
        };
        String::from_utf8(bytes)
            .map_or_else(|binary| binary.into_bytes(), |text| renamed(text).into())
    }

    fn with_list(&self, bytes: Vec<u8>) -> Result<Vec<u8>> {
        let entry = |(old, new): (&String, &String)| {
            (old.clone(), json!({ "url": new, "bytes": self.files[new].len() }))
        };
        let list = serde_json::Value::Object(self.names.iter().map(entry).collect());
        let text = String::from_utf8(self.with_new_names(bytes))?;
        Ok(text.replace(LIST, &json!({ "files": list }).to_string()).into())
    }
}
