//! The search's memo, as it stood at any step.
//!
//! Copying the memo into every checkpoint would take gigabytes. Instead there is one table that
//! only grows, and each entry has the step that wrote it: a replay ignores what is still to come.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::Mark;

/// As many entries as a table of 2^20 slots takes, less a block's worth: about 18 MB.
const CAPACITY: usize = 900_000;

#[derive(Default)]
pub(super) struct Memo {
    visits: HashTable<(u64, Mark)>,
}

impl Memo {
    /// The best earlier visit to this position, if it scored at least as much as `visit`.
    pub fn better_than(&self, key: u64, visit: Mark) -> Option<Mark> {
        self.visits
            .iter_hash(FxBuildHasher.hash_one(key))
            .filter(|(other, earlier)| *other == key && earlier.step < visit.step && earlier.score >= visit.score)
            .map(|&(_, earlier)| earlier)
            .max_by_key(|earlier| earlier.score)
    }

    pub fn record(&mut self, key: u64, visit: Mark) {
        if self.better_than(key, visit).is_none() {
            let hash = |&(key, _): &(u64, Mark)| FxBuildHasher.hash_one(key);
            self.visits.insert_unique(hash(&(key, visit)), (key, visit), hash);
        }
    }

    pub fn is_full(&self) -> bool {
        self.visits.len() >= CAPACITY
    }
}
