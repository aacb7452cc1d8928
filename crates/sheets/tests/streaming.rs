//! Pages are written as they are made.

use std::io::{self, ErrorKind};

use sparkdoku_engine::Puzzle;
use sparkdoku_sheets::{PackedPuzzle, Printer, Section, Sheets};

#[test]
fn an_output_that_fills_up_at_any_point_gives_an_error() {
    let puzzle = Puzzle::new("...3..4114..3...".parse().unwrap()).unwrap();
    let sections = [Section::new("", vec![PackedPuzzle::new(&puzzle, None); 12])];
    let (printer, sheets) = (Printer::default(), Sheets { solutions: true, ..Sheets::default() });
    let mut whole = Vec::new();
    printer.book(&sheets, &sections, &mut whole).unwrap();
    for room in (0..whole.len()).rev().step_by(whole.len() / 8) {
        let mut disk = vec![0; room];
        let outcome = printer.book(&sheets, &sections, &mut disk.as_mut_slice());
        assert_eq!(outcome.as_ref().map_err(io::Error::kind), Err(ErrorKind::WriteZero));
        assert!(disk == whole[..room]);
    }
}
