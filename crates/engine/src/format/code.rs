//! Sparkdoku's own links.

use super::{
    ReadError, Record,
    error::{Cause, Source},
    rows::Rows,
};
use crate::{BadCode, Code};

pub(super) fn read(text: &str, rows: &Rows) -> Option<Result<Record, ReadError>> {
    Some(match Code::read(text)? {
        Ok((setup, attachment)) => {
            Record::of_setup(setup, rows.line).map(|record| record.with_attachment(attachment))
        }
        Err(BadCode::Damaged) => Err(Cause::Damaged(Source::Link).at(rows.line)),
        Err(BadCode::Newer) => Err(Cause::Newer.at(rows.line)),
        Err(BadCode::Several) => Err(Cause::SharedLine.at(rows.line)),
    })
}
