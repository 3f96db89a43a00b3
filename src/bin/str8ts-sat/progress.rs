//! What a terminal shows during long work: a batch's bar, or else a spinner after a second.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use str8ts_sat::Language;

use super::words::{self, Phrase};

const TICK: Duration = Duration::from_millis(100);
/// Work that ends sooner than this shows no spinner.
const QUIET_TIME: Duration = Duration::from_secs(1);

static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);
static IS_WATCHED: AtomicBool = AtomicBool::new(false);
/// How many threads are at work, rather than waiting for input.
static BUSY: AtomicUsize = AtomicUsize::new(0);
static SOLUTIONS: AtomicU64 = AtomicU64::new(0);

fn shown() -> MutexGuard<'static, Option<ProgressBar>> {
    BAR.lock().unwrap_or_else(PoisonError::into_inner)
}

fn bar(length: Option<u64>) -> ProgressBar {
    let share = if length.is_some() { "[{bar:30}] {percent}% " } else { "" };
    let style = ProgressStyle::with_template(&format!("{{spinner}} {share}{{msg}} {{elapsed}}"));
    let style = style.expect("the template is valid").progress_chars("=> ");
    let bar = ProgressBar::new(length.unwrap_or(0)).with_style(style);
    bar.enable_steady_tick(TICK);
    bar
}

/// Shows a bar on standard error, if that is a terminal. Without a length it only counts.
pub fn show(length: Option<u64>) -> Option<ProgressBar> {
    io::stderr().is_terminal().then(|| {
        let mut shown = shown();
        shown.take().inspect(ProgressBar::finish_and_clear);
        shown.insert(bar(length)).clone()
    })
}

pub fn hide() {
    shown().take().inspect(ProgressBar::finish_and_clear);
}

/// Writes with the bar out of the way.
pub fn suspend<T>(write: impl FnOnce() -> T) -> T {
    let bar = shown().clone();
    match bar {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// Marks its thread as at work, until it is dropped.
pub struct Busy(());

pub fn busy() -> Option<Busy> {
    IS_WATCHED.load(Relaxed).then(|| {
        BUSY.fetch_add(1, Relaxed);
        Busy(())
    })
}

impl Drop for Busy {
    fn drop(&mut self) {
        BUSY.fetch_sub(1, Relaxed);
    }
}

/// Adds to the number that the spinner shows.
pub fn add_solution() {
    if IS_WATCHED.load(Relaxed) {
        SOLUTIONS.fetch_add(1, Relaxed);
    }
}

/// From now on, a terminal gets a spinner whenever work goes on for a second without a bar.
pub fn watch(language: Language) {
    let watcher = move || {
        let (mut time, mut spinner) = (Duration::ZERO, None::<ProgressBar>);
        loop {
            std::thread::sleep(TICK);
            let mut shown = shown();
            spinner.take_if(|spinner| spinner.is_finished());
            if BUSY.load(Relaxed) == 0 {
                time = Duration::ZERO;
                SOLUTIONS.store(0, Relaxed);
                spinner.take().and_then(|_| shown.take()).inspect(ProgressBar::finish_and_clear);
                continue;
            }
            time += TICK;
            if time >= QUIET_TIME && shown.is_none() {
                spinner = Some(shown.insert(bar(None).with_elapsed(time)).clone());
            }
            if let Some(spinner) = &spinner {
                let solutions = Some(SOLUTIONS.load(Relaxed)).filter(|&count| count > 1);
                spinner.set_message(words::say(Phrase::Working { solutions }, language));
            }
        }
    };
    if io::stderr().is_terminal() {
        IS_WATCHED.store(std::thread::Builder::new().spawn(watcher).is_ok(), Relaxed);
    }
}
