//! Working through every record of every file.

use std::io::{self, Write};

use sparkdoku_download::{Downloader, Server};
use sparkdoku_formats::{Reader, Record};

use crate::{
    arguments::Input,
    input::{self, Records},
    status::{self, Status},
    timeout::Subject,
    workers::Workers,
};

/// Where a result is to go.
pub struct Place<'a, W> {
    pub output: &'a mut W,
    pub status: &'a mut Status,
    /// What a message about it begins with.
    pub source: &'a str,
}

/// Hands `take` the results in input order. What cannot be read or takes too long is reported, and the
/// rest goes on.
pub fn each_record<R: Send, W: Write + Send>(
    input: &Input,
    work: impl Fn(&Record) -> R + Sync,
    workers: &Workers,
    output: &mut W,
    status: &mut Status,
    mut take: impl FnMut(R, Place<W>) -> io::Result<()> + Send,
) -> io::Result<()> {
    let mut downloader = input.download.then(|| Downloader::new(Server::from_environment()));
    for path in &input.files {
        let source = &if input::names_a_file(path) {
            format!("{}: ", path.display())
        } else {
            String::new()
        };
        let reader = Reader::default().with_size(input.size).with_symbols(input.symbols);
        let reader = if input.keeps_source { reader.with_source() } else { reader };
        let (mut records, mut progress) =
            match Records::open(path, source, reader, downloader.as_mut()) {
                Ok(opened) => opened,
                Err(error) => {
                    let is_puzzle = sparkdoku_formats::read_one(&path.to_string_lossy()).is_ok();
                    let advice =
                        if is_puzzle { "; a puzzle itself goes to standard input" } else { "" };
                    status.refuse(format_args!("{source}cannot be read: {error}{advice}"));
                    continue;
                }
            };
        let mut take_all = |results: Vec<Result<(R, Option<String>), String>>| {
            for result in results {
                match result {
                    Ok((result, warning)) => {
                        if let Some(warning) = warning {
                            output.flush()?;
                            status::tell(format_args!("{source}{warning}"));
                        }
                        take(result, Place { output, status, source })?;
                    }
                    Err(error) => {
                        output.flush()?;
                        status.refuse(format_args!("{source}{error}"));
                    }
                }
            }
            output.flush()
        };
        workers.stream(
            &mut records,
            |record| {
                let record = record.as_ref().map_err(ToString::to_string)?;
                let result = workers.timeout.run(Subject::Line(record.line()), || work(record));
                let result = result.map_err(|error| error.to_string())?;
                Ok((result, record.warning().map(|warning| warning.to_string())))
            },
            |results| progress.after(results.len(), || take_all(results)),
        )?;
        if let Some(error) = records.failure {
            progress.after(0, || take_all(vec![Err(format!("cannot be read: {error}"))]))?;
        }
    }
    Ok(())
}
