//! The names that begin a statement. A rule's name follows from its kind, so a new one needs no row here.

use std::{collections::BTreeMap, slice, sync::LazyLock};

use sparkdoku_engine::{Form, RuleKind, RuleKind::*};

use super::operands::is_separator;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keyword {
    Size,
    Title,
    Author,
    Prose,
    WinMessage,
    Given,
    Solution,
    Fog,
    /// Several only for the whole board, as both diagonals are.
    Rules(&'static [RuleKind]),
}

/// Where `--variant` has another name than the kind.
const WRITTEN_NAMES: [(RuleKind, &str); 4] = [
    (Thermometer, "thermo"),
    (SlowThermometer, "slow-thermo"),
    (Whisper, "whispers"),
    (EntropicLine, "entropic"),
];

const OTHER_NAMES: [(&str, Keyword); 14] = [
    ("size", Keyword::Size),
    ("title", Keyword::Title),
    ("author", Keyword::Author),
    ("rules", Keyword::Prose),
    ("message", Keyword::WinMessage),
    ("given", Keyword::Given),
    ("solution", Keyword::Solution),
    ("fog", Keyword::Fog),
    ("regions", Keyword::Rules(&[Jigsaw])),
    ("killer", Keyword::Rules(&[Cage])),
    ("german-whispers", Keyword::Rules(&[Whisper])),
    ("diagonal", Keyword::Rules(&[RisingDiagonal, FallingDiagonal])),
    ("full-kropki", Keyword::Rules(&[NonConsecutive, NegativeRatio])),
    ("full-xv", Keyword::Rules(&[NegativeXv])),
];

/// Variants with two kinds of mark, of which a statement must name one.
const PAIRS: [(&str, &str); 2] = [("kropki", "white-dot / black-dot"), ("even-odd", "even / odd")];

const MOST_WORDS: usize = 3;
const LONGEST_NAME: usize = 32;

/// By their folded names, each with its name as it is suggested.
static KEYWORDS: LazyLock<BTreeMap<String, (String, Keyword)>> = LazyLock::new(|| {
    let mut names = Vec::from_iter(OTHER_NAMES.map(|(name, keyword)| (name.into(), keyword)));
    for kind in RuleKind::ALL {
        let keyword = Keyword::Rules(slice::from_ref(kind));
        names.extend([name(*kind), hyphenated(*kind), kind.key().into()].map(|it| (it, keyword)));
    }
    // The first of equal names stays, so the key `xv` is the mark and not its lack.
    names.into_iter().rev().map(|(name, keyword)| (folded(&name), (name, keyword))).collect()
});

impl Keyword {
    /// Whether the rest of the line is text, in which `#` starts no comment.
    pub fn takes_text(self) -> bool {
        matches!(self, Self::Title | Self::Author | Self::Prose | Self::WinMessage)
    }

    /// Whether a symbol for each cell may follow, in place of named cells.
    pub fn takes_grid(self) -> bool {
        match self {
            Self::Rules(kinds) => kinds[0].form() == Form::Regions,
            _ => matches!(self, Self::Given | Self::Solution),
        }
    }

    pub fn is_for_whole_board(self) -> bool {
        match self {
            Self::Rules(kinds) => {
                matches!(kinds[0].form(), Form::Global | Form::Negative | Form::Windows)
            }
            _ => self == Self::Fog,
        }
    }
}

/// The name that is written.
pub(super) fn name(kind: RuleKind) -> String {
    let written = WRITTEN_NAMES.iter().find(|it| it.0 == kind);
    written.map_or_else(|| hyphenated(kind), |it| it.1.into())
}

fn hyphenated(kind: RuleKind) -> String {
    let mut name = String::new();
    for letter in format!("{kind:?}").chars() {
        name.extend((letter.is_ascii_uppercase() && !name.is_empty()).then_some('-'));
        name.push(letter.to_ascii_lowercase());
    }
    name
}

/// Case, hyphens, a plural and the word "line" make no difference. The sign of `diagonal-` does.
fn folded(name: &str) -> String {
    let inside = name.trim_end_matches('-');
    let plain = inside.replace(|it| is_separator(it) || it == '-' || it == '_', "").to_lowercase();
    let singular = plain.strip_suffix('s').unwrap_or(&plain);
    [singular.strip_suffix("line").unwrap_or(singular), &name[inside.len()..]].concat()
}

/// The line's first word, its first two, and so on.
fn starts(line: &str) -> impl Iterator<Item = &str> {
    let ends = line.match_indices(is_separator).map(|it| it.0).chain([line.len()]);
    let starts = ends.take_while(|&end| end <= LONGEST_NAME).map(|end| &line[..end]);
    starts.filter(|start| start.ends_with(|it| !is_separator(it))).take(MOST_WORDS)
}

/// The keyword that a trimmed line starts with, and its name as it was typed.
pub(super) fn find(line: &str) -> Option<(Keyword, &str)> {
    let mut found = starts(line).filter_map(|name| Some((KEYWORDS.get(&folded(name))?.1, name)));
    let first = found.next()?;
    Some(if first.0.takes_text() { first } else { found.last().unwrap_or(first) })
}

/// The name that the line's first words may be a slip for.
pub(super) fn nearest(line: &str) -> Option<&'static str> {
    let names = KEYWORDS.iter().map(|(folded, (name, _))| (folded.clone(), &**name));
    let names = Vec::from_iter(names.chain(PAIRS.map(|(name, both)| (folded(name), both))));
    let slips = |typed: &str, known: &str| {
        let edits = strsim::osa_distance(typed, known);
        let is_part = typed.len() >= 4 && known.contains(typed);
        (edits <= (known.len() + 1) / 4 || is_part).then_some(edits)
    };
    let near = starts(line).map(folded).flat_map(|typed| {
        names.iter().filter_map(move |(known, name)| Some((slips(&typed, known)?, *name)))
    });
    near.min().map(|(_, name)| name)
}
