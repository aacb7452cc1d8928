//! The game IDs of Simon Tatham's Solo, where a letter skips blanks: `2x2:c2_2f4_3c`.
//!
//! A jigsaw adds the walls of its regions after a comma, and a killer its cages' walls and their sums.

use sparkdoku_engine::{Cell, CellSet, Digit, Division, Grid, Rule, RuleKind, Rules, Setup, Size};

use crate::{
    Read, ReadError, Record, cages,
    error::{check_count, supported_size},
    text,
};

/// `z` stands for this many open edges, with no wall after them. Any other letter ends in a wall.
const OPEN_IN_Z: usize = 26;

pub(crate) fn read(text: &str) -> Option<Read> {
    // The ID may end an address of Solo's page.
    let word = text.split_whitespace().find(|word| word.contains(':'))?.rsplit('#').next()?;
    let (kind, cells) = word.split_once(':')?;
    let (height, rest) = number(kind)?;
    let (width, flags) = match rest.strip_prefix('x').and_then(number) {
        Some((width, flags)) => (width, flags),
        None => (1, rest.starts_with('j').then_some(rest)?),
    };
    // `9x9:` also labels puzzles in other formats.
    let is_id = cells.contains(|symbol: char| symbol.is_ascii_lowercase() || symbol == '_')
        && !cells.contains('.');
    let names_variant = !flags.is_empty() && flags.chars().all(|flag| "jkx".contains(flag));
    if !is_id && !names_variant || !flags.chars().all(|flag| flag.is_ascii_alphanumeric()) {
        return None;
    }
    let decoded = decode(&cells.replace("%2C", ","), [height, width], flags);
    let is_label =
        decoded.is_err() && text::has_whole_grid(cells) && !flags.contains(['k', 'j', 'x']);
    (!is_label).then(|| decoded.and_then(Record::new))
}

fn damaged() -> ReadError {
    ReadError::damaged("solo-id")
}

fn decode(text: &str, [height, width]: [usize; 2], flags: &str) -> Result<Setup, ReadError> {
    let (is_jigsaw, side) = (flags.contains('j'), height.saturating_mul(width));
    if !is_jigsaw && (Size::with_side(side).is_none() || height.min(width) == 1) {
        let error = ReadError::new("error-other-boxes");
        return Err(error.with_number("rows", height).with_number("columns", width));
    }
    let size = supported_size(side)?;
    let mut parts = text.split(',');
    let mut next = || parts.next().ok_or_else(damaged);
    let mut clues = Grid::empty(size);
    for (cell, value) in size.shape().cells().zip(numbers(next()?, size)?) {
        let digit = |value| {
            let digit = u8::try_from(value).ok().filter(|_| value <= side).and_then(Digit::new);
            digit.ok_or_else(|| ReadError::stray(value, size, cell))
        };
        clues.set(cell, value.map(digit).transpose()?);
    }
    let mut rules = Vec::new();
    if is_jigsaw {
        let regions = groups(next()?, size).ok_or_else(damaged)?;
        let region_of = |cell| regions.iter().position(|region| region.contains(cell));
        rules.extend(Rule::jigsaw(size, &Vec::from_iter(size.shape().cells().map(region_of))));
    } else {
        let places = size.shape().cells().map(|cell| size.shape().position(cell));
        let boxes = places.map(|(row, column)| (row / height, column / width));
        rules.extend(Rule::jigsaw(size, &Vec::from_iter(boxes)));
    }
    if flags.contains('k') {
        let (groups, sums) = (groups(next()?, size).ok_or_else(damaged)?, numbers(next()?, size)?);
        let sum_at = |cell: Cell| sums[cell.index()].unwrap_or(0).try_into().unwrap_or(u16::MAX);
        let cages =
            cages::rules(&groups, sum_at).filter(|it| it.iter().all(|cage| cage.value().is_some()));
        rules.extend(cages.ok_or_else(damaged)?);
    }
    rules.extend(cages::DIAGONALS.map(Rule::global).into_iter().filter(|_| flags.contains('x')));
    if parts.next().is_some() { Err(damaged()) } else { Ok(Setup::new(clues, rules)) }
}

/// Each cell's number, if it has one.
fn numbers(mut text: &str, size: Size) -> Result<Vec<Option<usize>>, ReadError> {
    let mut numbers = Vec::new();
    while let Some(symbol) = text.chars().next() {
        if let Some((value, rest)) = number(text) {
            numbers.push(Some(value));
            text = rest;
            continue;
        }
        match symbol {
            'a'..='z' => numbers.extend(('a'..=symbol).map(|_| None)),
            '_' => {}
            _ => return Err(damaged()),
        }
        text = &text[1..];
    }
    check_count("error-line-length", numbers.len(), size.area()).map(|()| numbers)
}

/// The number at the start, and what follows it.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// In Solo's order: those within each row, then those within each column.
fn edges(size: Size) -> Vec<[Cell; 2]> {
    let position = |cell| size.shape().position(cell);
    let mut edges = Vec::from_iter(size.shape().edges());
    edges.sort_by_key(|&[a, b]| (position(a).0 != position(b).0).then(|| position(a).1));
    edges
}

/// The regions or cages that the walls enclose. One more wall ends the list.
fn groups(walls: &str, size: Size) -> Option<Vec<CellSet>> {
    walls.chars().all(|symbol| symbol == '_' || symbol.is_ascii_lowercase()).then_some(())?;
    let edges = edges(size);
    let decode = |open_in_z| {
        let mut is_open = Vec::new();
        for symbol in walls.chars() {
            is_open.extend(('a'..=symbol).take(open_in_z).map(|_| true));
            is_open.extend((symbol != 'z').then_some(false));
        }
        (is_open.len() == edges.len() + 1).then_some(is_open)
    };
    // Our earlier IDs have a `z` for one edge fewer.
    let is_open = decode(OPEN_IN_Z).or_else(|| decode(OPEN_IN_Z - 1))?;
    let open =
        Vec::from_iter(edges.into_iter().zip(is_open).filter_map(|(edge, is)| is.then_some(edge)));
    Some(cages::groups(size, |edge| open.contains(&edge)))
}

pub(crate) fn write(clues: &Grid, rules: &Rules) -> Result<String, &'static str> {
    let (shape, size) = (rules.shape(), rules.size());
    if shape.division() == Division::Undivided {
        return Err("its boards have boxes or regions");
    } else if !cages::has_only(rules, &[RuleKind::Jigsaw, RuleKind::Cage]) {
        return Err("it has no rules but regions, diagonals and cages");
    } else if rules.has(RuleKind::Cage) && size > Size::Nine {
        return Err("it has no killer larger than 9×9");
    }
    let mut kind = format!("{}x{}", size.box_rows(), size.box_columns());
    let mut parts = vec![write_numbers(size, |cell| clues[cell].map(|digit| digit.get().into()))];
    if shape.is_jigsaw() {
        let is_open = |[a, b]: [Cell; 2]| shape.region_of(a) == shape.region_of(b);
        if cages::groups(size, is_open).len() != size.side() {
            return Err("each of its regions must be in one piece");
        }
        kind = format!("{}j", size.side());
        parts.push(write_walls(size, is_open));
    }
    kind.extend(cages::has_diagonals(rules)?.then_some('x'));
    if rules.has(RuleKind::Cage) {
        let cages = cages::by_cell(rules)?;
        if cages.iter().any(|cage| cage.cells.len() == 1) {
            return Err("it has no cage of one cell");
        }
        kind.push('k');
        parts.push(write_walls(size, |[a, b]| cages[a.index()] == cages[b.index()]));
        parts.push(write_numbers(size, |cell| cages::sum_in(cages[cell.index()], cell)));
    }
    Ok(format!("{kind}:{}", parts.join(",")))
}

fn write_numbers(size: Size, number: impl Fn(Cell) -> Option<u16>) -> String {
    let mut text = String::new();
    for cell in size.shape().cells() {
        match (number(cell), text.chars().last()) {
            (Some(number), Some('0'..='9')) => text += &format!("_{number}"),
            (Some(number), _) => text += &number.to_string(),
            (None, Some(run @ 'a'..='y')) => {
                text.replace_range(text.len() - 1.., &char::from(run as u8 + 1).to_string())
            }
            (None, _) => text.push('a'),
        }
    }
    text
}

fn write_walls(size: Size, is_open: impl Fn([Cell; 2]) -> bool) -> String {
    let letters = |run: &[[Cell; 2]]| {
        let last = ('a'..='y').take(run.len() % OPEN_IN_Z).last().unwrap_or('_');
        "z".repeat(run.len() / OPEN_IN_Z) + &last.to_string()
    };
    edges(size).split(|&edge| !is_open(edge)).map(letters).collect()
}
