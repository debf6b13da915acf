//! Calls a hook that is a Rust function, and turns its panic or its hang into an error.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{mpsc, Once};
use std::thread;
use std::time::{Duration, Instant};

use crate::process::{is_interrupted, use_one_heap};
use crate::Result;

const STACK_BYTES: usize = 256 << 20;
/// What a call gets while Ctrl-C is held back, so that a last report can still be made.
const TIME_AFTER_INTERRUPT: Duration = Duration::from_secs(2);

thread_local! {
    /// In a hook's thread this is `Some`, and holds the message of its panic.
    static PANIC_MESSAGE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Calls `hook` on a thread with a large stack. A thread cannot be killed, so one that takes longer
/// than `time_limit` is abandoned, and goes on until the judge ends.
pub fn call<T: Send + 'static>(
    name: &str,
    time_limit: Duration,
    hook: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    static SET_UP: Once = Once::new();
    SET_UP.call_once(|| {
        use_one_heap();
        keep_the_panics_of_hooks();
    });

    let (sender, reply) = mpsc::channel();
    let thread = thread::Builder::new().name(name.into()).stack_size(STACK_BYTES);
    let spawned = thread.spawn(move || {
        PANIC_MESSAGE.set(Some(String::new()));
        let value = panic::catch_unwind(AssertUnwindSafe(hook));
        let _ = sender.send(value.map_err(|_| PANIC_MESSAGE.take().unwrap_or_default()));
    });
    spawned.map_err(|error| format!("cannot start the {name}: {error}"))?;

    let started = Instant::now();
    loop {
        if let Ok(value) = reply.recv_timeout(Duration::from_millis(50)) {
            return value.map_err(|message| format!("the {name} crashed: {message}"));
        }
        let allowed = if is_interrupted() { TIME_AFTER_INTERRUPT } else { time_limit };
        if started.elapsed() >= allowed {
            return Err(super::timeout_message(name, time_limit));
        }
    }
}

/// A hook's panic becomes part of our error message. Other threads print theirs as before.
fn keep_the_panics_of_hooks() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        PANIC_MESSAGE.with_borrow_mut(|kept| match kept {
            Some(message) => *message = panic.to_string(),
            None => print(panic),
        })
    }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_and_a_hang_are_errors() {
        let long = Duration::from_secs(600);
        assert_eq!(call("oracle", long, || 3), Ok(3));
        let crash = call::<()>("oracle", long, || panic!("no way")).unwrap_err();
        assert!(crash.starts_with("the oracle crashed") && crash.contains("no way"), "{crash}");
        let hang = call::<()>("oracle", Duration::from_millis(10), || loop {
            thread::park();
        });
        assert_eq!(hang.unwrap_err(), "the oracle did not finish within 0.01 s");
    }
}
