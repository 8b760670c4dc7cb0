//! Names the mistake that a program behaves like, or none: a wrong diagnosis is worse than none.
//!
//! A model stays a suspect only while it has predicted every single run. It is named once enough of
//! those runs were telling, and the program has also been seen on inputs chosen without regard to it.

use fastrand::Rng;

use super::Checkable;
use super::mistake::{Mistake, Model, Prediction, hunt};
use super::report::Observation;

/// Random inputs to run, beside the suite's opening, on which a suspect could be refuted.
const CONTROLS: usize = 12;

pub(super) struct Suspect<P: Checkable> {
    pub mistake: &'static Mistake<P>,
    pub model: Model<P>,
    /// The telling runs that it has predicted.
    evidence: usize,
}

impl<P: Checkable> Suspect<P> {
    fn is_proved(&self) -> bool {
        self.evidence >= self.mistake.evidence
    }
}

pub(super) struct Diagnosis<P: Checkable> {
    suspects: Vec<Suspect<P>>,
    /// Taken from the end.
    controls: Vec<P>,
    rng: Rng,
}

impl<P: Checkable> Diagnosis<P> {
    pub fn new(runs: &[Observation<P>], opening: &[P], mut rng: Rng) -> Self {
        let suspects_of = |mistake: &'static Mistake<P>| {
            mistake.models.iter().map(move |&model| Suspect { mistake, model, evidence: 0 })
        };
        let random = (0..CONTROLS).map(|_| P::aimed(&mut rng));
        let controls = random.chain(opening.iter().rev().cloned()).collect();
        let mut diagnosis = Self { suspects: P::MISTAKES.iter().flat_map(suspects_of).collect(), controls, rng };
        // The failure first: it clears most suspects, and saves running their models on the rest.
        runs.iter().rev().for_each(|run| diagnosis.observe(run));
        diagnosis
    }

    pub fn observe(&mut self, run: &Observation<P>) {
        self.suspects.retain_mut(|suspect| {
            let prediction = (suspect.model)(&run.input);
            suspect.evidence += usize::from(prediction.tells(&run.expected));
            prediction.allows(run)
        });
    }

    /// The next input worth running, out of those that are `new`.
    pub fn probe(&mut self, is_new: impl Fn(&P) -> bool) -> Option<P> {
        while let Some(control) = self.controls.pop() {
            // Where every suspect expects it to break, a run may cost a whole time limit and show little.
            let is_useful = |suspect: &Suspect<P>| matches!((suspect.model)(&control), Prediction::Prints(_));
            if is_new(&control) && self.suspects.iter().any(is_useful) {
                return Some(control);
            }
        }
        while let Some(at) = self.suspects.iter().position(|suspect| !suspect.is_proved()) {
            match hunt(self.suspects[at].model, &mut self.rng, &is_new) {
                Some(telling) => return Some(telling),
                None => drop(self.suspects.remove(at)),
            }
        }
        None
    }

    /// Where two mistakes fit, the one that stuck its neck out further; on a draw, neither.
    pub fn culprit(&self) -> Option<&Suspect<P>> {
        let best = self.suspects.iter().max_by_key(|suspect| suspect.evidence)?;
        let is_rival = |other: &Suspect<P>| other.mistake.id != best.mistake.id && other.evidence == best.evidence;
        (best.is_proved() && !self.suspects.iter().any(is_rival)).then_some(best)
    }
}
