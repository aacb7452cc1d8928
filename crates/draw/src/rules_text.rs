//! A variant's rules in words, to go under its picture.

use sparkdoku_engine::{CellSet, Grid, Message, Rules, Setup};
use unicode_width::UnicodeWidthStr;

use crate::{sight::fogged_cells, wrap};

/// The width of an average character of running text, with some to spare, as a share of its size.
const CHARACTER_WIDTH: f32 = 0.52;
/// How much wider than that a Cyrillic letter is.
const CYRILLIC_EXTRA: f32 = 0.25;
const UNDRAWN: [&str; 7] = [
    "rule-text-AntiKnight",
    "rule-text-AntiKing",
    "rule-text-NonConsecutive",
    "rule-text-DisjointGroups",
    "rule-text-NegativeRatio",
    "rule-text-no-double",
    "rule-text-NegativeXv",
];

/// The title and the setter, then the rules, in lines for text of this size and width.
pub fn rules_text(rules: &Rules, size: f32, width: f32) -> Vec<String> {
    translated_rules_text(rules, size, width, Message::to_string)
}

/// The same in any language. A setter's own words stay as they are.
pub fn translated_rules_text(
    rules: &Rules,
    size: f32,
    width: f32,
    translate: impl Fn(&Message) -> String,
) -> Vec<String> {
    let credit = Vec::from_iter([rules.title(), rules.author()].into_iter().flatten()).join(" · ");
    let described = || Vec::from_iter(visible_rules(rules, None).iter().map(&translate)).join(" ");
    let rules = prose(rules).map_or_else(described, String::from);
    let fits = |line: &str| {
        let cyrillic = line.chars().filter(|it| ('\u{400}'..='\u{4FF}').contains(it)).count();
        line.width() as f32 + cyrillic as f32 * CYRILLIC_EXTRA <= width / size / CHARACTER_WIDTH
    };
    [credit, rules].iter().flat_map(|text| wrap(text, fits)).collect()
}

/// The rules in the setter's words, which take the place of ours.
pub fn prose(rules: &Rules) -> Option<&str> {
    Some(rules.published()?.prose.trim()).filter(|prose| !prose.is_empty())
}

/// Our words for the marks that reach a lit cell, or with `None` one that is lit from the start.
pub fn visible_rules(rules: &Rules, lit: Option<CellSet>) -> Vec<Message> {
    if rules.published().is_none() {
        return rules.descriptions();
    }
    let (fogged, marks) = (fogged_cells(rules, lit), rules.marks().iter());
    let visible = marks
        .filter(|it| it.is_layout() || it.cells.is_empty() || !(it.cell_set() - fogged).is_empty());
    let setup = Setup::new(Grid::empty(rules.size()), visible.cloned().collect());
    setup.prepare().map(|visible| visible.descriptions()).unwrap_or_default()
}

/// Our words for the rules that have nothing on the board to show for them, such as a knight's move.
pub fn undrawn_rules(rules: &Rules) -> Vec<Message> {
    let mut messages = rules.descriptions();
    messages.retain(|message| UNDRAWN.contains(&message.id()));
    messages
}
