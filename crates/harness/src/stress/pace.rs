//! Chooses the size of each input, and stops it from growing when the runs get slow.

use std::time::{Duration, Instant};

/// A run is slow once it takes this much more CPU time than the quickest did. Taking the difference
/// leaves out an interpreter's start-up. Unlike wall time, CPU time does not grow on a busy
/// machine.
const SLOW: Duration = Duration::from_millis(300);
/// How long a test of no given length goes on after that.
const TIME_AT_THE_CAP: Duration = Duration::from_secs(20);

/// The size rises evenly from 0 to `last_size` over `runs`, and is cut off at `max_size`.
#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    pub runs: u64,
    pub last_size: usize,
    pub max_size: usize,
    /// Whether slow runs may keep the size from growing.
    pub may_cap: bool,
    /// Whether they may then end the test before all of its runs are made.
    pub may_stop: bool,
}

/// The size at which the runs got slow, and the CPU time that one took there.
#[derive(Clone, Copy)]
pub struct Cap {
    pub size: usize,
    pub cpu: Duration,
    since: Instant,
}

pub struct Pace {
    plan: Plan,
    quickest: Duration,
    pub cap: Option<Cap>,
}

impl Pace {
    pub fn new(plan: Plan) -> Self {
        Self { plan, quickest: Duration::MAX, cap: None }
    }

    /// `run` counts from 0.
    pub fn size(&self, run: u64) -> usize {
        let last_run = u128::from(self.plan.runs - 1).max(1);
        let size = u128::from(run) * self.plan.last_size as u128 / last_run;
        let largest = match self.cap {
            Some(cap) => cap.size,
            None => self.plan.max_size,
        };
        largest.min(size as usize)
    }

    /// Notes the CPU time of a run, and says whether that is a reason to cap the size.
    pub fn is_too_slow(&mut self, cpu: Duration) -> bool {
        self.quickest = self.quickest.min(cpu);
        self.plan.may_cap && self.cap.is_none() && cpu > self.quickest + SLOW
    }

    pub fn cap_at(&mut self, size: usize, cpu: Duration) {
        self.cap = Some(Cap { size, cpu, since: Instant::now() });
    }

    pub fn is_out_of_time(&self) -> bool {
        self.plan.may_stop && self.cap.is_some_and(|cap| cap.since.elapsed() > TIME_AT_THE_CAP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_ends_once_it_has_been_at_its_cap_for_long() {
        let plan = Plan {
            seed: 1,
            runs: 300,
            last_size: 100,
            max_size: 100,
            may_cap: true,
            may_stop: true,
        };
        let mut pace = Pace::new(plan);
        assert!(!pace.is_out_of_time());
        let mut is_out_of_time_with = |since| {
            pace.cap = Some(Cap { size: 50, cpu: SLOW, since });
            pace.is_out_of_time()
        };
        // No time has passed since a moment that is still to come, however busy the machine is.
        assert!(!is_out_of_time_with(Instant::now() + Duration::from_secs(3600)));
        assert!(is_out_of_time_with(Instant::now() - TIME_AT_THE_CAP - Duration::from_secs(1)));
    }
}
