//! Safe wrappers for the three calls that measure a running process on macOS.
//!
//! They follow `libproc.h`, `sys/resource.h` and `mach/mach_time.h` of Apple's xnu.

use std::ffi::c_int;
use std::mem::size_of_val;
use std::time::Duration;

use crate::process::outcome::Usage;

const RUSAGE_INFO_V1: c_int = 1;
const MOST_PROCESSES: usize = 1024;

/// `struct rusage_info_v1`. Its times are in the ticks of Mach's clock.
#[repr(C)]
#[derive(Default)]
struct RusageInfo {
    uuid: [u8; 16],
    user_time: u64,
    system_time: u64,
    pkg_idle_wkups: u64,
    interrupt_wkups: u64,
    pageins: u64,
    wired_size: u64,
    resident_size: u64,
    phys_footprint: u64,
    proc_start_abstime: u64,
    proc_exit_abstime: u64,
    child_user_time: u64,
    child_system_time: u64,
    child_pkg_idle_wkups: u64,
    child_interrupt_wkups: u64,
    child_pageins: u64,
    child_elapsed_abstime: u64,
}

/// The nanoseconds in one tick, as a fraction: 1/1 on Intel, and 125/3 on Apple's own processors.
#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

extern "C" {
    fn proc_listpgrppids(group: c_int, pids: *mut c_int, buffer_bytes: c_int) -> c_int;
    fn proc_pid_rusage(pid: c_int, flavor: c_int, info: *mut RusageInfo) -> c_int;
    fn mach_timebase_info(timebase: *mut Timebase) -> c_int;
}

pub fn processes_in_group(group: c_int) -> Vec<c_int> {
    let mut pids = [0; MOST_PROCESSES];
    // SAFETY: the buffer is live, and has the size that is stated.
    let count = unsafe { proc_listpgrppids(group, pids.as_mut_ptr(), size_of_val(&pids) as c_int) };
    pids[..count.max(0) as usize].to_vec()
}

/// What a process uses now. Its CPU time includes the children that it has waited for.
pub fn usage(pid: c_int) -> Option<Usage> {
    let mut info = RusageInfo::default();
    let mut timebase = Timebase { numerator: 1, denominator: 1 };
    // SAFETY: both pointers are to live values with the C layout.
    let has_failed = unsafe {
        proc_pid_rusage(pid, RUSAGE_INFO_V1, &mut info) != 0
            || mach_timebase_info(&mut timebase) != 0
    };
    if has_failed {
        return None;
    }
    let ticks = info.user_time + info.system_time + info.child_user_time + info.child_system_time;
    let nanoseconds = ticks * u64::from(timebase.numerator) / u64::from(timebase.denominator);
    // The footprint leaves out shared libraries, so those of several processes can be added. It
    // includes the pages that the system has compressed, which a leak's soon are.
    Some(Usage { cpu: Duration::from_nanos(nanoseconds), memory: info.phys_footprint })
}
