//! Child processes and their scratch folders, none of which may outlive the run.

use std::collections::HashMap;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The pause between two polls of a child is its running time so far divided by this, so that
/// polling adds little to the total time.
const PAUSE_DIVISOR: u32 = 16;
/// Shorter pauses would be busy waiting, and longer ones would overrun a time limit.
const PAUSE_RANGE: Range<Duration> = Duration::from_micros(100)..Duration::from_millis(10);

/// Every scratch folder, with the child that is running in it. A signal handler cannot reach the
/// stacks of the threads that own them, so they are kept here.
static REGISTRY: LazyLock<Mutex<HashMap<PathBuf, Option<Child>>>> = LazyLock::new(Mutex::default);

fn registry() -> MutexGuard<'static, HashMap<PathBuf, Option<Child>>> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A scratch folder for one child. Dropping it kills the child and removes the folder.
pub struct ScratchFolder(PathBuf);

impl ScratchFolder {
    pub fn new() -> io::Result<ScratchFolder> {
        let mut registry = registry();
        let path = tempfile::Builder::new().prefix("str8ts-sat-").tempdir()?.keep();
        registry.insert(path.clone(), None);
        Ok(ScratchFolder(path))
    }

    /// Creates an empty file in the folder.
    pub fn create(&self, name: &str) -> io::Result<(PathBuf, std::fs::File)> {
        // With the lock held, no file appears in a folder that is being removed.
        let _registry = registry();
        let path = self.0.join(name);
        std::fs::File::create(&path).map(|file| (path, file))
    }

    /// Runs a command until it exits. Returns `None` if `must_stop` returns true before that.
    pub fn run(
        &self,
        command: &mut Command,
        must_stop: impl Fn() -> bool,
    ) -> io::Result<Option<ExitStatus>> {
        // With its own process group, a wrapper script is killed together with its children.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        {
            let mut registry = registry();
            registry.insert(self.0.clone(), Some(command.spawn()?));
        }
        let mut waited = Duration::ZERO;
        loop {
            if let Some(Some(child)) = registry().get_mut(&self.0)
                && let Some(status) = child.try_wait()?
            {
                return Ok(Some(status));
            }
            if must_stop() {
                return Ok(None);
            }
            let pause = (waited / PAUSE_DIVISOR).clamp(PAUSE_RANGE.start, PAUSE_RANGE.end);
            std::thread::sleep(pause);
            waited += pause;
        }
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        let mut registry = registry();
        clean_up(&self.0, registry.remove(&self.0).flatten());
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

/// Kills every external solver and removes its files. Call it just before the process exits, for
/// example from the thread that handles a signal: any later use of an external solver blocks
/// forever.
pub fn kill_external_solvers() {
    let mut registry = registry();
    registry.drain().for_each(|(folder, child)| clean_up(&folder, child));
    std::mem::forget(registry);
}
