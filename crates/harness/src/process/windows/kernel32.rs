//! Safe wrappers for the calls to Windows that `std` lacks.

use std::ffi::c_void;
use std::fs::File;
use std::io;
use std::mem::size_of;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::ptr::null_mut;
use std::time::Duration;

const JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION: i32 = 1;
const JOB_OBJECT_BASIC_PROCESS_ID_LIST: i32 = 3;
const JOB_OBJECT_EXTENDED_LIMIT_INFORMATION: i32 = 9;
/// A crash ends the process at once, and opens no window that waits for a click.
const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
const THREAD_QUERY_INFORMATION: u32 = 0x40;
const PROCESS_QUERY_INFORMATION: u32 = 0x400;
const PROCESS_VM_READ: u32 = 0x10;
const SYNCHRONIZE: u32 = 0x10_0000;
const WAIT_OBJECT_0: u32 = 0;
const MOST_PROCESSES: usize = 1024;
/// As much as a pipe holds on Linux.
const PIPE_BYTES: u32 = 1 << 16;

/// A length of time, in units of 100 ns.
#[repr(transparent)]
#[derive(Clone, Copy, Default)]
struct Ticks(u64);

impl Ticks {
    fn duration(self) -> Duration {
        Duration::from_nanos(self.0 * 100)
    }
}

/// `JOBOBJECT_BASIC_LIMIT_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct BasicLimits {
    time_limits: [Ticks; 2],
    flags: u32,
    working_set_limits: [usize; 2],
    active_process_limit: u32,
    affinity: usize,
    classes: [u32; 2],
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct ExtendedLimits {
    basic: BasicLimits,
    io_counters: [u64; 6],
    memory: [usize; 4],
}

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct Accounting {
    user_time: Ticks,
    kernel_time: Ticks,
    period_times: [Ticks; 2],
    counts: [u32; 4],
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

/// `PROCESS_MEMORY_COUNTERS`
#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size: u32,
    page_faults: u32,
    peak_working_set: usize,
    working_set: usize,
    unused: [usize; 6],
}

#[link(name = "kernel32")]
extern "system" {
    fn CreateJobObjectW(security: *mut c_void, name: *mut u16) -> RawHandle;
    fn SetInformationJobObject(job: RawHandle, class: i32, info: *mut c_void, size: u32) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        info: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn TerminateJobObject(job: RawHandle, status: u32) -> i32;
    fn OpenProcess(access: u32, inherit: i32, pid: u32) -> RawHandle;
    fn WaitForSingleObject(object: RawHandle, milliseconds: u32) -> u32;
    fn GetCurrentThread() -> RawHandle;
    fn GetThreadTimes(
        thread: RawHandle,
        creation: *mut Ticks,
        exit: *mut Ticks,
        kernel: *mut Ticks,
        user: *mut Ticks,
    ) -> i32;
    fn K32GetProcessMemoryInfo(process: RawHandle, info: *mut MemoryCounters, size: u32) -> i32;
    fn CreatePipe(
        reader: *mut RawHandle,
        writer: *mut RawHandle,
        security: *mut c_void,
        size: u32,
    ) -> i32;
}

// `std` hands out no handle of a child's threads. The documented way to find them lists every
// thread of the machine, which takes longer than most runs do.
#[link(name = "ntdll")]
extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
    fn NtGetNextThread(
        process: RawHandle,
        previous: RawHandle,
        access: u32,
        attributes: u32,
        flags: u32,
        next: *mut RawHandle,
    ) -> i32;
}

/// Most calls return 0 if they fail.
fn check(result: i32) -> io::Result<()> {
    if result == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// A Job Object. Its processes are killed when it is dropped, and when the judge ends in any way.
pub struct Job(OwnedHandle);

impl Job {
    pub fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the result is a handle that nothing else owns.
        let job = unsafe {
            let handle = CreateJobObjectW(null_mut(), null_mut());
            check((!handle.is_null()).into())?;
            Self(OwnedHandle::from_raw_handle(handle))
        };
        let mut limits = ExtendedLimits::default();
        limits.basic.flags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let class = JOB_OBJECT_EXTENDED_LIMIT_INFORMATION;
        let info = (&mut limits as *mut ExtendedLimits).cast();
        let size = size_of::<ExtendedLimits>() as u32;
        // SAFETY: the pointer is to a live value of the type that `class` names.
        check(unsafe { SetInformationJobObject(job.0.as_raw_handle(), class, info, size) })?;
        Ok(job)
    }

    /// Takes in a process that was started suspended, and lets it run.
    pub fn add_and_resume(&self, process: BorrowedHandle) -> io::Result<()> {
        // SAFETY: both calls take only live handles.
        unsafe {
            check(AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle()))?;
            if NtResumeProcess(process.as_raw_handle()) < 0 {
                return Err(io::Error::other("it cannot be resumed"));
            }
        }
        Ok(())
    }

    pub fn kill_all(&self) {
        // SAFETY: takes only a live handle and an integer.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// The CPU time of every process that has been in the job. Under Wine it is 0.
    pub fn cpu_time(&self) -> Duration {
        let mut totals = Accounting::default();
        // SAFETY: the value has the type that the class names.
        unsafe { self.query(JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION, &mut totals) };
        totals.user_time.duration() + totals.kernel_time.duration()
    }

    pub fn process_ids(&self) -> Vec<u32> {
        let mut list = ProcessIds { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] };
        // SAFETY: the value has the type that the class names.
        unsafe { self.query(JOB_OBJECT_BASIC_PROCESS_ID_LIST, &mut list) };
        list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
    }

    /// Fills in `info`, which must have the type that `class` names.
    unsafe fn query<T>(&self, class: i32, info: &mut T) {
        let job = self.0.as_raw_handle();
        let size = size_of::<T>() as u32;
        QueryInformationJobObject(job, class, (info as *mut T).cast(), size, null_mut());
    }
}

/// A handle with which a process can be measured and waited for.
pub fn open_process(pid: u32) -> Option<OwnedHandle> {
    let access = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE;
    // SAFETY: takes only integers, and the result is a handle that nothing else owns.
    unsafe {
        let handle = OpenProcess(access, 0, pid);
        if handle.is_null() {
            return None;
        }
        Some(OwnedHandle::from_raw_handle(handle))
    }
}

pub fn ends_within(process: BorrowedHandle, timeout: Duration) -> bool {
    let milliseconds = timeout.as_millis() as u32;
    // SAFETY: takes only a live handle and an integer.
    unsafe { WaitForSingleObject(process.as_raw_handle(), milliseconds) == WAIT_OBJECT_0 }
}

/// The CPU time of the threads that a process has now.
pub fn cpu_time_of_threads(process: BorrowedHandle) -> Duration {
    let mut total = Duration::ZERO;
    let mut previous: Option<OwnedHandle> = None;
    loop {
        let after = previous.as_ref().map_or(null_mut(), AsRawHandle::as_raw_handle);
        let mut next = null_mut();
        // SAFETY: the handles are live or null, and `next` becomes one that nothing else owns.
        unsafe {
            let process = process.as_raw_handle();
            if NtGetNextThread(process, after, THREAD_QUERY_INFORMATION, 0, 0, &mut next) != 0 {
                return total;
            }
            previous = Some(OwnedHandle::from_raw_handle(next));
        }
        total += cpu_time_of_thread(next);
    }
}

/// The CPU time that the calling thread has used.
pub fn thread_cpu_time() -> Duration {
    // SAFETY: takes nothing, and returns a constant that stands for the calling thread.
    cpu_time_of_thread(unsafe { GetCurrentThread() })
}

fn cpu_time_of_thread(thread: RawHandle) -> Duration {
    let [mut creation, mut exit, mut kernel, mut user] = [Ticks::default(); 4];
    // SAFETY: the pointers are to live values as large as a `FILETIME`. A bad handle is an error.
    unsafe { GetThreadTimes(thread, &mut creation, &mut exit, &mut kernel, &mut user) };
    kernel.duration() + user.duration()
}

/// The resident bytes of a process.
pub struct WorkingSet {
    pub now: u64,
    pub peak: u64,
}

pub fn working_set(process: BorrowedHandle) -> WorkingSet {
    let size = size_of::<MemoryCounters>() as u32;
    let mut counters = MemoryCounters { size, ..MemoryCounters::default() };
    // SAFETY: the handle is live, and the pointer is to a live value of the stated size.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    WorkingSet { now: counters.working_set as u64, peak: counters.peak_working_set as u64 }
}

/// The reading end and the writing end of a new pipe, which Rust 1.75 does not offer.
pub fn pipe() -> io::Result<(File, File)> {
    let mut reader = null_mut();
    let mut writer = null_mut();
    // SAFETY: the pointers are to live values, which become handles that nothing else owns.
    unsafe {
        check(CreatePipe(&mut reader, &mut writer, null_mut(), PIPE_BYTES))?;
        Ok((File::from_raw_handle(reader), File::from_raw_handle(writer)))
    }
}
