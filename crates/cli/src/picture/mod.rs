//! `convert --to svg` and `--to png`.

mod board;
mod flags;
mod png;

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use sparkdoku_engine::{Grid, Known};
use sparkdoku_formats::Record;

pub use flags::PictureFlags;

use crate::{
    answer,
    arguments::{Conversion, Target},
    batch::{self, Place},
    output_file, puzzles,
    status::{self, Status},
    timeout,
    workers::Workers,
};
use board::Svg;
use png::PngPainter;

const MOST_FILES: usize = 1000;

/// Why a record has no picture.
type Fault = (Status, String);

pub fn run(
    conversion: &Conversion,
    workers: &Workers,
    output: &mut (impl Write + Send),
    status: &mut Status,
) -> io::Result<()> {
    let Conversion { input, to, picture: flags, .. } = conversion;
    let (path, is_png, printer) = (&flags.output, *to == Target::Png, flags.language.printer());
    if is_png && path.is_none() && io::stdout().is_terminal() {
        status.refuse("a PNG is not text; name a file with --output, or redirect it");
        return Ok(());
    }
    let draw = |record: &Record| {
        let solution = flags.solution.then(|| solve(record)).transpose();
        let svg = solution.map(|solution| Svg::new(record, solution.as_ref(), flags, &printer));
        let svg = svg.map(|svg| svg.text(flags.width.filter(|_| !is_png)));
        (record.line(), answer::doubt_about_symbols(record), svg)
    };
    if !is_png && path.is_none() {
        return batch::each_record(input, draw, workers, output, status, |drawn, mut place| {
            reported(drawn, &mut place).map_or(Ok(()), |svg| writeln!(place.output, "{svg}"))
        });
    }
    // A puzzle with no answer keeps its number, so that the other answers match their puzzles.
    let mut pictures = Vec::new();
    let read =
        batch::each_record(input, draw, workers, &mut io::sink(), status, |drawn, mut place| {
            pictures.push(reported(drawn, &mut place));
            match path {
                None if pictures.len() > 1 => {
                    Err(io::Error::other("several puzzles need --output"))
                }
                _ if pictures.len() > MOST_FILES => Err(puzzles::too_many(MOST_FILES)),
                _ => Ok(()),
            }
        });
    if let Err(error) = read {
        status.refuse(format_args!("no picture was written: {error}"));
        return Ok(());
    }
    let count = pictures.len();
    let name = |path: &PathBuf, number| {
        if count == 1 { path.clone() } else { numbered(path, number, count, *to) }
    };
    let files = pictures
        .into_iter()
        .zip(1..)
        .filter_map(|(svg, number)| Some((svg?, path.as_ref().map(|it| name(it, number)))));
    let files = Vec::from_iter(files);
    let mut paths = files.iter().flat_map(|(_, path)| path);
    if let Err(fault) = paths.try_for_each(|path| output_file::check(path, &input.files)) {
        status.refuse(fault);
        return Ok(());
    }
    let painter = is_png.then(|| PngPainter::new(flags, &printer));
    let encode = |&at: &u64| match (&files[at as usize], &painter) {
        ((svg, path), Some(painter)) => (painter.paint(svg), path),
        ((svg, path), None) => (Ok(format!("{svg}\n").into()), path),
    };
    let workers = workers.at_most(painter.as_ref().map_or(1, PngPainter::most_at_once));
    workers.stream(0..files.len() as u64, encode, |encoded| {
        for (bytes, path) in encoded {
            match path {
                Some(path) => _ = output_file::save(path, &bytes?, status),
                None => output.write_all(&bytes?)?,
            }
        }
        Ok(())
    })
}

fn solve(record: &Record) -> Result<Grid, Fault> {
    match timeout::if_in_time(|| record.rules().check(record.grid().clone())) {
        Some(Ok(puzzle)) if puzzle.known() != Known::Nothing => Ok(puzzle.solution().clone()),
        Some(Ok(_)) => Err((Status::NotAPuzzle, answer::NOTHING_KNOWN.into())),
        Some(Err(reason)) => Err((Status::NotAPuzzle, reason.to_string())),
        None => Err((Status::Refused, "solving took longer than --timeout allows".into())),
    }
}

fn reported<W>(
    (line, warning, svg): (usize, Option<String>, Result<String, Fault>),
    place: &mut Place<W>,
) -> Option<String> {
    let source = place.source;
    if let Some(warning) = warning {
        status::tell(format_args!("{source}{warning}"));
    }
    let report = |(status, reason)| {
        place.status.worsen(status);
        status::tell(format_args!("{source}line {line}: {reason}, so it is left out"));
    };
    svg.map_err(report).ok()
}

/// Every number has as many digits as the last, so that the names sort.
fn numbered(path: &Path, number: usize, last: usize, format: Target) -> PathBuf {
    let (mut name, digits) =
        (path.file_stem().unwrap_or_default().to_owned(), last.to_string().len());
    name.push(format!("-{number:0digits$}.{}", format.name()));
    path.with_file_name(name)
}
