//! Looks for an input on which a solution fails, and shrinks it.

pub mod hooks;
mod pace;

use std::collections::HashSet;
use std::time::Duration;

use crate::judge::render::Worst;
use crate::judge::{
    self, has_earned_nothing, Judgement, Rules, Score, Solution, TestCase, Verdict,
};
use crate::report::{self, Progress};
use crate::shrink::{self, Search};
use crate::text::hash;
use crate::{process, Result, Rng, Shrinker};
use hooks::{Generator, Legality, Oracle, Validator};
use pace::Pace;
pub use pace::{Cap, Plan};

/// How many inputs of the largest size are tried without the oracle.
const LARGEST_RUNS: u64 = 3;

#[derive(Clone, Copy)]
pub struct Stress<'a> {
    pub rules: &'a Rules,
    pub solution: &'a Solution,
    pub generator: &'a Generator,
    pub validator: &'a Validator,
    pub oracle: Option<&'a Oracle>,
    pub shrinker: Option<Shrinker>,
}

/// How far a search got, and what it found.
pub struct Findings {
    pub runs: u64,
    /// How many of the runs had an input of their own. Repeats are not judged.
    pub inputs: usize,
    /// The scores that the checker gave to any of those.
    pub scores: Vec<Score>,
    /// The first input that got a score.
    first_scored: Option<Failure>,
    /// The size of the last run.
    pub size: usize,
    pub cap: Option<Cap>,
    pub worst: Worst,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub attempt: Attempt,
    /// What the input was generated from: the state of the random numbers, and the size.
    seed: u64,
    size: usize,
}

/// One input, with the oracle's answer if there is an oracle, and how the solution did on it.
pub struct Attempt {
    pub input: String,
    pub answer: Option<Vec<u8>>,
    pub judgement: Judgement,
    /// The CPU time that decides whether the size may grow.
    cost: Duration,
}

/// How the shrinking went.
pub struct Shrinking {
    pub runs: usize,
    pub is_cut_short: bool,
}

impl Stress<'_> {
    /// Judges inputs of rising size, up to the first failure.
    pub fn search(&self, plan: Plan) -> Result<Findings> {
        let mut findings = Findings::none();
        let mut pace = Pace::new(plan);
        let mut progress = Progress::default();
        let mut seen = HashSet::new();
        let mut next_seed = plan.seed;
        while findings.runs < plan.runs && findings.failure.is_none() && !pace.is_out_of_time() {
            let seed = next_seed;
            let size = pace.size(findings.runs);
            findings.runs += 1;
            findings.size = size;
            progress.show(&format!("run {} of {}", findings.runs, plan.runs));
            let (input, rng) = self.generator.generate(self.rules, Rng::new(seed), size)?;
            next_seed = rng.state;
            if !seen.insert(hash(&input)) {
                continue;
            }
            let attempt = self.attempt_generated(&input, size)?;
            // The second measurement rules out a hiccup of the machine.
            if pace.is_too_slow(attempt.cost) && pace.is_too_slow(self.cost_again(&attempt)?) {
                pace.cap_at(size, attempt.cost);
            }
            findings.add(attempt, seed, size);
        }
        findings.cap = pace.cap;
        Ok(findings.finished())
    }

    /// Judges a few inputs of the plan's largest size. They depend on the plan's seed alone, so
    /// that they can be repeated without the search.
    pub fn try_largest(&self, plan: Plan) -> Result<Findings> {
        let size = plan.max_size;
        let mut findings = Findings { size, ..Findings::none() };
        let mut seen = HashSet::new();
        let mut seeds = Rng::new(plan.seed);
        while findings.runs < LARGEST_RUNS && findings.failure.is_none() {
            findings.runs += 1;
            let _progress = Progress::showing(&format!("run {} at size {size}", findings.runs));
            let seed = seeds.next_u64();
            let (input, _) = self.generator.generate(self.rules, Rng::new(seed), size)?;
            if !seen.insert(hash(&input)) {
                continue;
            }
            findings.add(self.attempt_generated(&input, size)?, seed, size);
        }
        Ok(findings.finished())
    }

    /// Replaces the failure's input by the smallest legal one that gets the same verdict. The
    /// generator is asked for no size above `largest_size`.
    pub fn shrink(&self, failure: &mut Failure, largest_size: usize) -> Shrinking {
        let Failure { attempt: best, seed, size } = failure;
        let first_input = best.input.clone();
        let mut progress = Progress::default();
        let mut still_fails = |input: &str| {
            progress.show(&format!("shrinking: {} bytes", best.input.len()));
            match self.attempt_if_possible(input) {
                Some(attempt) if attempt.judgement.verdict == best.judgement.verdict => {
                    *best = attempt;
                    true
                }
                _ => false,
            }
        };
        let mut search = Search::new(&first_input, &mut still_fails);
        let generate = |rng, size| self.generator.generate(self.rules, rng, size).ok();
        if self.generator.is_function() {
            shrink::by_choices(&mut search, &generate, *seed, *size, largest_size);
        } else {
            search.by_seeds(*size, |seed, size| Some(generate(Rng::new(seed), size)?.0));
        }
        if let Some(shrinker) = self.shrinker {
            if !process::is_interrupted() {
                search.by_steps(|input| self.smaller_inputs(shrinker, input));
            }
        }
        Shrinking { runs: search.runs, is_cut_short: search.is_cut_short }
    }

    /// The judgement on the smallest input that the generator makes, as far as that can be known.
    pub fn on_the_smallest_input(&self) -> Option<Judgement> {
        let (input, _) = self.generator.generate(self.rules, shrink::simplest_rng(), 0).ok()?;
        Some(self.attempt_if_possible(&input)?.judgement)
    }

    fn smaller_inputs(&self, shrinker: Shrinker, input: &str) -> Vec<String> {
        let input = input.to_owned();
        match self.rules.call("shrinker", move || shrinker(&input)) {
            Ok(inputs) => inputs,
            Err(cause) => {
                report::say(&report::note(&cause));
                Vec::new()
            }
        }
    }

    /// For an input straight from the generator, which must be legal. An error shows that input.
    fn attempt_generated(&self, input: &str, size: usize) -> Result<Attempt> {
        let attempt = match self.validator.validate(self.rules, input) {
            Ok(Legality::Legal) => self.attempt(input),
            Ok(Legality::Illegal(why)) => {
                Err(format!("the generator made an illegal input: {why}"))
            }
            Err(cause) => Err(cause),
        };
        attempt.map_err(|cause| {
            format!("{cause}\nThe input, of size {size}:\n{}", report::block(input, 30))
        })
    }

    /// While shrinking, an input that is illegal or that a hook fails on is simply of no use.
    fn attempt_if_possible(&self, input: &str) -> Option<Attempt> {
        match self.validator.validate(self.rules, input) {
            Ok(Legality::Legal) => self.attempt(input).ok(),
            _ => None,
        }
    }

    fn attempt(&self, input: &str) -> Result<Attempt> {
        let mut answer = None;
        let mut oracle_cpu = None;
        if let Some(oracle) = self.oracle {
            let reply = oracle.answer(self.rules, input)?;
            answer = Some(reply.text);
            oracle_cpu = Some(reply.cpu);
        }
        let test = TestCase::from_texts(self.rules, input.as_bytes(), answer.as_deref())?;
        let judgement = judge::judge(self.rules, self.solution, &test)?;
        let cost = match oracle_cpu {
            Some(cpu) => cpu,
            // An interactor judges every size in full, so there is nothing to gain by a cap.
            None if self.rules.is_interactive() => Duration::ZERO,
            None => judgement.cpu,
        };
        Ok(Attempt { input: input.into(), answer, judgement, cost })
    }

    fn cost_again(&self, attempt: &Attempt) -> Result<Duration> {
        match self.oracle {
            Some(oracle) => Ok(oracle.answer(self.rules, &attempt.input)?.cpu),
            // The search ends here anyway, and a `TLE` is not worth waiting for twice.
            None if attempt.judgement.is_failure() => Ok(Duration::ZERO),
            None => Ok(self.attempt(&attempt.input)?.cost),
        }
    }
}

impl Findings {
    fn none() -> Self {
        Self {
            runs: 0,
            inputs: 0,
            scores: Vec::new(),
            first_scored: None,
            size: 0,
            cap: None,
            worst: Worst::NONE,
            failure: None,
        }
    }

    fn add(&mut self, attempt: Attempt, seed: u64, size: usize) {
        self.inputs += 1;
        self.worst.add(&attempt.judgement);
        if let Verdict::Scored(score) = attempt.judgement.verdict {
            self.scores.push(score);
            self.first_scored.get_or_insert(Failure { attempt, seed, size });
        } else if attempt.judgement.is_failure() {
            self.failure = Some(Failure { attempt, seed, size });
        }
    }

    /// One score of 0 is no failure, but a search in which nothing scored more is.
    fn finished(mut self) -> Self {
        if self.failure.is_none() && has_earned_nothing(&self.scores) {
            self.failure = self.first_scored.take();
        }
        self
    }
}
