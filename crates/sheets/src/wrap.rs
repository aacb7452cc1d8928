//! Breaking a paragraph into lines.

/// Chinese and Japanese break between any two characters, but not before or after these.
const NEVER_FIRST: &str = "、。，．：；！？）」』】”ーっゃゅょァィゥェォッャュョ・";
const NEVER_LAST: &str = "（「『【“";

/// Each line has as much as `fits`. A word that is too long for a line is broken where it must be.
pub(crate) fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while let Some(first) = rest.chars().next() {
        let pairs = rest.chars().zip(rest.char_indices().skip(1));
        let breaks = pairs.filter(|&(before, (_, after))| may_break(before, after));
        let breaks = breaks.map(|(_, (at, _))| at).chain([rest.len()]);
        let line_fits = |&end: &usize| fits(rest[..end].trim_end());
        let anywhere = rest.char_indices().skip(1).map(|(at, _)| at);
        let end = breaks.take_while(line_fits).last();
        let end = end.or_else(|| anywhere.take_while(line_fits).last()).unwrap_or(first.len_utf8());
        lines.push(rest[..end].trim_end().into());
        rest = rest[end..].trim_start();
    }
    lines
}

fn may_break(before: char, after: char) -> bool {
    let is_cjk = |it| matches!(it, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    let is_barred = NEVER_FIRST.contains(after) || NEVER_LAST.contains(before);
    before == ' ' || (is_cjk(before) || is_cjk(after)) && !is_barred
}

#[cfg(test)]
#[test]
fn lines_break_at_spaces_then_anywhere_but_before_a_full_stop() {
    let wrapped = |text| wrap(text, |line| line.chars().count() <= 5);
    assert_eq!(wrapped("a bc def ghijklm"), ["a bc", "def", "ghijk", "lm"]);
    assert_eq!(wrapped("数字が入る。次"), ["数字が入", "る。次"]);
    assert!(wrapped(" ").is_empty());
}
