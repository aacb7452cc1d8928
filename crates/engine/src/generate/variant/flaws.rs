//! Judges a finished draft as a setter would, by following its solve.

use super::{
    brief::Brief,
    draft::{Draft, Effort},
};
use crate::{Level, Rating, Variant, candidates::Candidates, classic, logic::VariantGrader};

/// What each flaw counts. The generator takes a more flawed puzzle the longer it has searched.
const HARDEST_STEP_IS_CLASSIC: u32 = 5;
const RULE_NOT_NEEDED_AFTER_HALFWAY: u32 = 3;
const EACH_GIVEN_TOO_MANY: u32 = 1;
const TOO_FEW_MARKS: u32 = 3;
const MOST_FOR_GIVENS: u32 = 4;

/// What it counts for to apply a technique of each level.
const WORK_PER_STEP: [u64; 6] = [1, 3, 20, 1000, 20_000, 20_000];

/// The flaws that show before the puzzle is solved.
pub(super) fn of_looks(brief: Brief, draft: &Draft) -> u32 {
    let too_many = brief.usual_givens().map_or(0, |it| draft.givens().len().saturating_sub(it));
    let is_sparse =
        brief.marked().any(|(variant, marks)| draft.cover(variant) * 5 < brief.cover(marks) * 3);
    (too_many as u32 * EACH_GIVEN_TOO_MANY).min(MOST_FOR_GIVENS)
        + u32::from(is_sparse) * TOO_FEW_MARKS
}

/// What the solve of a draft shows.
#[derive(Clone, Copy)]
pub(super) struct Judged {
    pub level: Level,
    pub rating: Rating,
    pub flaws: u32,
}

/// `None` if the draft is above its level, takes more work to solve, or can do without one of its variants.
pub(super) fn of_solve(
    brief: Brief,
    draft: &Draft,
    effort: &mut Effort,
    most_work: u64,
) -> Option<Judged> {
    let mut ruled = brief.mix.iter().filter(|&variant| variant != Variant::Fog);
    ruled.all(|variant| draft.needs(variant, effort)).then_some(())?;
    let start = Candidates::with_rules(&draft.rules, &draft.clues)?.with_solution(&draft.solution);
    let (blanks, mut grader) = (start.blanks(), VariantGrader::new(start, brief.level));
    let (mut halfway, end) = (None, effort.0.saturating_add(most_work));
    while effort.0 <= end
        && let Some(technique) = grader.advance()
    {
        effort.0 += WORK_PER_STEP[technique.level()? as usize];
        if grader.position().blanks() <= blanks / 2 {
            halfway.get_or_insert_with(|| grader.position().grid().clone());
        }
    }
    let (hardest, rating) = grader.hardest();
    let level = hardest.level()?;
    let flaws = [
        (brief.level >= Level::Hard && !grader.needs_variant(), HARDEST_STEP_IS_CLASSIC),
        (classic::count_solutions(&halfway?, 2) == 1, RULE_NOT_NEEDED_AFTER_HALFWAY),
    ];
    let flaws = flaws.into_iter().map(|(is_there, count)| u32::from(is_there) * count).sum();
    Some(Judged { level, rating, flaws })
}
