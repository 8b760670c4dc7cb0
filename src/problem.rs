//! What every puzzle provides.

use std::fmt::Display;

use fastrand::Rng;

use crate::Options;
use crate::input::{Dialect, Error, Notice, Sheet};
use crate::play::{Coach, Progress};
use crate::puzzle::Setup;
use crate::search::{Technique, Techniques};
use crate::solution::Answer;
use crate::trace::Timeline;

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

/// Writes numbers as the judge does: on one line, a space apart.
pub(crate) fn spaced<T: Display>(numbers: &[T]) -> String {
    numbers.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}
