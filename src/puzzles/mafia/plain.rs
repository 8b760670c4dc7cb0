//! The search that a learner would write: each night, try every victim.

use super::Mafia;
use crate::puzzles::Plain;

/// ```
/// use malpan::{Options, Puzzle, plain};
///
/// let text = "4  500 500 500 500  1 4 3 -2  -2 1 4 3  3 -2 1 4  4 3 -2 1  1";
/// let found = plain(Puzzle::Mafia, text, &Options::default())?;
/// assert_eq!((&*found.answer, found.calls), ("2", 9));
/// # Ok::<(), malpan::Error>(())
/// ```
pub(super) fn solve(mafia: &Mafia) -> Plain {
    let (n, mut calls) = (mafia.players(), 0);
    let nights = search(mafia, &mut mafia.guilt.clone(), &mut vec![true; n], n, &mut calls);
    Plain { answer: nights.to_string(), calls }
}

/// The most nights that Eunjin can still see. It leaves `guilt` and `alive` as it found them.
fn search(mafia: &Mafia, guilt: &mut [i32], alive: &mut [bool], living: usize, calls: &mut u64) -> u32 {
    *calls += 1;
    let eunjin = usize::from(mafia.eunjin);
    if !alive[eunjin] || living == 1 {
        return 0;
    }

    if living % 2 == 1 {
        // Day: the most guilty is executed. Of equals, `min_by_key` gives the first: the lowest number.
        let executed = (0..alive.len()).filter(|&j| alive[j]).min_by_key(|&j| -guilt[j]).unwrap_or(eunjin);
        alive[executed] = false;
        let nights = search(mafia, guilt, alive, living - 1, calls);
        alive[executed] = true; // A day needs undoing too.
        return nights;
    }

    // Night: she may kill anyone else who is alive.
    let mut best = 0;
    for (victim, row) in mafia.effects.iter().enumerate() {
        if victim == eunjin || !alive[victim] {
            continue;
        }
        alive[victim] = false; // Kill,
        guilt.iter_mut().zip(row).for_each(|(guilt, change)| *guilt += change);
        best = best.max(1 + search(mafia, guilt, alive, living - 1, calls)); // play the rest,
        guilt.iter_mut().zip(row).for_each(|(guilt, change)| *guilt -= change);
        alive[victim] = true; // and undo.
    }
    best
}
