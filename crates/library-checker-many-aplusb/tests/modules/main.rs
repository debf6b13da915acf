//! Holds the modules of both templates to the results of the standard library.
//!
//! Each module is compiled with `echo.rs` as its `solve`, and run as a program.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, thread};

use harness::Rng;

use paste::{Module, Scratch};
use program::{Feed, Program};
use random::{INTEGERS, ODD_WORDS};

mod model;
#[path = "../paste/mod.rs"]
mod paste;
mod program;
mod random;

const ECHO: &str = include_str!("echo.rs");
const PATIENCE: Duration = Duration::from_secs(30);

/// It is one test, so that each program is compiled once under any test runner.
#[test]
fn every_module_agrees_with_the_standard_library() {
    let scratch = Scratch::new();
    for module in Module::ALL {
        println!("trying {module:?}");
        let flags = ["-Cdebug-assertions", "-Coverflow-checks"];
        let program = &Program(scratch.compile("echo", &module.source_with(ECHO), &flags));
        follows_random_calls(program);
        meets_odd_words_among_plain_ones(program);
        meets_odd_words_of_the_same_length(program);
        meets_gaps_of_every_width(program);
        knows_the_range_of_each_type(program);
        prints_numbers_near_round_ones(program);
        reads_large_files(program);
        goes_on_where_stdin_was_left(program);
        walks_through_millions_of_blank_lines(program);
        names_the_read_that_failed(program);
        names_the_read_that_the_system_refused(program);
        answers_before_more_arrives(program);
        shows_a_terminal_each_line_at_once(program);
        keeps_what_was_printed_before_a_panic(program);
        ends_quietly_when_stdout_is_closed(program);
    }
}

fn follows_random_calls(program: &Program) {
    for seed in 0..32 {
        let rng = &mut Rng::new(seed);
        let input = random::input(rng);
        let calls = random::calls(rng, &input);
        let feed = if seed % 2 == 0 { Feed::Pipe { seed } } else { Feed::File };
        program.assert_agrees(&calls, &input, feed);
    }
}

/// Reads `middle` after enough of `plain` that a batch meets it.
fn read_among(program: &Program, call: &str, plain: &str, middle: &str) {
    let count = 700 / plain.len();
    let side = format!("{plain} ").repeat(count);
    let input = format!("{side}{middle} {side}");
    program.assert_agrees(&[(call, 2 * count + 1)], input.as_bytes(), Feed::File);
}

/// A run fails at most once, so random runs alone would leave most refusals untried.
fn meets_odd_words_among_plain_ones(program: &Program) {
    for word in ODD_WORDS.split(' ') {
        read_among(program, "i64", "7", word);
        read_among(program, "i64", "123456789", word);
        read_among(program, "u32", "12", word);
        read_among(program, "char", "x", word);
        read_among(program, "f64", "12", word);
        let lines = "12\r\n".repeat(200);
        let input = format!("{lines}{word}\r\n{lines}");
        program.assert_agrees(&[("u32", 401)], input.as_bytes(), Feed::File);
    }
}

/// Both the vector and the portable code have a shortcut for words that are all of one length.
fn meets_odd_words_of_the_same_length(program: &Program) {
    for length in [3, 10, 19] {
        let plain = "1".repeat(length);
        read_among(program, "i64", &plain, &"9".repeat(length));
        for odd in [" ", "/", ":", "!"] {
            for place in [0, 1, length - 1] {
                let word = format!("{}{odd}{}", &plain[..place], &plain[place + 1..]);
                read_among(program, "i64", &plain, &word);
            }
        }
    }
    // One of these puts the false separator at the very end of a batch.
    for count in 100..130 {
        let input = format!("{}111!{}", "111 ".repeat(count), "111 ".repeat(100));
        program.assert_agrees(&[("i64", count + 100)], input.as_bytes(), Feed::File);
    }
}

/// The vector code knows the distance between two words only modulo 64.
fn meets_gaps_of_every_width(program: &Program) {
    for width in [14, 15, 29, 30, 61, 62, 64, 70, 126, 130] {
        read_among(program, "i64", "12", &format!("{}34", " ".repeat(width)));
    }
    for digits in [16, 17, 31, 32, 63, 64, 66, 130] {
        read_among(program, "i64", "12", &format!("1{}", "0".repeat(digits - 1)));
    }
}

fn knows_the_range_of_each_type(program: &Program) {
    for call in INTEGERS {
        let bits = call[1..].parse().unwrap_or(usize::BITS);
        let unsigned_max = u128::MAX >> (128 - bits);
        let (least_size, most) = if call.starts_with('i') {
            (unsigned_max / 2 + 1, unsigned_max / 2)
        } else {
            (0, unsigned_max)
        };
        // `most + 1` may not fit. It is a power of two, so it differs only in the last digit.
        let above = format!("{}{}", most / 10, most % 10 + 1);
        let below = format!("-{}", least_size + 1);
        for word in [most.to_string(), above, format!("-{least_size}"), below] {
            read_among(program, call, "12", &word);
        }
    }
    read_among(program, "u64", "12", &((1_u128 << 64) + 5).to_string());
}

/// A quotient that is estimated goes wrong, if anywhere, next to a multiple of the divisor. The
/// largest number in a batch chooses the method, so each limit gets batches of its own.
fn prints_numbers_near_round_ones(program: &Program) {
    let rng = &mut Rng::new(1);
    for limit in [8, 10, 11, 1 << 32, 1 << 33, 1 << 53, 10_u128.pow(16), 1 << 63, 1 << 64] {
        let mut sizes = Vec::new();
        for _ in 0..500 {
            let unit = 10_u128.pow(rng.range(0..=16) as u32);
            let round = random::number(rng, 21) % limit / unit * unit;
            sizes.extend([round.saturating_sub(1), round, limit - 1]);
        }
        let mut unsigned = String::new();
        let mut signed = String::new();
        for size in &sizes {
            unsigned += &format!("{size} ");
            signed += &format!("{}{size} ", rng.pick(&["", "-"]));
        }
        program.assert_agrees(&[("u64", sizes.len())], unsigned.as_bytes(), Feed::File);
        program.assert_agrees(&[("row", sizes.len() / 3)], signed.as_bytes(), Feed::File);
    }
}

/// The fast module reads the first 64 KB of a file, and then looks at 2 MB at a time.
fn reads_large_files(program: &Program) {
    let numbers = "1234567890123 ".repeat(1000);
    let gap = " ".repeat((2 << 20) + (1 << 16) - numbers.len() / 2);
    // It ends with a page, in the middle of a word.
    let mut input = gap + &numbers;
    input += &"x".repeat((2 << 20) + (2 << 16) - input.len());
    let calls = [("i64", 1000), ("bytes", 1), ("is_done", 2), ("i64", 1)];
    program.assert_agrees(&calls, input.as_bytes(), Feed::File);
}

/// Another process, or `solve` itself through `io::stdin()`, may have read the first bytes.
fn goes_on_where_stdin_was_left(program: &Program) {
    let mut input = String::new();
    for number in 0..40_000 {
        input += &format!("{number}\n");
    }
    // The buffer of `io::stdin()` holds 8 KB. The 2,000 lines refill it once.
    for lines in [0, 1, 2000, 39_999] {
        let calls = [("stdin line", lines), ("i64", 40_000 - lines), ("is_done", 2)];
        for feed in [Feed::File, Feed::PartlyReadFile] {
            program.assert_agrees(&calls, input.as_bytes(), feed);
        }
    }
}

/// If `is_done` looked at all the blank lines ahead each time, this would take hours.
fn walks_through_millions_of_blank_lines(program: &Program) {
    let count = 3_000_000;
    let mut child = program.spawn(&[("count lines", 1)], Stdio::piped());
    let replies = replies_of(&mut child);
    let mut stdin = child.stdin.take().unwrap();
    let input = "\n".repeat(count) + "last\n\n";
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let reply = replies.recv_timeout(4 * PATIENCE);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(reply, Ok((count + 1).to_string()));
}

fn names_the_read_that_failed(program: &Program) {
    let long_word = "x".repeat(1000);
    let cut_word = format!("expected u8, found {:?}…", &long_word[..30]);
    let failures: [(&str, &[u8], &str); 16] = [
        ("i64", b"", "expected i64, found the end of the input"),
        ("i64", b"1x", r#"expected i64, found "1x""#),
        ("u8", b"256", r#"expected u8, found "256""#),
        ("u8", long_word.as_bytes(), &cut_word),
        ("f64", b"1,5", r#"expected f64, found "1,5""#),
        ("char", "한글".as_bytes(), r#"expected one character, found "한글""#),
        ("chars", b"a\xFF", "expected a word of text, found \"a\u{FFFD}\""),
        ("bytes", b" \n", "expected a word, found the end of the input"),
        ("index", b"0", r#"expected an index from 1, found "0""#),
        ("index", b"-1", r#"expected an index from 1, found "-1""#),
        ("array", b"1 2 three", r#"expected i32, found "three""#),
        ("tuples", b"1 2 3 x", r#"expected f64, found "x""#),
        ("endless vec", b"1 2", "expected i64, found the end of the input"),
        ("line", b"", "expected a line of text, found the end of the input"),
        ("line", b"\xFF\n", "expected a line of text, found \"\u{FFFD}\\n\""),
        ("in a module", b"x", r#"expected i16, found "x""#),
    ];
    for (call, input, cause) in failures {
        let ended = program.run(&[(call, 1)], input, Feed::File);
        let stderr = String::from_utf8(ended.stderr).unwrap();
        assert_eq!(stderr, format!("error: {}: {cause}\n", place_of(call)));
        assert_eq!(ended.status.code(), Some(1));
    }
}

fn names_the_read_that_the_system_refused(program: &Program) {
    if !cfg!(unix) {
        return;
    }
    let folder = File::open(env!("CARGO_MANIFEST_DIR")).unwrap();
    let ended = program.spawn(&[("is_done", 1)], folder).wait_with_output().unwrap();
    let stderr = String::from_utf8(ended.stderr).unwrap();
    assert!(stderr.starts_with(&format!("error: {}: ", place_of("is_done"))), "{stderr}");
    assert_eq!(ended.status.code(), Some(1));
}

/// The last line of `echo.rs` that names a call is the one that makes it.
fn place_of(call: &str) -> String {
    let lines: Vec<&str> = ECHO.lines().collect();
    let index = lines.iter().rposition(|line| line.contains(&format!("{call:?}"))).unwrap();
    format!("echo.rs:{}", index + 1)
}

/// The lines that a program prints, as they come.
fn replies_of(child: &mut Child) -> Receiver<String> {
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, replies) = mpsc::channel();
    thread::spawn(move || {
        for line in stdout.lines() {
            let _ = sender.send(line.unwrap());
        }
    });
    replies
}

/// Each reply must come while the pipe is open and holds nothing more.
fn answers_before_more_arrives(program: &Program) {
    let dialogue = [
        ("empty row", "", ""),
        ("i64", "\u{feff}-5\n", "-5"),
        ("f64", "2.5 ", "2.5"),
        ("line", "\r\n two words\r\n", "\" two words\""),
        ("is_done", "\n x", "more"),
        ("line", "", "\"\""),
        ("char", "\n", "x"),
    ];
    let mut calls = Vec::new();
    for (call, ..) in dialogue {
        calls.extend([(call, 1), ("flush", 1)]);
    }
    let mut child = program.spawn(&calls, Stdio::piped());
    let replies = replies_of(&mut child);
    for (call, question, answer) in dialogue {
        for byte in question.bytes() {
            child.stdin.as_mut().unwrap().write_all(&[byte]).unwrap();
            thread::sleep(Duration::from_millis(1));
        }
        assert_eq!(replies.recv_timeout(PATIENCE).expect(call), answer);
    }
    assert!(child.wait().unwrap().success());
}

/// The `script` of util-linux gives the program a terminal. Nothing here calls `flush`.
fn shows_a_terminal_each_line_at_once(program: &Program) {
    if !cfg!(target_os = "linux") {
        return;
    }
    let mut script = Command::new("script");
    script.args(["-qec", r#""$ECHO" 'i64*1' 'row*1' 'String*1' 'bytes*1' 'i64*1'"#, "/dev/null"]);
    script.env("ECHO", &program.0).env("SHELL", "/bin/sh");
    let Ok(mut child) = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn() else {
        assert!(env::var_os("CI").is_none(), "`script` is not installed");
        return;
    };
    let replies = replies_of(&mut child);
    let dialogue = [("+1", "1"), ("+2 3 -4", "2 3 -4"), (" a", "a"), (" b", "b"), ("+5", "5")];
    for (question, answer) in dialogue {
        writeln!(child.stdin.as_mut().unwrap(), "{question}").unwrap();
        // The terminal first echoes what was typed.
        assert_eq!(replies.recv_timeout(PATIENCE).unwrap(), question);
        assert_eq!(replies.recv_timeout(PATIENCE).expect(question), answer);
    }
    assert!(child.wait().unwrap().success());
}

fn keeps_what_was_printed_before_a_panic(program: &Program) {
    let ended = program.run(&[("String", 1), ("u8", 1), ("panic", 1)], b"a 1 2\n", Feed::File);
    assert_eq!(ended.status.code(), Some(101));
    assert_eq!(ended.stdout, b"a\n1\n");
    assert!(String::from_utf8(ended.stderr).unwrap().contains("there is no call panic"));
}

fn ends_quietly_when_stdout_is_closed(program: &Program) {
    let mut child = program.spawn(&[("empty row", i32::MAX as usize)], Stdio::null());
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success());
    assert_eq!(ended.stderr, b"");
}
