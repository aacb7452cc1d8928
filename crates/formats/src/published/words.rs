//! Makes a setter's text fit to show.

/// Other words in angle brackets are kept, as `a<x and y>b` may be a rule.
const INLINE_TAGS: &str =
    "a b big code del em font i img mark s small span strike strong sub sup u";
const BLOCK_TAGS: &str = "blockquote br center div h1 h2 h3 h4 h5 h6 hr li ol p pre ul";
/// The ampersand is last, so that what it spells is not replaced again.
const ENTITIES: [(&str, &str); 7] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&apos;", "'"),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];

/// The text with no control character but the line feed.
pub(super) fn printable(text: &str) -> String {
    let shown = |symbol: char| match symbol {
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some(' '),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => None,
        _ => Some(symbol).filter(|it| !it.is_control()),
    };
    text.replace("\r\n", "\n").chars().filter_map(shown).collect()
}

/// Printable text with no HTML, and at most one blank line in a row.
pub(super) fn prose(text: &str) -> String {
    let text = printable(text);
    let mut pieces = text.split('<');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.split_once('>').and_then(|(tag, rest)| Some((stand_in(tag)?, rest))) {
            Some((stand_in, rest)) => plain.extend([stand_in, rest]),
            None => plain.extend(["<", piece]),
        }
    }
    let plain = ENTITIES.iter().fold(plain, |text, (entity, symbol)| text.replace(entity, symbol));
    let mut lines = Vec::from_iter(plain.trim().lines().map(str::trim_end));
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines.join("\n")
}

/// What takes the place of the text between angle brackets, if that is a tag.
fn stand_in(tag: &str) -> Option<&'static str> {
    let inside = tag.trim_start_matches('/').trim_end_matches(['/', ' ']);
    let (name, attributes) = inside.split_once(' ').unwrap_or((inside, ""));
    let is_in = |names: &str| names.split(' ').any(|it| it.eq_ignore_ascii_case(name));
    (attributes.is_empty() || attributes.contains('=')).then_some(())?;
    match is_in("li") {
        true if tag.starts_with('/') => Some(""),
        true => Some("\n- "),
        false if is_in(BLOCK_TAGS) => Some("\n"),
        false => is_in(INLINE_TAGS).then_some(""),
    }
}
