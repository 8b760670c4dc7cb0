//! Any text is refused at a place inside it, or read as an input whose clean form reads the same.
#![no_main]

use malpan::{Options, Puzzle, read};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for puzzle in [Puzzle::Yut, Puzzle::Mafia, Puzzle::Stones] {
        match read(puzzle, text, &Options::default()) {
            Ok(input) => {
                let input = json!(input);
                let again = read(puzzle, input["text"].as_str().unwrap(), &Options::default()).unwrap();
                assert_eq!(json!(again)["setup"], input["setup"]);
            }
            Err(error) => {
                let at = |name: &str| json!(error)["place"][name].as_u64().unwrap() as usize;
                let text = text.replace("\r\n", "\n");
                let line = text.split(['\n', '\r']).nth(at("line") - 1).unwrap();
                assert!(at("column") - 1 + at("length") <= line.chars().count(), "{error}");
            }
        }
    }
});
