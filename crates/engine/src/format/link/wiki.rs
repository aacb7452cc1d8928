//! SudokuWiki's packed forms, which give each cell of a 9×9 a few characters.
//!
//! After `S9B` they are a base-36 number: 1–9 a clue, 10–18 an entry, else 18 plus a mask of
//! candidates. Another first letter is a variant, whose regions or cages are above the lowest ten bits.
//! In the older form they are base 32: the mask shifted left, plus 1 for a clue.

use super::Read;
use crate::{
    Cell, Digit, DigitSet, Grid, Rules, Size,
    format::{
        Record, cages, candidates,
        error::{Cause, Source, Variant},
        pencil,
        rows::Rows,
    },
    rules::{Kind, Rule},
    search::Search,
};

const CELLS: usize = 81;
const FIELD_BITS: u32 = 10;
const SUM_BITS: u32 = 6;
const LARGEST_SUM: u16 = 45;
const COLOURS: u32 = 5;
/// An entry is written as its digit plus this.
const ENTRY: u32 = 9;
/// Keeps a very hard killer from stalling the reader.
const SEARCH_SLICES: usize = 200;

struct Page {
    /// How its codes start.
    code: &'static str,
    /// What its address has in it, whatever the case.
    name: &'static str,
    /// The characters for each cell.
    width: usize,
    variant: Option<Variant>,
}

const PAGES: [Page; 5] = [
    Page { code: "X9B", name: "SudokuX.aspx", width: 2, variant: Some(Variant::Diagonal) },
    Page { code: "W9B", name: "Windoku.aspx", width: 2, variant: Some(Variant::Windoku) },
    Page { code: "J9B", name: "Jigsaw.aspx", width: 3, variant: Some(Variant::Jigsaw) },
    Page { code: "L9B", name: "KillerSudoku.aspx", width: 4, variant: Some(Variant::Killer) },
    Page { code: "S9B", name: "sudoku.htm", width: 2, variant: None },
];

#[derive(Clone, Copy)]
enum Field {
    Clue(Digit),
    Entry(Digit),
    Notes(DigitSet),
}

/// `value` is all of the parameter, with any commas.
pub(super) fn read(address: &str, value: &str, rows: &Rows) -> Option<Read> {
    let address = address.to_ascii_lowercase();
    let address = address.split_once("sudokuwiki.org").map_or("", |(_, page)| page);
    if address.contains("colour") {
        return Some(Err(Cause::Variant(Variant::Unknown).at(rows.line)));
    }
    let is_named = |page: &&Page| {
        address.contains(&page.name[..6].to_ascii_lowercase())
            && (page.code != "X9B" || address.contains("sudokux"))
    };
    let page = PAGES.iter().find(|page| page.variant.is_some() && value.starts_with(page.code));
    let page = page.or_else(|| PAGES.iter().find(is_named)).unwrap_or(&PAGES[4]);
    let first = value.split(',').next()?.trim_end_matches('.');
    let is_old = first.len() == 2 * CELLS || !address.is_empty() && first.len() > 100;
    let is_old = is_old && first.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let decoded = match (page.variant, first.strip_prefix(page.code)) {
        (Some(variant), _) if !rows.takes_variants => {
            return Some(Err(Cause::Variant(variant).at(rows.line)));
        }
        (_, Some(packed)) => {
            numbers(packed, page.width, 36).and_then(|numbers| decode(&numbers, page.variant))
        }
        (Some(Variant::Killer), _) => old_killer(value),
        (Some(Variant::Jigsaw), _) => return Some(Err(Cause::NeedsServer.at(rows.line))),
        (variant, _) if is_old => numbers(first, 2, 32).and_then(|numbers| {
            Some((numbers.into_iter().map(old_field).collect::<Option<_>>()?, rules(&[], variant)?))
        }),
        (None, _) => return None,
        (variant, _) => {
            let digits = value.split(',').next()?.replace('.', "0");
            numbers(&digits, 1, 10).and_then(|numbers| decode(&numbers, variant))
        }
    };
    let decoded = decoded.ok_or(Cause::Damaged(Source::Link).at(rows.line));
    Some(decoded.and_then(|(fields, rules)| record(&fields, rules, rows.line)))
}

/// The code without an address, as the site also exports it.
pub(super) fn read_bare(word: &str, rows: &Rows) -> Option<Read> {
    let is_packed =
        word.len() > 2 * CELLS + 2 && PAGES.iter().any(|page| word.starts_with(page.code));
    let is_old_killer = word.len() == 3 * CELLS + 1 && old_killer(word).is_some();
    let address = if is_old_killer { "sudokuwiki.org/killer" } else { "" };
    (is_packed || is_old_killer).then(|| read(address, word, rows))?
}

fn numbers(text: &str, width: usize, base: u32) -> Option<Vec<u32>> {
    let number = |at| u32::from_str_radix(text.get(at * width..(at + 1) * width)?, base).ok();
    (text.len() == width * CELLS).then(|| (0..CELLS).map(number).collect())?
}

fn decode(numbers: &[u32], variant: Option<Variant>) -> Option<(Vec<Field>, Vec<Rule>)> {
    let has_upper_bits = matches!(variant, Some(Variant::Jigsaw | Variant::Killer));
    let field =
        |&number: &u32| new_field(if has_upper_bits { number % (1 << FIELD_BITS) } else { number });
    let upper = Vec::from_iter(numbers.iter().map(|number| number >> FIELD_BITS));
    Some((numbers.iter().map(field).collect::<Option<_>>()?, rules(&upper, variant)?))
}

/// `upper` has each cell's region, or its colour and sum. Touching cells of one colour are a cage.
fn rules(upper: &[u32], variant: Option<Variant>) -> Option<Vec<Rule>> {
    Some(match variant {
        Some(Variant::Diagonal) => cages::diagonals().into(),
        Some(Variant::Windoku) => vec![Rule::global(Kind::Windoku)],
        Some(Variant::Jigsaw) => Vec::from_iter(Rule::jigsaw(Size::Nine, upper)),
        Some(Variant::Killer) => {
            let colour = |cell: Cell| upper[cell.index()] >> SUM_BITS;
            let groups = cages::groups(Size::Nine, |[a, b]| colour(a) == colour(b));
            cages::rules(&groups, |cell| (upper[cell.index()] % (1 << SUM_BITS)) as u16)?
        }
        _ => Vec::new(),
    })
}

/// A colour for each cell, a comma, and two numerals of a sum for each cell.
fn old_killer(value: &str) -> Option<(Vec<Field>, Vec<Rule>)> {
    let (colours, sums) = value.trim_end_matches('.').split_once(',')?;
    let cells = numbers(colours, 1, 10)?.into_iter().zip(numbers(sums, 2, 10)?);
    let packed =
        |(colour, sum)| (sum < 1 << SUM_BITS).then_some((colour << SUM_BITS | sum) << FIELD_BITS);
    decode(&cells.map(packed).collect::<Option<Vec<u32>>>()?, Some(Variant::Killer))
}

fn new_field(number: u32) -> Option<Field> {
    match number {
        1..=9 => Digit::new(number as u8).map(Field::Clue),
        10..=18 => Digit::new(number as u8 - 9).map(Field::Entry),
        0..=529 => Some(Field::Notes(pencil::from_mask(number.saturating_sub(18) as u16))),
        _ => None,
    }
}

fn old_field(number: u32) -> Option<Field> {
    let digits = pencil::from_mask(number as u16 >> 1);
    match digits.single() {
        digit if number & 1 == 1 => digit.map(Field::Clue),
        digit => Some(digit.map_or(Field::Notes(digits), Field::Entry)),
    }
}

fn record(fields: &[Field], rules: Vec<Rule>, line: usize) -> Read {
    let (mut clues, mut written) = (Grid::empty(Size::Nine), Vec::new());
    // A board that was typed into the solver may mark no digit as a clue. A killer needs none.
    let has_clues = fields.iter().any(|field| matches!(field, Field::Clue(_)))
        || rules.iter().any(|rule| rule.kind == Kind::Cage);
    for (cell, &field) in Size::Nine.shape().cells().zip(fields) {
        match field {
            Field::Entry(digit) if has_clues => {
                written.push((cell, (Some(digit), DigitSet::default())))
            }
            Field::Clue(digit) | Field::Entry(digit) => clues.set(cell, Some(digit)),
            Field::Notes(notes) => written.push((cell, (None, notes))),
        }
    }
    let record = Record::of_setup(crate::Setup::new(clues, rules.clone()), line)?;
    let mut record = record.with_progress(written.iter().copied());
    if record.rules().has(Kind::Cage) && entries_are_clues(&record) {
        let clues = record.position().board().clone();
        written.retain(|(_, (_, notes))| !notes.is_empty());
        record = Record::of_setup(crate::Setup::new(clues, rules), line)?.with_progress(written);
    }
    Ok(candidates::with_notes(record))
}

/// The site's killers have no clues, so those of others stand as entries. They fit the cages, and
/// either the cages need them or the board has none of the notes that solving on the site leaves.
fn entries_are_clues(killer: &Record) -> bool {
    let (position, rules) = (killer.position(), killer.rules());
    let has_solutions = |grid, count| {
        let found = Search::under(rules, grid, count).finish_within(SEARCH_SLICES);
        found.is_some_and(|found| found.count == count)
    };
    let has_notes = rules.shape().cells().any(|cell| !position.notes(cell).is_empty());
    position.board() != position.clues()
        && has_solutions(position.board(), 1)
        && (!has_notes || has_solutions(position.clues(), 2))
}

pub(in crate::format) fn write(clues: &Grid, rules: &Rules) -> Result<String, &'static str> {
    let shape = rules.shape();
    let has = |kinds: &[Kind]| rules.list().iter().all(|rule| kinds.contains(&rule.kind));
    let variant = match () {
        _ if rules.size() != Size::Nine => return Err("it has only 9×9 boards"),
        _ if rules.is_classic() => None,
        _ if cages::has_only(rules, &[]) && cages::has_diagonals(rules) == Some(true) => {
            Some(Variant::Diagonal)
        }
        _ if has(&[Kind::Windoku]) => Some(Variant::Windoku),
        _ if has(&[Kind::Jigsaw]) => Some(Variant::Jigsaw),
        _ if has(&[Kind::Cage]) => Some(Variant::Killer),
        _ => {
            return Err(
                "it has just one of these at a time: both diagonals, windoku, regions or cages",
            );
        }
    };
    let upper = match variant {
        Some(Variant::Jigsaw) => shape.cells().map(|cell| shape.region_of(cell) as u32).collect(),
        Some(Variant::Killer) => colours_and_sums(rules)?,
        _ => vec![0; CELLS],
    };
    let page = PAGES.iter().find(|page| page.variant == variant).unwrap_or(&PAGES[4]);
    // The site drops a killer's clues, but keeps its entries.
    let offset = if variant == Some(Variant::Killer) { ENTRY } else { 0 };
    let mut link = format!("https://www.sudokuwiki.org/{}?bd={}", page.name, page.code);
    for (cell, upper) in shape.cells().zip(upper) {
        let field = clues[cell].map_or(0, |digit| u32::from(digit.get()) + offset);
        let number = upper << FIELD_BITS | field;
        let places = (0..page.width as u32).rev();
        link.extend(
            places.filter_map(|place| char::from_digit(number / 36u32.pow(place) % 36, 36)),
        );
    }
    Ok(link)
}

/// Each cell's colour, and its cage's sum in the cage's first cell.
fn colours_and_sums(rules: &Rules) -> Result<Vec<u32>, &'static str> {
    let cage_of = cages::by_cell(rules).ok_or(
        "its cages must cover the board, each in one piece, with a sum and with no overlap",
    )?;
    if cage_of.iter().any(|cage| cage.value() > Some(LARGEST_SUM)) {
        return Err("it has no sum above 45");
    }
    let first_of = Vec::from_iter(cage_of.iter().filter_map(|cage| cage.cell_set().first()));
    let mut touching = vec![Vec::new(); CELLS];
    for edge in rules.shape().edges() {
        let [a, b] = edge.map(|cell| first_of[cell.index()].index());
        if a != b {
            touching[a].push(b);
            touching[b].push(a);
        }
    }
    let mut colours = [None; CELLS];
    if !colour(&touching, &mut colours) {
        return Err("its cages have only five colours");
    }
    let number = |(cell, first): (Cell, Cell)| {
        let sum = cage_of[cell.index()].value().filter(|_| cell == first).unwrap_or(0);
        colours[first.index()].unwrap_or(0) << SUM_BITS | u32::from(sum)
    };
    Ok(rules.shape().cells().zip(first_of).map(number).collect())
}

/// Gives cages that touch different colours, the cage with the least choice first. Both lists go by a
/// cage's first cell.
fn colour(touching: &[Vec<usize>], colours: &mut [Option<u32>; CELLS]) -> bool {
    let free = |cage: usize| {
        let is_free = |&it: &u32| touching[cage].iter().all(|&other| colours[other] != Some(it));
        (cage, Vec::from_iter((0..COLOURS).filter(is_free)))
    };
    let open = (0..CELLS).filter(|&cage| colours[cage].is_none() && !touching[cage].is_empty());
    let Some((cage, free)) = open.map(free).min_by_key(|(_, free)| free.len()) else { return true };
    for choice in free {
        colours[cage] = Some(choice);
        if colour(touching, colours) {
            return true;
        }
    }
    colours[cage] = None;
    false
}
