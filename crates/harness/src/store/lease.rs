//! Folders that runs share. None is removed while a run is using it.
//!
//! Each such folder holds an empty file. A run that uses the folder takes a shared lock on that
//! file, which we call a lease. To remove the folder, a run must get the exclusive lock.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files::{self, cannot};
use crate::process::{self, unique_name};
use crate::Result;

const LEASE: &str = "lease";
/// No run takes this long between creating a folder and leasing it.
const GRACE: Duration = Duration::from_secs(600);

/// Keeps a folder from being evicted, until it is dropped or the process ends.
pub struct Lease {
    _locked: File,
}

impl Lease {
    /// `None` if there is no such folder.
    pub fn take(folder: &Path) -> Option<Self> {
        let path = folder.join(LEASE);
        let file = File::open(&path).ok()?;
        process::lock_shared(&file);
        // Another run may have evicted the folder while this one waited for the lock.
        if !path.exists() {
            return None;
        }
        Some(Self { _locked: file })
    }
}

/// Removes a folder or a file, unless it is leased.
pub fn evict(path: &Path) {
    let mut _lock = None;
    if let Ok(file) = File::open(path.join(LEASE)) {
        if !process::try_lock_exclusive(&file) {
            return;
        }
        // On Windows the lock is the open file itself, so ours would block the renaming too.
        if !cfg!(windows) {
            _lock = Some(file);
        }
    }
    // It is renamed first, so that no run ever finds half of it under its old name.
    let doomed = path.with_file_name(unique_name("scratch"));
    if fs::rename(path, &doomed).is_ok() {
        let _ = fs::remove_dir_all(&doomed).or_else(|_| fs::remove_file(&doomed));
    }
}

/// Evicts what in `folder` has a name that starts with `prefix`, and is not new.
pub fn sweep(folder: &Path, prefix: &str) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix) && age(&entry) > Some(GRACE) {
            evict(&entry.path());
        }
    }
}

fn age(entry: &fs::DirEntry) -> Option<Duration> {
    entry.metadata().ok()?.modified().ok()?.elapsed().ok()
}

/// A folder of one run's own. If that run is killed, a later one removes it.
pub struct Scratch {
    pub path: PathBuf,
    lease: Option<Lease>,
}

impl Scratch {
    pub fn new(parent: &Path, prefix: &str) -> Result<Self> {
        sweep(parent, &format!("{prefix}-"));
        fs::create_dir_all(parent).map_err(cannot("create", parent))?;
        loop {
            let path = parent.join(unique_name(prefix));
            match fs::create_dir(&path) {
                Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => continue,
                created => created.map_err(cannot("create", &path))?,
            }
            let mut scratch = Self { path, lease: None };
            files::write(&scratch.path.join(LEASE), b"")?;
            scratch.lease = Lease::take(&scratch.path);
            return Ok(scratch);
        }
    }

    /// Makes this the folder `shared`, unless another run has been quicker.
    pub fn publish(mut self, shared: &Path) -> Result<()> {
        self.lease = None;
        match fs::rename(&self.path, shared) {
            Err(error) if !shared.join(LEASE).exists() => Err(cannot("create", shared)(error)),
            _ => Ok(()),
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.lease = None;
        let _ = fs::remove_dir_all(&self.path);
    }
}
