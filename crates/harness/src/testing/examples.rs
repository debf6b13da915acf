//! Judges the other solutions of a problem, which are in its `examples/` folder.

use super::{must, Failure, Subject};
use crate::store::cases::Case;
use crate::store::files;
use crate::Problem;

/// Each `examples/<problem>-<verdict>-<mistake>.rs` first fails with the verdict in its name, and
/// `examples/<problem>-textbook.rs` passes the samples.
pub fn assert_examples_rejected(problem: &Problem, folder: &str) {
    let Some(subject) = Subject::if_solved(problem, folder) else { return };
    let problem_name = &subject.folders.name;
    let files = must(files::list(&subject.folders.sources.join("examples")));
    let names: Vec<_> = files.iter().filter_map(|file| file.strip_suffix(".rs")).collect();
    if names.is_empty() {
        subject.note("there is no solution in examples/ to judge");
    }
    for name in names {
        let path = format!("examples/{name}.rs");
        let mut cases = subject.cases();
        if name == format!("{problem_name}-textbook") {
            cases.retain(Case::is_sample);
            assert!(!cases.is_empty(), "there is no sample to try {name} on");
            if let Some(failure) = subject.first_failure(&path, &cases) {
                panic!("{name} fails:\n{}", failure.report);
            }
            continue;
        }
        let Some(Failure { verdict, report }) = subject.first_failure(&path, &cases) else {
            panic!("{name} passes every case");
        };
        let prefix = format!("{problem_name}-{}-", verdict.to_string().to_lowercase());
        assert!(
            name.starts_with(&prefix),
            "by its verdict, {name} should start with {prefix}\n{report}"
        );
    }
}
