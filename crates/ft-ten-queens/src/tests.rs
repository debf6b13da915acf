use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use harness::testing::Submission;

use super::*;

#[allow(dead_code)] // Its `main`.
#[path = "../examples/ft-ten-queens-textbook.rs"]
mod textbook;

/// Keeps each write apart.
struct Writes(Vec<String>);

impl Write for Writes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push(String::from_utf8_lossy(bytes).into());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn prints_the_textbook_lines_in_one_write_and_returns_their_count() {
    let mut writes = Writes(Vec::new());
    assert_eq!(ft_ten_queens_puzzle(&mut writes).unwrap(), 724);
    let mut expected = String::new();
    assert_eq!(textbook::ft_ten_queens_puzzle(&mut expected), 724);
    assert_eq!(writes.0, [expected]);
    assert!(writes.0[0].starts_with("0257948136\n0258693147\n"));
    assert!(writes.0[0].ends_with("9742051863\n"));
}

#[test]
fn waits_for_no_input_and_survives_a_closed_stdout() {
    let mut command = Command::new(Submission::of(env!("CARGO_MANIFEST_DIR")).path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // While we hold its stdin open, a program that reads would wait for ever.
    let _open_stdin = child.stdin.take();
    drop(child.stdout.take());
    let (sender, ended) = mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    let ended = ended.recv_timeout(Duration::from_secs(60)).expect("it waits for input");
    assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
}
