//! Mafia (1079): choose each night's victim so that Eunjin outlasts as many days as she can.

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
pub(crate) use scene::MafiaScene;
use solve::MafiaSolver;

const MAX_PLAYERS: usize = 24;

/// A player's number, from 0.
type Player = u8;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Mafia {
    guilt: Vec<i32>,
    /// The matrix R: `effects[i][j]` is added to j's guilt when i is killed by night.
    effects: Vec<Vec<i32>>,
    #[tsify(type = "number")]
    eunjin: Player,
}

impl Problem for Mafia {
    fn notices(&self) -> Vec<Notice> {
        input::notices(self)
    }

    fn setup(&self) -> Setup {
        Setup::Mafia(Box::new(self.clone()))
    }

    fn solve(&self, progress: Progress) -> Answer {
        MafiaSolver::new(self).best(self, &self.start(), progress).into()
    }

    fn timeline(&self, techniques: Techniques) -> Box<dyn Timeline> {
        Box::new(Recording::new(self.clone(), techniques))
    }

    fn coach(&self) -> Box<dyn Coach> {
        Box::new(Solitaire { game: self.clone(), solver: MafiaSolver::new(self) })
    }
}
