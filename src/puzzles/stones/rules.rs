//! What may be taken, and who wins.

use serde::Serialize;
use tsify::Tsify;

use crate::search::members;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rules {
    /// Bit m is set if m stones may be taken. Never empty.
    pub moves: u32,
    pub last_stone_loses: bool,
}

impl Rules {
    pub const OFFICIAL: Self = Self { moves: 1 << 1 | 1 << 3, last_stone_loses: false };

    pub fn largest_move(self) -> u64 {
        self.moves.ilog2().into()
    }

    /// The legal moves, smallest first. A player who has none has lost, unless no stone is left.
    pub fn moves_from(self, pile: u64) -> impl Iterator<Item = u8> {
        members(self.moves).filter(move |&take| u64::from(take) <= pile)
    }
}

/// Sanggeun moves first, then Changyeong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "UPPERCASE")]
pub(crate) enum Side {
    Sk,
    Cy,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Sk => Self::Cy,
            Self::Cy => Self::Sk,
        }
    }

    pub fn initials(self) -> &'static str {
        match self {
            Self::Sk => "SK",
            Self::Cy => "CY",
        }
    }
}
