//! What can be said of a run beyond its verdict.

use super::{Checker, Comparison, Judgement, Rules, Solution, TestCase, TextFile, Verdict};
use crate::build::{Built, Profile, Source};
use crate::store::files;
use crate::text::{has_the_same_characters, line_with};
use crate::{Limits, Result};

const USUAL_TOLERANCES: [f64; 6] = [1e-9, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2];

/// How to have `output` accepted, if it differs from the answer only in form.
pub fn near_miss(rules: &Rules, expected: &[u8], output: &[u8]) -> Option<String> {
    let action = match rules.checker {
        Checker::Program(_) => return None,
        Checker::Lines => "add this to the Problem in tests/judge.rs",
        Checker::Function(_) | Checker::Chosen(_) => "make this the checker in tests/judge.rs",
    };
    let expected = std::str::from_utf8(expected).ok()?;
    let comparison = strictest_that_accepts(expected, std::str::from_utf8(output).ok()?)?;
    let (difference, checker) = match comparison {
        Comparison::Words => ("in spacing".into(), "harness::same_words".into()),
        Comparison::AnyCase => ("in letter case".into(), "harness::same_words_any_case".into()),
        _ => (
            format!("by a numeric error within {comparison}"),
            format!("|_, expected, output| harness::floats_within({comparison}, expected, output)"),
        ),
    };
    Some(format!(
        "the outputs differ only {difference}. If the judge allows that, use --compare {comparison},\n\
         or {action}:\n\
         checker: Some({checker}),"
    ))
}

fn strictest_that_accepts(expected: &str, output: &str) -> Option<Comparison> {
    let mut comparisons = vec![Comparison::Words, Comparison::AnyCase];
    // A whole number that is off by one is not a rounding error, however large it is.
    let is_float = |word: &str| word.contains(['.', 'e', 'E']);
    let mut pairs = expected.split_ascii_whitespace().zip(output.split_ascii_whitespace());
    if pairs.all(|(wanted, found)| wanted == found || is_float(wanted) || is_float(found)) {
        comparisons.extend(USUAL_TOLERANCES.map(Comparison::Tolerance));
    }
    comparisons.into_iter().find(|comparison| comparison.compare(expected, output).is_ok())
}

/// Marks that editors and web pages leave in a file, and that a right program may stumble on.
pub fn invisible_characters(test: &TestCase) -> Result<Vec<String>> {
    let mut marks = vec![
        ("\u{a0}", "a no-break space"),
        ("\u{2007}", "a no-break space"),
        ("\u{202f}", "a no-break space"),
        ("\u{200b}", "a zero-width space"),
        ("\u{feff}", "a byte-order mark"),
        ("\x1a", "a Ctrl-Z"),
    ];
    let mut answer_notes = Vec::new();
    if let Some(answer) = &test.answer {
        answer_notes = marks_in(answer, &marks)?;
    }
    // In an answer CRLF is ignored, but an input is passed on as it is.
    marks.push(("\r\n", "CRLF line ends"));
    Ok([marks_in(&test.input, &marks)?, answer_notes].concat())
}

fn marks_in(file: &TextFile, marks: &[(&str, &str)]) -> Result<Vec<String>> {
    let Some(origin) = &file.origin else { return Ok(Vec::new()) };
    let text = file.read()?;
    let mut notes = Vec::new();
    for (mark, name) in marks {
        if let Some(line) = line_with(&text, mark) {
            let file = files::shown(origin);
            notes.push(format!("{file} has {name} (line {line}), which may be the cause"));
        }
    }
    Ok(notes)
}

/// Why a failed run's output is missing or out of order, if its source shows a likely reason.
pub fn misplaced_output(
    judgement: &Judgement,
    solution: &Solution,
    test: &TestCase,
) -> Result<Option<String>> {
    let Some(Built { source, .. }) = &solution.built else { return Ok(None) };
    if !judgement.is_failure() || judgement.dialogue.is_some() {
        return Ok(None);
    }
    if judgement.stdout.is_empty() {
        return Ok(source.call_that_writes_a_file().map(|call| {
            format!(
                "it printed nothing, and seems to write a named file (`{call}`); here only stdout \
                 is judged, so read stdin and print the answer"
            )
        }));
    }
    let Some(answer) = &test.answer else { return Ok(None) };
    if source.mixes_print_with_out() && has_the_same_characters(&answer.read()?, &judgement.stdout)
    {
        let note = "`println!` prints at once and `out` only later, so mixing them reorders the \
                    lines; print everything through `out`, with `writeln!(out, …)` for a format";
        return Ok(Some(note.into()));
    }
    Ok(None)
}

/// What an unoptimised build with checks may use. Sanitizers and backtraces take memory too.
pub fn debug_limits(limits: Limits) -> Limits {
    Limits { time: limits.time * 10, megabytes: limits.megabytes.saturating_mul(4).max(256) }
}

/// A note on the overflow that may be the cause of a wrong answer or a crash.
pub fn overflow_behind(
    judgement: &Judgement,
    rules: &Rules,
    solution: &Solution,
    test: &TestCase,
) -> Option<String> {
    // An `RE` of a run that ended well is an overflow that has been reported already.
    let has_crashed = judgement.verdict == Verdict::RuntimeError && judgement.exit_code != Some(0);
    if judgement.verdict != Verdict::WrongAnswer && !has_crashed {
        return None;
    }
    overflow(rules, solution, test).ok()?
}

/// Runs a Rust solution again with overflow checks, and says where it overflows, if it does.
pub(super) fn overflow(
    rules: &Rules,
    solution: &Solution,
    test: &TestCase,
) -> Result<Option<String>> {
    let Some(Built { folders, source, .. }) = &solution.built else { return Ok(None) };
    if !source.is_rust() {
        return Ok(None);
    }
    // What follows "panicked at": the place on the first line, and the message on the second.
    let panic_with = |profile| -> Result<String> {
        let checked = Solution::compile(folders, source, profile, debug_limits(solution.limits))?
            .required("the build with overflow checks")?;
        let stderr = super::run_unchecked(rules, &checked, test)?.stderr;
        let stderr = String::from_utf8_lossy(&stderr);
        Ok(stderr.split_once("panicked at ").unwrap_or_default().1.to_owned())
    };
    let panic = panic_with(Profile::Checked)?;
    let message = panic.lines().nth(1).unwrap_or_default();
    if !message.ends_with(" with overflow") {
        return Ok(None);
    }

    let mut place = innermost_place(&panic, source);
    if place.is_none() {
        // It overflowed inside the standard library, in `sum` for instance. Only the backtrace of
        // the slower, unoptimised build tells which line of the user's made that call.
        place = innermost_place(&panic_with(Profile::Traced)?, source);
    }
    Ok(Some(match place {
        Some(place) => format!("with overflow checks: {message}, at {place}"),
        None => format!("with overflow checks: {message}"),
    }))
}

/// The first line of the user's that a panic or its backtrace names: `FILE:LINE`, then its code.
fn innermost_place(panic: &str, source: &Source) -> Option<String> {
    let user_files = source.user_files();
    for line in panic.replace('\\', "/").lines() {
        let place = line.trim_start().trim_start_matches("at ").trim_start_matches("./");
        for (name, text) in &user_files {
            let Some(position) = place.strip_prefix(&format!("{name}:")) else { continue };
            let number: usize = position.split(':').next()?.parse().ok()?;
            let code = text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
            return Some(format!("{name}:{number}\n{}", code.trim()));
        }
    }
    None
}
