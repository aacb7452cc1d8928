//! Streaming the puzzles of a file or of standard input.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::Path,
};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use sparkdoku_engine::format::{MAX_LINE_BYTES, ReadError, Reader, Record};

use crate::{progress::Progress, workers::Source};

/// The records of one file, or else what was wrong with each.
pub struct Records {
    text: BufReader<Box<dyn Read + Send>>,
    /// Gone once the text has ended.
    reader: Option<Reader>,
    line: Vec<u8>,
}

pub fn names_a_file(path: &Path) -> bool {
    path != Path::new("-") && link(path).is_none()
}

/// A link may stand in place of a file. It is read as text, and never fetched.
fn link(path: &Path) -> Option<&str> {
    let is_link = |text: &&str| text.contains("://") || is_bare_code(text);
    path.to_str().filter(is_link).filter(|_| !path.exists())
}

/// `sparkdoku1.…`, and not a file such as `sparkdoku-puzzles.txt`.
fn is_bare_code(text: &str) -> bool {
    let version = text.strip_prefix("sparkdoku").and_then(|rest| rest.split_once('.'));
    version.is_some_and(|(version, rest)| version.parse::<u8>().is_ok() && rest.len() > 4)
}

impl Records {
    /// The progress follows the bytes that are read.
    pub fn open(path: &Path, reader: Reader) -> io::Result<(Self, Progress)> {
        let (bytes, progress): (Box<dyn Read + Send>, _) = if let Some(link) = link(path) {
            (Box::new(io::Cursor::new(link.to_owned())), Progress::hidden())
        } else if !names_a_file(path) {
            let is_typed = io::stdin().is_terminal();
            (Box::new(io::stdin()), if is_typed { Progress::hidden() } else { Progress::new(None) })
        } else {
            let file = File::open(path)?;
            let progress = Progress::new(Some(file.metadata()?.len()).filter(|&length| length > 0));
            (Box::new(progress.bar.wrap_read(file)), progress)
        };
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
        let text = BufReader::with_capacity(MAX_LINE_BYTES, Box::new(text) as _);
        Ok((Self { text, reader: Some(reader), line: Vec::new() }, progress))
    }

    fn read_line(&mut self, batch: &mut Vec<Result<Record, String>>) -> io::Result<()> {
        self.line.clear();
        let room = MAX_LINE_BYTES as u64 + "\r\n".len() as u64;
        self.text.by_ref().take(room).read_until(b'\n', &mut self.line)?;
        let mut keep = |records: Vec<Result<Record, ReadError>>| {
            batch.extend(
                records.into_iter().map(|record| record.map_err(|error| error.to_string())),
            );
        };
        if let Some(reader) = self.reader.as_mut().filter(|_| !self.line.is_empty()) {
            keep(reader.read_line(
                UTF_8.decode_without_bom_handling(&self.line).0.trim_end_matches(['\r', '\n']),
            ));
        }
        // Either the text has ended, or the line is past the limit and may never end.
        if let Some(reader) = self.reader.take_if(|_| !self.line.ends_with(b"\n")) {
            keep(reader.finish());
        }
        Ok(())
    }
}

impl Source for Records {
    type Item = Result<Record, String>;

    fn take(&mut self, most: usize) -> Option<Vec<Self::Item>> {
        let mut batch = Vec::with_capacity(most);
        // Someone typing puzzles gets each answer before the next read waits for them.
        while self.reader.is_some() && (batch.is_empty() || batch.len() < most && self.has_more()) {
            if let Err(error) = self.read_line(&mut batch) {
                batch.push(Err(format!("cannot be read: {error}")));
                self.reader = None;
            }
        }
        (!batch.is_empty()).then_some(batch)
    }

    fn has_more(&self) -> bool {
        !self.text.buffer().is_empty()
    }
}
