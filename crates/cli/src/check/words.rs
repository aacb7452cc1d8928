//! The report as lines of `label: value`.

use sparkdoku_engine::{NewClue, Reach};
use sparkdoku_formats::{Record, statement};

use super::report::{Report, Verdict};

pub fn write(report: &Report, record: &Record) -> String {
    let name = |clue: &NewClue| record.setup().clue_name(clue).to_string();
    let mut lines = Vec::from_iter(record.rules().title().map(|title| format!("title: {title}")));
    lines.push(format!("solutions: {}", report.count));
    lines.extend(report.solutions.iter().map(|grid| format!("solution: {grid}")));
    match &report.verdict {
        Verdict::Broken { conflict, repairs } => {
            lines.extend(conflict.iter().map(|clue| format!("conflict: {}", name(clue))));
            lines.extend(repairs.iter().map(|(clue, replacement)| match replacement {
                Some(other) => format!("repair: change {} to {}", name(clue), name(other)),
                None => format!("repair: remove {}", name(clue)),
            }));
        }
        Verdict::Loose { differences, suggestions } => {
            lines.push(format!("differ: {}", record.rules().cell_names(differences).join(" ")));
            lines.extend(suggestions.iter().map(|it| {
                let clue = statement(&it.clue, record.grid().size());
                format!("suggestion: {clue}  # leaves {}", it.leaves)
            }));
        }
        Verdict::Done { level, redundant } => {
            lines.extend(level.iter().map(|level| format!("level: {level}")));
            lines.extend(redundant.iter().map(|clue| format!("redundant: {}", name(clue))));
            lines.extend(redundant.is_empty().then(|| "redundant: none".into()));
        }
    }
    if let Some(Reach { steps, placed, hardest }) = &report.reach {
        let unit = if *steps == 1 { "step" } else { "steps" };
        lines.push(format!(
            "logic: {placed} of {} empty cells in {steps} {unit}",
            report.empty_cells
        ));
        lines.extend(hardest.iter().map(|(at, step)| {
            let level = step.technique().level().map_or("beyond".into(), |it| it.to_string());
            format!("hardest: step {}, {} ({}, {level})", at + 1, step.technique(), step.rating())
        }));
    }
    lines.join("\n")
}
