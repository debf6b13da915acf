//! The hooks that only stress tests, benchmarks and `cargo test` use.

use std::ffi::OsString;
use std::time::Duration;

use crate::judge::hooks::layout::SEED_PREFIX;
use crate::judge::hooks::{self, Hook, HookKind, HookLoader};
use crate::judge::{CheckResult, Rules, TestCase, TextFile};
use crate::process::{self, Program};
use crate::{report, Problem, Result, Rng, Solver};

pub struct Generator(Hook<crate::Generator>);

impl Generator {
    pub fn load(loader: &mut HookLoader, problem: &Problem) -> Result<Option<Self>> {
        Ok(loader.load(HookKind::Generator, problem.generator)?.map(Self))
    }

    /// Only a function draws its numbers from `Rng`, where the shrinker can change them.
    pub fn is_function(&self) -> bool {
        matches!(self.0, Hook::Function(_))
    }

    /// False for `hooks/seed-generator.*`, whose inputs are as large as it likes.
    pub fn takes_a_size(&self) -> bool {
        !matches!(&self.0, Hook::Program(program) if program.path.contains(SEED_PREFIX))
    }

    /// An input, and `rng` as the generator left it.
    pub fn generate(&self, rules: &Rules, mut rng: Rng, size: usize) -> Result<(String, Rng)> {
        match &self.0 {
            &Hook::Function(generate) => {
                rules.call("generator", move || (generate(&mut rng, size), rng))
            }
            Hook::Program(generator) => {
                // The seed fits an `int`, whatever the program reads it with.
                let seed = rng.range(0..=i32::MAX as usize);
                let mut arguments = vec![OsString::from(seed.to_string())];
                if self.takes_a_size() {
                    arguments.push(size.to_string().into());
                }
                let run = generator.run_for_text(&arguments, &process::input_file(b"")?)?;
                match String::from_utf8(run.stdout) {
                    Ok(input) => Ok((input, rng)),
                    Err(_) => Err(format!("{} printed text that is not UTF-8", generator.path)),
                }
            }
        }
    }
}

/// Without a hook, every input is legal.
pub struct Validator(Option<Hook<crate::Validator>>);

pub enum Legality {
    Legal,
    /// With the reason.
    Illegal(String),
}

impl Validator {
    pub fn load(loader: &mut HookLoader, problem: &Problem) -> Result<Self> {
        Ok(Self(loader.load(HookKind::Validator, problem.validator)?))
    }

    pub fn exists(&self) -> bool {
        self.0.is_some()
    }

    pub fn validate(&self, rules: &Rules, input: &str) -> Result<Legality> {
        match &self.0 {
            None => Ok(Legality::Legal),
            &Some(Hook::Function(validate)) => {
                let input = input.to_owned();
                match rules.call("validator", move || validate(&input))? {
                    Ok(()) => Ok(Legality::Legal),
                    Err(reason) => Ok(Legality::Illegal(reason)),
                }
            }
            Some(Hook::Program(validator)) => {
                let run = validator.run(&[], &process::input_file(input.as_bytes())?)?;
                if run.outcome.status.success() {
                    return Ok(Legality::Legal);
                }
                let reason = report::last_words(&run.stderr);
                Ok(Legality::Illegal(format!("{}\n{reason}", run.outcome.status)))
            }
        }
    }
}

pub struct Oracle {
    hook: Hook<Solver>,
    /// A program that writes the function's answer to the file that it is given. Unlike a thread,
    /// it can be killed, and it may overflow its stack or exit without taking the judge along.
    runner: Option<Program>,
}

pub struct Answer {
    pub text: Vec<u8>,
    /// What the oracle took for it.
    pub cpu: Duration,
}

impl Oracle {
    /// Under `cargo test` there is no `runner`, and a function is called on a thread.
    pub fn load(
        loader: &mut HookLoader,
        problem: &Problem,
        runner: Option<Program>,
    ) -> Result<Option<Self>> {
        Ok(loader.load(HookKind::Oracle, problem.oracle)?.map(|hook| Self { hook, runner }))
    }

    pub fn answer(&self, rules: &Rules, input: &str) -> Result<Answer> {
        match (&self.hook, &self.runner) {
            (Hook::Program(oracle), _) => {
                let run = oracle.run_for_text(&[], &process::input_file(input.as_bytes())?)?;
                Ok(Answer { text: run.stdout, cpu: run.outcome.cpu })
            }
            (Hook::Function(_), Some(runner)) => answer_of_runner(rules, runner, input),
            (&Hook::Function(solve), None) => {
                let input = input.to_owned();
                rules.call("oracle", move || {
                    let text = solve(&input).into();
                    // Each call has a new thread, so all of that thread's time is this call's.
                    Answer { text, cpu: process::thread_cpu_time() }
                })
            }
        }
    }

    /// Judges the oracle's own output on a case whose answer is known.
    pub fn check_on(&self, rules: &Rules, test: &TestCase) -> Result<CheckResult> {
        let answer = self.answer(rules, &String::from_utf8_lossy(&test.input.read()?))?;
        rules.check(test, &answer.text)
    }
}

fn answer_of_runner(rules: &Rules, runner: &Program, input: &str) -> Result<Answer> {
    let limits = rules.hook_limits;
    let answer_file = TextFile::unwritten(rules);
    let runner = runner.clone().with([&answer_file.path]);
    let stdin = process::input_file(input.as_bytes())?;
    let run = process::run_until(limits.time, &runner, &stdin, limits)?;
    match answer_file.read() {
        Ok(text) if run.outcome.status.success() => Ok(Answer { text, cpu: run.outcome.cpu }),
        _ => Err(hooks::program::failure("oracle", &run, limits)),
    }
}
