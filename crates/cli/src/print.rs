//! The `print` command.

use sparkdoku_engine::Puzzle;
use sparkdoku_sheets::PackedPuzzle;

use crate::{
    arguments::PrintOptions,
    output_file::Contents,
    pages::{check_per_page, warn_of_losses},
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
    let prepared = pages.printer().and_then(|printer| {
        let sheets = pages.sheets(&printer, &input.files)?;
        check_per_page(&sheets, *per_page).map(|()| (printer, sheets))
    });
    let (printer, mut sheets) = match prepared {
        Ok(prepared) => prepared,
        Err(fault) => return status.refuse(fault),
    };
    (sheets.per_page, sheets.solutions) = (*per_page, *solutions);
    sheets.symbols = input.symbols.unwrap_or_default();
    let grade = |puzzle: Puzzle, _: &_| PackedPuzzle::new(&puzzle, puzzle.level());
    let path = pages.output.display();
    match puzzles::read(input, MOST_PUZZLES, Needs::Nothing, grade, workers, status) {
        Err(error) => status.refuse(format_args!("{path} was not written: {error}")),
        Ok(graded) if graded.is_empty() => {
            status::tell(format_args!("{path} was not written: there is no puzzle to print"));
        }
        Ok(graded) => {
            let prints_answers = *solutions || pages.answers.is_some();
            for (_, number) in
                graded.iter().zip(1..).filter(|(it, _)| prints_answers && !it.has_answer())
            {
                status::tell(format_args!(
                    "puzzle {number}: no solution is known, so none is printed"
                ));
            }
            let puzzles = Vec::from_iter(&graded);
            warn_of_losses((&printer, &sheets), &puzzles, false);
            let pdf: Contents = &|file| printer.sheets(&sheets, &graded, file);
            pages.save((&printer, &sheets), pdf, &puzzles, status);
        }
    }
}
