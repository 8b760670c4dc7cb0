//! Branch and bound, for games of a few rolls.
//!
//! The bound comes from an easier game. Let the pieces ignore each other, and let each take any
//! rolls it likes, even those another has taken, but make it pay [`PRICE`] for each. What one piece
//! can then earn fits in a small table.
//!
//! Why it is safe: a real game is also a way to play the easier one, in which each roll is bought at
//! most once. So its points, less the price of every roll left, are at most what the table says
//! that its pieces can earn. That holds for any price from 0 up; a good one only cuts more.

use crate::puzzles::yut::board::{Roll, SQUARES, Square};
use crate::puzzles::yut::rules::{ALL_FINISHED, Pieces, Position, is_free};
use crate::puzzles::yut::{MAX_PIECES, Yut};
use crate::search::Line;

pub(super) const MOST_ROLLS: usize = 14;
/// About what a roll is worth to a well-placed piece.
const PRICE: i32 = 18;
/// A bound that beats nothing.
const CANNOT_MOVE: i32 = -1;

pub(super) fn best(yut: &Yut, from: &Position) -> Line {
    let rolls = &yut.rolls[from.turn..];
    let mut search = Search {
        rolls,
        earnings: earnings(rolls),
        line: [0; MOST_ROLLS],
        best: -1,
        best_line: [0; MOST_ROLLS],
        best_length: 0,
    };
    search.visit(0, from.pieces, 0);
    Line { score: from.total + search.best as u32, moves: search.best_line[..search.best_length].to_vec() }
}

/// `[turn][square]`: the most that a lone piece can earn from there, after paying for its rolls.
type Earnings = [[i32; SQUARES]; MOST_ROLLS + 1];

fn earnings(rolls: &[Roll]) -> Earnings {
    let mut table = [[0; SQUARES]; MOST_ROLLS + 1];
    for (turn, &roll) in rolls.iter().enumerate().rev() {
        for square in (0..Square::FINISH.0).map(Square) {
            let landing = square.after(roll);
            let taken = landing.points() as i32 - PRICE + table[turn + 1][landing.index()];
            table[turn][square.index()] = taken.max(table[turn + 1][square.index()]);
        }
    }
    table
}

struct Search<'a> {
    rolls: &'a [Roll],
    earnings: Earnings,
    line: [u8; MOST_ROLLS],
    best: i32,
    best_line: [u8; MOST_ROLLS],
    best_length: usize,
}

impl Search<'_> {
    fn visit(&mut self, turn: usize, pieces: Pieces, total: i32) {
        if turn == self.rolls.len() || pieces == ALL_FINISHED {
            if total > self.best {
                (self.best, self.best_line, self.best_length) = (total, self.line, turn);
            }
            return;
        }
        let roll = self.rolls[turn];
        let earnings = &self.earnings[turn + 1];
        let refund = PRICE * (self.rolls.len() - turn - 1) as i32;
        let if_all_stay = total + refund + pieces.iter().map(|square| earnings[square.index()]).sum::<i32>();

        let mut bounds = [CANNOT_MOVE; MAX_PIECES];
        for (piece, &square) in pieces.iter().enumerate() {
            let landing = square.after(roll);
            let is_mirrored = square == Square::START && pieces[..piece].contains(&Square::START);
            if square != Square::FINISH && !is_mirrored && is_free(&pieces, landing) {
                let after_moving = landing.points() as i32 + earnings[landing.index()];
                bounds[piece] = if_all_stay - earnings[square.index()] + after_moving;
            }
        }

        // The most promising first: the sooner a high total is found, the more is cut.
        loop {
            let piece = highest(&bounds);
            if bounds[piece] <= self.best {
                return;
            }
            bounds[piece] = CANNOT_MOVE;
            let mut next = pieces;
            next[piece] = pieces[piece].after(roll);
            self.line[turn] = piece as u8;
            self.visit(turn + 1, next, total + next[piece].points() as i32);
        }
    }
}

/// The piece with the highest bound, and the first of them on a tie.
fn highest(bounds: &[i32; MAX_PIECES]) -> usize {
    (1..MAX_PIECES).fold(0, |top, piece| if bounds[piece] > bounds[top] { piece } else { top })
}
