//! No text may make the reader panic, and whatever it reads must survive being written.
#![no_main]

use sparkdoku_engine::{Code, RuleKind};
use sparkdoku_formats::{Format, Reader, VariantFormat, read_one};

libfuzzer_sys::fuzz_target!(|text: &str| {
    read(text);
    // A fuzzer would seldom find its way through the packing, or to a board.
    if text.starts_with('{') {
        let packed = lz_str::compress_to_base64(text);
        read(&format!("https://sudokupad.app/scl{packed}"));
        read(&format!("https://sudokumaker.app/?puzzle={packed}"));
    } else if text.starts_with(',') {
        let rows = ["[{},{},{},{}]"; 4].join(",");
        read(&format!("scl{{ce:[{rows}]{text}}}"));
        read(&format!(r#"{{"size":4,"grid":[{rows}]{text}}}"#));
    } else if let Some((first, rest)) = text.split_at_checked(1) {
        // Or to the name of a rule, in a text that is known to be statements.
        let kind = RuleKind::ALL[usize::from(first.as_bytes()[0]) % RuleKind::ALL.len()];
        read(&format!("size 6\ngiven 1 r1c1\n{kind:?} {rest}"));
    }
});

fn read(text: &str) {
    let records = Reader::default().read_all(text);
    assert!(!records.is_empty());
    for record in records.into_iter().flatten().take(2) {
        let (setup, rules, position) = (record.setup(), record.rules(), record.position());
        if rules.is_classic() {
            let reader = Reader::default().with_size(Some(setup.size()));
            let again = reader.read_all(&Format::Sdk.write(&position)).into_iter();
            assert_eq!(Vec::from_iter(again.map(|it| it.map(|it| it.position()))), [Ok(position)]);
        }
        let _ = (rules.figures(), rules.descriptions(), rules.allows(&setup.clues));
        let written = VariantFormat::ALL.map(|(format, _)| format.write(setup, None));
        for text in written.into_iter().flatten().chain([Code::new(setup, &[]).link(None)]) {
            assert_eq!(read_one(&text).as_ref().map(|it| it.grid()), Ok(&setup.clues), "{text}");
        }
    }
}
