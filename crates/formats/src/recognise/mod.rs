//! Decides which rules a published puzzle is believed to have.

use sparkdoku_engine::{Rule, Setup};

use crate::{ReadError, solution};

/// Drops the rules that the stored solution breaks. They stay in the picture.
pub(crate) fn recognise(setup: &mut Setup) -> Result<(), ReadError> {
    let Some(stored) = setup.published.as_ref().and_then(|it| it.solution.clone()) else {
        return Ok(());
    };
    let declared = std::mem::take(&mut setup.rules);
    let mut kept = Vec::from_iter(declared.iter().filter(|rule| rule.is_layout()).cloned());
    let is_kept = |rules: &[Rule]| {
        let rules = Setup::new(setup.clues.clone(), rules.to_vec()).prepare();
        rules.is_ok_and(|rules| rules.are_solved_by(&setup.clues, &stored))
    };
    if is_kept(&declared) {
        setup.rules = declared;
        return Ok(());
    }
    is_kept(&kept).then_some(()).ok_or_else(solution::breaks_rules)?;
    for rule in declared.iter().filter(|rule| !rule.is_layout()) {
        kept.push(rule.clone());
        if !is_kept(&kept) {
            kept.pop();
        }
    }
    setup.rules = kept;
    setup.published_mut().marks.get_or_insert(declared);
    Ok(())
}
