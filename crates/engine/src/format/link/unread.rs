//! Links that hold no puzzle that we can read. One may stand for a puzzle, which must not be lost
//! in silence, or only say where the puzzle beside it is from.

use crate::format::{ReadError, Record, error::Cause, scan};

type Read = Result<Record, ReadError>;

const SHORT_LINKS: [&str; 3] = ["sudokupad.app/", "crackingthecryptic.com/", "f-puzzles.com/"];
/// A longer run of links is a list, whatever follows.
const MOST_WAITING: usize = 16;

pub(in crate::format) struct Unread {
    pub cause: Cause,
    /// Whether it is the address of a puzzle, with nothing beside it.
    pub is_puzzle: bool,
}

/// The line's link, once every format has passed on it.
pub(in crate::format) fn unread(text: &str) -> Option<Unread> {
    let text =
        (text.contains('/') || text.contains('w')).then(|| scan::without_comment(text).trim())?;
    let is_short = |word: &str| {
        let id = SHORT_LINKS.iter().find_map(|site| Some(word.split_once(site)?.1));
        id.is_some_and(|id| !id.is_empty())
    };
    let is_coach = |word: &str| word.contains("sudoku.coach/") && word.contains("/s/");
    let is_link = |it: &&str| it.contains("://") || it.starts_with("www.");
    let link = text.split_whitespace().find(|it| is_link(it) || is_short(it) || is_coach(it))?;
    if text.split_whitespace().any(|word| word != link && scan::has_whole_grid(word))
        || link.split_once([',', ';']).is_some() && scan::has_whole_grid(link)
    {
        return None;
    }
    let cause = if is_short(link) {
        Cause::ShortLink
    } else if is_coach(link) {
        Cause::NeedsServer
    } else {
        let address = link.split_once("://").map_or(link, |(_, address)| address);
        let site = address.chars().take_while(|&it| it.is_alphanumeric() || ".-".contains(it));
        Cause::UnknownLink(site.take(60).collect())
    };
    let has_payload = link.split(['/', '=', '#']).any(|part| part.len() > 100);
    Some(Unread {
        is_puzzle: link == text && (is_short(link) || is_coach(link) || has_payload),
        cause,
    })
}

/// Holds the messages about links until the next record shows whether they are needed.
#[derive(Default)]
pub(in crate::format) struct Waiting {
    links: Vec<(ReadError, bool)>,
    /// Whether the latest record was a link or a code.
    pub follows_link: bool,
}

impl Waiting {
    pub fn add(&mut self, link: Unread, line: usize, ready: &mut Vec<Read>) {
        self.links.push((link.cause.at(line), link.is_puzzle));
        self.follows_link |= self.links.len() > MOST_WAITING;
        if self.follows_link {
            self.settle(ready, ready.len(), true);
        }
    }

    /// Puts the messages that are needed before the record at this place.
    pub fn settle(&mut self, ready: &mut Vec<Read>, at: usize, are_all_needed: bool) {
        if !self.links.is_empty() {
            let is_heading = matches!(ready.get(at), Some(Ok(record)) if record.is_in_rows());
            let links = self.links.drain(..);
            let needed = links.filter(|&(_, is_puzzle)| are_all_needed || is_puzzle && !is_heading);
            ready.splice(at..at, needed.map(|(error, _)| Err(error)));
        }
    }
}
