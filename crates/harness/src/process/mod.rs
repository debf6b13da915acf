//! Runs a program under limits. All that depends on the operating system is in this module.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{mpsc, Arc, Mutex};
use std::time::Duration;
use std::{env, thread};

use crate::{Limits, Result};

#[cfg(target_os = "linux")]
mod procfs;
#[cfg_attr(any(target_os = "linux", target_os = "macos"), path = "unix.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "plain.rs")]
mod system;

pub use system::{cpu_name, delegate, CAVEAT};

/// How often a running program is held to its limits.
const POLL: Duration = Duration::from_millis(10);
const STDERR_KEPT: usize = 1024;

pub enum Program {
    Binary(PathBuf, Vec<&'static str>),
    /// A command line for the shell.
    Shell(String),
}

impl From<PathBuf> for Program {
    fn from(path: PathBuf) -> Self {
        Self::Binary(path, Vec::new())
    }
}

#[derive(Clone, Copy, PartialEq)]
#[allow(dead_code)] // Not every system enforces them all.
pub enum Limit {
    Time,
    Wall,
    Memory,
    Output,
}

/// Peak resident memory, in bytes.
#[derive(Clone, Copy)]
#[allow(dead_code)] // No system has a use for every variant.
pub enum Memory {
    Peak(u64),
    /// The judge's own memory, which a child inherits, hides the true figure.
    AtMost(u64),
    Unknown,
}

/// How a program and its children ended, and what they used.
pub struct Outcome {
    pub status: ExitStatus,
    pub exceeded: Option<Limit>,
    /// `None` where it cannot be measured.
    pub cpu: Option<Duration>,
    pub wall: Duration,
    pub memory: Memory,
}

pub struct Run {
    pub outcome: Outcome,
    pub stdout: Vec<u8>,
    pub stderr_tail: Vec<u8>,
}

/// Runs `program` in the current folder. Stdin and stdout are files, which cannot deadlock.
pub fn run(program: &Program, mut stdin: &File, limits: Limits) -> Result<Run> {
    let mut attempt = || -> io::Result<Run> {
        stdin.rewind()?;
        let mut stdout = nameless_file()?;
        let start = |name: &OsStr, arguments: &[&str]| {
            let mut command = Command::new(name);
            command
                .args(arguments)
                .stdin(stdin.try_clone()?)
                .stdout(stdout.try_clone()?)
                .stderr(Stdio::piped());
            system::Running::start(command, limits)
        };
        let mut running = match program {
            Program::Binary(path, arguments) => start(path.as_ref(), arguments)?,
            // Plain words that name a program skip the shell, whose start-up would be charged to it.
            Program::Shell(line) => plain_words(line)
                .and_then(|words| start(words.first()?.as_ref(), &words[1..]).ok())
                .map_or_else(|| start("sh".as_ref(), &["-c", line]), Ok)?,
        };
        let stderr = Tail::follow(running.child.stderr.take().expect("stderr is piped"));
        let mut outcome = running.finish(&stdout)?;
        let mut output = Vec::new();
        if is_too_long(&stdout) {
            outcome.exceeded = Some(Limit::Output);
        } else {
            stdout.rewind()?;
            stdout.read_to_end(&mut output)?;
        }
        Ok(Run { outcome, stdout: output, stderr_tail: stderr.finish() })
    };
    attempt().map_err(|error| format!("cannot run the program: {error}"))
}

fn plain_words(line: &str) -> Option<Vec<&str>> {
    let is_plain = line.chars().all(|c| c.is_ascii_alphanumeric() || " -_./+".contains(c));
    is_plain.then(|| line.split_ascii_whitespace().collect())
}

fn is_too_long(stdout: &File) -> bool {
    stdout.metadata().is_ok_and(|meta| meta.len() > Limits::OUTPUT_BYTES)
}

/// `input`, in a file to run a program on.
pub fn input_file(input: &[u8]) -> Result<File> {
    let filled = nameless_file().and_then(|mut file| file.write_all(input).map(|()| file));
    filled.map_err(|error| format!("cannot write a temporary file: {error}"))
}

/// A temporary file that is gone once it is closed, however the judge ends.
fn nameless_file() -> io::Result<File> {
    loop {
        let path = env::temp_dir().join(unique_name("harness"));
        match File::options().read(true).write(true).create_new(true).open(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            opened => return opened.and_then(|file| fs::remove_file(path).map(|()| file)),
        }
    }
}

/// A name that no other running process or thread is given.
pub fn unique_name(prefix: &str) -> String {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    format!("{prefix}-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed))
}

/// The end of a pipe's contents. The rest is dropped, so stderr may be of any length.
struct Tail {
    kept: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Tail {
    fn follow(mut pipe: impl Read + Send + 'static) -> Self {
        let (kept, (on_close, closed)) = (Arc::new(Mutex::new(Vec::new())), mpsc::channel());
        let tail = Self { kept: Arc::clone(&kept), closed };
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut kept = kept.lock().expect("no holder panics");
                kept.extend_from_slice(&chunk[..count]);
                let surplus = kept.len().saturating_sub(STDERR_KEPT);
                kept.drain(..surplus);
            }
            let _ = on_close.send(());
        });
        tail
    }

    /// Waits only briefly, in case a process that could not be killed still holds the pipe.
    fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(Duration::from_millis(500));
        std::mem::take(&mut self.kept.lock().expect("no holder panics"))
    }
}
