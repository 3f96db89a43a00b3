//! Telling that the writer of a pipe has paused, and so may be waiting for an answer.

pub type PauseTest = Box<dyn Fn() -> bool + Send>;

/// `None` for a terminal, where a pause says nothing: a person may take any time to end the input.
#[cfg(unix)]
pub fn pause_test(source: &(impl std::os::fd::AsFd + std::io::IsTerminal)) -> Option<PauseTest> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    /// Long enough for a writer that is merely slow to go on or close the pipe, and short enough
    /// for one that waits not to notice.
    const PAUSE: Timespec = Timespec { tv_sec: 0, tv_nsec: 200_000_000 };
    let pipe = source.as_fd().try_clone_to_owned().ok().filter(|_| !source.is_terminal())?;
    Some(Box::new(move || poll(&mut [PollFd::new(&pipe, PollFlags::IN)], Some(&PAUSE)) == Ok(0)))
}

#[cfg(not(unix))]
pub fn pause_test<T>(_: &T) -> Option<PauseTest> {
    None
}
