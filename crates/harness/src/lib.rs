//! A local judge, stress tester and benchmark for the problems of this workspace.
//!
//! A problem describes itself by handing a [`Problem`] to [`judge!`] in its `tests/judge.rs`.
//! The pages in this crate's `docs/` give the verdicts, the hooks and the form of the judge data.

#![deny(unsafe_code)]
#![allow(unexpected_cfgs)] // The scripts set `text_is_a_crate`, and CI `macos_backend`.

mod build;
mod cli;
mod commands;
mod import;
mod judge;
mod problem;
mod process;
mod report;
mod rng;
mod shrink;
mod sites;
mod store;
mod stress;
pub mod testing;
#[cfg(not(text_is_a_crate))]
mod text;
#[cfg(text_is_a_crate)]
extern crate text;

#[doc(hidden)]
pub use cli::{judge_main, main};
pub use problem::{Checker, Generator, Limits, Problem, Shrinker, Solver, Validator, Workload};
pub use rng::Rng;
pub use text::lines::{baekjoon_default, same_words_in_each_line};
pub use text::words::{floats_within, kattis_default, same_words, same_words_any_case};

/// An error says why a check could not be made. What is wrong with a solution is a verdict instead.
type Result<T> = std::result::Result<T, String>;

/// Makes `tests/judge.rs` both a set of tests for Cargo and the judge program of the scripts.
#[macro_export]
macro_rules! judge {
    ($problem:expr) => {
        fn problem() -> $crate::Problem {
            $problem
        }

        #[cfg(not(test))]
        fn main() -> std::process::ExitCode {
            $crate::judge_main(&problem())
        }

        #[test]
        fn submission_passes_the_judge_data() {
            $crate::testing::assert_accepted(&problem(), env!("CARGO_MANIFEST_DIR"));
        }

        #[test]
        fn judge_data_is_legal_and_agrees_with_the_oracle() {
            $crate::testing::assert_data_is_sound(&problem(), env!("CARGO_MANIFEST_DIR"));
        }

        #[test]
        fn known_wrong_solutions_get_their_verdicts() {
            $crate::testing::assert_examples_rejected(&problem(), env!("CARGO_MANIFEST_DIR"));
        }

        #[test]
        fn submission_survives_a_short_stress_run() {
            $crate::testing::assert_survives_stress(&problem(), env!("CARGO_MANIFEST_DIR"));
        }
    };
}
