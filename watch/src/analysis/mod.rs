//! Questions asked of a whole run.

mod answer;
mod changes;
mod habits;
mod naming;
mod search;
mod suspects;

pub use answer::Answer;
pub use suspects::{Suspect, Suspicion};
