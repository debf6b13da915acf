//! The benchmark's timings as a table.

use super::{seconds, Entrant, Foul, Role, Timings};
use crate::commands::Status;
use crate::judge::{render, Verdict};
use crate::process::{Memory, Outcome};
use crate::report::{self, say};
use crate::Limits;

/// The lower quartile, the median and the upper quartile.
fn quartiles(runs: &[Outcome]) -> [f64; 3] {
    let mut times: Vec<_> = runs.iter().map(seconds).collect();
    times.sort_by(f64::total_cmp);
    let last = times.len() - 1;
    [times[last / 4], (times[last / 2] + times[last - last / 2]) / 2.0, times[last - last / 4]]
}

pub(super) fn print(entrants: &[&Entrant], timings: &[Timings], limits: Limits) -> Status {
    let median = |timings: &Timings| timings.as_ref().ok().map(|runs| quartiles(runs)[1]);
    let empty = entrants.iter().position(|entrant| entrant.role == Role::Empty);
    let (submission, empty) = (median(&timings[0]), empty.and_then(|at| median(&timings[at])));
    let ratio = |time: f64, base: Option<f64>| {
        base.map_or("-".into(), |base| format!("{:.2}", time / base))
    };
    let row = |[name, time, spread, runs, memory, to_submission, to_empty]: [&str; 7]| {
        say(&format!("    {name:28} {time:>12} {spread:>7} {runs:>5} {memory:>9} {to_submission:>13} {to_empty:>9}"));
    };
    row(["", "time", "spread", "runs", "memory", "x submission", "x empty"]);
    let mut status = Status::Passed;
    for (entrant, timings) in entrants.iter().zip(timings) {
        let name = report::printable(&entrant.name, 25);
        match timings {
            Ok(runs) => {
                let [low, median, high] = quartiles(runs);
                let spread = format!("{:.0}%", 50.0 * (high - low) / median);
                let peak = runs.iter().map(|run| run.memory).max_by_key(|memory| memory.bytes());
                row([
                    &name,
                    &format!("{:.2} ms", median * 1e3),
                    if runs.len() > 1 { &spread } else { "-" },
                    &runs.len().to_string(),
                    &render::describe_memory(peak.unwrap_or(Memory::Peak(0))),
                    &ratio(median, submission),
                    &ratio(median, empty),
                ]);
            }
            Err(Foul { verdict: Verdict::TimeLimit, .. }) if entrant.role != Role::Submission => {
                say(&format!(
                    "    {name:28} not finished within the limit of {} s",
                    limits.time.as_secs_f64()
                ));
            }
            Err(Foul { verdict, detail }) => {
                say(format!("    {name:28} {}\n{}", verdict.painted(), report::block(detail, 8))
                    .trim_end());
                status = status.max(if entrant.role == Role::Baseline {
                    Status::Unchecked
                } else {
                    Status::Failed
                });
            }
        }
    }
    status
}
