//! Finds the forgotten undo, and the variable that calls share by mistake.
//!
//! Most state that a call leaves behind is meant to stay: a best-so-far, a counter, a memo, a flood fill's marks, the
//! choice made at each depth. Names are no guide to which is which, so each is told by how it behaves.

use serde::Serialize;
use tsify::Tsify;

use super::changes::{Change, Place, are_alike};
use super::habits::{Habit, Write, habits};
use super::naming::{Name, name};
use super::search::Search;
use crate::format::Shape;
use crate::store::{ObjectId, Recording, Step, Value};

const MOST_SUSPECTS: usize = 3;
/// The cells of a board or a row of players. A memo has more.
const SMALL: usize = 128;

/// Something that was observed. It may be harmless.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Suspect {
    /// The bare variable: `pos`.
    pub name: String,
    /// The part of it: `pos[2]`.
    pub path: String,
    /// Whether the values below are its lengths.
    pub is_length: bool,
    /// Where and when it was set, and to what. There is no value for an entry that was taken out.
    pub line: u32,
    pub set_step: u32,
    pub value: Option<String>,
    /// The first step that shows the fault.
    pub step: u32,
    pub suspicion: Suspicion,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Suspicion {
    /// At `step` the call returned, or went on to its next choice, without putting back what it had found.
    NotPutBack { function: String, before: Option<String>, has_returned: bool },
    /// It changed during the call on `call_line`, and `step` runs a line that reads it.
    Shared { call_line: u32, read_line: u32, after: Option<String> },
}

impl Recording {
    /// Earliest first, and one for each variable: what follows a fault is often only its echo.
    pub fn suspects(&self) -> Vec<Suspect> {
        let search = Search::of(self).timed();
        let habits = habits(&search);
        let backtracks = habits.iter().any(|habit| habit.is_backtracked);
        let mut all = Vec::new();
        for habit in &habits {
            let trial = Trial { search: &search, recording: self, habit, backtracks };
            let shared = habit.lost.iter().find_map(|write| trial.shared(write));
            all.extend(shared.or_else(|| trial.first_not_put_back()));
        }
        all.sort_by_key(|suspect| (suspect.step, suspect.set_step));
        let mut kept: Vec<Suspect> = Vec::new();
        for suspect in all {
            // An undo that is aimed by a shared variable misses its mark, which is not a second fault.
            let is_echo = |earlier: &Suspect| {
                earlier.name == suspect.name || matches!(earlier.suspicion, Suspicion::Shared { .. })
            };
            if kept.len() < MOST_SUSPECTS && !kept.iter().any(is_echo) {
                kept.push(suspect);
            }
        }
        kept
    }
}

/// One turn of a loop of choices.
struct Choice {
    write: Write,
    /// The return of the child that it was made for, and the step that begins the next turn.
    leave: Step,
    next: Step,
}

/// Of the writes of one site.
struct Trial<'a> {
    search: &'a Search<'a>,
    recording: &'a Recording,
    habit: &'a Habit,
    /// Whether the search puts anything at all back.
    backtracks: bool,
}

impl Trial<'_> {
    fn first_not_put_back(&self) -> Option<Suspect> {
        let mut left: Vec<&Write> = self.habit.left.iter().collect();
        left.sort_by_key(|write| self.recording.flow.calls[write.call].leave);
        left.into_iter().find_map(|write| self.not_put_back(write))
    }

    fn not_put_back(&self, write: &Write) -> Option<Suspect> {
        let Self { search, recording, habit, .. } = self;
        let call = recording.flow.calls[write.call];
        let is_undo = search.tidies_up(write.site) || habit.mostly_restores();
        let is_result = recording.flow.left_at(write.step).is_some_and(|call| search.is_search_call(call));
        if is_undo || is_result || !(habit.is_backtracked || self.looks_like_a_move(write)) {
            return None;
        }
        let name = name(recording, write.place, write.step)?;
        // A variable that is only ever set afresh is how some functions hand back a second result.
        let is_scratch = write.place.object().is_none() && !search.reads(write.site, &name.root);
        if !habit.is_backtracked && (is_scratch || self.is_tally(write, &name)) {
            return None;
        }
        let at_next_choice = self.first_choice(write).filter(|choice| self.matters(write, &name, choice.leave));
        let (write, step) = match &at_next_choice {
            Some(choice) => (&choice.write, choice.next),
            None => (call.has_ended() && self.matters(write, &name, call.leave)).then_some((write, call.leave))?,
        };
        let suspicion = Suspicion::NotPutBack {
            function: recording.outline.functions[call.function as usize].name.clone(),
            before: self.text(write.before, write.since - 1),
            has_returned: at_next_choice.is_none(),
        };
        self.suspect(write, name, step, suspicion)
    }

    /// For state that is never seen to be put back, which is also true of a memo and of a flood fill's marks.
    fn looks_like_a_move(&self, write: &Write) -> bool {
        let Self { search, recording, habit, backtracks } = self;
        let leave = recording.flow.calls[write.call].leave;
        let is_for_a_child = search.prepares(write.site) || search.recurses_between(write.step, leave);
        let is_small = |object: ObjectId| {
            matches!(recording.heap.objects[object].shape, Shape::List | Shape::Record)
                && recording.heap.at(object, write.step).len() <= SMALL
        };
        // A small counter-example may never change one place twice. Then its company has to speak for it.
        let is_among_moves =
            *backtracks && search.is_per_choice(write.site) && write.place.object().is_none_or(is_small);
        is_for_a_child && search.can_branch(write.call) && (habit.is_nested || is_among_moves)
    }

    /// A best-so-far or a counter: it goes one way, and is either what the search is for or of no use to it.
    fn is_tally(&self, write: &Write, name: &Name) -> bool {
        self.habit.goes_one_way() && (self.search.reports(&name.root) || !self.search.consults(&name.root, write.site))
    }

    /// The choice that a write was first made for, if its call goes on to another with the write still there.
    fn first_choice(&self, write: &Write) -> Option<Choice> {
        let Self { search, recording, .. } = self;
        let flow = &recording.flow;
        let next_entry = |step| search.next_entry(step).filter(|&entry| entry < flow.calls[write.call].leave);
        let child = flow.calls[flow.call_at(next_entry(write.since).filter(|_| search.is_per_choice(write.site))?)];
        let starts_over = |step| flow.site_begun(step).is_some_and(|it| search.prepares(it));
        let next = (child.leave..next_entry(child.leave)?).find(|&step| starts_over(step))?;
        let made =
            write.place.changes_from(recording, write.since).take_while(|change| change.step < child.enter).last()?;
        let write = Write { value: made.new, step: made.step, ..*write };
        (write.place.value(recording, next) == made.new).then_some(Choice { write, leave: child.leave, next })
    }

    /// Whether the search goes on to meet what was still there at the return `leave`.
    fn matters(&self, write: &Write, name: &Name, leave: Step) -> bool {
        let Self { search, recording, .. } = self;
        let Some(next_call) = search.next_entry(leave) else { return false };
        let reads = |step: Step| recording.flow.site(step).is_some_and(|site| search.reads(site, &name.root));
        // Adding to a list builds on its length without reading it.
        let is_anew = |change: &Change| !reads(change.step) && !matches!(change.place, Place::Length { .. });
        let later = || write.place.changes_from(recording, leave);
        let rewritten = later().next().filter(is_anew).map_or(recording.flow.last(), |change| change.step);
        if !(leave + 1..=rewritten).any(|step| recording.flow.site_begun(step).is_some() && reads(step)) {
            return false;
        }
        // A caller may put it back on the callee's behalf, or write it anew.
        let is_mended = later().take_while(|change| change.step < next_call).any(|change| {
            are_alike(recording, (write.before, write.since - 1), (change.new, change.step)) || is_anew(&change)
        });
        !is_mended && super::naming::name(recording, write.place, next_call).is_some()
    }

    fn shared(&self, write: &Write) -> Option<Suspect> {
        let Self { search, recording, habit, .. } = self;
        let flow = &recording.flow;
        let overwriter = flow.call_at(write.overwritten?);
        let inner = || flow.outwards(overwriter).take_while(|&call| call != write.call);
        // If the function was not called again, another one is handing back a result in it.
        inner().find(|&call| flow.calls[call].function == flow.calls[write.call].function)?;
        let child = flow.calls[inner().filter(|&call| search.is_search_call(call)).last()?];
        let after = child.has_ended().then(|| write.place.value(recording, child.leave - 1))?;
        let is_variable = write.place.object().is_none();
        if are_alike(recording, (write.value, write.step), (after, child.leave)) || habit.is_backtracked {
            return None;
        }
        let name = name(recording, write.place, write.step)?;
        // What is worked out from its own value, as `total += gain` is, was never the call's alone.
        if search.reads(write.site, &name.root) || (habit.goes_one_way() && search.reports(&name.root)) {
            return None;
        }
        let next_write = write.place.changes_from(recording, child.leave).next().map(|change| change.step);
        let ends = [next_write, search.next_entry(child.leave), Some(flow.calls[write.call].leave - 1)];
        let end = ends.into_iter().flatten().fold(flow.last(), Step::min);
        // Which cell of a list a line reads is not known. Only an undo can be trusted to want the one that was set.
        let wants_it = |site| search.reads(site, &name.root) && (is_variable || search.tidies_up(site));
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
