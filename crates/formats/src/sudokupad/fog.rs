//! Fog's lights and triggers, and the lists of cells that name them.

use sparkdoku_engine::RuleError;

use crate::{
    ReadError,
    json::Value,
    limits::MAX_PAGE_SIDE,
    published::{Page, Place},
};

/// They count against the same limit as rules.
const MOST_TRIGGERS: usize = 2_000;

/// Gives the page fog, with these cells lit from the start.
pub(crate) fn light(page: &mut Page, places: impl IntoIterator<Item = Place>) {
    page.fog.get_or_insert_default().lit.extend(places);
}

/// If the list is there at all, there is fog that only triggers lift.
pub(crate) fn read_triggers(puzzle: &Value, page: &mut Page) -> Result<(), ReadError> {
    let Some(list) = puzzle.field("triggereffect").filter(|it| it.scalar().is_none()) else {
        return Ok(());
    };
    if list.items().len() > MOST_TRIGGERS {
        return Err(RuleError::TooMany.into());
    }
    let trigger = |item: &Value| {
        let effect = item.field("effect").filter(|it| it.text("type") == Some("foglight"))?;
        let sides = [item.field("trigger")?.field("cell")?, effect.field("cells")?];
        Some(sides.map(|cells| named(&cells.scalars().concat())))
    };
    page.fog.get_or_insert_default().triggers =
        Some(list.items().iter().filter_map(trigger).collect());
    Ok(())
}

/// `r1c1r1c2` or `r1c1,r1c2`, where `r1c1-r3c3` is a rectangle.
pub(super) fn named(text: &str) -> Vec<Place> {
    let index = |text: &str| {
        let digits = text.split(|it: char| !it.is_ascii_digit()).next()?;
        digits.parse().ok().filter(|&it| it <= MAX_PAGE_SIDE).map(|it: usize| it as isize - 1)
    };
    let (mut places, mut from) = (Vec::new(), None);
    for name in text.split(['r', 'R']) {
        let Some((row, column)) = name.split_once(['c', 'C']) else { continue };
        let Some(to) = index(row).zip(index(column)).map(Place::from) else { continue };
        let first: Place = from.unwrap_or(to);
        let span = |axis: usize| first[axis].min(to[axis])..=first[axis].max(to[axis]);
        places.extend(span(0).flat_map(|row| span(1).map(move |column| [row, column])));
        from = name.trim_end().ends_with('-').then_some(to);
        if places.len() > MAX_PAGE_SIDE * MAX_PAGE_SIDE {
            break;
        }
    }
    places.sort_unstable();
    places.dedup();
    places
}
