//! The table of techniques. A new technique is one file and one row here.

use std::fmt;

use super::{
    Step, hidden_single, hidden_subset, last_cell, locked_candidates, naked_single, naked_subset,
    step::Deduction,
};
use crate::{Level, board::Candidates};

struct Row {
    technique: Technique,
    name: &'static str,
    level: Level,
    find: fn(&Candidates) -> Option<Deduction>,
}

macro_rules! techniques {
    ($($technique:ident, $name:literal, $level:ident, $find:expr;)*) => {
        /// A named way of reasoning.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($name, ".")] $technique,)*
        }

        const TABLE: &[Row] = &[
            $(Row { technique: Technique::$technique, name: $name, level: Level::$level, find: $find },)*
        ];
    };
}

// In teaching order: by level, then by how easy the pattern is to see.
techniques! {
    LastCell,     "Last Cell",     Easy,   last_cell::find;
    HiddenSingle, "Hidden Single", Easy,   hidden_single::find;
    NakedSingle,  "Naked Single",  Medium, naked_single::find;
    Pointing,     "Pointing",      Medium, locked_candidates::find_pointing;
    Claiming,     "Claiming",      Medium, locked_candidates::find_claiming;
    NakedPair,    "Naked Pair",    Hard,   naked_subset::find::<2>;
    HiddenPair,   "Hidden Pair",   Hard,   hidden_subset::find::<2>;
    NakedTriple,  "Naked Triple",  Hard,   naked_subset::find::<3>;
    HiddenTriple, "Hidden Triple", Hard,   hidden_subset::find::<3>;
    NakedQuad,    "Naked Quad",    Hard,   naked_subset::find::<4>;
    HiddenQuad,   "Hidden Quad",   Hard,   hidden_subset::find::<4>;
}

impl Technique {
    /// The first level whose toolkit has this technique.
    pub fn level(self) -> Level {
        TABLE[self as usize].level
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(TABLE[*self as usize].name)
    }
}

pub(super) fn easiest_step(position: &Candidates, toolkit: Level) -> Option<Step> {
    let mut rows = TABLE.iter().take_while(|row| row.level <= toolkit);
    rows.find_map(|row| Some(Step::new(row.technique, (row.find)(position)?)))
}
