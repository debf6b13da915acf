//! How one problem's solutions are judged: its checker and its interactor.
//!
//! The generator, the oracle and the validator decide no verdict on the judge data. They are loaded
//! by `stress`, so that a mistake in one of them stops no check.

use std::path::PathBuf;

use super::hooks::protocol::{self, CheckerFiles};
use super::hooks::{self, function, Hook, HookKind, HookLoader, HookProgram};
use super::{CheckResult, Checker, Comparison, TestCase, TextFile};
use crate::report::{self, Size};
use crate::store::lease::Scratch;
use crate::store::Folders;
use crate::text::compare;
use crate::{Limits, Problem, Result};

pub struct Rules {
    pub checker: Checker,
    pub interactor: Option<HookProgram>,
    /// What a report should say of the hooks.
    pub notes: Vec<String>,
    /// What one call of a hook may use.
    pub hook_limits: Limits,
    pub scratch: Scratch,
}

/// Where the answer that a checker is given comes from.
#[derive(Clone, Copy, PartialEq)]
enum AnswerFrom {
    Jury,
    Solution,
}

impl Rules {
    /// Builds the checker and the interactor, if they are programs. `limits` are the solution's.
    pub fn load(
        problem: &Problem,
        folders: &Folders,
        limits: Limits,
        compare_option: Option<Comparison>,
    ) -> Result<Self> {
        let mut loader = HookLoader::new(folders, limits);
        for name in hooks::layout::misnamed(&folders.hooks())? {
            loader.notes.push(format!(
                "hooks/{name} is not run: a hook is named checker, interactor, generator, oracle \
                 or validator"
            ));
        }
        let checker = match compare_option {
            Some(comparison) => Checker::Chosen(comparison),
            None => match loader.load(HookKind::Checker, problem.checker)? {
                Some(Hook::Function(function)) => Checker::Function(function),
                Some(Hook::Program(program)) => Checker::Program(program),
                None => Checker::Lines,
            },
        };
        let interactor = HookProgram::find(folders, HookKind::Interactor, loader.limits)?;
        if compare_option.is_some() && interactor.is_some() {
            return Err("--compare does not apply, since its interactor decides".into());
        }
        let scratch = Scratch::new(&folders.cache, "scratch")?;
        Ok(Self { checker, interactor, notes: loader.notes, hook_limits: loader.limits, scratch })
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// False under `--compare none`.
    pub fn compares_outputs(&self) -> bool {
        !matches!(self.checker, Checker::Chosen(Comparison::None))
    }

    /// Whether the problem has a checker, which may be able to find a mistake without an answer.
    pub fn has_checker(&self) -> bool {
        matches!(self.checker, Checker::Function(_) | Checker::Program(_))
    }

    /// Calls a hook that is a function.
    pub fn call<T: Send + 'static>(
        &self,
        name: &str,
        hook: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        function::call(name, self.hook_limits.time, hook)
    }

    /// Checks `output` against the answer of `test`. A missing answer counts as empty.
    pub fn check(&self, test: &TestCase, output: &[u8]) -> Result<CheckResult> {
        if self.has_checker() && test.has_been_accepted(output) {
            return Ok(CheckResult::Accepted);
        }
        let no_answer;
        let answer = match &test.answer {
            Some(answer) => answer,
            None => {
                no_answer = TextFile::temporary(self, b"")?;
                &no_answer
            }
        };
        let result = self.run_checker(&test.input, answer, AnswerFrom::Jury, output)?;
        if self.has_checker() && result == CheckResult::Accepted {
            test.remember_accepted(output);
        }
        Ok(result)
    }

    /// Lets `output` stand in for the answer. A checker that tests all of the problem's conditions
    /// then still finds what is wrong with it.
    pub fn check_with_output_as_answer(
        &self,
        test: &TestCase,
        output: &[u8],
    ) -> Result<CheckResult> {
        if !self.has_checker() {
            return Ok(CheckResult::Accepted);
        }
        let stand_in = TextFile::temporary(self, output)?;
        self.run_checker(&test.input, &stand_in, AnswerFrom::Solution, output)
    }

    /// Fails unless a checker that is a function accepts the answer itself. A program is not asked:
    /// in testlib's and Kattis's conventions, an answer file need not be a valid output.
    pub(super) fn verify_checker_accepts_answer(&self, test: &TestCase) -> Result<()> {
        let (Checker::Function(_), Some(answer)) = (&self.checker, &test.answer) else {
            return Ok(());
        };
        if self.is_interactive() {
            return Ok(());
        }
        if let CheckResult::Rejected(reason) = self.check(test, &answer.read()?)? {
            return Err(format!("the checker rejects the expected output: {reason}"));
        }
        Ok(())
    }

    /// The folder in which one of Kattis's validators leaves its messages.
    pub(super) fn feedback_folder(&self) -> PathBuf {
        self.scratch.path.join("feedback")
    }

    fn run_checker(
        &self,
        input: &TextFile,
        answer: &TextFile,
        answer_from: AnswerFrom,
        output: &[u8],
    ) -> Result<CheckResult> {
        let result = match &self.checker {
            Checker::Lines => match compare::first_difference(&answer.read()?, output) {
                Some(difference) => Ok(CheckResult::Rejected(difference)),
                None => Ok(CheckResult::Accepted),
            },
            &Checker::Chosen(comparison) => {
                let compare =
                    move |expected: &str, output: &str| comparison.compare(expected, output);
                self.call_checker(compare, answer, output)
            }
            &Checker::Function(function) => {
                let input = String::from_utf8_lossy(&input.read()?).into_owned();
                let compare =
                    move |expected: &str, output: &str| function(&input, expected, output);
                self.call_checker(compare, answer, output)
            }
            Checker::Program(checker) => {
                let trimmed_answer;
                let (output, answer) = if checker.wants_trimmed_texts() {
                    trimmed_answer = TextFile::temporary(self, &compare::tidy(&answer.read()?))?;
                    (TextFile::temporary(self, &compare::tidy(output))?, &trimmed_answer)
                } else {
                    (TextFile::temporary(self, output)?, answer)
                };
                let feedback = self.feedback_folder();
                let files = CheckerFiles { input, output: &output, answer, feedback: &feedback };
                let run = checker.run(&protocol::arguments(checker, &files)?, &output.open()?);
                run.and_then(|run| match answer_from {
                    AnswerFrom::Jury => protocol::result(checker, &run, &feedback),
                    AnswerFrom::Solution => protocol::result_on_stand_in(checker, &run, &feedback),
                })
            }
        };
        result.map_err(|cause| with_output(&cause, output))
    }

    /// Gives `compare` the expected output and the program's, as tidied text.
    fn call_checker(
        &self,
        compare: impl FnOnce(&str, &str) -> Result<()> + Send + 'static,
        answer: &TextFile,
        output: &[u8],
    ) -> Result<CheckResult> {
        let Ok(output) = String::from_utf8(compare::tidy(output)) else {
            return Ok(CheckResult::Rejected("the output is not UTF-8".into()));
        };
        let expected = String::from_utf8_lossy(&compare::tidy(&answer.read()?)).into_owned();
        Ok(self.call("checker", move || compare(&expected, &output))?.into())
    }
}

/// A checker most often crashes on an output that it did not expect, so the error shows that.
fn with_output(cause: &str, output: &[u8]) -> String {
    let (lines, _is_cut) = report::window(output, 0, Size::SHORT);
    if lines.is_empty() {
        return format!("{cause}\nThe output that it was checking is empty.");
    }
    format!("{cause}\nThe output that it was checking:\n  {}", lines.join("\n  "))
}
