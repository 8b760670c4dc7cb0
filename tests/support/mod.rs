//! What the test files share. Each uses a part of it.
#![allow(dead_code)]

pub mod mistyped;
pub mod reference;

use malpan::{Check, Options, Outcome, Puzzle, Trace, solve};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(17825), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn options(value: Value) -> Options {
    if value.is_null() { Options::default() } else { serde_json::from_value(value).unwrap() }
}

pub fn data(value: impl serde::Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

pub fn counted(puzzle: Puzzle, text: &str, options: &Options) -> Trace {
    let mut trace = Trace::new(puzzle, text, options).unwrap();
    assert!(trace.measure(|| true));
    trace
}

pub fn answer(puzzle: Puzzle, text: &str) -> String {
    solve(puzzle, text, &Options::default()).unwrap().answer
}

/// Runs a check to its end. Holds every input to the official range, and the runs after a failure to 100.
pub fn checked(puzzle: Puzzle, seed: u32, cases: u32, mut program: impl FnMut(&str) -> Outcome) -> Check {
    let (mut check, mut runs) = (Check::new(puzzle, seed, cases), 0);
    while let Some(case) = check.next_case() {
        assert!(solve(puzzle, &case.input, &Options::default()).unwrap().notices.is_empty(), "{}", case.input);
        check.record(program(&case.input));
        runs += 1;
    }
    assert!(runs <= check.report().passed + 101, "{runs} runs");
    check
}

fn spaced(numbers: &[i32]) -> String {
    numbers.iter().map(i32::to_string).collect::<Vec<_>>().join(" ")
}

pub fn rolls(count: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = String> {
    vec(1..=5, count).prop_map(|rolls| spaced(&rolls))
}

/// Guilt is close, and at the smallest scale often tied or negative.
pub fn mafia(players: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = String> {
    (players, prop_oneof![Just(1), Just(4), Just(26)]).prop_flat_map(|(n, scale)| {
        (vec(-2 * scale..=2 * scale, n), vec(-scale..=scale, n * n), 0..n)
            .prop_map(move |(guilt, effects, eunjin)| format!("{n} {} {} {eunjin}", spaced(&guilt), spaced(&effects)))
    })
}

pub fn moves() -> impl Strategy<Value = Vec<i64>> {
    prop_oneof![btree_set(1..=30_i64, 1..7), btree_set(1..=6_i64, 1..4)].prop_map(Vec::from_iter)
}

/// A search of yut or mafia, with any set of its techniques.
pub fn search(most_rolls: usize, most_players: usize) -> impl Strategy<Value = (Puzzle, String, Options)> {
    let some = |names: [&'static str; 3]| proptest::sample::subsequence(names.to_vec(), 0..=3);
    prop_oneof![
        (rolls(1..=most_rolls), 1..=4, some(["symmetry", "memo", "bound"])).prop_map(|(text, pieces, techniques)| (
            Puzzle::Yut,
            text,
            options(json!({ "pieces": pieces, "techniques": techniques }))
        )),
        (mafia(1..=most_players), some(["early-stop", "memo", "bound"])).prop_map(|(text, techniques)| (
            Puzzle::Mafia,
            text,
            options(json!({ "techniques": techniques }))
        )),
    ]
}
