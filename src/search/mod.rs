//! Backtracking that can be watched, in both directions. It knows no puzzle.
//!
//! The [`walker`] takes one step at a time. A [`Checkpointed`] search walks the whole way once and
//! keeps a checkpoint every few thousand steps, from which any step is recomputed on demand.

mod checkpointed;
mod frame;
mod game;
mod memo;
mod techniques;
mod timeline;
mod tree;
mod walker;

pub(crate) use checkpointed::Checkpointed;
pub use frame::Kind;
pub(crate) use frame::{FrameOf, Mark};
pub(crate) use game::{Game, Line, Progress, Solver, members};
pub(crate) use techniques::{Technique, Techniques};
pub(crate) use timeline::{Count, Timeline};
pub use timeline::{Direction, Goal, Status};
pub use tree::Node;
