//! The progress bar, which is drawn only on a terminal and only for a long run.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use indicatif::{
    HumanCount, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle, WeakProgressBar,
};

const QUIET_AT_FIRST: Duration = Duration::from_millis(300);

/// The newest bar, for the threads that work. It is locked while results are printed.
static LATEST: Mutex<Option<Latest>> = Mutex::new(None);

struct Latest {
    bar: WeakProgressBar,
    /// Whether it now shows a slow puzzle in place of the whole run.
    shows_slow: bool,
}

pub struct ProgressMeter {
    pub bar: ProgressBar,
    style: ProgressStyle,
    /// `None` if only a slow puzzle is to be shown.
    start: Option<Instant>,
    is_shown: bool,
    puzzles: u64,
}

impl ProgressMeter {
    /// `total` is in whatever the bar's position counts, if it is known.
    pub fn new(total: Option<u64>) -> Self {
        let style = style(match total {
            Some(_) => "{wide_bar} {percent}%  {msg}  {eta} left",
            None => "{spinner} {msg}  {elapsed}",
        });
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.clone())
            .with_finish(ProgressFinish::AndClear);
        *latest() = Some(Latest { bar: bar.downgrade(), shows_slow: false });
        Self { bar, style, start: Some(Instant::now()), is_shown: false, puzzles: 0 }
    }

    /// For someone who is typing at the terminal.
    pub fn hidden() -> Self {
        Self { start: None, ..Self::new(None) }
    }

    /// Counts the puzzles that `print` prints, and keeps the bar out of its way.
    pub fn after<R>(&mut self, puzzles: usize, print: impl FnOnce() -> R) -> R {
        let mut latest = latest();
        if let Some(latest) = latest.as_mut().filter(|latest| latest.shows_slow) {
            latest.shows_slow = false;
            // An empty bar clears its line.
            self.bar.set_style(style(""));
            self.bar.force_draw();
            self.bar.set_draw_target(ProgressDrawTarget::hidden());
            self.bar.set_style(self.style.clone());
            self.is_shown = false;
        }
        if !self.is_shown && self.start.is_some_and(|start| start.elapsed() > QUIET_AT_FIRST) {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.is_shown = true;
        }
        self.puzzles += puzzles as u64;
        if self.bar.is_hidden() {
            return print();
        }
        self.bar.set_message(format!("{} puzzles", HumanCount(self.puzzles)));
        self.bar.suspend(print)
    }
}

/// Shows this line in place of the bar, until the next results are printed.
pub fn show_slow(line: String) {
    let Ok(mut latest) = LATEST.try_lock() else { return };
    let Some(Latest { bar, shows_slow }) = latest.as_mut() else { return };
    let Some(bar) = bar.upgrade() else { return };
    if !std::mem::replace(shows_slow, true) {
        bar.set_style(style("{spinner} {prefix}"));
        if bar.is_hidden() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
    }
    bar.set_prefix(line);
    bar.tick();
}

fn latest() -> MutexGuard<'static, Option<Latest>> {
    LATEST.lock().unwrap_or_else(PoisonError::into_inner)
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}
