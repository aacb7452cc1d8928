//! The cells and numbers after a statement's name, or the symbols of a grid.

use sparkdoku_engine::{Cell, Size};

use crate::{ReadError, text};

/// A row and a column, counted from 1.
type Place = [usize; 2];

#[derive(Default)]
pub(super) struct Operands {
    pub cells: Vec<Cell>,
    pub numbers: Vec<u32>,
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | ':' | '=' | '(' | ')' | '"')
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub(super) fn has_cell(text: &str) -> bool {
    words(text).any(|word| place(word).is_some())
}

/// `r1c2`, and what follows it.
fn place(word: &str) -> Option<(Place, &str)> {
    fn number(text: &str, letter: [char; 2]) -> Option<(usize, &str)> {
        let text = text.strip_prefix(letter)?;
        let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
        Some((text[..text.len() - rest.len()].parse::<u16>().ok()?.into(), rest))
    }
    let (row, rest) = number(word, ['r', 'R'])?;
    number(rest, ['c', 'C']).map(|(column, rest)| ([row, column], rest))
}

impl Operands {
    pub fn read(text: &str, size: Size) -> Result<Self, ReadError> {
        let mut operands = Self::default();
        for word in words(text) {
            match (word.parse(), word) {
                (Ok(number), _) => operands.numbers.push(number),
                (_, "V" | "v") => operands.numbers.push(5),
                (_, "X" | "x") => operands.numbers.push(10),
                _ => operands.add_cells(word, size)?,
            }
        }
        Ok(operands)
    }

    /// `r1c1`, `r1c1r1c2`, or the straight run `r1c1-r1c4`.
    fn add_cells(&mut self, word: &str, size: Size) -> Result<(), ReadError> {
        let bad_word = || ReadError::named("error-bad-word", word);
        let (mut rest, mut last) = (word, None::<Place>);
        while !rest.is_empty() {
            let run = rest.strip_prefix(['-', '–']).zip(last);
            let (to, after) = place(run.map_or(rest, |it| it.0)).ok_or_else(bad_word)?;
            let end = cell(to, size)?;
            if let Some((_, from)) = run {
                let spans = [0, 1].map(|axis| to[axis] as isize - from[axis] as isize);
                let length = spans[0].abs().max(spans[1].abs());
                if spans.iter().any(|&span| span != 0 && span.abs() != length) {
                    return Err(ReadError::named("error-crooked-run", word));
                }
                for step in 1..length {
                    let along = |axis: usize| from[axis] as isize + step * spans[axis].signum();
                    self.cells.push(cell([0, 1].map(|axis| along(axis) as usize), size)?);
                }
            }
            self.cells.push(end);
            (rest, last) = (after, Some(to));
        }
        Ok(())
    }
}

fn cell([row, column]: Place, size: Size) -> Result<Cell, ReadError> {
    let is_inside = [row, column].iter().all(|it| (1..=size.side()).contains(it));
    is_inside.then(|| size.shape().cell(row - 1, column - 1)).flatten().ok_or_else(|| {
        ReadError::named("error-outside-board", &format!("r{row}c{column}"))
            .with_number("side", size.side())
    })
}

/// One for each cell of a row, or of a whole grid. Only a large board has numbers of two figures.
pub(super) fn symbols(text: &str) -> Vec<&str> {
    let words = Vec::from_iter(text.split(text::is_separator).filter(|word| !word.is_empty()));
    if words.len() >= 10 && words.iter().all(|word| word.len() <= 2) {
        return words;
    }
    words.into_iter().flat_map(|word| word.split_inclusive(|_| true)).collect()
}
