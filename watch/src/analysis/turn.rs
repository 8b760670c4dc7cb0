//! One turn of a loop of choices, and what steers it.
//!
//! A permutation that forgets to clear its marks runs just as a flood fill does. They differ in where their choices come
//! from: a fill tries the neighbours of where it stands, and a permutation draws from one pool at every depth.

use rustc_hash::FxHashSet;

use super::changes::Place;
use super::drift::Drift;
use super::habits::{Habit, Write};
use super::naming::Name;
use super::roles::Roles;
use super::search::Search;
use crate::store::{CallId, Edit, Step, Value};

/// How far a call is followed, and how far a choice is looked for once its call has returned.
const MOST_STEPS: Step = 2000;

pub(super) struct Turn<'a> {
    search: &'a Search<'a>,
    roles: &'a Roles<'a>,
    write: Write,
    name: &'a Name,
    drift: Drift<'a>,
    /// The site that begins each turn, and all that run from there to the write.
    head: usize,
    sites: FxHashSet<usize>,
    /// The sites that set a local, and so work out the choice.
    offers: FxHashSet<usize>,
    /// Whether the choices on offer differ from one call to another, and whether the tests that they must pass do.
    offers_vary: bool,
    tests_vary: bool,
    /// The loop's counter, if it runs over the same values in every call.
    counter: Option<Value>,
}

impl<'a> Turn<'a> {
    /// Of a write that was made for its call's first choice. Nothing if the call did not go round again.
    pub fn of(search: &'a Search, roles: &'a Roles, habits: &[Habit], write: Write, name: &'a Name) -> Option<Self> {
        let recording = search.recording;
        let (flow, call) = (&recording.flow, recording.flow.calls[write.call]);
        let child = flow.calls[search.next_child(write.call, call.enter)?];
        if write.since > child.enter || write.since - call.enter > MOST_STEPS {
            return None;
        }
        let until = search.next_entry(child.leave).map_or(call.leave, |entry| entry.min(call.leave));
        let again: FxHashSet<usize> = own_sites(search, write.call, child.leave, until).collect();
        let steps = || flow.sites_begun(call.enter..write.since + 1);
        let (start, head) = steps().find(|&(step, site)| again.contains(&site) && flow.call_at(step) == write.call)?;
        let sites = steps().filter(|&(step, _)| step >= start).map(|(_, site)| site).collect();

        let drift = Drift::of(search, write.call);
        let mut turn = Self {
            search,
            roles,
            write,
            name,
            drift,
            head,
            sites,
            offers: FxHashSet::default(),
            offers_vary: false,
            tests_vary: false,
            counter: None,
        };
        turn.weigh(habits);
        Some(turn)
    }

    /// Follows whatever differs between calls into the locals that are worked out from it.
    fn weigh(&mut self, habits: &[Habit]) {
        let recording = self.search.recording;
        let (flow, outline, call) = (&recording.flow, &recording.outline, recording.flow.calls[self.write.call]);
        let edits = recording.scopes[call.depth as usize].edits_from(call.enter + 1);
        let mut derived = FxHashSet::default();
        let is_derived = |derived: &FxHashSet<usize>, variable: usize| {
            outline.variables[variable].owner == recording.function_of(self.write.call)
                && derived.contains(&recording.slots[variable])
        };
        for (step, edit) in edits.take_while(|&(step, _)| step <= self.write.since) {
            let (Edit::Put(slot, value), Some(site)) = (edit, flow.site(step)) else { continue };
            self.offers.insert(site);
            if outline.sites[site].reads.iter().any(|&it| self.varies(it) || is_derived(&derived, it)) {
                derived.insert(slot);
            } else if outline.sites[site].line == outline.sites[self.head].line && !derived.contains(&slot) {
                self.counter = Some(value);
            }
        }
        let changes_state = |site: usize| habits.iter().any(|habit| habit.site == site && habit.has_changed());
        // A site that changes other state carries the choice out, and has no say in it.
        for &site in self.sites.iter().filter(|&&site| site == self.write.site || !changes_state(site)) {
            let reads = &outline.sites[site].reads;
            let varies = reads.iter().any(|&it| self.varies(it));
            self.offers_vary |= varies || reads.iter().any(|&it| is_derived(&derived, it));
            self.tests_vary |= varies && !self.offers.contains(&site);
        }
    }

    /// The marks themselves aside.
    fn varies(&self, variable: usize) -> bool {
        self.search.recording.outline.variables[variable].name != self.name.bare() && self.drift.varies(variable)
    }

    /// Whether every call is offered the same choices, and only the marks rule any out.
    pub fn draws_from_one_pool(&self) -> bool {
        !self.offers_vary && !self.tests_vary
    }

    /// Whether a search of limited depth is denied a choice by a mark that was made further down. Such a search may keep
    /// its marks only if no choice comes up at two depths, as in a tree, or in a memo that has the depth in its key.
    pub fn is_starved(&self) -> bool {
        !self.tests_vary && self.is_limited() && self.is_denied_further_out()
    }

    /// Whether calls are turned back for their depth alone.
    pub fn is_limited(&self) -> bool {
        let is_for_depth = |test: usize| {
            let reads = &self.search.recording.outline.sites[test].reads;
            reads.iter().any(|&it| self.drift.counts_depth(it))
                && reads.iter().all(|&it| self.drift.counts_depth(it) || !self.drift.varies(it))
        };
        self.limits().any(is_for_depth)
    }

    /// Whether it is `pieces[i]` that is written, in a loop over every `i`.
    pub fn writes_at_its_counter(&self) -> bool {
        let Place::Cell { index, .. } = self.write.place else { return false };
        let reads = &self.search.recording.outline.sites[self.write.site].reads;
        self.counter == Some(Value::integer(index as i32)) && !reads.iter().any(|&it| self.varies(it))
    }

    /// Whether it is one of several tables that a choice must pass, where only the depth and the choice have a say in
    /// which cells, as with a queen's diagonals. A traversal also asks where it stands, and a memo how it got there.
    pub fn is_one_of_several_guards(&self) -> bool {
        let reads = |site: usize| self.search.recording.outline.sites[site].reads.iter().map(move |&it| (site, it));
        let all = self.sites.iter().flat_map(|&site| reads(site));
        let mut others = all.filter(|&(_, it)| self.varies(it) && !self.drift.counts_depth(it)).peekable();
        let is_test = |site: usize| site != self.write.site && !self.offers.contains(&site);
        self.is_guarded()
            && others.peek().is_some()
            && others.all(|(site, it)| is_test(site) && self.drift.is_one_object(it))
    }

    /// Whether calls are turned back by a test of what was written, as in `if len(path) == m`.
    pub fn counts_to_a_limit(&self) -> bool {
        self.limits().any(|test| self.roles.reads(test, &self.name.root))
    }

    /// Whether what is written is looked at before each choice.
    pub fn is_guarded(&self) -> bool {
        self.sites.iter().any(|&site| self.is_guard(site))
    }

    /// A loop that reads a list only for its size is none.
    fn is_guard(&self, site: usize) -> bool {
        !self.offers.contains(&site) && self.sites.contains(&site) && self.roles.reads(site, &self.name.root)
    }

    /// The tests that have turned calls back before they came to the loop.
    fn limits(&self) -> impl Iterator<Item = usize> {
        self.drift.calls().iter().filter_map(|&id| {
            let call = self.search.recording.flow.calls[id];
            let sites = || own_sites(self.search, id, call.enter, call.leave);
            let is_turned_back = call.has_ended()
                && !self.search.recurses_between(call.enter, call.leave)
                && sites().all(|site| site != self.head);
            sites().filter(|&site| is_turned_back && self.roles.prepares(site)).last()
        })
    }

    fn is_denied_further_out(&self) -> bool {
        let Self { search, write, .. } = self;
        let recording = search.recording;
        let (flow, call) = (&recording.flow, recording.flow.calls[write.call]);
        let choice_at = |step: Step| {
            let locals = recording.variables(flow.call_at(step), step, None).into_iter();
            let used = locals.filter(|(variable, _)| recording.outline.sites[write.site].reads.contains(variable));
            used.map(|(variable, cell)| (variable, cell.value)).collect::<Vec<_>>()
        };
        let is_guarded = self.is_guarded();
        let is_passed_over = |step: Step| {
            let until = search.next_entry(step).unwrap_or(Step::MAX);
            own_sites(search, flow.call_at(step), step + 1, until).any(|site| site == self.head)
        };
        let choice = choice_at(write.since);
        let mut later = flow.sites_begun(call.leave..call.leave.saturating_add(MOST_STEPS));
        // Marks that guard nothing are there for the deepest calls to read, and a stale one misleads those.
        !choice.is_empty()
            && later.any(|(step, site)| {
                (if is_guarded { self.is_guard(site) } else { site == write.site })
                    && flow.calls[flow.call_at(step)].depth < call.depth
                    && choice_at(step) == choice
                    && (!is_guarded || is_passed_over(step))
            })
    }
}

/// Those that `call` runs itself, and not through a helper.
fn own_sites(search: &Search, call: CallId, from: Step, until: Step) -> impl Iterator<Item = usize> {
    let flow = &search.recording.flow;
    let steps = flow.sites_begun(from..until.min(from.saturating_add(MOST_STEPS)));
    steps.filter(move |&(step, _)| flow.call_at(step) == call).map(|(_, site)| site)
}
