//! The search that a learner would write: for each roll, try every piece.

use super::Yut;
use super::board::{Roll, Square};
use crate::puzzles::Plain;

/// ```
/// use malpan::{Options, Puzzle, plain};
///
/// let found = plain(Puzzle::Yut, "1 2 3 4 1 2 3 4 1 2", &Options::default())?;
/// assert_eq!((&*found.answer, found.calls), ("190", 237_789));
/// # Ok::<(), malpan::Error>(())
/// ```
pub(super) fn solve(yut: &Yut) -> Plain {
    let mut calls = 0;
    let best = search(&yut.rolls, &mut vec![Square::START; yut.pieces], &mut calls);
    Plain { answer: best.to_string(), calls }
}

/// The most that `rolls` can still earn. It leaves `pieces` as it found them.
fn search(rolls: &[Roll], pieces: &mut [Square], calls: &mut u64) -> u32 {
    *calls += 1;
    // With no roll left, there is nothing more to earn.
    let [roll, later @ ..] = rolls else { return 0 };

    let mut best = 0;
    for piece in 0..pieces.len() {
        let from = pieces[piece];
        // A finished piece cannot be chosen, not even to waste the roll.
        if from == Square::FINISH {
            continue;
        }
        // Nor can one whose landing is taken. Only the finish holds several.
        let landing = from.after(*roll);
        if landing != Square::FINISH && pieces.contains(&landing) {
            continue;
        }
        pieces[piece] = landing; // Move,
        best = best.max(landing.points() + search(later, pieces, calls)); // play the rest,
        pieces[piece] = from; // and undo.
    }
    best
}
