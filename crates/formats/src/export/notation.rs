//! Colours, lengths and fog's triggers, as both of SudokuPad's forms write them.

use serde_json::{Value, json};
use sparkdoku_engine::{CellSet, Colour, Point, Size, Trigger};

use crate::published::css::{BLACK, WHITE};

/// SudokuPad halves the opacity of a colour with no alpha. Plain black and white follow its theme.
pub(super) fn colour(colour: impl Into<Option<Colour>>) -> String {
    match colour.into() {
        None => "#FFFFFF00".into(),
        Some(BLACK) => "#000000".into(),
        Some(WHITE) => "#FFFFFF".into(),
        Some(Colour(bytes)) => format!("#{:08X}", u32::from_be_bytes(bytes)),
    }
}

/// To four places, which is finer than a [`Point`].
pub(super) fn cells(length: i32) -> f64 {
    (f64::from(length) / f64::from(Point::CELL) * 1e4).round() / 1e4
}

/// A cell has 64.
pub(super) fn pixels(length: i32) -> f64 {
    f64::from(length) * 64.0 / f64::from(Point::CELL)
}

/// Rows and columns, from 0.
pub(super) fn places(cells: CellSet, size: Size) -> Vec<(usize, usize)> {
    cells.iter().map(|cell| size.shape().position(cell)).collect()
}

pub(super) fn triggers(triggers: &[Trigger], size: Size) -> Value {
    let names = |cells| -> String {
        let name = |(row, column): (usize, usize)| format!("r{}c{}", row + 1, column + 1);
        places(cells, size).into_iter().map(name).collect()
    };
    let effect = |trigger: &Trigger| {
        json!({
            "trigger": { "type": "cellvalue", "cell": names(trigger.cells) },
            "effect": { "type": "foglight", "cells": names(trigger.lights) },
        })
    };
    triggers.iter().map(effect).collect()
}

/// Adds the item to the object's list of that name.
pub(super) fn push(object: &mut Value, key: &str, item: Value) {
    match &mut object[key] {
        Value::Array(items) => items.push(item),
        missing => *missing = json!([item]),
    }
}

/// Programs know a packed puzzle by its start, so this key comes first.
pub(super) fn with_first(key: &str, mut object: Value) -> String {
    let first = object.as_object_mut().and_then(|it| it.remove(key)).unwrap_or_default();
    format!(r#"{{"{key}":{first},{}"#, &object.to_string()[1..])
}
