//! Official yut inputs, for checking programs.

use fastrand::Rng;

use super::board::Roll;
use super::input::OFFICIAL_ROLLS;
use super::{Yut, mistakes};
use crate::check::{Checkable, Mistake};
use crate::puzzles::{FromSheet, Problem};

impl Checkable for Yut {
    type Scene = super::YutScene;
    const MISTAKES: &[Mistake<Self>] = mistakes::ALL;

    /// The two that are quickest to search come first.
    fn samples() -> Vec<Self> {
        ["5 5 5 5 5 5 5 5 5 5", "1 1 1 1 1 1 1 1 1 1", "1 2 3 4 1 2 3 4 1 2", "5 1 2 3 4 5 5 3 2 4"]
            .map(Self::known)
            .into()
    }

    /// One roll throughout; the least and the greatest answer; the whole way round, and each way through the middle.
    fn edges() -> Vec<Self> {
        let same = ["2222222222", "3333333333", "4444444444"];
        let extreme = ["1111111115", "4531121111"];
        let routes = ["4444411111", "5411111111", "4421111111", "4443111111"];
        same.into_iter().chain(extreme).chain(routes).map(Self::known).collect()
    }

    /// Runs of one roll crowd the pieces together, and fives lead to the blue squares.
    fn aimed(rng: &mut Rng) -> Self {
        let mut yut = Self::random(rng);
        for turn in 0..OFFICIAL_ROLLS {
            match rng.u8(..6) {
                0 => yut.rolls[turn] = Roll(5),
                1 | 2 if turn > 0 => yut.rolls[turn] = yut.rolls[turn - 1],
                _ => {}
            }
        }
        yut
    }

    fn typical(rng: &mut Rng, _: f64) -> Self {
        Self::random(rng)
    }

    /// Unequal first rolls spread the pieces out, so that few moves are blocked.
    fn slowest(_: &mut Rng) -> Vec<Self> {
        ["5214321515", "2455112243", "5432154321"].map(Self::known).into()
    }

    fn right_answer(&self) -> String {
        self.solve(&mut |_| {}).text
    }

    /// Many programs try every sequence of pieces, blocked or not.
    fn effort(&self) -> u32 {
        (self.pieces as u32).pow(self.rolls.len() as u32)
    }

    /// There must be ten rolls, so simpler means smaller: a tail of ones, a roll traded for a 1 at
    /// the end, or any lower roll.
    fn simpler(&self) -> Vec<Self> {
        let with = |turns: std::ops::Range<usize>, roll: u8| {
            let mut yut = self.clone();
            yut.rolls[turns].fill(Roll(roll));
            yut
        };
        let tails = (0..OFFICIAL_ROLLS).map(|turn| with(turn..OFFICIAL_ROLLS, 1));
        let without = |turn: usize| {
            let mut yut = with(turn..turn + 1, 1);
            yut.rolls[turn..].rotate_left(1);
            yut
        };
        let lower = |turn: usize| (1..self.rolls[turn].0).map(move |roll| with(turn..turn + 1, roll));
        let turns = || (0..OFFICIAL_ROLLS).rev();
        tails.chain(turns().map(without)).chain(turns().flat_map(lower)).filter(|yut| yut != self).collect()
    }
}
