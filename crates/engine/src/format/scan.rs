//! Splitting one line of text into the marks of its cells.

use std::fmt;

use super::{Symbols, drawn, pencil, sukaku};
use crate::{Digit, DigitSet, Size};

/// What is written in one cell, before it is known which symbols are in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Char(char),
    /// Two numerals that stand apart from their neighbours.
    Number(u8),
    /// Several candidates, in a pencil-mark grid.
    Notes(DigitSet),
    /// A digit that the player has entered.
    Entered(Digit),
}

impl Mark {
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Char('0' | '.' | '_' | '*' | '-' | 'x' | 'X' | '·' | '?' | '•' | '□'))
    }

    pub fn from_field(field: &str) -> Option<Self> {
        let mut chars = field.chars();
        match (chars.next(), chars.next(), chars.next()) {
            (None, ..) => Some(Self::Char('.')),
            (Some(only), None, _) | (Some('0'), Some(only), None) => Some(Self::Char(only)),
            (Some('.'), Some('.'), None) | (Some('-'), Some('1'), None) => Some(Self::Char('.')),
            (Some('1'..='9'), Some(_), None) => field.parse().ok().map(Self::Number),
            _ => None,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(symbol) => symbol.escape_debug().fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Notes(digits) => f.write_str(&pencil::spell(*digits)),
            Self::Entered(digit) => write!(f, "u{}", Symbols::FromOne.text(*digit)),
        }
    }
}

/// The marks of the line's cells, without separators, comments or the text around a puzzle.
/// `None` if the line holds two puzzles. For `columns`, see [`drawn::boxed_cells`].
pub(super) fn marks(whole_line: &str, columns: Option<usize>) -> Option<Vec<Mark>> {
    let line = without_comment(whole_line);
    let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    // What looks like a comment may be a cell that is marked with `#`.
    let cell_by_cell = Some(whole_line)
        .filter(|&whole| whole != line && !is_comment(whole))
        .and_then(pencil::annotated_marks)
        .or_else(|| delimited(line))
        .or_else(|| drawn::boxed_cells(line, columns))
        .or_else(|| separated(line, &words))
        .or_else(|| pencil::marks(&words))
        .or_else(|| pencil::annotated_marks(line))
        .or_else(|| spaced_line(line));
    if cell_by_cell.is_some() {
        return cell_by_cell;
    }
    let spell = |words: &[&str]| -> Vec<Mark> {
        words.iter().flat_map(|word| word.chars()).map(Mark::Char).collect()
    };
    let mut long_words = words.iter().filter(|word| word.len() > Size::Nine.area());
    let all = spell(&words);
    let sukaku =
        sukaku::board(&all).or_else(|| long_words.find_map(|it| sukaku::board(&spell(&[it]))));
    if sukaku.is_some() {
        return sukaku;
    }
    let mut whole: Vec<&str> = words.iter().copied().filter(|word| is_whole_grid(word)).collect();
    // A shorter word of a puzzle's length is a hash or a date.
    let longest = whole.iter().map(|word| word.chars().count()).max();
    whole.retain(|word| Some(word.chars().count()) == longest);
    match whole[..] {
        [] => Some(all),
        _ if is_ruler(line) => Some(all),
        // The rows of a 16×16, side by side.
        [_, _, ..] if whole.len() == 16 && all.len() == Size::Sixteen.area() => Some(all),
        // A full grid after the puzzle is its solution.
        [first, ref rest @ ..] => {
            (!spell(rest).iter().any(|mark: &Mark| mark.is_blank())).then(|| spell(&[first]))
        }
    }
}

/// One word for each cell, where some words may be longer than a symbol: `12` or `-1`.
fn separated(line: &str, words: &[&str]) -> Option<Vec<Mark>> {
    let is_row = match words.len() {
        11.. => true,
        10 => words.contains(&"10"),
        count => words.contains(&"-1") && (count == 8 || Size::with_side(count).is_some()),
    };
    is_row.then_some(())?;
    let marks: Vec<Mark> = words.iter().map(|it| Mark::from_field(it)).collect::<Option<_>>()?;
    let fits = |mark: &Mark| !matches!(mark, Mark::Number(it) if usize::from(*it) > marks.len());
    let is_row_of_numbers = Size::with_side(marks.len()).is_some() && marks.iter().all(fits);
    (is_row_of_numbers || spaced_line(line).is_none()).then_some(marks)
}

/// A 9×9 in one line, with spaces for blanks.
fn spaced_line(line: &str) -> Option<Vec<Mark>> {
    let fits = line.len() == Size::Nine.area()
        && line.trim().contains("  ")
        && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    fits.then(|| line.replace(' ', ".").chars().map(Mark::Char).collect())
}

/// A line drawn between rows, such as `------+-------+------`.
pub(super) fn is_ruler(line: &str) -> bool {
    let is_stroke = |c| matches!(c, '-' | '=' | '–' | '—') || is_box_drawing(c);
    let is_corner = |c| matches!(c, '*' | '.' | '\'');
    line.chars().filter(|&c| is_stroke(c)).count() > line.chars().filter(|&c| is_corner(c)).count()
        && line.chars().all(|c| is_stroke(c) || is_corner(c) || is_separator(c))
}

/// Words, such as `Grid 01`, the count of puzzles that a judge puts first, a move, or code.
pub(super) fn is_title(marks: &[Mark]) -> bool {
    let chars =
        || marks.iter().filter_map(|mark| if let Mark::Char(c) = mark { Some(*c) } else { None });
    let letters = || chars().filter(|&c| c.is_alphabetic() && !Mark::Char(c).is_blank());
    let could_be_symbol = |c: char| marks.len() > 10 && matches!(c.to_ascii_uppercase(), 'A'..='P');
    let foreign: Vec<char> = letters().filter(|&c| !could_be_symbol(c)).collect();
    // One letter again and again, such as O for 0, is a habit and not a word.
    let varied = foreign.iter().any(|c| !c.eq_ignore_ascii_case(&foreign[0]));
    let is_count = marks.len() <= 3 && chars().all(|c| c.is_ascii_digit());
    if are_region_letters(marks) {
        return false;
    }
    // One or two slips in a row or a line of cells don't make it words.
    is_count
        || is_move(marks)
        || is_code(marks)
        || (varied && letters().count() * 4 > marks.len() && foreign.len() * 16 >= marks.len())
}

/// A row of a jigsaw's regions, or all of them: `AAABBBCCC`.
fn are_region_letters(marks: &[Mark]) -> bool {
    let fits = |size: &&Size| [size.side(), size.area()].contains(&marks.len());
    let has_run = || marks.windows(2).any(|pair| pair[0] == pair[1]);
    Size::ALL.iter().filter(fits).any(|size| {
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
pub(super) fn is_title_line(line: &str, marks: &[Mark]) -> bool {
    let lengths = || line.split(is_separator).map(str::len).filter(|&length| length > 0);
    is_title(marks) && !(matches!(marks.len(), 25 | 625) && lengths().min() == lengths().max())
}

pub(super) fn is_words(text: &str) -> bool {
    marks(text, None).is_some_and(|marks| is_title_line(text, &marks))
}

/// Whether a spreadsheet has taken the text's puzzle for a number: `8.05070E+77`.
pub(super) fn is_rounded(text: &str) -> bool {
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
pub(super) fn layout(line: &str) -> impl Iterator<Item = char> {
    without_comment(line).trim().chars().map(|it| if is_separator(it) { it } else { '-' })
}

pub(super) fn is_comment(line: &str) -> bool {
    without_comment(line).trim().is_empty()
}

/// A spreadsheet's row with nothing in it.
pub(super) fn is_empty_row(line: &str) -> bool {
    line.chars().all(|symbol| matches!(symbol, ',' | ';' | '\t' | '"' | ' '))
}

/// A spreadsheet's row of this many fields, some of which are numbers.
pub(super) fn is_sheet_row(line: &str, side: usize) -> bool {
    let fields = || line.split([',', ';', '\t']);
    fields().count() == side && fields().any(|field| field.trim().parse::<u8>().is_ok())
}

pub(super) fn without_comment(line: &str) -> &str {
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

/// A spreadsheet's row, where an empty field is a blank.
fn delimited(line: &str) -> Option<Vec<Mark>> {
    let delimiter = ['\t', ';', ','].into_iter().find(|&c| line.matches(c).count() >= 3)?;
    let mut fields: Vec<&str> = line.split(delimiter).map(|f| f.trim().trim_matches('"')).collect();
    let fits = |count| Size::ALL.iter().any(|size| size.side() == count || size.area() == count);
    if fields.last() == Some(&"") && fits(fields.len() - 1) {
        fields.pop();
    }
    fields
        .into_iter()
        .map(|field| {
            Mark::from_field(field.strip_suffix(".0").filter(|it| !it.is_empty()).unwrap_or(field))
        })
        .collect()
}

pub(super) fn is_whole_grid(word: &str) -> bool {
    let length = word.chars().count();
    Size::ALL.iter().any(|size| size.area() == length)
}

/// Whether some word of the text is as long as a puzzle, and mostly cells.
pub(super) fn has_whole_grid(text: &str) -> bool {
    text.split(is_separator).any(|word| is_whole_grid(word) && is_mostly_cells(word))
}

pub(super) fn is_mostly_cells(word: &str) -> bool {
    let is_cell = |&symbol: &char| symbol.is_ascii_digit() || Mark::Char(symbol).is_blank();
    word.chars().filter(is_cell).count() * 2 > word.len()
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || is_box_drawing(c)
        || matches!(c, '|' | '+' | ',' | ';' | ':' | '"' | '\u{feff}')
}

pub(super) fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}
