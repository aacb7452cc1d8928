//! What a line of text looks like: a ruler, a title, a comment or a whole puzzle.

use sparkdoku_engine::{DigitSet, Size, Symbols};

use crate::{mark::Mark, sizes};

/// A line drawn between rows, such as `------+-------+------`.
pub(crate) fn is_ruler(line: &str) -> bool {
    let is_stroke = |c| matches!(c, '-' | '=' | '–' | '—') || is_box_drawing(c);
    let is_corner = |c| matches!(c, '*' | '.' | '\'');
    line.chars().filter(|&c| is_stroke(c)).count() > line.chars().filter(|&c| is_corner(c)).count()
        && line.chars().all(|c| is_stroke(c) || is_corner(c) || is_separator(c))
}

/// Words, such as `Grid 01`, the count of puzzles that a judge puts first, a move, or code.
pub(crate) fn is_title(marks: &[Mark]) -> bool {
    let chars =
        || marks.iter().filter_map(|mark| if let Mark::Char(c) = mark { Some(*c) } else { None });
    let letters = || chars().filter(|&c| c.is_alphabetic() && !Mark::Char(c).is_blank());
    let could_be_symbol = |c: char| marks.len() > 10 && matches!(c.to_ascii_uppercase(), 'A'..='P');
    let foreign: Vec<char> = letters().filter(|&c| !could_be_symbol(c)).collect();
    // One letter again and again, such as O for 0, is a habit and not a word.
    let varied = foreign.iter().any(|c| !c.eq_ignore_ascii_case(&foreign[0]));
    let is_count = marks.len() <= 3 && chars().all(|c| c.is_ascii_digit());
    if are_region_letters(marks) || are_ten_letters(marks) {
        return false;
    }
    // One or two slips in a row or a line of cells don't make it words.
    is_count
        || is_move(marks)
        || is_code(marks)
        || (varied && letters().count() * 4 > marks.len() && foreign.len() * 16 >= marks.len())
}

/// A row of a 10×10 in letters, where none repeats.
fn are_ten_letters(marks: &[Mark]) -> bool {
    let digits = || marks.iter().map(|mark| mark.digit(Symbols::Letters, Size::Ten));
    let clues = || digits().flatten().flatten();
    marks.len() == Size::Ten.side()
        && digits().all(|digit| digit.is_some())
        && clues().count() == DigitSet::from_iter(clues()).len()
}

/// A row of a jigsaw's regions, or all of them: `AAABBBCCC`.
fn are_region_letters(marks: &[Mark]) -> bool {
    let fits = |size: &&Size| [size.side(), size.area()].contains(&marks.len());
    let has_run = || marks.windows(2).any(|pair| pair[0] == pair[1]);
    sizes::COMMON.iter().filter(fits).any(|size| {
        let letters = 10..10 + size.side() as u32;
        let is_letter = |it: char| it.to_digit(36).is_some_and(|it| letters.contains(&it));
        marks.iter().all(|&mark| matches!(mark, Mark::Char(it) if is_letter(it))) && has_run()
    })
}

/// The lines around a list in source code: `int board[9][9] =` and `}`.
fn is_code(marks: &[Mark]) -> bool {
    matches!(marks, [Mark::Char('a'..='z' | 'A'..='Z'), .., Mark::Char('=')] | [Mark::Char('}')])
}

/// Simple Sudoku saves moves after the grid: `I017` enters a digit, and `E02008` excludes one.
fn is_move(marks: &[Mark]) -> bool {
    let [Mark::Char('I' | 'E'), numerals @ ..] = marks else { return false };
    (3..=5).contains(&numerals.len())
        && numerals.iter().all(|it| matches!(it, Mark::Char('0'..='9')))
}

/// As [`is_title`], but the letters of a 25×25, which stand in groups of one length, are not words.
pub(crate) fn is_title_line(line: &str, marks: &[Mark]) -> bool {
    let lengths = || line.split(is_separator).map(str::len).filter(|&length| length > 0);
    is_title(marks) && !(matches!(marks.len(), 25 | 625) && lengths().min() == lengths().max())
}

/// Whether a spreadsheet has taken the text's puzzle for a number: `8.05070E+77`.
pub(crate) fn is_rounded(text: &str) -> bool {
    let is_huge = |word: &str| {
        let Some((digits, power)) = word.split_once(['E', 'e']) else { return false };
        digits.parse::<f64>().is_ok()
            && power.starts_with('+')
            && power.len() <= 4
            && power.parse::<u8>().is_ok_and(|power| power >= 10)
    };
    text.contains('+')
        && without_comment(text).split([' ', '\t', ',', ';', '"', '|']).any(is_huge)
        && !has_whole_grid(text)
}

/// The line with a dash for each cell, which leaves how it is laid out.
pub(crate) fn layout(line: &str) -> impl Iterator<Item = char> {
    without_comment(line).trim().chars().map(|it| if is_separator(it) { it } else { '-' })
}

pub(crate) fn is_comment(line: &str) -> bool {
    without_comment(line).trim().is_empty()
}

/// A spreadsheet's row with nothing in it.
pub(crate) fn is_empty_row(line: &str) -> bool {
    line.chars().all(|symbol| matches!(symbol, ',' | ';' | '\t' | '"' | ' '))
}

/// A spreadsheet's row of this many fields, some of which are numbers.
pub(crate) fn is_sheet_row(line: &str, side: usize) -> bool {
    let fields = || line.split([',', ';', '\t']);
    fields().count() == side && fields().any(|field| field.trim().parse::<u8>().is_ok())
}

pub(crate) fn without_comment(line: &str) -> &str {
    // Markdown's fence round a block of code.
    if line.trim_start().starts_with("```") {
        return "";
    }
    let starts_word = |&(at, _): &(usize, &str)| {
        at == 0 || line[..at].ends_with(char::is_whitespace) || is_whole_grid(&line[..at])
    };
    let start = line.match_indices('#').chain(line.match_indices("//")).find(starts_word);
    start.map_or(line, |(at, _)| &line[..at])
}

pub(crate) fn is_whole_grid(word: &str) -> bool {
    let count = word.chars().count();
    let marks = || Vec::from_iter(word.chars().map(Mark::Char));
    sizes::common_with_area(count).is_some()
        || sizes::with_area(count).is_some() && sizes::filled_by(&marks()).is_some()
}

/// Whether some word of the text is as long as a puzzle, and mostly cells.
pub(crate) fn has_whole_grid(text: &str) -> bool {
    text.split(is_separator).any(|word| is_whole_grid(word) && is_mostly_cells(word))
}

pub(crate) fn is_mostly_cells(word: &str) -> bool {
    let is_cell = |&symbol: &char| symbol.is_ascii_digit() || Mark::Char(symbol).is_blank();
    word.chars().filter(is_cell).count() * 2 > word.len()
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || is_box_drawing(c)
        || matches!(c, '|' | '+' | ',' | ';' | ':' | '"' | '\u{feff}')
}

pub(crate) fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}
