//! The exact answer to an input.

use serde::Serialize;
use tsify::Tsify;

use crate::play::Progress;
use crate::reading::Reading;
use crate::search::Line;
use crate::{Error, Notice, Options, Puzzle};

/// The exact answer, and how to reach it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Solution {
    /// What the judge expects: `190`, `2`, `SK`.
    pub answer: String,
    /// An answer that was found in the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    /// Where the input is outside the official range.
    pub notices: Vec<Notice>,
    /// A best line: the piece for each roll, the victim of each night, or the stones of each turn.
    pub line: Vec<u8>,
    /// Where a line is too long to write out, the stretch of it that repeats.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeat: Option<Repeat>,
}

/// After `line[from..to]` is played, it is played `times` more times.
#[derive(Clone, Debug, Serialize, Tsify)]
#[non_exhaustive]
pub struct Repeat {
    /// The first move of the stretch.
    pub from: usize,
    /// One past its last move.
    pub to: usize,
    /// In decimal, since JavaScript's numbers cannot hold it.
    pub times: String,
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
    Ok(puzzle.read(text, options)?.solve(&mut |_| {}))
}

impl Reading {
    pub fn solve(self, progress: Progress) -> Solution {
        let Answer { text, line, repeat } = self.problem.solve(progress);
        Solution { answer: text, expected: self.expected, notices: self.problem.notices(), line, repeat }
    }
}

/// A puzzle's part of a [`Solution`].
pub(crate) struct Answer {
    pub text: String,
    pub line: Vec<u8>,
    pub repeat: Option<Repeat>,
}

impl From<Line> for Answer {
    fn from(line: Line) -> Self {
        Self { text: line.score.to_string(), line: line.moves, repeat: None }
    }
}
