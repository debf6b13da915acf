//! Turns edited choices into inputs, and keeps the smallest that fails.

use std::cmp::Ordering;

use super::Search;
use crate::rng::tape::{Caller, Choice, Tape};
use crate::text::weight::Weight;
use crate::Rng;

/// The most candidates to judge.
const MOST_RUNS: usize = 2000;
/// The most work to ask of the generator. Each call counts as its choices, plus `CALL_COST`.
const MOST_WORK: usize = 8_000_000;
const CALL_COST: usize = 200;
/// On top of that, it may make the first input this many times, which is enough for `long`.
const FULL_REPLAYS: usize = 30;

/// Calls the generator with a size, and hands its `Rng` back. Returns `None` if it panics.
pub type Generate<'a> = &'a dyn Fn(Rng, usize) -> Option<(String, Rng)>;

/// Shrinks the input that `generate` made from `seed` and `size`. No size passes `largest`.
pub fn by_choices(search: &mut Search, generate: Generate, seed: u64, size: usize, largest: usize) {
    // The size is edited like any other choice.
    let size = Choice { caller: Caller::SIZE, value: size as i128, low: 0, high: largest as i128 };
    let Some(recorded) = Draft::generate(generate, size, seed, Tape::recording()) else { return };
    // We keep the text that is known to fail, in case the generator does not repeat itself.
    let best = Draft::new(recorded.choices, search.best.clone());
    let work_left = MOST_WORK + FULL_REPLAYS * best.choices.len();
    let mut drafts =
        Drafts { best, is_thorough: false, search, generate, improvements: 0, work_left };
    if drafts.is_long() {
        drafts.trim_long_input();
    }
    if drafts.is_long() && drafts.has_only_simplest_items() {
        // It cannot matter which of equal items go, so only the few numbers outside the lists are
        // left.
        drafts.lower_values();
    } else {
        drafts.edit_until_stuck();
    }
    drafts.search.is_cut_short |= drafts.is_spent();
}

/// An input, and the choices that made it. The first choice is the generator's size.
pub struct Draft {
    pub choices: Vec<Choice>,
    pub text: String,
    weight: Weight,
}

impl Draft {
    fn new(choices: Vec<Choice>, text: String) -> Self {
        Self { choices, weight: Weight::of(&text), text }
    }

    /// Runs the generator. Returns `None` if it panics.
    fn generate(generate: Generate, size: Choice, seed: u64, tape: Tape) -> Option<Self> {
        let (text, rng) = generate(Rng { state: seed, tape: Some(tape) }, size.value as usize)?;
        let mut choices = rng.tape?.made;
        choices.insert(0, size);
        Some(Self::new(choices, text))
    }

    /// Orders drafts by the weight of their text, and then by their number of choices.
    pub fn bulk(&self) -> (Weight, usize) {
        (self.weight, self.choices.len())
    }

    /// Of two equally bulky drafts, the first choice in which they differ decides.
    fn is_smaller_than(&self, other: &Self) -> bool {
        match self.bulk().cmp(&other.bulk()) {
            Ordering::Less => true,
            Ordering::Greater => false,
            Ordering::Equal => {
                let ours = self.choices.iter().map(Choice::rank);
                let theirs = other.choices.iter().map(Choice::rank);
                ours.lt(theirs)
            }
        }
    }
}

/// The state of `by_choices`. The edits themselves are methods in the modules beside this.
pub struct Drafts<'a, 'b> {
    pub best: Draft,
    /// Whether the cheap edits are exhausted, so that the unlikely ones are worth their runs.
    pub is_thorough: bool,
    search: &'a mut Search<'b>,
    generate: Generate<'a>,
    improvements: usize,
    work_left: usize,
}

impl Drafts<'_, '_> {
    /// A round that gains nothing is followed by a thorough one, unless the input is too long for
    /// that. If the thorough round gains nothing either, we are done.
    fn edit_until_stuck(&mut self) {
        while !self.is_spent() {
            let before = self.improvements;
            self.reduce_raw_choices();
            self.shorten_lists();
            self.drop_spans();
            self.lower_values();
            let is_stuck = self.improvements == before;
            if is_stuck && (self.is_thorough || self.is_long()) {
                return;
            }
            self.is_thorough = is_stuck;
        }
    }

    pub fn is_spent(&self) -> bool {
        self.search.runs >= MOST_RUNS || self.work_left == 0 || self.search.must_end()
    }

    /// Replays `script` and offers the result. Says whether that has become the best.
    pub fn attempt(&mut self, script: &[Choice]) -> bool {
        match self.replay(script) {
            Some(draft) => self.offer(draft),
            None => false,
        }
    }

    /// Takes `draft` as the best if it is smaller and fails, and says whether it did.
    pub fn offer(&mut self, draft: Draft) -> bool {
        if !draft.is_smaller_than(&self.best) {
            return false;
        }
        // Simpler choices may give the same text, which need not be judged again.
        let fails = draft.text == self.best.text || self.search.offer(&draft.text);
        if fails {
            self.best = draft;
            self.improvements += 1;
        }
        fails
    }

    /// What the generator makes of `script`. Where the script runs out, it gets the simplest
    /// choices. Returns `None` if the generator panics, or if we may run it no more.
    pub fn replay(&mut self, script: &[Choice]) -> Option<Draft> {
        let tape = Tape::replaying(&script[1..], self.most_choices());
        self.run_generator(script, tape, 0)
    }

    /// As `replay`, but where the script runs out, the generator gets random choices from `seed`.
    pub fn replay_then_random(&mut self, script: &[Choice], seed: u64) -> Option<Draft> {
        let tape = Tape::replaying(&script[1..], self.most_choices()).then_random();
        self.run_generator(script, tape, seed)
    }

    /// A run that asks for more choices than this will not give a smaller input, and is stopped.
    fn most_choices(&self) -> usize {
        2 * self.best.choices.len() + 10_000
    }

    fn run_generator(&mut self, script: &[Choice], tape: Tape, seed: u64) -> Option<Draft> {
        if self.is_spent() {
            return None;
        }
        let mut size = script[0];
        size.value = size.value.clamp(0, size.high);
        let draft = Draft::generate(self.generate, size, seed, tape);
        let choices = match &draft {
            Some(draft) => draft.choices.len().max(script.len()),
            None => self.most_choices(),
        };
        self.work_left = self.work_left.saturating_sub(CALL_COST + choices);
        draft
    }
}

/// `choices`, with a new value for the one at index `at`.
pub fn with_value(choices: &[Choice], at: usize, value: i128) -> Vec<Choice> {
    let mut script = choices.to_vec();
    if let Some(choice) = script.get_mut(at) {
        choice.value = value;
    }
    script
}
