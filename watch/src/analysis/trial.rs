//! Decides whether what one site wrote is a fault.

use super::changes::{Change, Place, are_alike};
use super::drift::Drift;
use super::habits::{Habit, Write};
use super::naming::{Name, is_read, name};
use super::roles::Roles;
use super::search::Search;
use super::suspects::{Suspect, Suspicion};
use super::turn::Turn;
use crate::format::Shape;
use crate::store::{Recording, Step, Value};

/// Of a site's earliest writes, those whose turns are studied.
const MOST_TURNS: usize = 6;
/// Of the steps that read a variable by its name, those that are checked for whether it still leads to the same object.
const MOST_READS: usize = 4;

pub(super) struct Trial<'a> {
    pub recording: &'a Recording,
    pub search: &'a Search<'a>,
    pub roles: &'a Roles<'a>,
    /// All of them, and the one on trial.
    pub habits: &'a [Habit],
    pub habit: &'a Habit,
}

/// What a site's writes are taken for, if they have to be undone.
#[derive(Clone, Copy, PartialEq)]
enum Grounds {
    /// They matter if a later call meets them.
    Moves,
    /// They shut out choices that are still to come, so there may be no later call.
    Starving,
}

/// A write that was still there as its call went on to another choice.
struct Choice {
    write: Write,
    /// The return of the child that it was made for, and the step that begins the next turn.
    leave: Step,
    next: Step,
}

impl Trial<'_> {
    pub fn verdict(&self) -> Option<Suspect> {
        self.habit.lost.iter().find_map(|write| self.shared(write)).or_else(|| {
            let grounds = self.grounds()?;
            let mut left: Vec<&Write> = self.habit.left.iter().collect();
            left.sort_by_key(|write| self.recording.flow.calls[write.call].leave);
            left.into_iter().find_map(|write| self.not_put_back(write, grounds))
        })
    }

    fn grounds(&self) -> Option<Grounds> {
        let Self { roles, habit, .. } = self;
        let site = habit.site;
        // In `chosen[i] = 0; go(); chosen[i] = 1; go()`, the second write is as much an undo as a move.
        if roles.tidies_up(site) || habit.mostly_restores() || (habit.has_restored() && !roles.prepares(site)) {
            return None;
        }
        habit.left.iter().take(MOST_TURNS).find_map(|write| {
            let name = name(self.recording, write.place, write.step)?;
            let turn = || Turn::of(self.search, roles, self.habits, *write, &name);
            if habit.is_backtracked {
                Some(if !habit.is_undone && turn().is_some() { Grounds::Starving } else { Grounds::Moves })
            } else if !roles.prepares(site) || self.is_scratch(write, &name) || self.is_tally(write, &name) {
                None
            } else if turn().is_some_and(|turn| self.starves(write, &turn)) {
                Some(Grounds::Starving)
            } else {
                self.piles_up(write, &name).then_some(Grounds::Moves)
            }
        })
    }

    /// Whether what is never put back is a choice's own mark, and not a memo's or a flood fill's.
    fn starves(&self, write: &Write, turn: &Turn) -> bool {
        let is_for_a_piece = || turn.is_limited() && turn.writes_at_its_counter();
        let is_for_a_queen = || self.is_mark(write) && turn.is_one_of_several_guards();
        let is_part_of_a_move = || self.has_company() && (is_for_a_piece() || is_for_a_queen());
        match write.place {
            Place::Cell { .. } => turn.draws_from_one_pool() || turn.is_starved() || is_part_of_a_move(),
            // A list that is looked into before each choice may be a memo.
            Place::Length { .. } if turn.is_guarded() => turn.draws_from_one_pool() || turn.counts_to_a_limit(),
            Place::Length { .. } => self.has_company() || turn.is_limited() || turn.counts_to_a_limit(),
            Place::Variable { .. } => false,
        }
    }

    /// Whether one choice's change lands on top of another's.
    fn piles_up(&self, write: &Write, name: &Name) -> bool {
        let Self { recording, search, roles, habit, .. } = self;
        if !roles.is_per_choice(write.site) && write.place.object().is_none() {
            // A running total, in a search that takes an item and then leaves it out. A traversal's is what it reports.
            let is_for_the_search = roles.consults(&name.root, write.site) && !roles.reports(&name.root);
            return habit.is_nested && !habit.ticks() && is_for_the_search && Drift::of(search, write.call).has_depth();
        }
        if !roles.is_per_choice(write.site) {
            // A board that each call rearranges as it begins. A sort does too, but has no loop of choices.
            let called_from = recording.flow.site(recording.flow.calls[write.call].enter - 1);
            let loops = search.caller(write.call).and(called_from).is_some_and(|site| roles.is_per_choice(site));
            return matches!(write.place, Place::Cell { .. }) && habit.is_nested && !habit.goes_one_way() && loops;
        }
        // A traversal's log and its clock pile up too, one at a time, but a traversal puts nothing back.
        let is_among_moves = match write.place {
            // `order[depth] = i` is repeated as well, but replaces the last choice and does not build on it.
            Place::Cell { .. } => habit.is_nested || (habit.is_repeated && roles.reads(write.site, &name.root)),
            Place::Length { .. } => false,
            Place::Variable { .. } => true,
        };
        (habit.is_nested && !habit.ticks()) || (is_among_moves && self.has_company())
    }

    /// Whether the site puts one and the same value into a list.
    fn is_mark(&self, write: &Write) -> bool {
        write.place.object().is_some_and(|object| self.recording.heap.objects[object].shape == Shape::List)
            && self.habit.left.iter().all(|other| other.value == write.value)
    }

    /// Whether the search puts anything at all back.
    fn has_company(&self) -> bool {
        self.habits.iter().any(|habit| habit.is_backtracked)
    }

    /// A variable that is only ever set afresh is how some functions hand back a second result.
    fn is_scratch(&self, write: &Write, name: &Name) -> bool {
        write.place.object().is_none() && !self.roles.reads(write.site, &name.root)
    }

    /// A best-so-far or a counter: it goes one way, and is either what the search is for or of no use to it.
    fn is_tally(&self, write: &Write, name: &Name) -> bool {
        self.habit.goes_one_way() && (self.roles.reports(&name.root) || !self.roles.consults(&name.root, write.site))
    }

    /// Whether it is a stack that ends as it began. Then some call has taken off all that the others left on it.
    fn is_balanced(&self, write: &Write) -> bool {
        let whole = self.recording.flow.calls[self.search.outermost(write.call)];
        let Place::Length { object } = write.place else { return false };
        let length = |step| write.place.value(self.recording, step);
        whole.has_ended()
            && self.recording.heap.objects[object].born < whole.enter
            && length(whole.enter) == length(whole.leave - 1)
    }

    fn not_put_back(&self, write: &Write, grounds: Grounds) -> Option<Suspect> {
        let Self { recording, search, .. } = self;
        let call = recording.flow.calls[write.call];
        let is_result = recording.flow.left_at(write.step).is_some_and(|call| search.is_search_call(call));
        if is_result || self.is_balanced(write) {
            return None;
        }
        let name = name(recording, write.place, write.step)?;
        let matters = |leave| self.matters(write, &name, leave, grounds);
        let is_left = || call.has_ended() && write.place.value(recording, call.leave - 1) == write.value;
        let at_next_choice = self.first_choice(write).filter(|choice| matters(choice.leave));
        let (write, step) = match &at_next_choice {
            Some(choice) => (&choice.write, choice.next),
            None => (is_left() && matters(call.leave)).then_some((write, call.leave))?,
        };
        let suspicion = Suspicion::NotPutBack {
            function: recording.outline.functions[call.function as usize].name.clone(),
            before: self.text(write.before, write.since - 1),
            has_returned: at_next_choice.is_none(),
        };
        self.suspect(write, name, step, suspicion)
    }

    /// The choice that a write was first made for, if its call goes on to another with the write still there.
    fn first_choice(&self, write: &Write) -> Option<Choice> {
        let Self { recording, search, roles, .. } = self;
        let flow = &recording.flow;
        let child =
            flow.calls[search.next_child(write.call, write.since).filter(|_| roles.is_per_choice(write.site))?];
        let sibling = flow.calls[search.next_child(write.call, child.leave)?];
        let (next, _) = flow.sites_begun(child.leave..sibling.enter).find(|&(_, site)| roles.prepares(site))?;
        let made =
            write.place.changes_from(recording, write.since).take_while(|change| change.step < child.enter).last()?;
        let write = Write { value: made.new, step: made.step, ..*write };
        (write.place.value(recording, next) == made.new).then_some(Choice { write, leave: child.leave, next })
    }

    /// Whether the search goes on to meet what was still there at the return `leave`.
    fn matters(&self, write: &Write, name: &Name, leave: Step, grounds: Grounds) -> bool {
        let Self { recording, search, roles, .. } = self;
        let flow = &recording.flow;
        let whole = flow.calls[search.outermost(write.call)];
        // A search that has found what it wanted need not tidy up on its way out. One that crashed is another matter.
        let end = (grounds == Grounds::Starving || !whole.has_ended()).then(|| flow.last().min(whole.leave - 1));
        let Some(next_call) = search.next_entry(leave).or(end) else { return false };
        let reads = |step: Step| flow.site(step).is_some_and(|site| roles.reads(site, &name.root));
        // Adding to a list builds on its length without reading it.
        let is_anew = |change: &Change| !reads(change.step) && !matches!(change.place, Place::Length { .. });
        let is_back =
            |change: &Change| are_alike(recording, (write.before, write.since - 1), (change.new, change.step));
        let later = || write.place.changes_from(recording, leave);

        // A caller may put it back on the callee's behalf, or write it anew.
        let next = later().next();
        let is_by_a_caller = |change: &Change| search.owner(change.step).is_some_and(|call| call < write.call);
        if next.is_some_and(|change| is_by_a_caller(&change) && is_back(&change))
            || later().take_while(|change| change.step < next_call).any(|change| is_back(&change) || is_anew(&change))
        {
            return false;
        }
        let rewritten = next.filter(is_anew).map_or(flow.last(), |change| change.step);
        let readers = flow.sites_begun(leave + 1..rewritten + 1).filter(|&(step, _)| reads(step));
        readers.take(MOST_READS).any(|(step, _)| is_read(recording, write.place, step))
            && super::naming::name(recording, write.place, next_call).is_some()
    }

    fn shared(&self, write: &Write) -> Option<Suspect> {
        let Self { recording, search, roles, habit, .. } = self;
        let flow = &recording.flow;
        let overwriter = flow.call_at(write.overwritten?);
        let inner = || flow.outwards(overwriter).take_while(|&call| call != write.call);
        // If the function was not called again, another one is handing back a result in it.
        inner().find(|&call| flow.calls[call].function == flow.calls[write.call].function)?;
        let child = flow.calls[inner().filter(|&call| search.is_search_call(call)).last()?];
        let after = child.has_ended().then(|| write.place.value(recording, child.leave - 1))?;
        let is_variable = write.place.object().is_none();
        if are_alike(recording, (write.value, write.step), (after, child.leave))
            || habit.is_backtracked
            || self.is_balanced(write)
        {
            return None;
        }
        let name = name(recording, write.place, write.step)?;
        // What is worked out from its own value, as `total += gain` is, was never the call's alone.
        if roles.reads(write.site, &name.root) || (habit.goes_one_way() && roles.reports(&name.root)) {
            return None;
        }
        let next_write = write.place.changes_from(recording, child.leave).next().map(|change| change.step);
        let ends = [next_write, search.next_entry(child.leave), Some(flow.calls[write.call].leave - 1)];
        let end = ends.into_iter().flatten().fold(flow.last(), Step::min);
        // Which cell of a list a line reads is not known. Only an undo can be trusted to want the one that was set.
        let wants_it = |site| roles.reads(site, &name.root) && (is_variable || roles.tidies_up(site));
        let read = (child.leave + 1..=end).find(|&step| flow.site_begun(step).is_some_and(wants_it))?;
        let (call_line, read_line) = (recording.line(child.leave)?, recording.line(read)?);
        self.suspect(
            write,
            name,
            read,
            Suspicion::Shared { call_line, read_line, after: self.text(after, child.leave) },
        )
    }

    fn suspect(&self, write: &Write, name: Name, step: Step, suspicion: Suspicion) -> Option<Suspect> {
        let name = name.for_search(self.search, write.place, write.step);
        Some(Suspect {
            name: name.bare().to_owned(),
            path: name.path,
            is_length: matches!(write.place, Place::Length { .. }),
            line: self.recording.line(write.step)?,
            set_step: write.step,
            value: self.text(write.value, write.step),
            step,
            suspicion,
        })
        .filter(|_| ![write.before, write.value].contains(&Value::UNKNOWN))
    }

    fn text(&self, value: Value, step: Step) -> Option<String> {
        (value != Value::ABSENT).then(|| self.recording.brief(value, step))
    }
}
