//! A puzzle's cases, the cheap and telling ones first. Each is made when its turn comes.

use std::collections::VecDeque;

use fastrand::Rng;

use super::Checked;
use super::mistake::{Model, hunt, witness};

pub(super) const CASES: usize = 300;
/// After the opening, this many cases take turns to aim at each catalogued rule, or at none.
const AIMED: usize = 120;

fn models<P: Checked>() -> impl Iterator<Item = Model<P>> {
    P::MISTAKES.iter().flat_map(|mistake| mistake.models).copied()
}

/// The samples, a witness for every model of every mistake, and the edges.
fn opening<P: Checked>() -> Vec<P> {
    let samples = P::SAMPLES.iter().map(|text| P::known(text));
    let mut opening = Vec::new();
    for input in samples.chain(models().map(witness)).chain(P::edges()) {
        if !opening.contains(&input) {
            opening.push(input);
        }
    }
    opening
}

pub(super) struct Suite<P> {
    pub opening: Vec<P>,
    slowest: VecDeque<P>,
    pub size: usize,
    given: Vec<P>,
    rng: Rng,
}

impl<P: Checked> Suite<P> {
    pub fn new(mut rng: Rng, size: usize) -> Self {
        Self { opening: opening(), slowest: P::slowest(&mut rng).into(), size, given: Vec::new(), rng }
    }

    fn draw(&mut self) -> P {
        let Self { given, rng, .. } = self;
        let at = given.len() - self.opening.len();
        let turn = at % (2 * models::<P>().count());
        let model = models().nth(turn / 2).filter(|_| at < AIMED && turn.is_multiple_of(2));
        if let Some(input) = model.and_then(|model| hunt(model, rng, |input| !given.contains(input))) {
            return input;
        }
        let ramp = given.len() as f64 / self.size.max(CASES) as f64;
        loop {
            let input = if at < AIMED { P::aimed(rng) } else { P::typical(rng, ramp) };
            if !given.contains(&input) && !self.slowest.contains(&input) {
                return input;
            }
        }
    }
}

impl<P: Checked> Iterator for Suite<P> {
    type Item = P;

    fn next(&mut self) -> Option<P> {
        let at = self.given.len();
        let input = match self.opening.get(at) {
            _ if at == self.size => return None,
            Some(input) => input.clone(),
            None if at + self.slowest.len() < self.size.max(CASES) => self.draw(),
            None => self.slowest.pop_front()?,
        };
        self.given.push(input.clone());
        Some(input)
    }
}
