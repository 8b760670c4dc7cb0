//! What the page draws: one moment of a search or of a game, as plain data.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The event that a step consists of. Each lights one line of the pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    /// The first step.
    Start,
    /// A choice is made, and the search calls itself.
    Move,
    /// The same where the rules leave no choice.
    Forced,
    /// The call of a `Move` returns.
    Undo,
    /// The call of a `Forced` returns.
    UndoForced,
    /// Refused: what was chosen is out of the game.
    Gone,
    /// Refused: the rules forbid this choice here.
    Blocked,
    /// Cut: an earlier choice was this one's mirror image.
    Symmetry,
    /// Cut: the position has been searched before.
    Memo,
    /// Cut: the position cannot beat the best.
    Bound,
    /// Cut: nothing can beat the best.
    EarlyStop,
    /// A game ends.
    End,
    /// A game ends with a new best.
    Best,
    /// A cell of a table turns out winning.
    Win,
    /// A cell of a table turns out losing.
    Lose,
    /// A table is proved to repeat.
    Period,
    /// Whole periods are skipped.
    Jump,
    /// The last step.
    Done,
}

impl Kind {
    pub(crate) fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// One step, complete in itself, with a scene of type `S` to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct FrameOf<S> {
    pub(crate) step: u32,
    pub(crate) kind: Kind,
    /// Calls made so far, the root included.
    pub(crate) calls: u32,
    /// The score of the game on the board.
    pub(crate) score: u32,
    /// The best score of any game finished so far.
    pub(crate) best: u32,
    /// The choices that led here, oldest first.
    pub(crate) stack: Vec<Call>,
    /// For a `memo` cut, the visit that makes this one pointless.
    pub(crate) seen: Option<Mark>,
    pub(crate) scene: S,
}

impl<S> FrameOf<S> {
    /// A moment of a single game, with no search around it.
    pub(crate) fn of_game(step: usize, kind: Kind, score: u32, scene: S) -> Self {
        Self { step: step as u32, kind, calls: 0, score, best: 0, stack: Vec::new(), seen: None, scene }
    }

    pub(crate) fn widen<T: From<S>>(self) -> FrameOf<T> {
        let Self { step, kind, calls, score, best, stack, seen, scene } = self;
        FrameOf { step, kind, calls, score, best, stack, seen, scene: scene.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Call {
    /// The step that made the call.
    pub step: u32,
    pub choice: u8,
    pub forced: bool,
    /// What the choice added to the score.
    pub gain: u32,
}

/// A score, and the step that reached it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Mark {
    pub(crate) step: u32,
    pub(crate) score: u32,
}
