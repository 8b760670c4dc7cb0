//! Trades a failing input for a simpler one that still fails, until there is none.

use super::Checkable;
use super::mistake::{Model, exposes};

/// Shrinking gets stuck at different depths from different starts, so a few are tried.
const STARTS: usize = 3;

/// With a model standing in for the program, shrinking costs no runs. `starts` must expose it.
pub(super) fn best_by_model<P: Checkable>(starts: impl Iterator<Item = P>, model: Model<P>) -> Option<P> {
    starts.take(STARTS).map(|start| by_model(start, model)).min_by_key(bulk)
}

/// How much of an input there is to read: the sum of its text's character codes, so that a shorter
/// text counts for less, and so do lower digits.
fn bulk(input: &impl ToString) -> u32 {
    input.to_string().bytes().map(u32::from).sum()
}

fn by_model<P: Checkable>(mut input: P, model: Model<P>) -> P {
    while let Some(simpler) = input.simpler().into_iter().find(|simpler| exposes(model, simpler)) {
        input = simpler;
    }
    input
}

/// Shrinking by running the program, within a budget.
pub(super) struct Shrinker {
    runs_left: usize,
    /// Where the last candidate stood in its list. Those before it have just been tried in a
    /// slightly different form, so after a success the next turn starts here and comes round to them last.
    at: usize,
}

impl Shrinker {
    pub fn new() -> Self {
        Self { runs_left: 120, at: 0 }
    }

    pub fn candidate<P: Checkable>(&mut self, failing: &P, is_new: impl Fn(&P) -> bool) -> Option<P> {
        self.runs_left = self.runs_left.checked_sub(1)?;
        let mut simpler = failing.simpler();
        let start = self.at.min(simpler.len());
        self.at = (start..simpler.len()).chain(0..start).find(|&at| is_new(&simpler[at]))?;
        Some(simpler.swap_remove(self.at))
    }

    /// A run that uses up its time limit is worth a great many others.
    pub fn charge_timeout(&mut self) {
        self.runs_left = self.runs_left.saturating_sub(60);
    }
}
