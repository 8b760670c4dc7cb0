//! Branch and bound, for games of a few rolls, under any [`Rulebook`].
//!
//! The bound comes from an easier game. Let the pieces ignore each other, and let each take any
//! rolls it likes, even those another has taken, but make it pay a price for each. What one piece
//! can then earn fits in a small table.
//!
//! Why it is safe: a real game is also a way to play the easier one, in which each roll is bought at
//! most once. So its points, less the price of every roll left, are at most what the table says
//! that its pieces can earn. That holds for any price from 0 up; a good one only cuts more.

use std::ops::RangeInclusive;

use crate::puzzles::yut::MAX_PIECES;
use crate::puzzles::yut::board::Roll;
use crate::puzzles::yut::rulebook::{PLACES, Place, Rulebook, Standing, index};
use crate::search::Line;

pub(in crate::puzzles::yut) const MOST_ROLLS: usize = 14;

/// The bound is worked out at two prices. The second cuts most. The first puts the pieces in order, and so
/// decides which of several best lines is found: links to a best line depend on it.
const PRICES: Pair = [18, 27];
type Pair = [i32; 2];

/// The best game whose points are `wanted`, if any is. The search stops at one that reaches their end.
pub(in crate::puzzles::yut) fn best(
    book: &Rulebook,
    rolls: &[Roll],
    from: Standing,
    wanted: RangeInclusive<i32>,
) -> Option<Line> {
    let mut search = Search {
        book,
        rolls,
        earnings: [[[0; 2]; PLACES]; MOST_ROLLS + 1],
        enough: *wanted.end(),
        line: [0; MOST_ROLLS],
        best: wanted.start() - 1,
        best_line: None,
    };
    search.fill_earnings();
    search.visit(0, from, 0);
    search.best_line.map(|(line, length)| Line { score: search.best as u32, moves: line[..length].to_vec() })
}

struct Search<'a> {
    book: &'a Rulebook,
    rolls: &'a [Roll],
    /// `[turn][place]`: the most that a lone piece can earn from there, after paying for its rolls.
    earnings: [[[i16; 2]; PLACES]; MOST_ROLLS + 1],
    enough: i32,
    line: [u8; MOST_ROLLS],
    best: i32,
    best_line: Option<([u8; MOST_ROLLS], usize)>,
}

/// A move that could be made, with the most that a game through it could score.
#[derive(Clone, Copy)]
struct Candidate {
    bounds: Pair,
    to: Place,
    gain: i32,
    taken: u64,
}

const NO_CANDIDATE: Candidate = Candidate { bounds: [i32::MIN; 2], to: 0, gain: 0, taken: 0 };

impl Search<'_> {
    /// No bound looks at turn 0, where nothing has moved yet.
    fn fill_earnings(&mut self) {
        for turn in (1..self.rolls.len()).rev() {
            let (until_now, later) = self.earnings.split_at_mut(turn + 1);
            let (now, later) = (&mut until_now[turn], &later[0]);
            let moves = &self.book.moves_by(self.rolls[turn])[..self.book.places];
            for ((now, if_it_stays), made) in now.iter_mut().zip(later).zip(moves) {
                let if_it_moves = |at: usize| i16::from(made.gain) - PRICES[at] as i16 + later[index(made.to)][at];
                *now = [0, 1].map(|at| if_it_stays[at].max(if_it_moves(at)));
            }
        }
    }

    fn visit(&mut self, turn: usize, Standing { pieces, taken }: Standing, total: i32) {
        let Some(&roll) = self.rolls.get(turn) else { return self.end_game(turn, total) };
        let earnings = |place: Place, at: usize| i32::from(self.earnings[turn + 1][index(place)][at]);
        let rolls_left = (self.rolls.len() - turn - 1) as i32;
        let if_all_stay = [0, 1]
            .map(|at| total + PRICES[at] * rolls_left + pieces.iter().map(|&place| earnings(place, at)).sum::<i32>());

        let mut candidates = [NO_CANDIDATE; MAX_PIECES];
        let (mut tried, mut can_move) = (0_u64, false);
        for (candidate, from) in candidates.iter_mut().zip(pieces) {
            // Two pieces on one place, as at the start, lead to the same games.
            let is_mirrored = tried & 1 << from != 0;
            tried |= 1 << from;
            let Some((made, taken)) = self.book.try_move(from, roll, taken).filter(|_| !is_mirrored) else { continue };
            can_move = true;
            let gain = i32::from(made.gain);
            let bounds = [0, 1].map(|at| if_all_stay[at] - earnings(from, at) + gain + earnings(made.to, at));
            if bounds[1] > self.best {
                *candidate = Candidate { bounds, to: made.to, gain, taken };
            }
        }
        if !can_move && self.book.counts_short_games {
            return self.end_game(turn, total);
        }

        // The most promising first: the sooner a high total is found, the more is cut.
        while self.best < self.enough {
            let piece = most_promising(&candidates);
            let Candidate { bounds, to, gain, taken } = std::mem::replace(&mut candidates[piece], NO_CANDIDATE);
            if bounds[0] <= self.best {
                return;
            }
            if bounds[1] > self.best {
                let mut pieces = pieces;
                (pieces[piece], self.line[turn]) = (to, piece as u8);
                self.visit(turn + 1, Standing { pieces, taken }, total + gain);
            }
        }
    }

    fn end_game(&mut self, turns: usize, total: i32) {
        if total > self.best {
            (self.best, self.best_line) = (total, Some((self.line, turns)));
        }
    }
}

/// The first of them on a tie.
fn most_promising(candidates: &[Candidate; MAX_PIECES]) -> usize {
    let bound = |piece: usize| candidates[piece].bounds[0];
    (1..MAX_PIECES).fold(0, |top, piece| if bound(piece) > bound(top) { piece } else { top })
}
