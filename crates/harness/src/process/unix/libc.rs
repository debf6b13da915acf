//! Safe wrappers for the calls to the C library that Linux and macOS share, and `std` lacks.

use std::ffi::{c_int, c_long};
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::Duration;

use crate::process::outcome::Usage;
use crate::process::POLL;

const LINUX: bool = cfg!(target_os = "linux");

pub const SIGKILL: c_int = 9;
pub const SIGSEGV: c_int = 11;
pub const SIGTERM: c_int = 15;
const P_PID: c_int = 1;
pub const WEXITED: c_int = 4;
pub const WNOWAIT: c_int = if LINUX { 0x100_0000 } else { 0x20 };
const CLD_STOPPED: c_int = 5;
const RLIMIT_CPU: c_int = 0;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const LOCK_SH: c_int = 1;
const LOCK_EX: c_int = 2;
const LOCK_NB: c_int = 4;
const CLOCK_THREAD_CPUTIME_ID: c_int = if LINUX { 3 } else { 16 };

/// `rlim_t` is as wide as a `long` in glibc, and always has 64 bits in musl and on macOS.
#[cfg(target_env = "gnu")]
type Rlim = std::ffi::c_ulong;
#[cfg(not(target_env = "gnu"))]
type Rlim = u64;

#[repr(C)]
#[derive(Default)]
struct Rlimit {
    soft: Rlim,
    hard: Rlim,
}

#[repr(C)]
#[derive(Default)]
struct Timeval {
    seconds: c_long,
    #[cfg(target_os = "linux")]
    microseconds: c_long,
    #[cfg(target_os = "macos")]
    microseconds: i32,
}

#[repr(C)]
#[derive(Default)]
struct Timespec {
    seconds: c_long,
    nanoseconds: c_long,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user_time: Timeval,
    system_time: Timeval,
    max_resident: c_long,
    unused: [c_long; 13],
}

/// The start of `siginfo_t`, with room for the rest of its 128 bytes.
#[repr(C, align(8))]
#[derive(Default)]
pub struct Siginfo {
    signal: c_int,
    error: c_int,
    code: c_int,
    unused: [c_int; 29],
}

mod c {
    use super::*;

    extern "C" {
        pub fn kill(pid: c_int, signal: c_int) -> c_int;
        pub fn flock(file: c_int, operation: c_int) -> c_int;
        pub fn clock_gettime(clock: c_int, time: *mut Timespec) -> c_int;
        pub fn getrlimit(resource: c_int, limit: *mut Rlimit) -> c_int;
        pub fn setrlimit(resource: c_int, limit: *const Rlimit) -> c_int;
        pub fn waitid(kind: c_int, id: c_int, info: *mut Siginfo, options: c_int) -> c_int;
        pub fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Rusage) -> c_int;
        #[cfg(target_os = "linux")]
        pub fn pipe2(ends: *mut [c_int; 2], flags: c_int) -> c_int;
        #[cfg(target_os = "macos")]
        pub fn pipe(ends: *mut [c_int; 2]) -> c_int;
        #[cfg(target_env = "gnu")]
        pub fn malloc_trim(keep: usize) -> c_int;
        #[cfg(target_env = "gnu")]
        pub fn mallopt(option: c_int, value: c_int) -> c_int;
    }
}

/// Repeats a call for as long as a signal interrupts it.
fn retry(mut call: impl FnMut() -> c_int) -> io::Result<()> {
    while call() < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

/// Signals a process or, if `target` is negative, a group. Returns whether that was possible.
pub fn kill(target: c_int, signal: c_int) -> bool {
    // SAFETY: takes only integers. A target of 0 would be the judge's own group.
    target != 0 && unsafe { c::kill(target, signal) } == 0
}

pub fn waitid(kind: c_int, id: c_int, options: c_int) -> io::Result<Siginfo> {
    let mut info = Siginfo::default();
    // SAFETY: the pointer is to a live `Siginfo`.
    retry(|| unsafe { c::waitid(kind, id, &mut info, options) })?;
    Ok(info)
}

/// Blocks until the child has ended, and leaves it to be reaped.
pub fn await_exit(pid: c_int) -> io::Result<()> {
    // macOS also returns for a child that is only stopped, and does so until it goes on.
    while waitid(P_PID, pid, WEXITED | WNOWAIT)?.code == CLD_STOPPED {
        thread::sleep(POLL);
    }
    Ok(())
}

/// Waits for a child. Its usage includes the children that it has itself waited for.
pub fn reap(pid: c_int) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    let mut usage = Rusage::default();
    // SAFETY: both pointers are to live values with the C layout.
    retry(|| unsafe { c::wait4(pid, &mut status, 0, &mut usage) })?;
    let duration =
        |time: Timeval| Duration::new(time.seconds as u64, time.microseconds as u32 * 1000);
    let cpu = duration(usage.user_time) + duration(usage.system_time);
    let bytes_per_unit = if LINUX { 1024 } else { 1 };
    let memory = usage.max_resident as u64 * bytes_per_unit;
    Ok((ExitStatus::from_raw(status), Usage { cpu, memory }))
}

/// The CPU time that the calling thread has used.
pub fn thread_cpu_time() -> Duration {
    let mut time = Timespec::default();
    // SAFETY: the pointer is to a live `timespec`.
    unsafe { c::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &mut time) };
    Duration::new(time.seconds as u64, time.nanoseconds as u32)
}

/// Has new threads allocate from the main heap. Their own heaps cannot be handed back in full, and
/// would count toward each program that the judge starts.
pub fn use_one_heap() {
    // SAFETY: M_ARENA_MAX takes one integer.
    #[cfg(target_env = "gnu")]
    unsafe {
        const M_ARENA_MAX: c_int = -8;
        c::mallopt(M_ARENA_MAX, 1);
    }
}

/// Hands back to the system the freed memory that a child would otherwise inherit.
pub fn release_free_memory() {
    // SAFETY: releases only memory that is free.
    #[cfg(target_env = "gnu")]
    unsafe {
        c::malloc_trim(0);
    }
}

/// The most stack that a child can be given.
#[allow(clippy::unnecessary_cast)] // `Rlim` is not always 64 bits wide.
pub fn largest_stack() -> u64 {
    hard_limit(RLIMIT_STACK) as u64
}

fn hard_limit(resource: c_int) -> Rlim {
    let mut limit = Rlimit::default();
    // SAFETY: the pointer is to a live `rlimit`.
    unsafe { c::getrlimit(resource, &mut limit) };
    limit.hard
}

/// Has the kernel limit each process's CPU time and stack, and write no core dump.
pub fn set_limits(command: &mut Command, cpu_seconds: u64, stack_bytes: u64) {
    let limits = [
        (RLIMIT_CPU, Rlimit { soft: cpu_seconds as Rlim, hard: cpu_seconds as Rlim }),
        (RLIMIT_STACK, Rlimit { soft: stack_bytes as Rlim, hard: hard_limit(RLIMIT_STACK) }),
        (RLIMIT_CORE, Rlimit { soft: 0, hard: 0 }),
    ];
    // SAFETY: `setrlimit` is safe between fork and exec, and the pointer is to a live `rlimit`.
    unsafe {
        command.pre_exec(move || {
            for (resource, limit) in &limits {
                // This fails only where a lower limit is already in force.
                c::setrlimit(*resource, limit);
            }
            Ok(())
        });
    }
}

/// The reading end and the writing end of a new pipe, which Rust 1.75 does not offer.
pub fn pipe() -> io::Result<(File, File)> {
    let mut ends = [0; 2];
    // SAFETY: the pointer is to two live integers, which become descriptors that nothing else owns.
    let [reader, writer] = unsafe {
        #[cfg(target_os = "linux")]
        {
            const O_CLOEXEC: c_int = 0o200_0000;
            retry(|| c::pipe2(&mut ends, O_CLOEXEC))?;
        }
        #[cfg(target_os = "macos")]
        retry(|| c::pipe(&mut ends))?;
        ends.map(|end| File::from_raw_fd(end))
    };
    // On macOS every child would inherit these two. Clones are closed when a child calls `exec`.
    Ok((reader.try_clone()?, writer.try_clone()?))
}

/// Waits for a lock on `file` that others may share. It lasts until the file is closed.
pub fn lock_shared(file: &File) {
    // SAFETY: takes only integers. Where locks do not work, `try_lock_exclusive` fails too.
    let _ = retry(|| unsafe { c::flock(file.as_raw_fd(), LOCK_SH) });
}

pub fn try_lock_exclusive(file: &File) -> bool {
    // SAFETY: takes only integers.
    unsafe { c::flock(file.as_raw_fd(), LOCK_EX | LOCK_NB) == 0 }
}
