//! Makes a setup of a puzzle's statements.

use sparkdoku_engine::{
    Argument, Cell, CellSet, Digit, Form, Grid, Numbers, Rule, RuleError, RuleKind, Setup, Size,
};

use super::{
    keywords::{self, Keyword},
    operands::{Operands, has_cell, symbols, words},
};
use crate::{
    Read, ReadError, Record,
    error::{check_count, supported_size},
    mark::Mark,
    solution,
};

pub(super) struct Statement {
    pub line: usize,
    /// `None` if the line starts with no known name. It is then all in `rest`.
    pub keyword: Option<Keyword>,
    /// As it was typed.
    pub name: String,
    pub rest: String,
    /// Of a grid, each with its line.
    pub rows: Vec<(usize, String)>,
}

impl Statement {
    pub fn is_grid(&self) -> bool {
        self.keyword.is_some_and(Keyword::takes_grid) && !has_cell(&self.rest)
    }

    pub fn symbol_count(&self) -> usize {
        self.rows.iter().map(|(_, row)| symbols(row).len()).sum()
    }

    fn text(&self) -> &str {
        self.rest.strip_prefix([':', '=']).unwrap_or(&self.rest).trim()
    }

    /// `what` is a key of the message.
    fn needs(&self, what: &'static str, size: Size) -> ReadError {
        let error = ReadError::named("error-statement-needs", &self.name);
        error.with("what", Argument::Literal(what)).with_number("side", size.side())
    }
}

/// `9` or `9x9`.
pub(super) fn size(statement: &Statement) -> Result<Size, ReadError> {
    let text = statement.rest.replace(['x', 'X', '×'], " ");
    let sides: Result<Vec<usize>, _> = words(&text).map(str::parse).collect();
    match sides.unwrap_or_default()[..] {
        [side] => supported_size(side),
        [rows, columns] if rows == columns => supported_size(rows),
        [rows, columns] => Err(ReadError::new("error-oblong")
            .with_number("rows", rows)
            .with_number("columns", columns)),
        _ => Err(statement.needs("number", Size::Nine)),
    }
}

/// With no `size`, it is that of a grid, or else the usual one.
fn board_size(statements: &[Statement], usual: Option<Size>) -> Result<Size, ReadError> {
    if let Some(stated) = statements.iter().find(|it| it.keyword == Some(Keyword::Size)) {
        return size(stated).map_err(|error| error.at(stated.line));
    }
    let of_grid = statements.iter().find_map(|grid| match &grid.rows[..] {
        [] => None,
        [_] => Size::with_side(grid.symbol_count().isqrt()),
        [(_, first), ..] => Size::with_side(symbols(first).len()),
    });
    Ok(usual.or(of_grid).unwrap_or(Size::Nine))
}

pub(super) fn read(statements: &[Statement], usual_size: Option<Size>) -> Read {
    let mut setup = Setup::classic(Grid::empty(board_size(statements, usual_size)?));
    let (mut rule_lines, mut prose, mut win_message) = (Vec::new(), Vec::new(), Vec::new());
    for statement in statements {
        match statement.keyword {
            Some(Keyword::Prose) => prose.push(statement.text()),
            Some(Keyword::WinMessage) => win_message.push(statement.text()),
            _ => apply(statement, &mut setup).map_err(|error| error.at(statement.line))?,
        }
        rule_lines.resize(setup.rules.len(), statement.line);
    }
    let [prose, win_message] = [prose, win_message].map(|it| it.join("\n").trim().to_owned());
    if !prose.is_empty() || !win_message.is_empty() {
        let published = setup.published_mut();
        (published.prose, published.win_message) = (prose, win_message);
    }
    let rules = setup.prepare().map_err(|error| {
        let is_at_fault = |rule: &Rule| match error {
            RuleError::NeedsBoxes(kind) => rule.kind == kind,
            _ => error == RuleError::Regions && rule.is_layout(),
        };
        let line = setup.rules.iter().rposition(is_at_fault).map_or(0, |at| rule_lines[at]);
        ReadError::from(error).at(line)
    })?;
    if let Some(stored) = rules.published().and_then(|it| it.solution.as_ref())
        && !rules.are_solved_by(&setup.clues, stored)
    {
        let stated = statements.iter().rfind(|it| it.keyword == Some(Keyword::Solution));
        return Err(solution::breaks_rules().at(stated.map_or(0, |it| it.line)));
    }
    setup.hide_givens_under_fog();
    Record::new(setup)
}

fn apply(statement: &Statement, setup: &mut Setup) -> Result<(), ReadError> {
    let size = setup.size();
    let operands = || Operands::read(&statement.rest, size);
    match statement.keyword.ok_or_else(|| unknown(&statement.rest))? {
        Keyword::Size | Keyword::Prose | Keyword::WinMessage => {}
        Keyword::Title => setup.title = statement.text().into(),
        Keyword::Author => setup.author += &format!(" {}", statement.text()),
        Keyword::Given if statement.is_grid() && statement.symbol_count() > 2 => {
            let grid = digit_grid(statement, size)?;
            grid.filled().try_for_each(|given| give(given, &mut setup.clues))?;
        }
        Keyword::Given => {
            let Operands { cells, numbers } = operands()?;
            let digits: Option<Vec<Digit>> = numbers.iter().map(|&it| digit(it, size)).collect();
            let digits =
                digits.filter(|it| !cells.is_empty() && [1, cells.len()].contains(&it.len()));
            let digits = digits.ok_or_else(|| statement.needs("digits", size))?;
            let mut givens = cells.into_iter().zip(digits.into_iter().cycle());
            givens.try_for_each(|given| give(given, &mut setup.clues))?;
        }
        Keyword::Solution => {
            let grid = digit_grid(statement, size)?;
            check_count("error-cell-count", grid.filled().count(), size.area())?;
            setup.published_mut().solution = Some(grid);
        }
        Keyword::Fog => {
            let Operands { cells, numbers } = operands()?;
            numbers.is_empty().then_some(()).ok_or_else(|| statement.needs("no-number", size))?;
            let fog = setup.published_mut().fog.get_or_insert_default();
            fog.lit = fog.lit | CellSet::from(cells);
        }
        Keyword::Rules(kinds) if kinds[0].form() == Form::Regions => {
            let labels = grid_symbols(statement, size)?.into_iter();
            let labels = Vec::from_iter(labels.map(|(_, label)| label.to_ascii_lowercase()));
            setup.rules.extend(Rule::jigsaw(size, &labels));
        }
        Keyword::Rules(kinds) => {
            for &kind in kinds {
                let rules = rules(statement, kind, operands()?, size)?;
                // `diagonal` and `diagonal+` name one rule twice.
                let is_new = |rule: &Rule| !rule.cells.is_empty() || !setup.rules.contains(rule);
                let rules = Vec::from_iter(rules.into_iter().filter(is_new));
                setup.rules.extend(rules);
            }
        }
    }
    Ok(())
}

fn unknown(line: &str) -> ReadError {
    let is_name = |word: &&str| !word.contains(|it: char| it.is_ascii_digit());
    let name = Vec::from_iter(words(line).take_while(is_name)).join(" ");
    let name = if name.is_empty() { line.trim() } else { &name };
    match keywords::nearest(name) {
        Some(nearest) => ReadError::named("error-misspelt-statement", name)
            .with("nearest", Argument::Literal(nearest)),
        None => ReadError::named("error-unknown-statement", name),
    }
}

fn digit(number: u32, size: Size) -> Option<Digit> {
    Digit::new(number.try_into().ok()?).filter(|&digit| size.shape().digits().contains(digit))
}

fn give((cell, digit): (Cell, Digit), clues: &mut Grid) -> Result<(), ReadError> {
    if clues[cell].is_some_and(|earlier| earlier != digit) {
        return Err(ReadError::in_cell("error-given-twice", clues.size(), cell));
    }
    clues.set(cell, Some(digit));
    Ok(())
}

/// One for each cell, with its line.
fn grid_symbols(statement: &Statement, size: Size) -> Result<Vec<(usize, &str)>, ReadError> {
    let mut all = Vec::new();
    for (line, row) in &statement.rows {
        let row = symbols(row);
        if statement.rows.len() > 1 {
            check_count("error-row-length", row.len(), size.side()).map_err(|it| it.at(*line))?;
        }
        all.extend(row.into_iter().map(|symbol| (*line, symbol)));
    }
    check_count("error-cell-count", all.len(), size.area()).map(|()| all)
}

fn digit_grid(statement: &Statement, size: Size) -> Result<Grid, ReadError> {
    let mut grid = Grid::empty(size);
    for (cell, (line, symbol)) in size.shape().cells().zip(grid_symbols(statement, size)?) {
        if !symbol.chars().all(|it| Mark::Char(it).is_blank()) {
            let number = u32::from_str_radix(symbol, if symbol.len() == 1 { 17 } else { 10 });
            let digit = number.ok().and_then(|number| digit(number, size));
            grid.set(
                cell,
                Some(digit.ok_or_else(|| ReadError::stray(symbol, size, cell).at(line))?),
            );
        }
    }
    Ok(grid)
}

/// A rule of one cell may be stated for several at once.
fn rules(
    statement: &Statement,
    kind: RuleKind,
    Operands { cells, mut numbers }: Operands,
    size: Size,
) -> Result<Vec<Rule>, ReadError> {
    if kind.numbers() == Numbers::Several && size.side() < 10 {
        let figures = String::from_iter(numbers.iter().map(u32::to_string));
        numbers = figures.chars().filter_map(|it| it.to_digit(10)).collect();
    }
    let groups = match kind.form() {
        Form::Cell | Form::Candidates if !cells.is_empty() => cells.chunks(1).collect(),
        _ => vec![&cells[..]],
    };
    let rule = |cells| {
        let rule =
            fits(kind.numbers(), &numbers).then(|| Rule::entered(kind, size, cells, &numbers));
        let fault = || statement.needs(lack(kind, size, cells, &numbers), size);
        rule.and_then(Result::ok).ok_or_else(fault)
    };
    groups.into_iter().map(rule).collect()
}

fn fits(expected: Numbers, numbers: &[u32]) -> bool {
    match expected {
        Numbers::None => numbers.is_empty(),
        Numbers::Optional => numbers.len() <= 1,
        Numbers::Required => numbers.len() == 1,
        Numbers::Several => !numbers.is_empty(),
    }
}

/// What a refused rule needs, as a key of `error-statement-needs`.
fn lack(kind: RuleKind, size: Size, cells: &[Cell], numbers: &[u32]) -> &'static str {
    let is_entered = |number| Rule::entered(kind, size, cells, &[number]).is_ok();
    let has_other_number = !numbers.is_empty() && [1, 5].into_iter().any(is_entered);
    let is_line = !cells.is_empty() && cells.windows(2).all(|pair| pair[0] != pair[1]);
    match (kind.numbers(), kind.form()) {
        (Numbers::None, _) if !numbers.is_empty() => "no-number",
        (Numbers::Several, form)
            if has_other_number || numbers.is_empty() || form != Form::Corner =>
        {
            "digits"
        }
        (expected, _) if !fits(expected, numbers) => "number",
        _ if has_other_number => "other-number",
        (_, Form::Global | Form::Negative | Form::Windows) if !cells.is_empty() => "no-cells",
        (_, Form::Cell | Form::Area | Form::Cage | Form::Product) => "area",
        (_, Form::Edge | Form::Sign) => "pair",
        (_, Form::Line | Form::ValuedLine) if !is_line => "line",
        (_, Form::Arrow) => "arrow",
        (_, Form::Diagonal | Form::RowOrColumn) => "outside",
        (_, Form::Corner) => "corner",
        (_, Form::Copy) => "copy",
        _ => "other",
    }
}
