//! Sudoku Exchange's short form. Each character is a base-62 number: its last decimal digit is a
//! cell, and its tens count the blanks that follow.

use std::iter;

use super::Read;
use crate::{
    Grid, Size,
    format::{
        Record,
        error::{Cause, Source},
    },
};

pub(super) fn read(page: &str, value: &str, line: usize) -> Option<Read> {
    let area = Size::Nine.area();
    if value.len() >= area || value.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let mut values = Vec::new();
    for byte in value.bytes() {
        let number = match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            b'a'..=b'z' => byte - b'a' + 36,
            _ => return None,
        };
        values.push(number % 10);
        values.extend(iter::repeat_n(0, usize::from(number / 10)));
    }
    let record =
        (values.len() == area).then(|| Record::of(Grid::from_values(Size::Nine, &values), line));
    if page.contains("sudokuexchange") {
        record.or(Some(Err(Cause::Damaged(Source::Link).at(line))))
    } else {
        // On another site it may be the word of a search.
        record.filter(Result::is_ok)
    }
}
