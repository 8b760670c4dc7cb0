//! Playing a game of any puzzle by hand.

use serde::Serialize;
use tsify::Tsify;

use super::frame::{Frame, Widened};
use super::reading::Reading;
use super::register::{Puzzle, Scene, with_type};
use crate::input::Error;
use crate::play::{AnalysisOf, Analyst};
use crate::puzzles::{Options, Problem};

/// A game so far, and what it is worth. Serialise it to read it.
///
/// A result is a score; for stones, 1 if the player wins and 0 if not.
#[derive(Debug, Serialize, Tsify)]
pub struct Analysis(AnalysisOf<Scene>);

/// One game, to be played along any line. It keeps the solver's work from move to move.
pub struct Play(Analyst<Scene>);

impl Play {
    /// Reads the game. Nothing is solved yet.
    pub fn new(puzzle: Puzzle, text: &str, options: &Options) -> Result<Self, Error> {
        with_type!(puzzle, P => Ok(Self(Analyst::new(Widened(Reading::<P>::of(text, options)?.problem.coach())))))
    }

    /// A best game, from its start to its end. `progress` hears what share of long work is done.
    pub fn best_line(&mut self, progress: &mut dyn FnMut(f64)) -> Vec<Frame> {
        self.0.best_line(progress).into_iter().map(Frame).collect()
    }

    /// The game after the player's `moves`, with the worth of each move that could follow.
    pub fn analyse(&mut self, moves: &[u8], progress: &mut dyn FnMut(f64)) -> Analysis {
        Analysis(self.0.analyse(moves, progress))
    }
}
