//! Finds out whether a program is wrong, on what small input, and why. It knows no puzzle and does no
//! I/O: the caller runs the program on each [`Case`] and reports the [`Outcome`].

mod diagnosis;
mod mistake;
mod report;
mod session;
mod shrink;
mod suite;

use std::fmt::Display;

use fastrand::Rng;

pub(crate) use mistake::{Mistake, PartingOf, Prediction, SymptomOf, symptoms};
pub use report::{Case, Failure, Outcome, Report, Stage, Verdict};
pub(crate) use session::{AnySession, Session};
pub(crate) use suite::CASES;

/// A puzzle's side of checking. Every input that it gives is official.
pub(crate) trait Checkable: Clone + PartialEq + Display + 'static {
    type Scene;

    const MISTAKES: &[Mistake<Self>];

    /// The published samples.
    fn samples() -> Vec<Self>;
    /// The corners of the range that are cheap to search.
    fn edges() -> Vec<Self>;
    /// A small input on which the details of the rules are likely to matter.
    fn aimed(rng: &mut Rng) -> Self;
    /// An input as a judge's generator would draw it. `ramp` goes from 0 to 1 over a suite.
    fn typical(rng: &mut Rng, ramp: f64) -> Self;
    fn slowest(rng: &mut Rng) -> Vec<Self>;

    /// What the judge expects.
    fn right_answer(&self) -> String;
    /// At most how many calls a plain search makes on an input of this size.
    fn effort(&self) -> u32;
    /// Strictly simpler inputs, the boldest first.
    fn simpler(&self) -> Vec<Self>;
}
