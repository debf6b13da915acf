//! Judges each run of a benchmark, where the right answer may not be known beforehand.

use std::time::Duration;

use super::entrants::{Entrant, Role};
use crate::judge::{self, CheckResult, Judgement, Rules, TestCase, Verdict};
use crate::process::Memory;
use crate::{report, Result, Workload};

/// How an entrant has done on one workload.
pub enum Timings {
    Runs(Vec<Timing>),
    /// One run failed, so none of them counts.
    Failed {
        verdict: Verdict,
        detail: String,
    },
}

pub struct Timing {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: Memory,
}

pub struct Referee<'a> {
    pub name: String,
    rules: &'a Rules,
    /// Its answer is the workload's own, or else that of the first baseline to finish.
    test: TestCase,
    /// Whether the right thing to do with the input is to refuse it.
    is_refused: bool,
}

impl<'a> Referee<'a> {
    pub fn new(rules: &'a Rules, workload: Workload) -> Result<Self> {
        let Workload { name, input, answer, is_refused } = workload;
        let test = TestCase::from_texts(rules, &input, answer.as_deref())?;
        Ok(Self { name, rules, test, is_refused })
    }

    /// A baseline is made for legal inputs only.
    pub fn admits(&self, entrant: &Entrant) -> bool {
        !(self.is_refused && entrant.role == Role::Baseline)
    }

    pub fn add_run(&mut self, entrant: &Entrant, timings: &mut Timings) -> Result<()> {
        let mut judgement = judge::run_unchecked(self.rules, &entrant.solution, &self.test)?;
        if entrant.role != Role::Empty {
            self.check(entrant, &mut judgement)?;
        }
        if judgement.verdict == Verdict::RuntimeError {
            judgement.detail += &format!("\n{}", report::last_words(&judgement.stderr));
        }
        if judgement.is_failure() {
            *timings = Timings::Failed { verdict: judgement.verdict, detail: judgement.detail };
        } else if let Timings::Runs(runs) = timings {
            runs.push(Timing {
                cpu: judgement.cpu,
                wall: judgement.wall,
                memory: judgement.memory,
            });
        }
        Ok(())
    }

    fn check(&mut self, entrant: &Entrant, judgement: &mut Judgement) -> Result<()> {
        let is_within_limits = !matches!(
            judgement.verdict,
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
        );
        let result = if self.is_refused && is_within_limits {
            if judgement.exit_code == Some(1) && judgement.stdout.is_empty() {
                CheckResult::Accepted
            } else {
                CheckResult::Rejected("expected status 1 and no output".into())
            }
        } else if judgement.verdict != Verdict::Uncompared {
            return Ok(());
        } else if self.test.answer.is_some() {
            self.rules.check(&self.test, &judgement.stdout)?
        } else if entrant.role == Role::Baseline {
            self.test.set_answer(self.rules, &judgement.stdout)?;
            CheckResult::Accepted
        } else {
            self.check_without_an_answer(&judgement.stdout)?
        };
        judgement.apply(result);
        Ok(())
    }

    /// A checker can decide without an answer if it ignores the answer. That is taken to be so if
    /// it says the same with an empty one as with the output itself in that place.
    fn check_without_an_answer(&self, output: &[u8]) -> Result<CheckResult> {
        if self.rules.has_checker() && !output.is_empty() {
            let with_empty_answer = self.rules.check(&self.test, output);
            let with_own_answer = self.rules.check_with_output_as_answer(&self.test, output);
            if with_empty_answer.is_ok() && with_empty_answer == with_own_answer {
                return with_empty_answer;
            }
        }
        Err("no baseline gave an answer to check against; raise --time-limit, \
             or name the input NAME.in and put its answer in NAME.out"
            .into())
    }
}
