//! How a game of yut goes.

use super::board::{MOST_POINTS, Square};
use super::{MAX_PIECES, Yut, YutScene};
use crate::search::{Game, Kind};

/// Where each piece stands. With fewer than four in the game, the others count as finished.
pub(super) type Pieces = [Square; MAX_PIECES];

pub(super) const ALL_FINISHED: Pieces = [Square::FINISH; MAX_PIECES];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub(super) pieces: Pieces,
    pub(super) turn: usize,
    pub(super) total: u32,
}

/// Whether a piece may stop on `landing`. Only the finish holds more than one.
pub(super) fn is_free(pieces: &Pieces, landing: Square) -> bool {
    landing == Square::FINISH || !pieces.contains(&landing)
}

/// The pieces are all alike, so in this order two positions are equal if they play the same.
pub(super) fn sorted([a, b, c, d]: Pieces) -> Pieces {
    let order = |x: Square, y: Square| (x.min(y), x.max(y));
    let ((a, b), (c, d)) = (order(a, b), order(c, d));
    let ((a, c), (b, d)) = (order(a, c), order(b, d));
    let (b, c) = order(b, c);
    [a, b, c, d]
}

impl Yut {
    pub(super) fn landing(&self, position: &Position, piece: u8) -> Square {
        position.pieces[usize::from(piece)].after(self.rolls[position.turn])
    }
}

impl Game for Yut {
    type Position = Position;
    type Scene = YutScene;

    fn start(&self) -> Position {
        let mut pieces = ALL_FINISHED;
        pieces[..self.pieces].fill(Square::START);
        Position { pieces, turn: 0, total: 0 }
    }

    fn score(&self, position: &Position) -> u32 {
        position.total
    }

    fn is_over(&self, position: &Position) -> bool {
        position.turn == self.rolls.len() || position.pieces == ALL_FINISHED
    }

    fn all_choices(&self) -> u32 {
        (1 << self.pieces) - 1
    }

    fn choices(&self, _: &Position) -> u32 {
        self.all_choices()
    }

    fn refusal(&self, position: &Position, piece: u8) -> Option<Kind> {
        if position.pieces[usize::from(piece)] == Square::FINISH {
            return Some(Kind::Gone);
        }
        (!is_free(&position.pieces, self.landing(position, piece))).then_some(Kind::Blocked)
    }

    fn after(&self, position: &Position, piece: u8) -> Position {
        let landing = self.landing(position, piece);
        let mut pieces = position.pieces;
        pieces[usize::from(piece)] = landing;
        Position { pieces, turn: position.turn + 1, total: position.total + landing.points() }
    }

    fn scene(&self, path: &[u8], kind: Kind, piece: Option<u8>) -> YutScene {
        YutScene::new(self, path, kind, piece)
    }

    fn key(&self, position: &Position) -> u64 {
        let squares = sorted(position.pieces).map(|square| square.0);
        (position.turn as u64) << 32 | u64::from(u32::from_le_bytes(squares))
    }

    /// Safe because no roll earns more than the highest square.
    fn is_hopeless(&self, position: &Position, best: u32) -> bool {
        position.total + MOST_POINTS * (self.rolls.len() - position.turn) as u32 <= best
    }

    /// Apart from the finish, pieces share a square only at the start.
    fn is_mirrored(&self, position: &Position, piece: u8) -> bool {
        let (earlier, rest) = position.pieces.split_at(piece.into());
        rest[0] == Square::START && earlier.contains(&Square::START)
    }
}
