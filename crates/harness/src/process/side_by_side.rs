//! Does numbered tasks on several threads, and hands their results over in order.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{mpsc, RwLock};
use std::thread;

use super::is_interrupted;

/// Every task holds this lock for reading while it runs. So whoever holds it for writing has the
/// machine to itself.
#[derive(Default)]
pub struct Machine(RwLock<()>);

impl Machine {
    /// Waits for the running tasks to end, and starts no other until `task` has.
    pub fn alone<T>(&self, task: impl FnOnce() -> T) -> T {
        let _exclusive = self.0.write();
        task()
    }
}

/// Does the tasks from 0 to `count` on `jobs` threads. Each thread calls `new_worker` once, and
/// then calls what that returns for each of its tasks. `take` gets the results, and may break off.
pub fn run<T: Send, Worker: FnMut(usize) -> T>(
    count: usize,
    jobs: usize,
    new_worker: impl Fn() -> Worker + Sync,
    mut take: impl FnMut(usize, T, &Machine) -> ControlFlow<()>,
) {
    let machine = Machine::default();
    let next_task = AtomicUsize::new(0);
    let work = |results: mpsc::Sender<(usize, T)>| {
        let mut worker = new_worker();
        loop {
            let _shared = machine.0.read();
            let task = next_task.fetch_add(1, SeqCst);
            if task >= count || is_interrupted() {
                break;
            }
            let _ = results.send((task, worker(task)));
        }
    };

    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..jobs.min(count) {
            let (work, sender) = (&work, sender.clone());
            scope.spawn(move || work(sender));
        }
        drop(sender);

        let mut finished_early = HashMap::new();
        let mut due = 0;
        for (task, result) in results {
            finished_early.insert(task, result);
            while let Some(result) = finished_early.remove(&due) {
                if is_interrupted() || take(due, result, &machine).is_break() {
                    next_task.store(count, SeqCst);
                    return;
                }
                due += 1;
            }
        }
    });
}
