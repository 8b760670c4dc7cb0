//! Dice yut (17825): the rolls are known, so choose the piece for each that scores the most.

mod board;
mod cases;
mod input;
mod mistakes;
mod rules;
mod scene;
mod solve;

use serde::Serialize;
use tsify::Tsify;

use crate::input::Notice;
use crate::play::{Coach, Progress};
use crate::problem::Problem;
use crate::puzzle::Setup;
use crate::search::{Game, Recording, Solitaire, Solver, Techniques};
use crate::solution::Answer;
use crate::trace::Timeline;
use board::Roll;
pub(crate) use scene::YutScene;
use solve::YutSolver;

const MAX_PIECES: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Yut {
    rolls: Vec<Roll>,
    pieces: usize,
}

impl Problem for Yut {
    fn notices(&self) -> Vec<Notice> {
        input::notices(self)
    }

    fn setup(&self) -> Setup {
        Setup::Yut(self.clone())
    }

    fn solve(&self, progress: Progress) -> Answer {
        YutSolver::default().best(self, &self.start(), progress).into()
    }

    fn timeline(&self, techniques: Techniques) -> Box<dyn Timeline> {
        Box::new(Recording::new(self.clone(), techniques))
    }

    fn coach(&self) -> Box<dyn Coach> {
        Box::new(Solitaire { game: self.clone(), solver: YutSolver::default() })
    }
}
