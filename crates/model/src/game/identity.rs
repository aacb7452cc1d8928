//! What tells one puzzle from another. Fingerprints are stored, so none of this may change.

use sparkdoku_engine::{Code, Setup};

/// A classic puzzle's clues, or a variant's code. A deflated code depends on its compressor, and the
/// rules that are recognised in a picture may grow, so such a puzzle goes by what its setter made.
pub fn puzzle_line(setup: &Setup) -> String {
    if setup.is_bare() {
        return setup.clues.to_line();
    } else if !Code::is_deflated(setup) {
        return Code::new(setup, &[]).link(None);
    }
    let published = setup.published.as_deref();
    let marks = published.and_then(|it| it.marks.as_ref()).unwrap_or(&setup.rules);
    let made = (&setup.title, &setup.author, marks, published.map(|it| (&it.prose, &it.drawings)));
    format!("{} {}", setup.clues, fingerprint(&postcard::to_allocvec(&made).unwrap_or_default()))
}

/// A short name for some bytes.
pub fn fingerprint(bytes: &[u8]) -> String {
    let hash = bytes
        .iter()
        .fold(0u64, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3));
    format!("{hash:016x}")
}
