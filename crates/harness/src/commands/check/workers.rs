//! Judges cases in other processes, for `--jobs`.
//!
//! One judge process runs one program at a time, because it could not tell which of two programs
//! had left an orphan process (see `RunLock`). So each job is a copy of this judge program, started
//! with [`WORKER_FLAG`].
//!
//! We write a case into a file, and send the worker the file's path as a line. The worker replaces
//! the case by its judgement, and answers with a line of its own. The judgement does not travel on
//! the worker's stdout, since a checker that is a function may print there too.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use super::{judge_case, load_rules, message, solution_limits, Options};
use crate::build::Source;
use crate::commands::candidate::Candidate;
use crate::commands::{Context, Status};
use crate::judge::{Judgement, Solution};
use crate::process::unique_name;
use crate::report::say;
use crate::store::cases::Case;
use crate::store::files;
use crate::text::hash;
use crate::{Limits, Result};

pub const WORKER_FLAG: &str = "--worker";
/// The variable that tells a worker which text of the solution is being checked.
const SOURCE_HASH: &str = "HARNESS_SOURCE_HASH";
/// The worker's answer. No checker prints a zero byte by accident.
const DONE: &str = "\0done\n";

/// Our end of one worker, which ends when this is dropped.
pub struct Worker {
    process: io::Result<(Child, BufReader<ChildStdout>)>,
    mailbox: PathBuf,
    limits: Limits,
}

impl Worker {
    pub fn new(context: &Context, scratch: &Path, limits: Limits, source_hash: u64) -> Self {
        Self {
            process: start(context, source_hash),
            mailbox: scratch.join(unique_name("mailbox")),
            limits,
        }
    }

    pub fn judge(&mut self, case: &Case) -> Result<Judgement> {
        let (child, replies) =
            self.process.as_mut().map_err(|error| format!("cannot start a job: {error}"))?;
        files::write(&self.mailbox, &message::from_case(case))?;
        let requests = child.stdin.as_mut().expect("stdin is piped");
        let is_sent = writeln!(requests, "{}", self.mailbox.display()).is_ok();
        if !is_sent || !await_reply(replies) {
            return Err("its judge crashed".into());
        }
        message::to_judgement(&files::read(&self.mailbox)?, self.limits)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Ok((child, _)) = &mut self.process {
            // This closes the worker's stdin first, which tells it to end.
            let _ = child.wait();
        }
    }
}

fn start(context: &Context, source_hash: u64) -> io::Result<(Child, BufReader<ChildStdout>)> {
    let mut command = Command::new(&context.this_program);
    command.arg(WORKER_FLAG).arg(&context.folders.sources).args(context.command_line);
    command.env(SOURCE_HASH, source_hash.to_string());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let replies = BufReader::new(child.stdout.take().expect("stdout is piped"));
    Ok((child, replies))
}

/// Passes on whatever else the worker prints. Returns false if it ended without a reply.
fn await_reply(replies: &mut impl BufRead) -> bool {
    loop {
        let mut bytes = Vec::new();
        if replies.read_until(b'\n', &mut bytes).unwrap_or(0) == 0 {
            return false;
        }
        let line = String::from_utf8_lossy(&bytes);
        let stray_print = line.trim_end_matches(DONE).trim_end();
        if !stray_print.is_empty() {
            say(stray_print);
        }
        if line.ends_with(DONE) {
            return true;
        }
    }
}

/// The worker's side. It finds the hooks and the solution in the cache.
pub fn serve(context: &Context, options: &Options) -> Result<Status> {
    let rules = load_rules(context, options)?;
    let solution = same_solution(context, options);
    for line in io::stdin().lines() {
        let mailbox = PathBuf::from(line.map_err(|error| error.to_string())?);
        let case = message::to_case(&files::read(&mailbox)?);
        let judgement = match &solution {
            Ok(solution) => judge_case(&rules, solution, &case),
            Err(cause) => Err(cause.clone()),
        };
        files::write(&mailbox, &message::from_judgement(&judgement))?;
        say(DONE.trim_end());
    }
    Ok(Status::Passed)
}

/// The worker reads the source for itself, and the user may have saved it since the check began.
fn same_solution(context: &Context, options: &Options) -> Result<Solution> {
    let candidate = Candidate::new(context.folders, options.with.as_deref())?;
    if std::env::var(SOURCE_HASH) != Ok(source_hash(&candidate).to_string()) {
        return Err(format!("{} changed during the check", candidate.name()));
    }
    candidate
        .compile(options.profile(), solution_limits(context, options, &candidate))?
        .required(candidate.name())
}

pub fn source_hash(candidate: &Candidate) -> u64 {
    hash(candidate.source.as_ref().map(Source::text))
}
