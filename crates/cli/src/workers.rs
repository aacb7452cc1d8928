//! Sharing a batch between threads.

use std::{num::NonZeroUsize, sync::OnceLock, thread};

use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

pub struct Workers {
    threads: usize,
    /// Started by the first batch that needs it, so that a judge's one puzzle costs no threads.
    pool: OnceLock<Option<ThreadPool>>,
}

impl Workers {
    pub fn new(threads: Option<NonZeroUsize>) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self { threads: threads.map_or(cores, |n| n.get().min(cores * 4)), pool: OnceLock::new() }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The results of `work`, in the order of `items`.
    pub fn map<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        let start = || ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        let worth_sharing = self.threads > 1 && items.len() > 1;
        match worth_sharing.then(|| self.pool.get_or_init(start)) {
            Some(Some(pool)) => pool.install(|| items.par_iter().map(&work).collect()),
            _ => items.iter().map(work).collect(),
        }
    }
}
