//! Grids drawn with lines, Markdown tables among them.
//!
//! ```text
//! +-----+-----+
//! | . . | . 3 |
//! ```

use sparkdoku_engine::{Cell, Size};

use crate::{
    mark::{Mark, Marked},
    sizes, text,
};

pub(crate) fn is_bar(symbol: char) -> bool {
    symbol == '|' || text::is_box_drawing(symbol)
}

/// A row with a line between every two cells, where a space is a blank.
///
/// A row with no outer bars looks as if it had them when its end cells are blank, so the caller says
/// how many `columns` a table without them has.
pub(crate) fn boxed_cells(line: &str, columns: Option<usize>) -> Option<Vec<Mark>> {
    if !line.contains(is_bar) || text::is_ruler(line) {
        return None;
    }
    // Bold marks a given.
    let cell = |field: &str| {
        Mark::from_field(field.trim().trim_start_matches("**").trim_end_matches("**"))
    };
    // LaTeX's sudoku package ends each row with a full stop.
    let latex = line.trim().strip_prefix('|').and_then(|row| row.strip_suffix("|."));
    if let Some(row) = latex.filter(|row| sizes::common_with_side(row.split('|').count()).is_some())
    {
        return row.split('|').map(cell).collect();
    }
    let is_bare_table = columns == Some(line.split(is_bar).count());
    let inside = inside_bars(line).filter(|_| !is_bare_table);
    let fields: Vec<&str> = match inside {
        // A double line parts boxes.
        Some(inside) => inside.split(is_bar).filter(|field| !field.is_empty()).collect(),
        // Bars alone only space the rows.
        None if !is_bare_table && line.chars().all(|it| it == ' ' || is_bar(it)) => return None,
        None => line.split(is_bar).collect(),
    };
    let is_supported = sizes::common_with_side(fields.len()).is_some();
    let is_row = match inside {
        _ if is_bare_table => true,
        Some(_) => is_supported || sizes::is_side(fields.len()) && !is_padded(&fields),
        None => is_supported && !is_padded(&fields),
    };
    is_row.then(|| fields.into_iter().map(cell).collect())?
}

/// Whether the empty fields only stand around a shorter row or its boxes, as in `1|2||3|4|`.
fn is_padded(fields: &[&str]) -> bool {
    let runs = || fields.split(|field| field.trim().is_empty()).filter(|cells| !cells.is_empty());
    sizes::common_with_side(runs().map(<[_]>::len).sum()).is_some_and(|size| {
        let has_width = |width| runs().all(|cells| cells.len() == width);
        fields.len() <= size.side() + runs().count() + 1
            && [size.box_columns(), size.box_rows(), size.side()].into_iter().any(has_width)
    })
}

/// The line without its outer bars, if it has both.
pub(crate) fn inside_bars(line: &str) -> Option<&str> {
    line.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)
}

/// The number of columns, if this is the ruler of a Markdown table with no outer bars.
pub(crate) fn table_columns(line: &str) -> Option<usize> {
    let is_column = |it: &str| it.contains('-') && it.chars().all(|symbol| "-: ".contains(symbol));
    let count = line.split('|').count();
    (sizes::is_side(count) && line.split('|').all(is_column)).then_some(count)
}

/// Whether the line is a table's header such as `c1 | c2 | …`.
pub(crate) fn names_columns(line: &str) -> bool {
    let fields = || inside_bars(line).unwrap_or(line).split('|').map(str::trim);
    let Some(name) = fields().next().and_then(|first| first.strip_suffix('1')) else {
        return false;
    };
    // In `xx1|xx2|xx3`, the letters are blanks.
    name.contains(|symbol: char| symbol.is_alphabetic() && !Mark::Char(symbol).is_blank())
        && sizes::is_side(fields().count())
        && fields().zip(1..).all(|(field, number): (_, usize)| field == format!("{name}{number}"))
}

/// Whether a row over this ruler could be a Markdown table's header: empty, or the columns' numbers.
pub(crate) fn is_header(row: &[Mark], ruler: &str) -> bool {
    let is_markdown = ruler.contains('|') && ruler.chars().all(|symbol| "|-: ".contains(symbol));
    is_markdown && (counts_from(row, 1) || row.iter().all(|mark| mark.is_blank()))
}

pub(crate) fn counts_from(row: &[Mark], first: u32) -> bool {
    row.iter().zip(first..).all(|(&mark, number)| match mark {
        Mark::Char(numeral) => numeral.to_digit(10) == Some(number),
        mark => mark == Mark::Number(number as u8),
    })
}

/// Whether the rows are drawn with the size's boxes turned on end.
pub(crate) fn has_tall_boxes(rows: &[Marked], size: Size) -> bool {
    let (height, width) = (size.box_columns(), size.box_rows());
    if height == width || !size.has_boxes() {
        return false;
    }
    let all_have = |count| rows.iter().all(|row| boxes_across(&row.text, size) == Some(count));
    let mut below_first = rows.iter().enumerate().skip(1);
    all_have(size.side() / width)
        || !all_have(size.side() / height)
            && below_first.all(|(at, row)| row.follows_break == (at % height == 0))
}

/// How many groups the heaviest divider in the row makes.
fn boxes_across(row: &str, size: Size) -> Option<usize> {
    let row = text::without_comment(row).trim().replace(['┃', '║', '‖'], "||");
    let row = row.replace(|symbol| symbol == '+' || text::is_box_drawing(symbol), "|");
    ["||", "|", "  ", " "].into_iter().find_map(|divider| {
        let groups = row.split(divider).map(str::trim).filter(|group| !group.is_empty());
        let lengths: Vec<usize> = groups.map(str::len).collect();
        let is_even = divider.contains('|') || lengths.iter().all(|&it| it == lengths[0]);
        Some(lengths.len()).filter(|count| is_even && (2..size.side()).contains(count))
    })
}

/// Each column is as wide as its widest cell. A cell with no text gets a dot.
pub(crate) fn write(size: Size, text: impl Fn(Cell) -> String) -> String {
    let or_dot = |text: String| if text.is_empty() { ".".into() } else { text };
    let cells: Vec<String> = size.shape().cells().map(text).map(or_dot).collect();
    let rows = cells.chunks(size.side());
    let width = |column: usize| rows.clone().map(|row| row[column].len()).max().unwrap_or(1);
    let draw = |row: &[String]| {
        let padded: Vec<_> =
            row.iter().enumerate().map(|(at, cell)| format!("{cell:0$}", width(at))).collect();
        let boxes: Vec<_> =
            padded.chunks(size.box_columns()).map(|cells| cells.join(" ")).collect();
        format!("| {} |\n", boxes.join(" | "))
    };
    let lines: Vec<String> = rows.clone().map(draw).collect();
    let ruler: String =
        lines[0].trim_end().chars().map(|symbol| if symbol == '|' { '+' } else { '-' }).collect();
    let band_height = if size.has_boxes() { size.box_rows() } else { size.side() };
    let bands = lines.chunks(band_height).map(|band| format!("{ruler}\n{}", band.concat()));
    bands.collect::<String>() + &ruler
}
