//! The outline of a program's recursion. A *search call* is a call of a function that recurses. Whatever its helpers
//! do counts as its own doing.

use crate::store::{CallId, Recording, Step};

pub(super) struct Search<'a> {
    pub recording: &'a Recording,
    /// For each call, the search call that it is or works for; 0 outside the search.
    owners: Vec<u32>,
    /// The step that begins each search call.
    entries: Vec<Step>,
}

impl<'a> Search<'a> {
    pub fn of(recording: &'a Recording) -> Self {
        let (mut owners, mut entries) = (vec![0], Vec::new());
        for (id, call) in recording.flow.calls.iter().enumerate().skip(1) {
            let is_search = recording.flow.recurses(id);
            owners.push(if is_search { id as u32 } else { owners[call.parent as usize] });
            entries.extend(is_search.then_some(call.enter));
        }
        Self { recording, owners, entries }
    }

    /// The search call on whose behalf `step` runs.
    pub fn owner(&self, step: Step) -> Option<CallId> {
        Some(self.owners[self.recording.flow.call_at(step)] as usize).filter(|&id| id != 0)
    }

    /// The search call on whose behalf `call` was made.
    pub fn caller(&self, call: CallId) -> Option<CallId> {
        Some(self.owners[self.recording.flow.calls[call].parent as usize] as usize).filter(|&id| id != 0)
    }

    /// The search call that `call` is a part of, and that is no part of another.
    pub fn outermost(&self, call: CallId) -> CallId {
        std::iter::successors(Some(call), |&call| self.caller(call)).last().unwrap_or(call)
    }

    /// The latest step up to `step` that a search call ran itself, and not through a helper.
    pub fn own_step(&self, step: Step) -> Step {
        let flow = &self.recording.flow;
        let helpers =
            flow.outwards(flow.call_at(step)).take_while(|&id| self.is_inside(id) && !self.is_search_call(id));
        helpers.last().map_or(step, |id| flow.calls[id].enter - 1)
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

    /// The first search call that `call` makes after `step`.
    pub fn next_child(&self, call: CallId, step: Step) -> Option<CallId> {
        let flow = &self.recording.flow;
        self.next_entry(step).filter(|&entry| entry < flow.calls[call].leave).map(|entry| flow.call_at(entry))
    }
}
