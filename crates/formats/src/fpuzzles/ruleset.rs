//! The rules in English, for someone who sees the puzzle as SudokuPad draws it.

use sparkdoku_engine::{Division, Figure, Form, Rule, RuleKind, Rules, Size};

/// SudokuPad draws these in the same grey, so one can hide another.
const GREY: [RuleKind; 9] = [
    RuleKind::Clone,
    RuleKind::Odd,
    RuleKind::Even,
    RuleKind::Minimum,
    RuleKind::Maximum,
    RuleKind::Thermometer,
    RuleKind::Palindrome,
    RuleKind::Between,
    RuleKind::Arrow,
];

pub(crate) fn write(rules: &Rules) -> String {
    let basics = match rules.shape().division() != Division::Boxes {
        true => format!("Each row and column holds the digits 1 to {}.", rules.size().side()),
        false => "Normal sudoku rules apply.".into(),
    };
    // Our own sentences for these two speak of dashes and numbers that SudokuPad does not draw.
    let kinds = rules.descriptions().into_iter().map(|sentence| match sentence.id() {
        "rule-text-Palindrome" => {
            "A thick grey line with no bulb reads the same from either end.".into()
        }
        "rule-text-Clone" => "A clone and its copy hold the same digits in the same places.".into(),
        _ => sentence.to_string(),
    });
    let unclear =
        rules.list().iter().filter(|mark| !mark.cells.is_empty() && is_unclear(mark, rules));
    let marks = unclear.map(|mark| spell_out(mark, rules));
    Vec::from_iter([basics].into_iter().chain(kinds).chain(marks)).join("\n")
}

/// Whether the picture leaves some doubt about the mark.
fn is_unclear(mark: &Rule, rules: &Rules) -> bool {
    let (size, shape, cells) = (rules.size(), rules.size().shape(), mark.cell_set());
    let jumps = || {
        let places = mark.steps().map(|step| step.map(|cell| shape.position(cell)));
        places.into_iter().any(|[a, b]| a.0.abs_diff(b.0) > 1 || a.1.abs_diff(b.1) > 1)
    };
    let is_unclear_alone = match mark.kind.form() {
        // Areas are all shaded alike, and have no numbers.
        Form::Copy | Form::Area => true,
        Form::Cage => shape.connected(mark.cells[0], cells) != cells,
        Form::Line => jumps(),
        Form::ValuedLine => jumps() || mark.value() != mark.kind.usual_value(size),
        // Candidates are run together, so 1 and 2 would look like 12.
        Form::Candidates => size > Size::Nine,
        _ => false,
    };
    is_unclear_alone || rules.list().iter().any(|other| other != mark && covers(other, mark, size))
}

fn covers(other: &Rule, mark: &Rule, size: Size) -> bool {
    let share_a_cell = || other.cell_set().overlaps(mark.cell_set());
    match [mark, other].map(|rule| rule.kind.form()) {
        [Form::Edge, Form::Edge] | [Form::Corner, Form::Corner] => {
            mark.cell_set() == other.cell_set()
        }
        [Form::Diagonal | Form::RowOrColumn, Form::Diagonal | Form::RowOrColumn] => {
            place_outside(mark, size) == place_outside(other, size)
        }
        // Each arrow shows its own course, from a circle that may be shared.
        [Form::Arrow, Form::Arrow] => false,
        [Form::Line | Form::Cage, _] if mark.kind == other.kind => share_a_cell(),
        _ => GREY.contains(&mark.kind) && GREY.contains(&other.kind) && share_a_cell(),
    }
}

/// The row and the column of a clue outside the grid, counted from 1 inside it.
pub(crate) fn place_outside(clue: &Rule, size: Size) -> Option<[isize; 2]> {
    match clue.figures(size).first() {
        Some(&Figure::Outside(cell, step, _)) => {
            let (row, column) = size.shape().position(cell);
            Some([row as isize + 1 - step[0], column as isize + 1 - step[1]])
        }
        _ => None,
    }
}

fn spell_out(mark: &Rule, rules: &Rules) -> String {
    let list = |cells| rules.cell_names(cells).join(", ");
    let numbers = Vec::from_iter(mark.values.iter().map(u16::to_string)).join(", ");
    let (name, cells) = (rules.english_name(mark), &mark.cells[..]);
    let sentence = match mark.kind.form() {
        Form::Copy => {
            let (cells, copies) = cells.split_at(cells.len() / 2);
            format!("the clone {} has its copy in {}", list(cells), list(copies))
        }
        Form::Arrow => {
            let (circle, line) = cells.split_at(mark.values[0].into());
            let (circle, line) = (list(circle), list(&line[1..]));
            format!("{name} has its circle in {circle} and runs through {line}")
        }
        Form::Cell | Form::RowOrColumn | Form::Diagonal => format!("note {name}"),
        Form::Edge => format!("{name} stands for {numbers}"),
        Form::Corner => format!("{name} has {numbers}"),
        Form::Candidates => format!("{name} are {numbers}"),
        Form::ValuedLine => {
            format!("{name} has the number {numbers} and runs through {}", list(cells))
        }
        Form::Line => format!("{name} runs through {}", list(cells)),
        _ => format!("{name} covers {}", list(cells)),
    };
    format!("{}{}.", sentence[..1].to_uppercase(), &sentence[1..])
}
