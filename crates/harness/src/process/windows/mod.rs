//! Windows. Each program runs in a Job Object, which its children cannot leave.

#[allow(unsafe_code)]
mod interrupts;
#[allow(unsafe_code)]
mod kernel32;

use std::collections::HashMap;
use std::fs::File;
use std::hash::Hash;
use std::io;
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant, SystemTime};

use super::outcome::{Crash, Usage};
use super::running::{Activity, Exit};
use crate::Limits;
pub use interrupts::{is_interrupted, Interrupts};
use kernel32::Job;
pub use kernel32::{pipe, thread_cpu_time};

/// What a report must say of this system.
pub const CAVEAT: Option<&str> = None;
/// Whether the judge can see that a program waits on a pipe.
pub const SEES_WAITING: bool = false;

const CREATE_SUSPENDED: u32 = 0x4;
/// A process in a group of its own does not get the console's Ctrl-C.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
const STATUS_ACCESS_VIOLATION: u32 = 0xC000_0005;
const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;
/// How long a killed process is given to let go of its files.
const DYING_TIME: Duration = Duration::from_secs(1);

pub fn cpu_name() -> Option<String> {
    std::env::var("PROCESSOR_IDENTIFIER").ok()
}

/// A 32-bit program would not start with more.
pub const LARGEST_STACK: u64 = 1 << 30;

pub fn crash(status: ExitStatus) -> Option<Crash> {
    match status.code()? as u32 {
        STATUS_ACCESS_VIOLATION => Some(Crash::BadAddress),
        STATUS_STACK_OVERFLOW => Some(Crash::StackOverflow),
        _ => None,
    }
}

/// Changes whenever the file is written.
pub fn file_stamp(path: &Path) -> Option<impl Hash> {
    let file = path.metadata().ok()?;
    Some((file.len(), file.modified().ok()))
}

/// Here `std` gives only the date that a program may choose.
pub fn date_of_last_change(_path: &Path) -> Option<SystemTime> {
    None
}

/// Here a `#!` line never makes a file a program.
pub fn is_executable(_path: &Path) -> bool {
    false
}

/// An open file needs no lock here: Windows refuses to rename the folder that holds it.
pub fn lock_shared(_file: &File) {}

pub fn try_lock_exclusive(_file: &File) -> bool {
    true
}

/// Only needed on Linux, where a child inherits the judge's memory.
pub fn use_one_heap() {}

/// Keeps the console's Ctrl-C from what `command` starts.
pub fn detach(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Runs a judge program. Both processes get the console's Ctrl-C, and we exit only after the child
/// has. If we are killed outright, the job kills the child.
pub fn delegate(mut command: Command) -> io::Result<ExitStatus> {
    let _interrupts = Interrupts::hold();
    let (mut child, _job) = start_in_job(&mut command, 0)?;
    child.wait()
}

/// The process starts suspended, so that it can have no child before it is in the job.
fn start_in_job(command: &mut Command, flags: u32) -> io::Result<(Child, Job)> {
    let job = Job::new()?;
    let mut child = command.creation_flags(CREATE_SUSPENDED | flags).spawn()?;
    if let Err(error) = job.add_and_resume(child.as_handle()) {
        let _ = child.kill();
        return Err(error);
    }
    Ok((child, job))
}

/// Jobs keep programs apart, so here this only holds back Ctrl-C until nothing is left running.
pub struct RunLock {
    _interrupts: Interrupts,
}

impl RunLock {
    pub fn take() -> Self {
        Self { _interrupts: Interrupts::hold() }
    }
}

/// A program and its descendants. Dropping it closes the job, which kills them.
pub struct ProcessTree {
    pub root: Child,
    job: Job,
    /// The descendants that a poll has seen. A handle keeps a process's figures after it has ended.
    descendants: HashMap<u32, OwnedHandle>,
}

impl ProcessTree {
    pub fn start(mut command: Command, _limits: Limits, _stack_bytes: u64) -> io::Result<Self> {
        let (root, job) = start_in_job(&mut command, CREATE_NEW_PROCESS_GROUP)?;
        Ok(Self { root, job, descendants: HashMap::new() })
    }

    pub fn wait_for_end(&mut self, timeout: Duration) -> Option<Instant> {
        if kernel32::ends_within(self.root.as_handle(), timeout) {
            Some(Instant::now())
        } else {
            None
        }
    }

    /// Memory is the working set, the pages that have been touched. The job's own figure is of
    /// memory that is committed, used or not, so each process is asked instead.
    pub fn usage(&mut self) -> Usage {
        self.find_descendants();
        let mut cpu_of_threads = Duration::ZERO;
        let mut working_sets = 0;
        let mut largest_peak = 0;
        let descendants = self.descendants.values().map(AsHandle::as_handle);
        for process in descendants.chain([self.root.as_handle()]) {
            let memory = kernel32::working_set(process);
            largest_peak = largest_peak.max(memory.peak);
            if !kernel32::ends_within(process, Duration::ZERO) {
                working_sets += memory.now;
                cpu_of_threads += kernel32::cpu_time_of_threads(process);
            }
        }
        // On Windows the job's total is exact, and so never the smaller. Under Wine it is 0, and
        // a process's own total is wrong, so there the threads are all that we can go by.
        let cpu = self.job.cpu_time().max(cpu_of_threads);
        Usage { cpu, memory: working_sets.max(largest_peak) }
    }

    fn find_descendants(&mut self) {
        for pid in self.job.process_ids() {
            if pid == self.root.id() || self.descendants.contains_key(&pid) {
                continue;
            }
            if let Some(process) = kernel32::open_process(pid) {
                self.descendants.insert(pid, process);
            }
        }
    }

    pub fn activity(&self) -> Option<Activity> {
        None
    }

    /// Only needed on Linux. Here each program has a job of its own.
    pub fn separate_from(&mut self, _other: &mut Self) {}

    pub fn kill_and_measure(&mut self) -> io::Result<Exit> {
        let usage = self.usage();
        self.job.kill_all();
        let status = self.root.wait()?;
        for process in self.descendants.values() {
            kernel32::ends_within(process.as_handle(), DYING_TIME);
        }
        Ok(Exit { status, usage, inherited_bytes: 0, stack_bytes: 0 })
    }
}
