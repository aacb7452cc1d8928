//! Positions for the techniques that are too rare to search for while a player waits.

use crate::{Digit, Grid, Technique, candidates::Candidates, random::Random};

/// Made by `cargo xtask exercises`. A line has a technique, a 9×9, and the candidates that earlier
/// steps ruled out, each as its row, column and digit. If only some of the digits are clues, those follow
/// as a grid. Tabs separate the fields.
const POSITIONS: &str = include_str!("positions.tsv");

pub(super) fn has(technique: Technique) -> bool {
    !lines_of(technique).is_empty()
}

pub(super) fn pick(technique: Technique, random: &mut Random) -> Option<Candidates> {
    let lines = lines_of(technique);
    position(lines.get(random.below(lines.len()))?)
}

fn lines_of(technique: Technique) -> Vec<&'static str> {
    let name = format!("{technique}\t");
    POSITIONS.lines().filter_map(|line| line.strip_prefix(&name)).collect()
}

fn position(line: &str) -> Option<Candidates> {
    let mut fields = line.split('\t');
    let (board, ruled_out) = (fields.next()?, fields.next().unwrap_or_default());
    let clues = fields.next().unwrap_or(board).parse::<Grid>().ok()?;
    let mut position = Candidates::new(&board.parse().ok()?)?.with_clues(&clues);
    for candidate in ruled_out.split_whitespace() {
        let [row, column, digit] =
            <[u8; 3]>::try_from(candidate.as_bytes()).ok()?.map(|numeral| numeral - b'1');
        let cell = position.shape().cell(row.into(), column.into())?;
        position.eliminate(cell, Digit::new(digit + 1)?, &mut |_| ());
    }
    Some(position)
}

#[cfg(test)]
#[test]
fn every_stored_position_is_still_an_exercise() {
    use crate::{Puzzle, logic::StepSolver};

    for line in POSITIONS.lines() {
        let (name, rest) = line.split_once('\t').unwrap();
        let (technique, position): (Technique, _) =
            (name.parse().unwrap(), position(rest).unwrap());
        let solution = Puzzle::new(position.grid().clone()).unwrap().solution().clone();
        let easiest =
            StepSolver::new(position.clone(), technique.level().unwrap().toolkit()).next();
        assert!(easiest.is_none_or(|it| it.technique().level() == technique.level()), "{line}");
        assert!(super::Exercise::of(&position, solution, technique).is_some(), "{line}");
    }
}
