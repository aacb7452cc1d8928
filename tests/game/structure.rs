//! The layers of `src`, read from its `use` lines, and its messages against the Fluent files.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// From the bottom up.
const LAYERS: [&str; 5] = ["platform", "app", "ui", "game", "features"];

/// Each file under the folder, with its text.
fn read_all(folder: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut unvisited, mut files) = (vec![root.clone()], Vec::new());
    while let Some(path) = unvisited.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => unvisited.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => files.push((
                path.strip_prefix(&root).unwrap().into(),
                String::from_utf8_lossy(&fs::read(&path).unwrap()).into(),
            )),
        }
    }
    files
}

/// The whole paths in a tree such as `a::{b, c::d}`, up to the first token that is no part of it.
fn paths(
    tokens: &mut std::iter::Peekable<impl Iterator<Item = String>>,
    mut path: Vec<String>,
) -> Vec<Vec<String>> {
    if tokens.next_if_eq("{").is_some() {
        let mut all = Vec::new();
        while tokens.next_if_eq("}").is_none() {
            all.extend(paths(tokens, path.clone()));
            while tokens.next_if(|token| token != "," && token != "}").is_some() {}
            tokens.next_if_eq(",");
        }
        return all;
    }
    match tokens.next().unwrap().as_str() {
        "super" => drop(path.pop()),
        name => path.push(name.into()),
    }
    if tokens.next_if_eq("::").is_some() { paths(tokens, path) } else { vec![path] }
}

/// For each module such as `game::rules`, the others that it names.
fn imports() -> BTreeMap<Vec<String>, BTreeSet<Vec<String>>> {
    let mut imports: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (file, text) in read_all("src") {
        let mut module = Vec::from_iter(
            file.with_extension("").iter().map(|part| part.to_string_lossy().into_owned()),
        );
        module.pop_if(|last| last == "mod");
        let code = String::from_iter(
            text.lines().map(|line| line.split("//").next().unwrap().to_owned() + " "),
        );
        let spaced = ["::", "{", "}", ",", ";", "(", ")", "<", ">", "&"]
            .iter()
            .fold(code, |code, sign| code.replace(sign, &format!(" {sign} ")));
        let mut tokens = spaced.split_whitespace().map(String::from).peekable();
        while let Some(token) = tokens.next() {
            let start = match token.as_str() {
                "crate" => Vec::new(),
                "super" => module[..module.len() - 1].to_vec(),
                _ => continue,
            };
            if tokens.next_if_eq("::").is_some() && module.len() > 1 {
                let named = paths(&mut tokens, start)
                    .into_iter()
                    .map(|path| path[..path.len().min(2)].to_vec());
                imports
                    .entry(module[..2].to_vec())
                    .or_default()
                    .extend(named.filter(|path| path[..] != module[..2]));
            }
        }
    }
    imports
}

#[test]
fn no_layer_imports_from_one_above_it() {
    let layer = |path: &[String]| {
        LAYERS
            .iter()
            .position(|layer| *layer == path[0])
            .unwrap_or_else(|| panic!("{path:?} is in no layer"))
    };
    let imports = imports();
    assert!(imports[&["game", "play"].map(String::from)[..]].iter().any(|path| path[0] == "app"));
    for (module, named) in imports {
        assert_eq!(named.iter().find(|path| layer(path) > layer(&module)), None, "in {module:?}");
    }
}

#[test]
fn no_modules_import_each_other() {
    let mut left = imports();
    // What imports nothing that is left is in no cycle.
    while let Some(leaf) = left
        .iter()
        .find(|(_, named)| named.iter().all(|path| !left.contains_key(path)))
        .map(|(module, _)| module.clone())
    {
        left.remove(&leaf);
    }
    assert!(left.is_empty(), "these are in a cycle, or import one: {:?}", left.keys());
}

#[test]
fn every_message_exists_gets_its_arguments_and_is_used() {
    let english =
        String::from_iter(read_all("assets/locales/en").into_iter().map(|(_, text)| text));
    let mut messages: Vec<(&str, String)> = Vec::new();
    for line in english.lines() {
        match line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)) {
            Some((id, text)) => messages.push((id, text.into())),
            None if line.starts_with(' ') => messages.last_mut().unwrap().1 += line,
            None => {}
        }
    }
    let sources = read_all("src")
        .into_iter()
        .flat_map(|(_, text)| Vec::from_iter(text.lines().map(String::from)));
    let code = String::from_iter(sources.filter(|line| !line.trim().starts_with("//")))
        .replace(' ', "")
        .replace("include_str!", "");
    let calls =
        Vec::from_iter(code.split("tr!(\"").skip(1).map(|call| call.split_once('"').unwrap()));
    for (id, rest) in &calls {
        let (_, text) = messages
            .iter()
            .find(|message| message.0 == *id)
            .unwrap_or_else(|| panic!("no message {id}"));
        let mut variables = text.split('$').skip(1).map(|after| after.split(' ').next().unwrap());
        // A call with no arguments may be formatted later.
        let is_given = |name| rest.starts_with(')') || rest.contains(&format!(",{name}="));
        assert_eq!(variables.find(|&name| !is_given(name)), None, "in {id}");
    }
    let page = String::from_iter(read_all("web/page").into_iter().map(|(_, text)| text));
    let is_used = |id: &str| {
        calls.iter().any(|call| call.0 == id)
            || id.starts_with("idea-")
            || id.starts_with("plain-error-")
            || id == "language-name"
            || page.contains(&["{{", id, "}}"].concat())
            || english.contains(&format!("{{ {id} }}"))
    };
    assert_eq!(messages.iter().map(|message| message.0).find(|id| !is_used(id)), None);
}
