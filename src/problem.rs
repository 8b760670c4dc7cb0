//! What every puzzle provides, and the entry points that need nothing more.

use std::fmt::Display;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::input::{Dialect, Error, Notice, Sheet};
use crate::play::{Coach, Progress};
use crate::puzzle::{Puzzle, Setup};
use crate::search::{Line, Technique, Techniques};
use crate::trace::Timeline;

/// Rules other than the official ones, and how to search. A puzzle ignores what is not its own.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Options {
    /// Yut: how many pieces, 1 to 4. The default is 4.
    #[tsify(optional)]
    pub pieces: Option<i64>,
    /// Stones: how many may be taken, each 1 to 30. The default is 1 and 3.
    #[tsify(optional)]
    pub moves: Option<Vec<i64>>,
    /// Stones: whether taking the last one loses.
    #[tsify(optional)]
    pub last_stone_loses: Option<bool>,
    /// Stones, in a [`Play`](crate::Play): whether the player is Changyeong.
    #[tsify(optional)]
    pub play_second: Option<bool>,
    /// For a [`Trace`](crate::Trace): the pruning to switch on.
    #[tsify(optional)]
    pub techniques: Option<Vec<String>>,
}

/// How a puzzle's text becomes a checked input.
pub(crate) trait Read: Problem + Sized + 'static {
    const DIALECT: Dialect;
    const TECHNIQUES: &[Technique];

    fn read(sheet: &Sheet, options: &Options) -> Result<Self, Error>;
    /// An official input.
    fn random(rng: &mut Rng) -> Self;

    fn from_text(text: &str, options: &Options) -> Result<Self, Error> {
        Self::read(&Sheet::read(text, &Self::DIALECT)?, options)
    }
}

/// A checked input of any puzzle. It displays in the judge's format.
pub(crate) trait Problem: Display {
    fn notices(&self) -> Vec<Notice>;
    fn setup(&self) -> Setup;
    fn solve(&self, progress: Progress) -> Answer;
    fn timeline(&self, techniques: Techniques) -> Box<dyn Timeline>;
    fn coach(&self) -> Box<dyn Coach>;
}

pub(crate) struct Answer {
    pub text: String,
    pub line: Vec<u8>,
    pub repeat: Option<Repeat>,
}

pub(crate) struct Reading {
    pub problem: Box<dyn Problem>,
    pub techniques: Techniques,
    pub expected: Option<String>,
}

impl Reading {
    pub fn of<P: Read>(text: &str, options: &Options) -> Result<Self, Error> {
        let sheet = Sheet::read(text, &P::DIALECT)?;
        Ok(Self {
            problem: Box::new(P::read(&sheet, options)?),
            techniques: Techniques::choose(options.techniques.as_deref().unwrap_or_default(), P::TECHNIQUES)?,
            expected: sheet.expected,
        })
    }
}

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

/// An input as it was understood. Serialise it to read it.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Input {
    setup: Setup,
    /// The same input in the judge's format.
    text: String,
    notices: Vec<Notice>,
    expected: Option<String>,
}

/// Reads `text` without solving it.
pub fn read(puzzle: Puzzle, text: &str, options: &Options) -> Result<Input, Error> {
    let Reading { problem, expected, .. } = puzzle.read(text, options)?;
    Ok(Input { setup: problem.setup(), text: problem.to_string(), notices: problem.notices(), expected })
}

/// A random official input in the judge's format, the same for the same seed.
pub fn random(puzzle: Puzzle, seed: u32) -> String {
    puzzle.random(&mut Rng::with_seed(seed.into()))
}

/// Writes numbers as the judge does: on one line, a space apart.
pub(crate) fn spaced<T: Display>(numbers: &[T]) -> String {
    numbers.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

impl From<Line> for Answer {
    fn from(line: Line) -> Self {
        Self { text: line.score.to_string(), line: line.moves, repeat: None }
    }
}
