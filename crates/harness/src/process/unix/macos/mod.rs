//! A program's family on macOS: the members of its process group.
//!
//! macOS lets no process adopt orphans, and does not tell what a thread waits for. So several of
//! the functions that Linux needs have nothing to do here.

#[allow(unsafe_code)]
mod libproc;

use std::process::Command;

use crate::process::outcome::Usage;
use crate::process::running::Activity;

/// What a report must say of this system.
pub const CAVEAT: Option<&str> =
    Some("on macOS a child that leaves its process group is neither measured nor stopped");
/// Whether the judge can see that a program waits on a pipe.
pub const SEES_WAITING: bool = false;

pub fn cpu_name() -> Option<String> {
    let reply = Command::new("sysctl").args(["-n", "machdep.cpu.brand_string"]).output().ok()?;
    Some(String::from_utf8_lossy(&reply.stdout).trim().into())
}

pub fn inherited_bytes() -> u64 {
    0
}

pub fn adopt_orphans() {}

pub fn kill_all_orphans() {}

pub fn end_with_parent(_command: &mut Command, _signal: i32) {}

pub struct Family {
    group: i32,
    last_memory: u64,
}

impl Family {
    pub fn of_group(group: i32) -> Self {
        Self { group, last_memory: 0 }
    }

    pub fn usage(&mut self) -> Usage {
        let members = libproc::processes_in_group(self.group);
        let mut total = Usage::default();
        for usage in members.iter().filter_map(|&pid| libproc::usage(pid)) {
            total.cpu += usage.cpu;
            total.memory += usage.memory;
        }
        let last_memory = std::mem::replace(&mut self.last_memory, total.memory);
        if members.len() > 1 {
            // A new child may report its parent's memory until it calls `exec`, so the total of
            // several processes is believed once two polls have seen it.
            total.memory = total.memory.min(last_memory);
        }
        total
    }

    pub fn separate_from(&mut self, _other: &mut Self) {}

    pub fn activity(&self) -> Option<Activity> {
        None
    }

    pub fn largest_stack(&self) -> u64 {
        0
    }

    pub fn kill_orphans(&mut self) -> Usage {
        Usage::default()
    }
}
