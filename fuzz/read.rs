//! No text may make the reader panic, and whatever it reads must survive being written.
#![no_main]

use sparkdoku_engine::format::{Code, Format, Reader, VariantFormat};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let records = Reader::default().read_all(text);
    assert!(!records.is_empty());
    for record in records.into_iter().flatten().take(2) {
        let position = record.position();
        let again = Reader::default()
            .with_size(Some(record.grid().size()))
            .read_all(&Format::Sdk.write(&position));
        assert_eq!(
            again.into_iter().map(|record| record.map(|it| it.position())).collect::<Vec<_>>(),
            [Ok(position)]
        );
    }
    for record in Reader::default().with_variants().read_all(text).into_iter().flatten().take(2) {
        let (clues, rules) = (record.grid(), record.rules());
        let _ = (rules.figures(), rules.descriptions(), rules.allows(clues));
        let written = VariantFormat::ALL.iter().filter_map(|format| format.write(clues, rules));
        for text in written.chain([Code::with_rules(clues, rules, &[]).link(None)]) {
            let again = Reader::default().with_variants().read_all(&text).remove(0);
            assert_eq!(again.as_ref().map(|it| it.grid()), Ok(clues), "{text}");
        }
    }
});
