//! What Linux tells of processes in `/proc`.

use std::fs;
use std::time::Duration;

use crate::process::running::Activity;

/// The kernel's flag for a process that has forked, and has not yet called `exec`.
const FORKED_WITHOUT_EXEC: u64 = 0x40;
/// `/proc` counts CPU time in hundredths of a second.
const TICK_MILLISECONDS: u64 = 10;

/// One line of `/proc/PID/stat`.
pub struct Process {
    pub pid: i32,
    pub parent: i32,
    pub group: i32,
    /// CPU time of the process and of the children that it has waited for.
    pub cpu: Duration,
    pub started: u64,
    /// In an uninterruptible wait, as a parent is during `vfork`.
    is_suspended: bool,
    has_called_exec: bool,
}

impl Process {
    pub fn read(pid: i32) -> Option<Self> {
        let line = stat_after_name(&format!("/proc/{pid}/stat"))?;
        let fields: Vec<&str> = line.split_ascii_whitespace().take(20).collect();
        // proc(5) numbers the fields from 1, and the first two have been cut off.
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = field(14)? + field(15)? + field(16)? + field(17)?;
        Some(Self {
            pid,
            parent: field(4)? as i32,
            group: field(5)? as i32,
            cpu: Duration::from_millis(ticks * TICK_MILLISECONDS),
            started: field(22)?,
            is_suspended: fields[0] == "D",
            has_called_exec: field(9)? & FORKED_WITHOUT_EXEC == 0,
        })
    }
}

/// The fields of a `stat` file from the state on. The name before it, in parentheses, may hold any
/// byte, so it ends at the last parenthesis.
fn stat_after_name(path: &str) -> Option<String> {
    let stat = fs::read(path).ok()?;
    let rest = stat.rsplit(|&byte| byte == b')').next()?;
    Some(String::from_utf8_lossy(rest).trim_start().into())
}

/// The processes or threads that a folder of `/proc` lists.
pub fn numbers_in(folder: &str) -> Vec<i32> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    entries.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

/// What the threads of these processes are doing. A waiting thread's `wchan` names the function of
/// the kernel that it waits in, or is `0` where the kernel does not tell.
pub fn activity(pids: &[i32]) -> Activity {
    let mut activity = Activity::default();
    for pid in pids {
        for thread in numbers_in(&format!("/proc/{pid}/task")) {
            let folder = format!("/proc/{pid}/task/{thread}");
            let function = fs::read_to_string(format!("{folder}/wchan")).unwrap_or_default();
            let stat = stat_after_name(&format!("{folder}/stat")).unwrap_or_default();
            match stat.chars().next() {
                Some('R') => (activity.runs, activity.wants_a_core) = (true, true),
                Some('D') => activity.runs = true,
                Some('S') if function.contains("pipe") => activity.waits_on_pipe = true,
                Some('S') if function.contains("nanosleep") => activity.sleeps = true,
                Some('S') if function.len() > 1 => activity.waits_otherwise = true,
                // This thread has just woken, or has ended, or the kernel hides what it waits for.
                _ => {}
            }
        }
    }
    activity
}

/// The resident bytes of `family`. Where there are several processes, a shared page counts once.
pub fn resident_bytes(family: &[Process]) -> u64 {
    let whole = |process: &Process| bytes(&format!("/proc/{}/status", process.pid), "VmRSS:");
    if let [only] = family {
        return whole(only).unwrap_or(0);
    }
    let mut total = 0;
    for process in family {
        // Between `vfork` and `exec` a child reports its parent's memory as its own.
        let is_waiting_parent = |other: &Process| other.pid == process.parent && other.is_suspended;
        if !process.has_called_exec && family.iter().any(is_waiting_parent) {
            continue;
        }
        // `Pss` divides each page among the processes that share it.
        let share = bytes(&format!("/proc/{}/smaps_rollup", process.pid), "Pss:");
        total += share.or_else(|| whole(process)).unwrap_or(0);
    }
    total
}

/// The size of the main thread's stack. Those of other threads cannot be told from the heap.
pub fn stack_bytes(process: &Process) -> Option<u64> {
    bytes(&format!("/proc/{}/status", process.pid), "VmStk:")
}

/// The bytes that a child of the judge starts out with.
pub fn inherited_bytes() -> u64 {
    bytes("/proc/self/status", "RssAnon:").unwrap_or(0)
}

pub fn cpu_name() -> Option<String> {
    let cpu_field = |name| {
        let value = field("/proc/cpuinfo", name)?;
        Some(value.trim_start_matches([':', ' ']).to_owned())
    };
    let name = cpu_field("model name")?;
    match (cpu_field("cpu family"), cpu_field("model\t")) {
        (Some(family), Some(model)) => Some(format!("{name} (family {family}, model {model})")),
        _ => Some(name),
    }
}

fn bytes(path: &str, name: &str) -> Option<u64> {
    let kilobytes: u64 = field(path, name)?.strip_suffix(" kB")?.parse().ok()?;
    Some(kilobytes * 1024)
}

/// The rest of the first line of a file that starts with `name`.
fn field(path: &str, name: &str) -> Option<String> {
    let bytes = fs::read(path).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let value = text.lines().find_map(|line| line.strip_prefix(name))?;
    Some(value.trim().into())
}
