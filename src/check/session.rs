//! The order of a check: test until something fails, then inquire into it.

use fastrand::Rng;

use super::inquiry::Inquiry;
use super::observation::Observation;
use super::suite::Suite;
use super::suspects::Story;
use super::{Case, Checkable, Failure, Flaw, Mistake, Outcome, Report, Stage, SymptomOf, Verdict, cover, pattern};

/// A [`Session`] of any puzzle. `S` is a scene of any puzzle, and `F` a flaw.
pub(crate) trait AnySession<S, F> {
    fn next_case(&self) -> Option<Case>;
    fn record(&mut self, outcome: Outcome);
    fn report(&self) -> Report;
    /// The mistake that the report names, on the report's input.
    fn symptom(&self) -> Option<SymptomOf<S, F>>;
}

pub(crate) struct Session<P: Checkable> {
    suite: Suite<P>,
    rng: Rng,
    next: Option<P>,
    runs: Vec<Observation<P>>,
    passed: usize,
    inquiry: Option<Inquiry<P>>,
}

/// What a finished inquiry blames.
struct Blame<'a, P: Checkable> {
    mistake: &'static Mistake,
    story: &'a Story<P>,
    /// The flaws of the other stories that fit every run.
    alternatives: Vec<P::Flaw>,
}

impl<P: Checkable> Session<P> {
    pub fn new(mut rng: Rng, total: usize) -> Self {
        let mut suite = Suite::new(rng.fork(), total);
        let next = suite.next();
        Self { suite, rng, next, runs: Vec::new(), passed: 0, inquiry: None }
    }

    fn blame(&self) -> Option<Blame<'_, P>> {
        let inquiry = self.inquiry.as_ref().filter(|inquiry| inquiry.stage != Stage::Diagnosing)?;
        let (story, others) = inquiry.named(&self.runs)?.split_first()?;
        let mut alternatives = Vec::new();
        for &flaw in others.iter().flatten() {
            if flaw.mistake_id().is_some() && !story.contains(&flaw) && !alternatives.contains(&flaw) {
                alternatives.push(flaw);
            }
        }
        Some(Blame { mistake: story.iter().find_map(|flaw| flaw.mistake())?, story, alternatives })
    }

    fn failure(&self, inquiry: &Inquiry<P>) -> Failure {
        let (run, blame) = (&inquiry.failure, self.blame());
        // A program that never ran has not failed a sample.
        let has_run = !matches!(run.verdict, Verdict::CompileError | Verdict::LocalFile);
        let mut patterns: Vec<_> = pattern::failed_sample(&self.runs).filter(|_| has_run).into_iter().collect();
        if blame.is_none() && inquiry.stage == Stage::Done {
            patterns.extend(pattern::of_failures(&self.runs));
        }
        Failure {
            input: run.input.to_string(),
            expected: run.expected.clone(),
            actual: run.actual.clone(),
            message: run.message.clone(),
            mistake: blame.as_ref().map(|blame| blame.mistake.id),
            explanation: blame.as_ref().map(|blame| blame.mistake.explanation),
            details: blame.as_ref().map(Blame::details).unwrap_or_default(),
            squares: blame.as_ref().map(Blame::squares).unwrap_or_default(),
            patterns,
        }
    }
}

impl<P: Checkable> Blame<'_, P> {
    fn details(&self) -> Vec<String> {
        let sentence = |lead: &str, flaw: &P::Flaw| {
            let mistake = flaw.mistake()?;
            let what = flaw.detail().unwrap_or_else(|| mistake.explanation.to_owned());
            Some(format!("{lead} {}: {what}", mistake.id))
        };
        let mut flaws = self.story.iter().filter(|flaw| flaw.mistake_id().is_some());
        let first = flaws.next().and_then(|flaw| flaw.detail());
        let also = flaws.filter_map(|flaw| sentence("It also behaves like", flaw));
        let or = self.alternatives.iter().filter_map(|flaw| sentence("No run could tell that from", flaw));
        first.into_iter().chain(also).chain(or).collect()
    }

    fn squares(&self) -> Vec<u8> {
        let mut squares = Vec::new();
        for square in self.story.iter().chain(&self.alternatives).flat_map(|flaw| flaw.squares()) {
            if !squares.contains(&square) {
                squares.push(square);
            }
        }
        squares
    }
}

impl<P: Checkable, S: From<P::Scene>, F: From<P::Flaw>> AnySession<S, F> for Session<P> {
    fn next_case(&self) -> Option<Case> {
        self.next.as_ref().map(|input| Case { input: format!("{input}\n"), effort: input.effort() })
    }

    fn record(&mut self, outcome: Outcome) {
        let Some(input) = self.next.take() else { return };
        let expected = input.right_answer();
        let run = Observation::new(input, expected, outcome);
        let has_failed = run.has_failed();
        self.runs.push(run);
        match &mut self.inquiry {
            Some(inquiry) => inquiry.observe(&self.runs),
            None if has_failed => self.inquiry = Some(Inquiry::new(&self.runs, &self.suite.opening, self.rng.fork())),
            None => self.passed += 1,
        }
        self.next = match &mut self.inquiry {
            Some(inquiry) => inquiry.next(&self.runs, &self.suite.opening),
            None => self.suite.next(),
        };
    }

    fn report(&self) -> Report {
        let (verdict, stage) = match &self.inquiry {
            Some(inquiry) => (inquiry.failure.verdict, inquiry.stage),
            None if self.next.is_none() => (Verdict::Passed, Stage::Done),
            None => (Verdict::Unfinished, Stage::Testing),
        };
        Report {
            verdict,
            stage,
            passed: self.passed as u32,
            total: self.suite.size() as u32,
            ruled_out: cover::exposed_by(P::COVER, self.passed),
            failure: self.inquiry.as_ref().map(|inquiry| self.failure(inquiry)),
        }
    }

    fn symptom(&self) -> Option<SymptomOf<S, F>> {
        let inquiry = self.inquiry.as_ref().filter(|inquiry| inquiry.stage == Stage::Done)?;
        let Blame { mistake, story, alternatives } = self.blame()?;
        Some(SymptomOf::new(mistake.id, &inquiry.failure.input, story, &alternatives))
    }
}
