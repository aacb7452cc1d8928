//! Sudoku Exchange's short form. Each character is a base-62 number: its last decimal digit is a
//! cell, and its tens count the blanks that follow.

use std::iter;

use sparkdoku_engine::{Grid, Setup, Size};

use crate::{Read, ReadError, Record};

pub(crate) fn read(page: &str, value: &str) -> Option<Read> {
    let area = Size::Nine.area();
    if value.len() >= area || value.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let mut values = Vec::new();
    for symbol in value.chars() {
        let number = symbol.to_digit(36)? as u8 + if symbol.is_lowercase() { 26 } else { 0 };
        values.push(number % 10);
        values.extend(iter::repeat_n(0, usize::from(number / 10)));
    }
    let record = (values.len() == area)
        .then(|| Record::new(Setup::classic(Grid::from_values(Size::Nine, &values))));
    if page.contains("sudokuexchange") {
        record.or(Some(Err(ReadError::damaged("link"))))
    } else {
        // On another site it may be the word of a search.
        record.filter(Result::is_ok)
    }
}
