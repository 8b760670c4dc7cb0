//! The order of a check: test until something fails, then diagnose, then shrink.

use fastrand::Rng;

use super::Checkable;
use super::diagnosis::Diagnosis;
use super::report::{Case, Failure, Observation, Outcome, Report, Stage, Verdict};
use super::shrink::{self, Shrinker};
use super::suite::Suite;

/// A [`Session`] of any puzzle.
pub(crate) trait AnySession {
    fn next_case(&self) -> Option<Case>;
    fn record(&mut self, outcome: Outcome);
    fn report(&self) -> Report;
}

pub(crate) struct Session<P: Checkable> {
    suite: Suite<P>,
    rng: Rng,
    stage: Stage,
    next: Option<P>,
    runs: Vec<Observation<P>>,
    passed: usize,
    inquiry: Option<Inquiry<P>>,
}

/// What follows the first failure.
struct Inquiry<P: Checkable> {
    /// The simplest failing run so far.
    failure: Observation<P>,
    diagnosis: Diagnosis<P>,
    shrinker: Shrinker,
}

impl<P: Checkable> Session<P> {
    pub fn new(mut rng: Rng, total: usize) -> Self {
        let mut suite = Suite::new(rng.fork(), total);
        let next = suite.next();
        Self { suite, rng, stage: Stage::Testing, next, runs: Vec::new(), passed: 0, inquiry: None }
    }

    fn choose_next(&mut self) -> Option<P> {
        let Some(Inquiry { failure, diagnosis, shrinker }) = &mut self.inquiry else { return self.suite.next() };
        // These would go the same way on any input, and waiting for more time-outs teaches nothing.
        let never_ends = failure.verdict == Verdict::Timeout && self.passed == 0;
        if never_ends || matches!(failure.verdict, Verdict::CompileError | Verdict::LocalFile) {
            return None;
        }
        let run_on = |input: &P| self.runs.iter().find(|run| run.input == *input);
        let is_new = |input: &P| run_on(input).is_none();
        if self.stage == Stage::Diagnosing {
            if let Some(probe) = diagnosis.probe(is_new) {
                return Some(probe);
            }
            self.stage = Stage::Shrinking;
        }
        let Some(culprit) = diagnosis.culprit() else { return shrinker.candidate(&failure.input, is_new) };

        // The model does the shrinking, and the program has the last word on the result.
        let is_telling = |run: &&Observation<P>| (culprit.model)(&run.input).tells(&run.expected);
        let telling = self.runs.iter().filter(is_telling).map(|run| run.input.clone());
        let smallest = shrink::best_by_model(telling, culprit.model)?;
        match run_on(&smallest) {
            Some(run) => *failure = run.clone(),
            None => return Some(smallest),
        }
        None
    }
}

impl<P: Checkable> AnySession for Session<P> {
    fn next_case(&self) -> Option<Case> {
        self.next.as_ref().map(|input| Case { input: format!("{input}\n"), effort: input.effort() })
    }

    fn record(&mut self, outcome: Outcome) {
        let Some(input) = self.next.take() else { return };
        let expected = input.right_answer();
        let run = Observation::new(input, expected, outcome);
        self.runs.push(run.clone());
        match &mut self.inquiry {
            None if run.verdict == Verdict::Passed => self.passed += 1,
            None => {
                let diagnosis = Diagnosis::new(&self.runs, &self.suite.opening, self.rng.fork());
                self.inquiry = Some(Inquiry { failure: run, diagnosis, shrinker: Shrinker::new() });
                self.stage = Stage::Diagnosing;
            }
            Some(inquiry) => {
                inquiry.diagnosis.observe(&run);
                if run.verdict == Verdict::Timeout {
                    inquiry.shrinker.charge_timeout();
                }
                if self.stage == Stage::Shrinking && run.verdict == inquiry.failure.verdict {
                    inquiry.failure = run;
                }
            }
        }
        self.next = self.choose_next();
        if self.next.is_none() {
            self.stage = Stage::Done;
        }
    }

    fn report(&self) -> Report {
        let verdict = match &self.inquiry {
            Some(inquiry) => inquiry.failure.verdict,
            None if self.stage == Stage::Done => Verdict::Passed,
            None => Verdict::Unfinished,
        };
        let failure = self.inquiry.as_ref().map(|Inquiry { failure, diagnosis, .. }| {
            let culprit = diagnosis.culprit().filter(|_| self.stage != Stage::Diagnosing);
            Failure {
                input: failure.input.to_string(),
                expected: failure.expected.clone(),
                actual: failure.actual.clone(),
                message: failure.message.clone(),
                mistake: culprit.map(|culprit| culprit.mistake.id),
                explanation: culprit.map(|culprit| culprit.mistake.explanation),
            }
        });
        Report { verdict, stage: self.stage, passed: self.passed as u32, total: self.suite.size() as u32, failure }
    }
}
