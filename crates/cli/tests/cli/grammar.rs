//! The contractions and lists of each language, in real hints and steps.

use sparkdoku_engine::{
    Argument, Exercise, Hint, Level, Message, Recipe, Size, Symbols, Technique, Translator, Variant,
};
use sparkdoku_locales::Language;

/// The language, with some messages of the test's own.
fn translator(tag: &str, source: &str) -> Translator {
    Translator::new(tag, &[Language::find(tag).unwrap().catalogue.unwrap().source, source])
}

fn texts_of(hint: &Hint) -> impl Iterator<Item = Message> + use<> {
    let symbols = Symbols::FromOne;
    [hint.nudge_message(symbols), hint.reason_message(symbols), hint.step().reason_message(symbols)]
        .into_iter()
        .chain(hint.next_message(symbols))
}

/// Of some classic techniques, and of a puzzle of each variant.
fn real_messages() -> Vec<Message> {
    use Technique::*;
    let mut messages = Vec::new();
    for technique in [HiddenSingle, Pointing, NakedPair, HiddenPair, HiddenTriple, XWing, XyzWing] {
        for seed in 0..6 {
            let exercise = Exercise::new(Size::Nine, technique, seed).unwrap();
            messages.extend(texts_of(&exercise.example()));
        }
    }
    for &variant in Variant::ALL {
        let recipe = Recipe::new(Size::Nine, Level::Easy, 1).with_variant(variant);
        messages.extend(recipe.generate().unwrap().explanation().flat_map(|hint| texts_of(&hint)));
    }
    messages
}

/// With `#` for each digit, and `@` for each cell.
fn outline(text: &str) -> String {
    text.replace(|it: char| it.is_ascii_digit(), "#").replace("r#c#", "@")
}

#[test]
fn real_hints_have_each_languages_contractions_and_lists() {
    let messages = real_messages();
    let table: [(_, &[_], &[_]); 7] = [
        (
            "de",
            &[
                "kann in @ weder # noch # stehen",
                "weder #, # noch #",
                "keine # stehen",
                "im Block oben links",
            ],
            &["keine # oder", "keine #, #", "n dem Block", "n dem Käfig", "ei dem "],
        ),
        (
            "es",
            &["@ no puede ser ni # ni #", "ni #, ni #, ni #", "@ y @ no pueden ser #"],
            &["no puede ser # o", "no pueden ser # o", "no puede ser #, #", " de el ", " a el "],
        ),
        (
            "fr",
            &["@ ne peut valoir ni # ni #", "ni #, ni #, ni #", "@ et @ ne peuvent pas valoir #"],
            &["pas valoir # ou", "pas valoir #, #", "pas valoir ni", " de le bloc", " à le "],
        ),
        (
            "pt-BR",
            &["@ não pode ser nem # nem #", "nem #, nem #, nem #", "@ e @ não podem ser #"],
            &["não pode ser # ou", "não podem ser # ou", "@ e @ não pode ", " em n", " de no "],
        ),
        (
            "ru",
            &["в @ не может быть ни #, ни #", "ни #, ни #, ни #", "не может быть #."],
            &["не может быть # или", "не может быть #, #", " в в ", " в на "],
        ),
        (
            "ja",
            &[
                "@には#も#も入りません",
                "#も#も#も入りません",
                "@に#は入りません",
                "#か#か#",
                "@と@に#は",
            ],
            &["#か#は入りません", "#と#は入りません", "・#か", "。。"],
        ),
        (
            "zh-Hans",
            &["第#、#行", "@不能是#或#", "@和@都不能是#"],
            &["第#和#", "、#和#行", "、#和#列"],
        ),
    ];
    let mut faults = Vec::new();
    for (tag, right, wrong) in table {
        let translator = translator(tag, "");
        let texts = Vec::from_iter(messages.iter().map(|it| outline(&translator.message(it))));
        let find = |words: &str| texts.iter().find(|text| text.contains(words));
        let missing = right.iter().filter(|words| find(words).is_none());
        faults.extend(missing.map(|words| format!("{tag} never says {words}")));
        let found = wrong.iter().filter_map(|words| find(words));
        faults.extend(found.map(|text| format!("{tag} says {text}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_word_joins_only_a_whole_first_word_of_an_argument() {
    for (tag, sentence, argument, expected) in [
        ("de", "Bei { $it } und in { $it }", "dem Pfeil", "Beim Pfeil und im Pfeil"),
        ("de", "Von { $it } zu { $it }", "der Linie", "Von der Linie zur Linie"),
        ("de", "Ein Haus, in dem { $it } fehlt", "5", "Ein Haus, in dem 5 fehlt"),
        ("de", "Allein { $it }", "dem Pfeil", "Allein dem Pfeil"),
        ("fr", "De { $it } à { $it }", "le bloc 1", "Du bloc 1 au bloc 1"),
        ("fr", "de { $it } à { $it }", "les blocs", "des blocs aux blocs"),
        ("fr", "Il suffit de le voir en { $it }", "r1c1", "Il suffit de le voir en r1c1"),
        ("es", "de { $it } a { $it }", "el termómetro", "del termómetro al termómetro"),
        ("es", "7 o { $it }", "8", "7 u 8"),
        ("es", "7 o { $it }", "110", "7 o 110"),
        ("es", "H y { $it }", "I", "H e I"),
    ] {
        let translator = translator(tag, &format!("step-test = {sentence}"));
        let message = Message::new("step-test").with("it", Argument::Literal(argument));
        assert_eq!(translator.message(&message), expected);
    }
}

#[test]
fn a_title_outside_the_steps_stays_as_it_was_written() {
    let message = Message::new("test").with("title", Argument::Input("el Gato".into()));
    assert_eq!(translator("es", "test = de { $title }").message(&message), "de el Gato");
}
