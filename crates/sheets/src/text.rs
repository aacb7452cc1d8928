//! The words on a sheet, by their ids in `locales/en/sheets.ftl`.

use std::sync::LazyLock;

use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};

const SOURCE: &str = include_str!("../locales/en/sheets.ftl");

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let resource = FluentResource::try_new(SOURCE.into()).expect("sheets.ftl is valid");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("en is a language")]);
    // The PDF's fonts have no direction marks.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("no id is in sheets.ftl twice");
    bundle
});

pub(crate) fn text<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    let pattern = ENGLISH.get_message(id).and_then(|message| message.value());
    let pattern = pattern.expect("sheets.ftl has every id that the code uses");
    let (arguments, mut errors) = (arguments.into_iter().collect(), Vec::new());
    let text = ENGLISH.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}

#[cfg(test)]
#[test]
fn the_fonts_have_every_character() {
    assert_eq!(SOURCE.chars().find(|&symbol| u8::try_from(symbol).is_err()), None);
}
