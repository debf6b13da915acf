//! Makes cases with the archive's programs: inputs from generators, and answers from a solution.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::files::{case_name, is_sample};
use super::programs::Program;
use crate::import::{check_not_interrupted, Content, NewCase};
use crate::judge::{CheckResult, Rules, TestCase};
use crate::process::{input_file, unique_name};
use crate::report::Progress;
use crate::store::files;
use crate::text::fingerprint;
use crate::Result;

/// Each generator is called with the seeds from 1 to this.
const SEEDS: u32 = 20;
/// It is called no more once its inputs have come to this many bytes.
const MOST_BYTES: usize = 32 << 20;

/// The cases so far, no two of them with the same input.
pub struct Cases<'a> {
    pub list: Vec<NewCase>,
    /// The names of the inputs that the validator has refused.
    pub illegal: Vec<String>,
    validator: Option<&'a Program>,
    seen: HashSet<u64>,
    scratch: PathBuf,
}

impl<'a> Cases<'a> {
    pub fn new(validator: Option<&'a Program>, scratch: PathBuf) -> Self {
        Self { list: Vec::new(), illegal: Vec::new(), validator, seen: HashSet::new(), scratch }
    }

    /// Adds a case, unless its input is illegal or is there already.
    pub fn add(&mut self, case: NewCase) -> Result<()> {
        let input = case.input.read()?;
        if !self.seen.insert(fingerprint(&input)) {
            return Ok(());
        }
        match self.validator {
            Some(validator) if !is_legal(validator, &input)? => self.illegal.push(case.name),
            _ => self.list.push(case),
        }
        Ok(())
    }

    /// Adds the inputs of a generator, up to the first seed on which it fails.
    pub fn add_generated(&mut self, generator: &Program) -> Result<()> {
        let mut bytes = 0;
        let mut progress = Progress::default();
        for seed in 1..=SEEDS {
            progress.show(&format!("seed {seed} of {SEEDS}"));
            let input = output_of(generator, &[seed.to_string().into()], &input_file(b"")?)
                .map_err(|cause| format!("no inputs from seed {seed} on, as {cause}"))?;
            let name = format!("{}-{seed}", case_name(&generator.name));
            self.add(NewCase { name, input: keep(&self.scratch, &input)?, answer: None })?;
            bytes += input.len();
            if bytes > MOST_BYTES {
                break;
            }
        }
        Ok(())
    }

    pub fn add_single(&mut self, generator: &Program, answer: Option<Content>) -> Result<()> {
        let input = keep(&self.scratch, &output_of(generator, &[], &input_file(b"")?)?)?;
        self.add(NewCase { name: case_name(&generator.name), input, answer })
    }

    /// The cases, with the missing answers from `reference`. It must get the other answers right.
    pub fn answered_by(&self, reference: &Program, rules: &Rules) -> Result<Vec<NewCase>> {
        let mut cases = self.list.clone();
        let mut progress = Progress::default();
        for case in &mut cases {
            progress.show(&case.name);
            let input = case.input.read()?;
            let output = output_of(reference, &[], &input_file(&input)?)
                .map_err(|cause| format!("on {}, {cause}", case.name))?;
            // A new answer is checked too, against itself, which only a checker can refuse.
            let answer = match &case.answer {
                Some(answer) => answer.read()?,
                None => output.clone(),
            };
            let test = TestCase::from_texts(rules, &input, Some(&answer))?;
            if let CheckResult::Rejected(_) = rules.check(&test, &output)? {
                return Err(format!("{} is wrong on {}", reference.name, case.name));
            }
            if case.answer.is_none() {
                case.answer = Some(keep(&self.scratch, &output)?);
            }
        }
        Ok(cases)
    }
}

/// The first sample that `validator` refuses, if there is one. The samples are legal, so such a
/// validator is wrong.
pub fn refused_sample<'a>(validator: &Program, cases: &'a [NewCase]) -> Result<Option<&'a str>> {
    for case in cases {
        if is_sample(case) && !is_legal(validator, &case.input.read()?)? {
            return Ok(Some(&case.name));
        }
    }
    Ok(None)
}

fn is_legal(validator: &Program, input: &[u8]) -> Result<bool> {
    let run = validator.built.run(&[], &input_file(input)?);
    check_not_interrupted()?;
    Ok(run.is_ok_and(|run| run.outcome.status.success()))
}

fn output_of(program: &Program, arguments: &[OsString], stdin: &File) -> Result<Vec<u8>> {
    Ok(program.built.run_for_text(arguments, stdin)?.stdout)
}

/// The texts may be large, so they wait in files.
fn keep(scratch: &Path, text: &[u8]) -> Result<Content> {
    let path = scratch.join(unique_name("text"));
    files::write(&path, text)?;
    Ok(Content::File(path))
}
