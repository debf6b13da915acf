//! The benchmark's timings as a table.

use super::entrants::{Entrant, Role};
use super::referee::{Timing, Timings};
use crate::commands::Status;
use crate::judge::{render, Verdict};
use crate::report::{self, say};
use crate::Limits;

pub fn print(entrants: &[&Entrant], timings: &[Timings], limits: Limits) -> Status {
    let median_of = |role| {
        let index = entrants.iter().position(|entrant| entrant.role == role)?;
        match &timings[index] {
            Timings::Runs(runs) => Some(Quartiles::of(runs).median),
            Timings::Failed { .. } => None,
        }
    };
    let bases = [median_of(Role::Submission), median_of(Role::Empty)];

    print_row(["", "time", "spread", "runs", "memory", "x submission", "x empty"]);
    let mut status = Status::Passed;
    for (entrant, timings) in entrants.iter().zip(timings) {
        let name = report::printable(&entrant.name, 25);
        match timings {
            Timings::Runs(runs) => print_runs(&name, runs, bases),
            Timings::Failed { verdict: Verdict::TimeLimit, .. }
                if entrant.role != Role::Submission =>
            {
                let seconds = limits.time.as_secs_f64();
                say(&format!("    {name:28} not finished within the limit of {seconds} s"));
            }
            Timings::Failed { verdict, detail } => {
                say(&format!("    {name:28} {}", verdict.painted()));
                if !detail.is_empty() {
                    say(&report::block(detail, 8));
                }
                // A baseline is one of the problem's hooks, so its failure is not a verdict.
                let is_hook = entrant.role == Role::Baseline;
                status = status.max(if is_hook { Status::Unchecked } else { Status::Failed });
            }
        }
    }
    status
}

/// `bases` are the median times of the submission and of the empty program.
fn print_runs(name: &str, runs: &[Timing], bases: [Option<f64>; 2]) {
    let Quartiles { lower, median, upper } = Quartiles::of(runs);
    let mut spread = "-".to_owned();
    // Windows counts CPU time in steps of 16 ms, so there a median may be 0.
    if runs.len() > 1 && median > 0.0 {
        spread = format!("{:.0}%", 100.0 * (upper - lower) / 2.0 / median);
    }
    let memories = runs.iter().map(|run| run.memory);
    let memory = memories.max_by_key(|memory| memory.bytes()).expect("there is a run");
    let [to_submission, to_empty] = bases.map(|base| match base {
        Some(base) if base > 0.0 => format!("{:.2}", median / base),
        _ => "-".into(),
    });
    print_row([
        name,
        &format!("{:.2} ms", median * 1e3),
        &spread,
        &runs.len().to_string(),
        &render::describe_memory(memory),
        &to_submission,
        &to_empty,
    ]);
}

fn print_row([name, time, spread, runs, memory, to_submission, to_empty]: [&str; 7]) {
    let figures = format!("{time:>12} {spread:>7} {runs:>5} {memory:>9}");
    say(&format!("    {name:28} {figures} {to_submission:>13} {to_empty:>9}"));
}

/// Of CPU times, in seconds.
struct Quartiles {
    lower: f64,
    median: f64,
    upper: f64,
}

impl Quartiles {
    fn of(runs: &[Timing]) -> Self {
        let mut times: Vec<f64> = runs.iter().map(|run| run.cpu.as_secs_f64()).collect();
        times.sort_by(f64::total_cmp);
        let last = times.len() - 1;
        Self {
            lower: times[last / 4],
            median: (times[last / 2] + times[last - last / 2]) / 2.0,
            upper: times[last - last / 4],
        }
    }
}
