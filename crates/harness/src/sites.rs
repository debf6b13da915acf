//! How each online judge builds, runs and compares a solution. A problem's site is known by the
//! start of its name.

pub struct Site {
    prefix: &'static str,
    /// What a report calls it.
    pub name: &'static str,
    /// The Rust edition of a new problem. One that exists has its own, in its manifest.
    pub edition: Edition,
    /// The release of Rust that it has.
    pub rust_version: Option<&'static str>,
    pub rust_flags: &'static [&'static str],
    /// The names for which Rust's `cfg!` is true.
    pub rust_defines: &'static [&'static str],
    /// The standard, and any other flags. C++23 is `2b`, the name that older compilers know too.
    pub cpp_flags: &'static [&'static str],
    /// The macros that are defined for C and C++.
    pub c_defines: &'static [&'static str],
    /// The system properties of Java and Kotlin, with their values.
    pub java_defines: &'static [&'static str],
    /// Whether it saves a Java source as `Main.java`.
    pub wants_class_main: bool,
    pub python_flags: &'static [&'static str],
    /// The stack, in megabytes, where it is known to end before the memory limit does.
    pub stack: Option<u64>,
    pub java_stack: Option<u64>,
    /// The largest source that it takes, in bytes.
    pub source_limit: Option<usize>,
    /// How a new import compares outputs, unless its source says otherwise.
    pub comparison: Option<Comparison>,
    pub allowances: &'static [Allowance],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    Rust2021,
    Rust2024,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    Words,
    WordsAnyCase,
    WordsOfEachLine,
    Baekjoon,
}

/// What runs a program.
#[derive(Clone, Copy, PartialEq)]
pub enum Runtime {
    Native,
    Jvm,
    CPython,
    PyPy,
}

/// A site's larger limits for a slower runtime. Each is a factor, and what is added after that.
pub struct Allowance {
    pub runtime: Runtime,
    pub seconds: (u32, u64),
    pub megabytes: (u64, u64),
}

/// The smallest that any site is known to have, and so the one to assume.
const USUAL_SOURCE_LIMIT: usize = 64_000;

/// For a site that is not known. Where a known site offers a choice, it keeps these values too.
const ANY_SITE: Site = Site {
    prefix: "",
    name: "its judge",
    edition: Edition::Rust2021,
    rust_version: None,
    rust_flags: &[],
    rust_defines: &[],
    cpp_flags: &["-std=gnu++20"],
    c_defines: &[],
    java_defines: &[],
    wants_class_main: false,
    python_flags: &[],
    stack: None,
    java_stack: None,
    source_limit: None,
    comparison: None,
    allowances: &[],
};

/// Hooks are written for no site. They get the newest standard, which imported ones may need.
pub const FOR_HOOKS: Site = Site { cpp_flags: &["-std=gnu++2b"], ..ANY_SITE };

const SITES: &[Site] = &[
    Site {
        prefix: "boj-",
        name: "Baekjoon",
        rust_version: Some("1.73"),
        c_defines: &["ONLINE_JUDGE", "BOJ"],
        java_defines: &["ONLINE_JUDGE=1", "BOJ=1"],
        wants_class_main: true,
        java_stack: Some(512),
        comparison: Some(Comparison::Baekjoon),
        // It also gave Rust 16 MB more, which would put a note on every check of our own language.
        allowances: &[
            Allowance { runtime: Runtime::Jvm, seconds: (2, 1), megabytes: (2, 16) },
            Allowance { runtime: Runtime::CPython, seconds: (3, 2), megabytes: (2, 32) },
            Allowance { runtime: Runtime::PyPy, seconds: (3, 2), megabytes: (2, 128) },
        ],
        ..ANY_SITE
    },
    Site {
        prefix: "cf-",
        name: "Codeforces",
        rust_version: Some("1.89"),
        rust_defines: &["ONLINE_JUDGE"],
        cpp_flags: &["-std=c++20"],
        c_defines: &["ONLINE_JUDGE"],
        java_defines: &["ONLINE_JUDGE=true"],
        stack: Some(256),
        java_stack: Some(64),
        source_limit: Some(64_000),
        ..ANY_SITE
    },
    Site {
        prefix: "atcoder-",
        name: "AtCoder",
        edition: Edition::Rust2024,
        rust_version: Some("1.89"),
        rust_defines: &["atcoder"],
        cpp_flags: &[
            "-std=gnu++2b",
            "-march=native",
            "-fconstexpr-depth=1024",
            "-fconstexpr-loop-limit=524288",
            "-fconstexpr-ops-limit=2097152",
        ],
        c_defines: &["ONLINE_JUDGE", "ATCODER"],
        java_defines: &["ONLINE_JUDGE=true"],
        wants_class_main: true,
        python_flags: &["-X", "int_max_str_digits=0"],
        source_limit: Some(512 << 10),
        ..ANY_SITE
    },
    Site {
        prefix: "cses-",
        name: "CSES",
        rust_version: Some("1.75"),
        cpp_flags: &["-std=c++20"],
        source_limit: Some(128_000),
        ..ANY_SITE
    },
    Site {
        prefix: "kattis-",
        name: "Kattis",
        rust_version: Some("1.85"),
        rust_flags: &["-Ctarget-cpu=native"],
        cpp_flags: &["-std=gnu++2b"],
        java_stack: Some(64),
        source_limit: Some(128 << 10),
        comparison: Some(Comparison::WordsAnyCase),
        ..ANY_SITE
    },
    Site {
        prefix: "dmoj-",
        name: "DMOJ",
        rust_version: Some("1.83"),
        cpp_flags: &["-std=c++20", "-march=native"],
        c_defines: &["ONLINE_JUDGE"],
        java_stack: Some(128),
        source_limit: Some(65_536),
        comparison: Some(Comparison::WordsOfEachLine),
        ..ANY_SITE
    },
    Site {
        prefix: "library-checker-",
        name: "Library Checker",
        edition: Edition::Rust2024,
        rust_version: Some("1.94"),
        cpp_flags: &["-std=c++2b", "-march=native"],
        c_defines: &["ONLINE_JUDGE", "EVAL"],
        wants_class_main: true,
        java_stack: Some(1024),
        source_limit: Some(1 << 20),
        ..ANY_SITE
    },
];

impl Site {
    pub fn of(problem_name: &str) -> &'static Self {
        SITES.iter().find(|site| problem_name.starts_with(site.prefix)).unwrap_or(&ANY_SITE)
    }

    pub fn largest_source(&self) -> usize {
        self.source_limit.unwrap_or(USUAL_SOURCE_LIMIT)
    }
}
