//! [`crate::Check`] and the catalogue of mistakes, for JavaScript.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{PuzzleName, Text, decode, encode, whole};
use crate::{Case, Outcome, Report, Symptom};

/// One program's way through a suite and, if it fails, through diagnosis and shrinking.
#[wasm_bindgen]
pub struct Check(crate::Check);

#[wasm_bindgen]
impl Check {
    /// The same seed gives the same cases.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: PuzzleName, seed: f64) -> Result<Check, JsValue> {
        Ok(Self(crate::Check::new(puzzle.decode()?, whole(seed, "seed")?, crate::Check::CASES)))
    }

    /// What to run the program on. It stays the same until its outcome is recorded.
    #[wasm_bindgen(js_name = nextCase)]
    pub fn next_case(&self) -> Result<Option<Ts<Case>>, JsValue> {
        self.0.next_case().as_ref().map(encode).transpose()
    }

    /// What the program did on `nextCase()`.
    pub fn record(&mut self, outcome: Ts<Outcome>) -> Result<(), JsValue> {
        self.0.record(decode(outcome)?);
        Ok(())
    }

    /// What is known so far.
    pub fn report(&self) -> Result<Ts<Report>, JsValue> {
        encode(&self.0.report())
    }

    /// Once the check is done, the mistake that its report names, on the report's input.
    pub fn symptom(&self) -> Result<Option<Ts<Symptom>>, JsValue> {
        self.0.symptom().as_ref().map(encode).transpose()
    }
}

/// What each mistake does on `text`, or without one on a small input that exposes it.
/// With `printed`, only the mistakes that could make a program print that.
#[wasm_bindgen]
pub fn mistakes(puzzle: PuzzleName, text: Option<Text>, printed: Option<Text>) -> Result<Vec<Ts<Symptom>>, JsValue> {
    let text = text.as_ref().map(Text::decode).transpose()?;
    let printed = printed.and_then(|printed| printed.as_string());
    crate::api::mistakes_printing(puzzle.decode()?, text.as_deref(), printed.as_deref())?.iter().map(encode).collect()
}
