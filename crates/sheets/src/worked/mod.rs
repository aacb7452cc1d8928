//! Worked solutions: each step of a puzzle, in words and as a picture.

mod html;
mod pdf;

use std::cmp::Reverse;

use sparkdoku_draw::{BoardView, HintStage, StepView};
use sparkdoku_engine::{Grid, Hint, Known, Level, Puzzle, Rules, Step, Symbols, Technique::*};

use crate::{Printer, page::credit};

/// How many key steps a variant has, unless more than that are above the hard level.
const KEY_STEPS: usize = 6;

/// The steps that solve a puzzle, ready to be written.
pub struct Walkthrough {
    rules: Rules,
    clues: Grid,
    solution: Option<Grid>,
    symbols: Symbols,
    parts: Vec<StepGroup>,
}

/// One step, or a run of steps that are not key steps.
struct StepGroup {
    /// The number of its first step.
    number: usize,
    before: Grid,
    hints: Vec<Hint>,
}

/// A picture with its words.
struct Panel<'a> {
    heading: String,
    text: String,
    view: BoardView<'a>,
}

impl Walkthrough {
    /// Solves the puzzle. With `only_key_steps`, each run of other steps becomes one picture and a list.
    pub fn new(puzzle: &Puzzle, symbols: Symbols, only_key_steps: bool) -> Self {
        let hints = puzzle.explanation().collect();
        let solution = (puzzle.known() != Known::Nothing).then(|| puzzle.solution().clone());
        let steps = Self::of_steps(puzzle.rules(), puzzle.clues(), hints, symbols, only_key_steps);
        Self { solution, ..steps }
    }

    /// The same for the steps of an unfinished puzzle, which end with no solution.
    pub fn of_steps(
        rules: &Rules,
        clues: &Grid,
        hints: Vec<Hint>,
        symbols: Symbols,
        only_key_steps: bool,
    ) -> Self {
        let (mut board, mut parts) = (clues.clone(), Vec::<StepGroup>::new());
        let key_steps = key_steps(rules, &hints);
        let is_folded = |number| only_key_steps && !key_steps.contains(&number);
        for (number, hint) in (1..).zip(hints) {
            let before = board.clone();
            hint.step().placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
            match parts.last_mut() {
                Some(run) if is_folded(run.number) && is_folded(number) => run.hints.push(hint),
                _ => parts.push(StepGroup { number, before, hints: vec![hint] }),
            }
        }
        Self { rules: rules.clone(), clues: clues.clone(), solution: None, symbols, parts }
    }

    /// The puzzle's rules, with its title and its setter's words.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    fn view(&self, digits: &Grid) -> BoardView<'_> {
        let mut view = BoardView::of_digits(&self.clues, digits);
        (view.rules, view.symbols) = (&self.rules, self.symbols);
        // The steps are an answer, and may rest on any mark.
        view.lit = Some(view.size.shape().cells().collect());
        view
    }

    fn picture<'a>(&'a self, part: &'a StepGroup) -> BoardView<'a> {
        let mut view = self.view(&part.before);
        if let [hint] = &part.hints[..] {
            view.step = Some(StepView { hint, stage: HintStage::Why, link: None });
            // Any other pattern can be checked only against all the candidates.
            for cell in view.size.shape().cells().filter(|_| !is_single(hint.step())) {
                view[cell].corner_notes = hint.candidates(cell);
            }
        } else {
            for (cell, digit) in part.hints.iter().flat_map(|hint| hint.step().placements()) {
                (view[cell].digit, view[cell].marked) = (Some(digit), true);
            }
        }
        view
    }
}

/// The numbers of the steps that are not singles. A variant has dozens, so there only the hardest count.
fn key_steps(rules: &Rules, hints: &[Hint]) -> Vec<usize> {
    let steps = (1..).zip(hints.iter().map(Hint::step));
    let mut steps = Vec::from_iter(steps.filter(|(_, step)| !is_single(step)));
    if !rules.is_classic() {
        steps.sort_by_key(|(_, step)| Reverse((step.technique(), step.rating())));
        let is_above_hard =
            |step: &Step| step.technique().level().is_none_or(|it| it > Level::Hard);
        steps.truncate(steps.partition_point(|(_, step)| is_above_hard(step)).max(KEY_STEPS));
    }
    steps.into_iter().map(|(number, _)| number).collect()
}

fn is_single(step: &Step) -> bool {
    matches!(
        step.technique(),
        LastCell | HiddenSingle | NakedSingle | ExtraHouseSingle | LastCellOfASum
    )
}

impl Printer {
    /// The steps as numbered lines of text, each with its technique and rating.
    pub fn worked_lines(&self, walkthrough: &Walkthrough) -> Vec<String> {
        let line = |part: &StepGroup| match &part.hints[..] {
            [hint] => {
                let (step, symbols) = (hint.step(), walkthrough.symbols);
                let name = self.language.message(&step.technique().name_message());
                // Only a hint says which of a variant's rules a single rests on.
                let is_plain = walkthrough.rules.is_classic() || !is_single(step);
                let reason = if is_plain {
                    step.reason_message(symbols)
                } else {
                    hint.reason_message(symbols)
                };
                let reason = self.with_links(self.language.message(&reason), step, symbols);
                format!("{}. {name} ({}): {reason}", part.number, step.rating())
            }
            run => format!(
                "{}–{}. {}",
                part.number,
                part.number + run.len() - 1,
                self.run(walkthrough, run)
            ),
        };
        walkthrough.parts.iter().map(line).collect()
    }

    /// The puzzle, its steps and its solution.
    fn panels<'a>(&self, walkthrough: &'a Walkthrough, number: usize) -> Vec<Panel<'a>> {
        let (language, Walkthrough { rules, clues, solution, symbols, parts }) =
            (&self.language, walkthrough);
        let about = [credit(rules), self.rules(rules, false), language.text("worked-key", [])];
        let mut start = Panel {
            heading: language.text("sheet-puzzle", [("number", number.into())]),
            text: Vec::from_iter(about.into_iter().filter(|text| !text.is_empty())).join("\n"),
            view: walkthrough.view(clues),
        };
        start.view.lit = None;
        let steps = parts.iter().map(|part| {
            let (heading, text) = match &part.hints[..] {
                [hint] => {
                    let title = language.message(&hint.step().title_message(*symbols));
                    let reason = language.message(&hint.reason_message(*symbols));
                    let heading = language.text(
                        "worked-step",
                        [("number", part.number.into()), ("title", title.into())],
                    );
                    (heading, self.with_links(reason, hint.step(), *symbols))
                }
                run => {
                    let last = part.number + run.len() - 1;
                    let heading = language
                        .text("worked-run", [("first", part.number.into()), ("last", last.into())]);
                    (heading, self.run(walkthrough, run))
                }
            };
            Panel { heading, text, view: walkthrough.picture(part) }
        });
        let end = solution.as_ref().map(|solution| Panel {
            heading: language.text("sheet-solution", [("number", number.into())]),
            text: String::new(),
            view: walkthrough.view(solution),
        });
        [start].into_iter().chain(steps).chain(end).collect()
    }

    pub(crate) fn with_links(&self, reason: String, step: &Step, symbols: Symbols) -> String {
        let links = step
            .links()
            .iter()
            .map(|link| self.language.message(&step.link_message(link, symbols)));
        self.language.join("sheet-sentences", [reason].into_iter().chain(links))
    }

    fn run(&self, Walkthrough { clues, symbols, .. }: &Walkthrough, run: &[Hint]) -> String {
        let placements =
            run.iter().flat_map(|hint| hint.step().placements()).map(|(cell, digit)| {
                let (row, column) = clues.size().shape().position(cell);
                let cell = self.language.text(
                    "step-cell",
                    [("row", (row + 1).into()), ("column", (column + 1).into())],
                );
                format!("{cell}={}", symbols.text(digit))
            });
        let placements = Vec::from_iter(placements);
        if placements.is_empty() {
            return self.language.text("worked-easier-eliminations", []);
        }
        let are_singles = run.iter().all(|hint| is_single(hint.step()));
        self.language.text(
            if are_singles { "worked-singles" } else { "worked-easier-steps" },
            [("placements", self.language.join("sheet-list", placements).into())],
        )
    }
}
