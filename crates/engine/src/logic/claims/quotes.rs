//! A few reasons of variants, word for word.

use crate::{
    Cell, CellSet, Grid, Level, Recipe, Rule, RuleKind, Setup, Size, Symbols, Technique, Variant,
    candidates::Candidates, logic::Hint,
};

const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// `12` is r1c2.
fn cells(names: &[usize]) -> Vec<Cell> {
    let cell = |name: &usize| Size::Nine.shape().cell(name / 10 - 1, name % 10 - 1).unwrap();
    names.iter().map(cell).collect()
}

fn cage(names: &[usize], sum: u16) -> Rule {
    Rule::new(RuleKind::Cage, cells(names), [sum])
}

/// The technique's first step, with only these digits of the solution placed.
fn hint(technique: Technique, rules: Vec<Rule>, placed: &[usize]) -> Hint {
    let (solution, mut board): (Grid, _) = (SOLUTION.parse().unwrap(), Grid::empty(Size::Nine));
    cells(placed).into_iter().for_each(|cell| board.set(cell, solution[cell]));
    let rules = Setup::new(board.clone(), rules).prepare().unwrap();
    let position = Candidates::with_rules(&rules, &board).unwrap();
    Hint::new(technique.best_step(&position).unwrap(), &position)
}

/// As a step, and as a hint.
fn reasons(hint: &Hint) -> [String; 2] {
    let symbols = Symbols::FromOne;
    [hint.step().reason_message(symbols), hint.reason_message(symbols)].map(|it| it.to_string())
}

#[test]
fn the_rule_of_45_adds_up_the_cages_that_it_tints() {
    let cages = vec![cage(&[11, 12, 13], 12), cage(&[21, 22, 23], 15), cage(&[31, 32, 33, 43], 27)];
    let hint = hint(Technique::RuleOf45, cages, &[]);
    let rest = "add up to 12 + 15 + 27 = 54, and BOX to 45. \
        That leaves 54 − 45 = 9 for the cell that sticks out, so r4c3 is 9.";
    assert_eq!(
        reasons(&hint),
        [
            format!("The cages at r1c1, r2c1 and r3c1 {}", rest.replace("BOX", "box 1")),
            format!("These cages {}", rest.replace("BOX", "the top-left box")),
        ]
    );
    let tinted = cells(&[11, 12, 13, 21, 22, 23, 31, 32, 33, 43]);
    assert_eq!(hint.step().rule_cells(), CellSet::from_iter(tinted));
}

#[test]
fn a_cage_names_its_placed_digits_and_says_what_is_left() {
    let hint = hint(Technique::OneCombination, vec![cage(&[15, 16, 17], 24)], &[15]);
    let rest = "taking away the 7 in r1c5 leaves 24 − 7 = 17 for the other 2 cells. \
        With no digit repeated, that can only be 8+9, so r1c6 and r1c7 are each 8 or 9.";
    assert_eq!(
        reasons(&hint),
        [format!("In the 24 cage at r1c5, {rest}"), format!("In this cage, {rest}")]
    );
    assert_eq!(hint.nudge_message(Symbols::FromOne).to_string(), "Look at the 24 cage at r1c5.");
}

#[test]
fn a_thermometer_gives_its_ranges() {
    let thermometer = Rule::new(RuleKind::Thermometer, cells(&[13, 14, 15]), []);
    assert_eq!(
        reasons(&hint(Technique::ThermometerRange, vec![thermometer], &[13]))[1],
        "Digits rise along this thermometer. Given what each cell can hold, from the bulb on they \
        are at least 4, 5 and 6, and at most 4, 8 and 9, so r1c4 is from 5 to 8; r1c5 is from 6 to 9."
    );
}

#[test]
fn a_sandwich_gives_its_length() {
    let sandwich = Rule::new(RuleKind::Sandwich, cells(&Vec::from_iter(41..=49)), [13]);
    assert_eq!(
        reasons(&hint(Technique::SandwichEnds, vec![sandwich], &[43]))[1],
        "For the sandwich sum 13 of row 4, 2 or 3 digits lie between 1 and 9: 5+8, 6+7, 2+3+8, \
        2+4+7, 2+5+6 or 3+4+6. Given the 9 in r4c3, the only places for 1 and 9 that fit are \
        r4c3 with r4c6 or r4c3 with r4c7, so r4c1, r4c2, r4c4, r4c5, r4c8 and r4c9 cannot be 1."
    );
}

#[test]
fn a_hint_that_says_this_cage_has_one_step() {
    let recipe = Recipe::new(Size::Nine, Level::Medium, 1).with_variant(Variant::Killer);
    let puzzle = recipe.generate().unwrap();
    let (mut board, mut ruled_out, mut count) = (puzzle.clues().clone(), Vec::new(), 0);
    while let Some(hint) = puzzle.hint(&board, &ruled_out) {
        let [_, reason] = reasons(&hint);
        if ["this cage", "This cage", "These cages"].iter().any(|words| reason.contains(words)) {
            assert_eq!(reason.lines().count(), 1, "{reason}");
            count += 1;
        }
        hint.step().placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
        ruled_out.extend(hint.step().eliminations());
    }
    assert!(count > 0);
}
