//! Two exact solvers: one that prunes, for short games, and one that remembers, for long ones.

mod long;
mod short;

use super::Yut;
use super::rules::Position;
use crate::search::{Line, Progress, Solver};

#[derive(Default)]
pub(super) struct YutSolver {
    table: Option<long::Table>,
}

impl Solver<Yut> for YutSolver {
    fn best(&mut self, yut: &Yut, from: &Position, _: Progress) -> Line {
        if yut.rolls.len() - from.turn <= short::MOST_ROLLS {
            return short::best(yut, from);
        }
        self.table.get_or_insert_with(|| long::Table::new(yut)).best(yut, from)
    }
}
