//! Streaming the puzzles of a file or of standard input.

use std::{
    collections::VecDeque,
    fs::File,
    io::{self, IsTerminal, Read},
    mem,
    path::Path,
};

use encoding_rs::{Decoder, UTF_8};
use sparkdoku_download::Downloader;
use sparkdoku_formats::{ReadError, Reader, Record};

use crate::{photo, progress::ProgressMeter, workers::WorkSource};

const CHUNK_BYTES: usize = 64 << 10;

/// The records of one file, or else what was wrong with each.
pub struct Records<'a> {
    bytes: Box<dyn Read + Send>,
    /// What a message about the file begins with.
    source: &'a str,
    has_started: bool,
    chunk: Vec<u8>,
    decoder: Decoder,
    /// Gone once the text has ended.
    reader: Option<Reader>,
    ready: VecDeque<Result<Record, ReadError>>,
    /// Why the file ended early.
    pub failure: Option<io::Error>,
    /// `None` without `--download`.
    downloader: Option<&'a mut Downloader>,
}

pub fn names_a_file(path: &Path) -> bool {
    path != Path::new("-") && link(path).is_none()
}

/// A link may stand in place of a file. It is read as text.
fn link(path: &Path) -> Option<&str> {
    let is_link = |text: &&str| text.contains("://") || is_bare_code(text);
    path.to_str().filter(is_link).filter(|_| !path.exists())
}

/// `sparkdoku1.…`, and not a file such as `sparkdoku-puzzles.txt`.
fn is_bare_code(text: &str) -> bool {
    let version = text.strip_prefix("sparkdoku").and_then(|rest| rest.split_once('.'));
    version.is_some_and(|(version, rest)| version.parse::<u8>().is_ok() && rest.len() > 4)
}

impl<'a> Records<'a> {
    /// The progress follows the bytes that are read.
    pub fn open(
        path: &Path,
        source: &'a str,
        reader: Reader,
        downloader: Option<&'a mut Downloader>,
    ) -> io::Result<(Self, ProgressMeter)> {
        let (bytes, progress): (Box<dyn Read + Send>, _) = if let Some(link) = link(path) {
            (Box::new(io::Cursor::new(link.to_owned())), ProgressMeter::hidden())
        } else if !names_a_file(path) {
            let is_typed = io::stdin().is_terminal();
            (
                Box::new(io::stdin()),
                if is_typed { ProgressMeter::hidden() } else { ProgressMeter::new(None) },
            )
        } else {
            let file = File::open(path)?;
            let progress =
                ProgressMeter::new(Some(file.metadata()?.len()).filter(|&length| length > 0));
            (Box::new(progress.bar.wrap_read(file)), progress)
        };
        let (chunk, decoder) = (vec![0; CHUNK_BYTES], UTF_8.new_decoder());
        Ok((
            Self {
                bytes,
                source,
                has_started: false,
                chunk,
                decoder,
                reader: Some(reader),
                ready: VecDeque::new(),
                failure: None,
                downloader,
            },
            progress,
        ))
    }

    fn read_chunk(&mut self, mut reader: Reader) -> io::Result<()> {
        let length = self.bytes.read(&mut self.chunk)?;
        let start = &self.chunk[..length];
        if !mem::replace(&mut self.has_started, true) && sparkdoku_scan::is_picture(start) {
            self.ready.push_back(photo::read(start.chain(&mut self.bytes), self.source)?);
            return Ok(());
        }
        let room = self.decoder.max_utf8_buffer_length(length).unwrap_or_default();
        let mut text = String::with_capacity(room);
        _ = self.decoder.decode_to_string(&self.chunk[..length], &mut text, length == 0);
        self.ready = reader.read(&text).into();
        if length == 0 || reader.has_given_up() {
            self.ready.extend(reader.finish());
            return Ok(());
        }
        // Someone typing puzzles gets each answer before the next read waits for them.
        if length < CHUNK_BYTES {
            self.ready.extend(reader.pause());
        }
        self.reader = Some(reader);
        Ok(())
    }
}

impl WorkSource for &mut Records<'_> {
    type Item = Result<Record, ReadError>;

    fn take(&mut self, most: usize) -> Option<Vec<Self::Item>> {
        while self.ready.is_empty() {
            let reader = self.reader.take()?;
            self.failure = self.read_chunk(reader).err();
        }
        let mut most = most.min(self.ready.len());
        if let Some(downloader) = &mut self.downloader {
            // A batch has one download, so that its answer does not wait for the next.
            for (at, record) in self.ready.iter_mut().enumerate().take(most) {
                if let Err(error) = record
                    && let Some(link) = error.short_link()
                {
                    *record = error.clone().after_download(downloader.download(link));
                    most = at + 1;
                    break;
                }
            }
        }
        // A record is large, so a whole chunk is handed over without moving any.
        Some(match most == self.ready.len() {
            true => mem::take(&mut self.ready).into(),
            false => self.ready.drain(..most).collect(),
        })
    }

    fn has_more(&self) -> bool {
        !self.ready.is_empty()
    }
}
