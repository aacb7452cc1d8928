//! Naming a file that is not text, by its first bytes. Those that were not UTF-8 arrive as U+FFFD.

/// The key that `error-other-file` selects on.
pub(crate) fn kind_of_file(start: &str) -> Option<&'static str> {
    let starts = |signatures: &[&str]| signatures.iter().any(|it| start.starts_with(it));
    let head = &start[..start.ceil_char_boundary(512)];
    let is_binary = |symbol: &char| symbol.is_ascii_control() && !symbol.is_whitespace();
    Some(if starts(&["PK\x03\x04", "PK\x05\x06"]) {
        let has = |names: [&str; 2]| names.iter().any(|name| start.contains(name));
        if has(["xl/work", "opendocument.spreadsheet"]) {
            "spreadsheet"
        } else if has(["word/document", "opendocument.text"]) {
            "document"
        } else {
            "archive"
        }
    } else if starts(&["%PDF-"]) {
        "pdf"
    } else if starts(&["{\\rtf"]) {
        "document"
    } else if starts(&["\u{fffd}PNG", "GIF87a", "GIF89a", "II*\0", "MM\0*"]) {
        "picture"
    } else if starts(&["\x1f\u{fffd}", "7z\u{fffd}", "Rar!\x1a", "\u{fffd}7zXZ", "BZh91AY"]) {
        "archive"
    } else if head.chars().filter(is_binary).count() < 4 {
        return None;
    } else if starts(&["\u{fffd}\u{fffd}\x11"]) {
        "old-office"
    } else if starts(&["BM", "\u{fffd}\u{fffd}\u{fffd}"])
        || ["JFIF", "Exif", "WEBP", "ftyphei", "ftypavif"].iter().any(|it| head.contains(it))
    {
        "picture"
    } else {
        "binary"
    })
}
