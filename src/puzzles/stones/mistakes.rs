//! The three mistakes on the way to the stone game's one-line answer.

use super::game::{Match, Moment};
use super::table::Table;
use super::timeline::Filling;
use super::{Stones, StonesScene};
use crate::check::Prediction::{Anything, Breaks, Crashes, Prints};
use crate::check::{Checkable, Mistake, PartingOf, Prediction};
use crate::search::{FrameOf, Kind, Timeline};

const INT_MAX: u64 = i32::MAX as u64;
/// Any table has this many cells, and no table or loop gets through that many.
const SURELY_FITS: u64 = 100;
const NEVER_FITS: u64 = 100_000_000_000;

pub(super) const ALL: &[Mistake<Stones>] = &[
    Mistake {
        id: "two-stones",
        explanation: "It says SK for every N up to 3, as if 2 stones could be taken. From 2, SK must leave the last one.",
        models: &[|stones| if stones.pile <= 3 { Prints("SK".into()) } else { right(stones) }],
        // N = 2 is the only telling input that there is.
        evidence: 1,
        parting: |stones| {
            let game = Match::new(stones);
            let taking = |take| game.frame(1, Moment::start(stones.pile).take(Kind::Move, take));
            Some(PartingOf { truth: taking(1), mistaken: taking(2) })
        },
    },
    Mistake {
        id: "table-too-small",
        explanation: "It fills a table, or loops, all the way to N. That cannot reach 10^12: use the table's period.",
        models: &[|stones| match stones.pile {
            ..=SURELY_FITS => right(stones),
            NEVER_FITS.. => Breaks,
            _ => Anything,
        }],
        evidence: 2,
        parting: |stones| {
            let filling = Filling::new(stones);
            let table = Table::new(stones.rules);
            let kind = if table.wins(SURELY_FITS) { Kind::Win } else { Kind::Lose };
            let still_filling = StonesScene::new(&table, stones.pile, SURELY_FITS, false);
            let jump = filling.frame(filling.count().steps - 2);
            Some(PartingOf { truth: jump, mistaken: FrameOf::of_game(0, kind, 0, still_filling) })
        },
    },
    Mistake {
        id: "int32",
        explanation: "N is read into a 32-bit integer, which stops at 2,147,483,647. N goes up to 10^12.",
        models: &[
            // `cin` clamps.
            |stones| right(&clamped(stones)),
            // Java throws.
            |stones| if stones.pile > INT_MAX { Crashes } else { right(stones) },
            // `scanf` keeps the low bits, and a negative odd number's remainder is not 1.
            |stones| Prints(if stones.pile as i32 % 2 == 1 { "SK" } else { "CY" }.into()),
        ],
        evidence: 6,
        parting: |stones| {
            let start = |stones: &Stones| Match::new(stones).frame(0, Moment::start(stones.pile));
            Some(PartingOf { truth: start(stones), mistaken: start(&clamped(stones)) })
        },
    },
];

fn right(stones: &Stones) -> Prediction {
    Prints(stones.right_answer())
}

fn clamped(stones: &Stones) -> Stones {
    Stones::official(stones.pile.min(INT_MAX))
}
