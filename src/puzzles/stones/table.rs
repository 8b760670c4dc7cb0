//! The win/lose table, filled until it is proved to repeat.
//!
//! A cell depends only on the window of `largest_move` cells before it. So once a window appears a
//! second time, all that follows it is a copy of what followed it the first time.

use rustc_hash::FxHashMap;
use serde::Serialize;
use tsify::Tsify;

use super::rules::Rules;

/// From cell `start` on, the table repeats every `length` cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Period {
    pub(super) start: u32,
    pub(super) length: u32,
}

pub(super) struct Table {
    pub rules: Rules,
    /// Whether the player to move wins, for each pile up to the end of the repeated window.
    pub cells: Vec<bool>,
    pub period: Period,
}

impl Table {
    pub fn new(rules: Rules) -> Self {
        let width = rules.largest_move() as u32;
        // Facing no stones means that the other player took the last one.
        let mut cells = vec![rules.last_stone_loses];
        // Bit m is set if the cell m before the next one is losing. Only bits 1 to `width` are kept.
        let mut window = 0_u32;
        let within_reach = (1 << (width + 1)) - 1;
        let mut first_seen = FxHashMap::default();
        loop {
            let filled = cells.len() as u32;
            // The newest cell comes in at bit 0, and then every cell is one further back.
            let newest_loses = !cells[cells.len() - 1];
            window |= u32::from(newest_loses);
            window = (window << 1) & within_reach;
            if filled >= width
                && let Some(earlier) = first_seen.insert(window, filled)
            {
                return Self { rules, cells, period: Period { start: earlier - width, length: filled - earlier } };
            }
            // A pile is winning if some move leaves a losing one.
            cells.push(window & rules.moves != 0);
        }
    }

    /// The lowest cell that stands at the same point of the period as `pile`.
    pub fn twin(&self, pile: u64) -> u64 {
        let (start, length) = (u64::from(self.period.start), u64::from(self.period.length));
        if pile < start { pile } else { start + (pile - start) % length }
    }

    pub fn wins(&self, pile: u64) -> bool {
        self.cells[self.twin(pile) as usize]
    }

    /// The winner hurries with the largest move that wins; the loser holds out with the smallest.
    pub fn best_move(&self, pile: u64) -> Option<u8> {
        let winning = self.rules.moves_from(pile).filter(|&take| !self.wins(pile - u64::from(take)));
        winning.last().or_else(|| self.rules.moves_from(pile).next())
    }
}
