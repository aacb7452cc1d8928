//! SudokuPad's short links, which hold only the id of a puzzle on its server.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Argument, Message};

const HOSTS: [&str; 5] = [
    "sudokupad.app",
    "www.sudokupad.app",
    "beta.sudokupad.app",
    "alpha.sudokupad.app",
    "app.crackingthecryptic.com",
];
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
const LONGEST_ID: usize = 200;

/// A puzzle that [`ShortLink::SITE`] can be asked for. This crate never asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShortLink {
    /// Percent-encoded, with no empty, `.` or `..` part between its slashes.
    id: Box<str>,
}

/// Why a short link gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DownloadError {
    /// There was no connection, or a browser refused to make one.
    Unreachable,
    /// The whole reply did not come within [`ShortLink::TIMEOUT_SECONDS`].
    TimedOut,
    /// The reply passed [`ShortLink::MAX_REPLY_BYTES`].
    TooLarge,
    /// The HTTP status was not 200. A redirect is not followed.
    Status(u16),
}

impl ShortLink {
    /// The only host that is asked, whichever the link names.
    pub const SITE: &str = "sudokupad.app";
    /// For connecting and for the whole reply.
    pub const TIMEOUT_SECONDS: u32 = 15;
    /// As much as a link may unpack to.
    pub const MAX_REPLY_BYTES: usize = crate::limits::MAX_UNPACKED_BYTES;

    /// The link in a word, which may have prose's or Markdown's punctuation around it.
    pub(crate) fn in_word(word: &str) -> Option<Self> {
        let is_bracket = |it| "()[]<>\"".contains(it);
        let address = word.rsplit(is_bracket).find(|part| part.contains('/'))?;
        let address = address.split_once("://").map_or(address, |(_, rest)| rest);
        let address = address.trim_end_matches(['.', ',', ';', '!', '*', '`', '\'']);
        let (host, rest) = address.split(['#', ',', ';']).next()?.split_once('/')?;
        HOSTS.iter().any(|it| it.eq_ignore_ascii_case(host)).then_some(())?;
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let id = query.split('&').find_map(|it| it.strip_prefix("puzzleid="));
        let id = id.unwrap_or(path.strip_prefix("sudoku/").unwrap_or(path));
        let id = percent_decode_str(id).decode_utf8().ok()?;
        let parts = id.trim_end_matches('/').split('/');
        // A server may decode once more, or take a backslash for a slash.
        let is_safe = |part: &str| {
            !matches!(part, "" | "." | "..")
                && !part.contains(|it: char| it.is_control() || "%\\".contains(it))
        };
        (id.len() <= LONGEST_ID && parts.clone().all(is_safe)).then(|| {
            let parts = parts.map(|part| utf8_percent_encode(part, ENCODED).to_string());
            Self { id: Vec::from_iter(parts).join("/").into() }
        })
    }

    /// What to ask the server for, from its first slash.
    pub fn path(&self) -> String {
        format!("/api/puzzle/{}", self.id)
    }

    /// The whole address to ask for.
    pub fn address(&self) -> String {
        format!("https://{}{}", Self::SITE, self.path())
    }

    /// Gives the cause, and says how else to get the puzzle.
    pub fn explain(&self, error: DownloadError) -> Message {
        let (cause, number) = match error {
            DownloadError::Unreachable => ("unreachable", 0),
            DownloadError::TimedOut => ("timed-out", Self::TIMEOUT_SECONDS as usize),
            DownloadError::TooLarge => ("too-large", Self::MAX_REPLY_BYTES >> 10),
            DownloadError::Status(404) => ("not-found", 0),
            DownloadError::Status(status) => ("status", status.into()),
        };
        Message::new("error-download")
            .with("cause", Argument::Literal(cause))
            .with_number("number", number)
            .with("address", Argument::Input(self.address()))
    }
}
