//! Counts the verdicts of one check, and sums them up.

use crate::commands::Status;
use crate::judge::render::Worst;
use crate::judge::{Judgement, Verdict};
use crate::report::{self, count};
use crate::Limits;

pub struct Tally {
    /// How many cases could not be judged.
    pub errors: usize,
    pub has_timed_out_among_others: bool,
    cases: usize,
    accepted: usize,
    uncompared: usize,
    failed: usize,
    scores: Vec<f64>,
    worst: Worst,
}

impl Tally {
    pub fn new(cases: usize) -> Self {
        Self {
            errors: 0,
            has_timed_out_among_others: false,
            cases,
            accepted: 0,
            uncompared: 0,
            failed: 0,
            scores: Vec::new(),
            worst: Worst::NONE,
        }
    }

    pub fn add(&mut self, judgement: &Judgement) {
        self.worst.add(judgement);
        match judgement.verdict {
            Verdict::Accepted => self.accepted += 1,
            Verdict::Uncompared => self.uncompared += 1,
            Verdict::Scored(points) => self.scores.push(points),
            _ => self.failed += 1,
        }
    }

    pub fn status(&self) -> Status {
        if self.errors > 0 {
            Status::Unchecked
        } else if self.failed > 0 {
            Status::Failed
        } else if self.accepted == 0 || !self.scores.is_empty() {
            Status::NothingFailed
        } else {
            Status::Passed
        }
    }

    /// Whether cases were scored, and none of them above 0.
    pub fn has_earned_nothing(&self) -> bool {
        !self.scores.is_empty() && self.scores.iter().all(|&points| points <= 0.0)
    }

    /// The last line of a report.
    pub fn summary(&self) -> String {
        let cases = self.cases;
        if self.uncompared == cases {
            return format!(
                "{cases} of {cases} cases ran within the limits; no output was compared"
            );
        }
        let mut summary = format!("{} of {cases} cases passed{}", self.accepted, self.others());
        let judged = self.accepted + self.uncompared + self.failed + self.scores.len();
        let not_run = cases - judged - self.errors;
        if not_run > 0 {
            summary += &format!("; {not_run} not run");
        }
        summary
    }

    /// The line that stands for the whole `report` of a problem on which nothing failed.
    pub fn one_line(&self, name: &str, limits: Limits, report: &[String]) -> String {
        let verdict = match self.scores.first() {
            Some(&points) => Verdict::Scored(points),
            None if self.accepted == 0 => Verdict::Uncompared,
            None => Verdict::Accepted,
        };
        let mut line = format!(
            "{} {:32} {:>9} {}{}",
            verdict.painted(),
            report::printable(name, 100),
            count(self.cases, "case"),
            self.worst.against(limits),
            self.others()
        );
        let notes = report.iter().filter(|line| line.trim_start().starts_with("note: ")).count();
        if notes > 0 {
            line += &format!("; check it alone for {}", count(notes, "note"));
        }
        line
    }

    /// The cases that neither passed nor failed.
    fn others(&self) -> String {
        let mut text = String::new();
        if !self.scores.is_empty() {
            // Rounding keeps the error of a sum such as 0.1 + 0.2 out of the report.
            let total = (self.scores.iter().sum::<f64>() * 1e6).round() / 1e6;
            text += &format!("; {} scored, {total} in all", self.scores.len());
        }
        if self.uncompared > 0 {
            text += &format!("; {} not compared", self.uncompared);
        }
        text
    }
}
