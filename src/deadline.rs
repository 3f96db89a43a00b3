//! When work has to stop: at a time limit, or because the caller cancels it.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

// The standard library's clock panics in a browser.
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub use std::time::Instant;
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
pub use web_time::Instant;

/// A way to stop long work from outside. Its clones all stop together, and it stays cancelled.
///
/// ```
/// use str8ts_sat::{Cancel, End, Game, Options};
///
/// let game: Game = ".".repeat(81).parse()?;
/// let (cancel, mut options) = (Cancel::new(), Options::default());
/// options.cancel = Some(cancel.clone());
/// let counting = std::thread::spawn(move || game.count(u64::MAX, &options));
/// cancel.cancel();
/// assert_eq!(counting.join().unwrap()?.end, End::Cancelled);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Cancel(Arc<CancelState>);

#[derive(Default)]
struct CancelState {
    is_cancelled: AtomicBool,
    ask: Option<Box<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>>,
}

impl Cancel {
    /// One that waits for [`Cancel::cancel`].
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// One that also cancels once `ask` returns true. That suits a single thread, as in a
    /// browser's worker. The work calls `ask` often, so it should be quick.
    ///
    /// ```
    /// // State that threads cannot share, such as a JavaScript value, goes in a thread local.
    /// thread_local!(static STOP: std::cell::Cell<bool> = false.into());
    /// let cancel = str8ts_sat::Cancel::when(|| STOP.get());
    /// STOP.set(true);
    /// assert!(cancel.is_cancelled());
    /// ```
    pub fn when(ask: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Cancel {
        Cancel(Arc::new(CancelState { is_cancelled: false.into(), ask: Some(Box::new(ask)) }))
    }

    /// Stops all work that was given this, or a clone of it.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether work should stop.
    pub fn is_cancelled(&self) -> bool {
        if !self.0.is_cancelled.load(Ordering::Relaxed)
            && self.0.ask.as_ref().is_some_and(|ask| ask())
        {
            self.cancel();
        }
        self.0.is_cancelled.load(Ordering::Relaxed)
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cancel").field(&self.0.is_cancelled).finish()
    }
}

/// The time limit and the cancelling of one piece of work. Once it has passed, it stays passed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deadline<'a> {
    end: Option<Instant>,
    cancel: Option<&'a Cancel>,
}

/// Why work stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    TimedOut,
    Cancelled,
}

impl Deadline<'_> {
    /// A deadline `timeout` from now. A timeout too long for the clock never passes.
    pub fn new(timeout: Option<Duration>, cancel: Option<&Cancel>) -> Deadline<'_> {
        Deadline { end: timeout.and_then(|timeout| Instant::now().checked_add(timeout)), cancel }
    }

    pub fn is_set(self) -> bool {
        self.end.is_some() || self.cancel.is_some()
    }

    pub fn has_passed(self) -> bool {
        self.check().is_err()
    }

    pub fn check(self) -> Result<(), Halt> {
        if self.cancel.is_some_and(Cancel::is_cancelled) {
            Err(Halt::Cancelled)
        } else if self.end.is_some_and(|end| Instant::now() >= end) {
            Err(Halt::TimedOut)
        } else {
            Ok(())
        }
    }
}
