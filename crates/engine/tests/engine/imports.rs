//! Reads the engine's sources, and checks that in no folder do the modules import each other in a circle.
//!
//! A module counts with all that is inside it, and a name counts as the module that defines it, however
//! it is re-exported. A module may use what its parent defines. Test-only items are skipped.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use proc_macro2::{
    Delimiter, TokenStream,
    TokenTree::{self, Group, Ident, Punct},
};

/// The modules whose imports from their own folder are allowed to lead back to them.
const EXEMPT: [&str; 4] = [
    // A table makes one enum of the files that it lists, and those files use the enum.
    "logic::table",
    "rules::table",
    // A rule's definition names the form and the model, which both take rules.
    "rules::rule",
    // A size gives its usual shape, which knows its size.
    "board::size",
];

/// The segments of a path such as `logic::step`.
type Segments = Vec<String>;
/// For each module, the others in its folder that it imports.
type Imports = BTreeMap<String, BTreeSet<String>>;
type Modules = BTreeMap<Segments, Module>;

#[derive(Default)]
struct Module {
    /// Every path in it, as written.
    paths: Vec<Segments>,
    /// The names that its `use` lines bring in.
    names: BTreeMap<String, Segments>,
}

#[test]
fn the_formats_and_the_sheets_form_no_cycle_either() {
    for (folder, module, import) in [("formats", "reader", "table"), ("sheets", "page", "layout")] {
        let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let imports = imports(&crates.join(folder).join("src"));
        assert!(imports[module].contains(import), "the sources were not read: {imports:?}");
        assert_eq!(cycles(&imports), Vec::<String>::new(), "{folder}");
    }
}

#[test]
fn no_modules_form_a_cycle_at_any_depth() {
    let imports = imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(imports["generate"].contains("puzzle"), "the sources were not read: {imports:?}");
    assert!(imports["search::variant::sums"].contains("search::variant::state"));
    assert_eq!(cycles(&imports), [""; 0]);
}

#[test]
fn a_cycle_is_found_however_the_import_is_written() {
    let cycle_with = |name: &str, source: &str| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("imports").join(name);
        fs::create_dir_all(folder.join("low")).unwrap();
        for (file, text) in [
            ("lib.rs", "mod high; mod low; pub use high::{High, Old as New}; pub use low::Other;"),
            ("high.rs", "use crate::low::Low;"),
            ("low/mod.rs", "mod inner; mod other; use other::Other; struct Low;"),
            ("low/other.rs", "use super::inner::Inner;"),
            ("low/inner.rs", source),
        ] {
            fs::write(folder.join(file), text).unwrap();
        }
        cycles(&imports(&folder))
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
        assert_eq!(cycle_with(name, source)[0], "high -> low -> high", "{name}");
    }
    for (name, source) in [
        ("sibling", "use super::other::Other;"),
        ("through-parent", "use super::{Low, Other};"),
        ("through-root", "fn f() { crate::Other::f() }"),
        ("module", "use crate::low::other::{self};"),
    ] {
        assert_eq!(cycle_with(name, source), ["low::inner -> low::other -> low::inner"], "{name}");
    }
    for (name, source) in [
        ("comment", "/// [`crate::High`]\nuse super::High;"),
        ("test", "#[cfg(test)] #[test] fn f() { use crate::High; }"),
    ] {
        assert_eq!(cycle_with(name, source), [""; 0], "{name}");
    }
}

/// One cycle for each import that closes one.
fn cycles(imports: &Imports) -> Vec<String> {
    fn visit<'a>(
        imports: &'a Imports,
        path: &[&'a str],
        module: &'a str,
        seen: &mut BTreeSet<&'a str>,
    ) -> Vec<String> {
        let longer = [path, &[module]].concat();
        if let Some(start) = path.iter().position(|&earlier| earlier == module) {
            return vec![longer[start..].join(" -> ")];
        }
        let named = imports.get(module).filter(|_| seen.insert(module)).into_iter().flatten();
        named.flat_map(|next| visit(imports, &longer, next, seen)).collect()
    }
    let mut seen = BTreeSet::new();
    imports.keys().flat_map(|module| visit(imports, &[], module, &mut seen)).collect()
}

fn imports(src: &Path) -> Imports {
    let (mut modules, mut imports) = (Modules::new(), Imports::new());
    scan(read(&src.join("lib.rs")), src, &[], &mut modules);
    for (from, module) in &modules {
        for to in module.paths.iter().flat_map(|path| resolve(&modules, from, path)) {
            if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                let [from, to] = [from, &to].map(|path| path[..=fork].join("::"));
                imports.entry(from).or_default().insert(to);
            }
        }
    }
    imports.retain(|module, _| !EXEMPT.contains(&module.as_str()));
    imports
}

/// The modules that define what the path names. A glob may name several.
fn resolve(modules: &Modules, from: &[String], path: &[String]) -> Vec<Segments> {
    let Some((first, rest)) = path.split_first() else { return vec![from.to_vec()] };
    let (names, child) = (&modules[from].names, [from, &path[..1]].concat());
    match first.as_str() {
        "crate" => resolve(modules, &[], rest),
        "super" => resolve(modules, &from[..from.len() - 1], rest),
        "self" => resolve(modules, from, rest),
        "*" => {
            let named = names.values().flat_map(|path| resolve(modules, from, path));
            named.chain(modules.keys().filter(|it| it.starts_with(from)).cloned()).collect()
        }
        _ if modules.contains_key(&child) => resolve(modules, &child, rest),
        // In `use smallvec::smallvec`, the name and the crate are alike.
        _ => match names.get(first).filter(|whole| whole[0] != *first) {
            Some(whole) => resolve(modules, from, &[whole, rest].concat()),
            None => vec![from.to_vec()],
        },
    }
}

/// Collects the paths of a module and of its submodules.
fn scan(stream: TokenStream, src: &Path, module: &[String], modules: &mut Modules) {
    modules.entry(module.to_vec()).or_default();
    let tokens = without_tests(stream);
    let mut rest = &tokens[..];
    while let [token, after @ ..] = rest {
        rest = match (token, after) {
            (_, [Ident(name), body, after @ ..]) if is(token, "mod") => {
                let inner = [module, &[name.to_string()]].concat();
                let file = src.join(inner.join("/") + ".rs");
                let body = match body {
                    Group(body) => body.stream(),
                    _ if file.exists() => read(&file),
                    _ => read(&file.with_extension("").join("mod.rs")),
                };
                scan(body, src, &inner, modules);
                after
            }
            (Ident(_), [a, b, ..]) if is(token, "use") || is(a, ":") && is(b, ":") => {
                let (is_use, mut found) = (is(token, "use"), Vec::new());
                let after = paths(if is_use { after } else { rest }, Vec::new(), &mut found);
                let module = modules.get_mut(module).unwrap();
                module.paths.extend(found.iter().map(|(_, path)| path.clone()));
                module.names.extend(found.into_iter().filter(|(name, _)| is_use && name != "*"));
                after
            }
            (Group(group), _) => {
                scan(group.stream(), src, module, modules);
                after
            }
            _ => after,
        };
    }
}

/// Reads a tree such as `a::{b as c, d::*}` into names and their paths. Returns the tokens after it.
fn paths<'a>(
    tokens: &'a [TokenTree],
    mut path: Segments,
    found: &mut Vec<(String, Segments)>,
) -> &'a [TokenTree] {
    match tokens {
        [Group(list), after @ ..] => {
            for item in Vec::from_iter(list.stream()).split(|token| is(token, ",")) {
                paths(item, path.clone(), found);
            }
            after
        }
        [segment, after @ ..] => {
            path.extend(Some(segment.to_string()).filter(|it| it != "self" || path.is_empty()));
            let name = match after {
                [a, b, after @ ..] if is(a, ":") && is(b, ":") => return paths(after, path, found),
                [word, name, ..] if is(word, "as") => name.to_string(),
                _ => path[path.len() - 1].clone(),
            };
            found.push((name, path));
            after
        }
        [] => tokens,
    }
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

fn is(token: &TokenTree, text: &str) -> bool {
    matches!(token, Ident(_) | Punct(_)) && token.to_string() == text
}

fn read(file: &Path) -> TokenStream {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    text.parse().unwrap()
}
