//! Finds out whether a program is wrong, on what small input, and why. It does no I/O: the caller
//! runs the program on each [`Case`] and reports the [`Outcome`].

mod diagnosis;
mod mistake;
mod report;
mod session;
mod shrink;
mod suite;

use fastrand::Rng;

use crate::Options;
use crate::Puzzle;
use crate::problem::Read;
pub use mistake::Symptom;
pub(crate) use mistake::{Mistake, Parting, Prediction, symptoms};
pub use report::{Case, Failure, Outcome, Report, Stage, Verdict};
pub(crate) use session::{Run, Session};

/// A puzzle's side of checking. Every input that it gives is official.
pub(crate) trait Checked: Read + Clone + PartialEq {
    const MISTAKES: &[Mistake<Self>];
    /// The published samples.
    const SAMPLES: &[&str];

    /// The corners of the range that are cheap to search.
    fn edges() -> Vec<Self>;
    /// A small input on which the details of the rules are likely to matter.
    fn aimed(rng: &mut Rng) -> Self;
    /// An input as a judge's generator would draw it. `ramp` goes from 0 to 1 over a suite.
    fn typical(rng: &mut Rng, ramp: f64) -> Self;
    fn slowest(rng: &mut Rng) -> Vec<Self>;

    /// At most how many calls a plain search makes on an input of this size.
    fn effort(&self) -> u32;
    /// Strictly simpler inputs, the boldest first.
    fn simpler(&self) -> Vec<Self>;

    fn answer(&self) -> String {
        self.solve(&mut |_| {}).text
    }

    fn known(text: &str) -> Self {
        Self::from_text(text, &Options::default()).expect("the crate's own inputs are valid")
    }
}

/// One program's way through a suite and, if it fails, through diagnosis and shrinking.
///
/// ```
/// use malpan::{Check, Outcome, Puzzle};
///
/// let mut check = Check::new(Puzzle::Stones, 1, Check::CASES);
/// while let Some(case) = check.next_case() {
///     let pile: u64 = case.input.trim().parse().unwrap();
///     check.record(Outcome::Printed(if pile <= 3 || pile % 2 == 1 { "SK" } else { "CY" }.into()));
/// }
/// let failure = check.report().failure.unwrap();
/// assert_eq!((&*failure.input, failure.mistake), ("2", Some("two-stones")));
/// ```
pub struct Check(Box<dyn Run>);

impl Check {
    /// The size of a whole suite. Fewer cases are its beginning; more add random ones.
    pub const CASES: u32 = suite::CASES as u32;

    /// The same `seed` gives the same cases.
    pub fn new(puzzle: Puzzle, seed: u32, cases: u32) -> Self {
        Self(puzzle.session(Rng::with_seed(seed.into()), cases.max(1) as usize))
    }

    /// What to run the program on. It stays the same until its outcome is recorded.
    pub fn next_case(&self) -> Option<Case> {
        self.0.next_case()
    }

    /// What the program did on [`Check::next_case`].
    pub fn record(&mut self, outcome: Outcome) {
        self.0.record(outcome);
    }

    /// What is known so far.
    pub fn report(&self) -> Report {
        self.0.report()
    }
}

/// What a program with each catalogued mistake does on `text`, or without one on a small input
/// that exposes it. The list is empty if `text` is outside the official range.
pub fn mistakes(puzzle: Puzzle, text: Option<&str>) -> Result<Vec<Symptom>, crate::Error> {
    puzzle.symptoms(text)
}
