//! Slow tests over every input there is. Run them with `cargo test --release --test exhaustive -- --ignored`.
#![cfg(not(target_arch = "wasm32"))]

use malpan::{Options, Puzzle, solve};

/// The four figures come from an independent solver.
#[test]
#[ignore = "takes minutes"]
fn all_official_yut_inputs() {
    let (mut sum, mut weighted, mut least, mut greatest) = (0, 0, u64::MAX, 0);
    for index in 0..5_u64.pow(10) {
        let roll = |place: u32| char::from(b'1' + (index / 5_u64.pow(place) % 5) as u8);
        let text: String = (0..10).rev().flat_map(|place| [roll(place), ' ']).collect();
        let answer: u64 = solve(Puzzle::Yut, &text, &Options::default()).unwrap().answer.parse().unwrap();
        sum += answer;
        weighted += (index + 1) * answer;
        (least, greatest) = (least.min(answer), greatest.max(answer));
    }
    assert_eq!((sum, weighted, least, greatest), (2_097_858_958, 10_532_725_349_328_728, 113, 284));
}

/// The stones solver stores its table up to the end of the first period. This bounds that table.
#[test]
#[ignore = "takes many minutes"]
fn no_rules_of_stones_take_more_than_5296_cells_to_repeat() {
    let mut longest = 0;
    for moves in 1..1_u32 << 30 {
        // Bit i of `moves` allows taking i + 1, and bit i of a window says that the cell i + 1 back loses.
        let next = |window: u32| (window << 1 | u32::from(window & moves == 0)) & u32::MAX >> moves.leading_zeros();
        for first in [0, 1] {
            // Brent's cycle finding, which needs no table.
            let (mut marker, mut runner, mut stretch, mut period, mut run) = (first, next(first), 64, 1, 1);
            while marker != runner {
                if period == stretch {
                    (marker, stretch, period) = (runner, stretch * 2, 0);
                }
                (runner, period, run) = (next(runner), period + 1, run + 1);
            }
            if run > longest {
                let windows = || std::iter::successors(Some(first), |&window| Some(next(window)));
                let lead_in = windows().zip(windows().skip(period)).position(|(a, b)| a == b).unwrap();
                longest = longest.max(lead_in + period);
            }
        }
    }
    assert_eq!(longest, 5296);
}
