//! `--timeout` for work that cannot be interrupted.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use str8ts_sat::Failure;

/// Waits no longer than `time` for work such as compressing a picture.
/// Work that is late goes on in its thread until the program ends, so it must not write files.
pub fn within<T: Send + 'static>(
    time: Option<Duration>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Failure> {
    let time = match time {
        None => return Ok(work()),
        Some(Duration::ZERO) => return Err(Failure::TimedOut),
        Some(time) => time,
    };
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || drop(sender.send(work())))?;
    receiver.recv_timeout(time).map_err(|error| match error {
        RecvTimeoutError::Timeout => Failure::TimedOut,
        RecvTimeoutError::Disconnected => unreachable!("work that ends sends its result"),
    })
}
