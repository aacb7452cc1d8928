//! What the messages of `hints.ftl` claim. "There" is the house of the hint's first sentence.

use super::{
    classic::{is_hidden_subset, shows_the_step},
    reading::{Candidate, Reading},
};
use crate::{CellSet, DigitSet, Technique, board::HouseKind};

/// `None` for a message of another file.
pub(super) fn claim(it: &Reading) -> Option<bool> {
    let (position, step, shape) = (it.position, it.step, it.shape());
    let must_go = || it.find("step-hint-must-go").unwrap();
    let there = || it.blanks(must_go().area("house"));
    let all_placed = || shape.all_cells() - it.blanks(shape.all_cells());
    Some(match it.id() {
        "step-hint-nudge-last-cell" | "step-hint-next-last-cell" => {
            it.blanks(it.area("house")).len() == 1
        }
        "step-hint-nudge-hidden-single" => {
            shape.digits().iter().any(|digit| it.places(it.area("house"), digit).len() == 1)
        }
        "step-hint-nudge-naked-single" => position.cells_with_count(1).overlaps(it.area("house")),
        "step-hint-nudge-pointing" | "step-hint-nudge-claiming" => {
            let (house, is_claiming) = (it.area("house"), it.id().ends_with("claiming"));
            let places = it.places(house, step.digits().single()?);
            let mut others = shape
                .houses()
                .filter(|&other| (shape.kind(other) == HouseKind::Box) == is_claiming);
            others.any(|other| {
                shape.members(other) != house && places.is_within(shape.members(other))
            }) && !(shape.is_jigsaw() && it.says("box"))
        }
        "step-hint-nudge-naked-subset" | "step-hint-nudge-hidden-subset" => {
            step.cells().is_within(it.area("house"))
                && step.cells().len() == it.number("count") as usize
        }
        "step-hint-next-digit" => {
            step.digits() == it.digits("digit") && it.area("house").overlaps(step.cells())
        }
        "step-hint-next-cell" => position.digits(it.cell("cell")).len() == 1,
        "step-hint-next-house" => shows_the_step(it, it.area("house")),

        "step-hint-last-cell" => it.blanks(it.area("house")) == it.cells("cell"),
        "step-hint-must-go" => (it.placed(it.area("house")) & it.digits("digits")).is_empty(),
        "step-hint-hidden-single" | "step-hint-digit-blocked" => {
            let left = it.cells(if it.id().ends_with("single") { "cell" } else { "cells" });
            unblocked(it, there(), it.digits("digit"), it.cells("blockers")) == left
        }
        "step-hint-digits-blocked" | "step-hint-digits-blocked-by-many" => {
            let blockers =
                if it.id().ends_with("many") { all_placed() } else { it.cells("blockers") };
            let (digits, cells) = (must_go().digits("digits"), it.cells("cells"));
            unblocked(it, there(), digits, blockers) == cells | it.cells("earlier")
                && is_hidden_subset(it, must_go().area("house"), digits)
        }
        "step-hint-only-cell-left" => left_of(it, there()) == it.cells("cell"),
        "step-hint-locked" => {
            left_of(it, there()) == it.cells("cells")
                && (it.cells("cells") | it.cells("targets")).is_within(it.area("house"))
        }
        "step-hint-digits-around" => {
            [("row", HouseKind::Row), ("column", HouseKind::Column), ("box", HouseKind::Box)]
                .into_iter()
                .all(|(name, kind)| {
                    let house = shape.members(shape.house_of(it.cell("cell"), kind));
                    (it.digits(name) - it.placed(house)).is_empty()
                        && it.says(name) != it.digits(name).is_empty()
                })
        }
        "step-hint-only-digit-left" => {
            let around = it.find("step-hint-digits-around").into_iter();
            let around =
                around.flat_map(|said| ["row", "column", "box"].map(|name| said.digits(name)));
            around.fold(digits_left(it), |left, digits| left - digits) == it.digits("digit")
        }
        "step-hint-earlier" => ruled_out(it).all(|(cell, digit)| {
            let is_blocked = it.placed(shape.peers(cell)).contains(digit);
            !position.digits(cell).contains(digit)
                && !is_blocked
                && position.rules().candidates(cell).contains(digit)
        }),
        "step-hint-cause-locked" => {
            let places =
                unblocked(it, it.blanks(it.area("house")), it.digits("removed"), all_placed());
            (places | it.cells("targets")).is_within(it.area("second-house"))
                && !it.cells("targets").overlaps(it.area("house"))
        }
        "step-hint-cause-naked-subset" => {
            let cells = it.cells("cells");
            by_houses(it, cells) == it.digits("digits")
                && cells.len() == it.digits("digits").len()
                && (cells | it.cells("targets")).is_within(it.area("house"))
        }
        "step-hint-cause-hidden-subset" => {
            let (cells, digits) = (it.cells("cells"), it.digits("digits"));
            unblocked(it, it.blanks(it.area("house")), digits, all_placed()) == cells
                && cells.len() == digits.len()
                && it.cells("targets").is_within(cells)
        }
        "step-hint-cells-limited" => {
            let (cells, digits) = (it.cells("cells"), it.digits("digits"));
            position.digits_in(cells) == digits
                && (by_houses(it, cells - it.cells("earlier")) - digits).is_empty()
        }
        "step-hint-naked-subset" => {
            let cells = it.find("step-hint-cells-limited")?.cells("cells");
            cells.len() == it.digits("digits").len()
                && (cells | it.cells("targets")).is_within(it.area("house"))
        }
        "step-hint-hidden-subset" => {
            it.cells("targets").is_within(step.cells())
                && step.cells().len() == it.digits("digits").len()
        }

        "step-hint-variant-must-go" => {
            it.area("house").len() == shape.size().side()
                && !it.placed(it.area("house")).contains(it.digit("digit"))
        }
        "step-hint-variant-house" => {
            it.says("regions") == shape.is_jigsaw()
                && ruled_out(it).all(|(cell, digit)| !by_houses(it, cell.into()).contains(digit))
        }
        "step-hint-variant-peer" => ruled_out(it).all(|(cell, digit)| {
            position.grid()[it.cell("peer")] == Some(digit)
                && it
                    .rules("rule")
                    .into_iter()
                    .any(|rule| it.keeps_apart(rule, cell, it.cell("peer")))
        }),
        "step-hint-variant-sign" => ruled_out(it)
            .all(|gone| it.rules("rule").iter().any(|(rule, _)| it.breaks(rule, &[gone]))),
        "step-hint-variant-left" => match it.find("step-hint-variant-must-go") {
            Some(opening) => left_of(it, it.blanks(opening.area("house"))) == it.cells("cell"),
            None => {
                step.technique() == Technique::NakedSingle && digits_left(it) == it.digits("digit")
            }
        },
        _ => return None,
    })
}

fn ruled_out(it: &Reading) -> impl Iterator<Item = Candidate> + use<> {
    let digits = it.digits("removed");
    it.cells("targets").iter().flat_map(move |cell| digits.iter().map(move |digit| (cell, digit)))
}

/// What the hint's sentences rule out on the way to its conclusion.
fn ruled_out_on_the_way(it: &Reading) -> Vec<Candidate> {
    let starts = ["earlier", "cause", "variant-house", "variant-peer", "variant-sign"]
        .map(|id| format!("step-hint-{id}"));
    let parts = it.each().filter(|part| starts.iter().any(|start| part.id().starts_with(start)));
    parts.flat_map(|part| ruled_out(&part)).collect()
}

/// The cells where the hint has not ruled its digit out.
fn left_of(it: &Reading, cells: CellSet) -> CellSet {
    let cells = it.find("step-hint-digit-blocked").map_or(cells, |said| said.cells("cells"));
    let gone =
        ruled_out_on_the_way(it).into_iter().filter(|&(_, digit)| it.step.digits().contains(digit));
    cells - gone.map(|(cell, _)| cell).collect()
}

fn digits_left(it: &Reading) -> DigitSet {
    let gone = ruled_out_on_the_way(it).into_iter().filter(|&(cell, _)| cell == it.cell("cell"));
    it.shape().digits() - gone.map(|(_, digit)| digit).collect()
}

/// The cells where the blockers leave room for one of the digits.
fn unblocked(it: &Reading, cells: CellSet, digits: DigitSet, blockers: CellSet) -> CellSet {
    let seen =
        |cell| it.placed(blockers.iter().filter(|&other| it.share_house(cell, other)).collect());
    cells.iter().filter(|&cell| !(digits - seen(cell)).is_empty()).collect()
}

/// The digits that rows, columns and boxes allow in any of the cells.
fn by_houses(it: &Reading, cells: CellSet) -> DigitSet {
    let all = it.shape().all_cells();
    it.shape()
        .digits()
        .iter()
        .filter(|&digit| !unblocked(it, cells, digit.into(), all).is_empty())
        .collect()
}
