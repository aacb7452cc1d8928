//! `convert --to png`.

mod paint;

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use sparkdoku_formats::Record;

use crate::{
    arguments::Conversion, batch, output_file, picture, puzzles, status::Status, workers::Workers,
};

const MOST_PICTURES: usize = 1000;

pub fn run(
    Conversion { input, output: path, .. }: &Conversion,
    workers: &Workers,
    output: &mut impl Write,
    status: &mut Status,
) -> io::Result<()> {
    if path.is_none() && io::stdout().is_terminal() {
        status.refuse("a PNG is not text; name a file with --output, or redirect it");
        return Ok(());
    }
    let mut records = Vec::new();
    let read =
        batch::each_record(input, Record::clone, workers, &mut io::sink(), status, |record, _| {
            records.push(record);
            match path {
                None if records.len() > 1 => Err(io::Error::other("several puzzles need --output")),
                _ if records.len() > MOST_PICTURES => Err(puzzles::too_many(MOST_PICTURES)),
                _ => Ok(()),
            }
        });
    if let Err(error) = read {
        status.refuse(format_args!("no picture was written: {error}"));
        return Ok(());
    }
    for (record, number) in records.iter().zip(1..) {
        let (shapes, area) = picture::shapes(&record.position(), record.rules());
        let png = paint::png(&shapes, area)?;
        let Some(path) = path else { return output.write_all(&png) };
        let path = if records.len() == 1 { path.clone() } else { numbered(path, number) };
        if let Err(fault) = output_file::check(&path, &input.files) {
            status.refuse(fault);
            break;
        }
        output_file::save(&path, &png, status);
    }
    Ok(())
}

fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}.png"));
    path.with_file_name(name)
}
