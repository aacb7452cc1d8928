//! Sharing a stream of work between threads, in order and in constant memory.

use std::{
    collections::BTreeMap,
    io, iter,
    num::NonZeroUsize,
    panic, process,
    sync::{
        Condvar, Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use rayon::{
    ThreadPoolBuilder,
    iter::{ParallelBridge, ParallelIterator},
};

use crate::timeout::Timeout;

/// Batches grow and shrink to take about this long, whether an item takes a microsecond or a second.
const BATCH_TIME: Duration = Duration::from_millis(1);
const LARGEST_BATCH: usize = 1024;
/// How many finished batches for each thread may wait for a slow one before them.
const LEAD: usize = 16;
/// As for any Rust program whose main thread panics.
const PANIC_STATUS: i32 = 101;

/// Where work comes from.
pub trait WorkSource: Send {
    type Item: Send;

    /// About `most` items, or fewer rather than wait for them. `None` at the end.
    fn take(&mut self, most: usize) -> Option<Vec<Self::Item>>;

    /// Whether more is ready at once.
    fn has_more(&self) -> bool;
}

pub struct Workers {
    threads: usize,
    pub timeout: Timeout,
}

impl Workers {
    pub fn new(threads: Option<NonZeroUsize>, timeout: Timeout) -> Self {
        exit_on_panic();
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self { threads: threads.map_or(cores, |n| n.get().min(cores * 4)), timeout }
    }

    /// For work that takes much memory on each thread. There is at least one.
    pub fn at_most(&self, threads: usize) -> Self {
        Self { threads: self.threads.min(threads).max(1), timeout: self.timeout }
    }

    /// Hands `deliver` the results of `work` in the order of the source, until it returns an error.
    /// While one thread reads or delivers, the others work on.
    pub fn stream<S: WorkSource, R: Send>(
        &self,
        mut source: S,
        work: impl Fn(&S::Item) -> R + Sync,
        mut deliver: impl FnMut(Vec<R>) -> io::Result<()> + Send,
    ) -> io::Result<()> {
        let size = AtomicUsize::new(1);
        let work_on = |batch: Vec<S::Item>| {
            let start = Instant::now();
            let results: Vec<R> = batch.iter().map(&work).collect();
            let next = if start.elapsed() < BATCH_TIME { batch.len() * 2 } else { batch.len() / 2 };
            size.store(next.clamp(1, LARGEST_BATCH), Relaxed);
            results
        };
        // A judge's one puzzle costs no threads.
        let (first, pool) = loop {
            let Some(batch) = source.take(size.load(Relaxed)) else { return Ok(()) };
            if self.threads > 1
                && source.has_more()
                && let Ok(pool) = ThreadPoolBuilder::new().num_threads(self.threads).build()
            {
                break (batch, pool);
            }
            deliver(work_on(batch))?;
        };
        let queue = InOrder::new(deliver, LEAD * self.threads);
        let batches = iter::once(first).chain(iter::from_fn(|| source.take(size.load(Relaxed))));
        pool.install(|| {
            batches
                .enumerate()
                .par_bridge()
                .try_for_each(|(nth, batch)| queue.put(nth, work_on(batch)))
        })
    }
}

/// The other threads may be waiting for the batch of the one that panicked, or for input, and the
/// pool would wait for them for ever.
fn exit_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        process::exit(PANIC_STATUS);
    }));
}

/// Delivers numbered batches in order, whichever thread finishes first.
struct InOrder<R, F> {
    state: Mutex<Waiting<R, F>>,
    moved_on: Condvar,
    lead: usize,
}

struct Waiting<R, F> {
    batches: BTreeMap<usize, R>,
    /// Gone once delivering has failed.
    due: Option<usize>,
    deliver: F,
}

impl<R, F: FnMut(R) -> io::Result<()>> InOrder<R, F> {
    fn new(deliver: F, lead: usize) -> Self {
        let state = Mutex::new(Waiting { batches: BTreeMap::new(), due: Some(0), deliver });
        Self { state, moved_on: Condvar::new(), lead }
    }

    fn put(&self, nth: usize, batch: R) -> io::Result<()> {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let is_far_ahead =
            |state: &mut Waiting<R, F>| state.due.is_some_and(|due| nth > due + self.lead);
        let mut state =
            self.moved_on.wait_while(state, is_far_ahead).unwrap_or_else(PoisonError::into_inner);
        state.batches.insert(nth, batch);
        while let Some(due) = state.due
            && let Some(batch) = state.batches.remove(&due)
        {
            let outcome = (state.deliver)(batch);
            state.due = outcome.is_ok().then_some(due + 1);
            self.moved_on.notify_all();
            outcome?;
        }
        Ok(())
    }
}

/// The test runs itself again as a child process, which is the one that panics.
#[cfg(test)]
#[test]
fn a_panic_in_any_thread_ends_the_process() {
    const WHERE: &str = "SPARKDOKU_TEST_PANIC";
    if let Ok(place) = std::env::var(WHERE) {
        let check = |here: &str, item: u64| assert!(here != place || item != 1000, "in {here}");
        let _ = Workers::new(NonZeroUsize::new(3), Timeout::default()).stream(
            0..u64::MAX,
            |&item| {
                check("work", item);
                item
            },
            |items| {
                items.into_iter().for_each(|item| check("delivery", item));
                Ok(())
            },
        );
        return;
    }
    for place in ["work", "delivery"] {
        let output = assert_cmd::Command::new(std::env::current_exe().unwrap())
            .args(["a_panic_in_any_thread_ends_the_process", "--nocapture"])
            .env(WHERE, place)
            // Only so that a hang fails the test.
            .timeout(Duration::from_secs(60))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(PANIC_STATUS));
        assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("in {place}")));
    }
}
