//! Splitting one line of text into the marks of its cells.

use sparkdoku_engine::Size;

use crate::{drawn, mark::Mark, pencil, sizes, sukaku, text::*};

/// The marks of the line's cells, without separators, comments or the text around a puzzle.
/// `None` if the line holds two puzzles. For `columns`, see [`drawn::boxed_cells`].
pub(crate) fn marks(whole_line: &str, columns: Option<usize>) -> Option<Vec<Mark>> {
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
        10 => words.contains(&"10") || words.contains(&"-1"),
        count => words.contains(&"-1") && (count == 8 || sizes::common_with_side(count).is_some()),
    };
    is_row.then_some(())?;
    let marks: Vec<Mark> = words.iter().map(|it| Mark::from_field(it)).collect::<Option<_>>()?;
    let fits = |mark: &Mark| !matches!(mark, Mark::Number(it) if usize::from(*it) > marks.len());
    let is_row_of_numbers =
        sizes::common_with_side(marks.len()).is_some() && marks.iter().all(fits);
    (is_row_of_numbers || spaced_line(line).is_none()).then_some(marks)
}

/// A 9×9 in one line, with spaces for blanks.
fn spaced_line(line: &str) -> Option<Vec<Mark>> {
    let fits = line.len() == Size::Nine.area()
        && line.trim().contains("  ")
        && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    fits.then(|| line.replace(' ', ".").chars().map(Mark::Char).collect())
}

/// A spreadsheet's row, where an empty field is a blank.
fn delimited(line: &str) -> Option<Vec<Mark>> {
    let delimiter = ['\t', ';', ','].into_iter().find(|&c| line.matches(c).count() >= 3)?;
    let mut fields: Vec<&str> = line.split(delimiter).map(|f| f.trim().trim_matches('"')).collect();
    let fits = |count| sizes::common_with_side(count).or(sizes::common_with_area(count)).is_some();
    if fields.last() == Some(&"") && fits(fields.len() - 1) {
        fields.pop();
    }
    let mark = |field: &str| {
        Mark::from_field(field.strip_suffix(".0").filter(|it| !it.is_empty()).unwrap_or(field))
    };
    fields.into_iter().map(mark).collect()
}

pub(crate) fn is_words(text: &str) -> bool {
    marks(text, None).is_some_and(|marks| is_title_line(text, &marks))
}
