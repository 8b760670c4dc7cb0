//! Frames of any puzzle, from the parts that each make one puzzle's.

use serde::Serialize;
use tsify::Tsify;

use super::register::Scene;
use crate::play::{ChoiceOf, Coach, Replay};
use crate::search::{Count, Direction, FrameOf, Goal, Line, Mark, Node, Progress, Timeline};

/// One step, complete in itself. Serialise it to read it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Frame(pub(super) FrameOf<Scene>);

/// A puzzle's timeline or coach, with its scenes widened to [`Scene`].
pub(super) struct Widened<T>(pub T);

impl<T: Timeline> Timeline for Widened<T>
where
    Scene: From<T::Scene>,
{
    type Scene = Scene;

    fn count(&self) -> Count {
        self.0.count()
    }

    fn frame(&self, step: u32) -> FrameOf<Scene> {
        self.0.frame(step).widen()
    }

    fn seek(&self, from: u32, direction: Direction, goal: &Goal) -> Option<u32> {
        self.0.seek(from, direction, goal)
    }

    fn count_on(&mut self) {
        self.0.count_on();
    }

    fn bests(&self) -> &[Mark] {
        self.0.bests()
    }

    fn tree(&self, step: u32, open: &[u32]) -> Option<Node> {
        self.0.tree(step, open)
    }
}

impl<C: Coach> Coach for Widened<C>
where
    Scene: From<C::Scene>,
{
    type Scene = Scene;

    fn replay(&self, moves: &[u8]) -> Replay<Scene> {
        let Replay { frames, accepted } = self.0.replay(moves);
        Replay { frames: frames.into_iter().map(FrameOf::widen).collect(), accepted }
    }

    fn choices(&self, moves: &[u8]) -> Vec<ChoiceOf<Scene>> {
        self.0.choices(moves).into_iter().map(|own| ChoiceOf::new(own.choice, own.preview.widen())).collect()
    }

    fn best(&mut self, moves: &[u8], progress: Progress) -> Line {
        self.0.best(moves, progress)
    }
}
