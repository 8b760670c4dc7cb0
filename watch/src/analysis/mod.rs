//! Questions asked of a whole run.

mod answer;
mod changes;
mod drift;
mod habits;
mod naming;
mod roles;
mod search;
mod suspects;
mod trial;
mod turn;

pub use answer::Answer;
pub use suspects::{Suspect, Suspicion};
