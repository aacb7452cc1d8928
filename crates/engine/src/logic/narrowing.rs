//! Tests that a rule's own `narrow` is all that it needs to get steps.

use super::{
    StepSolver,
    Technique::{self, *},
};
use crate::{
    Form, Grid, Level, RuleKind, Rules, Size, Symbols, candidates::Candidates, random::Random,
};

/// Positions with a third of their solution, under each kind of rule that has a `narrow`.
fn positions() -> impl Iterator<Item = (RuleKind, Candidates, Grid)> {
    let mut random = Random::new(1);
    let kinds =
        RuleKind::ALL.repeat(10).into_iter().filter(|kind| kind.definition().narrow.is_some());
    kinds.map(move |kind| {
        let (rules, solution) = Rules::sample(Size::Nine, &[kind], 12, &mut random);
        let mut board = solution.clone();
        solution
            .filled()
            .filter(|_| random.below(3) > 0)
            .for_each(|(cell, _)| board.set(cell, None));
        (kind, Candidates::with_rules(&rules, &board).unwrap(), solution)
    })
}

fn can_narrow(position: &Candidates) -> bool {
    let mut before = [Default::default(); _];
    position.shape().cells().for_each(|cell| before[cell.index()] = position.options(cell));
    position.rules().list().iter().any(|rule| {
        let mut after = before;
        rule.kind.definition().narrow.unwrap()(rule, Size::Nine, &mut after);
        after != before
    })
}

#[test]
fn the_rule_check_alone_gives_all_that_a_narrow_finds_as_true_steps_that_name_the_rule() {
    for (kind, mut position, solution) in positions().filter(|it| it.0.form() != Form::RowOrColumn)
    {
        assert!(can_narrow(&position), "{kind:?}");
        while let Some(step) = RuleCheck.best_step(&position) {
            assert!(step.eliminations().all(|(cell, digit)| solution[cell] != Some(digit)));
            let reason = step.reason_message(Symbols::FromOne).to_string();
            let mark = step.deduction.roles.mark().unwrap();
            let name =
                step.rules().list()[usize::from(mark.rule)].name(position.shape(), mark.cell);
            assert!(reason.contains(&format!("could not satisfy {name}")), "{reason}");
            step.apply_to(&mut position);
        }
        assert!(!can_narrow(&position), "{kind:?}");
    }
}

#[test]
fn the_solver_and_hints_try_the_rule_check_after_the_techniques_of_particular_rules() {
    for (kind, position, _) in positions() {
        assert!(Technique::for_hints(position.rules()).contains(&RuleCheck));
        assert!(Level::Medium.toolkit().and_easier(position.rules()).contains(&RuleCheck));
        let has_own = [RuleKind::Between, RuleKind::Quadruple, RuleKind::Sandwich].contains(&kind);
        let mut solver = StepSolver::new(position, Level::Hard.toolkit());
        let checks = solver.by_ref().filter(|step| step.technique() == RuleCheck).count();
        assert!(!has_own || checks == 0, "{kind:?}");
        assert!(!can_narrow(solver.position()), "{kind:?}");
    }
}
