//! Playing a game by hand, with the exact worth of every move in view.

use serde::Serialize;
use tsify::Tsify;

use crate::frame::{Frame, Kind};
use crate::search::Line;
use crate::{Error, Options, Puzzle};

/// Told now and then, during long work, roughly what share of it is done.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(f64);

/// A puzzle's side of a [`Play`]. `moves` are the player's own: whatever follows by itself (mafia's
/// days, the opponent's stones) is filled in.
pub(crate) trait Coach {
    /// Stops at the first move that is illegal.
    fn replay(&self, moves: &[u8]) -> Replay;
    /// What the player could try next. Empty once the game is over.
    fn choices(&self, moves: &[u8]) -> Vec<Choice>;
    fn best(&mut self, moves: &[u8], progress: Progress) -> Line;
}

pub(crate) struct Replay {
    pub frames: Vec<Frame>,
    pub accepted: usize,
}

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Choice {
    choice: u8,
    /// The move, or its refusal.
    preview: Frame,
    /// The best result still reachable after it; none if it is illegal.
    value: Option<u32>,
}

impl Choice {
    pub fn new(choice: u8, preview: Frame) -> Self {
        Self { choice, preview, value: None }
    }
}

/// A game so far, and what it is worth. Serialise it to read it.
///
/// A result is a score; for stones, 1 if the player wins and 0 if not.
#[derive(Debug, Serialize, Tsify)]
pub struct Analysis {
    /// The moves asked for, up to the first that is illegal.
    moves: Vec<u8>,
    frames: Vec<Frame>,
    choices: Vec<Choice>,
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

/// One game, to be played along any line. It keeps the solver's work from move to move.
pub struct Play {
    coach: Box<dyn Coach>,
    best: Option<Line>,
}

impl Play {
    /// Reads the game. Nothing is solved yet.
    pub fn new(puzzle: Puzzle, text: &str, options: &Options) -> Result<Self, Error> {
        Ok(Self { coach: puzzle.read(text, options)?.problem.coach(), best: None })
    }

    /// A best game, from its start to its end. `progress` hears what share of long work is done.
    pub fn best_line(&mut self, progress: &mut dyn FnMut(f64)) -> Vec<Frame> {
        let moves = self.best(progress).moves.clone();
        self.coach.replay(&moves).frames
    }

    /// The game after the player's `moves`, with the worth of each move that could follow.
    pub fn analyse(&mut self, moves: &[u8], progress: &mut dyn FnMut(f64)) -> Analysis {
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
        Analysis { moves, frames, choices, best, value: here.score, finish: here.moves, slip }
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
