//! The progress bar, which is drawn only on a terminal and only for a long run.

use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const QUIET_AT_FIRST: Duration = Duration::from_millis(300);

pub struct Progress {
    pub bar: ProgressBar,
    /// Gone once the bar is shown.
    start: Option<Instant>,
    puzzles: u64,
}

impl Progress {
    /// `total` is in whatever the bar's position counts, if it is known.
    pub fn new(total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {percent}%  {msg}  {eta} left",
            None => "{spinner} {msg}  {elapsed}",
        };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, start: Some(Instant::now()), puzzles: 0 }
    }

    /// For someone who is typing at the terminal.
    pub fn hidden() -> Self {
        Self { bar: ProgressBar::hidden(), start: None, puzzles: 0 }
    }

    /// Counts the puzzles that `print` prints, and keeps the bar out of its way.
    pub fn after<R>(&mut self, puzzles: usize, print: impl FnOnce() -> R) -> R {
        if self.start.take_if(|start| start.elapsed() > QUIET_AT_FIRST).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.puzzles += puzzles as u64;
        if self.bar.is_hidden() {
            return print();
        }
        self.bar.set_message(format!("{} puzzles", HumanCount(self.puzzles)));
        self.bar.suspend(print)
    }
}
