//! The cages, lines and dots of a cell, for a player who cannot see them.

use std::iter::successors;

use sparkdoku_engine::{Cell, CellSign, Digit, EdgeSign, Figure, LineStyle, Rules, Symbols};

use crate::ui::labels;

/// One phrase for each mark that the cell is part of.
pub fn at(cell: Cell, rules: &Rules, symbols: Symbols) -> Vec<String> {
    let shape = rules.shape();
    let region =
        shape.is_jigsaw().then(|| tr!("spoken-region", number = shape.region_of(cell) + 1));
    // A rule that was recognised from a drawing has no figure on the board.
    let recognised = rules
        .list()
        .iter()
        .filter(|rule| rule.cells.contains(&cell) && !rules.marks().contains(rule));
    let figures =
        rules.figures().into_iter().chain(recognised.flat_map(|it| it.figures(rules.size())));
    let marks = figures.filter_map(|it| phrase(it, cell, rules, symbols));
    let labels = rules.labels_at(cell).map(|text| tr!("spoken-label", text = text));
    region.into_iter().chain(marks).chain(labels).collect()
}

/// In a message, a `number` of 0 is a mark that shows none.
fn phrase(figure: Figure, cell: Cell, rules: &Rules, symbols: Symbols) -> Option<String> {
    let (shape, size) = (rules.shape(), rules.size());
    let digits =
        |digits: Vec<Digit>| Vec::from_iter(digits.iter().map(|&it| symbols.text(it))).join(" ");
    let shifted = |cell, [down, right]: [isize; 2]| {
        let (row, column) = shape.position(cell);
        shape.cell(row.checked_add_signed(down)?, column.checked_add_signed(right)?)
    };
    Some(match figure {
        Figure::Cage(cells, sum) if cells.contains(cell) => {
            tr!("spoken-cage", number = sum.unwrap_or(0), cells = labels::cells(cells.iter(), size))
        }
        Figure::Shading(cells, number) if cells.contains(cell) => {
            let cells = labels::cells(cells.iter(), size);
            tr!("spoken-shading", number = number.unwrap_or(0), cells = cells)
        }
        Figure::Line(line, style, number) if line.contains(&cell) => {
            let name = numbered(line_name(style).into(), number);
            tr!("spoken-line", line = name, cells = labels::cells(line, size))
        }
        Figure::Arrow(circle, line) if circle.contains(&cell) || line.contains(&cell) => {
            let cells = labels::cells(line.into_iter().filter(|it| !circle.contains(it)), size);
            tr!("spoken-arrow", circle = labels::cells(circle, size), cells = cells)
        }
        Figure::Edge(pair, sign, number) if pair.contains(&cell) => {
            let other = labels::cells(pair.into_iter().filter(|&it| it != cell), size);
            tr!("spoken-edge", sign = numbered(edge_name(sign).into(), number), cell = other)
        }
        Figure::InCell(at, sign) if at == cell => match sign {
            CellSign::Odd => tr!("spoken-odd"),
            CellSign::Even => tr!("spoken-even"),
            CellSign::Minimum => tr!("spoken-minimum"),
            _ => tr!("spoken-maximum"),
        }
        .into(),
        Figure::Outside(first, step, sum) => {
            let line = Vec::from_iter(successors(Some(first), |&cell| shifted(cell, step)));
            line.contains(&cell).then_some(())?;
            match step {
                [0, _] => tr!("spoken-row-sandwich", sum = sum),
                [_, 0] => tr!("spoken-column-sandwich", sum = sum),
                _ => tr!("spoken-diagonal-sum", sum = sum, cells = labels::cells(line, size)),
            }
        }
        Figure::Corner(first, needed) => {
            let steps = [[0, 0], [0, 1], [1, 0], [1, 1]];
            let around = Vec::from_iter(steps.into_iter().filter_map(|step| shifted(first, step)));
            around.contains(&cell).then_some(())?;
            tr!("spoken-corner", digits = digits(needed), cells = labels::cells(around, size))
        }
        Figure::Candidates(at, allowed) if at == cell => {
            tr!("spoken-candidates", digits = digits(allowed.iter().collect()))
        }
        _ => return None,
    })
}

fn numbered(name: String, number: Option<u16>) -> String {
    number.map_or(name.clone(), |number| tr!("spoken-numbered", mark = name, number = number))
}

fn line_name(style: LineStyle) -> &'static str {
    match style {
        LineStyle::Diagonal => tr!("spoken-diagonal"),
        LineStyle::Thermometer => tr!("spoken-thermometer"),
        LineStyle::Whisper => tr!("spoken-whisper"),
        LineStyle::Renban => tr!("spoken-renban"),
        LineStyle::Palindrome => tr!("spoken-palindrome"),
        LineStyle::Between => tr!("spoken-between"),
        _ => tr!("spoken-region-sum"),
    }
}

fn edge_name(sign: EdgeSign) -> &'static str {
    match sign {
        EdgeSign::WhiteDot => tr!("spoken-white-dot"),
        EdgeSign::BlackDot => tr!("spoken-black-dot"),
        EdgeSign::X => tr!("spoken-x"),
        _ => tr!("spoken-v"),
    }
}
