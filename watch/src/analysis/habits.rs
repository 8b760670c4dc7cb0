//! One pass over every change that the search makes. It learns what each site is in the habit of doing, and notes the
//! first few things that might be faults. `suspects.rs` decides which of those are.

use rustc_hash::FxHashMap;

use super::changes::{self, Change, Place, are_alike};
use super::search::Search;
use crate::store::{CallId, Step, Value};

/// The earliest of each kind that are kept for a site.
const MOST_NOTED: usize = 200;

/// What a search call has done to one place.
#[derive(Clone, Copy)]
pub(super) struct Write {
    pub call: CallId,
    pub place: Place,
    /// What the call found there, and the first step at which it changed that.
    pub before: Value,
    pub since: Step,
    /// Its latest write.
    pub value: Value,
    pub step: Step,
    pub site: usize,
    /// The first step after that at which a deeper call changed it.
    pub overwritten: Option<Step>,
}

#[derive(Clone, Default)]
pub(super) struct Habit {
    changes: usize,
    restores: usize,
    has_raised: bool,
    has_lowered: bool,
    /// What it sets, or another part of the same object, has been put back after a recursive call.
    pub is_backtracked: bool,
    /// It has changed a place that a call further out had changed. A memo or a flood fill never does.
    pub is_nested: bool,
    /// Writes that were still there when their calls returned.
    pub left: Vec<Write>,
    /// Writes that a deeper call wrote over.
    pub lost: Vec<Write>,
}

impl Habit {
    pub fn mostly_restores(&self) -> bool {
        2 * self.restores > self.changes
    }

    /// As a best-so-far and a counter do.
    pub fn goes_one_way(&self) -> bool {
        !(self.has_raised && self.has_lowered)
    }
}

/// For each site.
pub(super) fn habits(search: &Search) -> Vec<Habit> {
    let recording = search.recording;
    let habits = vec![Habit::default(); recording.outline.sites.len()];
    let mut study = Study { search, habits, open: FxHashMap::default(), setters: Vec::new(), is_backtracked: false };
    changes::of_variables(search).for_each(|series| study.series(series.into_iter(), 0));
    for (id, object) in recording.heap.objects.iter().enumerate().filter(|(_, object)| object.history.is_some()) {
        study.series(changes::of_object(recording, id), object.born);
    }
    for habit in &mut study.habits {
        keep_earliest(&mut habit.left);
        keep_earliest(&mut habit.lost);
    }
    study.habits
}

fn keep_earliest(writes: &mut Vec<Write>) {
    writes.sort_by_key(|write| write.step);
    writes.truncate(MOST_NOTED);
}

fn note(writes: &mut Vec<Write>, write: Write) {
    writes.push(write);
    if writes.len() > 8 * MOST_NOTED {
        keep_earliest(writes);
    }
}

struct Study<'a> {
    search: &'a Search<'a>,
    habits: Vec<Habit>,
    /// For each place of the series in hand, the writes of the calls that may still be running, outermost first,
    /// and what it holds.
    open: FxHashMap<Place, (Vec<Write>, Value)>,
    /// The sites that have changed it.
    setters: Vec<usize>,
    is_backtracked: bool,
}

impl Study<'_> {
    /// The changes of one variable, or of one object, which was made at `born`.
    fn series(&mut self, changes: impl Iterator<Item = Change>, born: Step) {
        let flow = &self.search.recording.flow;
        for change in changes {
            let mut open = self.open.remove(&change.place).map_or(Vec::new(), |(open, _)| open);
            self.close(&mut open, change.step, change.old);
            // What a call has made for itself is no one else's state.
            let owner = self.search.owner(change.step).filter(|&call| born < flow.calls[call].enter);
            if let Some((call, site)) = owner.zip(flow.site(change.step)) {
                self.write(&mut open, change, call, site);
            }
            self.open.insert(change.place, (open, change.new));
        }
        for (mut open, held) in std::mem::take(&mut self.open).into_values() {
            self.close(&mut open, Step::MAX, held);
        }
        let is_backtracked = std::mem::take(&mut self.is_backtracked);
        self.setters.drain(..).for_each(|site| self.habits[site].is_backtracked |= is_backtracked);
    }

    /// Drops the writes of the calls that have returned by `step`. Since then, their place has held `held`.
    fn close(&mut self, open: &mut Vec<Write>, step: Step, held: Value) {
        let recording = self.search.recording;
        while let Some(write) = open.pop_if(|write| recording.flow.calls[write.call].leave <= step) {
            let is_back = are_alike(recording, (write.before, write.since - 1), (write.value, write.step));
            if write.value == held && !is_back {
                note(&mut self.habits[write.site].left, write);
            }
        }
    }

    fn write(&mut self, open: &mut Vec<Write>, change: Change, call: CallId, site: usize) {
        let Change { step, place, old, new } = change;
        let recording = self.search.recording;
        let own = open.pop_if(|write| write.call == call);
        let (before, since) = match own {
            Some(own) if !are_alike(recording, (own.before, own.since - 1), (own.value, own.step)) => {
                (own.before, own.since)
            }
            _ => (old, step),
        };
        if old != new {
            let restores = since < step && are_alike(recording, (before, since - 1), (new, step));
            self.count(site, change, restores);
            // A loop of choices may come round to the old value by chance. An undo is another site, or a helper.
            let is_undo = own.is_some_and(|own| own.site != site) || recording.flow.call_at(step) != call;
            self.is_backtracked |= restores && is_undo && self.search.recurses_between(since, step);
            self.habits[site].is_nested |= open.iter().rev().any(|outer| outer.before != outer.value);
            if let Some(outer) = open.last_mut().filter(|outer| outer.overwritten.is_none()) {
                outer.overwritten = Some(step);
                note(&mut self.habits[outer.site].lost, *outer);
            }
        }
        open.push(Write { call, place, before, since, value: new, step, site, overwritten: None });
    }

    fn count(&mut self, site: usize, Change { old, new, .. }: Change, restores: bool) {
        let habit = &mut self.habits[site];
        habit.changes += 1;
        habit.restores += usize::from(restores);
        if let Some((old, new)) = old.as_integer().zip(new.as_integer()) {
            habit.has_raised |= new > old;
            habit.has_lowered |= new < old;
        }
        if !self.setters.contains(&site) {
            self.setters.push(site);
        }
    }
}
