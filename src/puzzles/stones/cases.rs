//! Official stones inputs, for checking programs.

use fastrand::Rng;

use super::input::OFFICIAL_PILE;
use super::{Stones, mistakes};
use crate::check::{Checkable, Mistake};
use crate::puzzles::{FromSheet, Problem};

impl Checkable for Stones {
    type Scene = super::StonesScene;
    const MISTAKES: &[Mistake<Self>] = mistakes::ALL;

    fn samples() -> Vec<Self> {
        ["5"].map(Self::known).into()
    }

    /// The smallest piles, and either side of where 32 bits, and the exactness of a `float`, run out.
    fn edges() -> Vec<Self> {
        let around = |edge: u64| [edge - 1, edge, edge + 1];
        [2, 5, 1000, 1 << 24, 1 << 31, 1 << 32].into_iter().flat_map(around).map(Self::official).collect()
    }

    fn aimed(rng: &mut Rng) -> Self {
        if rng.bool() { Self::official(rng.u64(1..=40)) } else { Self::random(rng) }
    }

    fn typical(rng: &mut Rng, _: f64) -> Self {
        Self::official(rng.u64(1..=OFFICIAL_PILE))
    }

    fn slowest(_: &mut Rng) -> Vec<Self> {
        [OFFICIAL_PILE - 1, OFFICIAL_PILE].map(Self::official).into()
    }

    fn right_answer(&self) -> String {
        self.solve(&mut |_| {}).text
    }

    fn effort(&self) -> u32 {
        1
    }

    /// The smallest piles, then a bisection from below, each candidate both odd and even.
    fn simpler(&self) -> Vec<Self> {
        let halves = (1..u64::BITS).map(|shift| self.pile >> shift).take_while(|&part| part > 0);
        let lower = halves.flat_map(|part| [self.pile - part - 1, self.pile - part]);
        (1..=12).chain(lower).filter(|pile| (1..self.pile).contains(pile)).map(Self::official).collect()
    }
}
