//! The table that a learner would write: who wins from each pile, from 0 up to N.
//!
//! It cannot reach the problem's 10^12 stones. But print its first cells and they are seen to
//! repeat, which is what `table.rs` proves and uses.

use super::Stones;
use super::rules::Side;
use crate::puzzles::Plain;

/// ```
/// use malpan::{Options, Puzzle, plain};
///
/// let found = plain(Puzzle::Stones, "5", &Options::default())?;
/// assert_eq!((&*found.answer, found.calls), ("SK", 6));
/// # Ok::<(), malpan::Error>(())
/// ```
pub(super) fn solve(stones: &Stones) -> Plain {
    let (rules, n) = (stones.rules, stones.pile as usize);

    // wins[pile]: whether the player who faces `pile` stones wins.
    let mut wins = vec![false; n + 1];
    // Facing none means that the other player took the last one.
    wins[0] = rules.last_stone_loses;

    for pile in 1..=n {
        for take in rules.moves_from(pile as u64) {
            // One move that leaves the other player a losing pile is enough.
            if !wins[pile - usize::from(take)] {
                wins[pile] = true;
            }
        }
    }

    // Sanggeun is the one who faces the whole pile.
    let winner = if wins[n] { Side::Sk } else { Side::Cy };
    Plain { answer: winner.initials().to_owned(), calls: wins.len() as u64 }
}
