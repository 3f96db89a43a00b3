//! Child processes and their scratch folders, none of which may outlive the run.

use std::collections::HashMap;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A child is polled after a sixteenth of its time so far, so that waiting adds little to it.
const PAUSE_DIVISOR: u32 = 16;
/// Shorter pauses would spin, and longer ones would overrun a time limit.
const PAUSES: Range<Duration> = Duration::from_micros(100)..Duration::from_millis(10);

/// Every scratch folder, with the child that is running in it. A signal handler cannot reach the
/// stacks of the threads that own them, so they are kept here.
static LIVE: LazyLock<Mutex<HashMap<PathBuf, Option<Child>>>> = LazyLock::new(Mutex::default);

fn live() -> MutexGuard<'static, HashMap<PathBuf, Option<Child>>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A scratch folder for one child. Dropping it kills the child and removes the folder.
pub struct Workspace(PathBuf);

impl Workspace {
    pub fn new() -> io::Result<Workspace> {
        let mut live = live();
        let path = tempfile::Builder::new().prefix("str8ts-sat-").tempdir()?.keep();
        live.insert(path.clone(), None);
        Ok(Workspace(path))
    }

    /// Creates an empty file in the folder.
    pub fn create(&self, name: &str) -> io::Result<(PathBuf, std::fs::File)> {
        // With the lock held, no file appears in a folder that is being removed.
        let _live = live();
        let path = self.0.join(name);
        std::fs::File::create(&path).map(|file| (path, file))
    }

    /// Runs a command until it ends, or until `must_stop` says so, which gives `None`.
    pub fn run(
        &self,
        command: &mut Command,
        must_stop: impl Fn() -> bool,
    ) -> io::Result<Option<ExitStatus>> {
        // In a group of its own, a wrapper script dies together with what it started.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        {
            let mut live = live();
            live.insert(self.0.clone(), Some(command.spawn()?));
        }
        let mut waited = Duration::ZERO;
        loop {
            if let Some(Some(child)) = live().get_mut(&self.0)
                && let Some(status) = child.try_wait()?
            {
                return Ok(Some(status));
            }
            if must_stop() {
                return Ok(None);
            }
            let pause = (waited / PAUSE_DIVISOR).clamp(PAUSES.start, PAUSES.end);
            std::thread::sleep(pause);
            waited += pause;
        }
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        let mut live = live();
        clean_up(&self.0, live.remove(&self.0).flatten());
    }
}

/// Failures are ignored: they mean that there was nothing left to kill or remove.
fn clean_up(folder: &Path, child: Option<Child>) {
    if let Some(mut child) = child {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        }
        let _ = child.kill();
        let _ = child.wait();
    }
    let _ = std::fs::remove_dir_all(folder);
}

/// Kills every external solver and removes its files. Call it just before the process exits, as
/// from the thread that handles a signal: any later use of an external solver waits for ever.
pub fn kill_external_solvers() {
    let mut live = live();
    live.drain().for_each(|(folder, child)| clean_up(&folder, child));
    std::mem::forget(live);
}
