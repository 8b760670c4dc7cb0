//! Catalogued mistakes, each modelled as a variation of the rules.

use fastrand::Rng;
use serde::Serialize;
use tsify::Tsify;

use super::report::{Observation, Verdict};
use super::{Checkable, shrink};
use crate::search::FrameOf;

/// How many aimed inputs to draw before concluding that none exposes a model.
const HUNT: usize = 20_000;

pub(crate) struct Mistake<P: Checkable> {
    pub id: &'static str,
    pub explanation: &'static str,
    /// The ways in which people write it, the commonest first.
    pub models: &'static [Model<P>],
    /// On how many telling inputs a program must agree with a model before the mistake is named.
    pub evidence: usize,
    /// Where the mistaken rules part from the true ones, on an input that exposes them.
    pub parting: fn(&P) -> Option<PartingOf<P::Scene>>,
}

pub(super) type Model<P> = fn(&P) -> Prediction;

/// What a program with a mistake does on an input.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Prediction {
    Prints(String),
    Crashes,
    /// It runs out of time or memory, or off the end of an array.
    Breaks,
    /// It depends on the language or the machine.
    Anything,
}

impl Prediction {
    /// Whether it is sure to differ from a right program.
    pub(super) fn tells(&self, expected: &str) -> bool {
        match self {
            Self::Prints(printed) => printed != expected,
            Self::Crashes | Self::Breaks => true,
            Self::Anything => false,
        }
    }

    pub(super) fn allows<P>(&self, run: &Observation<P>) -> bool {
        match self {
            Self::Prints(printed) => *printed == run.actual,
            Self::Crashes => run.verdict == Verdict::Crash,
            Self::Breaks if run.verdict == Verdict::Crash => could_be_for_size(&run.message),
            Self::Breaks => matches!(run.verdict, Verdict::Timeout | Verdict::MemoryLimit),
            Self::Anything => true,
        }
    }
}

/// False if a crash's message names an error that has nothing to do with size.
fn could_be_for_size(message: &str) -> bool {
    let says = |words: &[&str]| words.iter().any(|word| message.contains(word));
    // Every trap of WebAssembly is a RuntimeError.
    !says(&["Error", "Exception"])
        || says(&["Index", "Array", "Overflow", "Recursion", "Range", "Memory", "RuntimeError"])
}

/// One moment of a game, under the true rules and under the mistaken ones.
#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct PartingOf<S> {
    pub truth: FrameOf<S>,
    pub mistaken: FrameOf<S>,
}

pub(super) fn exposes<P: Checkable>(model: Model<P>, input: &P) -> bool {
    model(input).tells(&input.right_answer())
}

/// A random input that exposes `model` and is `new`.
pub(super) fn hunt<P: Checkable>(model: Model<P>, rng: &mut Rng, is_new: impl Fn(&P) -> bool) -> Option<P> {
    (0..HUNT).map(|_| P::aimed(rng)).find(|input| exposes(model, input) && is_new(input))
}

/// A small input that exposes `model`: always the same one.
pub(super) fn witness<P: Checkable>(model: Model<P>) -> P {
    let mut rng = Rng::with_seed(0);
    let found = std::iter::from_fn(|| hunt(model, &mut rng, |_| true));
    shrink::best_by_model(found, model).expect("every model is wrong on some aimed input")
}

/// A catalogued mistake on one input.
#[derive(Clone, Debug, Serialize, Tsify)]
pub(crate) struct SymptomOf<S> {
    id: &'static str,
    input: String,
    expected: String,
    /// The wrong answers that a program with the mistake may print.
    prints: Vec<String>,
    /// Whether such a program may crash or never finish.
    breaks: bool,
    parting: Option<PartingOf<S>>,
}

pub(crate) fn symptoms<P: Checkable, S: From<P::Scene>>(given: Option<&P>) -> Vec<SymptomOf<S>> {
    let symptom = |mistake: &Mistake<P>| {
        let input = given.cloned().unwrap_or_else(|| witness(mistake.models[0]));
        let expected = input.right_answer();
        let (mut prints, mut breaks) = (Vec::new(), false);
        for prediction in mistake.models.iter().map(|model| model(&input)).filter(|made| made.tells(&expected)) {
            match prediction {
                Prediction::Prints(printed) if prints.contains(&printed) => {}
                Prediction::Prints(printed) => prints.push(printed),
                _ => breaks = true,
            }
        }
        let parting = (breaks || !prints.is_empty()).then(|| (mistake.parting)(&input)).flatten();
        let parting = parting.map(|both| PartingOf { truth: both.truth.widen(), mistaken: both.mistaken.widen() });
        SymptomOf { id: mistake.id, input: input.to_string(), expected, prints, breaks, parting }
    };
    P::MISTAKES.iter().map(symptom).collect()
}
