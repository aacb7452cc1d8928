//! Messages, and the exit status that they add up to.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

/// The worst thing that has happened so far.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done = 0,
    NotAPuzzle = 1,
    Refused = 2,
}

impl Status {
    pub fn worsen(&mut self, to: Self) {
        *self = to.max(*self);
    }

    pub fn refuse(&mut self, reason: impl Display) {
        self.worsen(Self::Refused);
        tell(reason);
    }
}

pub fn tell(message: impl Display) {
    // `eprintln!` would panic on a closed pipe, and there is nowhere else to report that.
    let _ = writeln!(io::stderr(), "{message}");
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}
