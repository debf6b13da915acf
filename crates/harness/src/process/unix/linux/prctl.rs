//! Two settings of a process that only Linux has.

use std::ffi::{c_int, c_ulong};
use std::os::unix::process::CommandExt;
use std::process::Command;

const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;

extern "C" {
    fn prctl(option: c_int, ...) -> c_int;
}

/// Makes this process the parent of any descendant whose own parent ends.
pub fn adopt_orphans() {
    // SAFETY: PR_SET_CHILD_SUBREAPER takes one integer.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
}

/// Has the child sent `signal` if this thread dies first, even by SIGKILL.
pub fn end_with_parent(command: &mut Command, signal: c_int) {
    // SAFETY: PR_SET_PDEATHSIG takes one integer, and is safe between fork and exec.
    unsafe {
        command.pre_exec(move || {
            prctl(PR_SET_PDEATHSIG, signal as c_ulong);
            Ok(())
        });
    }
}
