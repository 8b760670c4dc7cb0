//! The exact answer to an input.

use serde::Serialize;
use tsify::Tsify;

use super::reading::Reading;
use super::register::{Puzzle, with_type};
use crate::input::{Error, Notice};
use crate::puzzles::{Answer, Options, Plain, Problem, Repeat};
use crate::search::Progress;

/// The exact answer, and how to reach it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Solution {
    /// What the judge expects: `190`, `2`, `SK`.
    pub answer: String,
    /// An answer that was found in the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    /// Where the input is outside the official range, and which options were ignored.
    pub notices: Vec<Notice>,
    /// A best line: the piece for each roll, the victim of each night, or the stones of each turn.
    pub line: Vec<u8>,
    /// Where a line is too long to write out, the stretch of it that repeats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeat: Option<Repeat>,
}

/// Reads `text`, however it was pasted, and solves it exactly.
///
/// ```
/// use malpan::{Options, Puzzle, solve};
///
/// let solution = solve(Puzzle::Yut, "1 2 3 4 1 2 3 4 1 2", &Options::default())?;
/// assert_eq!(solution.answer, "190");
/// # Ok::<(), malpan::Error>(())
/// ```
pub fn solve(puzzle: Puzzle, text: &str, options: &Options) -> Result<Solution, Error> {
    solve_reporting(puzzle, text, options, &mut |_| {})
}

pub(crate) fn solve_reporting(
    puzzle: Puzzle,
    text: &str,
    options: &Options,
    progress: Progress,
) -> Result<Solution, Error> {
    with_type!(puzzle, P => {
        let Reading { problem, expected, notices, .. } = Reading::<P>::of(text, options)?;
        let Answer { text, line, repeat } = problem.solve(progress);
        Ok(Solution { answer: text, expected, notices, line, repeat })
    })
}

/// Solves `text` as a learner would, with no pruning: see each puzzle's `plain.rs`.
///
/// It refuses more than 14 rolls, 18 players or 10^8 stones.
pub fn plain(puzzle: Puzzle, text: &str, options: &Options) -> Result<Plain, Error> {
    with_type!(puzzle, P => Reading::<P>::of(text, options)?.problem.plain())
}
