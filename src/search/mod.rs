//! Backtracking that can be watched, in both directions. It knows no puzzle.
//!
//! The [`walker`] takes one step at a time. The [`recording`] walks the whole search once and keeps
//! a checkpoint every few thousand steps, from which any step is recomputed on demand.

mod game;
mod line;
mod memo;
mod recording;
mod techniques;
mod tree;
mod walker;

pub(crate) use game::{Game, Line, Solver, members};
pub(crate) use line::{Solitaire, preview};
pub(crate) use recording::Recording;
pub(crate) use techniques::{Technique, Techniques};
pub use tree::Node;
