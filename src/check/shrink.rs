//! Trades a failing input for a simpler one that still fails, until there is none.

use super::Checkable;

/// Shrinking gets stuck at different depths from different starts, so a few are tried.
const STARTS: usize = 3;
/// What each may spend, in the units of [`Checkable::cost`].
const BUDGET: u32 = 12_000;

/// With `story` standing in for the program, shrinking costs no runs. Every start `still_fails`.
pub(super) fn by_model<'a, P: Checkable>(
    starts: impl Iterator<Item = &'a P>,
    story: &[P::Flaw],
    still_fails: impl Fn(&P) -> bool,
) -> Option<P> {
    let shrunk = |start: &P| {
        let (mut input, mut spent) = (start.clone(), 0);
        let mut is_worth_taking = |simpler: &P| {
            spent += simpler.cost(story);
            spent < BUDGET && still_fails(simpler)
        };
        while let Some(simpler) = input.simpler().into_iter().find(&mut is_worth_taking) {
            input = simpler;
        }
        input
    };
    starts.take(STARTS).map(shrunk).min_by_key(bulk)
}

/// How much of an input there is to read: the sum of its text's character codes, so that a shorter
/// text counts for less, and so do lower digits.
pub(super) fn bulk(input: &impl ToString) -> u32 {
    input.to_string().bytes().map(u32::from).sum()
}

/// Shrinking by running the program.
#[derive(Default)]
pub(super) struct Shrinker {
    /// Where the last candidate stood in its list. Those before it have just been tried in a
    /// slightly different form, so after a success the next turn starts here and comes round to them last.
    at: usize,
}

impl Shrinker {
    pub fn candidate<P: Checkable>(&mut self, failing: &P, is_new: impl Fn(&P) -> bool) -> Option<P> {
        let mut simpler = failing.simpler();
        let start = self.at.min(simpler.len());
        self.at = (start..simpler.len()).chain(0..start).find(|&at| is_new(&simpler[at]))?;
        Some(simpler.swap_remove(self.at))
    }
}
