//! Windows and other systems, with no more than the standard library offers.

use std::fs::File;
use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Instant;

use super::{is_too_long, Limit, Memory, Outcome, POLL};
use crate::Limits;

pub const CAVEAT: Option<&str> = Some(
    "on this system times are wall time, memory is neither measured nor limited, \
     and a child process that outlives its parent is not stopped",
);

pub fn cpu_name() -> Option<String> {
    std::env::var("PROCESSOR_IDENTIFIER").ok()
}

/// Runs a part of the judge. The console sends Ctrl-C to it as well.
pub fn delegate(mut command: Command) -> io::Result<ExitStatus> {
    command.status()
}

pub struct Running {
    pub child: Child,
    limits: Limits,
    started: Instant,
}

impl Running {
    pub fn start(mut command: Command, limits: Limits) -> io::Result<Self> {
        Ok(Self { started: Instant::now(), child: command.spawn()?, limits })
    }

    pub fn finish(mut self, stdout: &File) -> io::Result<Outcome> {
        while self.child.try_wait()?.is_none() {
            if self.started.elapsed() > self.limits.time || is_too_long(stdout) {
                self.kill();
                break;
            }
            std::thread::sleep(POLL / 10);
        }
        let (status, wall) = (self.child.wait()?, self.started.elapsed());
        Ok(Outcome {
            status,
            exceeded: (wall > self.limits.time).then_some(Limit::Time),
            cpu: None,
            wall,
            memory: Memory::Unknown,
        })
    }

    fn kill(&mut self) {
        if cfg!(windows) {
            let whole_tree = ["/F", "/T", "/PID", &self.child.id().to_string()];
            let _ = Command::new("taskkill")
                .args(whole_tree)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status();
        }
        let _ = self.child.kill();
    }
}
