//! Runs a solution and an interactor, each with the other's stdout as its stdin.

use std::io;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::channel::{Channel, Recorder, Speaker, Transcript};
use super::running::{Running, WallClock};
use super::system::RunLock;
use super::{Limit, Outcome, Program, Run, POLL};
use crate::{Limits, Result};

/// Every pipe holds at least this much. So in a dialogue of no more bytes, no write ever waits for
/// room, and the extra room that a relay adds cannot change how the dialogue ends.
const SHORT_DIALOGUE_BYTES: usize = 4096;
/// When both sides have waited for this long, we close our copies of the pipes' writing ends, in
/// case one side has closed its stdout to end the other's input.
const STALL: Duration = Duration::from_millis(200);
/// Two programs that are both blocked on pipes for this long are waiting for each other.
const DEADLOCK: Duration = Duration::from_millis(800);

pub struct Party<'a> {
    pub program: &'a Program,
    pub limits: Limits,
}

/// Recording puts a relay between the two sides.
#[derive(Clone, Copy, PartialEq)]
pub enum Recording {
    Off,
    /// Give up as soon as the relay could affect the verdict.
    WhileShort,
    Whole,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    SolutionFirst,
    InteractorFirst,
    /// The solution exceeded a limit, and the interactor was killed with it.
    SolutionStopped,
}

pub struct DialogueResult {
    pub solution: Run,
    pub interactor: Run,
    pub ending: Ending,
    pub dialogue: Option<Transcript>,
}

/// Runs one dialogue. `accepts` tells from the interactor's run whether the solution may run on
/// to its own end. Returns `None` if the recording gave up.
pub fn converse(
    solution: Party,
    interactor: Party,
    recording: Recording,
    accepts: impl Fn(&Run) -> bool,
) -> Result<Option<DialogueResult>> {
    let cannot_run = |error| format!("cannot run the dialogue: {error}");
    let recorder = if recording == Recording::Off { None } else { Some(Recorder::default()) };
    let is_too_long = || match &recorder {
        Some(recorder) if recording == Recording::WhileShort => {
            recorder.dialogue().bytes > SHORT_DIALOGUE_BYTES
        }
        _ => false,
    };
    let questions = Channel::new(Speaker::Solution, recorder.clone()).map_err(cannot_run)?;
    let replies = Channel::new(Speaker::Interactor, recorder.clone()).map_err(cannot_run)?;

    let lock = RunLock::take();
    let (mut running_interactor, interactor_stderr) =
        interactor.program.start(&lock, &questions.reader, replies.writer(), interactor.limits)?;
    let (mut running_solution, solution_stderr) =
        solution.program.start(&lock, &replies.reader, questions.writer(), solution.limits)?;
    running_solution.separate_from(&mut running_interactor);

    let mut pair = RunningPair {
        solution: running_solution,
        interactor: running_interactor,
        solution_stderr,
        interactor_stderr,
        solution_deadline: solution.limits.wall_deadline(),
        interactor_deadline: interactor.limits.time,
        questions,
        replies,
    };
    let Some(event) = pair.first_event(is_too_long).map_err(cannot_run)? else {
        return Ok(None);
    };
    let mut result = pair.end_after(event, accepts).map_err(cannot_run)?;
    if is_too_long() {
        return Ok(None);
    }
    if let Some(recorder) = recorder {
        result.dialogue = Some(std::mem::take(&mut *recorder.dialogue()));
    }
    Ok(Some(result))
}

/// The two sides while they run, with the wall time that each may take.
struct RunningPair<'a> {
    solution: Running<'a>,
    interactor: Running<'a>,
    solution_stderr: Capture,
    interactor_stderr: Capture,
    solution_deadline: Duration,
    interactor_deadline: Duration,
    questions: Channel,
    replies: Channel,
}

enum Event {
    SolutionEnded,
    InteractorEnded,
    SolutionExceeded(Limit),
    InteractorExceeded(Limit),
}

impl RunningPair<'_> {
    /// Polls both sides until one ends or exceeds a limit, or until `gives_up`.
    fn first_event(&mut self, gives_up: impl Fn() -> bool) -> io::Result<Option<Event>> {
        let mut clocks = Clocks::default();
        let mut last_poll = Instant::now();
        while !gives_up() {
            let solution_end = self.solution.wait_for_end(POLL)?;
            let interactor_end = self.interactor.wait_for_end(Duration::ZERO)?;
            let event = match (solution_end, interactor_end) {
                (Some(solution), Some(interactor)) if interactor < solution => {
                    Some(Event::InteractorEnded)
                }
                (Some(_), _) => Some(Event::SolutionEnded),
                (None, Some(_)) => Some(Event::InteractorEnded),
                (None, None) => {
                    let elapsed = last_poll.elapsed();
                    last_poll = Instant::now();
                    self.poll_limits(&mut clocks, elapsed)
                }
            };
            if event.is_some() {
                return Ok(event);
            }
        }
        Ok(None)
    }

    /// Adds the time since the last poll to `clocks`, and says who has exceeded a limit.
    fn poll_limits(&mut self, clocks: &mut Clocks, elapsed: Duration) -> Option<Event> {
        if let Some(limit) = self.solution.poll_limits() {
            return Some(Event::SolutionExceeded(limit));
        }
        if let Some(limit) = self.interactor.poll_limits() {
            return Some(Event::InteractorExceeded(limit));
        }
        let solution = self.solution.activity();
        let interactor = self.interactor.activity();
        if interactor.is_at_work() {
            clocks.interactor += elapsed;
        } else {
            clocks.solution.add(elapsed, solution);
        }

        // On a busy machine the judge itself may not have looked for a while. That gap is no
        // evidence that the two sides were waiting all through it.
        let observed = elapsed.min(POLL * 5);
        if solution.awaits_other_side() && interactor.awaits_other_side() {
            clocks.both_waiting += observed;
        } else {
            clocks.both_waiting = Duration::ZERO;
        }
        if solution.is_blocked() && interactor.is_blocked() {
            clocks.both_blocked += observed;
        } else {
            clocks.both_blocked = Duration::ZERO;
        }
        if clocks.both_waiting > STALL {
            // Over bare pipes, a side that closes its stdout ends the other's input.
            self.questions.release_writer();
            self.replies.release_writer();
        }

        if clocks.both_blocked > DEADLOCK {
            return Some(Event::SolutionExceeded(Limit::Deadlock));
        }
        if clocks.solution.charged_to(&self.solution) > self.solution_deadline {
            let limit = if solution.awaits_other_side() { Limit::Deadlock } else { Limit::Wall };
            return Some(Event::SolutionExceeded(limit));
        }
        if clocks.interactor > self.interactor_deadline {
            // An interactor that is still listening, while another of its threads sleeps, has not
            // hung. The solution has failed to speak.
            if interactor.waits_on_pipe && solution.awaits_other_side() {
                return Some(Event::SolutionExceeded(Limit::Deadlock));
            }
            return Some(Event::InteractorExceeded(Limit::Wall));
        }
        None
    }

    /// Brings the other side to its end too.
    fn end_after(
        mut self,
        event: Event,
        accepts: impl Fn(&Run) -> bool,
    ) -> io::Result<DialogueResult> {
        let solution;
        let interactor;
        let ending;
        match event {
            Event::SolutionExceeded(limit) => {
                ending = Ending::SolutionStopped;
                solution = self.solution.finish(Some(limit))?;
                interactor = run_of(self.interactor.finish(None)?, self.interactor_stderr);
            }
            Event::InteractorExceeded(limit) => {
                ending = Ending::InteractorFirst;
                solution = self.solution.finish(None)?;
                interactor = run_of(self.interactor.finish(Some(limit))?, self.interactor_stderr);
            }
            Event::SolutionEnded => {
                solution = self.solution.finish(None)?;
                let has_crashed = !solution.status.success();
                let interactor_was_first = has_crashed && ends_unprompted(&mut self.interactor)?;
                ending = if interactor_was_first {
                    Ending::InteractorFirst
                } else {
                    Ending::SolutionFirst
                };
                self.questions.release_writer();
                self.replies.discard();
                let outcome = self.interactor.supervise(self.interactor_deadline, || false)?;
                interactor = run_of(outcome, self.interactor_stderr);
            }
            Event::InteractorEnded => {
                ending = Ending::InteractorFirst;
                interactor = run_of(self.interactor.finish(None)?, self.interactor_stderr);
                if accepts(&interactor) {
                    self.replies.release_writer();
                    self.questions.discard();
                    solution = self.solution.supervise(self.solution_deadline, || false)?;
                } else {
                    solution = self.solution.finish(None)?;
                }
            }
        }
        let solution = run_of(solution, self.solution_stderr);
        Ok(DialogueResult { solution, interactor, ending, dialogue: None })
    }
}

/// In a dialogue, stdout went to the other side.
fn run_of(outcome: Outcome, stderr: Capture) -> Run {
    Run { outcome, stdout: Vec::new(), stderr: stderr.finish() }
}

/// Wall time. Each stretch is charged to the interactor if it is at work, and else to the solution.
#[derive(Default)]
struct Clocks {
    solution: WallClock,
    interactor: Duration,
    /// For how long, without a break, each side has seemed to wait for the other.
    both_waiting: Duration,
    /// The same, where no thread of either side could wake by itself.
    both_blocked: Duration,
}

/// Whether the interactor ends on what it has already been told.
///
/// An interactor may reply "wrong" and then exit, and the solution may crash on that reply before
/// the interactor is gone. The wrong answer came first all the same. So the interactor is left to
/// finish what it is computing, without being told that the solution has ended.
fn ends_unprompted(interactor: &mut Running) -> io::Result<bool> {
    let mut idle_polls = 0;
    while interactor.wait_for_end(POLL)?.is_none() {
        if interactor.poll_limits().is_some() {
            return Ok(false);
        }
        idle_polls = if interactor.activity().runs { 0 } else { idle_polls + 1 };
        if idle_polls == 3 {
            return Ok(false);
        }
    }
    Ok(true)
}
