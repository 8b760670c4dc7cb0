//! Two exact solvers: one that prunes, for short games, and one that remembers, for long ones.

mod long;
pub(super) mod short;

use super::Yut;
use super::rulebook::{Standing, TRUE_RULES};
use super::rules::Position;
use crate::search::{Line, Progress, Solver};

#[derive(Default)]
pub(super) struct YutSolver {
    table: Option<long::Table>,
}

impl Solver<Yut> for YutSolver {
    fn best(&mut self, yut: &Yut, from: &Position, _: Progress) -> Line {
        if yut.rolls.len() - from.turn <= short::MOST_ROLLS {
            let rest = short::best(&TRUE_RULES, &yut.rolls[from.turn..], Standing::of(from.pieces), 0..=i32::MAX);
            let rest = rest.expect("under the true rules every game counts");
            return Line { score: from.total + rest.score, ..rest };
        }
        self.table.get_or_insert_with(|| long::Table::new(yut)).best(yut, from)
    }
}
