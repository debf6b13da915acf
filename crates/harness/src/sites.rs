//! How each online judge builds a solution. A problem's site is known by the start of its name.

pub struct Site {
    prefix: &'static str,
    /// The Rust edition of a new problem. One that exists has its own, in its manifest.
    pub edition: Edition,
    pub cpp_standard: &'static str,
    /// The macros that are defined for C and C++.
    pub c_defines: &'static [&'static str],
    /// The names for which Rust's `cfg!` is true.
    pub rust_defines: &'static [&'static str],
    /// The system properties that are `true` for Java and Kotlin.
    pub java_defines: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    Rust2021,
    Rust2024,
}

/// For a site that is not known. Where a known site offers a choice, it keeps these values too.
pub const ANY_SITE: Site = Site {
    prefix: "",
    edition: Edition::Rust2021,
    cpp_standard: "gnu++20",
    c_defines: &[],
    rust_defines: &[],
    java_defines: &[],
};

/// C++23, by the name that older compilers know too.
const CPP_23: &str = "gnu++2b";

const SITES: &[Site] = &[
    Site {
        prefix: "cf-",
        c_defines: &["ONLINE_JUDGE"],
        rust_defines: &["ONLINE_JUDGE"],
        java_defines: &["ONLINE_JUDGE"],
        ..ANY_SITE
    },
    Site {
        prefix: "atcoder-",
        edition: Edition::Rust2024,
        cpp_standard: CPP_23,
        c_defines: &["ONLINE_JUDGE", "ATCODER"],
        java_defines: &["ONLINE_JUDGE"],
        ..ANY_SITE
    },
    Site {
        prefix: "library-checker-",
        edition: Edition::Rust2024,
        cpp_standard: CPP_23,
        c_defines: &["ONLINE_JUDGE"],
        ..ANY_SITE
    },
    Site { prefix: "kattis-", cpp_standard: CPP_23, ..ANY_SITE },
    Site { prefix: "dmoj-", c_defines: &["ONLINE_JUDGE"], ..ANY_SITE },
];

impl Site {
    pub fn of(problem_name: &str) -> &'static Self {
        SITES.iter().find(|site| problem_name.starts_with(site.prefix)).unwrap_or(&ANY_SITE)
    }
}
