//! `--with` a file that has only a function.

use std::fs;

use crate::sandbox::{expect, has, repository, skip, Sandbox, PLAIN_JUDGE, PRINTS_OK};

#[track_caller]
fn check(sandbox: &Sandbox, file: &str, text: &str, status: i32, parts: &[&str]) -> String {
    sandbox.write(&format!("crates/{file}"), text);
    sandbox.expect("check", &format!("p '--with={file}'"), status, parts)
}

fn sandbox(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    sandbox.problem("p", "", PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    sandbox.case("p/b", "", "ok");
    sandbox
}

#[test]
fn a_function_is_built_with_its_grader_and_copied_alone() {
    let sandbox = sandbox("grader");
    let function = "//! Mine.\nuse std::fmt;\nfn word() -> impl fmt::Display { \"ok\" }";
    let report = check(&sandbox, "mine.rs", function, 1, &["CE  mine.rs", "no hooks/grader.rs"]);
    assert_eq!(report.matches("CE ").count(), 1, "{report}");

    let grader = "use std::fmt;\npub fn main() { println!(\"{}\", crate::word()) }";
    sandbox.write("crates/p/hooks/grader.rs", grader);
    sandbox.script("bin/pbcopy", "cat >clipboard");
    let mut copy = sandbox.command("check", "p --with mine.rs --copy --jobs 2");
    copy.env("PATH", sandbox.path());
    expect(&mut copy, 0, &["hooks/grader.rs calls its function", "AC  b", "copied p (mine.rs)"]);
    assert_eq!(sandbox.read("crates/clipboard"), function);

    sandbox.write("crates/p/hooks/grader.rs", &grader.replace("{}", "not {}"));
    check(&sandbox, "mine.rs", function, 1, &["WA  a"]);
    check(&sandbox, "mine.rs", "\nfn word() -> u8 { oops }", 1, &["CE ", "mine.rs:2"]);
    assert!(!check(&sandbox, "mine.rs", PRINTS_OK, 0, &[]).contains("grader"));
}

#[test]
fn the_compiler_decides_whether_there_is_a_main() {
    if !has(&["gcc", "javac"]) {
        return;
    }
    let sandbox = sandbox("no main");
    let renamed = "#define start main\nint puts(const char *);\nint start(void) { puts(\"ok\"); }";
    check(&sandbox, "mine.c", renamed, 0, &[]);
    let hidden = "char *word(void) { return \"ok\"; }\n#ifdef LOCAL\nint main(void) {}\n#endif";
    check(&sandbox, "mine.c", hidden, 1, &["CE  mine.c", "no `main`"]);
    let grader = "#include <stdio.h>\nchar *word(void);\nint main(void) { puts(word()); }";
    sandbox.write("crates/p/hooks/grader.c", grader);
    check(&sandbox, "mine.c", hidden, 0, &["hooks/grader.c calls"]);

    let class = "class Solution { /* void main() {} */ }";
    check(&sandbox, "mine.java", class, 1, &["CE  mine.java", "no `main`", "it has grader.c"]);
}

/// A problem with the graders of one of ours, unless the user has removed that.
fn with_graders_of(problem: &str, name: &str) -> Option<Sandbox> {
    let Ok(graders) = fs::read_dir(repository().join("crates").join(problem).join("hooks")) else {
        skip(problem);
        return None;
    };
    let sandbox = Sandbox::new(name);
    sandbox.problem("p", "", PLAIN_JUDGE);
    for grader in graders {
        let grader = grader.unwrap();
        let path = format!("crates/p/hooks/{}", grader.file_name().to_string_lossy());
        sandbox.write(&path, &fs::read_to_string(grader.path()).unwrap());
    }
    Some(sandbox)
}

/// The solutions of these tests print something, and return a number whose digits are the side, the
/// first row's last cell in each grid, and the first cell of the table's last row.
fn puzzle(name: &str) -> Option<Sandbox> {
    let sandbox = with_graders_of("programmers-84021-puzzle", name)?;
    sandbox.case("p/arrays", "[[0,0,1],[0,0,0],[0,0,0]],\r\n[[0,0,0], [0,0,0], [1,0,0]]", "3101");
    let rows = format!("{}0 0 0 0 0 0 0 0 0 1\n", "0 0 0 0 0 0 0 0 0 0\n".repeat(10));
    sandbox.case("p/rows", &format!(" 10\n{rows}{}", "0 0 0 0 0 0 0 0 0 0\n".repeat(9)), "10010");
    Some(sandbox)
}

#[test]
fn the_puzzle_calls_a_function_in_cpp() {
    let Some(sandbox) = puzzle("puzzle cpp").filter(|_| has(&["g++"])) else { return };
    let function = r#"#include <iostream>
        #include <vector>
        using namespace std;
        int link, dup, pipe;
        #define n (int) a.size()
        int solution(const vector<vector<int>> &a, vector<vector<int>> b) {
            cout << "noise" << endl;
            printf("noise");
            return n * 1000 + a[0][n - 1] * 100 + b[0][n - 1] * 10 + b[n - 1][0];
        }"#;
    let report = check(&sandbox, "my piece.cc", function, 0, &["AC  arrays", "AC  rows"]);
    assert!(!report.contains("local headers"), "{report}");
    check(&sandbox, "my piece.cc", "\nint solution() { oops; }", 1, &["my piece.cc:2"]);
}

#[test]
fn the_puzzle_calls_a_function_in_python_unless_the_file_reads_stdin() {
    let Some(sandbox) = puzzle("puzzle python").filter(|_| has(&["python3"])) else { return };
    let function = "import sys; input = sys.stdin.readline\n\
                    def solution(a, b):\n    print('input()')\n    \
                    return len(a) * 1000 + a[0][-1] * 100 + b[0][-1] * 10 + b[-1][0]\n\
                    print('noise')\n";
    check(&sandbox, "mine.py", function, 0, &["AC  arrays", "AC  rows"]);
    check(&sandbox, "mine.py", "def solution(a, b):\n    a[99]", 1, &["RE ", "mine.py\", line 2"]);
    check(&sandbox, "mine.py", "def solve(): pass", 1, &["RE ", "defines no function solution"]);
    for read in ["input()", "open(0).read()", "__import__('sys').stdin.read()"] {
        let program = format!("print(3101 if '[' in {read} else 10010)");
        assert!(!check(&sandbox, "mine.py", &program, 0, &[]).contains("grader"));
    }
}

#[test]
fn the_puzzle_calls_a_function_in_java() {
    let Some(sandbox) = puzzle("puzzle java").filter(|_| has(&["javac", "java"])) else { return };
    let function = r#"class Solution { public int solution(int[][] a, int[][] b) {
        System.out.println("noise");
        int n = a.length;
        return main(n) + a[0][n - 1] * 100 + b[0][n - 1] * 10 + b[n - 1][0];
    } int main(int n) { return n * 1000; } }"#;
    check(&sandbox, "mine.java", function, 0, &["AC  arrays", "AC  rows"]);
    check(&sandbox, "mine.java", &function.replace("a.length", "oops"), 1, &["mine.java:3"]);
    check(&sandbox, "mine.java", &format!("package a; {function}"), 1, &["remove the `package`"]);
}

#[test]
fn the_puzzle_calls_a_function_in_kotlin() {
    let Some(sandbox) = puzzle("puzzle kotlin").filter(|_| has(&["java", "kotlinc"])) else {
        return;
    };
    let function = r#"class Solution { fun solution(a: Array<IntArray>, b: Array<IntArray>): Int {
        println("noise")
        return a.size * 1000 + a[0].last() * 100 + b[0].last() * 10 + b.last()[0]
    } }"#;
    check(&sandbox, "mine.kt", function, 0, &["AC  arrays", "AC  rows"]);
}

#[test]
fn the_ten_queens_check_the_count_that_is_returned() {
    let Some(sandbox) = with_graders_of("ft-ten-queens", "ten").filter(|_| has(&["gcc"])) else {
        return;
    };
    sandbox.case("p/a", "", "ok");
    let function =
        "#include <unistd.h>\nint ft_ten_queens_puzzle(void) { write(1, \"ok\\n\", 3); return 724; }";
    check(&sandbox, "ft.c", function, 0, &["AC "]);
    check(&sandbox, "ft.c", &function.replace("724", "0"), 1, &["WA ", "returned 0"]);
}
