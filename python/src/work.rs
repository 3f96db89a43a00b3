//! Running the library's work: without the GIL, until Ctrl-C, and with a panic as an exception.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use str8ts_sat::Cancel;

use crate::errors::InternalError;

/// How often work looks for a signal. Each look waits for the GIL, up to 5 ms if another thread has it.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// The stack of a thread, as large as the main thread's on Linux.
const STACK: usize = 8 << 20;

thread_local! {
    /// When this thread next looks for a signal. Only a thread that Python called ever does.
    static NEXT_POLL: Cell<Option<Instant>> = const { Cell::new(None) };
    /// What Python code raised while the library was at work.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
}

/// Runs `work` without the GIL. If Python code raises meanwhile, that takes the place of its result.
pub fn released<T: Send>(py: Python, work: impl FnOnce() -> PyResult<T> + Send) -> PyResult<T> {
    let outer = NEXT_POLL.replace(Some(Instant::now() + POLL_INTERVAL));
    let result = py.detach(|| catch_unwind(AssertUnwindSafe(work)));
    NEXT_POLL.set(outer);
    RAISED.take().map_or(Ok(()), Err)?;
    // PyO3's own exception for a panic would pass through `except Exception`.
    result.unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.downcast_ref().copied()).unwrap_or("a panic");
        Err(InternalError::new_err(format!("a fault in str8ts_sat: {message}")))
    })
}

/// Calls Python from within [`released`]. After `None`, the work should end.
pub fn call_back<T>(call: impl FnOnce(Python) -> PyResult<T>) -> Option<T> {
    Python::try_attach(call)?.map_err(|error| RAISED.set(Some(error))).ok()
}

/// Cancels work once a signal's handler raises, as that of Ctrl-C does.
pub fn on_signal() -> Cancel {
    Cancel::when(|| {
        if NEXT_POLL.get().is_none_or(|next| Instant::now() < next) {
            return false;
        }
        let has_raised = call_back(|py| py.check_signals()).is_none();
        NEXT_POLL.set(Some(Instant::now() + POLL_INTERVAL));
        has_raised
    })
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The results for `0..count` in order, from up to `jobs` threads. Cancelling leaves out the last.
pub fn on_threads<T: Send + Sync>(
    count: usize,
    jobs: usize,
    cancel: &Cancel,
    work: impl Fn(usize) -> T + Sync,
) -> Vec<T> {
    let (results, next) =
        (Vec::from_iter((0..count).map(|_| OnceLock::new())), AtomicUsize::new(0));
    let take_share = || {
        while !cancel.is_cancelled()
            && let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(result) = results.get(index)
        {
            result.get_or_init(|| work(index));
        }
    };
    thread::scope(|scope| {
        let (running, all_ended) = mpsc::channel::<()>();
        for running in std::iter::repeat_n(running, jobs.min(count).saturating_sub(1)) {
            let worker = move || (take_share(), drop(running));
            // If no more threads can be had, the others do the work.
            _ = thread::Builder::new().stack_size(STACK).spawn_scoped(scope, worker);
        }
        take_share();
        // Only this thread sees signals.
        while all_ended.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            cancel.is_cancelled();
        }
    });
    results.into_iter().map_while(OnceLock::into_inner).collect()
}

/// No input is known that makes the library panic, so the test of that guard needs this.
#[pyfunction]
pub fn panic_for_test(py: Python) -> PyResult<()> {
    released(py, || panic!("on request"))
}
