//! The puzzles for exercises on variants: for their techniques, and for the first lesson on each.

use crate::{
    Exercise, Grid, Level, Puzzle, Recipe, Rules, Size,
    Technique::{self, *},
    Variant::{self, *},
    candidates::Candidates,
    logic::StepSolver,
    random::Random,
    rules::{Rule, RuleKind},
    search::Search,
};

/// By the answer in the lesson on fog, so that the change is seen.
const FEWEST_CELLS_LIT: usize = 3;

impl Technique {
    /// The variant in which this technique is practised. `None` for a classic one, and for one whose
    /// rule cannot be generated.
    pub fn variant(self) -> Option<Variant> {
        Some(match self {
            LastCellOfASum | OneCombination | CageCombinations | NeededDigit | RuleOf45
            | ConfinedDigit | SplitCage | InniesAndOuties | BlockedCombination
            | InnieOutieDifference => Killer,
            LawOfLeftovers => Jigsaw,
            ExtraHouseSingle => Diagonal,
            ExtraHouseSubset => Windoku,
            ThermometerRange => Thermo,
            LeastAndGreatest => Arrow,
            PlacedPartner | NoPartner | PartnerChain => Kropki,
            CommonPeer => AntiKnight,
            NoPlaceLeft => NonConsecutive,
            HighAndLow => Whispers,
            RenbanReach | RenbanRuns => Renban,
            SandwichEnds | SandwichFilling | SandwichCases => Sandwich,
            SumCombinations => LittleKiller,
            BetweenLine => Between,
            Technique::Quadruple | QuadrupleDigit => Variant::Quadruple,
            GroupsInTurn | GroupCandidates => Entropic,
            XSumLength | XSumCombinations | XSumCases => XSum,
            SkyscraperHeight | SkyscraperView | SkyscraperCases => Variant::Skyscraper,
            _ => return None,
        })
    }
}

/// A 9×9 that may need the technique. `None` for a classic technique.
pub(super) fn puzzle_for(technique: Technique, random: &mut Random) -> Option<Puzzle> {
    let recipe = Recipe::new(Size::Nine, technique.level()?, random.seed());
    recipe.with_variant(technique.variant()?).generate().ok()
}

/// A small board on which the classic rules have run out, and the variant's own gives the next step.
pub(super) fn first_lesson(variant: Variant, random: &mut Random) -> Option<Exercise> {
    let puzzle = if variant == Windoku {
        // A 6×6 has no windows.
        let rules = Rules::of(Size::Four, vec![Rule::global(RuleKind::Windoku)]);
        dig(&rules, full_grid(&rules, random)?, random)
    } else {
        Recipe::new(Size::Six, Level::Easy, random.seed()).with_variant(variant).generate().ok()?
    };
    match variant {
        Fog => return step_into_fog(&puzzle, random),
        FullKropki | FullXv => return step_by_missing_mark(variant, &puzzle, random),
        _ => {}
    }
    let is_mark = |rule: &&Rule| !rule.cells.is_empty() && !rule.is_layout();
    let mut marks = Vec::from_iter(puzzle.rules().list().iter().filter(is_mark));
    if marks.is_empty() {
        return first_step(variant, &puzzle);
    }
    // A cage of one cell, or a thermometer of two, shows too little of its rule.
    let fewest = match variant {
        EvenOdd => 1,
        Kropki | Xv | LittleKiller => 2,
        _ => 3,
    };
    marks.retain(|mark| mark.cells.len() >= fewest);
    // So does a clue outside that counts only one cell.
    marks.retain(|mark| !matches!(variant, XSum | Variant::Skyscraper) || mark.values[..] != [1]);
    random.shuffle(&mut marks);
    marks.into_iter().find_map(|mark| {
        let rules = Rules::of(Size::Six, vec![mark.clone()]);
        first_step(variant, &dig(&rules, puzzle.solution().clone(), random))
    })
}

/// The last cell of a lit cage, whose digit lifts some fog.
fn step_into_fog(puzzle: &Puzzle, random: &mut Random) -> Option<Exercise> {
    let (lit, solution) = (puzzle.fog()?.lit, puzzle.solution());
    let is_lit = |cage: &&Rule| cage.cells.len() > 1 && cage.cell_set().is_within(lit);
    let cage = random.pick(puzzle.rules().list().iter().filter(is_lit))?;
    let (mut board, last) = (puzzle.clues().clone(), random.pick(cage.cells.iter().copied())?);
    cage.cells.iter().filter(|&&it| it != last).for_each(|&it| board.set(it, solution[it]));
    let position = Candidates::with_rules(puzzle.rules(), &board)?;
    let exercise = Exercise::of(&position, solution.clone(), LastCellOfASum)?;
    board.set(last, solution[last]);
    let lifts_fog = (exercise.puzzle().lit(&board) - lit).len() >= FEWEST_CELLS_LIT;
    (lifts_fog && exercise.example().step().rule_cells() == cage.cell_set()).then_some(exercise)
}

/// A digit beside an edge with no mark. Every mark stays, or the rule would not hold.
fn step_by_missing_mark(
    variant: Variant,
    puzzle: &Puzzle,
    random: &mut Random,
) -> Option<Exercise> {
    let (rules, solution, mut clues) = (puzzle.rules(), puzzle.solution(), puzzle.clues().clone());
    // The puzzle may have no digit to start from.
    let cell = random.pick(solution.cells())?;
    clues.set(cell, solution[cell]);
    first_step(variant, &Puzzle::proven_with_rules(rules, clues, solution.clone())).filter(|it| {
        let cells = it.example().step().rule_cells();
        rules.list().iter().all(|mark| mark.cell_set() != cells)
    })
}

fn first_step(variant: Variant, puzzle: &Puzzle) -> Option<Exercise> {
    let mut board = puzzle.clues().clone();
    if variant != Jigsaw {
        let singles = StepSolver::new(Candidates::new(&board)?, NakedSingle);
        for (cell, digit) in singles.filter_map(|step| step.placements().next()) {
            board.set(cell, Some(digit));
        }
    }
    let technique = match variant {
        Killer | Arrow | LittleKiller | Zipper | RegionSum | Fog => LastCellOfASum,
        Diagonal | Windoku => ExtraHouseSingle,
        Thermo => ThermometerRange,
        Kropki | Xv | FullKropki | FullXv | NonConsecutive | Whispers | Palindrome => PlacedPartner,
        Renban => RenbanReach,
        Sandwich => SandwichEnds,
        Entropic => GroupsInTurn,
        Between => BetweenLine,
        Variant::Quadruple => Technique::Quadruple,
        XSum => XSumLength,
        Variant::Skyscraper => SkyscraperHeight,
        Jigsaw | EvenOdd | AntiKnight | AntiKing => HiddenSingle,
    };
    Exercise::of(
        &Candidates::with_rules(puzzle.rules(), &board)?,
        puzzle.solution().clone(),
        technique,
    )
    // A first lesson is about the window that can be seen.
    .filter(|exercise| {
        let middle = board.size().shape().cell(1, 1);
        variant != Windoku || exercise.example().step().rule_cells().first() == middle
    })
}

fn full_grid(rules: &Rules, random: &mut Random) -> Option<Grid> {
    Search::random_with_rules(rules, &Grid::empty(rules.size()), random.fork()).finish().first
}

/// Takes away every clue that the solution does not need.
fn dig(rules: &Rules, solution: Grid, random: &mut Random) -> Puzzle {
    let (mut clues, mut cells) = (solution.clone(), Vec::from_iter(solution.cells()));
    random.shuffle(&mut cells);
    for cell in cells {
        clues.set(cell, None);
        if rules.count_solutions(&clues, 2) > 1 {
            clues.set(cell, solution[cell]);
        }
    }
    Puzzle::proven_with_rules(rules, clues, solution)
}
