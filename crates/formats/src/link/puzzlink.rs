//! puzz.link's `?sudoku/9/9/…`: a hexadecimal digit is a clue, as are two after a dash, and `g` to `z`
//! are 1 to 20 blanks.

use std::iter;

use sparkdoku_engine::{Grid, Setup, Size};

use crate::{Read, ReadError, Record};

pub(crate) fn read(word: &str) -> Option<Read> {
    let mut parts = word.split_once("?sudoku/")?.1.split('/');
    let side: usize = parts.next()?.parse().ok()?;
    let Some(size) = Size::with_side(side) else { return Some(Err(ReadError::other_size(side))) };
    let is_square = parts.next()?.parse() == Ok(side);
    let values = parts.next().filter(|_| is_square).and_then(values).filter(|values| {
        values.len() == size.area() && values.iter().all(|&value| usize::from(value) <= side)
    });
    let values = values.ok_or_else(|| ReadError::damaged("link"));
    Some(values.and_then(|values| Record::new(Setup::classic(Grid::from_values(size, &values)))))
}

fn values(text: &str) -> Option<Vec<u8>> {
    let mut symbols = text.chars().take_while(|&it| it.is_ascii_alphanumeric() || it == '-');
    let mut values = Vec::new();
    while let Some(symbol) = symbols.next() {
        let mut hexadecimal = || symbols.next()?.to_digit(16);
        match symbol.to_digit(36) {
            None => values.push((hexadecimal()? * 16 + hexadecimal()?) as u8),
            Some(clue @ ..16) => values.push(clue as u8),
            Some(run) => values.extend(iter::repeat_n(0, run as usize - 15)),
        }
    }
    Some(values)
}
