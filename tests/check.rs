//! The check engine, driven by programs that are closures.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::collections::HashSet;

use malpan::Puzzle::{Mafia, Stones, Yut};
use malpan::{Check, Options, Outcome, Puzzle, Report, Verdict, mistakes, random, solve};
use serde_json::{Value, json};
use support::{data, reference};

fn answer(puzzle: Puzzle, text: &str) -> String {
    solve(puzzle, text, &Options::default()).unwrap().answer
}

/// Also holds every input, shrunk ones too, to the official range.
fn check(puzzle: Puzzle, seed: u32, cases: u32, mut program: impl FnMut(&str) -> Outcome) -> Report {
    let mut check = Check::new(puzzle, seed, cases);
    while let Some(case) = check.next_case() {
        assert!(solve(puzzle, &case.input, &Options::default()).unwrap().notices.is_empty(), "{}", case.input);
        check.record(program(&case.input));
    }
    check.report()
}

fn symptoms(puzzle: Puzzle, text: Option<&str>) -> Vec<Value> {
    mistakes(puzzle, text).unwrap().iter().map(data).collect()
}

/// What the model of `id` prints.
fn printed(puzzle: Puzzle, id: &str, text: &str) -> Value {
    let symptom = symptoms(puzzle, Some(text)).into_iter().find(|symptom| symptom["id"] == id).unwrap();
    symptom["prints"].get(0).unwrap_or(&symptom["expected"]).clone()
}

#[test]
fn a_right_program_passes_300_different_cases_that_follow_the_seed() {
    for puzzle in [Yut, Mafia, Stones] {
        let suite = |seed| {
            let mut inputs = Vec::new();
            let report = check(puzzle, seed, Check::CASES, |text| {
                inputs.push(text.to_owned());
                Outcome::Printed(format!(" {}\r\n", answer(puzzle, text)))
            });
            assert_eq!((report.verdict, report.passed), (Verdict::Passed, 300));
            inputs
        };
        let inputs = suite(1);
        assert_eq!(inputs.iter().collect::<HashSet<_>>().len(), 300);
        assert_eq!(inputs, suite(1));
        assert_ne!(inputs, suite(2));
        for symptom in symptoms(puzzle, None) {
            assert!(inputs[..30].iter().any(|input| symptom["input"] == input.trim()), "{}", symptom["id"]);
        }
    }
}

#[test]
fn the_yut_models_print_what_such_programs_are_known_to() {
    let samples = ["1234123412", "1111111111", "5123455324", "5555555555"];
    for (id, prints) in [
        ("unshared-squares", ["190", "133", "218", "130"]),
        ("inner-30-blue", ["210", "133", "225", "280"]),
        ("blocked-passes", ["190", "133", "214", "130"]),
        ("same-score-blocks", ["190", "133", "214", "130"]),
        ("blue-in-passing", ["203", "133", "195", "130"]),
    ] {
        assert_eq!(json!(samples.map(|text| printed(Yut, id, text))), json!(prints), "{id}");
    }
    assert_eq!(printed(Yut, "blocked-passes", "5555511111"), "173");
    assert_eq!(printed(Yut, "same-score-blocks", "5325244241"), "222");
}

#[test]
fn wherever_a_mistake_shows_its_rules_part_from_the_true_ones() {
    for puzzle in [Yut, Mafia, Stones] {
        let drawn = (0..150).flat_map(|seed| symptoms(puzzle, Some(&random(puzzle, seed))));
        let shown = drawn.filter(|symptom| symptom["prints"] != json!([]));
        for symptom in shown.chain(symptoms(puzzle, None)) {
            assert_ne!(symptom["parting"]["truth"], symptom["parting"]["mistaken"], "{symptom}");
        }
    }
}

#[test]
fn each_kind_of_failure_has_its_verdict() {
    for (outcome, verdict) in [
        (Outcome::Printed("7".into()), Verdict::WrongAnswer),
        (Outcome::Printed("depth 1\n130".into()), Verdict::UnreadableOutput),
        (Outcome::Printed(String::new()), Verdict::UnreadableOutput),
        (Outcome::Crashed("oops".into()), Verdict::Crash),
        (Outcome::TimedOut, Verdict::Timeout),
        (Outcome::NotCompiled("oops".into()), Verdict::CompileError),
    ] {
        let report = check(Yut, 1, 30, |_| outcome.clone());
        assert_eq!((report.verdict, report.failure.unwrap().mistake), (verdict, None));
    }
    assert_eq!(Check::new(Yut, 1, 30).report().verdict, Verdict::Unfinished);
}

#[test]
fn other_bugs_are_caught_shrunk_and_not_named() {
    let numbers = reference::numbers;
    let off_by_one = |puzzle, is_wrong: fn(&[i32]) -> bool| {
        let program = |text: &str| {
            let right: i32 = answer(puzzle, text).parse().unwrap();
            Outcome::Printed((right - i32::from(is_wrong(&numbers(text)))).to_string())
        };
        let failure = check(puzzle, 1, Check::CASES, program).failure.unwrap();
        assert_eq!(failure.mistake, None);
        failure.input
    };
    assert_eq!(off_by_one(Yut, |rolls| rolls[2] == 3), "1 1 3 1 1 1 1 1 1 1");
    assert_eq!(numbers(&off_by_one(Mafia, |all| all[0] >= 7))[..9], [7, 500, 500, 500, 500, 500, 500, 500, 1]);

    let always_sk = check(Stones, 1, 30, |_| Outcome::Printed("SK".into())).failure.unwrap();
    assert_eq!((&*always_sk.input, always_sk.mistake), ("2", None));
}

#[test]
fn a_program_with_two_mistakes_is_named_for_neither() {
    let program = |text: &str| {
        let both = ["blocked-passes", "unshared-squares"].map(|id| printed(Yut, id, text).as_str().unwrap().to_owned());
        Outcome::Printed(both.into_iter().max().unwrap())
    };
    assert_eq!(check(Yut, 1, 30, program).failure.unwrap().mistake, None);
}

#[test]
fn a_crash_on_a_large_pile_is_named_by_where_it_begins() {
    for (largest, message, mistake) in [
        (i32::MAX as u64, "InputMismatchException", Some("int32")),
        (1000, "IndexError", Some("table-too-small")),
        (1000, "ZeroDivisionError", None),
    ] {
        let program = |text: &str| match text.trim().parse::<u64>().unwrap() > largest {
            true => Outcome::Crashed(message.into()),
            false => Outcome::Printed(answer(Stones, text)),
        };
        assert_eq!(check(Stones, 1, 30, program).failure.unwrap().mistake, mistake);
    }
}
