//! What the workbench says.

use sparkdoku_engine::{Count, Division, Form, NewClue, Numbers, RuleError, Symbols, Symmetry};
use sparkdoku_model::setting::{Bench, Design, Study, Tool};

use crate::{
    platform::{Text, translate},
    ui::labels,
};

/// An estimate of more is written as a power of ten.
const LARGEST_EXPONENT_WRITTEN_OUT: u16 = 5;

pub(super) fn title(design: &Design) -> String {
    Some(design.title.trim()).filter(|it| !it.is_empty()).unwrap_or(tr!("bench-untitled")).into()
}

/// `9×9 · 4 digits · 7 rules`.
pub(super) fn facts(design: &Design) -> String {
    let (digits, rules) = (design.givens.filled().count(), design.rules.len());
    let counts = tr!("bench-facts", digits = digits, rules = rules);
    labels::dotted([Some(labels::size(design.size())), Some(counts)])
}

pub(super) fn tool(tool: Tool) -> String {
    match tool {
        Tool::Digit => tr!("tool-digits").into(),
        Tool::Fog => tr!("kind-fog").into(),
        Tool::Rule(kind) => tr!("bench-rule", kind = format!("{kind:?}")),
    }
}

pub(super) fn symmetry(symmetry: Symmetry) -> &'static Text {
    match symmetry {
        Symmetry::None => tr!("bench-no-symmetry"),
        Symmetry::Rotational => tr!("bench-turn"),
        Symmetry::Mirror => tr!("bench-mirror"),
        Symmetry::Diagonal => tr!("bench-diagonal"),
    }
}

/// What to do next with the tool.
pub(super) fn prompt(bench: &Bench) -> &'static Text {
    let Some(form) = bench.tool.form() else {
        return if bench.tool == Tool::Fog { tr!("bench-how-fog") } else { tr!("bench-how-digit") };
    };
    match (form, bench.tool.numbers()) {
        (Form::Copy, _) if bench.entry.is_some() => tr!("bench-how-place-copy"),
        (_, Numbers::Required | Numbers::Several) if bench.entry.is_some() => {
            tr!("bench-how-number")
        }
        (Form::Regions, _) => tr!("bench-how-regions"),
        (Form::Cell, _) => tr!("bench-how-cell"),
        (Form::Candidates, _) => tr!("bench-how-candidates"),
        (Form::Area, _) => tr!("bench-how-area"),
        (Form::Cage | Form::Product, _) => tr!("bench-how-cage"),
        (Form::Edge, _) => tr!("bench-how-edge"),
        (Form::Sign, _) => tr!("bench-how-sign"),
        (Form::Arrow, _) => tr!("bench-how-arrow"),
        (Form::Diagonal | Form::RowOrColumn, _) => tr!("bench-how-outside"),
        (Form::Corner, _) => tr!("bench-how-corner"),
        (Form::Copy, _) => tr!("bench-how-copy"),
        (_, Numbers::None) => tr!("bench-how-line"),
        _ => tr!("bench-how-valued-line"),
    }
}

/// Why the last stroke or number is not on the board.
pub(super) fn complaint(bench: &Bench) -> Option<String> {
    let misfit = bench.entry.as_ref().filter(|entry| entry.rule().is_err());
    Some(match bench.refusal {
        Some(RuleError::Misshapen(..)) => tr!("bench-misfit").into(),
        Some(RuleError::NeedsBoxes(kind)) => {
            tr!("bench-needs-boxes", rule = tool(Tool::Rule(kind)))
        }
        Some(error) => capitalised(&translate(&error.message())),
        None => tr!("bench-bad-number", number = *misfit?.numbers.first()?),
    })
}

/// `214 solutions`, to stand in a sentence.
pub(super) fn solutions(count: Count) -> String {
    match count {
        Count::Exactly(count) => tr!("bench-solutions", count = count),
        Count::About { exponent, .. } if exponent <= LARGEST_EXPONENT_WRITTEN_OUT => {
            tr!("bench-about-so-many", count = count.value().round())
        }
        Count::About { exponent, tenths } => {
            tr!("bench-about-power", whole = tenths / 10, tenth = tenths % 10, exponent = exponent)
        }
    }
}

pub fn heading(study: &Study) -> String {
    match (study.solutions(), &study.census) {
        _ if study.setup.is_none() => tr!("bench-regions-unfinished").into(),
        (None, _) => tr!("draft-checking").into(),
        (Some([]), _) => tr!("bench-no-solution").into(),
        (Some([_]), _) => tr!("bench-one-solution").into(),
        (_, Some(census)) => capitalised(&solutions(census.count)),
        (_, None) => tr!("bench-several").into(),
    }
}

/// The sentences under the heading.
pub(super) fn summary(design: &Design, study: &Study, shows_solution: bool) -> String {
    let first: Option<String> = match study.solutions() {
        _ if study.setup.is_none() => {
            Some(tr!("bench-cells-left", count = design.unfinished_regions().len()))
        }
        None => None,
        Some([]) => Some(match &study.conflict {
            Some(conflict) => tr!("bench-conflict", count = conflict.clues.len()),
            None => tr!("bench-finding-conflict").into(),
        }),
        Some([_]) => None,
        _ if shows_solution => Some(tr!("bench-about-differing").into()),
        _ if design.original.has_unknown_rules => Some(tr!("bench-unknown-rules").into()),
        _ => Some(tr!("bench-about-notes").into()),
    };
    let is_minimal = study.redundant.as_ref().is_some_and(Vec::is_empty);
    let last = is_minimal.then(|| tr!("bench-all-needed").into());
    let fog = design.fog.as_ref().map(|_| tr!("bench-ignores-fog").into());
    Vec::from_iter([first, reach(design, study), last, fog].into_iter().flatten()).join(" ")
}

fn reach(design: &Design, study: &Study) -> Option<String> {
    let reach = study.reach.as_ref()?;
    let (level, blanks) =
        (labels::level(reach.level()), design.size().area() - design.givens.filled().count());
    Some(match &reach.hardest {
        _ if blanks == 0 => return None,
        Some((at, step)) if reach.placed == blanks => {
            let name = translate(&step.title_message(Symbols::FromOne));
            tr!(
                "bench-solved-by-logic",
                level = level,
                number = at + 1,
                count = reach.steps,
                step = name
            )
        }
        _ if reach.placed == 0 => tr!("bench-reach-none").into(),
        _ => tr!("bench-reach", count = reach.placed, level = level),
    })
}

/// The rules as a player would be told them.
pub(super) fn our_rules(bench: &Bench) -> String {
    let rules = bench.rules();
    let has_boxes = if rules.shape().division() == Division::Boxes { "yes" } else { "no" };
    let mut paragraphs = vec![tr!("base-rule", boxes = has_boxes)];
    paragraphs.extend(rules.descriptions().iter().map(translate));
    paragraphs.extend(bench.design().fog.as_ref().map(|_| tr!("about-fog").into()));
    paragraphs.join("\n")
}

/// What a screen reader says of the board.
pub(super) fn cursor(bench: &Bench, study: &Study, symbols: Symbols) -> String {
    let (design, cell) = (bench.design(), bench.cursor);
    let notes = study.candidates.as_ref().and_then(|it| it.digits.get(cell.index()));
    let content = match (design.givens[cell], notes) {
        (Some(digit), _) => symbols.text(digit).into(),
        (None, Some(notes)) if !notes.is_empty() => {
            let digits = labels::list(notes.iter().map(|digit| symbols.text(digit).into()));
            tr!("choice-option", option = digits, choice = tr!("bench-notes"))
        }
        (None, _) => tr!("draft-cell-blank").into(),
    };
    let region = design.region_at(cell).map(|it| labels::cells(it.iter(), design.size()));
    let is_fogged = design.fog.as_ref().is_some_and(|fog| !fog.lit.contains(cell));
    let facts = [
        Some(content),
        region.map(|cells| tr!("draft-cell-region", cells = cells)),
        is_fogged.then(|| tr!("kind-fog").into()),
    ];
    let rules = design.rules.iter().filter(|rule| rule.cells.contains(&cell));
    let name = |rule| Some(translate(&study.setup.as_ref()?.clue_name(&NewClue::Rule(rule))));
    labels::spoken_cell(cell, design.size(), facts.into_iter().chain(rules.cloned().map(name)))
}

/// A clue's name and a count begin in lower case, since they may stand inside a sentence.
pub(super) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
