//! Unpacks lz-string's Base64 and URI forms. The `lz-str` crate, which packs them, has no limit on
//! what it unpacks.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use crate::{ReadError, limits::MAX_UNPACKED_BYTES};

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const SLASH: u8 = 63;
/// The last slashes before the place where unpacking fails, which are tried doubled.
const SLASHES_TRIED: usize = 12;
/// Of all the tries together.
const MOST_BYTES_TRIED: usize = 8 * MAX_UNPACKED_BYTES;

enum Failure {
    TooLarge,
    /// With so many symbols unread.
    Damaged(usize),
}

pub(crate) fn too_large() -> ReadError {
    ReadError::new("error-unpacks-too-large").with_number("limit", MAX_UNPACKED_BYTES >> 10)
}

/// The packed text has its own end, so anything may follow it.
pub(crate) fn unpack(payload: &str) -> Result<String, ReadError> {
    let symbols = percent_decode_str(payload).map(|byte| match byte {
        // A query turns a plus into a space.
        b' ' => b'+',
        // The two alphabets differ only in this.
        b'-' => b'/',
        byte => byte,
    });
    let value = |byte| ALPHABET.iter().position(|&it| it == byte).map(|it| it as u8);
    let (values, mut text) = (Vec::from_iter(symbols.map_while(value)), Vec::new());
    match expand(&values, &mut text) {
        Ok(()) => Ok(String::from_utf16_lossy(&text)),
        Err(Failure::TooLarge) => Err(too_large()),
        Err(Failure::Damaged(unread)) => {
            with_slashes_doubled(values, unread).ok_or_else(|| ReadError::damaged("link"))
        }
    }
}

/// Some servers make one slash of two. Unpacking fails soon after each, so this doubles whichever
/// slash gets it furthest, until it has a whole object.
fn with_slashes_doubled(mut values: Vec<u8>, mut unread: usize) -> Option<String> {
    let (mut text, mut budget) = (Vec::new(), MOST_BYTES_TRIED);
    loop {
        let slashes = (0..values.len() - unread).rev().filter(|&at| values[at] == SLASH);
        let mut best = None;
        for at in slashes.take(SLASHES_TRIED) {
            let doubled = [&values[..=at], &values[at..]].concat();
            match expand(&doubled, &mut text) {
                Ok(()) if text.last() == Some(&b'}'.into()) => {
                    return Some(String::from_utf16_lossy(&text));
                }
                Err(Failure::Damaged(left)) if left < unread => {
                    (best, unread) = (Some(doubled), left)
                }
                _ => {}
            }
            budget = budget.checked_sub(text.len() + values.len())?;
        }
        values = best?;
    }
}

/// Writes what the values of six bits stand for, in UTF-16.
fn expand(values: &[u8], text: &mut Vec<u16>) -> Result<(), Failure> {
    let mut read = 0;
    let number = |read: &mut usize, width: u32| {
        let bit = |at: usize| Some(usize::from(values.get(at / 6)? >> (5 - at % 6) & 1));
        let number =
            (0..width as usize).try_fold(0, |number, at| Some(number | bit(*read + at)? << at));
        *read += width as usize;
        number.ok_or(Failure::Damaged(0))
    };
    text.clear();
    // Each phrase is a stretch of the text so far. The first three codes are not phrases.
    let mut phrases = vec![0..0; 3];
    let mut previous: Option<Range<usize>> = None;
    loop {
        let (start, codes) = (text.len(), phrases.len() + usize::from(previous.is_some()));
        let code = number(&mut read, (codes - 1).ilog2() + 1)?;
        if code == 2 {
            return Ok(());
        } else if code < 2 {
            text.push(number(&mut read, 8 << code)? as u16);
            phrases.push(start..start + 1);
        }
        // The previous phrase with the next character, which may be about to be written.
        phrases.extend(previous.map(|previous| previous.start..start + 1));
        if code > 2 {
            let phrase = phrases.get(code).ok_or(Failure::Damaged(values.len() - read / 6))?;
            phrase.clone().for_each(|at| text.push(text[at]));
        }
        if text.len() > MAX_UNPACKED_BYTES {
            return Err(Failure::TooLarge);
        }
        previous = Some(start..text.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..Default::default()
        })]
        #[test]
        fn it_unpacks_what_the_crate_packs(text in "[ab{\"é雪🎉]{0,300}") {
            let for_address = lz_str::compress_to_encoded_uri_component(&*text);
            assert_eq!(unpack(&for_address).as_ref(), Ok(&text));
            assert_eq!(unpack(&lz_str::compress_to_base64(&*text)), Ok(text));
        }
    }

    #[test]
    fn a_short_link_that_unpacks_past_the_limit_is_refused() {
        let packed = lz_str::compress_to_base64(&*"a".repeat(MAX_UNPACKED_BYTES + 1));
        assert!(packed.len() < 8000);
        assert!(unpack(&packed).unwrap_err().to_string().ends_with("the limit of 2048 KiB"));
    }
}
