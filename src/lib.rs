//! Exact solvers and a rewindable search for three coding-test puzzles: dice yut (17825),
//! mafia (1079) and the stone game (9659).
//!
//! [`solve`] answers, [`Trace`] shows the search, [`Play`] values each move of a game, and
//! [`Check`] finds out why a program is wrong.

mod check;
mod frame;
mod input;
mod mafia;
mod options;
mod play;
mod problem;
mod puzzle;
mod reading;
mod search;
mod solution;
mod stones;
mod trace;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod yut;

pub use check::{Case, Check, Failure, Outcome, Report, Stage, Symptom, Verdict, mistakes};
pub use frame::{Frame, Kind};
pub use input::{Error, Notice};
pub use options::Options;
pub use play::{Analysis, Play};
pub use puzzle::Puzzle;
pub use reading::{Input, random, read};
pub use search::Node;
pub use solution::{Repeat, Solution, solve};
pub use trace::{Direction, Goal, Status, Trace};
