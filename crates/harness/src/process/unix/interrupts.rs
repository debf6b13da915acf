//! Holds back Ctrl-C and its like, so that there is time to clean up.

use std::ffi::c_int;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::sync::Mutex;

/// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
const SIGNALS: [c_int; 4] = [1, 2, 3, 15];
const SIG_IGN: usize = 1;

extern "C" {
    fn raise(signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
}

/// The signal that has arrived and is being held back, or 0.
static CAUGHT: AtomicI32 = AtomicI32::new(0);
static HOLDS: Mutex<Holds> = Mutex::new(Holds { count: 0, previous_handlers: [0; 4] });

struct Holds {
    count: usize,
    previous_handlers: [usize; 4],
}

extern "C" fn on_interrupt(signal: c_int) {
    CAUGHT.store(signal, SeqCst);
}

/// Whether an interrupt is being held back.
pub fn is_interrupted() -> bool {
    CAUGHT.load(SeqCst) != 0
}

/// While any of these lives, an interrupt is only noted. It takes effect when the last is dropped.
pub struct Interrupts(());

impl Interrupts {
    pub fn hold() -> Self {
        let mut holds = HOLDS.lock().expect("no holder panics");
        if holds.count == 0 {
            // SAFETY: the handler only stores to an atomic, which is safe in a handler.
            holds.previous_handlers = SIGNALS.map(|number| unsafe {
                let previous = signal(number, on_interrupt as extern "C" fn(c_int) as usize);
                // A signal that our caller ignores, as `nohup` does SIGHUP, stays ignored.
                if previous == SIG_IGN {
                    signal(number, SIG_IGN);
                }
                previous
            });
        }
        holds.count += 1;
        Self(())
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        let mut holds = HOLDS.lock().expect("no holder panics");
        holds.count -= 1;
        if holds.count > 0 {
            return;
        }
        // SAFETY: restores the handlers that `signal` returned; `raise` takes only an integer.
        unsafe {
            for (number, previous) in SIGNALS.into_iter().zip(holds.previous_handlers) {
                signal(number, previous);
            }
            let caught = CAUGHT.swap(0, SeqCst);
            if caught != 0 {
                raise(caught);
            }
        }
    }
}
