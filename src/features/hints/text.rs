//! The words on a hint's card. The reasoning of a step comes from the engine.

use sparkdoku_draw::HintStage;
use sparkdoku_engine::{CellSet, Size, Symbols};

use super::{Advice, ShownHint};
use crate::{platform::translate, ui::labels};

const MOST_CELLS_NAMED: usize = 6;

/// The card's caption, heading and text.
pub fn card(shown: &ShownHint, size: Size, symbols: Symbols) -> [String; 3] {
    let (heading, text): (String, String) = match (&shown.advice, shown.stage) {
        (Advice::Wrong(cells), HintStage::Where) => {
            (tr!("hint-wrong-heading", count = cells.len()), tr!("hint-wrong", count = cells.len()))
        }
        (&Advice::Wrong(cells), HintStage::What) => {
            (tr!("hint-look-again").into(), tr!("hint-check-cells", cells = names(cells, size)))
        }
        (&Advice::Wrong(cells), HintStage::Why) => {
            (tr!("hint-erase-heading").into(), tr!("hint-erase", cells = names(cells, size)))
        }
        (Advice::LostNote(..), HintStage::Where) => {
            (tr!("hint-lost-note-heading").into(), tr!("hint-lost-note").into())
        }
        (&Advice::LostNote(cell, _), HintStage::What) => (
            tr!("hint-look-again").into(),
            tr!("hint-check-notes", cell = labels::cell(cell, size)),
        ),
        (&Advice::LostNote(cell, digit), HintStage::Why) => (
            tr!("hint-restore-heading").into(),
            tr!("hint-restore", cell = labels::cell(cell, size), digit = symbols.text(digit)),
        ),
        (Advice::Reveal(..), HintStage::Where) => {
            (tr!("hint-no-step-heading").into(), tr!("hint-no-step").into())
        }
        (&Advice::Reveal(cell, _), HintStage::What) => {
            (tr!("reveal").into(), tr!("hint-will-reveal", cell = labels::cell(cell, size)))
        }
        (&Advice::Reveal(cell, digit), HintStage::Why) => (
            tr!("reveal").into(),
            tr!("hint-revealed", cell = labels::cell(cell, size), digit = symbols.text(digit)),
        ),
        (Advice::StaleNotes(_), _) => (tr!("hint-stale-heading").into(), tr!("hint-stale").into()),
        (Advice::Step(hint), HintStage::Where) => {
            (tr!("hint-where-heading").into(), translate(&hint.nudge_message(symbols)))
        }
        (Advice::Step(hint), HintStage::What) => {
            let (count, cells) = (hint.step().cells().len(), names(hint.step().cells(), size));
            let question = if hint.step().placements().count() > 0 {
                tr!("hint-which-digit", count = count, cells = cells)
            } else {
                tr!("hint-what-goes", count = count, cells = cells)
            };
            (translate(&hint.step().title_message(symbols)), question)
        }
        (Advice::Step(hint), HintStage::Why) => {
            let step = hint.step();
            let link = shown.link.and_then(|at| step.links().get(at));
            let reason = link
                .map_or_else(|| hint.reason_message(symbols), |it| step.link_message(it, symbols));
            (translate(&step.title_message(symbols)), translate(&reason))
        }
    };
    let caption = match shown.link {
        Some(at) => tr!("hint-link-number", number = at + 1, count = shown.links().len()),
        None if matches!(shown.advice, Advice::StaleNotes(_)) => tr!("hint").into(),
        None => tr!("hint-stage-number", number = shown.stage as usize + 1),
    };
    [caption, heading, text]
}

/// Where to look after the step, once that is told.
pub(super) fn next(shown: &ShownHint, symbols: Symbols) -> Option<String> {
    match shown {
        ShownHint { advice: Advice::Step(hint), stage: HintStage::Why, link: None } => {
            hint.next_message(symbols).map(|next| translate(&next))
        }
        _ => None,
    }
}

fn names(cells: CellSet, size: Size) -> String {
    let mut names =
        Vec::from_iter(cells.iter().take(MOST_CELLS_NAMED).map(|cell| labels::cell(cell, size)));
    if cells.len() > names.len() {
        return tr!("list-and-more", first = labels::list(names));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { tr!("list-and", first = labels::list(names), last = last) }
}
