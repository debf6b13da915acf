//! One direction of a dialogue, and the record of both.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use super::capture::Capture;
use super::system::pipe;

/// Of a long dialogue, this many messages are kept.
const KEPT_MESSAGES: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

/// The last messages of a dialogue. A message is what one read from a pipe gave.
#[derive(Default)]
pub struct Transcript {
    pub messages: VecDeque<(Speaker, Vec<u8>)>,
    /// Whether earlier messages have been dropped.
    pub is_cut: bool,
    /// How much was said in all, by both sides.
    pub bytes: usize,
}

/// A dialogue that is being written down, by the relays of both directions.
#[derive(Clone, Default)]
pub struct Recorder(Arc<Mutex<Transcript>>);

impl Recorder {
    pub fn dialogue(&self) -> MutexGuard<'_, Transcript> {
        self.0.lock().expect("no holder panics")
    }

    fn add(&self, speaker: Speaker, message: &[u8]) {
        let mut dialogue = self.dialogue();
        dialogue.bytes += message.len();
        if dialogue.messages.len() == KEPT_MESSAGES {
            dialogue.messages.pop_front();
            dialogue.is_cut = true;
        }
        dialogue.messages.push_back((speaker, message.into()));
    }
}

/// The way from one side's stdout to the other side's stdin.
///
/// The judge keeps a copy of both ends, because the verdict depends on which side ended first.
/// Suppose that it kept none, and that the solution crashes. The system closes the solution's
/// stdout before it tells the judge of the crash. The interactor reads the end of its input,
/// rejects the dialogue and exits, and the judge may well hear of that exit first. It would report
/// a wrong answer where the cause was a crash. The same race runs the other way: a solution that
/// writes to an interactor that has just rejected it would be killed by SIGPIPE.
///
/// While the judge's copies are open, neither side can notice that the other has gone. The judge
/// notes who ended first, and only then lets the survivor know, with [`Channel::release_writer`].
pub struct Channel {
    writer: Option<File>,
    pub reader: File,
}

impl Channel {
    /// A bare pipe or, with a `recorder`, two pipes and a thread that relays between them.
    pub fn new(speaker: Speaker, recorder: Option<Recorder>) -> io::Result<Self> {
        let (reader, writer) = pipe()?;
        let Some(recorder) = recorder else {
            return Ok(Self { writer: Some(writer), reader });
        };
        let (relayed_reader, relayed_writer) = pipe()?;
        thread::spawn(move || relay(reader, relayed_writer, speaker, recorder));
        Ok(Self { writer: Some(writer), reader: relayed_reader })
    }

    pub fn writer(&self) -> &File {
        self.writer.as_ref().expect("both sides start before a writer is released")
    }

    /// Lets the listener reach the end of its input, once the speaker has closed its stdout.
    pub fn release_writer(&mut self) {
        self.writer = None;
    }

    /// Reads and drops all that is said from now on, so that a speaker whose listener has ended is
    /// never blocked by a full pipe.
    pub fn discard(self) {
        // Its thread goes on reading after this is dropped.
        Capture::of(self.reader);
    }
}

fn relay(mut from: File, mut to: File, speaker: Speaker, recorder: Recorder) {
    let mut chunk = [0; 1 << 16];
    while let Ok(length @ 1..) = from.read(&mut chunk) {
        recorder.add(speaker, &chunk[..length]);
        if to.write_all(&chunk[..length]).is_err() {
            break;
        }
    }
}
