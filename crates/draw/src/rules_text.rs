//! A variant's rules in words, to go under its picture.

use sparkdoku_engine::Rules;
use unicode_width::UnicodeWidthStr;

use crate::wrap;

/// The width of an average character of running text, with some to spare, as a share of its size.
const CHARACTER_WIDTH: f32 = 0.52;

/// The title and the setter, then the rules as one paragraph, in lines for text of this size and width.
pub fn rules_text(rules: &Rules, size: f32, width: f32) -> Vec<String> {
    let credit = Vec::from_iter([rules.title(), rules.author()].into_iter().flatten()).join(" · ");
    let rules = Vec::from_iter(rules.descriptions().iter().map(ToString::to_string)).join(" ");
    let columns = (width / size / CHARACTER_WIDTH) as usize;
    [credit, rules].iter().flat_map(|text| wrap(text, |line| line.width() <= columns)).collect()
}
