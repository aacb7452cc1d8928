//! Reads what SudokuPad's server gives for a short link.

use crate::{DownloadError, Read, ReadError, Record, fpuzzles, json, read_one};

const PREFIXES: [&str; 4] = ["scl", "ctc", "fpuz", "scf"];

/// Reads a prefixed or a bare payload, JSON, or SudokuPad's zipped text.
pub fn read_reply(reply: &str) -> Result<Record, ReadError> {
    let reply = reply.trim_start_matches('\u{feff}').trim();
    if reply.starts_with("pack") {
        Err(ReadError::new("error-reply-is-collection"))
    } else if PREFIXES.iter().any(|prefix| reply.starts_with(prefix)) {
        read_payload(reply)
    } else if reply.starts_with("N4") {
        read_payload(&format!("scl{reply}"))
    } else if reply.starts_with('{') {
        let is_fpuzzles = json::parse(reply, 0).is_some_and(|it| fpuzzles::is_puzzle(&it));
        let prefix = if is_fpuzzles { "fpuzzles" } else { "scl" };
        read_payload(&format!("{prefix}{}", lz_str::compress_to_base64(reply)))
    } else {
        // A page of some other server may hold digits that are not this puzzle.
        Err(no_puzzle())
    }
    .map_err(|error| error.moved_to(1))
}

fn read_payload(payload: &str) -> Read {
    let link = format!("https://sudokupad.app/{}", payload.lines().next().unwrap_or_default());
    read_one(&link).map_err(|error| if error.short_link().is_some() { no_puzzle() } else { error })
}

fn no_puzzle() -> ReadError {
    ReadError::new("error-reply-is-no-puzzle")
}

impl ReadError {
    /// What stands in this error's place, once its [short link](Self::short_link) has been asked for.
    pub fn after_download(self, reply: Result<String, DownloadError>) -> Result<Record, Self> {
        let Some(link) = self.short_link() else { return Err(self) };
        let reply = reply.map_err(|error| link.explain(error).into());
        let mut record =
            reply.and_then(|reply| read_reply(&reply)).map_err(|it| it.moved_to(self.line))?;
        record.line = self.line;
        Ok(record)
    }

    fn moved_to(mut self, line: usize) -> Self {
        self.line = line;
        self
    }
}
