//! A pile, and the stretch of the table that explains it. Piles are decimal strings: JavaScript's
//! numbers cannot hold them.

use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;

use super::rules::Side;
use super::table::{Period, Table};
use crate::search::members;

/// A strip shows at least this many cells, where the table has them.
const STRIP: u64 = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StonesScene {
    /// The pile that the game starts with.
    total: String,
    moves: Vec<u8>,
    last_stone_loses: bool,
    /// The pile that the step is about, and whether the player who faces it wins.
    pile: String,
    wins: bool,
    /// Where each legal move from it leads.
    options: Vec<Take>,
    /// The cells around `pile`.
    strip: Strip,
    /// Once the period is proved.
    cycle: Option<Cycle>,
    /// In a game, as opposed to a table being filled.
    pub(super) turn: Option<StonesTurn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Take {
    take: u8,
    leaves: String,
    /// Whether the player who faces what is left wins.
    wins: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Strip {
    first: String,
    /// Win or lose; none where the table is not filled yet.
    cells: Vec<Option<bool>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Cycle {
    period: Period,
    /// The lowest cell that stands at the same point of the period as the pile, and those around it.
    twin: u32,
    strip: Strip,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct StonesTurn {
    /// Who faces the pile.
    pub(super) next: Side,
    /// The stones that this step took, or tried to.
    pub(super) taken: String,
}

impl StonesScene {
    /// With `proved`, the whole table is known. Without, it is filled up to `pile`.
    pub(super) fn new(table: &Table, total: u64, pile: u64, proved: bool) -> Self {
        let rules = table.rules;
        let width = STRIP.max(rules.largest_move() + 2);
        let strip = |piles: RangeInclusive<u64>| Strip {
            first: piles.start().to_string(),
            cells: piles.map(|cell| (proved || cell <= pile).then(|| table.wins(cell))).collect(),
        };
        let ending_at = |last: u64| last.saturating_sub(width - 1)..=last.max(width - 1);
        let take = |take: u8| {
            let leaves = pile - u64::from(take);
            Take { take, leaves: leaves.to_string(), wins: table.wins(leaves) }
        };
        let twin = table.twin(pile);
        Self {
            total: total.to_string(),
            moves: members(rules.moves).collect(),
            last_stone_loses: rules.last_stone_loses,
            pile: pile.to_string(),
            wins: table.wins(pile),
            options: rules.moves_from(pile).map(take).collect(),
            strip: strip(ending_at(pile)),
            cycle: proved.then(|| Cycle { period: table.period, twin: twin as u32, strip: strip(ending_at(twin + 2)) }),
            turn: None,
        }
    }
}
