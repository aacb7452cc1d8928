//! The `candidates` command.

use serde_json::json;
use sparkdoku_engine::{Digit, NotAPuzzle};
use sparkdoku_formats::{Record, candidate_grid};

use crate::{
    answer::{self, Answer},
    status::Status,
};

pub fn answer(record: &Record, as_json: bool) -> Answer {
    let found = match answer::standing_setup(record).true_candidates() {
        Ok(found) => found,
        Err(error) => return Answer::refusal(record, error),
    };
    let fault = found.solutions.is_empty().then_some(NotAPuzzle::NoSolution);
    let text = if as_json {
        let cells = found.digits.iter().map(|it| Vec::from_iter(it.iter().map(Digit::get)));
        let mut object = json!({ "candidates": Vec::from_iter(cells) });
        fault.inspect(|fault| object["error"] = fault.to_string().into());
        object.to_string()
    } else if let Some(fault) = fault {
        fault.to_string()
    } else {
        candidate_grid(record.grid().size(), &found.digits, record.symbols().unwrap_or_default())
    };
    let remark = answer::doubt_about_rules(record).filter(|_| found.solutions.len() != 1);
    let status = if fault.is_some() { Status::NotAPuzzle } else { Status::Done };
    answer::done(record, text, remark).with_status(status)
}
