//! Playing a game by hand, with the exact worth of every move in view. It knows no puzzle.

mod analysis;
mod coach;
mod solitaire;

pub(crate) use analysis::{AnalysisOf, Analyst};
pub(crate) use coach::{ChoiceOf, Coach, Replay};
pub(crate) use solitaire::{Solitaire, preview};
