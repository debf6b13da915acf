//! A program's family on Linux.
//!
//! The judge adopts orphans, so no process can slip away: every process that a program starts is a
//! descendant of the judge for as long as it lives.

#[allow(unsafe_code)]
mod prctl;
mod procfs;

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::libc;
use crate::process::outcome::Usage;
use crate::process::running::Activity;
pub use prctl::{adopt_orphans, end_with_parent};
use procfs::Process;
pub use procfs::{cpu_name, inherited_bytes};

/// What a report must say of this system.
pub const CAVEAT: Option<&str> = None;
/// Whether the judge can see that a program waits on a pipe.
pub const SEES_WAITING: bool = true;

/// Which of the judge's children, by their process groups, belong to a family.
#[derive(Clone, Copy, Default)]
enum Groups {
    #[default]
    All,
    AllBut(i32),
    Only(i32),
}

#[derive(Default)]
pub struct Family {
    own_group: i32,
    groups: Groups,
    /// The members and their resident bytes at the last poll.
    last_members: Vec<i32>,
    last_resident: u64,
    largest_stack: u64,
    /// Processes that are older than the judge. They cannot be members, and are not read again.
    older_than_judge: HashSet<i32>,
}

pub fn kill_all_orphans() {
    Family::default().kill_orphans();
}

impl Family {
    pub fn of_group(own_group: i32) -> Self {
        Self { own_group, ..Self::default() }
    }

    /// Leaves the process group of `other` to it. Every other descendant counts for this family.
    pub fn separate_from(&mut self, other: &mut Self) {
        self.groups = Groups::AllBut(other.own_group);
        other.groups = Groups::Only(other.own_group);
    }

    pub fn usage(&mut self) -> Usage {
        let members = self.members();
        let resident = procfs::resident_bytes(&members);
        let mut memory = resident;
        if members.len() > 1 {
            // Several processes cannot be read at one instant, so a page that moves from one to
            // another may be counted twice. Their total is believed once two polls have seen it.
            memory = resident.min(self.last_resident);
        }
        if resident > self.last_resident {
            let stack = members.iter().filter_map(procfs::stack_bytes).sum();
            self.largest_stack = self.largest_stack.max(stack);
        }
        self.last_resident = resident;
        self.last_members = members.iter().map(|process| process.pid).collect();
        Usage { cpu: members.iter().map(|process| process.cpu).sum::<Duration>(), memory }
    }

    pub fn activity(&self) -> Option<Activity> {
        Some(procfs::activity(&self.last_members))
    }

    pub fn largest_stack(&self) -> u64 {
        self.largest_stack
    }

    /// Kills and reaps what the program left behind, in its group or not. Returns what that used.
    pub fn kill_orphans(&mut self) -> Usage {
        let judge = std::process::id() as i32;
        let mut total = Usage::default();
        // Only the judge's own children can be reaped. Theirs are adopted as they die, and are
        // reaped in the next round.
        while has_children() {
            let mut killed_children = Vec::new();
            for member in self.members() {
                if libc::kill(member.pid, libc::SIGKILL) && member.parent == judge {
                    killed_children.push(member.pid);
                }
            }
            if killed_children.is_empty() {
                break;
            }
            for pid in killed_children {
                if let Ok((_, used)) = libc::reap(pid) {
                    total.cpu += used.cpu;
                    total.memory = total.memory.max(used.memory);
                }
            }
        }
        total
    }

    /// Parents come before their children. Children in the judge's own process group, such as a
    /// compiler that another thread runs, are left out.
    fn members(&mut self) -> Vec<Process> {
        let Some(judge) = Process::read(std::process::id() as i32) else { return Vec::new() };
        let mut children_of = self.young_processes_by_parent(&judge);
        let mut members = children_of.remove(&judge.pid).unwrap_or_default();
        members.retain(|child| child.group != judge.group && self.groups.include(child.group));
        let mut next = 0;
        while let Some(parent) = members.get(next) {
            members.extend(children_of.remove(&parent.pid).unwrap_or_default());
            next += 1;
        }
        members
    }

    fn young_processes_by_parent(&mut self, judge: &Process) -> HashMap<i32, Vec<Process>> {
        let mut children_of: HashMap<i32, Vec<Process>> = HashMap::new();
        // The set is built anew, since the number of a process that has ended may be used again.
        let known_to_be_older = std::mem::take(&mut self.older_than_judge);
        for pid in procfs::numbers_in("/proc") {
            if known_to_be_older.contains(&pid) {
                self.older_than_judge.insert(pid);
                continue;
            }
            let Some(process) = Process::read(pid) else { continue };
            if process.started < judge.started {
                self.older_than_judge.insert(pid);
            } else {
                children_of.entry(process.parent).or_default().push(process);
            }
        }
        children_of
    }
}

impl Groups {
    fn include(self, group: i32) -> bool {
        match self {
            Self::All => true,
            Self::AllBut(excluded) => group != excluded,
            Self::Only(included) => group == included,
        }
    }
}

/// This is much quicker than reading `/proc`, and after most runs there is nothing to find there.
fn has_children() -> bool {
    const P_ALL: i32 = 0;
    const WNOHANG: i32 = 1;
    libc::waitid(P_ALL, 0, libc::WEXITED | libc::WNOWAIT | WNOHANG).is_ok()
}
