//! Judges a finished draft as a setter would, by following its solve.

use super::{
    brief::Brief,
    draft::{Draft, Effort},
};
use crate::{Grid, Level, Rating, Step, Variant, candidates::Candidates, classic, logic::StepSolver};

/// What each flaw counts. The generator takes a more flawed puzzle the longer it has searched.
const HARDEST_STEP_IS_CLASSIC: u32 = 5;
const RULE_NOT_NEEDED_AFTER_HALFWAY: u32 = 3;
const EACH_GIVEN_TOO_MANY: u32 = 1;
const TOO_FEW_MARKS: u32 = 3;
const MOST_FOR_GIVENS: u32 = 4;

/// About the microseconds that it takes to find a step of each level.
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
pub(super) fn of_solve(brief: Brief, draft: &Draft, effort: &mut Effort, most_work: u64) -> Option<Judged> {
    let mut ruled = brief.mix.iter().filter(|&variant| variant != Variant::Fog);
    ruled.all(|variant| draft.needs(variant, effort)).then_some(())?;
    let solve = Solve::of(draft, brief.level, effort, most_work)?;
    let flaws = [
        (brief.level >= Level::Hard && !solve.hardest.needs_variant(), HARDEST_STEP_IS_CLASSIC),
        (classic::count_solutions(&solve.halfway, 2) == 1, RULE_NOT_NEEDED_AFTER_HALFWAY),
    ];
    let flaws = flaws.into_iter().map(|(is_there, count)| u32::from(is_there) * count).sum();
    Some(Judged { level: solve.hardest.technique().level()?, rating: solve.rating, flaws })
}

struct Solve {
    /// The first step with the hardest technique.
    hardest: Step,
    rating: Rating,
    /// The grid when half of its empty cells are filled.
    halfway: Grid,
}

impl Solve {
    fn of(draft: &Draft, level: Level, effort: &mut Effort, most_work: u64) -> Option<Self> {
        let start = Candidates::with_rules(&draft.rules, &draft.clues)?;
        let (blanks, mut solver) = (start.blanks(), StepSolver::new(start, level.toolkit()));
        let (mut hardest, mut halfway) = (solver.next()?, None);
        let (mut rating, end) = (hardest.rating(), effort.0.saturating_add(most_work));
        while effort.0 <= end {
            let position = solver.position();
            if position.blanks() <= blanks / 2 {
                halfway.get_or_insert_with(|| position.grid().clone());
            }
            let step = solver.next();
            let level = step.as_ref().and_then(|step| step.technique().level());
            effort.0 += match level { Some(Level::Master) if most_work < u64::MAX => super::joining::knob("PERLONG", 20_000), Some(Level::Expert) if most_work < u64::MAX => super::joining::knob("PEREXPERT", 1000), _ => WORK_PER_STEP[level.unwrap_or(Level::Easy) as usize] };
            let Some(step) = step else { break };
            rating = rating.max(step.rating());
            if step.technique() > hardest.technique() {
                hardest = step;
            }
        }
        solver.position().is_full().then_some(Self { hardest, rating, halfway: halfway? })
    }
}
