//! Sparkdoku's own links. `docs/formats.md` lays out their bytes.

use std::{fmt, str::FromStr};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};

use crate::{Digit, Grid, Message, Published, RuleKind, Setup, Size, rules::StoredRules};

const NAME: &str = "sparkdoku";
const CLASSIC: &str = "1";
/// The version that has rules after the clues.
const VARIANT: &str = "2";
/// The version that has the rules and what was published, deflated. It also stands for the sizes and
/// the kinds of rule that came with it, so that an earlier release asks for an update.
const PUBLISHED: &str = "3";
/// More than the limits on rules, drawings and text allow.
const MOST_INFLATED_BYTES: usize = 2 << 20;

/// A puzzle in a short word with a checksum, which can be found in any line of text.
///
/// ```
/// use sparkdoku_engine::{Code, Setup};
///
/// let setup = Setup::classic("...3..4114..3...".parse()?);
/// let link = Code::new(&setup, &[7]).link(Some(&"https://example.org/play/".parse()?));
/// assert!(link.starts_with("https://example.org/play/#sparkdoku1."));
/// assert_eq!(Code::read(&format!("Try {link}!")), Some(Ok((setup, vec![7]))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

/// Why a code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    /// It was changed or cut short.
    Damaged,
    /// It is from a later version.
    Newer,
    /// The text has different codes.
    Several,
}

impl Code {
    /// The attachment is any bytes, such as a game in progress.
    pub fn new(setup: &Setup, attachment: &[u8]) -> Self {
        let clues = &setup.clues;
        let size = clues.size();
        let mut bytes = vec![0; 1 + size.area().div_ceil(8)];
        bytes[0] = size.side() as u8;
        let mut digits = Vec::new();
        for (cell, digit) in clues.filled() {
            bytes[1 + cell.index() / 8] |= 1 << (cell.index() % 8);
            digits.push(digit.index() as u8);
        }
        bytes.extend(digits.chunks(2).map(|pair| pair[0] | pair.get(1).unwrap_or(&0) << 4));
        let (version, stored) = (version_of(setup), setup.stored_rules());
        bytes.extend(match (version, stored) {
            (PUBLISHED, stored) => {
                packed(&compress_to_vec(&packed(&(stored, &setup.published)), 6))
            }
            (_, Some(stored)) => packed(&stored),
            (_, None) => Vec::new(),
        });
        bytes.extend(attachment);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Self(format!("{NAME}{version}.{}", URL_SAFE_NO_PAD.encode(bytes)))
    }

    /// The setup and the attachment of the code in a line of text. `None` if it has no code.
    pub fn read(text: &str) -> Option<Result<(Setup, Vec<u8>), BadCode>> {
        let (version, body) = find(text).next()?;
        Some(if find(text).any(|other| other != (version, body)) {
            Err(BadCode::Several)
        } else if [CLASSIC, VARIANT, PUBLISHED].contains(&version) {
            decode(body, version).ok_or(BadCode::Damaged)
        } else {
            Err(BadCode::Newer)
        })
    }

    /// Whether the setup's code is compressed.
    pub fn is_deflated(setup: &Setup) -> bool {
        version_of(setup) == PUBLISHED
    }

    /// Whether the text has a code, readable or not.
    pub fn is_in(text: &str) -> bool {
        find(text).next().is_some()
    }

    /// The code as the fragment of an address, or bare if there is none.
    pub fn link(&self, base: Option<&BaseUrl>) -> String {
        base.map_or_else(|| self.0.clone(), |base| format!("{base}#{}", self.0))
    }
}

/// The address of a Sparkdoku page, without a fragment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// The earliest that holds the setup.
fn version_of(setup: &Setup) -> &'static str {
    let has_later_kind = setup.rules.iter().any(|rule| rule.kind.id() > RuleKind::Candidates.id());
    match setup.size().side() {
        _ if setup.published.is_some() || has_later_kind => PUBLISHED,
        4 | 6 | 9 | 12 | 16 if setup.rules.is_empty() => CLASSIC,
        4 | 6 | 9 | 12 | 16 => VARIANT,
        _ => PUBLISHED,
    }
}

fn packed(data: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(data).expect("a setup is plain data")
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

fn decode(body: &str, version: &str) -> Option<(Setup, Vec<u8>)> {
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
    if version == CLASSIC {
        return Some((Setup::classic(clues), attachment.into()));
    }
    if version == VARIANT {
        let (stored, attachment) = postcard::take_from_bytes(attachment).ok()?;
        return Some((Setup::of_stored(clues, stored, None)?, attachment.into()));
    }
    let (deflated, attachment) = postcard::take_from_bytes::<&[u8]>(attachment).ok()?;
    let inflated = decompress_to_vec_with_limit(deflated, MOST_INFLATED_BYTES).ok()?;
    let (stored, published): (Option<StoredRules>, Option<Box<Published>>) =
        postcard::from_bytes(&inflated).ok()?;
    let setup = match stored {
        Some(stored) => Setup::of_stored(clues, stored, published)?,
        None => Setup::classic(clues),
    };
    Some((setup, attachment.into()))
}
