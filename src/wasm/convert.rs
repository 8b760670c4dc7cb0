//! Values on their way across the boundary.

use js_sys::{Float64Array, Function, Object};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Error, Options, Puzzle};

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "
export type InputError = Error & Cause & Place;
export type Choice = ChoiceOf<Scene>;
export type Finding = FindingOf<Flaw>;
export type Parting = PartingOf<Scene>;
";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Puzzle")]
    pub type PuzzleName;

    // As `&str` or `Vec`, these would be copied into memory before anything had looked at their type.
    #[wasm_bindgen(typescript_type = "string")]
    pub type Text;

    #[wasm_bindgen(typescript_type = "number[]")]
    pub type Numbers;

    #[wasm_bindgen(typescript_type = "((share: number) => void)")]
    pub type Listener;
}

impl PuzzleName {
    pub(super) fn decode(&self) -> Result<Puzzle, Error> {
        self.as_string().unwrap_or_default().parse()
    }
}

impl Text {
    pub(super) fn decode(&self) -> Result<String, Error> {
        self.as_string().ok_or_else(|| Error::argument("the input must be a string"))
    }
}

impl Numbers {
    pub(super) fn decode(&self) -> Result<Vec<f64>, Error> {
        if !self.is_object() {
            return Err(Error::argument("a list must be an array of numbers"));
        }
        Ok(Float64Array::new(self).to_vec())
    }
}

impl Listener {
    /// What a listener throws is dropped: unwinding through the solver would leak its memory.
    pub(super) fn or_silence(listener: Option<Self>) -> impl FnMut(f64) {
        move |share| {
            if let Some(listener) = &listener {
                let _ = listener.unchecked_ref::<Function>().call1(&JsValue::UNDEFINED, &share.into());
            }
        }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let parts = [serde_wasm_bindgen::to_value(&error.cause), serde_wasm_bindgen::to_value(&error.place)];
        for part in parts.iter().flatten() {
            Object::assign(&thrown, part.unchecked_ref::<Object>());
        }
        thrown.into()
    }
}

pub(super) fn encode<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}

pub(super) fn decode<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, Error> {
    serde_wasm_bindgen::from_value(value.into()).map_err(|fault| Error::argument(fault.to_string()))
}

pub(super) fn options_from(options: Option<Ts<Options>>) -> Result<Options, Error> {
    let Some(options) = options else { return Ok(Options::default()) };
    let given = options.js_value();
    let decoded = decode(options)?;
    let names = Object::keys(given.unchecked_ref::<Object>()).iter().filter_map(|name| name.as_string()).collect();
    Ok(Options { names, ..decoded })
}

/// Numbers arrive as floats, because wasm-bindgen would wrap −1 or 2^32 into range without a word.
pub(super) fn whole(number: f64, name: &str) -> Result<u32, Error> {
    let value = number as u32;
    if f64::from(value) == number { Ok(value) } else { Err(Error::argument(format!("{name} is out of range"))) }
}
