//! The time that one puzzle may take, and the sign of life while it takes it.

use std::{
    cell::Cell,
    fmt,
    str::FromStr,
    time::{Duration, Instant},
};

use sparkdoku_engine::{Interrupted, interruptible};

use crate::progress;

const DEFAULT: Duration = Duration::from_secs(60);
const QUIET_AT_FIRST: Duration = Duration::from_millis(500);
const REDRAW_EVERY: Duration = Duration::from_millis(100);

/// The value of `--timeout`, if it was given.
#[derive(Clone, Copy, Default)]
pub struct Timeout(Option<Duration>);

/// The puzzle that is being worked on.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Line(usize),
    /// Counted from 1.
    NewPuzzle(u64),
}

#[derive(Debug, thiserror::Error)]
#[error("{subject}: stopped after {} s; --timeout allows more", limit.as_secs_f64())]
pub struct TimedOut {
    subject: Subject,
    limit: Duration,
}

#[derive(Clone, Copy)]
struct Watch {
    subject: Subject,
    /// Zero for none.
    limit: Duration,
    /// When the engine first asked, and when the progress is next drawn. A quick puzzle never asks.
    times: Option<(Instant, Instant)>,
}

thread_local! {
    static WATCH: Cell<Option<Watch>> = const { Cell::new(None) };
}

impl Timeout {
    #[inline]
    pub fn run<R>(self, subject: Subject, work: impl FnOnce() -> R) -> Result<R, TimedOut> {
        let limit = self.0.unwrap_or(match subject {
            Subject::Line(_) => DEFAULT,
            // The generator gives up by itself, and a seed must give the same puzzles on any machine.
            Subject::NewPuzzle(_) => Duration::ZERO,
        });
        WATCH.set(Some(Watch { subject, limit, times: None }));
        interruptible(is_up, work).map_err(|Interrupted| TimedOut { subject, limit })
    }
}

/// For a part of the work in [`Timeout::run`] that the rest can do without.
pub fn if_in_time<R>(work: impl FnOnce() -> R) -> Option<R> {
    interruptible(is_up, work).ok()
}

fn is_up() -> bool {
    let Some(mut watch) = WATCH.get() else { return false };
    let now = Instant::now();
    let (start, redraw) = watch.times.get_or_insert((now, now + QUIET_AT_FIRST));
    let spent = now - *start;
    if now >= *redraw {
        *redraw = now + REDRAW_EVERY;
        let limit = match watch.limit.is_zero() {
            true => String::new(),
            false => format!(" (limit {} s)", watch.limit.as_secs_f64()),
        };
        progress::show_slow(format!("{}: working for {} s{limit}", watch.subject, spent.as_secs()));
    }
    WATCH.set(Some(watch));
    !watch.limit.is_zero() && spent >= watch.limit
}

impl FromStr for Timeout {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let limit = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
        Ok(Self(Some(limit.ok_or("expected a number of seconds, or 0 for no limit")?)))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::NewPuzzle(number) => write!(f, "new puzzle {number}"),
        }
    }
}
