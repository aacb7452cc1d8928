//! No text may make the reader panic, and whatever it reads must survive being written.
#![no_main]

use sparkdoku_engine::format::{Format, Reader};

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
});
