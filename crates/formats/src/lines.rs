//! Cutting a stream of text into lines, whichever way they end.

use std::{borrow::Cow, mem};

use super::limits::MAX_LINE_BYTES;

/// A line that is passed over for this long may never end.
const MOST_SKIPPED_BYTES: usize = 16 << 20;

pub(crate) enum Piece<'a> {
    /// A line, or the last of its parts.
    Line(Cow<'a, str>),
    /// As much of a long line as can be held.
    Part(String),
}

#[derive(Default)]
pub(crate) struct Lines {
    /// The number of the latest line that has begun.
    pub number: usize,
    pub is_in_line: bool,
    unfinished: String,
    follows_return: bool,
    /// How much of the line has been passed over, if it was refused.
    skipped: Option<usize>,
}

impl Lines {
    /// Takes the next piece off the text. `None` once the text is used up.
    pub fn next<'a>(&mut self, text: &mut &'a str) -> Option<Piece<'a>> {
        while !text.is_empty() {
            if mem::take(&mut self.follows_return) {
                *text = text.strip_prefix('\n').unwrap_or(text);
                continue;
            }
            self.number += usize::from(!mem::replace(&mut self.is_in_line, true));
            let room = MAX_LINE_BYTES.saturating_sub(self.unfinished.len()) + 1;
            let room = text.ceil_char_boundary(room);
            let end = memchr::memchr2(b'\n', b'\r', &text.as_bytes()[..room]);
            let (piece, rest) = text.split_at(end.unwrap_or(room));
            *text = &rest[usize::from(end.is_some())..];
            if end.is_some() {
                (self.is_in_line, self.follows_return) = (false, rest.starts_with('\r'));
                if self.skipped.take().is_none() {
                    return Some(Piece::Line(match self.unfinished.is_empty() {
                        true => piece.into(),
                        false => (mem::take(&mut self.unfinished) + piece).into(),
                    }));
                }
            } else if let Some(skipped) = &mut self.skipped {
                *skipped += piece.len();
            } else {
                self.unfinished += piece;
                if self.unfinished.len() > MAX_LINE_BYTES {
                    return Some(Piece::Part(mem::take(&mut self.unfinished)));
                }
            }
        }
        None
    }

    /// Returns what was not used of a [`Piece::Part`].
    pub fn put_back(&mut self, rest: &str) {
        self.unfinished = rest.into();
    }

    pub fn skip_line(&mut self) {
        self.skipped = Some(0);
    }

    pub fn is_endless(&self) -> bool {
        self.skipped > Some(MOST_SKIPPED_BYTES)
    }
}
