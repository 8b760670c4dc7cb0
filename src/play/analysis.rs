//! What a game so far is worth, and where it went wrong.

use serde::Serialize;
use tsify::Tsify;

use super::{ChoiceOf, Coach, Replay};
use crate::search::{FrameOf, Kind, Line, Progress};

/// A game so far, and what it is worth.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct AnalysisOf<S> {
    /// The moves asked for, up to the first that is illegal.
    moves: Vec<u8>,
    frames: Vec<FrameOf<S>>,
    choices: Vec<ChoiceOf<S>>,
    /// The best result from the start.
    best: u32,
    /// The best result from here, and the moves that reach it.
    value: u32,
    finish: Vec<u8>,
    /// Once the game is over, the first move that gave something away.
    slip: Option<Slip>,
}

#[derive(Debug, Serialize, Tsify)]
struct Slip {
    /// Its index in `moves`.
    at: usize,
    played: u8,
    /// The best result that was left after it.
    value: u32,
    better: u8,
}

/// Keeps a coach's work from move to move.
pub(crate) struct Analyst<S> {
    coach: Box<dyn Coach<Scene = S>>,
    best: Option<Line>,
}

impl<S> Analyst<S> {
    pub fn new(coach: impl Coach<Scene = S> + 'static) -> Self {
        Self { coach: Box::new(coach), best: None }
    }

    /// A best game, from its start to its end.
    pub fn best_line(&mut self, progress: Progress) -> Vec<FrameOf<S>> {
        let moves = self.best(progress).moves.clone();
        self.coach.replay(&moves).frames
    }

    /// The game after the player's `moves`, with the worth of each move that could follow.
    pub fn analyse(&mut self, moves: &[u8], progress: Progress) -> AnalysisOf<S> {
        let Replay { frames, accepted } = self.coach.replay(moves);
        let moves = moves[..accepted].to_vec();
        let mut choices = self.coach.choices(&moves);
        let parts = choices.len() as f64 + 2.0;

        let best = self.best(&mut |share| progress(share / parts)).score;
        let here = self.coach.best(&moves, &mut |share| progress((1.0 + share) / parts));
        for (choice, done) in choices.iter_mut().zip(2..) {
            if choice.preview.kind == Kind::Move {
                let next = [&moves[..], &[choice.choice]].concat();
                let line = self.coach.best(&next, &mut |share| progress((f64::from(done) + share) / parts));
                choice.value = Some(line.score);
            }
        }
        let slip = (choices.is_empty() && here.score < best).then(|| self.slip(&moves, best, progress));
        AnalysisOf { moves, frames, choices, best, value: here.score, finish: here.moves, slip }
    }

    fn best(&mut self, progress: Progress) -> &Line {
        self.best.get_or_insert_with(|| self.coach.best(&[], progress))
    }

    /// `moves` must end below `best`.
    fn slip(&mut self, moves: &[u8], best: u32, progress: Progress) -> Slip {
        // No move raises what is reachable, so the moves that kept the best all come first.
        let indices: Vec<usize> = (0..moves.len()).collect();
        let at = indices.partition_point(|&at| self.coach.best(&moves[..=at], progress).score == best);
        Slip {
            at,
            played: moves[at],
            value: self.coach.best(&moves[..=at], progress).score,
            better: self.coach.best(&moves[..at], progress).moves[0],
        }
    }
}
