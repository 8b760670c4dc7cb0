//! The three puzzles, a folder each, and what they have in common. None knows another.

pub(crate) mod mafia;
mod options;
mod problem;
pub(crate) mod stones;
pub(crate) mod yut;

pub use options::Options;
pub(crate) use problem::{Answer, FromSheet, Problem};
pub use problem::{Plain, Repeat};
