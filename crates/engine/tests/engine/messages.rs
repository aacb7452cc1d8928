//! The Fluent messages of steps and errors.

use std::{collections::BTreeSet, fs, path::Path};

use fluent_bundle::{FluentBundle, FluentResource};
use sparkdoku_engine::{
    BaseUrl, Exercise, GenerateError, Message, NotAPuzzle, Size, Step, Symbols, Technique,
};

/// Every string literal under the folder that begins with `step-`, `error-` or `rule-`.
fn ids_in_source(folder: &Path, ids: &mut BTreeSet<String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.ends_with("logic/claims") {
            // That test names every message, used or not.
        } else if path.is_dir() {
            ids_in_source(&path, ids);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(path).unwrap();
            for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
                let literals = line
                    .split('"')
                    .filter(|text| {
                        ["step-", "error-", "rule-", "clue-"].iter().any(|it| text.starts_with(it))
                    })
                    .filter(|text| !text.ends_with('-'));
                ids.extend(literals.map(String::from));
            }
        }
    }
}

fn format(message: &Message, bundle: &FluentBundle<FluentResource>) -> String {
    message.format_with(&|id, arguments| {
        let pattern = bundle.get_message(id).unwrap().value().unwrap();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        assert_eq!(errors, [], "{id}");
        text.into_owned()
    })
}

/// One step of each technique.
fn examples() -> impl Iterator<Item = Step> {
    Technique::CLASSIC
        .iter()
        .filter(|technique| technique.level().is_some())
        .map(|&technique| Exercise::new(Size::Nine, technique, 0).unwrap().example().step().clone())
}

#[test]
fn the_code_uses_exactly_the_messages_in_the_english_files() {
    let mut used: BTreeSet<String> =
        Technique::ALL.iter().map(|it| it.name_message().id().into()).collect();
    // Each kind of rule has a name and a text, whose ids the table of rules makes.
    let table = include_str!("../../src/rules/table.rs").split_once("\nkinds! {\n").unwrap().1;
    for (kind, _) in table.lines().map_while(|line| line.trim().split_once(',')) {
        used.extend([format!("rule-name-{kind}"), format!("rule-text-{kind}")]);
    }
    ids_in_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    let references = Message::ENGLISH.split("{ ").filter(|text| text.starts_with("step-"));
    used.extend(references.map(|text| text.split_once(' ').unwrap().0.into()));
    let defined: BTreeSet<String> = Message::ENGLISH
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .map(|line| line.split_once(" =").unwrap().0.into())
        .collect();
    let missing: Vec<_> = used.difference(&defined).collect();
    let unused: Vec<_> = defined.difference(&used).collect();
    assert!(missing.is_empty() && unused.is_empty(), "missing {missing:?}, unused {unused:?}");
}

#[test]
fn a_techniques_english_message_is_the_name_that_commands_accept() {
    for technique in Technique::ALL {
        assert_eq!(technique.name_message().to_string(), technique.to_string());
    }
}

/// A translation that is the English in capitals.
fn capitals() -> FluentBundle<FluentResource> {
    let mut capitals = FluentBundle::new(vec!["en".parse().unwrap()]);
    capitals.add_resource(FluentResource::try_new(Message::ENGLISH.into()).unwrap()).unwrap();
    capitals.set_use_isolating(false);
    capitals.set_transform(Some(|text| text.to_uppercase().into()));
    capitals
}

#[test]
fn a_translation_replaces_every_word_of_an_error() {
    for (message, english) in [
        (NotAPuzzle::NoSolution.message(), "no solution"),
        (NotAPuzzle::MultipleSolutions.message(), "multiple solutions"),
        (
            GenerateError::NotOffered.message(),
            "4×4 and 6×6 puzzles come only in easy, medium and hard",
        ),
        (
            "ftp://".parse::<BaseUrl>().unwrap_err().message(),
            "an address starts with https:// or http://, and has no spaces and at most 200 characters",
        ),
    ] {
        assert_eq!(message.to_string(), english);
        assert_eq!(format(&message, &capitals()), english.to_uppercase());
    }
}

#[test]
fn a_translation_replaces_every_word_of_every_technique() {
    let (capitals, symbols) = (capitals(), Symbols::FromOne);
    for step in examples() {
        let links = step.links().iter().map(|link| step.link_message(link, symbols));
        let texts = [Step::title_message, Step::nudge_message, Step::reason_message];
        for message in texts.map(|text| text(&step, symbols)).into_iter().chain(links) {
            assert_eq!(format(&message, &capitals), message.to_string().to_uppercase());
        }
    }
}

#[test]
fn a_list_brings_its_length_for_plural_selectors() {
    let step = Exercise::new(Size::Nine, Technique::Swordfish, 0).unwrap().example().step().clone();
    let source = "step-fish = { $bases-count ->\n [3] three lines\n *[other] some lines\n }";
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(Message::ENGLISH.into()).unwrap()).unwrap();
    bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap());
    assert_eq!(format(&step.reason_message(Symbols::FromOne), &bundle), "three lines");
}
