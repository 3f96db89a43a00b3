//! Cleaning up before a signal ends the program.

use std::sync::Once;

use super::console;

const INTERRUPTED: u8 = 130;

/// From now on, a signal that would end the program first removes child processes and temporary
/// files. If no handler can be set, the signal just ends the program.
pub fn clean_up_first() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| drop(handle(|| console::exit(INTERRUPTED))));
}

#[cfg(unix)]
fn handle(leave: fn()) -> std::io::Result<()> {
    use libc::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};

    let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ];
    let handled = fatal.into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(handled)?;
    // Once the signal for a file past its size limit is caught, the write fails with an error.
    let wait = move || signals.forever().filter(|&signal| signal != SIGXFSZ).for_each(|_| leave());
    std::thread::Builder::new().spawn(wait).map(drop)
}

/// Whether the caller has the signal ignored, as `nohup` does.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no crate reads a signal's disposition without changing it")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: All zeros is a valid `sigaction`. With no new action, the call only writes to `old`.
    unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut old) == 0
            && old.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn handle(leave: fn()) -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(leave)
}
