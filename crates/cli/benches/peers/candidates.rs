//! True candidates of published 9×9 variants that have lost every fifth clue.

use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::{
    program::{self, Program},
    variants::entries,
};

/// The lists of marks that every program reads. A mark that is taken away must leave no rule behind, so
/// puzzles with a negative rule are left out.
const MARKS: [&str; 17] = [
    "killercage",
    "extraregion",
    "odd",
    "even",
    "thermometer",
    "renban",
    "palindrome",
    "betweenline",
    "regionsumline",
    "zipperline",
    "whispers",
    "arrow",
    "littlekillersum",
    "xv",
    "difference",
    "ratio",
    "quadruple",
];
const GLOBAL_RULES: [&str; 6] =
    ["jigsaw", "diagonal+", "diagonal-", "antiknight", "antiking", "disjointgroups"];
/// Neither program finishes this one in reasonable time.
const TOO_HARD: &str = "Little killer snipe 11";

pub fn find(data: &Path, peers: &[Program]) -> Result<()> {
    let is_read = |rule: &Value| MARKS.iter().chain(&GLOBAL_RULES).any(|name| rule == name);
    let mut puzzles = String::new();
    for mut entry in entries(data, "puzzles")? {
        if entry["name"] == TOO_HARD {
            continue;
        }
        let has_known_rules = entry["rules"].as_array().is_some_and(|it| it.iter().all(is_read));
        if has_known_rules && entry["fpuzzles"]["size"] == 9 && has_plain_dots(&entry["fpuzzles"]) {
            puzzles += &format!("{}\n", thinned(entry["fpuzzles"].take()));
        }
    }
    let ours = Program::ours("candidates --json --threads 1 --timeout 0 {unfinished}");
    let programs =
        Vec::from_iter([&ours].into_iter().chain(peers).filter(|it| it.takes("{unfinished}")));
    let mut expected = None;
    let seconds = program::least_seconds(&programs, |program| {
        let run = program.run(&puzzles, &[])?;
        let candidates = |line| Ok(serde_json::from_str::<Value>(line)?["candidates"].take());
        let found: Vec<Value> = run.output.lines().map(candidates).collect::<Result<_>>()?;
        ensure!(
            found == *expected.get_or_insert_with(|| found.clone()),
            "{} gives other candidates",
            program.name
        );
        Ok(run.cpu_seconds)
    })?;
    let count = puzzles.lines().count();
    program::print_rates(
        &format!("True candidates of {count} variants"),
        count,
        &programs,
        &seconds,
    );
    Ok(())
}

fn has_plain_dots(puzzle: &Value) -> bool {
    let dots = ["difference", "ratio"].into_iter().filter_map(|key| puzzle[key].as_array());
    dots.flatten().all(|dot| dot["value"].is_null())
}

/// Without every fifth of its givens and marks, and without its words, in which a reader may find rules.
fn thinned(mut puzzle: Value) -> Value {
    let mut stays = [true, true, false, true, true].into_iter().cycle();
    let rows = puzzle["grid"].as_array_mut().into_iter().flatten();
    for cell in rows.filter_map(Value::as_array_mut).flatten().filter_map(Value::as_object_mut) {
        if cell.get("given") != Some(&json!(true)) || stays.next() == Some(false) {
            cell.retain(|key, _| key == "region");
        }
    }
    for key in MARKS {
        if let Some(marks) = puzzle.get_mut(key).and_then(Value::as_array_mut) {
            marks.retain(|_| stays.next() == Some(true));
        }
    }
    let is_kept =
        |key: &str| [&MARKS[..], &GLOBAL_RULES, &["size", "grid"]].concat().contains(&key);
    puzzle.as_object_mut().into_iter().for_each(|keys| keys.retain(|key, _| is_kept(key)));
    puzzle
}
