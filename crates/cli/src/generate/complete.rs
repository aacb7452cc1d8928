//! `generate --from`: finishes a setter's layout with givens.

use std::{
    collections::HashSet,
    io::{self, Write},
    path::Path,
};

use sparkdoku_engine::{Code, Level, Puzzle, Setup};
use sparkdoku_formats::Record;

use crate::{
    answer,
    arguments::{Input, Order},
    batch,
    progress::ProgressMeter,
    status::{self, Status},
    timeout::Subject,
    workers::Workers,
};

/// A search takes up to seconds, and a small layout has few best completions.
const MOST_REPEATS_IN_A_ROW: u32 = 10;

/// `seed_of` gives each try its seed.
pub fn run(
    path: &Path,
    order: &Order,
    seed_of: impl Fn(u64) -> u64 + Sync,
    workers: &Workers,
    output: &mut (impl Write + Send),
    status: &mut Status,
) -> io::Result<()> {
    let Some(layout) = read(path, workers, status) else { return Ok(()) };
    let level = order.level.unwrap_or(Level::Easy);
    let make = |&nth: &u64| {
        let complete =
            || layout.complete(level, order.symmetry, seed_of(nth)).map(|it| line(&it, level));
        workers.timeout.run(Subject::NewPuzzle(nth + 1), complete)
    };
    let mut progress = ProgressMeter::new(Some(order.count));
    let (mut printed, mut timed_out, mut repeats, mut next) = (HashSet::new(), 0, 0, 0u64);
    let mut shortfall = None;
    // Each round makes up for the repeats of the one before.
    while shortfall.is_none() && printed.len() as u64 + timed_out < order.count {
        let round = next..next.saturating_add(order.count - printed.len() as u64 - timed_out);
        next = round.end;
        let outcome = workers.stream(round, make, |made| {
            for made in made {
                match made {
                    Ok(Ok((line, remark))) if printed.insert(line.clone()) => {
                        remark.inspect(|remark| {
                            status::tell(format_args!("new puzzle {}: {remark}", printed.len()))
                        });
                        repeats = 0;
                        progress.after(1, || {
                            writeln!(output, "{line}").and_then(|()| output.flush())
                        })?;
                    }
                    Ok(Ok(_)) if repeats < MOST_REPEATS_IN_A_ROW => repeats += 1,
                    Ok(Ok(_)) => {
                        let count = printed.len();
                        shortfall =
                            Some(format!("found only {count} for this layout; ask for fewer"));
                    }
                    Ok(Err(error)) => shortfall = Some(error.to_string()),
                    Err(error) => {
                        timed_out += 1;
                        status.refuse(error);
                    }
                }
                progress.bar.set_position(printed.len() as u64 + timed_out);
                if shortfall.is_some() {
                    // An error is what stops the other threads.
                    return Err(io::ErrorKind::Other.into());
                }
            }
            Ok(())
        });
        if shortfall.is_none() {
            outcome?;
        }
    }
    drop(progress);
    shortfall.into_iter().for_each(|reason| status.refuse(reason));
    Ok(())
}

/// `None` after a fault, which has been reported.
fn read(path: &Path, workers: &Workers, status: &mut Status) -> Option<Setup> {
    let files = vec![path.into()];
    let input = Input { files, size: None, symbols: None, download: false, keeps_source: false };
    let (mut layout, take) =
        (None, |record: &Record| (answer::standing_setup(record), record.line()));
    let read = batch::each_record(&input, take, workers, &mut io::sink(), status, |it, place| {
        let (source, (setup, line)) = (place.source, it);
        let second =
            || format!("{source}line {line}: a second puzzle starts here, and --from takes one");
        layout.replace(setup).map_or(Ok(()), |_| Err(io::Error::other(second())))
    });
    read.unwrap_or_else(|error| status.refuse(error));
    layout.filter(|_| *status != Status::Refused)
}

/// With a remark if hiding givens under the fog changed the level.
fn line(puzzle: &Puzzle, level: Level) -> (String, Option<String>) {
    let mut setup = puzzle.setup();
    setup.hide_givens_under_fog();
    let hidden = (setup.clues != *puzzle.clues()).then(|| setup.check().ok()).flatten();
    let remark = hidden.map(|it| it.level()).filter(|&it| it != Some(level)).map(|other| {
        let other = other.map_or("beyond".into(), |other| other.to_string());
        format!("some givens are under the fog, so its level is {other}")
    });
    let code = || Code::new(&setup, &[]).link(None);
    (if setup.is_bare() { setup.clues.to_string() } else { code() }, remark)
}
