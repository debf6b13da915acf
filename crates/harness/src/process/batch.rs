//! Runs one program on one input.
//!
//! Its stdin and stdout are files. With pipes, a grandchild that kept one open would look like a
//! program that never ends.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::time::Duration;

use super::system::RunLock;
use super::temporary::{cannot_write, nameless_file};
use super::{Limit, Program, Run};
use crate::{Limits, Result};

/// Of an output that exceeded the limit, only this much is kept for the report.
const KEPT_OF_A_FLOOD: u64 = 1 << 16;

/// Runs `program` in the current folder.
pub fn run(program: &Program, stdin: &File, limits: Limits) -> Result<Run> {
    run_until(limits.wall_deadline(), program, stdin, limits)
}

/// As [`run`], with `deadline` as the limit on wall time.
pub fn run_until(
    deadline: Duration,
    program: &Program,
    stdin: &File,
    limits: Limits,
) -> Result<Run> {
    let stdout = nameless_file()?;
    let has_printed_too_much =
        || stdout.metadata().is_ok_and(|file| file.len() > Limits::OUTPUT_BYTES);

    let lock = RunLock::take();
    let (running, stderr) = program.start(&lock, stdin, &stdout, limits)?;
    let ended = running.supervise(deadline, has_printed_too_much);
    drop(lock);
    let mut outcome = ended.map_err(|error| program.cannot_run(error))?;

    let mut kept_bytes = Limits::OUTPUT_BYTES;
    if has_printed_too_much() {
        outcome.exceeded = Some(Limit::Output);
        kept_bytes = KEPT_OF_A_FLOOD;
    }
    let stdout = read_output(stdout, kept_bytes).map_err(cannot_write)?;
    Ok(Run { outcome, stdout, stderr: stderr.finish() })
}

fn read_output(mut file: File, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut output = Vec::new();
    file.rewind()?;
    (&file).take(most_bytes).read_to_end(&mut output)?;
    // A full disk cuts the output short, which would look like a wrong answer. This write fails on
    // such a disk, so that the user gets an error in place of a verdict.
    file.write_all(&[0; 1 << 14])?;
    Ok(output)
}
