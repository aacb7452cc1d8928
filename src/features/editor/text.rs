//! What the editor says about the grid.

use sparkdoku_engine::{Diagnosis, Fix, Size, Symbols};

use super::{
    draft::Draft,
    draft_rules::{DraftFault, house_sum},
    edit::Tool,
    from_photo::DigitKind,
    slips::Slip,
};
use crate::{game::generator::Grade, ui::labels};

/// What the engine finds, and then what to know of the photo.
pub fn verdict(draft: &Draft, symbols: Symbols) -> String {
    let mut lines = vec![finding(draft, symbols)];
    let count = draft.typed.doubtful().len();
    // A slip on offer is the better advice, and takes the room.
    if count > 0 && draft.offers() == 0 {
        lines.push(tr!("photo-doubts", count = count));
    }
    if draft.reading.as_ref().is_some_and(|it| it.other_grids > 0) {
        lines.push(tr!("photo-other-grids").into());
    }
    lines.join("\n")
}

fn finding(draft: &Draft, symbols: Symbols) -> String {
    let clues = draft.typed.grid.filled().count();
    let (drawn, size) = (&draft.typed.rules, draft.size());
    let is_variant = draft.rules.as_ref().is_ok_and(|rules| !rules.is_classic());
    match (&draft.diagnosis, draft.grade) {
        _ if draft.tool == Tool::Cages && drawn.cages.is_empty() => tr!("draft-no-cages").into(),
        _ if draft.tool == Tool::Regions && drawn.regions.is_empty() => {
            tr!("draft-no-regions").into()
        }
        _ if let Some(slip) = draft.offered_slip() => slip_in_variant(slip, draft, symbols),
        _ if let Err(fault) = draft.rules => describe(fault, size),
        _ if clues == 0 && drawn.cages.is_empty() && draft.tool == Tool::Digits => {
            tr!("draft-empty").into()
        }
        (Some(Diagnosis::Several(_)), _)
            if let Some(cage) = drawn.cages.iter().find(|cage| cage.sum.is_none()) =>
        {
            describe(DraftFault::NoSum(cage.cells), size)
        }
        (Some(Diagnosis::Several(_)), _) if !drawn.cages.is_empty() => {
            match drawn.uncaged(size).len() {
                0 => tr!("draft-variant-several").into(),
                count => tr!("draft-uncaged", count = count),
            }
        }
        (Some(Diagnosis::Several(_)), _) if is_variant && draft.is_nearly_typed() => {
            tr!("draft-variant-several").into()
        }
        _ if draft.slips.as_ref().is_some_and(|slips| !slips.conflicting.is_empty()) => {
            tr!("draft-conflict").into()
        }
        (Some(Diagnosis::NoSolution(_)), _) if is_variant => tr!("draft-variant-unsolvable").into(),
        (Some(Diagnosis::Unique(_)), Grade::Known(Some(level))) => {
            tr!("draft-unique", level = labels::level(Some(level)))
        }
        (Some(Diagnosis::Unique(_)), Grade::Known(None)) => tr!("draft-unique-beyond").into(),
        (Some(Diagnosis::Unique(_)), Grade::Unknown) => tr!("draft-unique-grading").into(),
        (Some(Diagnosis::Several(_)), _) if !draft.is_nearly_typed() => {
            tr!("draft-begun", clues = clues)
        }
        (Some(Diagnosis::Several(_)), _) => tr!("draft-several").into(),
        (Some(Diagnosis::NoSolution(fixes)), _) => match fixes.get(draft.offered) {
            Some(&fix) => likely_slip(fix, draft, symbols),
            None => tr!("draft-no-fix").into(),
        },
        _ => tr!("draft-checking").into(),
    }
}

fn describe(fault: DraftFault, size: Size) -> String {
    let (name, side) = (|cells| labels::first_cell(cells, size), size.side());
    match fault {
        DraftFault::SmallRegion(cells) => {
            tr!("draft-small-region", cell = name(cells), count = cells.len(), side = side)
        }
        DraftFault::NoRegion(cells) => tr!("draft-no-region", count = cells.len()),
        DraftFault::InPieces(cells) => tr!("draft-in-pieces", cell = name(cells)),
        DraftFault::NoSum(cells) => tr!("draft-no-sum", cell = name(cells)),
        DraftFault::ImpossibleSum(cage) => {
            tr!(
                "draft-impossible-sum",
                cell = name(cage.cells),
                count = cage.cells.len(),
                sum = cage.sum
            )
        }
        DraftFault::WrongTotal(total) => {
            tr!("draft-wrong-total", total = total, due = usize::from(house_sum(size)) * side)
        }
    }
}

fn slip_in_variant(slip: Slip, draft: &Draft, symbols: Symbols) -> String {
    let (number, count) = (draft.offered + 1, draft.offers());
    let cell = labels::first_cell(slip.cells(), draft.size());
    match slip {
        Slip::Given(at, digit) => {
            let (typed, digit) =
                (draft.typed.grid[at].map_or("", |it| symbols.text(it)), symbols.text(digit));
            tr!(
                "draft-change",
                number = number,
                count = count,
                cell = cell,
                typed = typed,
                digit = digit
            )
        }
        Slip::Sum { typed, sum, .. } => {
            tr!(
                "draft-change-sum",
                number = number,
                count = count,
                cell = cell,
                typed = typed,
                sum = sum
            )
        }
    }
}

fn likely_slip(fix: Fix, draft: &Draft, symbols: Symbols) -> String {
    let name = |cell| labels::cell(cell, draft.size());
    let (cell, typed) =
        (name(fix.cell()), draft.typed.grid[fix.cell()].map_or("", |digit| symbols.text(digit)));
    let (number, count) = (draft.offered + 1, draft.fixes().len());
    let digits =
        Vec::from_iter(draft.digits_that_fit(fix.cell()).iter().map(|it| symbols.text(it)));
    match fix {
        Fix::Change(_, digit)
            if let [others @ .., last] = &digits[..]
                && !others.is_empty() =>
        {
            let others = labels::list(others.iter().map(|it| it.to_string()));
            let digits = tr!("list-or", first = others, next = *last);
            tr!(
                "draft-change-several",
                number = number,
                count = count,
                cell = cell,
                digits = digits,
                digit = symbols.text(digit)
            )
        }
        Fix::Change(_, digit) => tr!(
            "draft-change",
            number = number,
            count = count,
            cell = cell,
            typed = typed,
            digit = symbols.text(digit)
        ),
        Fix::Move(_, to) => tr!(
            "draft-move",
            number = number,
            count = count,
            cell = cell,
            typed = typed,
            to = name(to)
        ),
        _ => tr!("draft-remove", number = number, count = count, cell = cell, typed = typed),
    }
}

/// What a screen reader says of the board.
pub(super) fn cursor(draft: &Draft, symbols: Symbols) -> String {
    let doubt = if draft.fixes().iter().any(|fix| fix.cell() == draft.cursor) {
        Some(tr!("draft-cell-slip").into())
    } else {
        draft.is_undecided(draft.cursor).then(|| tr!("draft-cell-undecided").into())
    };
    let content = match draft.typed.digit(draft.cursor) {
        Some((digit, DigitKind::Clue)) => symbols.text(digit).into(),
        Some((digit, DigitKind::Entry)) => tr!("draft-cell-entry", digit = symbols.text(digit)),
        None => tr!("draft-cell-blank").into(),
    };
    let unsure =
        draft.typed.doubtful().contains(draft.cursor).then(|| tr!("draft-cell-doubtful").into());
    let (drawn, size) = (&draft.typed.rules, draft.size());
    let cage = drawn.cage_at(draft.cursor).map(|cage| {
        tr!(
            "spoken-cage",
            number = cage.sum.unwrap_or(0),
            cells = labels::cells(cage.cells.iter(), size)
        )
    });
    let region = drawn
        .region_at(draft.cursor)
        .map(|it| tr!("draft-cell-region", cells = labels::cells(it.iter(), size)));
    labels::spoken_cell(draft.cursor, size, [Some(content), unsure, doubt, cage, region])
}
