//! Writing the page's messages into its files, where `{{id}}` stands for one.

use anyhow::{Context, Result, anyhow};
use fluent_bundle::{FluentBundle, FluentResource};

use super::Files;

/// `source` is Fluent. In a script, each `{{id}}` must be inside double quotes.
pub fn fill_in(files: &mut Files, source: String) -> Result<()> {
    let mut bundle = FluentBundle::new(vec!["en".parse()?]);
    let messages = FluentResource::try_new(source).map_err(|(_, faults)| anyhow!("{faults:?}"))?;
    bundle.add_resource_overriding(messages);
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
            let pattern = bundle.get_message(id).and_then(|message| message.value());
            let pattern = pattern.with_context(|| format!("{name}: no message {id}"))?;
            filled += &escape(&bundle.format_pattern(pattern, None, &mut Vec::new()), name);
            rest = after;
        }
        *bytes = (filled + rest).into();
    }
    Ok(())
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
        fill_in(&mut files, r#"page-hello = "Tom" <b>"#.into())
            .map(|()| String::from_utf8(files[name].clone()).unwrap())
    };
    assert_eq!(fill("a.html", "<p>{{page-hello}}").unwrap(), "<p>&quot;Tom&quot; &lt;b>");
    assert_eq!(fill("a.js", r#"say("{{page-hello}}")"#).unwrap(), r#"say("\"Tom\" <b>")"#);
    assert_eq!(fill("a.js", "{{page-bye}}").unwrap_err().to_string(), "a.js: no message page-bye");
}
