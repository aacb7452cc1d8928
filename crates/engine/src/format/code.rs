//! Sparkdoku's own links. `docs/formats.md` lays out their bytes.

use std::{fmt, str::FromStr};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{
    ReadError, Record,
    error::{Cause, Source},
    rows::Rows,
};
use crate::{Digit, Grid, Message, Rules, Size, rules::Listing};

const NAME: &str = "sparkdoku";
const CLASSIC: &str = "1";
/// The version that has rules after the clues.
const VARIANT: &str = "2";

/// A puzzle in a short word with a checksum, which a [`Reader`](super::Reader) finds in any line.
///
/// ```
/// use sparkdoku_engine::{Grid, format::Code};
///
/// let clues: Grid = "...3..4114..3...".parse()?;
/// let link = Code::new(&clues, &[]).link(Some(&"https://example.org/play/".parse()?));
/// assert!(link.starts_with("https://example.org/play/#sparkdoku1."));
/// assert_eq!(link.parse(), Ok(clues));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// The attachment comes back as [`Record::attachment`].
    pub fn new(clues: &Grid, attachment: &[u8]) -> Self {
        Self::with_rules(clues, Rules::classic(clues.size()), attachment)
    }

    /// The same for any rules. A variant's code is refused by a reader that does not take variants.
    pub fn with_rules(clues: &Grid, rules: &Rules, attachment: &[u8]) -> Self {
        let size = clues.size();
        let mut bytes = vec![0; 1 + size.area().div_ceil(8)];
        bytes[0] = size.side() as u8;
        let mut digits = Vec::new();
        for (cell, digit) in clues.filled() {
            bytes[1 + cell.index() / 8] |= 1 << (cell.index() % 8);
            digits.push(digit.index() as u8);
        }
        bytes.extend(digits.chunks(2).map(|pair| pair[0] | pair.get(1).unwrap_or(&0) << 4));
        if !rules.is_classic() {
            bytes = postcard::to_extend(rules, bytes).expect("rules are plain data");
        }
        bytes.extend(attachment);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let version = if rules.is_classic() { CLASSIC } else { VARIANT };
        Self(format!("{NAME}{version}.{}", URL_SAFE_NO_PAD.encode(bytes)))
    }

    /// Reads a code or a link, variants included, and no other format. `None` if the text has none.
    /// A program that needs no [`Reader`](super::Reader) is much smaller with this.
    pub fn read(text: &str) -> Option<Result<Record, ReadError>> {
        read(text, &Rows::default())
    }

    /// The clues and the rules of a variant's bare code. This links none of the other readers.
    pub(crate) fn variant_in(text: &str) -> Option<(Grid, Rules)> {
        let body = text.strip_prefix(NAME)?.strip_prefix(VARIANT)?.strip_prefix('.')?;
        let (clues, listing, _) = decode(body, VARIANT)?;
        Some((clues, listing.try_into().ok()?))
    }

    /// The code as the fragment of an address, or bare if there is none.
    pub fn link(&self, base: Option<&BaseUrl>) -> String {
        base.map_or_else(|| self.0.clone(), |base| format!("{base}#{}", self.0))
    }
}

/// The address of a Sparkdoku page, without a fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BaseUrl(String);

/// Text that cannot be the start of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct NotAnAddress;

impl NotAnAddress {
    /// The error's text, to format in any language.
    pub fn message(&self) -> Message {
        Message::new("error-not-an-address")
    }
}

impl FromStr for BaseUrl {
    type Err = NotAnAddress;

    fn from_str(text: &str) -> Result<Self, NotAnAddress> {
        let address = text.trim().split('#').next().unwrap_or_default();
        let is_web = address.split_once("://").is_some_and(|(scheme, rest)| {
            ["http", "https"].contains(&&*scheme.to_ascii_lowercase()) && !rest.is_empty()
        });
        let is_one_word =
            !address.contains(|symbol: char| symbol.is_whitespace() || symbol.is_control());
        (is_web && is_one_word && address.len() <= 200)
            .then(|| Self(address.into()))
            .ok_or(NotAnAddress)
    }
}

impl fmt::Display for BaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The version and the body of each code in the text. One starts a word or a fragment.
fn find(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.match_indices(NAME).filter_map(|(at, _)| {
        let starts = text[..at]
            .chars()
            .next_back()
            .is_none_or(|before| before.is_whitespace() || "#<([,;\"'`".contains(before));
        let (version, rest) = text[at + NAME.len()..].split_once('.')?;
        let is_number = !version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit());
        let body = rest
            .split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"-_".contains(symbol))
            .next()?;
        // A file may be named `sparkdoku2.txt`.
        let is_extension =
            (2..=4).contains(&body.len()) && body.bytes().all(|byte| byte.is_ascii_lowercase());
        (starts && is_number && !is_extension).then_some((version, body))
    })
}

pub(super) fn is_in(text: &str) -> bool {
    find(text).next().is_some()
}

pub(super) fn read(text: &str, rows: &Rows) -> Option<Result<Record, ReadError>> {
    let (version, body) = find(text).next()?;
    let decoded = if find(text).any(|other| other != (version, body)) {
        Err(Cause::SharedLine)
    } else if [CLASSIC, VARIANT].contains(&version) {
        decode(body, version).ok_or(Cause::Damaged(Source::Link))
    } else {
        Err(Cause::Newer)
    };
    Some(decoded.map_err(|cause| cause.at(rows.line)).and_then(|(clues, listing, attachment)| {
        Ok(Record::of_variant(clues, listing, rows.line)?.with_attachment(attachment))
    }))
}

fn decode(body: &str, version: &str) -> Option<(Grid, Listing, Vec<u8>)> {
    let bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
    let (bytes, _) = bytes
        .split_last_chunk()
        .filter(|(bytes, sum)| crc32fast::hash(bytes).to_le_bytes() == **sum)?;
    let (&side, rest) = bytes.split_first()?;
    let size = Size::with_side(side.into())?;
    let (mask, rest) = rest.split_at_checked(size.area().div_ceil(8))?;
    let given =
        size.shape().cells().filter(|cell| mask[cell.index() / 8] >> (cell.index() % 8) & 1 == 1);
    let (digits, attachment) = rest.split_at_checked(given.clone().count().div_ceil(2))?;
    let mut clues = Grid::empty(size);
    for (cell, index) in given.zip(digits.iter().flat_map(|pair| [pair & 15, pair >> 4])) {
        clues.set(cell, Some(Digit::new(index + 1).filter(|_| index < side)?));
    }
    let (listing, attachment) = match version {
        CLASSIC => (Listing::new(size, Vec::new()), attachment),
        _ => postcard::take_from_bytes(attachment).ok()?,
    };
    (listing.size == size).then(|| (clues, listing, attachment.into()))
}
