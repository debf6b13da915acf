//! Holds a running program to its limits, in the same way on every system.

use std::io;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::outcome::Usage;
use super::system::{self, ProcessTree, RunLock};
use super::{is_interrupted, Limit, Memory, Outcome, POLL};
use crate::Limits;

/// A child's peak memory includes what it inherited from the judge. Up to this much is ignored.
const NEGLIGIBLE_BYTES: u64 = 4 << 20;

/// What the threads of a program are doing. Each field is true if at least one thread does that.
#[derive(Clone, Copy, Default)]
pub struct Activity {
    pub runs: bool,
    /// Is on a core, or in the queue for one. Only Linux tells.
    pub wants_a_core: bool,
    /// Sleeps for a time of its own choosing.
    pub sleeps: bool,
    /// Is blocked in reading or writing a pipe.
    pub waits_on_pipe: bool,
    /// Waits for anything else, such as a lock or another thread. This may have a time-out.
    pub waits_otherwise: bool,
}

impl Activity {
    /// Whether the program spends this time on affairs of its own. The threads that a runtime such
    /// as Java's keeps waiting in the background do not count while another waits on a pipe.
    pub fn is_at_work(self) -> bool {
        self.runs || self.sleeps || (self.waits_otherwise && !self.waits_on_pipe)
    }

    /// Whether the program seems to be waiting for the other side of a dialogue.
    pub fn awaits_other_side(self) -> bool {
        self.waits_on_pipe && !self.is_at_work()
    }

    /// Whether nothing but the other side of a dialogue can wake the program.
    pub fn is_blocked(self) -> bool {
        self.awaits_other_side() && !self.waits_otherwise
    }
}

/// A program's wall time, without the time in which it only waited for a core.
#[derive(Default)]
pub struct WallClock {
    elapsed: Duration,
    /// The part of that in which the program wanted no core: it slept, or was blocked.
    idle: Duration,
}

impl WallClock {
    /// Adds the time since the last poll, and takes it to have been spent as this poll found.
    pub fn add(&mut self, elapsed: Duration, activity: Activity) {
        self.elapsed += elapsed;
        if !activity.wants_a_core {
            self.idle += elapsed;
        }
    }

    /// Of the time in which it wanted a core, a program is charged what it got: its CPU time.
    /// Several threads may use more of that than has elapsed.
    pub fn charged_to(&self, program: &Running) -> Duration {
        self.elapsed.min(self.idle + program.seen.cpu)
    }
}

/// What the system says of a program once all of its processes are gone.
pub struct Exit {
    pub status: ExitStatus,
    pub usage: Usage,
    /// The judge's own resident bytes, if they are counted in `usage`.
    pub inherited_bytes: u64,
    pub stack_bytes: u64,
}

/// A program with all of its children. Dropping it kills them.
pub struct Running<'a> {
    tree: ProcessTree,
    limits: Limits,
    stack_limit: u64,
    started: Instant,
    ended: Option<Instant>,
    /// The most that the polls have seen in use.
    seen: Usage,
    /// Whether the last poll saw more CPU time than the one before it.
    has_computed: bool,
    _lock: &'a RunLock,
}

impl<'a> Running<'a> {
    /// Starts a command whose stderr is a pipe, and the reading of that pipe.
    pub fn start(
        lock: &'a RunLock,
        command: Command,
        limits: Limits,
        stack_limit: u64,
    ) -> io::Result<(Self, Capture)> {
        let started = Instant::now();
        let mut tree = ProcessTree::start(command, limits, stack_limit)?;
        let stderr = Capture::of(tree.root.stderr.take().expect("stderr is piped"));
        let seen = Usage::default();
        let running = Self {
            tree,
            limits,
            stack_limit,
            started,
            ended: None,
            seen,
            has_computed: false,
            _lock: lock,
        };
        Ok((running, stderr))
    }

    /// Waits for the program to end or to exceed a limit. `deadline` is the limit on wall time.
    pub fn supervise(
        mut self,
        deadline: Duration,
        has_printed_too_much: impl Fn() -> bool,
    ) -> io::Result<Outcome> {
        let mut clock = WallClock::default();
        let mut last_poll = Instant::now();
        while self.wait_for_end(POLL)?.is_none() {
            if let Some(limit) = self.poll_limits() {
                return self.finish(Some(limit));
            }
            if has_printed_too_much() {
                return self.finish(Some(Limit::Output));
            }
            let now = Instant::now();
            clock.add(now - last_poll, self.activity());
            last_poll = now;
            if clock.charged_to(&self) > deadline {
                return self.finish(Some(Limit::Wall));
            }
        }
        self.finish(None)
    }

    /// The moment at which the program ended, if it has or does so within `timeout`.
    pub fn wait_for_end(&mut self, timeout: Duration) -> io::Result<Option<Instant>> {
        if self.ended.is_none() {
            self.ended = self.tree.wait_for_end(timeout);
        }
        if is_interrupted() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        Ok(self.ended)
    }

    /// Measures the program, and returns the limit that it has exceeded, if any.
    pub fn poll_limits(&mut self) -> Option<Limit> {
        let now = self.tree.usage();
        self.has_computed = now.cpu > self.seen.cpu;
        self.seen = self.seen.max(now);
        self.seen.exceeded(self.limits)
    }

    /// What the processes that the last poll found are doing. Where the system does not tell, it is
    /// only known whether they use CPU time.
    pub fn activity(&self) -> Activity {
        let by_cpu_time = Activity { runs: self.has_computed, ..Activity::default() };
        self.tree.activity().unwrap_or(by_cpu_time)
    }

    /// Keeps the processes of `other`, which runs at the same time, out of this program's figures.
    pub fn separate_from(&mut self, other: &mut Self) {
        self.tree.separate_from(&mut other.tree);
    }

    /// Kills whatever of the program is still running.
    pub fn finish(mut self, stopped_for: Option<Limit>) -> io::Result<Outcome> {
        let exit = self.tree.kill_and_measure()?;
        let mut usage = self.seen.max(exit.usage);
        let mut memory = Memory::Peak(usage.memory);
        if exit.inherited_bytes > NEGLIGIBLE_BYTES
            && usage.memory <= exit.inherited_bytes + NEGLIGIBLE_BYTES
        {
            // This peak may be the judge's own, so only what the polls saw is held to the limit.
            memory = Memory::AtMost(usage.memory);
            usage.memory = self.seen.memory;
        }
        Ok(Outcome {
            status: exit.status,
            crash: system::crash(exit.status),
            exceeded: stopped_for.max(usage.exceeded(self.limits)),
            cpu: usage.cpu,
            wall: self.ended.unwrap_or_else(Instant::now) - self.started,
            memory,
            stack: exit.stack_bytes,
            stack_limit: self.stack_limit,
        })
    }
}
