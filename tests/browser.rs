//! The crate as wasm32 in a real browser, where `usize` has 32 bits.
#![cfg(target_arch = "wasm32")]

use malpan::{Options, Puzzle, Trace, solve};
use serde_json::Value;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn every_case_gets_its_answer() {
    for json in [include_str!("cases/yut.json"), include_str!("cases/mafia.json"), include_str!("cases/stones.json")] {
        for case in serde_json::from_str::<Vec<Value>>(json).unwrap() {
            let puzzle = case["puzzle"].as_str().unwrap().parse().unwrap();
            let options = serde_json::from_value::<Option<Options>>(case["options"].clone()).unwrap();
            let solution = solve(puzzle, case["input"].as_str().unwrap(), &options.unwrap_or_default());
            assert_eq!(solution.unwrap().answer, case["answer"], "{case}");
        }
    }
}

#[wasm_bindgen_test]
fn a_trace_makes_the_plain_calls() {
    let mut trace = Trace::new(Puzzle::Yut, "1 2 3 4 1 2 3 4 1 2", &Options::default()).unwrap();
    assert!(trace.measure(|| true));
    assert_eq!(trace.calls(), 237_789);
}

#[wasm_bindgen_test]
fn bad_input_becomes_an_error_with_its_code_and_place() {
    let thrown = JsValue::from(solve(Puzzle::Yut, "1 2\n3 6", &Options::default()).unwrap_err());
    let field = |name: &str| js_sys::Reflect::get(&thrown, &name.into()).unwrap();
    assert!(wasm_bindgen::JsCast::is_instance_of::<js_sys::Error>(&thrown));
    assert_eq!((field("code"), field("line"), field("column")), ("outOfRange".into(), 2.into(), 3.into()));
}
