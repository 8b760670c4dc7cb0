//! The trace of stones: the table filled cell by cell, up to N or until its period is proved.

use super::table::Table;
use super::{Stones, StonesScene};
use crate::search::{Count, Direction, FrameOf, Goal, Kind, Status, Timeline};

pub(super) struct Filling {
    table: Table,
    pile: u64,
    /// How many cells get filled, cell 0 included.
    cells: u32,
    /// The steps after the last cell.
    ending: &'static [Kind],
}

impl Filling {
    pub fn new(stones: &Stones) -> Self {
        let table = Table::new(stones.rules);
        let cells = (stones.pile + 1).min(table.cells.len() as u64);
        let ending: &[Kind] = if stones.pile < cells { &[Kind::Done] } else { &[Kind::Period, Kind::Jump, Kind::Done] };
        Self { table, pile: stones.pile, cells: cells as u32, ending }
    }

    fn kind(&self, step: u32) -> Kind {
        match step.checked_sub(self.cells) {
            Some(beyond) => self.ending[beyond as usize],
            None if step == 0 => Kind::Start,
            None if self.table.wins(step.into()) => Kind::Win,
            None => Kind::Lose,
        }
    }
}

impl Timeline for Filling {
    type Scene = StonesScene;

    fn count(&self) -> Count {
        Count { steps: self.cells + self.ending.len() as u32, calls: self.cells, status: Status::Complete }
    }

    fn frame(&self, step: u32) -> FrameOf<StonesScene> {
        let kind = self.kind(step);
        let pile = if matches!(kind, Kind::Jump | Kind::Done) { self.pile } else { step.min(self.cells - 1).into() };
        let proved = step >= self.cells && self.ending[0] == Kind::Period;
        let scene = StonesScene::new(&self.table, self.pile, pile, proved);
        FrameOf { calls: self.cells.min(step + 1), ..FrameOf::of_game(step as usize, kind, 0, scene) }
    }

    fn seek(&self, from: u32, direction: Direction, goal: &Goal) -> Option<u32> {
        let is_goal = |&step: &u32| match goal {
            Goal::Over => true,
            Goal::Out => matches!(self.kind(step), Kind::Start | Kind::Done),
            Goal::Kinds(kinds) => kinds.contains(&self.kind(step)),
        };
        match direction {
            Direction::Forward => (from + 1..self.count().steps).find(is_goal),
            Direction::Back => (0..from).rfind(is_goal),
        }
    }
}
