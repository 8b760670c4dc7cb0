//! From text to a checked input of any puzzle, and back.

use fastrand::Rng;
use serde::Serialize;
use tsify::Tsify;

use crate::input::Sheet;
use crate::problem::{Problem, Read};
use crate::puzzle::Setup;
use crate::search::Techniques;
use crate::{Error, Notice, Options, Puzzle};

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
