//! The search that a learner would write, to be stepped through in either direction.

use super::frame::{Frame, Widened};
use super::reading::Reading;
use super::register::{Puzzle, Scene, with_type};
use crate::input::Error;
use crate::puzzles::{Options, Problem};
use crate::search::{Direction, Goal, Node, Status, Timeline};

/// A search whose steps are recomputed on demand, never stored.
///
/// ```
/// use malpan::{Options, Puzzle, Trace};
///
/// let mut trace = Trace::new(Puzzle::Yut, "5 5 5 5 5 5 5 5 5 5", &Options::default())?;
/// trace.measure(|| true);
/// assert_eq!(trace.calls(), 721);
/// # Ok::<(), malpan::Error>(())
/// ```
pub struct Trace(Box<dyn Timeline<Scene = Scene>>);

impl Trace {
    /// A trace with its first step counted. Without techniques in `options` it is the plain search.
    pub fn new(puzzle: Puzzle, text: &str, options: &Options) -> Result<Self, Error> {
        with_type!(puzzle, P => {
            let reading = Reading::<P>::of(text, options)?;
            Ok(Self(Box::new(Widened(reading.problem.timeline(reading.techniques)))))
        })
    }

    /// Counts a few thousand steps at a time while `go_on` agrees. True once there are no more.
    pub fn measure(&mut self, mut go_on: impl FnMut() -> bool) -> bool {
        while self.status() == Status::Counting {
            self.0.count_on();
            if !go_on() {
                break;
            }
        }
        self.status() != Status::Counting
    }

    /// Steps counted so far.
    pub fn steps(&self) -> u32 {
        self.0.count().steps
    }

    /// Calls counted so far; for stones, the cells filled.
    pub fn calls(&self) -> u32 {
        self.0.count().calls
    }

    /// Whether the count is final, and why.
    pub fn status(&self) -> Status {
        self.0.count().status
    }

    /// Each new best counted so far, in order, as its step and its score.
    pub fn bests(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.bests().iter().map(|mark| (mark.step, mark.score))
    }

    /// The state after `step`, if that step has been counted.
    pub fn frame(&self, step: u32) -> Option<Frame> {
        (step < self.steps()).then(|| Frame(self.0.frame(step)))
    }

    /// Where a jump from `from` lands, if that is among the steps counted.
    pub fn seek(&self, from: u32, direction: Direction, goal: &Goal) -> Option<u32> {
        (from < self.steps()).then(|| self.0.seek(from, direction, goal))?
    }

    /// The search tree, opened down to `step` and at the calls entered at the steps in `open`.
    /// Stones has none.
    pub fn tree(&self, step: u32, open: &[u32]) -> Option<Node> {
        (step < self.steps()).then(|| self.0.tree(step, open))?
    }
}
