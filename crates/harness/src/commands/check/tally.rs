//! Counts the verdicts of one check, and sums them up.

use crate::commands::Status;
use crate::judge::render::Worst;
use crate::judge::{has_earned_nothing, Judgement, Score, Verdict};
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
    scores: Vec<Score>,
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
            Verdict::Scored(score) => self.scores.push(score),
            _ => self.failed += 1,
        }
    }

    pub fn status(&self) -> Status {
        if self.errors > 0 {
            Status::Unchecked
        } else if self.failed > 0 || has_earned_nothing(&self.scores) {
            Status::Failed
        } else if self.accepted == 0 || !self.scores.is_empty() {
            Status::NothingFailed
        } else {
            Status::Passed
        }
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
        if has_earned_nothing(&self.scores) {
            summary += "; that fails, since no case scored above 0";
        }
        summary
    }

    /// The line that stands for the whole `report` of a problem on which nothing failed.
    pub fn one_line(&self, name: &str, limits: Limits, report: &[String]) -> String {
        let verdict = match self.scores.first() {
            Some(&score) => Verdict::Scored(score),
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
        let mut points = Vec::new();
        for score in &self.scores {
            if let Score::Points(number) = score {
                points.push(*number);
            }
        }
        if !points.is_empty() {
            // Rounding keeps the error of a sum such as 0.1 + 0.2 out of the report.
            let total = (points.iter().sum::<f64>() * 1e6).round() / 1e6;
            text += &format!("; {} scored, {total} in all", points.len());
        }
        if points.len() < self.scores.len() {
            text += &format!("; {} scored in words", self.scores.len() - points.len());
        }
        if self.uncompared > 0 {
            text += &format!("; {} not compared", self.uncompared);
        }
        text
    }
}
