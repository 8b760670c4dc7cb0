//! Recursion with a memo, for games of many rolls.
//!
//! What is still to be earned depends only on the turn and on which squares are taken. Four
//! interchangeable pieces have few enough arrangements to give each a cell for every turn.

use crate::puzzles::yut::Yut;
use crate::puzzles::yut::board::{Roll, SQUARES, Square};
use crate::puzzles::yut::rules::{ALL_FINISHED, Pieces, Position, is_free, sorted};
use crate::search::{Game, Line, members};

/// The ways to choose four squares, with repeats.
const ARRANGEMENTS: usize = SQUARES * (SQUARES + 1) * (SQUARES + 2) * (SQUARES + 3) / 24;

pub(super) struct Table {
    /// For each turn and arrangement, 1 + the points still to be earned; 0 while unknown.
    cells: Vec<u16>,
}

impl Table {
    pub fn new(yut: &Yut) -> Self {
        Self { cells: vec![0; yut.rolls.len() * ARRANGEMENTS] }
    }

    /// Walks down the table, each turn taking a move that loses nothing.
    pub fn best(&mut self, yut: &Yut, from: &Position) -> Line {
        let mut position = *from;
        let mut moves = Vec::new();
        while !yut.is_over(&position) {
            let worth = |&piece: &u8| {
                let next = yut.after(&position, piece);
                std::cmp::Reverse(next.total + u32::from(self.still_to_earn(&yut.rolls, next.turn, next.pieces)))
            };
            let legal = members(yut.all_choices()).filter(|&piece| yut.refusal(&position, piece).is_none());
            let piece = legal.min_by_key(worth).expect("the piece nearest the finish is never blocked");
            position = yut.after(&position, piece);
            moves.push(piece);
        }
        Line { score: position.total, moves }
    }

    fn still_to_earn(&mut self, rolls: &[Roll], turn: usize, pieces: Pieces) -> u16 {
        if turn == rolls.len() || pieces == ALL_FINISHED {
            return 0;
        }
        let pieces = sorted(pieces);
        let cell = turn * ARRANGEMENTS + rank(pieces);
        if self.cells[cell] == 0 {
            let mut most = 0;
            for (piece, &square) in pieces.iter().enumerate() {
                let landing = square.after(rolls[turn]);
                if square != Square::FINISH && is_free(&pieces, landing) {
                    let mut next = pieces;
                    next[piece] = landing;
                    most = most.max(landing.points() as u16 + self.still_to_earn(rolls, turn + 1, next));
                }
            }
            self.cells[cell] = most + 1;
        }
        self.cells[cell] - 1
    }
}

/// Numbers the sorted arrangements from 0, without gaps (the combinatorial number system).
fn rank(pieces: Pieces) -> usize {
    let [a, b, c, d] = pieces.map(Square::index);
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}
