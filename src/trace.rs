//! The search that a learner would write, to be stepped through in either direction.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::frame::{Frame, Kind, Mark};
use crate::search::Node;
use crate::{Error, Options, Puzzle};

/// Which way to move through a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    /// Towards later steps.
    Forward,
    /// Towards earlier steps.
    Back,
}

/// Where a jump should land.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    /// One step on, with a whole call counting as one: from a move to its undo, or back.
    Over,
    /// The undo that ends the running call, or backwards the move that began it.
    Out,
    /// The nearest step of one of these kinds.
    Kinds(Vec<Kind>),
}

/// How far the counting has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    /// There is more to count.
    Counting,
    /// Every step is counted.
    Complete,
    /// The search goes on past 200 million steps.
    StepLimit,
    /// The search goes on past what the memo can hold.
    MemoLimit,
}

#[derive(Clone, Copy)]
pub(crate) struct Count {
    pub steps: u32,
    pub calls: u32,
    pub status: Status,
}

/// A puzzle's side of a [`Trace`]. Steps passed to it have been counted.
pub(crate) trait Timeline {
    fn count(&self) -> Count;
    fn frame(&self, step: u32) -> Frame;
    fn seek(&self, from: u32, direction: Direction, goal: &Goal) -> Option<u32>;
    /// Counts a little further. Called only while the status is [`Status::Counting`].
    fn count_on(&mut self) {}
    fn bests(&self) -> &[Mark] {
        &[]
    }
    fn tree(&self, _step: u32, _open: &[u32]) -> Option<Node> {
        None
    }
}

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
pub struct Trace(Box<dyn Timeline>);

impl Trace {
    /// A trace with its first step counted. Without techniques in `options` it is the plain search.
    pub fn new(puzzle: Puzzle, text: &str, options: &Options) -> Result<Self, Error> {
        let reading = puzzle.read(text, options)?;
        Ok(Self(reading.problem.timeline(reading.techniques)))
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
        (step < self.steps()).then(|| self.0.frame(step))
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
