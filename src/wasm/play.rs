//! [`crate::Play`] for JavaScript.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Listener, Numbers, PuzzleName, Text, encode, options_from};
use crate::{Analysis, Frame, Options};

/// One game, to be played along any line. It keeps the solver's work from move to move.
#[wasm_bindgen]
pub struct Play(crate::Play);

#[wasm_bindgen]
impl Play {
    /// Reads the game; nothing is solved yet. Bad input throws an `InputError`.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: PuzzleName, text: Text, options: Option<Ts<Options>>) -> Result<Play, JsValue> {
        Ok(Self(crate::Play::new(puzzle.decode()?, &text.decode()?, &options_from(options)?)?))
    }

    /// A best game, from its start to its end.
    #[wasm_bindgen(js_name = bestLine)]
    pub fn best_line(&mut self, progress: Option<Listener>) -> Result<Vec<Ts<Frame>>, JsValue> {
        self.0.best_line(&mut Listener::or_silence(progress)).iter().map(encode).collect()
    }

    /// The game after the player's `moves`, up to the first illegal one, and the worth of each next move.
    pub fn analyse(&mut self, moves: Numbers, progress: Option<Listener>) -> Result<Ts<Analysis>, JsValue> {
        let moves: Vec<u8> =
            moves.decode()?.iter().map_while(|&m| (f64::from(m as u8) == m).then_some(m as u8)).collect();
        encode(&self.0.analyse(&moves, &mut Listener::or_silence(progress)))
    }
}
