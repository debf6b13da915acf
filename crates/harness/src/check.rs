//! `check.sh`: one problem's solution on each of its cases.

use std::fs::File;

use crate::cases::{self, Case};
use crate::process::Program;
use crate::report::{self, say};
use crate::verdict::{self, Judgement, Status, Verdict};
use crate::workspace::{self, cannot, Site};
use crate::{compile, Problem, Result};

pub fn run(problem: &Problem, site: &Site, with: Option<&str>) -> Result<Status> {
    let cases = cases::find(&site.data)?;
    let names: Vec<_> = cases.iter().map(|case| case.name.as_str()).collect();
    let Some(program) = solution(site, with, &names)? else { return Ok(Status::Failed) };
    let (mut status, mut passed) = (Status::Passed, 0);
    for case in &cases {
        match judge_case(problem, &program, case) {
            Ok(judgement) => {
                say(&judgement.render(&case.name, problem.limits));
                match judgement.verdict {
                    Verdict::Accepted => passed += 1,
                    _ => status = status.max(Status::Failed),
                }
            }
            Err(cause) => {
                report::error(&format!("{}, case {}: {cause}", site.name, case.name));
                status = Status::Unchecked;
            }
        }
    }
    say(&format!("  {passed} of {} cases passed", cases.len()));
    Ok(status)
}

/// The command `with`, or else the submission. A compile error is reported for each of `cases`.
pub fn solution(site: &Site, with: Option<&str>, cases: &[&str]) -> Result<Option<Program>> {
    if let Some(line) = with {
        return Ok(Some(Program::Shell(line.into())));
    }
    let compiled = compile::submission(site, None)?;
    if let Err(errors) = &compiled {
        for case in cases {
            say(&format!("  {} {}", Verdict::CompileError.painted(), report::inert(case, 100)));
        }
        say(&report::block(errors, 30));
    }
    Ok(compiled.ok().map(Program::from))
}

pub fn judge_case(problem: &Problem, program: &Program, case: &Case) -> Result<Judgement> {
    let stdin = File::open(&case.input).map_err(cannot("read", &case.input))?;
    let texts = || Ok((workspace::read(&case.input)?, workspace::read(&case.expected)?));
    verdict::judge(problem, program, &stdin, texts)
}
