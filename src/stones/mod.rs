//! The stone game (9659 and its kin): two players take stones in turn, and both play perfectly.

mod cases;
mod game;
mod input;
mod mistakes;
mod rules;
mod scene;
mod table;
mod timeline;

use crate::input::Notice;
use crate::play::{Coach, Progress};
use crate::problem::Problem;
use crate::puzzle::Setup;
use crate::search::Techniques;
use crate::solution::Answer;
use crate::trace::Timeline;
use game::Match;
pub(crate) use input::StonesSetup;
use rules::{Rules, Side};
pub(crate) use scene::StonesScene;
use timeline::Filling;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stones {
    pile: u64,
    rules: Rules,
    /// The side that a person plays against the perfect opponent.
    side: Side,
}

impl Problem for Stones {
    fn notices(&self) -> Vec<Notice> {
        input::notices(self)
    }

    fn setup(&self) -> Setup {
        Setup::Stones(StonesSetup::new(self))
    }

    fn solve(&self, _: Progress) -> Answer {
        Match::new(self).answer()
    }

    fn timeline(&self, _: Techniques) -> Box<dyn Timeline> {
        Box::new(Filling::new(self))
    }

    fn coach(&self) -> Box<dyn Coach> {
        Box::new(Match::new(self))
    }
}
