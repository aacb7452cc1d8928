//! SudokuPad's own JSON. It has drawings and no rules, so a rule's mark is drawn too.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
};

use serde_json::{Value, json};
use sparkdoku_engine::{CellSet, Division, Rule, RuleKind, Symbols, windoku_windows};

use super::{
    notation::{self, places, push},
    parts,
    shown::Shown,
};
use crate::maker;

pub(super) fn write(shown: &Shown) -> String {
    let Shown { setup, published, .. } = shown;
    let (size, shape) = (setup.size(), shown.rules.shape());
    let given = |cell| setup.clues[cell].map(|digit| Symbols::FromOne.text(digit));
    let cells =
        shape.cells().map(|cell| given(cell).map_or(json!({}), |it| json!({ "value": it })));
    let rows = Vec::from_iter(Vec::from_iter(cells).chunks(size.side()).map(<[_]>::to_vec));
    let mut puzzle = json!({ "cells": rows, "regions": [], "metadata": metadata(shown) });
    if matches!(shape.division(), Division::Boxes) || shape.is_jigsaw() {
        for region in 0..size.side() {
            let cells = shape.cells().filter(|&cell| shape.region_of(cell) == region).collect();
            push(&mut puzzle, "regions", json!(places(cells, size)));
        }
    }
    let mut marks = Vec::new();
    for (nth, rule) in setup.rules.iter().enumerate() {
        declare(rule, shown, &mut puzzle);
        let earlier = setup.rules[..nth].iter().filter(|it| it.kind == rule.kind).count();
        marks.extend(maker::drawings_of(rule, earlier, size));
    }
    // Arrows may share a circle.
    let mut seen = HashSet::new();
    for drawing in marks.iter().filter(|&it| seen.insert(it)).chain(&published.drawings) {
        parts::add(drawing, size, &mut puzzle);
    }
    if let Some(fog) = &published.fog {
        puzzle["foglight"] = json!(places(fog.lit, size));
        if let Some(triggers) = &fog.triggers {
            puzzle["triggereffect"] = notation::triggers(triggers, size);
        }
    }
    // SudokuPad keeps a player's progress under it.
    let mut hasher = DefaultHasher::new();
    puzzle.to_string().hash(&mut hasher);
    puzzle["id"] = json!(format!("sparkdoku-{:016x}", hasher.finish()));
    notation::with_first("id", puzzle)
}

fn metadata(shown: &Shown) -> Value {
    let solution = shown.solution.map(|solution| solution.to_line()).unwrap_or_default();
    let mut metadata = json!({ "source": "Sparkdoku" });
    for (key, text) in [
        ("title", &shown.setup.title),
        ("author", &shown.setup.author),
        ("rules", &shown.prose()),
        ("msgcorrect", &shown.published.win_message),
        ("solution", &solution),
    ] {
        if !text.is_empty() {
            metadata[key] = json!(text);
        }
    }
    metadata
}

/// Adds what SudokuPad can know of the rule.
fn declare(rule: &Rule, shown: &Shown, puzzle: &mut Value) {
    let size = shown.setup.size();
    let (shape, last) = (size.shape(), size.side() - 1);
    let house =
        |cells: CellSet| json!({ "cells": places(cells, size), "unique": true, "hidden": true });
    let diagonal = |column: fn(usize, usize) -> usize| {
        house((0..=last).filter_map(|row| shape.cell(row, column(row, last))).collect())
    };
    let cages = match rule.kind {
        RuleKind::Cage => {
            let mut cage = json!({ "cells": places(rule.cell_set(), size), "unique": true });
            if let Some(sum) = rule.value() {
                (cage["value"], cage["sum"]) = (json!(sum.to_string()), json!(sum));
            }
            vec![cage]
        }
        RuleKind::ProductCage => {
            vec![
                json!({ "cells": places(rule.cell_set(), size), "value": rule.number().to_string() }),
            ]
        }
        RuleKind::ExtraRegion => vec![house(rule.cell_set())],
        RuleKind::Windoku => windoku_windows(size).map(house).collect(),
        RuleKind::FallingDiagonal => vec![diagonal(|row, _| row)],
        RuleKind::RisingDiagonal => vec![diagonal(|row, last| last - row)],
        RuleKind::AntiKing | RuleKind::AntiKnight => {
            return puzzle["metadata"][rule.kind.key()] = json!(true);
        }
        RuleKind::Candidates => {
            let (row, column) = shape.position(rule.cells[0]);
            return puzzle["cells"][row][column]["centremarks"] = json!(rule.values[..]);
        }
        _ => return,
    };
    cages.into_iter().for_each(|cage| push(puzzle, "cages", cage));
}
