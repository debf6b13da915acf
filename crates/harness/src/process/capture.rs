//! Reads a pipe of any length in bounded memory.

use std::io::Read;
use std::sync::{mpsc, Arc, Mutex};
use std::thread;
use std::time::Duration;

const HEAD_BYTES: usize = 16 << 20;
const TAIL_BYTES: usize = 1 << 18;

/// A pipe's contents; if they are very long, their start and their end.
pub struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Capture {
    /// Reads `pipe` on a thread of its own, so that its writer is never blocked.
    pub fn of(mut pipe: impl Read + Send + 'static) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let (on_close, closed) = mpsc::channel();
        let capture = Self { kept: Arc::clone(&kept), closed };
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut kept = kept.lock().expect("no holder panics");
                kept.extend_from_slice(&chunk[..count]);
                if kept.len() > HEAD_BYTES + 2 * TAIL_BYTES {
                    kept.splice(HEAD_BYTES..HEAD_BYTES + TAIL_BYTES, *b"\n[left out]\n");
                }
            }
            let _ = on_close.send(());
        });
        capture
    }

    /// Waits only briefly, in case a process that could not be killed still holds the pipe.
    pub fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(Duration::from_millis(500));
        std::mem::take(&mut self.kept.lock().expect("no holder panics"))
    }
}
