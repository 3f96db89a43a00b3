//! Writing files so that a failure leaves none half-written or clobbered.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::console;
use super::trouble::Trouble;
use crate::printable;

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// Writes all the files beside their places, and only then moves them in.
pub fn replace(files: &[(&Path, &[u8])]) -> Result<(), Trouble> {
    console::clean_up_on_signal();
    let _writing = console::WRITING.lock();
    let failed = |path: &Path, error: io::Error| {
        // The message of the original names the temporary file, which means nothing to a user.
        let cause =
            if error.get_ref().is_some() { error.kind().to_string() } else { error.to_string() };
        Trouble::Other(format!("cannot write {}: {cause}", shown(path)))
    };
    let staged = files
        .iter()
        .map(|&(path, content)| stage(path, content).map_err(|error| failed(path, error)));
    for (file, target) in staged.collect::<Result<Vec<_>, _>>()? {
        file.persist(&target).map_err(|error| failed(&target, error.error))?;
    }
    Ok(())
}

fn stage(path: &Path, content: &[u8]) -> io::Result<(NamedTempFile, PathBuf)> {
    // A link keeps pointing at its file.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&target).ok();
    match &existing {
        Some(existing) if existing.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(existing) if !existing.is_file() => return Err(io::ErrorKind::Unsupported.into()),
        _ => {}
    }
    // This gives the plain error for a folder that is missing.
    let folder = fs::canonicalize(target.parent().unwrap_or(&target))?;
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(folder)?;
    file.write_all(content)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file().sync_all()?;
    Ok((file, target))
}
