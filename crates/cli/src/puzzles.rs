//! Reading all the puzzles of a document, which is then put together in memory.

use std::io;

use indicatif::HumanCount;
use sparkdoku_engine::Puzzle;
use sparkdoku_formats::Record;

use crate::{
    answer,
    arguments::Input,
    batch,
    status::{self, Status},
    workers::Workers,
};

/// What `prepare` makes of each puzzle. A grid without exactly one solution is reported and left out.
pub fn read<T: Send>(
    input: &Input,
    most: usize,
    prepare: impl Fn(Puzzle, &Record) -> T + Sync,
    workers: &Workers,
    status: &mut Status,
) -> io::Result<Vec<T>> {
    let work = |record: &Record| {
        let puzzle = record.rules().check(record.grid().clone());
        puzzle
            .map(|puzzle| prepare(puzzle, record))
            .map_err(|reason| (record.line(), reason, answer::impossible_mark(record, reason)))
    };
    let mut puzzles = Vec::new();
    batch::each_record(input, work, workers, &mut io::sink(), status, |prepared, place| {
        match prepared {
            Ok(_) if puzzles.len() == most => return Err(too_many(most)),
            Ok(prepared) => puzzles.push(prepared),
            Err((line, reason, mark)) => {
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
