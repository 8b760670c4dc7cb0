//! A value laid out in full, up to what a screen can hold.

use std::collections::VecDeque;

use serde::Serialize;
use tsify::Tsify;

use crate::format::Shape;
use crate::store::{Cell, Meaning, ObjectId, Recording, Step, Value};

/// The cells shown of one variable, and of one row. Those that have just changed are shown besides.
const MOST_CELLS: usize = 600;
const MOST_IN_ROW: usize = 64;
const MOST_CHANGED: usize = 16;
const DEEPEST: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Form {
    /// All of it is in `text`.
    Plain,
    /// Declared, and never given a value.
    Unset,
    /// The recorder could not follow it.
    Unknown,
    List,
    Set,
    Map,
    Record,
}

/// A variable, or a part of one.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    /// Its name, index, key or field. A member of a set has none.
    pub name: String,
    pub form: Form,
    /// For what has parts, the name of its type, if any.
    pub text: String,
    /// The step that gave it this value.
    pub step: u32,
    /// Whether this very step gave it its value, or took a part away from it.
    pub is_changed: bool,
    pub parts: Vec<Shown>,
    /// Whether it has parts that are not shown.
    pub has_more: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Label {
    Index(usize),
    Key(Value),
    Field(Value),
    Member,
}

pub(crate) struct Entry {
    pub label: Label,
    /// Where `cell` lies in the object's row.
    pub index: usize,
    pub cell: Cell,
}

/// What an object holds. Keys are stored as they came, so those that are all integers are sorted here.
fn entries(shape: Shape, cells: &VecDeque<Cell>) -> Vec<Entry> {
    let width = if shape == Shape::List { 1 } else { 2 };
    let all = (width - 1..cells.len()).step_by(width).map(move |index| {
        let label = match shape {
            Shape::List => Label::Index(index),
            Shape::Set => Label::Member,
            Shape::Map => Label::Key(cells[index - 1].value),
            Shape::Record => Label::Field(cells[index - 1].value),
        };
        Entry { label, index, cell: cells[index] }
    });
    let mut held: Vec<Entry> = all.filter(|entry| entry.cell.value != Value::ABSENT).collect();
    let rank = |entry: &Entry| match cells[entry.index - 1].value {
        Value::MORE => Some(i64::MAX),
        key => key.as_integer().map(i64::from),
    };
    if shape != Shape::List && held.iter().all(|entry| rank(entry).is_some()) {
        held.sort_by_key(rank);
    }
    held
}

impl Recording {
    pub(crate) fn entries(&self, id: ObjectId, step: Step) -> Vec<Entry> {
        entries(self.heap.objects[id].shape, &self.heap.at(id, step))
    }

    pub(crate) fn label(&self, label: Label, step: Step) -> String {
        match label {
            Label::Index(index) => index.to_string(),
            Label::Key(key) | Label::Field(key) => self.brief(key, step),
            Label::Member => String::new(),
        }
    }

    pub(super) fn show(&self, name: String, cell: Cell, step: Step) -> Shown {
        Layout { recording: self, step, room: MOST_CELLS, within: Vec::new() }.show(name, cell)
    }
}

struct Layout<'a> {
    recording: &'a Recording,
    step: Step,
    /// The cells that may still be shown.
    room: usize,
    /// The objects being laid out. One that holds itself is not opened again.
    within: Vec<ObjectId>,
}

impl Layout<'_> {
    fn show(&mut self, name: String, Cell { value, step }: Cell) -> Shown {
        let (form, text) = match value.meaning() {
            Meaning::Special if value == Value::UNSET => (Form::Unset, String::new()),
            Meaning::Special => (Form::Unknown, String::new()),
            Meaning::Integer(_) | Meaning::Literal(_) => (Form::Plain, self.recording.brief(value, step)),
            Meaning::Object(id) => self.heading(id),
        };
        let is_changed = step == self.step && step > 0;
        let mut shown = Shown { name, form, text, step, is_changed, parts: Vec::new(), has_more: false };
        match value.as_object() {
            Some(id) if self.within.len() == DEEPEST || self.within.contains(&id) => shown.has_more = true,
            Some(id) => self.open(id, &mut shown),
            None => {}
        }
        shown
    }

    fn heading(&self, id: ObjectId) -> (Form, String) {
        let object = &self.recording.heap.objects[id];
        let form = match object.shape {
            Shape::List => Form::List,
            Shape::Set => Form::Set,
            Shape::Map => Form::Map,
            Shape::Record => Form::Record,
        };
        (form, if object.label == Value::ABSENT { String::new() } else { self.recording.brief(object.label, 0) })
    }

    fn open(&mut self, id: ObjectId, shown: &mut Shown) {
        let (recording, step) = (self.recording, self.step);
        let entries = recording.entries(id, step);
        shown.is_changed |= self.is_edited(id) && step > 0 && recording.entries(id, step - 1).len() > entries.len();
        // A row is shown whole or not at all, so that a grid has no ragged end.
        let is_flat = entries.first().is_some_and(|entry| entry.cell.value.as_object().is_none());
        self.within.push(id);
        let mut changed = 0;
        for (count, Entry { label, cell, .. }) in entries.into_iter().enumerate() {
            let fits = count < MOST_IN_ROW && (is_flat || self.room > 0);
            // Every part of a new object is new, which is no reason to show them all.
            let is_news = (cell.step == step && recording.heap.objects[id].born < step)
                || cell.value.as_object().is_some_and(|part| self.is_edited(part));
            if cell.value != Value::MORE && (fits || (is_news && changed < MOST_CHANGED)) {
                changed += usize::from(!fits);
                self.room = self.room.saturating_sub(1);
                shown.parts.push(self.show(recording.label(label, step), cell));
            } else {
                shown.has_more = true;
            }
        }
        self.within.pop();
    }

    fn is_edited(&self, id: ObjectId) -> bool {
        let history = self.recording.heap.objects[id].history.as_ref();
        history.and_then(|history| history.edits_from(self.step).next()).is_some_and(|(step, _)| step == self.step)
    }
}
