//! Published links, exported and read back.

use std::{collections::BTreeMap, env, fs, path::PathBuf};

use sparkdoku_engine::{Known, Published, Setup};
use sparkdoku_formats::{VariantFormat, read_one};

/// What the copy has lost. SudokuPad's own form has more drawings, since our marks are among them.
fn loss(setup: &Setup, copy: &Setup, text: &str) -> Option<&'static str> {
    let [before, after] =
        [setup, copy].map(|it| it.published.as_deref().cloned().unwrap_or_default());
    let count = |it: &Published| it.drawings.len();
    let has_drawn_marks =
        text.contains(".app/scl") && !setup.prepare().unwrap().figures().is_empty();
    let solution = |setup: &Setup| {
        setup.check().ok().filter(|it| it.known() != Known::Nothing).map(|it| it.solution().clone())
    };
    [
        // The second is our own sentence for a classic puzzle, which reading passes over.
        (
            "prose",
            ["", "Normal sudoku rules apply."].contains(&&*before.prose)
                || before.prose == after.prose,
        ),
        ("message", before.win_message == after.win_message),
        ("fog", before.fog == after.fog),
        ("clues", setup.clues == copy.clues),
        (
            "drawings",
            count(&before) == count(&after) || has_drawn_marks && count(&before) < count(&after),
        ),
        (
            "solution",
            before.solution.is_some() && before.solution == after.solution
                || solution(setup) == solution(copy),
        ),
    ]
    .into_iter()
    .find_map(|(part, is_kept)| (!is_kept).then_some(part))
}

#[test]
#[ignore = "needs SPARKDOKU_DATA"]
fn public_data_keeps_its_prose_picture_and_solution_in_a_sudokupad_link() {
    let folder = PathBuf::from(env::var_os("SPARKDOKU_DATA").unwrap()).join("published");
    let (mut forms, mut losses) = (BTreeMap::<_, usize>::new(), Vec::new());
    for name in ["gas", "setters", "sudokumaker"] {
        let links = fs::read_to_string(folder.join(format!("{name}.txt"))).unwrap();
        for (line, link) in (1..).zip(links.lines()) {
            let Ok(record) = read_one(link) else { continue };
            let setup = record.setup();
            let is_stored = setup.published.as_ref().is_some_and(|it| it.solution.is_some());
            let puzzle = (!is_stored).then(|| setup.check().ok()).flatten();
            let text =
                VariantFormat::SudokuPad.write(setup, puzzle.as_ref().map(|it| it.solution()));
            let text = text.unwrap();
            *forms
                .entry((name, if text.contains(".app/scl") { "scl" } else { "fpuzzles" }))
                .or_default() += 1;
            let loss = match read_one(&text) {
                Ok(copy) => loss(setup, copy.setup(), &text).map(String::from),
                Err(error) => Some(error.to_string()),
            };
            losses.extend(loss.map(|loss| format!("{name} {line}: {loss}")));
        }
    }
    println!("{forms:?}");
    assert!(losses.is_empty() && forms.values().sum::<usize>() > 500, "{losses:#?}");
}
