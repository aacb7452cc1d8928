//! Streaming the puzzles of a file or of standard input.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use sparkdoku_engine::format::{MAX_LINE_BYTES, ReadError, Reader, Record};

const BATCH: usize = 512;

/// The records of one source, in batches small enough to keep memory flat.
pub struct Batches {
    text: BufReader<Box<dyn Read>>,
    /// Gone once the source has ended.
    reader: Option<Reader>,
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

impl Batches {
    pub fn open(path: &Path, reader: Reader) -> io::Result<Self> {
        let bytes: Box<dyn Read> = if is_standard_input(path) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
        Ok(Self {
            text: BufReader::with_capacity(MAX_LINE_BYTES, Box::new(text)),
            reader: Some(reader),
        })
    }

    fn read_batch(&mut self, mut reader: Reader) -> io::Result<Vec<Result<Record, ReadError>>> {
        let mut batch = Vec::new();
        let mut line = Vec::new();
        loop {
            line.clear();
            let room = MAX_LINE_BYTES as u64 + "\r\n".len() as u64;
            self.text.by_ref().take(room).read_until(b'\n', &mut line)?;
            if !line.is_empty() {
                let text = String::from_utf8_lossy(&line);
                batch.extend(reader.read_line(text.trim_end_matches(['\r', '\n'])));
            }
            // Either the source has ended, or the line is past the limit and may never end.
            if !line.ends_with(b"\n") {
                batch.extend(reader.finish());
                return Ok(batch);
            }
            // Someone typing puzzles gets each answer before the next read waits for them.
            if batch.len() >= BATCH || (!batch.is_empty() && self.text.buffer().is_empty()) {
                self.reader = Some(reader);
                return Ok(batch);
            }
        }
    }
}

impl Iterator for Batches {
    type Item = io::Result<Vec<Result<Record, ReadError>>>;

    fn next(&mut self) -> Option<Self::Item> {
        let reader = self.reader.take()?;
        Some(self.read_batch(reader))
    }
}
