//! From text to a valid input of any puzzle, and back.

use fastrand::Rng;
use serde::Serialize;
use tsify::Tsify;

use super::register::{Puzzle, Setup, with_type};
use crate::input::{Error, Notice, Sheet};
use crate::puzzles::{FromSheet, Options, Problem};
use crate::search::Techniques;

/// All that a text and its options say.
pub(super) struct Reading<P> {
    pub problem: P,
    pub techniques: Techniques,
    pub expected: Option<String>,
}

impl<P: Problem> Reading<P> {
    pub fn of(text: &str, options: &Options) -> Result<Self, Error> {
        let sheet = Sheet::read(text, &P::DIALECT)?;
        Ok(Self {
            problem: P::from_sheet(&sheet, options)?,
            techniques: Techniques::choose(options.techniques.as_deref().unwrap_or_default(), P::TECHNIQUES)?,
            expected: sheet.expected,
        })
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
    with_type!(puzzle, P => {
        let Reading { problem, expected, .. } = Reading::<P>::of(text, options)?;
        Ok(Input { setup: problem.setup().into(), text: problem.to_string(), notices: problem.notices(), expected })
    })
}

/// A random official input in the judge's format, the same for the same seed.
pub fn random(puzzle: Puzzle, seed: u32) -> String {
    with_type!(puzzle, P => P::random(&mut Rng::with_seed(seed.into())).to_string())
}
