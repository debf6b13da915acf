//! How a checker or an interactor is called and how it answers, for testlib and for Kattis.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::program::{Convention, HookProgram};
use crate::judge::{CheckResult, Score, TextFile};
use crate::process::Run;
use crate::report::{self, Size};
use crate::store::files::cannot;
use crate::Result;

const TESTLIB_OK: i32 = 0;
const TESTLIB_WRONG_ANSWER: i32 = 1;
const TESTLIB_BADLY_FORMED: i32 = 2;
const TESTLIB_JURY_FAILED: i32 = 3;
const TESTLIB_POINTS: i32 = 7;
const TESTLIB_UNEXPECTED_END: i32 = 8;
/// If testlib is compiled for TESTSYS, `_pc(N)` ends with this much more than N.
const TESTSYS_PARTIAL_BASE: i32 = 50;
const KATTIS_ACCEPTED: i32 = 42;
const KATTIS_WRONG_ANSWER: i32 = 43;

pub struct CheckerFiles<'a> {
    pub input: &'a TextFile,
    /// What a checker reads, or the log that testlib's interactor writes.
    pub output: &'a TextFile,
    pub answer: &'a TextFile,
    /// The folder for the messages of a Kattis validator.
    pub feedback: &'a Path,
}

/// For a Kattis validator, this also empties the feedback folder.
pub fn arguments(hook: &HookProgram, files: &CheckerFiles) -> Result<Vec<OsString>> {
    let path = |file: &TextFile| OsString::from(&file.path);
    match &hook.convention {
        Convention::Testlib => Ok(vec![path(files.input), path(files.output), path(files.answer)]),
        Convention::Kattis { flags } => {
            let _ = fs::remove_dir_all(files.feedback);
            fs::create_dir(files.feedback).map_err(cannot("create", files.feedback))?;
            // Validators append file names to the folder's, so it must end with a slash.
            let feedback = files.feedback.join("").into();
            let mut arguments = vec![path(files.input), path(files.answer), feedback];
            arguments.extend(flags.iter().map(OsString::from));
            Ok(arguments)
        }
    }
}

/// What the hook decided. Any ending that its convention does not know is the hook's own failure.
pub fn result(hook: &HookProgram, run: &Run, feedback: &Path) -> Result<CheckResult> {
    let decided = match (run.outcome.exceeded, run.outcome.status.code()) {
        (None, Some(code)) if hook.is_kattis() => kattis_result(hook, code, run, feedback)?,
        (None, Some(code)) => testlib_result(hook, code, run),
        _ => None,
    };
    decided.ok_or_else(|| {
        // `failure` has quoted its stderr already.
        let said = quote(&[&run.stdout, &read(feedback, "judgeerror.txt")]);
        format!("{}\n{said}", hook.failure(run)).trim_end().into()
    })
}

/// As [`result`], where the solution's output was also given as the answer. A testlib checker reads
/// the answer first, and blames the jury for whatever is wrong with it.
pub fn result_on_stand_in(hook: &HookProgram, run: &Run, feedback: &Path) -> Result<CheckResult> {
    if !hook.is_kattis() && run.outcome.status.code() == Some(TESTLIB_JURY_FAILED) {
        return Ok(rejected(hook, quote(&[&run.stderr, &run.stdout])));
    }
    result(hook, run, feedback)
}

fn testlib_result(hook: &HookProgram, code: i32, run: &Run) -> Option<CheckResult> {
    let message = quote(&[&run.stderr, &run.stdout]);
    if let Some(score) = testlib_score(code, &String::from_utf8_lossy(&run.stderr)) {
        return Some(CheckResult::Scored { score, message });
    }
    match code {
        TESTLIB_OK => Some(CheckResult::Accepted),
        TESTLIB_WRONG_ANSWER | TESTLIB_BADLY_FORMED | TESTLIB_UNEXPECTED_END
            if !hook.has_uncaught_exception(run) =>
        {
            Some(rejected(hook, message))
        }
        _ => None,
    }
}

/// `quitp` prints `points X` and ends with 7, and so does `quitpi`, whose X is `points_info=WORDS`.
/// `_pc(N)` prints `partially correct (N)` and ends with N, so only those words tell `_pc(0)` from
/// success, and `_pc(1)` from a wrong answer.
fn testlib_score(code: i32, stderr: &str) -> Option<Score> {
    for line in stderr.lines() {
        if let Some(rest) = line.strip_prefix("partially correct (") {
            let points: i32 = rest.split(')').next()?.parse().ok()?;
            // With another status, these words are only an output that the checker quotes.
            let is_its_status = |base| code == points.wrapping_add(base) % 256;
            if is_its_status(0) || is_its_status(TESTSYS_PARTIAL_BASE) {
                return Some(Score::Points(points.into()));
            }
        }
        if code == TESTLIB_POINTS && line.starts_with("points ") {
            let score = line.split_whitespace().nth(1)?;
            if score.starts_with("points_info=") {
                return Some(Score::InWords);
            }
            return parse_points(score);
        }
    }
    None
}

fn kattis_result(
    hook: &HookProgram,
    code: i32,
    run: &Run,
    feedback: &Path,
) -> Result<Option<CheckResult>> {
    let judge_message = read(feedback, "judgemessage.txt");
    let team_message = read(feedback, "teammessage.txt");
    let message = quote(&[&judge_message, &team_message, &run.stderr, &run.stdout]);
    if code == KATTIS_WRONG_ANSWER {
        return Ok(Some(rejected(hook, message)));
    }
    if code != KATTIS_ACCEPTED {
        return Ok(None);
    }
    for name in ["score.txt", "score_multiplier.txt"] {
        let score = String::from_utf8_lossy(&read(feedback, name)).trim().to_owned();
        if score.is_empty() {
            continue;
        }
        let Some(score) = parse_points(&score) else {
            return Err(format!("{} wrote {score:.40?} into {name}, which is no score", hook.path));
        };
        return Ok(Some(CheckResult::Scored { score, message }));
    }
    Ok(Some(CheckResult::Accepted))
}

fn parse_points(text: &str) -> Option<Score> {
    text.parse().ok().filter(|points: &f64| points.is_finite()).map(Score::Points)
}

fn rejected(hook: &HookProgram, message: String) -> CheckResult {
    if message.is_empty() {
        return CheckResult::Rejected(format!("the {} rejects it", hook.kind));
    }
    CheckResult::Rejected(message)
}

/// A missing file is empty.
fn read(feedback: &Path, name: &str) -> Vec<u8> {
    fs::read(feedback.join(name)).unwrap_or_default()
}

/// A few lines of each text. Real checkers put their reasons in any of several places.
fn quote(texts: &[&[u8]]) -> String {
    let mut lines = Vec::new();
    for text in texts {
        lines.extend(report::stderr(text, Size::LINES).0);
    }
    lines.dedup();
    lines.join("\n")
}
