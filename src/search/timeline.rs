//! Steps that can be counted, visited in any order and searched.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{FrameOf, Kind, Mark, Node};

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

/// A puzzle's side of a trace. Steps passed to it have been counted.
pub(crate) trait Timeline {
    type Scene;

    fn count(&self) -> Count;
    fn frame(&self, step: u32) -> FrameOf<Self::Scene>;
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
