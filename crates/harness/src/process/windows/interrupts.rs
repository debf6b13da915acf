//! Holds back Ctrl-C and Ctrl-Break, so that there is time to clean up.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::Mutex;

/// The status with which Windows itself ends a program after Ctrl-C.
const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

#[link(name = "kernel32")]
extern "system" {
    fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
}

static CAUGHT: AtomicBool = AtomicBool::new(false);
static HOLDS: Mutex<usize> = Mutex::new(0);

/// Windows calls this on a thread of its own. The result says that the event has been dealt with.
extern "system" fn on_interrupt(_event: u32) -> i32 {
    CAUGHT.store(true, SeqCst);
    1
}

fn set_handler(is_wanted: bool) {
    // SAFETY: the handler is a function of the right type, and only stores to an atomic.
    unsafe { SetConsoleCtrlHandler(on_interrupt, is_wanted.into()) };
}

/// Whether an interrupt is being held back.
pub fn is_interrupted() -> bool {
    CAUGHT.load(SeqCst)
}

/// While any of these lives, an interrupt is only noted. It takes effect when the last is dropped.
pub struct Interrupts(());

impl Interrupts {
    pub fn hold() -> Self {
        let mut holds = HOLDS.lock().expect("no holder panics");
        if *holds == 0 {
            set_handler(true);
        }
        *holds += 1;
        Self(())
    }
}

impl Drop for Interrupts {
    fn drop(&mut self) {
        let mut holds = HOLDS.lock().expect("no holder panics");
        *holds -= 1;
        if *holds > 0 {
            return;
        }
        set_handler(false);
        if is_interrupted() {
            std::process::exit(STATUS_CONTROL_C_EXIT as i32);
        }
    }
}
