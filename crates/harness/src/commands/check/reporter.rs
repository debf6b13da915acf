//! Reports each case as it is judged, and decides whether the check goes on.

use std::ops::ControlFlow;
use std::time::Duration;

use super::tally::Tally;
use super::{CaseRun, Check};
use crate::judge::{diagnose, Judgement, Solution, TestCase, Verdict};
use crate::report::{self, say, Size};
use crate::store::cases::Case;
use crate::store::files;
use crate::Result;

/// How much of a case is shown.
enum Detail {
    /// The verdict and its reason.
    Brief,
    /// Also the input and the outputs, cut to this size.
    Texts(Size),
}

pub struct Reporter<'a> {
    pub tally: Tally,
    check: &'a Check<'a>,
    solution: &'a Solution,
    /// The failing verdicts that have been shown in detail.
    shown_verdicts: Vec<Verdict>,
    has_found_overflow: bool,
    /// The error of the case before, if it had one.
    last_error: Option<String>,
}

impl<'a> Reporter<'a> {
    pub(super) fn new(check: &'a Check<'a>, solution: &'a Solution, case_count: usize) -> Self {
        Self {
            tally: Tally::new(case_count),
            check,
            solution,
            shown_verdicts: Vec::new(),
            has_found_overflow: false,
            last_error: None,
        }
    }

    pub(super) fn take(&mut self, case: &Case, run: CaseRun) -> ControlFlow<()> {
        let reported = run.judgement.and_then(|judgement| {
            self.report(case, &judgement)?;
            Ok(judgement)
        });
        match reported {
            Ok(judgement) => self.after_verdict(&judgement),
            Err(cause) => self.after_error(case, &cause, run.took),
        }
    }

    fn after_verdict(&mut self, judgement: &Judgement) -> ControlFlow<()> {
        self.last_error = None;
        self.tally.add(judgement);
        if judgement.is_failure() && self.check.options.fail_fast {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn after_error(&mut self, case: &Case, cause: &str, took: Duration) -> ControlFlow<()> {
        self.tally.errors += 1;
        // The lines after the first quote the case, and so differ even where the cause is the same.
        let first_line = cause.lines().next().unwrap_or_default();
        let is_repeat = self.last_error.as_deref() == Some(first_line);
        if !is_repeat {
            report::error(&format!(
                "{}, case {}: {cause}",
                self.check.context.folders.name, case.name
            ));
        }
        // An error that repeats, or a hook that hangs, would only do so again.
        if is_repeat || took > self.check.rules.hook_limits.time {
            say(&format!("  stopped at case {}", report::printable(&case.name, 100)));
            return ControlFlow::Break(());
        }
        self.last_error = Some(first_line.into());
        ControlFlow::Continue(())
    }

    fn report(&mut self, case: &Case, judgement: &Judgement) -> Result<()> {
        let rules = self.check.rules;
        if judgement.is_failure() {
            report::release_held_lines();
        }
        let detail = self.detail_for(judgement);
        let is_brief = matches!(detail, Detail::Brief);
        if is_brief {
            say(&judgement.brief(&case.name));
        }
        let lacks_answer = case.answer.is_none() && !rules.is_interactive();
        if is_brief && !judgement.is_failure() && !lacks_answer {
            return Ok(());
        }

        let test = TestCase::from_judge_data(rules, case)?;
        if let Detail::Texts(size) = detail {
            self.show_details(case, &test, judgement, size)?;
            if let Some(note) = diagnose::misplaced_output(judgement, self.solution, &test)? {
                say(&report::note(&note));
            }
        }
        if judgement.is_failure() {
            for note in diagnose::invisible_characters(&test)? {
                say(&report::note(&note));
            }
        }
        if !self.has_found_overflow {
            if let Some(note) = diagnose::overflow_behind(judgement, rules, self.solution, &test) {
                say(&report::note(&note));
                self.has_found_overflow = true;
            }
        }
        if lacks_answer && !case.is_max() {
            return Err(format!("it has no answer yet; put one in {}.out", case.name));
        }
        Ok(())
    }

    fn detail_for(&mut self, judgement: &Judgement) -> Detail {
        let options = self.check.options;
        // A debug run is for its backtrace, which an earlier wrong answer must not hide.
        let is_new = if options.debug {
            !self.shown_verdicts.contains(&judgement.verdict)
        } else {
            self.shown_verdicts.is_empty()
        };
        let is_new_failure = judgement.is_failure() && is_new;
        if is_new_failure {
            self.shown_verdicts.push(judgement.verdict);
        }

        if !options.cases.is_empty() || (is_new_failure && options.debug) {
            Detail::Texts(Size::FULL)
        } else if is_new_failure || !self.check.rules.compares_outputs() {
            Detail::Texts(Size::SHORT)
        } else {
            Detail::Brief
        }
    }

    fn show_details(
        &self,
        case: &Case,
        test: &TestCase,
        judgement: &Judgement,
        size: Size,
    ) -> Result<()> {
        let details = judgement.details(&case.name, self.check.rules, test, size)?;
        say(&details.text);
        let is_chosen = !self.check.options.cases.is_empty();
        if is_chosen && details.is_stdout_cut {
            self.keep_in_file(case, "stdout", &judgement.stdout)?;
        }
        if is_chosen && details.is_stderr_cut {
            self.keep_in_file(case, "stderr", &judgement.stderr)?;
        }
        Ok(())
    }

    fn keep_in_file(&self, case: &Case, stream: &str, text: &[u8]) -> Result<()> {
        let folder = self.check.context.folders.cache.join("output");
        let path = folder.join(format!("{}.{stream}", case.name));
        files::write(&path, text)?;
        say(&report::note(&format!("its {stream} is kept in {}", files::shown(&path))));
        Ok(())
    }
}
