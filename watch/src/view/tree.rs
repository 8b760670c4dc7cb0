//! A window on the tree of calls: a few opened, every other subtree folded into one node.

use serde::Serialize;
use tsify::Tsify;

use super::brief::Signature;
use crate::store::{CallId, Recording, Step};

/// The levels shown above the running call, and the calls shown under one.
const MOST_LEVELS: usize = 32;
const MOST_CHILDREN: usize = 16;

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Branch {
    pub call: Signature,
    /// The calls in this subtree, its own included.
    pub calls: usize,
    /// Whether it was still running when the recording ended.
    pub is_partial: bool,
    /// Empty while folded.
    pub children: Vec<Branch>,
    /// If not 0, this stands for that many calls in a row, of which `call` is the nearest to those shown.
    pub elided: usize,
}

impl Recording {
    /// Opens the calls that are running at `step`, and those that began at the steps in `opened`.
    pub fn tree(&self, step: Step, opened: &[Step]) -> Branch {
        let step = step.min(self.flow.last());
        let running: Vec<CallId> = self.flow.outwards(self.flow.call_at(step)).take(MOST_LEVELS).collect();
        let is_open = |id: CallId| running.contains(&id) || opened.contains(&self.flow.calls[id].enter);
        self.branch(running[running.len() - 1], step, &is_open)
    }

    fn branch(&self, id: CallId, step: Step, is_open: &dyn Fn(CallId) -> bool) -> Branch {
        let mut branch = self.folded(id);
        if !is_open(id) {
            return branch;
        }
        let children: Vec<CallId> = self.flow.children(id).collect();
        let begun = children.partition_point(|&child| self.flow.calls[child].enter <= step);
        let start = begun.saturating_sub(MOST_CHILDREN / 2).min(children.len().saturating_sub(MOST_CHILDREN));
        let (before, rest) = children.split_at(start);
        let (shown, after) = rest.split_at(MOST_CHILDREN.min(rest.len()));
        branch.children.extend(before.last().map(|&nearest| self.elision(before, nearest)));
        branch.children.extend(shown.iter().map(|&child| self.branch(child, step, is_open)));
        branch.children.extend(after.first().map(|&nearest| self.elision(after, nearest)));
        branch
    }

    fn folded(&self, id: CallId) -> Branch {
        Branch {
            call: self.signature(id),
            calls: self.flow.after(id) - id.max(1),
            is_partial: id != 0 && !self.flow.calls[id].has_ended(),
            children: Vec::new(),
            elided: 0,
        }
    }

    fn elision(&self, row: &[CallId], nearest: CallId) -> Branch {
        Branch { calls: self.flow.after(row[row.len() - 1]) - row[0], elided: row.len(), ..self.folded(nearest) }
    }
}
