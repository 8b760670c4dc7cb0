//! [`crate::Trace`] for JavaScript.

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::convert::{Numbers, PuzzleName, Text, decode, encode, options_from, whole};
use crate::search::Mark;
use crate::{Direction, Error, Frame, Goal, Node, Options, Status};

#[wasm_bindgen]
extern "C" {
    /// The global one, since windows, workers and Node all have it.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

/// A search whose steps are recomputed on demand, never stored.
#[wasm_bindgen]
pub struct Trace(crate::Trace);

#[wasm_bindgen]
impl Trace {
    /// Without techniques in `options`, the plain search. Bad input throws an `InputError`.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: PuzzleName, text: Text, options: Option<Ts<Options>>) -> Result<Trace, JsValue> {
        Ok(Self(crate::Trace::new(puzzle.decode()?, &text.decode()?, &options_from(options)?)?))
    }

    /// Counts on for that long. True once there is no more to count.
    pub fn measure(&mut self, #[wasm_bindgen(js_name = budgetMs)] budget_ms: f64) -> bool {
        let deadline = CLOCK.with(Performance::now) + budget_ms;
        self.0.measure(|| CLOCK.with(Performance::now) < deadline)
    }

    /// Steps counted so far.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> u32 {
        self.0.steps()
    }

    /// Calls counted so far; for stones, the cells filled.
    #[wasm_bindgen(getter)]
    pub fn calls(&self) -> u32 {
        self.0.calls()
    }

    /// Whether the count is final, and why.
    #[wasm_bindgen(getter)]
    pub fn status(&self) -> Result<Ts<Status>, JsValue> {
        encode(&self.0.status())
    }

    /// Each new best counted so far.
    #[wasm_bindgen(getter)]
    pub fn bests(&self) -> Result<Vec<Ts<Mark>>, JsValue> {
        self.0.bests().map(|(step, score)| encode(&Mark { step, score })).collect()
    }

    /// The state after `step`. Throws unless 0 <= step < steps.
    pub fn frame(&self, step: f64) -> Result<Ts<Frame>, JsValue> {
        encode(&self.0.frame(whole(step, "step")?).ok_or_else(|| Error::argument("step is out of range"))?)
    }

    /// Where a jump from `from` lands, if that is among the steps counted.
    pub fn seek(&self, from: f64, direction: Ts<Direction>, goal: Ts<Goal>) -> Result<Option<u32>, JsValue> {
        Ok(self.0.seek(whole(from, "step")?, decode(direction)?, &decode(goal)?))
    }

    /// The search tree, opened down to `step` and at the calls entered at the steps in `open`.
    pub fn tree(&self, step: f64, open: Numbers) -> Result<Option<Ts<Node>>, JsValue> {
        let open = open.decode()?.into_iter().map(|step| whole(step, "step")).collect::<Result<Vec<_>, _>>()?;
        self.0.tree(whole(step, "step")?, &open).as_ref().map(encode).transpose()
    }
}
