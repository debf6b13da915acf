//! The record of a generator's choices, and their replay. The shrinker edits such records.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;
use std::panic::{self, Location};

/// When a script has run out, this many further choices are the simplest ones. Later ones are
/// random, because a generator may be drawing again and again until it gets something new.
const SIMPLEST_AFTER_SCRIPT: usize = 64;

/// The place in the generator's source that asked for a choice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Caller {
    line: u32,
    column: u32,
    /// Tells apart the kinds of choice that one call makes, such as the shape and the names of a
    /// tree.
    part: u8,
}

impl Caller {
    /// Stands for the stress test, which chooses the generator's size.
    pub const SIZE: Self = Self { line: 0, column: 0, part: 0 };

    /// The innermost call that is not in a `#[track_caller]` function. Every method of `Rng` is
    /// one, so this is the generator's own call.
    #[track_caller]
    pub fn here() -> Self {
        let location = Location::caller();
        Self { line: location.line(), column: location.column(), part: 0 }
    }

    pub fn part(self, part: u8) -> Self {
        Self { part, ..self }
    }
}

/// One number that the generator drew, from the range `low..=high`.
#[derive(Clone, Copy)]
pub struct Choice {
    pub caller: Caller,
    pub value: i128,
    pub low: i128,
    pub high: i128,
}

impl Choice {
    /// The value in its range that is nearest to zero.
    pub fn simplest(&self) -> i128 {
        0.clamp(self.low, self.high)
    }

    /// A key that sorts simpler values first: 0, 1, -1, 2, -2 and so on.
    pub fn rank(&self) -> (u128, bool) {
        (self.value.unsigned_abs(), self.value < 0)
    }
}

/// Records each choice, and may replace it with one from a script.
pub struct Tape {
    /// The values to hand out, in a queue for each caller. With a single queue, a list that gets
    /// shorter would pass its spare values to whatever the generator draws next.
    script: BTreeMap<Caller, VecDeque<i128>>,
    /// How many more of the choices that the script lacks are the simplest, and not random.
    simplest_left: usize,
    most_choices: usize,
    /// The choices so far, as the generator got them.
    pub made: Vec<Choice>,
}

impl Tape {
    /// Leaves every choice random.
    pub fn recording() -> Self {
        Self {
            script: BTreeMap::new(),
            simplest_left: 0,
            most_choices: usize::MAX,
            made: Vec::new(),
        }
    }

    /// Hands out the values of `choices`, and stops a generator that wants over `most_choices`.
    pub fn replaying(choices: &[Choice], most_choices: usize) -> Self {
        let mut script: BTreeMap<Caller, VecDeque<i128>> = BTreeMap::new();
        for choice in choices {
            script.entry(choice.caller).or_default().push_back(choice.value);
        }
        Self { script, simplest_left: SIMPLEST_AFTER_SCRIPT, most_choices, made: Vec::new() }
    }

    /// Leaves all the choices that the script lacks random.
    pub fn then_random(self) -> Self {
        Self { simplest_left: 0, ..self }
    }

    /// The value that the generator gets in place of `random`. It is always in `range`.
    pub fn choose(&mut self, caller: Caller, range: RangeInclusive<i128>, random: i128) -> i128 {
        if self.made.len() >= self.most_choices {
            // The generator may be looking for something that this script has made impossible.
            // This ends it as a panic would, but prints no message.
            panic::resume_unwind(Box::new(()));
        }
        let scripted = self.script.get_mut(&caller).and_then(VecDeque::pop_front);
        let wanted = match scripted {
            Some(value) => value,
            None if self.simplest_left > 0 => {
                self.simplest_left -= 1;
                0
            }
            None => random,
        };
        let (low, high) = range.into_inner();
        let value = wanted.clamp(low, high);
        self.made.push(Choice { caller, value, low, high });
        value
    }
}
