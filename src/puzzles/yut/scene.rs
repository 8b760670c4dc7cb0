//! A yut position, with the move that the step is about.

use serde::Serialize;
use tsify::Tsify;

use super::Yut;
use super::board::{Roll, SPOTS, Spot, Square};
use crate::search::{Game, Kind};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct YutScene {
    #[tsify(type = "Spot[]")]
    board: &'static [Spot],
    rolls: Vec<Roll>,
    /// Who took each roll so far, and for how many points.
    pub(super) turns: Vec<Turn>,
    pub(super) pieces: Vec<Square>,
    pub(super) hop: Option<Hop>,
    /// In the picture of a mistake, the squares at fault.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) marked: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Turn {
    pub(super) piece: u8,
    pub(super) points: u32,
}

/// A move that was made, undone or turned down.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Hop {
    pub(super) piece: u8,
    /// The index of its roll.
    pub(super) turn: usize,
    pub(super) from: Square,
    pub(super) route: Vec<Square>,
    /// The piece in the way or, for `symmetry`, the one that was tried in its place.
    pub(super) other: Option<usize>,
}

impl YutScene {
    pub(super) fn new(yut: &Yut, path: &[u8], kind: Kind, piece: Option<u8>) -> Self {
        let mut position = yut.start();
        let mut before = position;
        let mut turns = Vec::with_capacity(path.len());
        for &piece in path {
            (before, position) = (position, yut.after(&position, piece));
            turns.push(Turn { piece, points: position.total - before.total });
        }
        let hop = piece.map(|piece| {
            let at = if kind == Kind::Move { before } else { position };
            let from = at.pieces[usize::from(piece)];
            let standing_on = |square| at.pieces.iter().position(|&other| other == square);
            let other = match kind {
                Kind::Blocked => standing_on(yut.landing(&at, piece)),
                Kind::Symmetry => standing_on(from),
                _ => None,
            };
            Hop { piece, turn: at.turn, from, route: from.route(yut.rolls[at.turn]), other }
        });
        let pieces = position.pieces[..yut.pieces].to_vec();
        Self { board: &SPOTS, rolls: yut.rolls.clone(), turns, pieces, hop, marked: Vec::new() }
    }
}
