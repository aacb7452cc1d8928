//! Links that hold no puzzle that we can read. One may stand for a puzzle, which must not be lost
//! in silence, or only say where the puzzle beside it is from.

use crate::{Read, ReadError, text};

const SHORT_LINKS: [&str; 3] = ["sudokupad.app/", "crackingthecryptic.com/", "f-puzzles.com/"];
/// A part of the address of each program whose puzzles we cannot read, in lower case, and its name.
const OTHER_PROGRAMS: [(&str, &str); 2] =
    [("penpa-edit", "Penpa+"), ("interactive-sudoku-solver", "Interactive Sudoku Solver (ISS)")];
/// A longer run of links is a list, whatever follows.
const MOST_WAITING: usize = 16;

pub(crate) struct Unread {
    pub error: ReadError,
    /// Whether it is the address of a puzzle, with nothing beside it.
    pub is_puzzle: bool,
}

/// The line's link, once every format has passed on it.
pub(crate) fn unread(text: &str) -> Option<Unread> {
    let text =
        (text.contains('/') || text.contains('w')).then(|| text::without_comment(text).trim())?;
    let is_short = |word: &str| {
        let id = SHORT_LINKS.iter().find_map(|site| Some(word.split_once(site)?.1));
        id.is_some_and(|id| !id.is_empty())
    };
    let is_coach = |word: &str| word.contains("sudoku.coach/") && word.contains("/s/");
    let is_link = |it: &&str| it.contains("://") || it.starts_with("www.");
    let link = text.split_whitespace().find(|it| is_link(it) || is_short(it) || is_coach(it))?;
    if text.split_whitespace().any(|word| word != link && text::has_whole_grid(word))
        || link.split_once([',', ';']).is_some() && text::has_whole_grid(link)
    {
        return None;
    }
    let (page, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
    let program = OTHER_PROGRAMS.iter().find(|it| page.to_ascii_lowercase().contains(it.0));
    let program = program.filter(|_| !query.is_empty());
    let error = if let Some((_, name)) = program {
        ReadError::named("error-other-program", name)
    } else if is_short(link) {
        ReadError::new("error-short-link")
    } else if is_coach(link) {
        ReadError::new("error-needs-server")
    } else {
        let address = link.split_once("://").map_or(link, |(_, address)| address);
        let site = address.chars().take_while(|&it| it.is_alphanumeric() || ".-".contains(it));
        ReadError::named("error-unknown-link", &String::from_iter(site))
    };
    let has_payload = program.is_some() || link.split(['/', '=', '#']).any(|part| part.len() > 100);
    let is_puzzle = link == text && (is_short(link) || is_coach(link) || has_payload);
    Some(Unread { error, is_puzzle })
}

/// Holds the messages about links until the next record shows whether they are needed.
#[derive(Default)]
pub(crate) struct Waiting {
    links: Vec<(ReadError, bool)>,
    /// Whether the latest record was a link or a code.
    pub follows_link: bool,
}

impl Waiting {
    pub fn add(&mut self, link: Unread, line: usize, ready: &mut Vec<Read>) {
        self.links.push((link.error.at(line), link.is_puzzle));
        self.follows_link |= self.links.len() > MOST_WAITING;
        if self.follows_link {
            self.settle(ready, ready.len(), true);
        }
    }

    /// Puts the messages that are needed before the record at this place.
    pub fn settle(&mut self, ready: &mut Vec<Read>, at: usize, are_all_needed: bool) {
        if !self.links.is_empty() {
            let is_heading = matches!(ready.get(at), Some(Ok(record)) if record.is_in_rows);
            let links = self.links.drain(..);
            let needed = links.filter(|&(_, is_puzzle)| are_all_needed || is_puzzle && !is_heading);
            ready.splice(at..at, needed.map(|(error, _)| Err(error)));
        }
    }
}
