//! Runs `echo.rs`, and holds it to the model.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Output, Stdio};
use std::thread;
use std::time::Duration;

use harness::Rng;

use crate::model::Model;

/// Names of calls in `echo.rs`, each with how often to make it.
pub type Calls<'a> = &'a [(&'a str, usize)];

/// How the input reaches the program.
#[derive(Clone, Copy, Debug)]
pub enum Feed {
    File,
    /// A file whose first bytes someone else has already read.
    PartlyReadFile,
    /// A pipe, in pieces of random sizes with a pause after each.
    Pipe {
        seed: u64,
    },
}

pub struct Program(pub PathBuf);

impl Program {
    pub fn spawn(&self, calls: Calls, stdin: impl Into<Stdio>) -> Child {
        let mut command = Command::new(&self.0);
        for (call, count) in calls {
            command.arg(format!("{call}*{count}"));
        }
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub fn run(&self, calls: Calls, input: &[u8], feed: Feed) -> Output {
        let child = match feed {
            Feed::File => self.spawn(calls, self.file_after(b"", input)),
            Feed::PartlyReadFile => self.spawn(calls, self.file_after(b"already read ", input)),
            Feed::Pipe { seed } => {
                let mut child = self.spawn(calls, Stdio::piped());
                let stdin = child.stdin.take().unwrap();
                let input = input.to_vec();
                thread::spawn(move || write_in_pieces(stdin, &input, seed));
                child
            }
        };
        child.wait_with_output().unwrap()
    }

    /// A file that holds `skipped` and then `input`, opened at the start of `input`.
    fn file_after(&self, skipped: &[u8], input: &[u8]) -> File {
        let path = self.0.with_extension("in");
        fs::write(&path, [skipped, input].concat()).unwrap();
        let mut file = File::open(path).unwrap();
        file.seek(SeekFrom::Start(skipped.len() as u64)).unwrap();
        file
    }

    /// Checks that the program prints what the model does, and fails if and where it does.
    pub fn assert_agrees(&self, calls: Calls, input: &[u8], feed: Feed) {
        let mut expected = Vec::new();
        let must_fail = predict(calls, input, &mut expected).is_none();
        let ended = self.run(calls, input, feed);
        let stderr = String::from_utf8(ended.stderr).unwrap();
        let context = format!("{feed:?}, {calls:?}: {stderr}");

        let expected_lines = expected.split(|&byte| byte == b'\n');
        let found_lines = ended.stdout.split(|&byte| byte == b'\n');
        for (number, (expected, found)) in expected_lines.zip(found_lines).enumerate() {
            assert!(
                expected == found,
                "line {}: expected {}, found {}; {context}",
                number + 1,
                expected.escape_ascii(),
                found.escape_ascii(),
            );
        }
        assert_eq!(ended.stdout.len(), expected.len(), "{context}");

        if must_fail {
            assert_eq!(ended.status.code(), Some(1), "{context}");
            assert!(stderr.starts_with("error: ") && stderr.len() < 200, "{context}");
            assert_eq!(stderr.lines().count(), 1, "{context}");
        } else {
            assert!(ended.status.success() && stderr.is_empty(), "{context}");
        }
    }
}

/// Appends what the calls print. Returns `None` if one of them must fail.
fn predict(calls: Calls, input: &[u8], output: &mut Vec<u8>) -> Option<()> {
    let mut model = Model::new(input);
    for &(call, count) in calls {
        for _ in 0..count {
            model.call(call, output)?;
        }
    }
    Some(())
}

fn write_in_pieces(mut stdin: ChildStdin, mut input: &[u8], seed: u64) {
    let rng = &mut Rng::new(seed);
    while !input.is_empty() {
        let most = *rng.pick(&[1, 1, 2, 8, 100, 3000, 20_000]);
        let (piece, rest) = input.split_at(rng.range(1..=most).min(input.len()));
        if stdin.write_all(piece).is_err() {
            return; // The program has ended before its input.
        }
        input = rest;
        thread::sleep(Duration::from_micros(200));
    }
}
