//! The names of kinds, sizes, levels, cells and times, which many screens use.

use std::time::Duration;

use sparkdoku_engine::{Cell, CellSet, Level, Shape, Size, Variant};
use sparkdoku_model::game::GameKind;

use crate::platform::Text;

pub fn kind(kind: GameKind) -> String {
    match kind {
        GameKind::Classic => tr!("kind-classic").into(),
        GameKind::Variant(variant) => tr!("variant-name", variant = variant.to_string()),
        GameKind::Mixed => tr!("kind-mixed").into(),
        GameKind::Fog => tr!("kind-fog").into(),
        GameKind::Unrated | GameKind::Unchecked => tr!("kind-published").into(),
    }
}

/// `Killer + Thermo`.
pub fn mix(variants: &[Variant]) -> String {
    Vec::from_iter(variants.iter().map(|&it| kind(GameKind::Variant(it)))).join(" + ")
}

pub fn size(size: Size) -> String {
    tr!("size-name", side = size.side())
}

/// `None` is a puzzle beyond every level.
pub fn level(level: Option<Level>) -> &'static Text {
    match level {
        Some(Level::Easy) => tr!("level-easy"),
        Some(Level::Medium) => tr!("level-medium"),
        Some(Level::Hard) => tr!("level-hard"),
        Some(Level::Expert) => tr!("level-expert"),
        Some(Level::Master) => tr!("level-master"),
        Some(Level::Extreme) => tr!("level-extreme"),
        _ => tr!("level-beyond"),
    }
}

/// The level, or why a puzzle of this kind has none.
pub fn level_of(kind: GameKind, rated: Option<Level>) -> &'static Text {
    match kind {
        GameKind::Unrated => tr!("level-unrated"),
        GameKind::Unchecked => tr!("level-unchecked"),
        _ => level(rated),
    }
}

/// `r1c2`.
pub fn cell(cell: Cell, size: Size) -> String {
    let (row, column) = size.shape().position(cell);
    tr!("cell-name", row = row + 1, column = column + 1)
}

/// `r1c2, r1c3`.
pub fn cells(cells: impl IntoIterator<Item = Cell>, size: Size) -> String {
    list(cells.into_iter().map(|it| cell(it, size)))
}

/// The cell by which a cage or a region is known.
pub fn first_cell(cells: CellSet, size: Size) -> String {
    self::cells(cells.iter().take(1), size)
}

/// What a screen reader says of a cell: its place, and then each fact.
pub fn spoken_cell(
    cell: Cell,
    size: Size,
    facts: impl IntoIterator<Item = Option<String>>,
) -> String {
    let (row, column) = size.shape().position(cell);
    let place = tr!("cell-spoken", row = row + 1, column = column + 1);
    list([place].into_iter().chain(facts.into_iter().flatten()))
}

/// `row`, `column`, `box`, `region`, or `rule` for a variant's peer, for a message to select on.
pub fn shared_house(cell: Cell, peer: Cell, shape: &Shape) -> &'static str {
    match [cell, peer].map(|cell| shape.position(cell)) {
        [(row, _), (other, _)] if row == other => "row",
        [(_, column), (_, other)] if column == other => "column",
        _ if shape.region_of(cell) != shape.region_of(peer) => "rule",
        _ if shape.is_jigsaw() => "region",
        _ => "box",
    }
}

/// `4:52`, or `1:04:52` from an hour on.
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

pub fn clock_ms(ms: u64) -> String {
    clock(Duration::from_millis(ms))
}

/// Items with commas between.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items
        .into_iter()
        .reduce(|first, next| tr!("list-comma", first = first, next = next))
        .unwrap_or_default()
}

/// Short facts that each stand alone, with dots between.
pub fn dotted(facts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(facts.into_iter().flatten()).join(" · ")
}
