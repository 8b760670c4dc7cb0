//! Finds the forgotten undo, and the variable that calls share by mistake.
//!
//! Most state that a call leaves behind is meant to stay: a best-so-far, a counter, a memo, a flood fill's marks, the
//! choice made at each depth. Names are no guide to which is which, so each is told by how it behaves.

use serde::Serialize;
use tsify::Tsify;

use super::habits::habits;
use super::roles::Roles;
use super::search::Search;
use super::trial::Trial;
use crate::store::Recording;

const MOST_SUSPECTS: usize = 3;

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
        let search = Search::of(self);
        let roles = Roles::of(&search);
        let habits = habits(&search, &roles);
        let trial = |habit| Trial { recording: self, search: &search, roles: &roles, habits: &habits, habit };
        let mut all: Vec<Suspect> = habits.iter().filter_map(|habit| trial(habit).verdict()).collect();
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
