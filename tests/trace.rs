//! A trace is the same however it is reached, and every shortcut agrees with single steps.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::iter::successors;

use malpan::Direction::{Back, Forward};
use malpan::{Goal, Kind, Options, Puzzle, Status, Trace, plain, solve};
use proptest::prelude::*;
use serde_json::{Value, json};
use support::{counted, data, mafia, options, reference, rolls, search, seeded};

struct Step {
    kind: Kind,
    depth: usize,
    calls: u64,
    score: u64,
}

fn single_steps(trace: &Trace) -> Vec<Step> {
    let step = |step| {
        let frame = data(trace.frame(step));
        Step {
            kind: serde_json::from_value(frame["kind"].clone()).unwrap(),
            depth: frame["stack"].as_array().unwrap().len(),
            calls: frame["calls"].as_u64().unwrap(),
            score: frame["score"].as_u64().unwrap(),
        }
    };
    (0..trace.steps()).map(step).collect()
}

fn is_call(step: &Step) -> bool {
    matches!(step.kind, Kind::Start | Kind::Move | Kind::Forced)
}

/// The step at which the call running at `from` returns.
fn exit(steps: &[Step], from: usize) -> Option<usize> {
    (from + 1..steps.len()).find(|&at| steps[at].depth < steps[from].depth || steps[at].kind == Kind::Done)
}

fn check_jumps(trace: &Trace, steps: &[Step], from: usize) {
    let seek = |direction, goal| trace.seek(from as u32, direction, &goal).map(|step| step as usize);
    for kinds in [&[Kind::Best][..], &[Kind::End, Kind::Best], &[Kind::Blocked], &[Kind::Memo, Kind::Bound]] {
        let wanted = |&at: &usize| kinds.contains(&steps[at].kind);
        assert_eq!(seek(Forward, Goal::Kinds(kinds.to_vec())), (from + 1..steps.len()).find(wanted));
        assert_eq!(seek(Back, Goal::Kinds(kinds.to_vec())), (0..from).rfind(wanted));
    }
    let entry = |depth: usize| (0..from).rfind(|&at| is_call(&steps[at]) && steps[at].depth == depth);
    let here = &steps[from];
    assert_eq!(seek(Forward, Goal::Out), exit(steps, from));
    assert_eq!(seek(Back, Goal::Out), here.depth.checked_sub(is_call(here).into()).and_then(entry));
    let next = (from + 1 < steps.len()).then_some(from + 1);
    assert_eq!(seek(Forward, Goal::Over), if is_call(here) && from > 0 { exit(steps, from) } else { next });
    let has_returned = matches!(here.kind, Kind::Undo | Kind::UndoForced);
    assert_eq!(seek(Back, Goal::Over), if has_returned { entry(here.depth + 1) } else { from.checked_sub(1) });
}

fn check_node(node: &Value, steps: &[Step], at: usize) {
    let first = node["step"].as_u64().unwrap() as usize;
    assert_eq!(node["kind"], data(steps[first].kind));
    if !is_call(&steps[first]) {
        return;
    }
    let last = exit(steps, first).unwrap();
    let results = steps[first..last].iter().filter(|step| matches!(step.kind, Kind::End | Kind::Best));
    assert_eq!(node["best"], json!(results.map(|step| step.score).max()));
    assert_eq!(node["calls"], steps[last].calls - steps[first].calls + 1);
    let children = node["children"].as_array().unwrap();
    if (first..last).contains(&at) {
        let below: u64 = children.iter().map(|child| child["calls"].as_u64().unwrap()).sum();
        assert_eq!(node["calls"], below + 1);
    } else {
        assert!(first == 0 || children.is_empty());
    }
    children.iter().for_each(|child| check_node(child, steps, at));
}

fn check_queries(trace: &Trace, samples: usize) {
    let steps = single_steps(trace);
    let block_edges = (4096..steps.len()).step_by(4096).flat_map(|edge| [edge - 1, edge]);
    for from in (0..steps.len()).step_by(steps.len() / samples + 1).chain(block_edges).chain([steps.len() - 1]) {
        check_jumps(trace, &steps, from);
        check_node(&data(trace.tree(from as u32, &[])), &steps, from);
    }
    let bests = (0..).zip(&steps).filter(|(_, step)| step.kind == Kind::Best);
    assert!(trace.bests().eq(bests.map(|(at, step)| (at, step.score as u32))));
}

/// `plain.rs` and the trace both agree with the oracle.
fn check_calls(puzzle: Puzzle, text: &str, options: &Options, answer: u32, calls: u32) {
    let found = plain(puzzle, text, options).unwrap();
    assert_eq!((found.answer, found.calls), (answer.to_string(), calls.into()));
    assert_eq!(counted(puzzle, text, options).calls(), calls);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn plain_yut_makes_the_plain_calls(text in rolls(1..=8), pieces in 1..=4_usize) {
        let mut oracle = reference::Yut::new(&text, pieces);
        check_calls(Puzzle::Yut, &text, &options(json!({ "pieces": pieces })), oracle.search(), oracle.calls);
    }

    #[test]
    fn plain_mafia_makes_the_plain_calls(text in mafia(1..=11)) {
        let mut oracle = reference::Mafia::new(&text);
        check_calls(Puzzle::Mafia, &text, &Options::default(), oracle.search(), oracle.calls);
    }

    #[test]
    fn no_set_of_techniques_changes_the_answer((puzzle, text, options) in search(10, 12)) {
        let trace = counted(puzzle, &text, &options);
        let best = data(trace.frame(trace.steps() - 1))["best"].to_string();
        prop_assert_eq!(best, solve(puzzle, &text, &options).unwrap().answer);
    }

    /// The last step counted has only the memo of its own time; the finished trace has all of it.
    #[test]
    fn a_frame_is_the_same_early_and_late((puzzle, text, options) in search(9, 12)) {
        let whole = counted(puzzle, &text, &options);
        let mut growing = Trace::new(puzzle, &text, &options).unwrap();
        for _ in 0..6 {
            for step in growing.steps().saturating_sub(5)..growing.steps() {
                prop_assert_eq!(growing.frame(step), whole.frame(step));
            }
            prop_assert_eq!(data(whole.frame(growing.steps() - 1))["calls"].clone(), growing.calls());
            growing.measure(|| false);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn jumps_and_trees_agree_with_single_steps((puzzle, text, options) in search(5, 8)) {
        check_queries(&counted(puzzle, &text, &options), 40);
    }
}

#[test]
fn jumps_and_trees_agree_across_checkpoints() {
    for (text, techniques) in [("1 2 3 4 1 2 3 4", json!([])), ("5 1 2 3 4 5 5 3 2 4", json!(["memo"]))] {
        let trace = counted(Puzzle::Yut, text, &options(json!({ "techniques": techniques })));
        assert!(trace.steps() > 3 * 4096, "{text}");
        check_queries(&trace, 30);
    }
}

#[test]
fn every_technique_saves_calls() {
    let doomed = serde_json::from_str::<Value>(include_str!("cases/mafia.json")).unwrap();
    let mafia = |origin: &str| {
        let case = doomed.as_array().unwrap().iter().find(|case| case["origin"] == origin).unwrap();
        case["input"].as_str().unwrap()
    };
    for (puzzle, text, unpruned, techniques) in [
        (Puzzle::Yut, "1 2 3 4 1 2 3 4 1 2", 237_789, &["symmetry", "memo", "bound"][..]),
        (Puzzle::Mafia, mafia("safe"), 7_746_016, &["early-stop", "memo"]),
        (Puzzle::Mafia, mafia("doomed"), 5_718_991, &["bound"]),
    ] {
        for technique in techniques {
            let calls = counted(puzzle, text, &options(json!({ "techniques": [technique] }))).calls();
            assert!(calls < unpruned / 2, "{technique}: {calls}");
        }
    }
}

/// Links name steps by number, so what a technique cuts must never change.
#[test]
fn each_technique_makes_the_cuts_that_links_count_on() {
    let (yut, mafia) = ((Puzzle::Yut, "5 1 2 3 4 5 5"), (Puzzle::Mafia, &*malpan::random(Puzzle::Mafia, 3)));
    for ((puzzle, text), techniques, steps, cuts) in [
        (yut, &[][..], 37_222, [0, 0, 0, 0]),
        (yut, &["symmetry"], 1750, [66, 0, 0, 0]),
        (yut, &["memo"], 1463, [0, 0, 44, 0]),
        (yut, &["bound"], 7246, [0, 0, 0, 1460]),
        (yut, &["symmetry", "memo", "bound"], 388, [38, 0, 8, 55]),
        (mafia, &[], 5857, [0, 0, 0, 0]),
        (mafia, &["early-stop"], 44, [0, 4, 0, 0]),
        (mafia, &["memo"], 2365, [0, 0, 211, 0]),
        (mafia, &["bound"], 5419, [0, 0, 0, 219]),
        (mafia, &["early-stop", "memo", "bound"], 44, [0, 4, 0, 0]),
    ] {
        let trace = counted(puzzle, text, &options(json!({ "techniques": techniques })));
        let count = |kind| successors(Some(0), |&from| trace.seek(from, Forward, &Goal::Kinds(vec![kind]))).count() - 1;
        let made = [Kind::Symmetry, Kind::EarlyStop, Kind::Memo, Kind::Bound].map(count);
        assert_eq!((trace.steps(), made), (steps, cuts), "{techniques:?}");
    }
}

#[test]
fn a_tree_is_partial_until_counted_and_opens_where_asked() {
    let mut trace = Trace::new(Puzzle::Yut, "1 2 3 4 1 2 3 4 1 2", &Options::default()).unwrap();
    trace.measure(|| false);
    assert_eq!((trace.status(), &data(trace.tree(0, &[]))["partial"]), (Status::Counting, &json!(true)));
    assert_eq!(trace.frame(trace.steps()), None);

    trace.measure(|| true);
    let last_child = |open: &[u32]| data(trace.tree(0, open))["children"][3].clone();
    assert_eq!(last_child(&[])["children"], json!([]));
    let opened = last_child(&[last_child(&[])["step"].as_u64().unwrap() as u32]);
    assert_eq!((opened["children"].as_array().unwrap().len(), &opened["calls"]), (4, &json!(237_788 / 4)));
}

#[test]
fn a_full_memo_ends_the_count() {
    let text = format!("24 {}{}23", "500 ".repeat(24), "1 ".repeat(24 * 24));
    assert_eq!(counted(Puzzle::Mafia, &text, &options(json!({ "techniques": ["memo"] }))).status(), Status::MemoLimit);
}

#[test]
fn stones_fills_the_table_then_proves_the_period() {
    let kinds = |text| {
        let steps = single_steps(&counted(Puzzle::Stones, text, &Options::default()));
        steps.iter().map(|step| step.kind).collect::<Vec<_>>()
    };
    use Kind::*;
    assert_eq!(kinds("2"), [Start, Win, Lose, Done]);
    assert_eq!(kinds("10^18"), [Start, Win, Lose, Win, Lose, Period, Jump, Done]);

    let long = counted(Puzzle::Stones, "10^18", &options(json!({ "moves": [4, 10, 15, 20, 26, 30] })));
    assert_eq!(data(long.frame(long.steps() - 1))["scene"]["cycle"]["period"]["length"], 5296);
}
