//! A window on the search tree: a few calls opened, every other subtree folded into one node.

use serde::Serialize;
use tsify::Tsify;

use super::checkpointed::{BLOCK, Checkpointed};
use super::walker::Walker;
use super::{Game, Kind};

/// A call, or a choice that was turned down. Serialise it to read it.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Node {
    step: u32,
    kind: Kind,
    choice: u8,
    /// What the choice added to the score.
    gain: u32,
    /// For a call that returns at once, the event that makes it: the step after `step`.
    outcome: Option<Kind>,
    /// The calls in this subtree, its own included.
    calls: u32,
    /// The best score of the games finished in it.
    best: Option<u32>,
    /// Whether the subtree runs on past the steps counted.
    partial: bool,
    /// Empty while folded.
    children: Vec<Node>,
}

/// Opens the calls that are running at `step`, and those entered at the steps in `open`.
pub(super) fn window<G: Game>(whole: &Checkpointed<G>, step: u32, open: &[u32]) -> Node {
    let open = whole.walker_at(step).entries().chain(open.iter().copied()).collect();
    Sweep { whole, open, walker: whole.walker_at(0) }.call(0)
}

/// One pass over the whole search, which leaps over the blocks that lie inside a folded subtree.
struct Sweep<'a, G: Game> {
    whole: &'a Checkpointed<G>,
    open: Vec<u32>,
    walker: Walker<G>,
}

impl<G: Game> Sweep<'_, G> {
    /// Reads the call just entered, up to its return.
    fn call(&mut self, score_before: u32) -> Node {
        let game = &self.whole.search.game;
        let (entry, depth) = (self.walker.cursor, self.walker.depth());
        let score = game.score(self.walker.position());
        let is_open = self.open.contains(&entry.step);
        let mut node = Node { gain: score - score_before, partial: true, ..self.leaf() };

        while self.walker.cursor.step < self.whole.last_step() {
            if is_open || !self.leap(depth, &mut node.best) {
                self.walker.advance(&self.whole.search);
            }
            let cursor = self.walker.cursor;
            if self.walker.depth() < depth || cursor.kind == Kind::Done {
                node.partial = false;
                break;
            }
            node.best = node.best.max(self.walker.result(game));
            match cursor.kind {
                Kind::End | Kind::Best | Kind::Memo | Kind::Bound if cursor.step == entry.step + 1 => {
                    node.outcome = Some(cursor.kind);
                }
                _ if is_open => {
                    let child = if self.walker.has_just_entered() { self.call(score) } else { self.leaf() };
                    node.best = node.best.max(child.best);
                    node.children.push(child);
                }
                _ => {}
            }
        }
        node.calls = self.walker.cursor.calls - entry.calls + 1;
        node
    }

    /// At the end of a block, moves on to the first step of the next block that may leave `depth`.
    fn leap(&mut self, depth: usize, best: &mut Option<u32>) -> bool {
        let next = self.walker.cursor.step + 1;
        if !next.is_multiple_of(BLOCK) {
            return false;
        }
        let blocks = &self.whole.blocks;
        let mut block = (next / BLOCK) as usize;
        while block + 1 < blocks.len() && blocks[block].summary.shallowest >= depth {
            *best = blocks[block].summary.best.max(*best);
            block += 1;
        }
        self.walker = self.whole.walker_at(block as u32 * BLOCK);
        true
    }

    fn leaf(&self) -> Node {
        let cursor = self.walker.cursor;
        Node {
            step: cursor.step,
            kind: cursor.kind,
            choice: cursor.choice,
            gain: 0,
            outcome: None,
            calls: 0,
            best: None,
            partial: false,
            children: Vec::new(),
        }
    }
}
