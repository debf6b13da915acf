//! `check.sh`: one problem's solution on each of its cases.

mod clipboard;
mod message;
mod options;
mod paste_file;
mod reporter;
mod tally;
mod workers;

use std::time::{Duration, Instant};

use super::candidate::Candidate;
use super::{Context, Status};
use crate::judge::{self, diagnose, Judgement, Rules, Solution, TestCase, Verdict};
use crate::process::side_by_side;
use crate::report::{self, say, say_note, Size};
use crate::store::cases::{Case, Listing};
use crate::{process, Limits, Result};
pub use options::Options;
use reporter::Reporter;
use tally::Tally;
use workers::Worker;
pub use workers::{serve, WORKER_FLAG};

pub const HELP: &str = include_str!("help.txt");

/// What else the same `check.sh` is checking.
#[derive(Clone, Copy, PartialEq)]
pub enum Schedule {
    /// No other problem.
    Single,
    /// Other problems, before and after this one.
    Sequential,
    /// Other problems, at the same time.
    Parallel,
}

pub fn run(context: &Context, options: &Options, schedule: Schedule) -> Result<Status> {
    let folders = context.folders;
    if schedule != Schedule::Single {
        // If the problem passes, one line will take the place of its whole report.
        report::hold_lines();
        say(&report::printable(&folders.name, 100));
    }
    let rules = load_rules(context, options)?;
    let listing = Listing::of(&folders.data)?;
    let selection = if options.cases.is_empty() {
        let needs_answers = !rules.is_interactive();
        listing.judgeable_cases(needs_answers)
    } else {
        listing.named(&options.cases)?
    };
    for note in rules.notes.iter().chain(&selection.note) {
        say_note(note);
    }
    if rules.is_interactive() && !process::SEES_WAITING {
        say_note("on this system, time that the interactor sleeps counts toward the wall deadline");
    }
    let candidate = Candidate::new(folders, options.with.as_deref())?;
    if options.copy && candidate.source.is_none() {
        return Err("--copy needs a source file, and this --with is a command".into());
    }

    let check = Check { context, options, schedule, rules: &rules, candidate: &candidate };
    if selection.cases.is_empty() && !rules.compares_outputs() {
        return check.build_only();
    }

    // The cases that exist are judged first, and only then is any missing data reported.
    let mut checked = None;
    if !selection.cases.is_empty() {
        checked = check.build_and_judge(&selection.cases)?;
    }
    if checked.as_ref().is_some_and(|(_, tally)| tally.has_timed_out_among_others) {
        return Ok(Status::TimedOutAmongOthers);
    }
    if let Some(missing) = selection.missing {
        return Err(missing);
    }
    let Some((solution, tally)) = checked else {
        // It did not compile.
        return Ok(Status::Failed);
    };
    if tally.status().exit_code() != 0 {
        return Ok(tally.status());
    }
    if options.copy {
        paste_file::copy(folders, options, &candidate)?;
    }
    if schedule != Schedule::Single {
        let report = report::drop_held_lines();
        say(&tally.one_line(&folders.name, solution.limits, &report));
        paste_file::say_if_too_large(folders, &candidate);
    }
    Ok(tally.status())
}

fn load_rules(context: &Context, options: &Options) -> Result<Rules> {
    let limits = options.limits.over(context.problem.limits);
    Rules::load(context.problem, context.folders, limits, options.compare)
}

fn solution_limits(context: &Context, options: &Options, candidate: &Candidate) -> Limits {
    let limits = candidate.limits(context.problem.limits, options.limits);
    if options.debug {
        return diagnose::debug_limits(limits);
    }
    limits
}

fn show_warnings(solution: &Solution) -> Result<()> {
    let Some(built) = &solution.built else { return Ok(()) };
    let warnings = built.warnings()?;
    if !warnings.is_empty() {
        say(&report::block(&warnings, Size::FULL.lines));
    }
    Ok(())
}

/// One case, judged.
struct CaseRun {
    judgement: Result<Judgement>,
    took: Duration,
}

impl CaseRun {
    fn of(judge: impl FnOnce() -> Result<Judgement>) -> Self {
        let started = Instant::now();
        Self { judgement: judge(), took: started.elapsed() }
    }

    fn has_timed_out(&self) -> bool {
        self.judgement.as_ref().is_ok_and(|judgement| judgement.verdict == Verdict::TimeLimit)
    }
}

fn judge_case(rules: &Rules, solution: &Solution, case: &Case) -> Result<Judgement> {
    judge::judge(rules, solution, &TestCase::from_judge_data(rules, case)?)
}

struct Check<'a> {
    context: &'a Context<'a>,
    options: &'a Options,
    schedule: Schedule,
    rules: &'a Rules,
    candidate: &'a Candidate<'a>,
}

impl Check<'_> {
    /// `None` after a compile error, which is reported under each of `labels`.
    fn build(&self, labels: &[&str]) -> Result<Option<Solution>> {
        let limits = solution_limits(self.context, self.options, self.candidate);
        let Some(solution) = self.candidate.build(self.options.profile(), limits, labels)? else {
            return Ok(None);
        };
        self.candidate.explain_limits(self.options.limits);
        if self.options.debug {
            show_warnings(&solution)?;
        }
        if let Some(built) = &solution.built {
            paste_file::save(self.options, self.candidate, built)?;
        }
        Ok(Some(solution))
    }

    /// `--compare none` on a problem without a case, such as an interactive one with no interactor.
    fn build_only(&self) -> Result<Status> {
        if self.build(&[self.candidate.name()])?.is_none() {
            return Ok(Status::Failed);
        }
        say("  nothing was run, since there is no case; it was only compiled");
        if self.options.copy {
            paste_file::copy(self.context.folders, self.options, self.candidate)?;
        }
        Ok(Status::NothingFailed)
    }

    /// `None` after a compile error.
    fn build_and_judge(&self, cases: &[Case]) -> Result<Option<(Solution, Tally)>> {
        let mut labels: Vec<_> = cases.iter().map(|case| case.name.as_str()).collect();
        if self.options.fail_fast {
            labels.truncate(1);
        }
        let Some(solution) = self.build(&labels)? else { return Ok(None) };
        let mut reporter = Reporter::new(self, &solution, cases.len());
        if self.options.jobs > 1 && self.schedule == Schedule::Single {
            self.judge_side_by_side(&solution, cases, &mut reporter);
        } else {
            self.judge_in_turn(&solution, cases, &mut reporter);
        }
        let tally = reporter.tally;
        say(&format!("  {}", tally.summary()));
        Ok(Some((solution, tally)))
    }

    fn judge_in_turn(&self, solution: &Solution, cases: &[Case], reporter: &mut Reporter) {
        for case in cases {
            let run = CaseRun::of(|| judge_case(self.rules, solution, case));
            if run.has_timed_out() && self.schedule == Schedule::Parallel {
                reporter.tally.has_timed_out_among_others = true;
                break;
            }
            if reporter.take(case, run).is_break() {
                break;
            }
        }
    }

    fn judge_side_by_side(&self, solution: &Solution, cases: &[Case], reporter: &mut Reporter) {
        let context = self.context;
        let scratch = &self.rules.scratch.path;
        let source_hash = workers::source_hash(self.candidate);
        let new_worker = || {
            let mut worker = Worker::new(context, scratch, solution.limits, source_hash);
            move |index: usize| CaseRun::of(|| worker.judge(&cases[index]))
        };
        let take = |index: usize, mut run: CaseRun, machine: &side_by_side::Machine| {
            let case = &cases[index];
            if run.has_timed_out() {
                // Programs slow each other down, so only a run alone can earn a `TLE`.
                run = machine.alone(|| CaseRun::of(|| judge_case(self.rules, solution, case)));
            }
            reporter.take(case, run)
        };
        side_by_side::run(cases.len(), self.options.jobs, new_worker, take);
    }
}
