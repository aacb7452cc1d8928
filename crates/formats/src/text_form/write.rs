//! Writes a setup as statements.

use sparkdoku_engine::{Cell, Form, NewClue, Published, Rule, RuleKind, Setup, Size};

use super::keywords;

/// The clue as a statement of the text form, such as `cage 12 r5c4 r5c5`. Regions take a line a row.
pub fn statement(clue: &NewClue, size: Size) -> String {
    match clue {
        NewClue::Given(cell, digit) => line("given", &[digit.get().into()], &[*cell], size),
        NewClue::Rule(rule) if rule.kind.form() == Form::Regions => {
            let label = |&region: &u16| char::from(b'A' + region as u8);
            let rows = rule.values.chunks(size.side()).map(|row| row.iter().map(label).collect());
            Vec::from_iter([keywords::name(rule.kind)].into_iter().chain(rows)).join("\n")
        }
        NewClue::Rule(rule) => {
            let (cells, numbers) = rule.as_entered(size);
            line(&keywords::name(rule.kind), &numbers, &cells, size)
        }
    }
}

fn line(name: &str, numbers: &[u32], cells: &[Cell], size: Size) -> String {
    let places = cells.iter().map(|&cell| size.shape().position(cell));
    let cells = places.map(|(row, column)| format!(" r{}c{}", row + 1, column + 1));
    let numbers = numbers.iter().map(|number| format!(" {number}"));
    [name.to_owned()].into_iter().chain(numbers).chain(cells).collect()
}

/// The setup's rules must fit its board.
pub(crate) fn write(setup: &Setup) -> Result<String, &'static str> {
    let (size, nothing) = (setup.size(), Published::default());
    let published = setup.published.as_deref().unwrap_or(&nothing);
    if !published.drawings.is_empty()
        || published.marks.iter().flatten().any(|mark| !setup.rules.contains(mark))
    {
        return Err("it has no place for the setter's drawings");
    } else if published.fog.iter().any(|fog| fog.triggers.is_some()) {
        return Err("it has no place for fog that lifts in the setter's own way");
    }
    let mut lines = vec![format!("size {}", size.side())];
    let [title, author] = [&setup.title, &setup.author].map(|it| it.replace(['\n', '\r'], " "));
    for (name, text) in [
        ("title", &title),
        ("author", &author),
        ("rules", &published.prose),
        ("message", &published.win_message),
    ] {
        for text in text.replace("\r\n", "\n").replace('\r', "\n").lines().map(str::trim) {
            // The reader takes one colon or equals sign for a part of the name.
            let gap = if text.starts_with([':', '=']) { ": " } else { " " };
            lines.push([name, gap, text].concat().trim_end().into());
        }
    }
    let (mut clues, mut rules) = (setup.clues.clone(), setup.rules.clone());
    for &(cell, digit) in published.fog.iter().flat_map(|fog| &fog.givens) {
        let hidden = Rule::new(RuleKind::Candidates, [cell], [digit.get().into()]);
        rules.retain(|rule| *rule != hidden);
        clues.set(cell, Some(digit));
    }
    // A size alone could be a title.
    if rules.is_empty() && clues.filled().next().is_none() {
        lines.push(format!("givens {clues}"));
    }
    let givens = clues.filled().map(|(cell, digit)| NewClue::Given(cell, digit));
    lines.extend(givens.chain(rules.into_iter().map(NewClue::Rule)).map(|it| statement(&it, size)));
    lines.extend(
        published.fog.iter().map(|it| line("fog", &[], &Vec::from_iter(it.lit.iter()), size)),
    );
    lines.extend(published.solution.iter().map(|grid| format!("solution {grid}")));
    Ok(lines.join("\n"))
}
