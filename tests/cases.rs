//! The published samples and the generated cases in `tests/cases`: answers and call counts.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use malpan::{plain, solve};
use serde_json::Value;
use support::{counted, data, options};

fn check(json: &str) {
    let cases: Vec<Value> = serde_json::from_str(json).unwrap();
    assert!(cases.len() > 20);
    for case in cases {
        let puzzle = case["puzzle"].as_str().unwrap().parse().unwrap();
        let (text, options) = (case["input"].as_str().unwrap(), options(case["options"].clone()));
        assert_eq!(solve(puzzle, text, &options).unwrap().answer, case["answer"], "{case}");
        if !case["calls"].is_null() {
            let found = plain(puzzle, text, &options).unwrap();
            assert_eq!(data((found.answer, found.calls)), data((&case["answer"], &case["calls"])), "{case}");
            let trace = counted(puzzle, text, &options);
            assert_eq!(trace.calls(), case["calls"], "{case}");
            assert_eq!(data(trace.frame(trace.steps() - 1))["best"].to_string(), case["answer"], "{case}");
        }
    }
}

#[test]
fn yut() {
    check(include_str!("cases/yut.json"));
}

#[test]
fn mafia() {
    check(include_str!("cases/mafia.json"));
}

#[test]
fn stones() {
    check(include_str!("cases/stones.json"));
}
