//! The game IDs of Simon Tatham's Solo, where a letter skips blanks: `2x2:c2_2f4_3c`.
//!
//! A jigsaw adds the walls of its regions after a comma, and a killer its cages' walls and their sums.

use super::{
    ReadError, Record, cages,
    error::{Cause, Source, Variant},
    rows::Rows,
    scan,
};
use crate::{
    Cell, CellSet, Digit, Grid, Rules, Setup, Size,
    rules::{Kind, Rule, jigsaw},
};

const DAMAGED: Cause = Cause::Damaged(Source::SoloId);
/// `z` stands for this many open edges, with no wall after them. Any other letter ends in a wall.
const OPEN_IN_Z: usize = 26;

pub(super) fn read(text: &str, rows: &Rows) -> Option<Result<Record, ReadError>> {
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
    let variants = [('k', Variant::Killer), ('j', Variant::Jigsaw), ('x', Variant::Diagonal)];
    let variant = variants.into_iter().find(|&(flag, _)| flags.contains(flag));
    let decoded = match variant {
        Some((_, variant)) if !rows.takes_variants => Err(Cause::Variant(variant)),
        _ => decode(&cells.replace("%2C", ","), [height, width], flags),
    };
    if decoded.is_err() && scan::has_whole_grid(cells) && variant.is_none() {
        return None;
    }
    let decoded = decoded.map_err(|cause| cause.at(rows.line));
    Some(decoded.and_then(|setup| Record::of_setup(setup, rows.line)))
}

fn decode(text: &str, [height, width]: [usize; 2], flags: &str) -> Result<Setup, Cause> {
    let is_jigsaw = flags.contains('j');
    let side = height.saturating_mul(width);
    let has_boxes = |size: &Size| is_jigsaw || height.min(width) == size.box_rows();
    let size = Size::with_side(side).filter(has_boxes).ok_or(match is_jigsaw {
        true => Cause::OtherSize(side),
        false => Cause::OtherBoxes { rows: height, columns: width },
    })?;
    let mut parts = text.split(',');
    let mut next = || parts.next().ok_or(DAMAGED);
    let mut clues = Grid::empty(size);
    for (cell, value) in size.shape().cells().zip(numbers(next()?, size)?) {
        let digit = |value| {
            let digit = u8::try_from(value).ok().filter(|_| value <= side).and_then(Digit::new);
            digit.ok_or_else(|| Cause::stray(value, size, cell))
        };
        clues.set(cell, value.map(digit).transpose()?);
    }
    let mut rules = Vec::new();
    if is_jigsaw {
        let regions = groups(next()?, size).ok_or(DAMAGED)?;
        let region_of = |cell| regions.iter().position(|region| region.contains(cell));
        rules.extend(Rule::jigsaw(size, &Vec::from_iter(size.shape().cells().map(region_of))));
    } else if height > width {
        rules.extend(jigsaw::tall_boxes(size));
    }
    if flags.contains('k') {
        let (groups, sums) = (groups(next()?, size).ok_or(DAMAGED)?, numbers(next()?, size)?);
        let sum_at = |cell: Cell| sums[cell.index()].unwrap_or(0).try_into().unwrap_or(u16::MAX);
        let cages =
            cages::rules(&groups, sum_at).filter(|it| it.iter().all(|cage| cage.value().is_some()));
        rules.extend(cages.ok_or(DAMAGED)?);
    }
    rules.extend(cages::diagonals().into_iter().filter(|_| flags.contains('x')));
    if parts.next().is_some() { Err(DAMAGED) } else { Ok(Setup::new(clues, rules)) }
}

/// Each cell's number, if it has one.
fn numbers(mut text: &str, size: Size) -> Result<Vec<Option<usize>>, Cause> {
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
            _ => return Err(DAMAGED),
        }
        text = &text[1..];
    }
    let (found, expected) = (numbers.len(), size.area());
    (found == expected).then_some(numbers).ok_or(Cause::LineLength { found, expected })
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

pub(super) fn write(clues: &Grid, rules: &Rules) -> Result<String, &'static str> {
    let (shape, size) = (rules.shape(), rules.size());
    if !cages::has_only(rules, &[Kind::Jigsaw, Kind::Cage]) {
        return Err("it has no rules but regions, diagonals and cages");
    } else if rules.has(Kind::Cage) && size > Size::Nine {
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
    let has_diagonals = cages::has_diagonals(rules).ok_or("it has both diagonals or neither")?;
    kind.extend(has_diagonals.then_some('x'));
    if rules.has(Kind::Cage) {
        let cages: Vec<&Rule> = cages::by_cell(rules).ok_or(
            "its cages must cover the board, each in one piece, with a sum and with no overlap",
        )?;
        if cages.iter().any(|cage| cage.cells.len() == 1) {
            return Err("it has no cage of one cell");
        }
        let sum = |cell: Cell| {
            cages[cell.index()]
                .value()
                .filter(|_| cages[cell.index()].cell_set().first() == Some(cell))
        };
        kind.push('k');
        parts.extend([
            write_walls(size, |[a, b]| cages[a.index()] == cages[b.index()]),
            write_numbers(size, sum),
        ]);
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
