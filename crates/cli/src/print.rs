//! The `print` command.

use sparkdoku_engine::{Known, Puzzle};
use sparkdoku_sheets::Paper;

use crate::{
    arguments::PrintOptions,
    puzzles::{self, Needs},
    status::{self, Status},
    workers::Workers,
};

const MOST_PUZZLES: usize = 10_000;

pub fn run(
    PrintOptions { input, per_page, solutions, pages }: &PrintOptions,
    workers: &Workers,
    status: &mut Status,
) {
    let printer = pages.language.printer();
    let mut sheets = match pages.sheets(&printer, &input.files) {
        Ok(sheets) => sheets,
        Err(fault) => return status.refuse(fault),
    };
    let most = match (pages.paper == Paper::A5 || pages.booklet, pages.large_print) {
        (true, true) => 1,
        (true, false) | (false, true) => 4,
        (false, false) => 6,
    };
    if *per_page as u8 > most {
        return status.refuse(format_args!(
            "the boards would be too small; with these flags, --per-page can be {most} at most"
        ));
    }
    (sheets.per_page, sheets.solutions) = (*per_page, *solutions);
    sheets.symbols = input.symbols.unwrap_or_default();
    let grade = |puzzle: Puzzle, _: &_| {
        let level = puzzle.level();
        (puzzle, level)
    };
    let path = pages.output.display();
    match puzzles::read(input, MOST_PUZZLES, Needs::Nothing, grade, workers, status) {
        Err(error) => status.refuse(format_args!("{path} was not written: {error}")),
        Ok(graded) if graded.is_empty() => {
            status::tell(format_args!("{path} was not written: there is no puzzle to print"));
        }
        Ok(graded) => {
            for (_, number) in graded
                .iter()
                .zip(1..)
                .filter(|((it, _), _)| *solutions && it.known() == Known::Nothing)
            {
                status::tell(format_args!(
                    "puzzle {number}: no solution is known, so none is printed"
                ));
            }
            let puzzles = Vec::from_iter(graded.iter().map(|(puzzle, _)| puzzle));
            pages.save((&printer, &sheets), &printer.sheets(&sheets, &graded), &puzzles, status);
        }
    }
}
