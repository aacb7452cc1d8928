//! Rules for the whole board, which only the prose states.

use sparkdoku_engine::{Rule, RuleKind, RuleKind::*, Shape};

use super::{prose::Prose, words::Words};

/// A sentence with one of these speaks of only some cells or digits.
const LIMITED: &str = "line|cage|dot|circle|circled|arrow|thermo*|shaded|highlighted|grey|colored|coloured|\
    outside|except|unless|either|if|only|some|odd|at least|exactly 1|for example|not all|maybe|negative";

type Rules = fn(&Shape) -> Vec<Rule>;

#[rustfmt::skip]
const READINGS: &[(&str, Rules)] = &[
    ("knight|antiknight; anti knight|antiknight|not|no|different; same|repeat|identical|equal|different|rule; !sum|consecutive|parity",
        |_| global(&[AntiKnight])),
    ("king|antiking; anti king|antiking|not|no|different; same|repeat|identical|equal|different|rule; !sum|consecutive|parity",
        |_| global(&[AntiKing])),
    ("touch*|adjacent|connected; diagonally; not; same|identical|equal; !sum|consecutive|parity|8|9",
        |_| global(&[AntiKing])),
    ("adjacent|neighbo*|share edge|sharing edge|orthogonal*; not consecutive|not contain consecutive|not have consecutive|consecutive digit not; !diagonal*|king|knight|region|box|may",
        |_| global(&[NonConsecutive])),
    ("adjacent|neighbo*|orthogonal*; not sum to 5 or 10|not sum to 10 or 5; !diagonal*|x|v",
        |_| global(&[NegativeXv])),
    ("disjoint group|disjoint set|disjoint rule|same position|same relative position; disjoint|box|boxe|region; disjoint|not; !clone|grid|sum|consecutive",
        |_| global(&[DisjointGroups])),
    ("main diagonal|both diagonal|2 diagonal|long diagonal|sudoku x; not repeat|exactly once|once each|1 9|1 to 9|rule; both|2|each|sudoku x; !sum|positive|3|distinct",
        |_| global(&[RisingDiagonal, FallingDiagonal])),
    ("opposite each other|rotationally opposite; center|centre|rotationally; not equal|not same; !sum", opposites),
    ("column 1; position of 1|where 1|which column 1; row", |shape| indexers(shape, 0)),
    ("column 5; position of 5|where 5|which column 5; row", |shape| indexers(shape, 4)),
    ("column 9; position of 9|where 9|which column 9; row", |shape| indexers(shape, 8)),
];

/// Each list is kept or dropped whole.
pub(super) fn stated(prose: &Prose, shape: &Shape) -> Vec<Vec<Rule>> {
    let sentences = prose.sentences.iter().map(|sentence| sentence.before("for example"));
    let sentences = Vec::from_iter(sentences.filter(|sentence| !sentence.say(LIMITED)));
    let is_said = |pattern| sentences.iter().any(|sentence: &Words| sentence.say(pattern));
    READINGS.iter().filter(|(pattern, _)| is_said(pattern)).map(|(_, rules)| rules(shape)).collect()
}

/// What "all dots are given" adds to these rules.
pub(super) fn negatives(prose: &Prose, rules: &[Rule]) -> Vec<Vec<Rule>> {
    let are_all_given = |names: &str, others: &str| {
        let denial =
            "not all|not every|no negative|not necessarily|maybe|not apply|without negative";
        let given =
            "all possible|all|every; are given|are shown|are marked|is given|is shown|been given";
        let is_stated = prose.says(&format!("{names}; {given}; !{others}"))
            || prose.says(&format!("negative constraint; appl*|is negative; !{others}"));
        is_stated
            && !prose.says(&format!("{denial}; !{others}"))
            && !prose.says(&format!("{denial}; {names}"))
    };
    let has =
        |kind, value| rules.iter().any(|rule| rule.kind == kind && rule.value() == Some(value));
    let has_dots = has(WhiteDot, 1) || has(BlackDot, 2);
    let is_meant = |kind, value, colour: &str, other: &str| {
        let only_other = format!("all {other}|all possible {other}|every {other}; !{colour}");
        (has(kind, value) || has_dots && prose.says(&format!("{colour} dot")))
            && are_all_given("dot|kropki", "x|v|xv|xs|vs|line|cage|arrow|circle")
            && !prose.says(&only_other)
    };
    let has_xv = (has(Xv, 5) || has(Xv, 10)) && prose.says("5") && prose.says("10");
    let is_xv = has_xv
        && are_all_given("x|xs|xv", "dot|kropki|line|cage|arrow|circle")
        && !prose.says("all x|all xs|all possible x|all possible xs; !v|vs");
    let kinds = [
        (NonConsecutive, is_meant(WhiteDot, 1, "white", "black")),
        (NegativeRatio, is_meant(BlackDot, 2, "black", "white")),
        (NegativeXv, is_xv),
    ];
    kinds.into_iter().filter(|it| it.1).map(|(kind, _)| global(&[kind])).collect()
}

fn global(kinds: &[RuleKind]) -> Vec<Rule> {
    kinds.iter().copied().map(Rule::global).collect()
}

fn opposites(shape: &Shape) -> Vec<Rule> {
    let cells = Vec::from_iter(shape.cells());
    let pairs = cells.iter().zip(cells.iter().rev()).filter(|(a, b)| a < b);
    pairs.map(|(&a, &b)| Rule::cage([a, b], None)).collect()
}

fn indexers(shape: &Shape, column: usize) -> Vec<Rule> {
    let cells = (0..shape.size().side()).filter_map(|row| shape.cell(row, column));
    cells.map(|cell| Rule::new(ColumnIndexer, [cell], [])).collect()
}
