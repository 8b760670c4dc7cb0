//! What a program's failing runs have in common. Each pattern is a fact about the runs, never a guess at a cause.

use std::fmt;

use serde::Serialize;
use tsify::Tsify;

use super::hunt::Hunter;
use super::observation::Observation;
use super::{Checkable, Circumstance};

/// Fewer runs than this make no pattern.
const ENOUGH: usize = 5;
/// How many runs without a circumstance to make, to see whether failures depend on it.
const CONTRASTS: usize = 8;
/// "Only when" is said if chance alone would spare the other runs less often than this.
const DOUBT: f64 = 0.01;

/// Something that holds of a program's runs. It displays in English; serialise it to read it.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Pattern(Fact);

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
enum Fact {
    /// `actual` is empty if it printed nothing, or did not end normally.
    FailsSample {
        number: u8,
        input: String,
        expected: String,
        actual: String,
    },
    Constant {
        output: String,
        runs: usize,
    },
    /// Every wrong answer is too high or too low, and `by` this much if always by the same.
    TooHigh {
        wrong: usize,
        by: Option<u32>,
    },
    TooLow {
        wrong: usize,
        by: Option<u32>,
    },
    /// All `failed` runs have the circumstance, and all `spared` runs without it passed.
    OnlyWhen {
        circumstance: &'static str,
        #[serde(skip)]
        clause: &'static str,
        failed: usize,
        spared: usize,
    },
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let amount = |by: &Option<u32>| by.map(|by| format!(" by {by}")).unwrap_or_default();
        match &self.0 {
            Fact::FailsSample { number, expected, .. } => {
                write!(f, "It fails sample {number}, whose answer is {expected}.")
            }
            Fact::Constant { output, runs } => write!(f, "It printed {output} on all {runs} runs."),
            Fact::TooHigh { wrong, by } => {
                write!(f, "All {wrong} wrong answers are too high{}, as if it allowed something illegal.", amount(by))
            }
            Fact::TooLow { wrong, by } => {
                write!(f, "All {wrong} wrong answers are too low{}, as if it missed a game.", amount(by))
            }
            Fact::OnlyWhen { clause, failed, spared, .. } => {
                write!(f, "It failed only when {clause}: {failed} such runs failed, and all {spared} others passed.")
            }
        }
    }
}

pub(super) fn failed_sample<P: Checkable>(runs: &[Observation<P>]) -> Option<Pattern> {
    let failed =
        |(number, sample): (u8, P)| Some((number, runs.iter().find(|run| run.has_failed() && run.input == sample)?));
    let (number, run) = P::samples().into_iter().filter_map(failed).min_by_key(|&(number, _)| number)?;
    let (input, expected, actual) = (run.input.to_string(), run.expected.clone(), run.actual.clone());
    Some(Pattern(Fact::FailsSample { number, input, expected, actual }))
}

/// The one word that every run printed, though the answers differed.
pub(super) fn constant_output<P>(runs: &[Observation<P>]) -> Option<&str> {
    let first = runs.first().filter(|first| first.actual.split_whitespace().count() == 1)?;
    let is_constant = runs.iter().all(|run| run.actual == first.actual);
    (is_constant && runs.iter().any(|run| run.expected != first.expected)).then_some(&first.actual)
}

pub(super) fn of_failures<P: Checkable>(runs: &[Observation<P>]) -> Vec<Pattern> {
    if let Some(output) = constant_output(runs).filter(|_| runs.len() >= ENOUGH) {
        return vec![Pattern(Fact::Constant { output: output.to_owned(), runs: runs.len() })];
    }
    let dependences = P::CIRCUMSTANCES.iter().filter_map(|circumstance| dependence(runs, circumstance));
    direction(runs).into_iter().chain(dependences).map(Pattern).collect()
}

fn direction<P>(runs: &[Observation<P>]) -> Option<Fact> {
    let error =
        |run: &Observation<P>| Some(run.actual.parse::<i128>().ok()?.saturating_sub(run.expected.parse().ok()?));
    let errors: Vec<i128> = runs.iter().filter_map(error).filter(|&error| error != 0).collect();
    let (first, wrong) = (*errors.first()?, errors.len());
    if wrong < ENOUGH || errors.iter().any(|error| error.signum() != first.signum()) {
        return None;
    }
    let by = first.unsigned_abs().try_into().ok().filter(|_| errors.iter().all(|&error| error == first));
    Some(if first > 0 { Fact::TooHigh { wrong, by } } else { Fact::TooLow { wrong, by } })
}

/// How many runs have `circumstance`, and how many of those failed, if no other run failed.
fn tally<P>(runs: &[Observation<P>], circumstance: &Circumstance<P>) -> Option<(usize, usize)> {
    let (mut with, mut failed) = (0, 0);
    for run in runs {
        if (circumstance.holds)(&run.input) {
            with += 1;
            failed += usize::from(run.has_failed());
        } else if run.has_failed() {
            return None;
        }
    }
    Some((with, failed))
}

fn dependence<P>(runs: &[Observation<P>], circumstance: &Circumstance<P>) -> Option<Fact> {
    let (with, failed) = tally(runs, circumstance)?;
    let spared = runs.len() - with;
    // The chance that failures dealt out at random would all fall on the runs that have it.
    let by_chance: f64 = (0..failed).map(|dealt| (with - dealt) as f64 / (runs.len() - dealt) as f64).product();
    let Circumstance { id, clause, .. } = *circumstance;
    (by_chance < DOUBT).then_some(Fact::OnlyWhen { circumstance: id, clause, failed, spared })
}

/// An input without a circumstance that every failure has had, while few such have been run.
pub(super) fn probe<P: Checkable>(runs: &[Observation<P>], hunter: &mut Hunter<P>) -> Option<P> {
    let is_open = |circumstance: &&Circumstance<P>| {
        tally(runs, circumstance).is_some_and(|(with, failed)| failed >= ENOUGH && runs.len() - with < CONTRASTS)
    };
    P::CIRCUMSTANCES.iter().filter(is_open).find_map(|circumstance| {
        let mut drawn = (0..2000).map(|_| hunter.at_random());
        drawn.find(|input| !(circumstance.holds)(input) && runs.iter().all(|run| run.input != *input))
    })
}
