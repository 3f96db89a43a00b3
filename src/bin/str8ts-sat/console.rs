//! Standard output and error, the log, and leaving early.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Mutex;

use anstream::{AutoStream, ColorChoice};

use super::progress;
use super::status::Status;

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
    if let Err(error) = progress::suspend(write) {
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
    str8ts_sat::kill_external_solvers();
    let _no_more_writing = WRITING.lock();
    progress::hide();
    std::process::exit(code.into())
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
