//! The `check` command: a setter's report.

mod json;
mod report;
mod words;

use sparkdoku_formats::Record;

use crate::{
    answer::{self, Answer},
    status::Status,
};
use report::{Report, Verdict};

pub fn answer(record: &Record, as_json: bool) -> Answer {
    let report = match Report::new(record) {
        Ok(report) => report,
        Err(error) => return Answer::refusal(record, error),
    };
    let text = if as_json { json::write(&report, record) } else { words::write(&report, record) };
    match report.verdict {
        Verdict::Done { .. } => answer::done(record, text, None),
        _ => answer::done(record, text, answer::doubt_about_rules(record))
            .with_status(Status::NotAPuzzle),
    }
}
