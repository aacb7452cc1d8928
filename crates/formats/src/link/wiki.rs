//! SudokuWiki's packed forms, which give each cell of a 9×9 a few characters.
//!
//! After `S9B` they are a base-36 number: 1–9 a clue, 10–18 an entry, else 18 plus a mask of
//! candidates. Another first letter is a variant, whose regions or cages are above the lowest ten bits.
//! In the older form they are base 32: the mask shifted left, plus 1 for a clue.

use sparkdoku_engine::{Cell, Digit, Grid, Rule, RuleKind, Rules, Size};

use crate::{
    PlayedGrid, Read, ReadError, Record, cages, candidates, mark, played_grid::Content, solution,
};

const CELLS: usize = 81;
const FIELD_BITS: u32 = 10;
const SUM_BITS: u32 = 6;
const LARGEST_SUM: u16 = 45;
const COLOURS: u32 = 5;
/// An entry is written as its digit plus this.
const ENTRY: u32 = 9;

struct Page {
    /// How its codes start.
    code: &'static str,
    /// Its address has the first six letters in it, whatever the case.
    name: &'static str,
    /// The characters for each cell.
    width: usize,
    kinds: &'static [RuleKind],
}

const PAGES: [Page; 5] = [
    Page { code: "X9B", name: "SudokuX.aspx", width: 2, kinds: &cages::DIAGONALS },
    Page { code: "W9B", name: "Windoku.aspx", width: 2, kinds: &[RuleKind::Windoku] },
    Page { code: "J9B", name: "Jigsaw.aspx", width: 3, kinds: &[RuleKind::Jigsaw] },
    Page { code: "L9B", name: "KillerSudoku.aspx", width: 4, kinds: &[RuleKind::Cage] },
    Page { code: "S9B", name: "sudoku.htm", width: 2, kinds: &[] },
];

type Board = (Vec<Content>, Vec<Rule>);

/// `value` is all of the parameter, with any commas.
pub(crate) fn read(address: &str, value: &str) -> Option<Read> {
    let address = address.to_ascii_lowercase();
    let address = address.split_once("sudokuwiki.org").map_or("", |(_, page)| page);
    if address.contains("colour") {
        return Some(Err(ReadError::new("error-other-rules")));
    }
    let is_named = |page: &&Page| {
        address.contains(&page.name[..6].to_ascii_lowercase())
            && (page.code != "X9B" || address.contains("sudokux"))
    };
    let page = PAGES[..4].iter().find(|page| value.starts_with(page.code));
    let page = page.or_else(|| PAGES.iter().find(is_named)).unwrap_or(&PAGES[4]);
    let first = value.split(',').next()?.trim_end_matches('.');
    let is_old = first.len() == 2 * CELLS || !address.is_empty() && first.len() > 100;
    let is_old = is_old && first.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let board = match (page.kinds, first.strip_prefix(page.code)) {
        (kinds, Some(packed)) => numbers(packed, page.width, 36).and_then(|it| decode(&it, kinds)),
        ([RuleKind::Cage], _) => old_killer(value),
        ([RuleKind::Jigsaw], _) => return Some(Err(ReadError::new("error-needs-server"))),
        (kinds, _) if is_old => numbers(first, 2, 32).and_then(|numbers| {
            Some((numbers.into_iter().map(old_content).collect::<Option<_>>()?, rules(&[], kinds)?))
        }),
        ([], _) => return None,
        (kinds, _) => {
            let digits = value.split(',').next()?.replace('.', "0");
            numbers(&digits, 1, 10).and_then(|numbers| decode(&numbers, kinds))
        }
    };
    Some(board.ok_or_else(|| ReadError::damaged("link")).and_then(record))
}

/// The code without an address, as the site also exports it.
pub(crate) fn read_bare(word: &str) -> Option<Read> {
    let is_packed =
        word.len() > 2 * CELLS + 2 && PAGES.iter().any(|page| word.starts_with(page.code));
    let is_old_killer = word.len() == 3 * CELLS + 1 && old_killer(word).is_some();
    let address = if is_old_killer { "sudokuwiki.org/killer" } else { "" };
    (is_packed || is_old_killer).then(|| read(address, word))?
}

fn numbers(text: &str, width: usize, base: u32) -> Option<Vec<u32>> {
    let number = |at| u32::from_str_radix(text.get(at * width..(at + 1) * width)?, base).ok();
    (text.len() == width * CELLS).then(|| (0..CELLS).map(number).collect())?
}

fn decode(numbers: &[u32], kinds: &[RuleKind]) -> Option<Board> {
    let has_upper_bits = matches!(kinds, [RuleKind::Jigsaw | RuleKind::Cage]);
    let field = |&it: &u32| content(if has_upper_bits { it % (1 << FIELD_BITS) } else { it });
    let upper = Vec::from_iter(numbers.iter().map(|number| number >> FIELD_BITS));
    Some((numbers.iter().map(field).collect::<Option<_>>()?, rules(&upper, kinds)?))
}

/// `upper` has each cell's region, or its colour and sum. Touching cells of one colour are a cage.
fn rules(upper: &[u32], kinds: &[RuleKind]) -> Option<Vec<Rule>> {
    match kinds {
        [RuleKind::Jigsaw] => Some(Vec::from_iter(Rule::jigsaw(Size::Nine, upper))),
        [RuleKind::Cage] => {
            let colour = |cell: Cell| upper[cell.index()] >> SUM_BITS;
            let groups = cages::groups(Size::Nine, |[a, b]| colour(a) == colour(b));
            cages::rules(&groups, |cell| (upper[cell.index()] % (1 << SUM_BITS)) as u16)
        }
        _ => Some(kinds.iter().copied().map(Rule::global).collect()),
    }
}

/// A colour for each cell, a comma, and two numerals of a sum for each cell.
fn old_killer(value: &str) -> Option<Board> {
    let (colours, sums) = value.trim_end_matches('.').split_once(',')?;
    let cells = numbers(colours, 1, 10)?.into_iter().zip(numbers(sums, 2, 10)?);
    let packed =
        |(colour, sum)| (sum < 1 << SUM_BITS).then_some((colour << SUM_BITS | sum) << FIELD_BITS);
    decode(&cells.map(packed).collect::<Option<Vec<u32>>>()?, &[RuleKind::Cage])
}

fn content(number: u32) -> Option<Content> {
    match number {
        1..=9 => Digit::new(number as u8).map(Content::Clue),
        10..=18 => Digit::new(number as u8 - 9).map(Content::Entry),
        0..=529 => Some(Content::Notes(mark::from_mask(number.saturating_sub(18) as u16))),
        _ => None,
    }
}

fn old_content(number: u32) -> Option<Content> {
    let digits = mark::from_mask(number as u16 >> 1);
    match digits.single() {
        digit if number & 1 == 1 => digit.map(Content::Clue),
        digit => Some(digit.map_or(Content::Notes(digits), Content::Entry)),
    }
}

fn record((contents, rules): Board) -> Read {
    let is_killer = rules.iter().any(|rule| rule.kind == RuleKind::Cage);
    let as_clue =
        |&it: &Content| if let Content::Entry(digit) = it { Content::Clue(digit) } else { it };
    let with_entries_as_clues = PlayedGrid::of(Size::Nine, contents.iter().map(as_clue));
    let position = PlayedGrid::of(Size::Nine, contents);
    // A board that was typed into the solver may mark no digit as a clue. A killer needs none.
    let has_clues = position.clues().filled().next().is_some();
    let mut record = Record::of_position(position, rules.clone())?;
    if !is_killer && !has_clues || is_killer && entries_are_clues(&record) {
        record = Record::of_position(with_entries_as_clues, rules)?;
    }
    candidates::follow(record, false)
}

/// The site's killers have no clues, so those of others stand as entries. They fit the cages, and
/// either the cages need them or the board has none of the notes that solving on the site leaves.
fn entries_are_clues(killer: &Record) -> bool {
    let (position, rules) = (killer.position(), killer.rules());
    let has =
        |grid, count| solution::search(rules, grid, count).is_some_and(|it| it.count == count);
    position.board() != position.clues()
        && has(position.board(), 1)
        && (position.noted().next().is_none() || has(position.clues(), 2))
}

pub(crate) fn write(clues: &Grid, rules: &Rules) -> Result<String, &'static str> {
    if rules.size() != Size::Nine {
        return Err("it has only 9×9 boards");
    }
    let has_the_rules = |page: &&Page| {
        page.kinds.iter().all(|&kind| rules.has(kind))
            && rules.list().iter().all(|rule| page.kinds.contains(&rule.kind))
    };
    let page = PAGES.iter().find(has_the_rules);
    let page = page
        .ok_or("it has just one of these at a time: both diagonals, windoku, regions or cages")?;
    let shape = rules.shape();
    let (upper, offset) = match page.kinds {
        [RuleKind::Jigsaw] => (shape.cells().map(|cell| shape.region_of(cell) as u32).collect(), 0),
        // The site drops a killer's clues, but keeps its entries.
        [RuleKind::Cage] => (colours_and_sums(rules)?, ENTRY),
        _ => (vec![0; CELLS], 0),
    };
    let mut link = format!("https://www.sudokuwiki.org/{}?bd={}", page.name, page.code);
    for (cell, upper) in shape.cells().zip(upper) {
        let field = clues[cell].map_or(0, |digit| u32::from(digit.get()) + offset);
        let number = upper << FIELD_BITS | field;
        let symbol = |place| char::from_digit(number / 36u32.pow(place) % 36, 36);
        link.extend((0..page.width as u32).rev().filter_map(symbol));
    }
    Ok(link)
}

/// Each cell's colour, and its cage's sum in the cage's first cell.
fn colours_and_sums(rules: &Rules) -> Result<Vec<u32>, &'static str> {
    let cage_of = cages::by_cell(rules)?;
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
        let sum = cages::sum_in(cage_of[cell.index()], cell).unwrap_or(0);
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
