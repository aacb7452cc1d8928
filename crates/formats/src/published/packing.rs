//! Unpacks lz-string's Base64 and URI forms. The `lz-str` crate, which packs them, has no limit on
//! what it unpacks.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use crate::{ReadError, limits::MAX_UNPACKED_BYTES};

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The packed text has its own end, so anything may follow it.
pub(crate) fn unpack(payload: &str) -> Result<String, ReadError> {
    let symbols = percent_decode_str(payload).map(|byte| match byte {
        // A query turns a plus into a space.
        b' ' => b'+',
        // The two alphabets differ only in this.
        b'-' => b'/',
        byte => byte,
    });
    let values = symbols.map_while(|byte| ALPHABET.iter().position(|&it| it == byte));
    let mut bits = values.flat_map(|value| (0..6).rev().map(move |at| value >> at & 1));
    let mut number = |width: u32| {
        let number = (0..width).try_fold(0, |number, at| Some(number | bits.next()? << at));
        number.ok_or_else(|| ReadError::damaged("link"))
    };
    // Each phrase is a stretch of the text so far. The first three codes are not phrases.
    let (mut text, mut phrases) = (Vec::<u16>::new(), vec![0..0; 3]);
    let mut previous: Option<Range<usize>> = None;
    loop {
        let (start, codes) = (text.len(), phrases.len() + usize::from(previous.is_some()));
        let code = number((codes - 1).ilog2() + 1)?;
        if code == 2 {
            return Ok(String::from_utf16_lossy(&text));
        } else if code < 2 {
            text.push(number(8 << code)? as u16);
            phrases.push(start..start + 1);
        }
        // The previous phrase with the next character, which may be about to be written.
        phrases.extend(previous.map(|previous| previous.start..start + 1));
        if code > 2 {
            let phrase = phrases.get(code).ok_or_else(|| ReadError::damaged("link"))?;
            phrase.clone().for_each(|at| text.push(text[at]));
        }
        if text.len() > MAX_UNPACKED_BYTES {
            let error = ReadError::new("error-unpacks-too-large");
            return Err(error.with_number("limit", MAX_UNPACKED_BYTES >> 10));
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
