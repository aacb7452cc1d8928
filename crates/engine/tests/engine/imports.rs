//! Reads the sources of the engine and of the formats, and checks that their modules form no import cycle.
//!
//! It follows paths that start with `crate` or with enough `super`s to reach the crate's root. A name
//! that `lib.rs` re-exports counts as the module that it comes from. Test-only items are skipped.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use proc_macro2::{
    Delimiter, TokenStream,
    TokenTree::{self, Group, Ident, Punct},
};

/// For each top-level module, the others that it imports.
type Imports = BTreeMap<String, BTreeSet<String>>;

#[test]
fn the_top_level_modules_form_no_cycle() {
    let imports = imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(imports["generate"].contains("puzzle"), "the sources were not read: {imports:?}");
    assert_eq!(find_cycle(&imports), None);
}

#[test]
fn the_formats_form_no_cycle_at_any_depth() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("../formats/src");
    let top = imports(&src);
    assert!(top["reader"].contains("table"), "the sources were not read: {top:?}");
    assert!(imports(&src.join("lists"))["grids"].contains("beside"));
    assert_eq!(find_cycle(&top), None);
    for folder in top.keys().map(|module| src.join(module)).filter(|path| path.is_dir()) {
        assert_eq!(find_cycle(&imports(&folder)), None, "{folder:?}");
    }
}

#[test]
fn a_cycle_is_found_however_the_import_is_written() {
    let cycle_with = |name: &str, source: &str| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("imports").join(name);
        fs::create_dir_all(folder.join("low")).unwrap();
        for (file, text) in [
            ("lib.rs", "mod high; mod low; pub use high::{High, Old as New};"),
            ("high.rs", "use crate::low::Low;"),
            ("low/mod.rs", "mod inner;"),
            ("low/inner.rs", source),
        ] {
            fs::write(folder.join(file), text).unwrap();
        }
        find_cycle(&imports(&folder))
    };
    for (name, source) in [
        ("direct", "use crate::high::High;"),
        ("re-export", "use crate::{low::{A, B}, High};"),
        ("renamed", "fn f() { crate::New::f() }"),
        ("glob", "use crate::*;"),
        ("super", "use super::super::High;"),
        ("inline", "mod m { use super::super::super::high; }"),
        ("after-test", "#[cfg(test)] mod tests; use crate::High;"),
    ] {
        assert_eq!(cycle_with(name, source).as_deref(), Some("high -> low -> high"), "{name}");
    }
    for (name, source) in [
        ("comment", "/// [`crate::High`]\nuse super::High;"),
        ("test", "#[cfg(test)] #[test] fn f() { use crate::High; }"),
    ] {
        assert_eq!(cycle_with(name, source), None, "{name}");
    }
}

fn find_cycle(imports: &Imports) -> Option<String> {
    fn visit<'a>(imports: &'a Imports, path: &[&'a str], module: &'a str) -> Option<String> {
        let longer = [path, &[module]].concat();
        match path.iter().position(|&seen| seen == module) {
            Some(start) => Some(longer[start..].join(" -> ")),
            None => imports[module].iter().find_map(|next| visit(imports, &longer, next)),
        }
    }
    imports.keys().find_map(|module| visit(imports, &[], module))
}

/// `src` is a crate's folder or a module's. In a module's, only paths that start with `super` count.
fn imports(src: &Path) -> Imports {
    let (mut modules, mut module_of) = (Vec::new(), BTreeMap::new());
    let is_crate = src.join("lib.rs").exists();
    let lib = without_tests(read(&src.join(if is_crate { "lib.rs" } else { "mod.rs" })));
    for item in lib.split(|token| is(token, ";")) {
        if let [.., keyword, name] = item
            && is(keyword, "mod")
        {
            modules.push(name.to_string());
            module_of.insert(name.to_string(), name.to_string());
        } else if let Some(at) = item.iter().position(|token| is(token, "use")) {
            let mut words = words(&item[at + 1..]);
            words.retain(|word| !["crate", "self", "as"].contains(&word.as_str()));
            module_of.extend(words[1..].iter().map(|name| (name.clone(), words[0].clone())));
        }
    }
    let imported_by = |module: &String| {
        let mut names = BTreeSet::new();
        scan_file(&src.join(module), 1, is_crate, &mut names);
        if names.remove("*") {
            names.extend(module_of.keys().cloned());
        }
        let resolve = |name| module_of.get(name).unwrap_or_else(|| panic!("what is {name}?"));
        names.iter().map(resolve).filter(|&other| other != module).cloned().collect()
    };
    modules.iter().map(|module| (module.clone(), imported_by(module))).collect()
}

/// `module` is the module's path on disk, without `.rs` or `mod.rs`.
fn scan_file(module: &Path, depth: usize, is_crate: bool, names: &mut BTreeSet<String>) {
    let file = module.with_extension("rs");
    scan(
        read(&if file.exists() { file } else { module.join("mod.rs") }),
        module,
        depth,
        is_crate,
        names,
    );
}

/// Collects the names that a module and its submodules take from the crate's root.
fn scan(
    stream: TokenStream,
    module: &Path,
    depth: usize,
    is_crate: bool,
    names: &mut BTreeSet<String>,
) {
    let tokens = without_tests(stream);
    let (mut rest, mut supers) = (&tokens[..], 0);
    while let [token, after @ ..] = rest {
        rest = after;
        match (token, after) {
            (_, [Ident(name), body, after @ ..]) if is(token, "mod") => {
                let inner = module.join(name.to_string());
                match body {
                    Group(body) => scan(body.stream(), &inner, depth + 1, is_crate, names),
                    _ => scan_file(&inner, depth + 1, is_crate, names),
                }
                rest = after;
            }
            (Ident(word), [a, b, next, ..]) if is(a, ":") && is(b, ":") => {
                supers += usize::from(word == "super");
                if is_crate && word == "crate" || supers == depth {
                    names.extend(first_segments(next));
                }
                if !is(next, "super") {
                    supers = 0;
                }
            }
            (Group(group), _) => scan(group.stream(), module, depth, is_crate, names),
            _ => {}
        }
    }
}

/// `a` for `a`, and `a` and `c` for `{a::b, c}`.
fn first_segments(token: &TokenTree) -> Vec<String> {
    let Group(list) = token else { return vec![token.to_string()] };
    let list = Vec::from_iter(list.stream());
    list.split(|token| is(token, ",")).filter_map(<[_]>::first).flat_map(first_segments).collect()
}

/// Drops each item that follows `#[cfg(test)]`. An item ends at its `;` or its braces.
fn without_tests(stream: TokenStream) -> Vec<TokenTree> {
    let (mut kept, mut is_test) = (Vec::new(), false);
    for token in stream {
        is_test |=
            matches!(&token, Group(group) if group.to_string().replace(' ', "") == "[cfg(test)]");
        if !is_test {
            kept.push(token);
        } else if is(&token, ";")
            || matches!(&token, Group(group) if group.delimiter() == Delimiter::Brace)
        {
            is_test = false;
        }
    }
    kept
}

fn words(tokens: &[TokenTree]) -> Vec<String> {
    let in_token = |token: &TokenTree| match token {
        Ident(word) => vec![word.to_string()],
        Group(group) => words(&Vec::from_iter(group.stream())),
        _ => Vec::new(),
    };
    tokens.iter().flat_map(in_token).collect()
}

fn is(token: &TokenTree, text: &str) -> bool {
    matches!(token, Ident(_) | Punct(_)) && token.to_string() == text
}

fn read(file: &Path) -> TokenStream {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    text.parse().unwrap()
}
