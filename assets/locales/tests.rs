//! Every translation against the English, and against the fonts.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use skrifa::{FontRef, MetadataProvider};
use sparkdoku_locales::{LANGUAGES, Language};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn repository(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Of the game, the engine, the formats and the sheets.
fn english() -> String {
    let folders = ["assets", "crates/engine", "crates/formats", "crates/sheets"];
    let files =
        folders.iter().flat_map(|it| fs::read_dir(repository(it).join("locales/en")).unwrap());
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap() + "\n").collect()
}

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn parse(source: &str) -> Messages<'_> {
    let resource = parser::parse_runtime(source).unwrap_or_else(|(_, faults)| panic!("{faults:?}"));
    let mut messages = Messages::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { panic!("{entry:?} is not a message") };
        let id = message.id.name;
        assert!(messages.insert(id, message.value.unwrap()).is_none(), "{id} is there twice");
    }
    messages
}

/// What a message uses, with the messages that it refers to.
#[derive(Default)]
struct Uses<'a> {
    variables: BTreeSet<&'a str>,
    /// All but those that only choose a plural form, which some languages do without.
    needed: BTreeSet<&'a str>,
    messages: BTreeSet<&'a str>,
    text: String,
}

impl<'a> Uses<'a> {
    fn of(id: &str, all: &Messages<'a>) -> Self {
        let mut uses = Self::default();
        uses.add(all.get(id).unwrap_or_else(|| panic!("{id} is missing")), all);
        uses
    }

    fn add(&mut self, pattern: &Pattern<&'a str>, all: &Messages<'a>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression, all),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>, all: &Messages<'a>) {
        use InlineExpression::*;
        match expression {
            Expression::Select { selector: VariableReference { id }, variants } => {
                self.variables.insert(id.name);
                for variant in variants {
                    if !matches!(variant.key, VariantKey::Identifier { name } if PLURALS.contains(&name))
                    {
                        self.needed.insert(id.name);
                    }
                    self.add(&variant.value, all);
                }
            }
            Expression::Inline(VariableReference { id }) => {
                self.variables.insert(id.name);
                self.needed.insert(id.name);
            }
            Expression::Inline(MessageReference { id, .. }) => {
                self.messages.insert(id.name);
                self.add(all.get(id.name).unwrap_or_else(|| panic!("{} is missing", id.name)), all);
            }
            Expression::Inline(StringLiteral { value }) => self.text += value,
            other => panic!("{other:?} is not supported"),
        }
    }
}

#[test]
fn every_translation_has_every_message_with_the_same_variables() {
    let english = english();
    let english = parse(&english);
    assert!(LANGUAGES.len() >= 8 && english.len() > 800);
    for Language { tag, catalogue, .. } in &LANGUAGES[1..] {
        let (translation, mut helpers) = (parse(catalogue.unwrap().source), BTreeSet::new());
        for id in english.keys() {
            assert!(translation.contains_key(id), "{tag} lacks {id}");
            let (theirs, ours) = (Uses::of(id, &translation), Uses::of(id, &english));
            assert_eq!(
                ours.needed.difference(&theirs.variables).next(),
                None,
                "{tag}: {id} lacks it"
            );
            // The engine gives each list's length too, and some lists as they follow a negation.
            let is_given = |name: &&&str| {
                ours.variables.contains(**name)
                    || ours.variables.contains(name.trim_end_matches("-count"))
                    || name.strip_suffix("-negated").is_some_and(|list| {
                        ["removed", "lost", "lacked"].contains(&list)
                            && ours.variables.contains(list)
                    })
            };
            assert_eq!(
                theirs.variables.iter().find(|name| !is_given(name)),
                None,
                "{tag}: {id} is not given it"
            );
            helpers.extend(theirs.messages);
        }
        let unused =
            translation.keys().find(|id| !english.contains_key(*id) && !helpers.contains(*id));
        assert_eq!(unused, None, "{tag} has an unused message");
    }
}

/// Words of programmers, in lower case.
const OUR_WORDS: &str = "bare seed seeds readme contributing assets cli flag id lineage utf-8 kib mib \
    simd webassembly webgl2 webgpu syntax bounded constraint state root status binary";

#[test]
fn the_player_reads_none_of_our_words() {
    let english = english();
    let messages = parse(&english);
    // Only a terminal shows the first, and only an address that asks for WebGPU the last.
    let is_exempt = |id: &str| id.starts_with("flag-") || id == "page-needs-webgpu";
    let mut found = Vec::new();
    for (&id, pattern) in &messages {
        if let Some(original) = id.strip_prefix("plain-") {
            let given = Uses::of(original, &messages).variables;
            assert!(Uses::of(id, &messages).variables.is_subset(&given), "{id} is not given it");
        }
        if is_exempt(id) || messages.contains_key(&*format!("plain-{id}")) {
            continue;
        }
        let text = own_text(pattern).to_lowercase();
        let words = text.split(|it: char| !it.is_alphanumeric() && it != '-');
        let ours = words.filter(|&word| OUR_WORDS.split_whitespace().any(|it| it == word));
        found.extend(ours.map(|word| format!("{id}: {word}")));
    }
    assert_eq!(found, [""; 0]);
    assert_ne!(Uses::of("level-beyond", &messages).text, "Beyond");
}

/// Without the messages that it refers to.
fn own_text(pattern: &Pattern<&str>) -> String {
    let text = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => format!("{value} "),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().map(|variant| own_text(&variant.value)).collect()
        }
        PatternElement::Placeable { .. } => String::new(),
    };
    pattern.elements.iter().map(text).collect()
}

#[test]
fn every_character_has_a_glyph_in_every_weight() {
    let english = english();
    let has = |file: &[u8], character| {
        FontRef::new(file).is_ok_and(|it| it.charmap().map(character).is_some())
    };
    for (nth, weight) in ["Regular", "Medium", "SemiBold"].into_iter().enumerate() {
        let own = fs::read(repository(&format!("assets/fonts/Inter-{weight}.ttf"))).unwrap();
        for &Language { tag, name, name_font, catalogue } in LANGUAGES {
            let catalogue = catalogue.unwrap();
            let messages = parse(if tag == "en" { &english } else { catalogue.source });
            let text = String::from_iter(messages.keys().map(|id| Uses::of(id, &messages).text));
            let fonts = [&own, catalogue.fonts[nth], catalogue.fonts[0]];
            for character in BTreeSet::from_iter(text.chars().filter(|&it| it != '\n')) {
                assert!(
                    fonts.iter().any(|font| has(font, character)),
                    "{tag} has no {character:?}; run subset_fonts.py"
                );
            }
            assert!(name.chars().all(|it| has(&own, it) || has(name_font, it)), "{name}");
        }
    }
}

#[test]
fn a_systems_tag_finds_its_language() {
    let tags = ["de_AT.UTF-8", "PT", "zh-CN", "zh-hans", "en-GB", "ko", "", "C"];
    let expected =
        [Some("de"), Some("pt-BR"), Some("zh-Hans"), Some("zh-Hans"), Some("en"), None, None, None];
    assert_eq!(tags.map(|tag| Language::find(tag).map(|it| it.tag)), expected);
    assert_eq!(Language::first_of(&["ko".into(), "ja-JP".into(), "de".into()]).tag, "ja");
}

#[test]
fn traditional_chinese_gives_way_to_the_readers_next_choice() {
    for (tags, expected) in [
        ("zh-TW ja", "ja"),
        ("zh-TW zh en-US en", "en"),
        ("zh_HK.UTF-8 de", "de"),
        ("zh-Hant-CN fr", "fr"),
        ("zh-MO zh-CN en", "zh-Hans"),
        ("zh-Hans-TW en", "zh-Hans"),
        ("zh en", "zh-Hans"),
        ("zh-TW ko", "zh-Hans"),
    ] {
        let tags = Vec::from_iter(tags.split(' ').map(String::from));
        assert_eq!(Language::first_of(&tags).tag, expected, "{tags:?}");
    }
}
