//! Writing the page's messages into its files, where `{{id}}` stands for one, and making the
//! files of the other languages.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::json;
use sparkdoku_engine::Translator;
use sparkdoku_locales::Language;

use super::Files;

/// What the name of every file of a language begins with.
pub const PREFIX: &str = "language-";

/// In place of a tag, for the fonts with every Latin, Greek and Cyrillic letter.
pub const WIDE: &str = "wide";

/// The English text of each message that the page uses, by its id.
type Used = BTreeMap<String, String>;

/// A language's catalogue, with the page's words by their English, and its fonts.
pub fn files_of(language: &Language, used: &Used) -> Files {
    let (tag, catalogue) = (language.tag, language.catalogue.unwrap_or_default());
    let translator = Translator::new(tag, &[catalogue.source]);
    let page =
        BTreeMap::from_iter(used.iter().filter_map(|(id, english)| {
            Some((english, translator.find(id, &Default::default())?))
        }));
    let text = json!({ "page": page, "source": catalogue.source }).to_string();
    let fonts = catalogue.fonts.iter().enumerate().filter(|(_, font)| !font.is_empty());
    let fonts = fonts.map(|(weight, font)| (format!("{PREFIX}{tag}_{weight}.ttf"), font.to_vec()));
    fonts.chain([(format!("{PREFIX}{tag}_text.json"), text.into())]).collect()
}

/// `source` is Fluent. In a script, each `{{id}}` must be inside double quotes.
pub fn fill_in(files: &mut Files, source: &str) -> Result<Used> {
    let (translator, mut used) = (Translator::new("en", &[source]), Used::new());
    for (name, bytes) in files {
        let Ok(mut rest) = str::from_utf8(bytes) else { continue };
        let mut filled = String::new();
        while let Some((before, after)) = rest.split_once("{{") {
            filled += before;
            // JSDoc has double braces too, with a space after them.
            if !after.starts_with(char::is_alphabetic) {
                (filled, rest) = (filled + "{{", after);
                continue;
            }
            let (id, after) = after.split_once("}}").context("a message's id is not closed")?;
            let text = translator.find(id, &Default::default());
            let text = text.with_context(|| format!("{name}: no message {id}"))?;
            filled += &escape(&text, name);
            used.insert(id.into(), text);
            rest = after;
        }
        *bytes = (filled + rest).into();
    }
    Ok(used)
}

fn escape(text: &str, file: &str) -> String {
    if file.ends_with(".html") {
        return text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    }
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].into()
}

#[cfg(test)]
#[test]
fn a_message_stays_text_and_a_missing_one_is_named() {
    let fill = |name: &str, text: &str| {
        let mut files = Files::from([(name.into(), text.into())]);
        fill_in(&mut files, r#"page-hello = "Tom" <b>"#)
            .map(|_| String::from_utf8(files[name].clone()).unwrap())
    };
    assert_eq!(fill("a.html", "<p>{{page-hello}}").unwrap(), "<p>&quot;Tom&quot; &lt;b>");
    assert_eq!(fill("a.js", r#"say("{{page-hello}}")"#).unwrap(), r#"say("\"Tom\" <b>")"#);
    assert_eq!(fill("a.js", "{{page-bye}}").unwrap_err().to_string(), "a.js: no message page-bye");
}
