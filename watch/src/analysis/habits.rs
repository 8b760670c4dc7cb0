//! One pass over every change that the search makes. It learns what each site is in the habit of doing, and notes the
//! first few things that might be faults. `trial.rs` decides which of those are.

use rustc_hash::FxHashMap;

use super::changes::{self, Change, Place, are_alike};
use super::roles::Roles;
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

/// What one site does to one thing.
#[derive(Default)]
pub(super) struct Habit {
    pub site: usize,
    changes: usize,
    restores: usize,
    has_raised: bool,
    has_lowered: bool,
    /// By anything but one.
    has_jumped: bool,
    /// What it sets, or another part of the same object, has been put back after a recursive call.
    pub is_backtracked: bool,
    /// One of its own writes has been.
    pub is_undone: bool,
    /// It has changed a place that a call further out had changed for its present choice. A memo or a flood fill never does.
    pub is_nested: bool,
    /// It has changed a place again for another choice, with its last change still there.
    pub is_repeated: bool,
    /// Writes that were still there when their calls returned, or made them again for another choice.
    pub left: Vec<Write>,
    /// Writes that a deeper call wrote over.
    pub lost: Vec<Write>,
}

impl Habit {
    fn count(&mut self, Change { old, new, .. }: Change, restores: bool) {
        self.changes += 1;
        self.restores += usize::from(restores);
        if let Some((old, new)) = old.as_integer().zip(new.as_integer()) {
            self.has_raised |= new > old;
            self.has_lowered |= new < old;
            self.has_jumped |= new.abs_diff(old) != 1;
        }
    }

    pub fn has_changed(&self) -> bool {
        self.changes > 0
    }

    pub fn has_restored(&self) -> bool {
        self.restores > 0
    }

    pub fn mostly_restores(&self) -> bool {
        2 * self.restores > self.changes
    }

    /// As a best-so-far and a counter do.
    pub fn goes_one_way(&self) -> bool {
        !(self.has_raised && self.has_lowered)
    }

    /// As a clock, a cursor and the length of a log do.
    pub fn ticks(&self) -> bool {
        self.has_raised != self.has_lowered && !self.has_jumped
    }
}

/// Tells apart the things that one site changes, as `stack[top++] = x` does. The rows of a table are made together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Origin {
    Variable(Place),
    MadeAt(Option<usize>),
}

pub(super) fn habits(search: &Search, roles: &Roles) -> Vec<Habit> {
    let recording = search.recording;
    let mut study = Study {
        search,
        roles,
        habits: Vec::new(),
        indices: FxHashMap::default(),
        origin: Origin::MadeAt(None),
        setters: Vec::new(),
        is_backtracked: false,
    };
    for series in changes::of_variables(search) {
        study.series(Origin::Variable(series[0].place), 0, series.into_iter());
    }
    for (id, object) in recording.heap.objects.iter().enumerate().filter(|(_, object)| object.history.is_some()) {
        study.series(Origin::MadeAt(recording.flow.site(object.born)), object.born, changes::of_object(recording, id));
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
    roles: &'a Roles<'a>,
    habits: Vec<Habit>,
    indices: FxHashMap<(usize, Origin), usize>,
    /// Of the series in hand.
    origin: Origin,
    /// The habits of the sites that have changed it.
    setters: Vec<usize>,
    is_backtracked: bool,
}

impl Study<'_> {
    /// The changes of one variable, or of one object, which was made at `born`.
    fn series(&mut self, origin: Origin, born: Step, changes: impl Iterator<Item = Change>) {
        self.origin = origin;
        let flow = &self.search.recording.flow;
        // For each place, the writes of the calls that may still be running, outermost first, and what it holds.
        let mut places = FxHashMap::<Place, (Vec<Write>, Value)>::default();
        for change in changes {
            let (open, held) = places.entry(change.place).or_insert((Vec::new(), change.new));
            *held = change.new;
            self.close(open, change.step, change.old);
            // What a call has made for itself is no one else's state.
            let owner = self.search.owner(change.step).filter(|&call| born < flow.calls[call].enter);
            if let Some((call, site)) = owner.zip(flow.site(change.step)) {
                self.write(open, change, call, site);
            }
        }
        for (mut open, held) in places.into_values() {
            self.close(&mut open, Step::MAX, held);
        }
        let is_backtracked = std::mem::take(&mut self.is_backtracked);
        self.setters.drain(..).for_each(|habit| self.habits[habit].is_backtracked |= is_backtracked);
    }

    fn habit(&mut self, site: usize) -> &mut Habit {
        let known = self.setters.iter().copied().find(|&index| self.habits[index].site == site);
        let index = known.unwrap_or_else(|| {
            let index = *self.indices.entry((site, self.origin)).or_insert_with(|| {
                self.habits.push(Habit { site, ..Habit::default() });
                self.habits.len() - 1
            });
            self.setters.push(index);
            index
        });
        &mut self.habits[index]
    }

    /// Drops the writes of the calls that have returned by `step`. Since then, their place has held `held`.
    fn close(&mut self, open: &mut Vec<Write>, step: Step, held: Value) {
        let recording = self.search.recording;
        while let Some(write) = open.pop_if(|write| recording.flow.calls[write.call].leave <= step) {
            let is_back = are_alike(recording, (write.before, write.since - 1), (write.value, write.step));
            if write.value == held && !is_back {
                note(&mut self.habit(write.site).left, write);
            }
        }
    }

    fn write(&mut self, open: &mut Vec<Write>, change: Change, call: CallId, site: usize) {
        let Change { step, place, old, new } = change;
        let (search, recording) = (self.search, self.search.recording);
        let own = open.pop_if(|write| write.call == call);
        let (before, since) = match own {
            Some(own) if !are_alike(recording, (own.before, own.since - 1), (own.value, own.step)) => {
                (own.before, own.since)
            }
            _ => (old, step),
        };
        if old != new {
            let is_still_there = |own: &Write| own.site == site && own.value == old && since < step;
            if let Some(own) = own.filter(|own| is_still_there(own) && search.recurses_between(own.step, step)) {
                self.habit(site).is_repeated = true;
                note(&mut self.habit(site).left, own);
            }
            let restores = since < step && are_alike(recording, (before, since - 1), (new, step));
            self.habit(site).count(change, restores);
            // A loop of choices may come round to the old value by chance. An undo is another site, or the same
            // helper called from one that makes no choice.
            let is_undo = |own: &Write| {
                let from = || recording.flow.site(search.own_step(step));
                own.site != site || from().is_some_and(|from| from != site && !self.roles.prepares(from))
            };
            if let Some(own) = own.filter(|own| restores && is_undo(own) && search.recurses_between(since, step)) {
                (self.is_backtracked, self.habit(own.site).is_undone) = (true, true);
            }
            let is_in_force = |outer: &Write| {
                let child = || search.next_child(outer.call, outer.step).map(|id| recording.flow.calls[id]);
                outer.before != outer.value && child().is_some_and(|child| child.leave > step)
            };
            let habit = self.habit(site);
            habit.is_nested = habit.is_nested || open.iter().rev().any(is_in_force);
            if let Some(outer) = open.last_mut().filter(|outer| outer.overwritten.is_none()) {
                outer.overwritten = Some(step);
                // A cell that was set for an earlier choice is spent, and the undo reads some other.
                if place.object().is_none() || is_in_force(outer) {
                    note(&mut self.habit(outer.site).lost, *outer);
                }
            }
        }
        open.push(Write { call, place, before, since, value: new, step, site, overwritten: None });
    }
}
