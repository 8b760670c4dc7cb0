//! From text to a valid input of any puzzle, and back.

use std::cmp::Ordering;

use fastrand::Rng;
use serde::Serialize;
use tsify::Tsify;

use super::register::{Puzzle, Setup, with_type};
use crate::input::{Cause, Doubt, Error, Notice, Sheet};
use crate::puzzles::{FromSheet, Options, Problem};
use crate::search::Techniques;

/// All that a text and its options say.
pub(super) struct Reading<P> {
    pub problem: P,
    pub techniques: Techniques,
    pub expected: Option<String>,
    pub notices: Vec<Notice>,
}

impl<P: Problem> Reading<P> {
    pub fn of(text: &str, options: &Options) -> Result<Self, Error> {
        let mut sheets = Sheet::read_all(text, &P::DIALECT)?;
        if let Some(second) = sheets.iter().find_map(|sheet| sheet.start) {
            let cases = sheets.iter_mut().filter_map(|sheet| case::<P>(sheet, options)).collect();
            return Err(Cause::SeveralInputs { cases }.at(second));
        }
        let problem: P = settle(&mut sheets[0], options)?;
        Ok(Self {
            techniques: Techniques::choose(options.techniques.as_deref().unwrap_or_default(), P::TECHNIQUES)?,
            expected: sheets[0].expected.take(),
            notices: [problem.notices(), options.ignored(P::OPTIONS)].concat(),
            problem,
        })
    }
}

/// One case of a list, as a text of its own.
fn case<P: Problem>(sheet: &mut Sheet, options: &Options) -> Option<String> {
    let problem: P = settle(sheet, options).ok()?;
    Some(match &sheet.expected {
        Some(answer) => format!("{problem}\n-> {answer}"),
        None => problem.to_string(),
    })
}

/// Reads a sheet whose first number may be its heading's both ways, and takes the way that makes sense.
fn settle<P: Problem>(sheet: &mut Sheet, options: &Options) -> Result<P, Error> {
    let with = P::from_sheet(sheet, options);
    let Some(doubt) = sheet.doubt.filter(|_| sheet.numbers.len() > 1) else { return with };
    let first = sheet.numbers.remove(0);
    let (with, without) = match (with, P::from_sheet(sheet, options)) {
        (Ok(with), Ok(without)) => (with, without),
        (Err(_), without) if without.is_ok() || doubt == Doubt::AfterSample => return without,
        (with, _) => return with,
    };
    // The fewer notices, the nearer to official.
    match (with.notices().len().cmp(&without.notices().len()), doubt) {
        (Ordering::Less, _) | (Ordering::Equal, Doubt::AfterLabel) => Ok(with),
        (Ordering::Greater, Doubt::AfterSample) => Ok(without),
        _ => Err(Cause::AmbiguousHeading { found: first.quoted() }.at(first.place)),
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
        let Reading { problem, expected, notices, .. } = Reading::<P>::of(text, options)?;
        Ok(Input { setup: problem.setup().into(), text: problem.to_string(), notices, expected })
    })
}

/// A random official input in the judge's format, the same for the same seed.
pub fn random(puzzle: Puzzle, seed: u32) -> String {
    with_type!(puzzle, P => P::random(&mut Rng::with_seed(seed.into())).to_string())
}
