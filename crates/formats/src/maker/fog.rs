//! Fog lights, and the triggers and patterns that lift the fog.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    board::Board,
    constraint::{Constraint, Type, text},
};
use crate::{
    json::Value,
    published::{PageFog, Place},
};

/// The cell itself, and its orthogonal and diagonal neighbours.
const SQUARE: [u32; 3] = [0, 1, 2];

pub(super) fn read(constraints: &[Constraint], board: &Board) -> Option<PageFog> {
    let fogs = constraints.iter().filter(|it| matches!(it.kind, Type::Fog | Type::FogTriggers));
    let cages = constraints.iter().flat_map(|it| &it.marks).filter(|mark| mark.is_light());
    let mut lit = Vec::from_iter(cages.flat_map(|cage| cage.places.iter().copied()));
    (!lit.is_empty() || fogs.clone().next().is_some()).then_some(())?;
    let cells = |object: &Value, key| board.numbering.cells(object.list(key)).unwrap_or_default();
    lit.extend(fogs.clone().flat_map(|fog| cells(fog.fields, "cells")));
    // Version 1.4 has the triggers in the constraint of the lights.
    let custom = Vec::from_iter(fogs.filter(|fog| {
        let has = |key: &&str| fog.fields.set_field(key).is_some();
        fog.kind == Type::FogTriggers || ["triggers", "patterns"].iter().any(has)
    }));

    let mut patterns =
        BTreeSet::from_iter(if custom.is_empty() { &SQUARE[..] } else { &[] }.to_vec());
    let (mut overrides, mut triggers) = (BTreeSet::new(), Vec::new());
    for fog in &custom {
        patterns.extend(fog.fields.field("patterns").map_or(vec![0], |_| fog.numbers("patterns")));
        overrides.extend(cells(fog.fields, "overrides"));
        let mut effects = BTreeMap::<&str, BTreeSet<Place>>::new();
        for effect in fog.fields.list("effects") {
            effects.entry(text(effect, "label")).or_default().extend(cells(effect, "cells"));
        }
        for trigger in fog.fields.list("triggers").iter() {
            let lights = effects.get(text(trigger, "label")).into_iter().flatten().copied();
            triggers.push([cells(trigger, "cells"), lights.collect()]);
        }
    }
    patterns.retain(|&pattern| pattern <= 5);
    let has_patterns = |place: &Place| !overrides.contains(place) && !board.is_given(*place);
    for from in board.numbering.places().filter(has_patterns) {
        let is_lit = |&to: &Place| patterns.iter().any(|&pattern| lights(pattern, from, to));
        triggers.push([vec![from], board.numbering.places().filter(is_lit).collect()]);
    }

    // No digit can go into the padding, so a trigger does without those cells.
    let padding = Vec::from_iter(board.open_padding());
    triggers.retain_mut(|[cells, lights]| {
        let is_open = cells.iter().any(|place| padding.contains(place));
        cells.retain(|&place| board.frame.cell(place).is_some());
        if cells.is_empty() && is_open {
            lit.append(lights);
        }
        !cells.is_empty() && !lights.is_empty()
    });
    Some(PageFog { lit, triggers: (!custom.is_empty()).then_some(triggers) })
}

fn lights(pattern: u32, from: Place, to: Place) -> bool {
    let [rows, columns] = [0, 1].map(|axis| from[axis].abs_diff(to[axis]));
    match pattern {
        0 => from == to,
        1 => rows + columns == 1,
        2 => rows * columns == 1,
        3 => rows * columns == 2,
        4 => rows == 0,
        _ => columns == 0,
    }
}
