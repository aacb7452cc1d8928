//! Grids drawn with lines, Markdown tables among them.
//!
//! ```text
//! +-----+-----+
//! | . . | . 3 |
//! ```

use super::scan::{self, Mark};
use crate::{Cell, Size};

/// A row with a line between every two cells, where a space is a blank.
pub(super) fn boxed_cells(line: &str) -> Option<Vec<Mark>> {
    let is_bar = |symbol| symbol == '|' || scan::is_box_drawing(symbol);
    let inside =
        line.trim().strip_prefix(is_bar)?.strip_suffix(is_bar).filter(|_| !scan::is_ruler(line))?;
    // A double line parts boxes, and bold marks a given.
    let fields = inside.split(is_bar).filter(|field| !field.is_empty());
    let marks = fields.map(|field| {
        Mark::from_field(field.trim().trim_start_matches("**").trim_end_matches("**"))
    });
    marks.collect::<Option<Vec<_>>>().filter(|marks| Size::with_side(marks.len()).is_some())
}

/// Whether a row over this ruler could be a Markdown table's header: empty, or the columns' numbers.
pub(super) fn is_header(row: &[Mark], ruler: &str) -> bool {
    let is_markdown = ruler.contains('|') && ruler.chars().all(|symbol| "|-: ".contains(symbol));
    let is_numbered =
        row.iter().zip(1..).all(|(mark, number): (_, u8)| mark.to_string() == number.to_string());
    is_markdown && (is_numbered || row.iter().all(|mark| mark.is_blank()))
}

/// Each column is as wide as its widest cell.
pub(super) fn write(size: Size, text: impl Fn(Cell) -> String) -> String {
    let cells: Vec<String> = size.shape().cells().map(text).collect();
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
    let bands = lines.chunks(size.box_rows()).map(|band| format!("{ruler}\n{}", band.concat()));
    bands.collect::<String>() + &ruler
}
