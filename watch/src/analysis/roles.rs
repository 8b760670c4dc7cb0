//! The part that each site plays in the search, from when it has been seen to run. This looks at every step.

use std::ops::Range;

use super::search::Search;
use crate::format::Outline;
use crate::store::Step;

#[derive(Clone, Copy, Default)]
struct Timing {
    before_search: bool,
    in_search: bool,
    /// In a search call that recursed: before it first did so, between two times, or after the last.
    opening: bool,
    between: bool,
    closing: bool,
    /// After the whole search, or to print.
    reporting: bool,
}

pub(super) struct Roles<'a> {
    outline: &'a Outline,
    timings: Vec<Timing>,
}

impl<'a> Roles<'a> {
    pub fn of(search: &Search<'a>) -> Self {
        let recording = search.recording;
        let (outline, flow) = (&recording.outline, &recording.flow);
        let mut timings = vec![Timing::default(); outline.sites.len()];
        let mut mark = |steps: Range<Step>, set: fn(&mut Timing)| {
            flow.sites_begun(steps).for_each(|(_, site)| set(&mut timings[site]));
        };
        // For each search call, and for the program: where its first child begins and its last one ends.
        let mut spans: Vec<(Step, Step)> = vec![(0, 0); flow.calls.len()];
        for (id, call) in flow.calls.iter().enumerate().filter(|&(id, _)| search.is_search_call(id)) {
            let parent = search.caller(id).unwrap_or(0);
            if parent != 0 && spans[parent].0 != 0 {
                mark(spans[parent].1..call.enter, |timing| timing.between = true);
            }
            spans[parent] = (if spans[parent].0 == 0 { call.enter } else { spans[parent].0 }, call.leave);
            if parent == 0 {
                mark(call.enter..call.leave, |timing| timing.in_search = true);
            }
        }
        for (call, &(first, last)) in flow.calls.iter().zip(&spans).skip(1).filter(|(_, span)| span.0 > 0) {
            mark(call.enter..first, |timing| timing.opening = true);
            mark(last..call.leave, |timing| timing.closing = true);
        }
        let (start, end) = spans[0];
        mark(0..start, |timing| timing.before_search = true);
        mark(end..Step::MAX, |timing| timing.reporting = true);
        if end == Step::MAX {
            // The search was cut short. What would have reported is among the sites outside it that never ran.
            let lines = || outline.sites.iter().map(|site| site.line);
            let inside = || lines().zip(&timings).filter(|(_, timing)| timing.in_search).map(|(line, _)| line);
            let inside = inside().min().unwrap_or(0)..=inside().max().unwrap_or(0);
            for (line, timing) in lines().zip(&mut timings) {
                timing.reporting = !timing.before_search && !inside.contains(&line);
            }
            let last_print = recording.prints.last().and_then(|&(step, _)| flow.site(step));
            last_print.into_iter().for_each(|site| timings[site].reporting = true);
        }
        Self { outline, timings }
    }

    /// Whether it runs ahead of a recursive call, at least at times.
    pub fn prepares(&self, site: usize) -> bool {
        self.timings[site].opening
    }

    /// Whether it runs ahead of one recursive call after another, as in a loop of choices.
    pub fn is_per_choice(&self, site: usize) -> bool {
        self.timings[site].opening && self.timings[site].between
    }

    /// Whether it runs only once a recursive call has returned, as an undo does.
    pub fn tidies_up(&self, site: usize) -> bool {
        self.timings[site].closing && !self.timings[site].opening
    }

    /// By name, since a list that is passed down goes by a variable in each function.
    pub fn reads(&self, site: usize, name: &str) -> bool {
        self.outline.sites[site].reads.iter().any(|&variable| self.outline.variables[variable].name == name)
    }

    /// Whether the search itself reads it, anywhere but at `site`.
    pub fn consults(&self, name: &str, site: usize) -> bool {
        (0..self.timings.len()).any(|other| other != site && self.timings[other].in_search && self.reads(other, name))
    }

    /// Whether it is read once the search is over: then it is what the search was for.
    pub fn reports(&self, name: &str) -> bool {
        (0..self.timings.len()).any(|site| self.timings[site].reporting && self.reads(site, name))
    }
}
