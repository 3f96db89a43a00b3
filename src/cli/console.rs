//! Standard output and error, the log, the progress bar, and leaving early.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressStyle};

use super::status::Status;

static PROGRESS: Mutex<Option<ProgressBar>> = Mutex::new(None);
/// Held while temporary files exist, so that leaving waits for them to be gone.
pub static WRITING: Mutex<()> = Mutex::new(());

pub fn has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Writes results and notes. A closed pipe ends the program quietly, and other failures loudly.
pub fn print(results: &[u8], notes: &[u8]) {
    let write = || {
        let mut stdout = AutoStream::always_ansi(io::stdout().lock());
        let written = stdout.write_all(results).and_then(|()| stdout.flush());
        // With standard error gone there is nowhere to complain.
        written.map(|()| drop(io::stderr().write_all(notes)))
    };
    let bar = PROGRESS.lock().unwrap_or_else(PoisonError::into_inner).clone();
    if let Err(error) = bar.map_or_else(write, |bar| bar.suspend(write)) {
        exit_on_write_error(&error);
    }
}

pub fn exit_on_write_error(error: &io::Error) -> ! {
    if error.kind() == io::ErrorKind::BrokenPipe {
        exit(Status::Success.code());
    }
    let _ = writeln!(io::stderr(), "error: cannot write the output: {error}");
    exit(Status::Failed.code())
}

/// Writes a line to standard error.
pub fn note(text: impl Display) {
    print(&[], format!("{text}\n").as_bytes());
}

/// Leaves at once, with no child process, temporary file or progress bar left behind.
pub fn exit(code: u8) -> ! {
    crate::kill_external_solvers();
    let _no_more_writing = WRITING.lock();
    hide_progress();
    std::process::exit(code.into())
}

/// Makes Ctrl-C and termination signals clean up first.
pub fn clean_up_on_signal() {
    const INTERRUPTED: u8 = 130;
    // This fails only if the handler is there already.
    let _ = ctrlc::set_handler(|| exit(INTERRUPTED));
}

/// Shows a bar on standard error, if that is a terminal. Without a length it only counts.
pub fn show_progress(length: Option<u64>) -> Option<ProgressBar> {
    io::stderr().is_terminal().then(|| {
        let template = if length.is_some() {
            "{spinner} [{bar:30}] {percent}% {msg} {elapsed}"
        } else {
            "{spinner} {msg} {elapsed}"
        };
        let style = ProgressStyle::with_template(template)
            .expect("the template is valid")
            .progress_chars("=> ");
        let bar = ProgressBar::new(length.unwrap_or(0)).with_style(style);
        bar.enable_steady_tick(std::time::Duration::from_millis(120));
        *PROGRESS.lock().unwrap_or_else(PoisonError::into_inner) = Some(bar.clone());
        bar
    })
}

pub fn hide_progress() {
    if let Some(bar) = PROGRESS.lock().unwrap_or_else(PoisonError::into_inner).take() {
        bar.finish_and_clear();
    }
}

struct Log;

impl log::Log for Log {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("str8ts_sat") || log::max_level() >= log::Level::Debug
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            note(format_args!("{}: {}", record.level().as_str().to_lowercase(), record.args()));
        }
    }

    fn flush(&self) {}
}

pub fn start_log(verbosity: u8) {
    if verbosity > 0 && log::set_logger(&Log).is_ok() {
        log::set_max_level(if verbosity == 1 {
            log::LevelFilter::Info
        } else {
            log::LevelFilter::Debug
        });
    }
}
