//! Reading all the puzzles of a document before it is begun.

use std::io;

use indicatif::HumanCount;
use sparkdoku_engine::{Known, Puzzle};
use sparkdoku_formats::Record;

use crate::{
    answer,
    arguments::Input,
    batch,
    status::{self, Status},
    workers::Workers,
};

/// What must be known of a published puzzle for a document to take it.
#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    Nothing,
    Solution,
    Rules,
}

/// What `prepare` makes of each puzzle. A grid without exactly one solution is reported and left out.
pub fn read<T: Send>(
    input: &Input,
    most: usize,
    needs: Needs,
    prepare: impl Fn(Puzzle, &Record) -> T + Sync,
    workers: &Workers,
    status: &mut Status,
) -> io::Result<Vec<T>> {
    let work = |record: &Record| check(record, needs).map(|puzzle| prepare(puzzle, record));
    gather(input, most, work, workers, status)
}

/// Why a record is not in the document.
pub struct LeftOut {
    line: usize,
    pub reason: String,
    mark: Option<String>,
}

pub fn check(record: &Record, needs: Needs) -> Result<Puzzle, LeftOut> {
    let (reason, mark) = match record.rules().check(record.grid().clone()) {
        Ok(puzzle) => match (puzzle.known(), needs) {
            (Known::Nothing, Needs::Solution | Needs::Rules) => {
                (answer::NOTHING_KNOWN.into(), None)
            }
            (Known::Solution, Needs::Rules) => ("this puzzle is unrated".into(), None),
            _ => return Ok(puzzle),
        },
        Err(reason) => (reason.to_string(), answer::impossible_mark(record, reason)),
    };
    Err(LeftOut { line: record.line(), reason, mark })
}

/// What `work` makes of each record. Those that it leaves out are reported.
pub fn gather<T: Send>(
    input: &Input,
    most: usize,
    work: impl Fn(&Record) -> Result<T, LeftOut> + Sync,
    workers: &Workers,
    status: &mut Status,
) -> io::Result<Vec<T>> {
    let mut puzzles = Vec::new();
    batch::each_record(input, work, workers, &mut io::sink(), status, |prepared, place| {
        match prepared {
            Ok(_) if puzzles.len() == most => return Err(too_many(most)),
            Ok(prepared) => puzzles.push(prepared),
            Err(LeftOut { line, reason, mark }) => {
                if let Some(mark) = mark {
                    status::tell(format_args!("{}{mark}", place.source));
                }
                place.status.worsen(Status::NotAPuzzle);
                status::tell(format_args!(
                    "{}line {line}: {reason}, so it is left out",
                    place.source
                ));
            }
        }
        Ok(())
    })?;
    Ok(puzzles)
}

pub fn too_many(most: usize) -> io::Error {
    io::Error::other(format!(
        "there are more than the limit of {} puzzles",
        HumanCount(most as u64)
    ))
}
