//! Runs programs under limits. Every call to the system that `std` lacks is in this module.
//!
//! `unix` and `windows` offer the same items, and the other files are built on whichever of the
//! two is `system`.

mod batch;
mod capture;
mod channel;
mod dialogue;
mod outcome;
mod program;
mod running;
pub mod side_by_side;
#[cfg_attr(any(target_os = "linux", target_os = "macos"), path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
mod temporary;

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
compile_error!("the judge runs on Linux, macOS and Windows");

use std::time::Duration;

pub use batch::{run, run_until};
pub use channel::{Speaker, Transcript};
pub use dialogue::{converse, DialogueResult, Ending, Party, Recording};
pub use outcome::{Crash, Limit, Memory, Outcome, Run};
pub use program::{stack_bytes, Program};
pub use system::{
    cpu_name, date_of_last_change, delegate, detach, file_stamp, is_executable, is_interrupted,
    lock_shared, thread_cpu_time, try_lock_exclusive, use_one_heap, Interrupts, CAVEAT,
    SEES_WAITING,
};
pub use temporary::{input_file, unique_name};

/// Whether a program's stack is fixed when it is linked. On macOS a limit that is set later cannot
/// pass 64 MB.
pub const LINKS_THE_STACK: bool = cfg!(any(windows, target_os = "macos"));

/// How often a running program is held to its limits.
const POLL: Duration = Duration::from_millis(10);
