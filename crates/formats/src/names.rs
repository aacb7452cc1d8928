//! What the name of a CSV column or of a JSON field says about its value.

use crate::scan;

const PUZZLES: &str = "puzzle puzzles quiz quizzes question sudoku problem grid board data";
const KINDS: &str =
    "type kind variant variants mode rule rules constraint constraints gametype puzzletype";
/// Parts of the names of rules, in lower case and without spaces.
const RULES: &str = "cage killer jigsaw irregular diagonal windoku hyper xsudoku sudokux \
    thermo arrow kropki sandwich knight antiking consecutive whisper renban palindrome inequalit \
    greaterthan evenodd oddeven disjoint latinsquare calcudoku extraregion";

pub(crate) fn is_puzzle(name: &str) -> bool {
    let name = name.trim().trim_matches('"');
    name.len() < 9 && PUZZLES.split(' ').any(|known| name.eq_ignore_ascii_case(known))
}

pub(crate) fn is_solution(name: &str) -> bool {
    let starts =
        |start: &str| name.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
    starts("sol") || starts("answer")
}

/// A field that may give a puzzle rules which its cells do not show.
#[derive(Clone, Copy)]
pub(crate) enum RuleField {
    /// Such as `cages` or `diagonals`.
    Rule,
    /// A jigsaw's, or else the region of the world.
    Regions,
    /// Such as `variant`, whose value may name a rule.
    Kind,
    /// ipuz says `"boxes": false` of a Latin square.
    Boxes,
}

impl RuleField {
    pub fn named(name: &str) -> Option<Self> {
        if is_puzzle(name) || is_solution(name) || name.len() < 4 {
            return None;
        }
        let name = folded(name);
        let is_setting = ["show", "highlight"].iter().any(|start| name.starts_with(start))
            || ["symmetr", "link", "stats", "count", "size"].iter().any(|part| name.contains(part));
        if KINDS.split(' ').any(|kind| kind == name) {
            Some(Self::Kind)
        } else if name == "boxes" {
            Some(Self::Boxes)
        } else if is_setting {
            None
        } else if names_rule(&name) {
            Some(Self::Rule)
        } else {
            name.contains("region").then_some(Self::Regions)
        }
    }

    /// Whether a value made of these scalars gives the puzzle a rule.
    pub fn is_set(self, scalars: &[&str]) -> bool {
        let is_number = |text: &str| text.parse::<u16>().is_ok();
        let numbers = scalars.iter().filter(|text| is_number(text)).count();
        let any = |test: &dyn Fn(&str) -> bool| scalars.iter().any(|text| test(&folded(text)));
        match self {
            Self::Rule => any(&|text| {
                matches!(text, "true" | "yes" | "both" | "main" | "anti")
                    || text.contains(|it| ('1'..='9').contains(&it))
            }),
            Self::Regions => {
                scalars.len() > 3
                    || scalars.iter().any(|text| text.len() >= 16 && !scan::is_words(text))
                    || scalars.iter().any(|text| text.len() >= 36 && !text.contains(' '))
                    || scalars == ["true"]
            }
            // Prose is not read.
            Self::Kind => {
                numbers > 2 || any(&|text| text == "x" || text.len() < 48 && names_rule(text))
            }
            Self::Boxes => scalars == ["false"] || numbers > 2,
        }
    }
}

fn names_rule(text: &str) -> bool {
    RULES.split(' ').any(|rule| text.contains(rule))
}

fn folded(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase()).collect()
}
