//! What a puzzle must say about a game in progress.

use serde::Serialize;
use tsify::Tsify;

use crate::search::{FrameOf, Line, Progress};

/// `moves` are the player's own: whatever follows by itself, such as an opponent's reply, is filled in.
pub(crate) trait Coach {
    type Scene;

    /// Stops at the first move that is illegal.
    fn replay(&self, moves: &[u8]) -> Replay<Self::Scene>;
    /// What the player could try next. Empty once the game is over.
    fn choices(&self, moves: &[u8]) -> Vec<ChoiceOf<Self::Scene>>;
    fn best(&mut self, moves: &[u8], progress: Progress) -> Line;
}

pub(crate) struct Replay<S> {
    pub frames: Vec<FrameOf<S>>,
    pub accepted: usize,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct ChoiceOf<S> {
    pub choice: u8,
    /// The move, or its refusal.
    pub preview: FrameOf<S>,
    /// The best result still reachable after it; none if it is illegal.
    pub(super) value: Option<u32>,
}

impl<S> ChoiceOf<S> {
    pub fn new(choice: u8, preview: FrameOf<S>) -> Self {
        Self { choice, preview, value: None }
    }
}
