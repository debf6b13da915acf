//! Says what a stress test without a failure has checked, and what it has not.

use super::Session;
use crate::judge::Verdict;
use crate::report::{count, say};
use crate::rng::FULL_SIZE;
use crate::stress::{Findings, Plan};

/// `rising` are the runs of rising size, and `largest` those that followed without the oracle.
pub(super) fn print(session: Session, plan: Plan, rising: &Findings, largest: Option<&Findings>) {
    let rules = session.stress.rules;
    let inputs = count(rising.inputs, "different input");
    let takes_a_size = session.stress.generator.takes_a_size();
    let mut extent = format!("all {inputs}");
    if takes_a_size {
        extent += &format!(", up to size {} of {FULL_SIZE}", rising.size);
    }
    if rising.runs < plan.runs {
        extent += &format!(", in {} runs", rising.runs);
    }
    say(&line(rising, session.knows_answers(), &extent));

    let mut worst = rising.worst;
    if let Some(largest) = largest {
        let mut extent = count(largest.inputs, "input");
        if takes_a_size {
            extent += &format!(" of size {}", largest.size);
        }
        say(&line(largest, rules.is_interactive(), &extent));
        worst = worst.max(largest.worst);
    }
    say(&format!(
        "  worst time and memory: {}",
        worst.against(session.stress.solution.limits).trim_start()
    ));

    if !takes_a_size {
        say("  The generator takes no size, so the problem's largest inputs may not have been tried.");
    }
    if largest.is_none() || rules.is_interactive() {
        return;
    }
    let reason = if !rules.compares_outputs() {
        "as --compare none asks"
    } else if session.stress.oracle.is_some() {
        "since the oracle did not get that far"
    } else {
        "since there is no oracle (see hooks/oracle.*)"
    };
    say(&format!("  RAN covers time, memory and crashes. No answer was compared there, {reason}."));
    if rules.has_checker() {
        say("  The checker got each output as its own answer, which can only reveal an invalid one.");
    }
}

fn line(findings: &Findings, is_compared: bool, extent: &str) -> String {
    if let Some(&score) = findings.scores.first() {
        let verdict = Verdict::Scored(score).painted();
        return format!("  {verdict} on {extent}; {} of them got a score", findings.scores.len());
    }
    let verdict = if is_compared { Verdict::Accepted } else { Verdict::Uncompared };
    format!("  {} on {extent}", verdict.painted())
}
