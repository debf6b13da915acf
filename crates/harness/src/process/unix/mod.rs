//! Linux and macOS. Each program leads a process group, and a thread waits for its end.
//!
//! The two differ in how they find and measure a program's children, which is the job of `family`.
//! `--cfg macos_backend` selects the macOS side of it on Linux, where CI can test it.

#[cfg_attr(not(any(target_os = "macos", macos_backend)), path = "linux/mod.rs")]
#[cfg_attr(any(target_os = "macos", macos_backend), path = "macos/mod.rs")]
mod family;
#[allow(unsafe_code)]
mod interrupts;
#[allow(unsafe_code)]
mod libc;

use std::hash::Hash;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::{mpsc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::outcome::{Crash, Usage};
use super::running::{Activity, Exit};
use super::POLL;
use crate::Limits;
use family::Family;
pub use family::{cpu_name, CAVEAT, SEES_WAITING};
pub use interrupts::{is_interrupted, Interrupts};
pub use libc::{lock_shared, pipe, thread_cpu_time, try_lock_exclusive, use_one_heap};

/// Each thread of a C program reserves as much as the main one, which would fail on a small machine
/// if there were no upper bound. Apple's linker takes no more than 512 MB.
pub const LARGEST_STACK: u64 = if cfg!(target_os = "macos") { 512 << 20 } else { 2 << 30 };

pub fn crash(status: ExitStatus) -> Option<Crash> {
    match status.signal() {
        Some(libc::SIGSEGV) => Some(Crash::BadAddress),
        _ => None,
    }
}

/// Changes whenever the file is written or replaced, even by one of the same size and date.
pub fn file_stamp(path: &Path) -> Option<impl Hash> {
    let file = path.metadata().ok()?;
    Some((file.ino(), file.len(), file.ctime(), file.ctime_nsec()))
}

/// When the file was last written, moved or given a date. No program can choose this date.
pub fn date_of_last_change(path: &Path) -> Option<SystemTime> {
    let file = path.metadata().ok()?;
    let since_1970 = Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec() as u32);
    Some(SystemTime::UNIX_EPOCH + since_1970)
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.mode() & 0o111 != 0)
}

/// Keeps the terminal's Ctrl-C from what `command` starts.
pub fn detach(command: &mut Command) {
    command.process_group(0);
}

/// Runs a judge program. An interrupt is passed on to it, and we exit only after it has cleaned up
/// and ended.
pub fn delegate(mut command: Command) -> io::Result<ExitStatus> {
    let _interrupts = Interrupts::hold();
    family::end_with_parent(&mut command, libc::SIGTERM);
    let mut child = command.spawn()?;
    let end = notice_of_end(&child);
    while end.recv_timeout(POLL).is_err() {
        if is_interrupted() {
            libc::kill(child.id() as i32, libc::SIGTERM);
        }
    }
    child.wait()
}

/// Delivers the moment at which `child` ends, and leaves it to be reaped.
fn notice_of_end(child: &Child) -> mpsc::Receiver<Instant> {
    let pid = child.id() as i32;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        // If the wait fails, so will the reaping, which reports the error.
        let _ = libc::await_exit(pid);
        sender.send(Instant::now())
    });
    receiver
}

/// The right to run programs, which one thread of the judge has at a time.
///
/// On Linux the judge adopts the processes that a program leaves behind, and nothing says which
/// program they came from. With one run at a time, they are that run's. Ctrl-C takes effect when
/// the lock is released, and by then nothing is left running.
pub struct RunLock {
    _interrupts: Interrupts,
    _guard: MutexGuard<'static, ()>,
}

impl RunLock {
    pub fn take() -> Self {
        static LOCK: Mutex<()> = Mutex::new(());
        let guard = LOCK.lock().unwrap_or_else(PoisonError::into_inner);
        family::adopt_orphans();
        libc::release_free_memory();
        Self { _interrupts: Interrupts::hold(), _guard: guard }
    }
}

impl Drop for RunLock {
    fn drop(&mut self) {
        family::kill_all_orphans();
    }
}

/// A program and its descendants. Dropping it kills them.
pub struct ProcessTree {
    pub root: Child,
    family: Family,
    end: mpsc::Receiver<Instant>,
    inherited_bytes: u64,
    is_reaped: bool,
}

impl ProcessTree {
    pub fn start(mut command: Command, limits: Limits, stack_bytes: u64) -> io::Result<Self> {
        let inherited_bytes = family::inherited_bytes();
        command.process_group(0);
        family::end_with_parent(&mut command, libc::SIGKILL);
        // The kernel's limit on CPU time only matters if the judge itself has been killed.
        libc::set_limits(
            &mut command,
            limits.time.as_secs() + 2,
            stack_bytes.min(libc::largest_stack()),
        );
        let root = command.spawn()?;
        let family = Family::of_group(root.id() as i32);
        let end = notice_of_end(&root);
        Ok(Self { root, family, end, inherited_bytes, is_reaped: false })
    }

    pub fn wait_for_end(&mut self, timeout: Duration) -> Option<Instant> {
        self.end.recv_timeout(timeout).ok()
    }

    pub fn usage(&mut self) -> Usage {
        self.family.usage()
    }

    pub fn activity(&self) -> Option<Activity> {
        self.family.activity()
    }

    pub fn separate_from(&mut self, other: &mut Self) {
        self.family.separate_from(&mut other.family);
    }

    pub fn kill_and_measure(&mut self) -> io::Result<Exit> {
        let (status, own) = self.kill_and_reap()?;
        let orphans = self.family.kill_orphans();
        let usage = Usage { cpu: own.cpu + orphans.cpu, memory: own.memory.max(orphans.memory) };
        let stack_bytes = self.family.largest_stack();
        Ok(Exit { status, usage, inherited_bytes: self.inherited_bytes, stack_bytes })
    }

    fn kill_and_reap(&mut self) -> io::Result<(ExitStatus, Usage)> {
        // Until the leader is reaped, its number cannot pass to another process or group.
        let leader = self.root.id() as i32;
        libc::kill(-leader, libc::SIGKILL);
        libc::kill(leader, libc::SIGKILL);
        self.is_reaped = true;
        libc::reap(leader)
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.kill_and_reap();
        }
    }
}
