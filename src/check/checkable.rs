//! A puzzle's side of checking.

use std::fmt::Display;

use fastrand::Rng;
use serde::Serialize;
use tsify::Tsify;

use super::{Flaw, Prediction};
use crate::search::FrameOf;

/// An official input. So is every input that it gives.
pub(crate) trait Checkable: Clone + PartialEq + Display + 'static {
    type Scene;
    type Flaw: Flaw;
    /// The puzzle's `cover.txt`: see [`super::cover`].
    const COVER: &str;
    const CIRCUMSTANCES: &[Circumstance<Self>];

    /// An input that is written in the crate's own source.
    fn written(text: &str) -> Self;
    /// The published samples with their numbers, the quickest to search first.
    fn samples() -> Vec<(u8, Self)>;
    /// The corners of the range that are cheap to search.
    fn edges() -> Vec<Self>;
    /// A small input on which the details of the rules are likely to matter.
    fn aimed(rng: &mut Rng) -> Self;
    /// An input as a judge's generator would draw it. `ramp` goes from 0 to 1 over a suite.
    fn typical(rng: &mut Rng, ramp: f64) -> Self;
    fn slowest(rng: &mut Rng) -> Vec<Self>;
    /// A slightly different input, which may well expose the same rare flaw.
    fn nearby(&self, rng: &mut Rng) -> Self;
    /// Strictly simpler inputs, the boldest first.
    fn simpler(&self) -> Vec<Self>;
    /// At most how many calls a plain search makes on an input of this size.
    fn effort(&self) -> u32;

    /// What the judge expects.
    fn right_answer(&self) -> String;
    /// What a program with every flaw of `story` does.
    fn predict(&self, story: &[Self::Flaw]) -> Prediction;
    /// Whether it prints exactly that, where there is a quicker way to tell than a prediction.
    fn would_print(&self, _story: &[Self::Flaw], _printed: &str) -> Option<bool> {
        None
    }
    /// Roughly how long a prediction takes, in tens of microseconds. Never 0.
    fn cost(&self, story: &[Self::Flaw]) -> u32;
    /// What to draw of `story`, which this input exposes.
    fn illustrate(&self, story: &[Self::Flaw]) -> Illustration<Self::Scene>;
}

/// Something that is so of some inputs, and that a program's failures may depend on.
pub(crate) struct Circumstance<P> {
    pub id: &'static str,
    /// It follows "only when".
    pub clause: &'static str,
    pub holds: fn(&P) -> bool,
}

pub(crate) struct Illustration<S> {
    pub parting: Option<PartingOf<S>>,
    /// The game that the flawed rules score highest. Empty where there is no such thing.
    pub game: Vec<FrameOf<S>>,
    /// The steps of `game` that the true rules do not allow, or score otherwise.
    pub departures: Vec<u32>,
}

/// One moment of a game, under the true rules and under the mistaken ones.
#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct PartingOf<S> {
    pub truth: FrameOf<S>,
    pub mistaken: FrameOf<S>,
    /// The mistake that makes them differ, where that is known.
    pub mistake: Option<&'static str>,
}
