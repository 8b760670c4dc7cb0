//! The stories that fit every run so far, and are the simplest that do.

use super::observation::Observation;
use super::{Checkable, Flaw};

pub(super) type Story<P> = Vec<<P as Checkable>::Flaw>;

/// A story that costs more than this is first tried on the first sample, which is the cheapest input.
const COSTLY: u32 = 100;

pub(super) struct Suspects<P: Checkable> {
    /// All of one length, the likeliest first.
    stories: Vec<Story<P>>,
    /// The length of the longest stories tried so far.
    length: usize,
}

impl<P: Checkable> Suspects<P> {
    pub fn new(runs: &[Observation<P>]) -> Self {
        let mut suspects = Self { stories: Vec::new(), length: 0 };
        suspects.widen(runs);
        suspects
    }

    pub fn stories(&self) -> &[Story<P>] {
        &self.stories
    }

    /// Drops the stories that the last of `runs` refutes.
    pub fn observe(&mut self, runs: &[Observation<P>]) {
        self.stories.retain(|story| fits(story, &runs[runs.len() - 1]));
        self.widen(runs);
    }

    /// Gives up: no story is considered from now on.
    pub fn clear(&mut self) {
        (self.stories, self.length) = (Vec::new(), usize::MAX);
    }

    /// Only when no story is left are those with one more flaw considered.
    fn widen(&mut self, runs: &[Observation<P>]) {
        let longest = 1 + P::Flaw::COMPANY.last().map_or(0, |company| company.len());
        while self.stories.is_empty() && self.length < longest {
            self.length += 1;
            // The latest failure refutes most stories, and saves trying them on anything else.
            let failures = runs.iter().rev().filter(|run| run.has_failed());
            let mut order: Vec<&Observation<P>> = failures.chain(runs.iter().filter(|run| !run.has_failed())).collect();
            order.sort_by_cached_key(|run| run.input.cost(&[]) > COSTLY);
            let fits_all = |story: &Story<P>| {
                let fails_cheaply = order[0].input.cost(story) > COSTLY && !fits(story, &runs[0]);
                !fails_cheaply && order.iter().all(|run| fits(story, run))
            };
            self.stories = stories(self.length).filter(fits_all).collect();
        }
    }
}

fn fits<P: Checkable>(story: &[P::Flaw], run: &Observation<P>) -> bool {
    run.input.would_print(story, &run.actual).unwrap_or_else(|| run.input.predict(story).allows(run))
}

/// Each flaw behind each company that makes a story of `length`, and no set of flaws twice.
fn stories<F: Flaw>(length: usize) -> impl Iterator<Item = Vec<F>> {
    let companies: Vec<&[F]> = F::COMPANY.iter().chain([&&[][..]]).filter(|c| c.len() + 1 == length).copied().collect();
    (0..companies.len()).flat_map(move |at| {
        let (company, earlier) = (companies[at], companies[..at].to_vec());
        let fitting = F::all().into_iter().filter(move |&flaw| company.iter().all(|&other| flaw.goes_with(other)));
        let is_told = move |story: &Vec<F>| earlier.iter().any(|company| company.iter().all(|f| story.contains(f)));
        fitting.map(move |flaw| [company, &[flaw]].concat()).filter(move |story| !is_told(story))
    })
}
