//! `--with FILE`, in each language.

use crate::sandbox::{expect, has, Sandbox, PLAIN_JUDGE, PRINTS_OK};

fn sandbox(name: &str) -> Sandbox {
    let sandbox = Sandbox::new(name);
    sandbox.problem("p", "", PLAIN_JUDGE);
    sandbox.case("p/a", "", "ok");
    sandbox
}

#[track_caller]
fn check(sandbox: &Sandbox, (file, text): (&str, &str), flags: &str, status: i32, parts: &[&str]) {
    sandbox.write(&format!("crates/{file}"), text);
    sandbox.expect("check", &format!("p '--with={file}' {flags}"), status, parts);
}

#[test]
fn a_file_is_compiled_unless_it_is_a_script_or_part_of_a_command() {
    let sandbox = sandbox("rust");
    check(&sandbox, ("-my $(file).rs", PRINTS_OK), "", 0, &["AC "]);
    check(&sandbox, ("mine.rs", "fn main() { oops }"), "", 1, &["CE  a", "mine.rs:1"]);
    sandbox.expect("check", "p --with 'echo ok # mine.rs'", 0, &[]);
    sandbox.script("crates/script.rs", "echo ok");
    sandbox.expect("check", "p --with ./script.rs", 0, &[]);

    // A stub for a compiler that is not installed, as macOS has them.
    sandbox.write("crates/mine.java", "class Mine {}");
    sandbox.script("bin/javac", "echo no Java here >&2; exit 1");
    let mut command = sandbox.command("check", "p --with mine.java");
    assert!(
        !expect(command.env("PATH", sandbox.path()), 2, &["javac", "no Java here"]).contains("CE ")
    );
}

#[test]
fn c_and_cpp_follow_their_headers_and_debug_with_sanitizers() {
    if !has(&["gcc", "g++"]) {
        return;
    }
    let sandbox = sandbox("c");
    sandbox.write("lib/outer.h", "#include \"inner.h\"");
    sandbox.write("lib/inner.h", "#define WORD \"ok\"");
    let text = "#include <cstdio>\n#include \"../lib/outer.h\"\nint main() { std::puts(WORD); }";
    check(&sandbox, ("mine.cpp", text), "", 0, &["local headers"]);
    sandbox.write("lib/inner.h", "#define WORD \"no\"");
    check(&sandbox, ("mine.cpp", text), "", 1, &["WA "]);
    // A compiled program may well have the name of a header.
    sandbox.write("crates/cstdio", "no header");
    check(
        &sandbox,
        ("narrow.cpp", "#include <cstdio>\nint main() { int a[] = {1e9}; }"),
        "",
        1,
        &["CE ", "narrow"],
    );
    check(
        &sandbox,
        ("mine.cpp", "#include <cstdio>\nint main() { std::puts(\"ok\"); }"),
        "",
        0,
        &[],
    );
    check(&sandbox, ("mine.cc", "int helper(); int main() { helper(); }"), "", 1, &["CE "]);

    let text = "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char **v) {\n\
                volatile char *a = malloc(1); a[n] = 0; puts(\"ok\"); }";
    check(&sandbox, ("mine.c", text), "", 0, &[]);
    check(&sandbox, ("mine.c", text), "--debug", 1, &["unused", "RE ", "overflow", "mine.c:4"]);
}

#[test]
fn java_recurses_deeply_collects_in_time_and_names_its_exception() {
    if !has(&["javac", "java"]) {
        return;
    }
    let sandbox = sandbox("java");
    let text = r#"package any; class Other {} public class Main {
        static int down(int n, int[] last) { return n == 0 ? last[0] : down(n - 1, last) + 1; }
        static Object kept;
        public static void main(String[] words) throws Exception {
            int mode = System.in.read();
            for (int i = 0; i < 400; i++) kept = new byte[1 << (mode == 'h' ? 30 : 20)];
            if (down(300000, new int[mode == 't' ? 0 : 1]) == 300000) System.out.println("ok");
        }
    }"#;
    sandbox.case("p/b", "throw", "ok");
    sandbox.case("p/c", "hog", "ok");
    let parts = ["AC  a", "RE  b", "ArrayIndexOutOfBoundsException", "Main.java:2", "MLE c"];
    check(&sandbox, ("mine.java", text), "--memory-limit 128", 1, &parts);

    // A comment in CP949, as a Korean Windows saves it.
    let text = b"class Main { public static void main(String[] words) {} } // \xc7\xd1\xb1\xdb";
    std::fs::write(sandbox.0.join("crates/mine.java"), text).unwrap();
    sandbox.expect("check", "p --with mine.java", 1, &["CE ", "save it as UTF-8"]);
}

#[test]
fn java_starts_the_right_class_in_any_locale() {
    if !has(&["javac", "java"]) {
        return;
    }
    let sandbox = Sandbox::new("java classes");
    sandbox.problem("cf-1-a", "", PLAIN_JUDGE);
    sandbox.case("cf-1-a/a", "", "0.5 true");
    let text = r#"class A { static char brace = '{'; static long big = 1L << 40; void main() {} }
        class Solver {
            void main() { System.out.printf("%.1f %s%n", 0.5, System.getProperty("ONLINE_JUDGE")); }
            public static void main(String[] words) {
                new Runnable() { public void run() { new Solver().main(); } }.run();
            }
        }"#;
    sandbox.write("crates/mine.java", text);
    let mut check = sandbox.command("check", "--with mine.java");
    expect(check.env("JAVA_TOOL_OPTIONS", "-Duser.language=ru -Duser.country=RU"), 0, &["AC "]);
}

#[test]
fn kotlin_is_compiled_and_run() {
    if !has(&["java", "kotlinc"]) {
        return;
    }
    let sandbox = sandbox("kotlin");
    check(
        &sandbox,
        ("my sum.kt", "fun main() { println(listOf('o', 'k').joinToString(\"\")) }"),
        "",
        0,
        &["AC "],
    );
}

#[test]
fn the_environment_chooses_compilers_and_no_build_outlives_a_header() {
    if !has(&["gcc", "g++", "python3"]) {
        return;
    }
    let sandbox = sandbox("environment");
    let check = |file: &str, variables: &[(&str, &str)], status| {
        let mut command = sandbox.command("check", &format!("p --with {file}"));
        expect(command.envs(variables.iter().copied()), status, &[]);
    };
    sandbox.write("crates/mine.c", "#include <stdio.h>\nint main() { puts(WORD); }");
    sandbox.write(
        "crates/mine.cpp",
        "#include <stdio.h>\n#include \"word.h\"\nint main() { puts(WORD); }",
    );
    check("mine.c", &[("CC", "gcc -DWORD=\"ok\"")], 0);
    check("mine.c", &[("CFLAGS", "-DWORD=\"ok\"")], 0);
    check("mine.c", &[("CFLAGS", "-DWORD=\"no\"")], 1);
    check("mine.cpp", &[("CXX", "no-such-compiler")], 2);

    let search_path = [("CPLUS_INCLUDE_PATH", "../my headers")];
    for (header, word, status) in
        [("my headers", "ok", 0), ("my headers", "no", 1), ("crates", "ok", 0)]
    {
        sandbox.write(&format!("{header}/word.h"), &format!("#define WORD \"{word}\""));
        check("mine.cpp", &search_path, status);
    }

    // A header may also come to matter only by appearing.
    let text = "#include <stdio.h>\n#if __has_include(\"local.h\")\n#include \"local.h\"\n#endif\nint main() { puts(WORD); }";
    sandbox.write("crates/mine.c", text);
    check("mine.c", &[("CFLAGS", "-DWORD=\"ok\"")], 0);
    sandbox.write("crates/local.h", "#undef WORD\n#define WORD \"no\"");
    check("mine.c", &[("CFLAGS", "-DWORD=\"ok\"")], 1);

    sandbox.write("crates/mine.py", "assert False\nprint('ok')");
    check("mine.py", &[("PYTHON", "python3 -O")], 0);
    check("mine.py", &[("PYTHON", "python3")], 1);
}

#[test]
#[cfg(target_os = "linux")] // On a Mac, `g++` is this very compiler.
fn the_header_of_all_headers_is_there_for_clang_and_libcxx() {
    if !has(&["clang++"]) {
        return;
    }
    let sandbox = sandbox("libc++");
    let text = "#include <bits/stdc++.h>\nint main() { std::cout << std::vector<std::string>{\"ok\"}[0]; }";
    sandbox.write("crates/mine.cpp", text);
    let mut check = sandbox.command("check", "p --with mine.cpp");
    // Where libc++ is not installed, this asks for a program that cannot be built.
    let report = check.env("CXX", "clang++").env("CXXFLAGS", "-stdlib=libc++").output().unwrap();
    let lacks_libcxx = String::from_utf8_lossy(&report.stderr).contains("even on an empty program");
    if lacks_libcxx {
        return crate::sandbox::skip("libc++");
    }
    expect(&mut check, 0, &["AC "]);
}

#[test]
fn python_has_compile_errors_too() {
    if !has(&["python3"]) {
        return;
    }
    let sandbox = sandbox("python");
    sandbox.write("crates/words.py", "WORD = 'ok'");
    check(&sandbox, ("mine.py", "import words\nprint(words.WORD)"), "", 0, &["imports words.py"]);
    sandbox.write("crates/mine.py", "import sys # import words\nprint('ok')");
    assert!(!sandbox.expect("check", "p --with mine.py", 0, &[]).contains("note"));
    check(
        &sandbox,
        ("mine.py", "print('ok', file=open('/dev/null', 'w', encoding='utf-8'))"),
        "",
        1,
        &["named file"],
    );
    check(&sandbox, ("mine.py", "print('ok'"), "", 1, &["CE ", "SyntaxError"]);
    check(&sandbox, ("mine.py", "print(ok)"), "", 1, &["RE ", "NameError"]);
    assert_eq!(sandbox.list("crates"), ["harness", "mine.py", "p", "words.py"]);
}
