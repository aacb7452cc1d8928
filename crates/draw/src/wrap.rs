//! Breaking a paragraph into lines.

use std::mem;

use unicode_linebreak::{BreakOpportunity, linebreaks};

/// Each line has as much as `fits`. A word that is too long for a line is broken where it must be.
pub fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while let Some(first) = rest.chars().next() {
        let mut has_ended = false;
        let breaks = linebreaks(rest).map_while(|(at, kind)| {
            (!mem::replace(&mut has_ended, kind == BreakOpportunity::Mandatory)).then_some(at)
        });
        let line_fits = |&end: &usize| fits(rest[..end].trim_end());
        let anywhere = rest.char_indices().skip(1).map(|(at, _)| at);
        let end = breaks.take_while(line_fits).last();
        let end = end.or_else(|| anywhere.take_while(line_fits).last()).unwrap_or(first.len_utf8());
        lines.push(rest[..end].trim_end().into());
        rest = rest[end..].trim_start();
    }
    lines
}

#[cfg(test)]
#[test]
fn lines_break_at_spaces_then_anywhere_but_before_a_full_stop() {
    let wrapped = |text| wrap(text, |line| line.chars().count() <= 5);
    assert_eq!(wrapped("a bc def ghijklm"), ["a bc", "def", "ghijk", "lm"]);
    assert_eq!(wrapped("数字が入る。次"), ["数字が入", "る。次"]);
    assert_eq!(wrapped("a\r\nb c"), ["a", "b c"]);
    assert!(wrapped(" ").is_empty());
}
