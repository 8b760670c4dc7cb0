//! The outline of a program's recursion. A *search call* is a call of a function that recurses. Whatever its helpers
//! do counts as its own doing.

use crate::store::{CallId, Recording, Step};

/// When a site has been seen to run.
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

pub(super) struct Search<'a> {
    pub recording: &'a Recording,
    /// For each call, the search call that it is or works for; 0 outside the search.
    owners: Vec<u32>,
    /// The step that begins each search call.
    entries: Vec<Step>,
    timings: Vec<Timing>,
    /// For each function, whether one of its calls has recursed more than once.
    branching: Vec<bool>,
}

impl<'a> Search<'a> {
    pub fn of(recording: &'a Recording) -> Self {
        let is_recursive = recording.recursive_functions();
        let (mut owners, mut entries) = (vec![0], Vec::new());
        for (id, call) in recording.flow.calls.iter().enumerate().skip(1) {
            let is_search = is_recursive[call.function as usize];
            owners.push(if is_search { id as u32 } else { owners[call.parent as usize] });
            entries.extend(is_search.then_some(call.enter));
        }
        Self { recording, owners, entries, timings: Vec::new(), branching: vec![false; is_recursive.len()] }
    }

    /// Needed for any question about a site. It looks at every step.
    pub fn timed(mut self) -> Self {
        self.timings = vec![Timing::default(); self.recording.outline.sites.len()];
        let flow = &self.recording.flow;
        let mut mark = |steps: std::ops::Range<Step>, set: fn(&mut Timing)| {
            let recorded = steps.start..steps.end.min(flow.last() + 1);
            recorded.filter_map(|step| flow.site_begun(step)).for_each(|site| set(&mut self.timings[site]));
        };
        // For each search call, and for the program: where its first child begins and its last one ends.
        let mut spans: Vec<(Step, Step)> = vec![(0, 0); flow.calls.len()];
        for (id, call) in flow.calls.iter().enumerate().skip(1).filter(|&(id, _)| self.owners[id] as usize == id) {
            let parent = self.owners[flow.calls[id].parent as usize] as usize;
            if parent != 0 && spans[parent].0 != 0 {
                mark(spans[parent].1..call.enter, |timing| timing.between = true);
                self.branching[flow.calls[parent].function as usize] = true;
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
            let sites = || self.recording.outline.sites.iter().map(|site| site.line);
            let inside = || sites().zip(&self.timings).filter(|(_, timing)| timing.in_search).map(|(line, _)| line);
            let inside = inside().min().unwrap_or(0)..=inside().max().unwrap_or(0);
            for (line, timing) in sites().zip(&mut self.timings) {
                timing.reporting = !timing.before_search && !inside.contains(&line);
            }
            let last_print = self.recording.prints.last().and_then(|&(step, _)| flow.site(step));
            last_print.into_iter().for_each(|site| self.timings[site].reporting = true);
        }
        self
    }

    /// The search call on whose behalf `step` runs.
    pub fn owner(&self, step: Step) -> Option<CallId> {
        Some(self.owners[self.recording.flow.call_at(step)] as usize).filter(|&id| id != 0)
    }

    pub fn is_inside(&self, call: CallId) -> bool {
        self.owners[call] != 0
    }

    pub fn is_search_call(&self, call: CallId) -> bool {
        call != 0 && self.owners[call] as usize == call
    }

    /// The step that begins the first search call after `step`.
    pub fn next_entry(&self, step: Step) -> Option<Step> {
        self.entries.get(self.entries.partition_point(|&entry| entry <= step)).copied()
    }

    pub fn recurses_between(&self, earlier: Step, later: Step) -> bool {
        self.next_entry(earlier).is_some_and(|entry| entry < later)
    }

    /// If not, its function is a loop written as a recursion, and has nothing to undo.
    pub fn can_branch(&self, call: CallId) -> bool {
        self.branching[self.recording.flow.calls[call].function as usize]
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
        let outline = &self.recording.outline;
        outline.sites[site].reads.iter().any(|&variable| outline.variables[variable].name == name)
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
