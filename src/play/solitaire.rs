//! Playing one line of a searched game, with its solver for a coach.

use super::{ChoiceOf, Coach, Replay};
use crate::search::{FrameOf, Game, Kind, Line, Progress, Solver, members};

pub(crate) struct Solitaire<G, S> {
    pub game: G,
    pub solver: S,
}

impl<G: Game, S> Solitaire<G, S> {
    /// The player's `moves`, as far as they are legal, with the forced ones put in between.
    /// Also says how many of `moves` that was.
    fn path(&self, moves: &[u8]) -> (Vec<u8>, usize) {
        let game = &self.game;
        let (mut path, mut accepted) = (Vec::new(), 0);
        let mut position = game.start();
        while !game.is_over(&position) {
            let is_legal = |choice: u8| {
                members(game.all_choices()).any(|known| known == choice) && game.refusal(&position, choice).is_none()
            };
            let choice = match moves.get(accepted) {
                _ if game.is_forced(&position) => game.choices(&position).trailing_zeros() as u8,
                Some(&choice) if is_legal(choice) => {
                    accepted += 1;
                    choice
                }
                _ => break,
            };
            position = game.after(&position, choice);
            path.push(choice);
        }
        (path, accepted)
    }
}

/// What happens if `choice` is tried after `path`: the move, or its refusal.
pub(crate) fn preview<G: Game>(game: &G, path: &[u8], choice: u8) -> FrameOf<G::Scene> {
    match game.refusal(&game.replay(path), choice) {
        Some(refusal) => FrameOf { step: path.len() as u32 + 1, ..frame(game, path, refusal, Some(choice)) },
        None => frame_after(game, &[path, &[choice]].concat()),
    }
}

/// The frame of the last choice in `path`, or of the start.
fn frame_after<G: Game>(game: &G, path: &[u8]) -> FrameOf<G::Scene> {
    let kind = match path.split_last() {
        None => Kind::Start,
        Some((_, before)) if game.is_forced(&game.replay(before)) => Kind::Forced,
        Some(_) => Kind::Move,
    };
    frame(game, path, kind, path.last().copied())
}

fn frame<G: Game>(game: &G, path: &[u8], kind: Kind, choice: Option<u8>) -> FrameOf<G::Scene> {
    FrameOf::of_game(path.len(), kind, game.score(&game.replay(path)), game.scene(path, kind, choice))
}

impl<G: Game, S: Solver<G>> Coach for Solitaire<G, S> {
    type Scene = G::Scene;

    fn replay(&self, moves: &[u8]) -> Replay<G::Scene> {
        let (path, accepted) = self.path(moves);
        let mut frames: Vec<_> = (0..=path.len()).map(|end| frame_after(&self.game, &path[..end])).collect();
        if self.game.is_over(&self.game.replay(&path)) {
            frames.push(FrameOf { step: frames.len() as u32, ..frame(&self.game, &path, Kind::End, None) });
        }
        Replay { frames, accepted }
    }

    fn choices(&self, moves: &[u8]) -> Vec<ChoiceOf<G::Scene>> {
        let game = &self.game;
        let (path, _) = self.path(moves);
        let position = game.replay(&path);
        let open = if game.is_over(&position) { 0 } else { game.all_choices() };

        members(open).map(|choice| ChoiceOf::new(choice, preview(game, &path, choice))).collect()
    }

    fn best(&mut self, moves: &[u8], progress: Progress) -> Line {
        let position = self.game.replay(&self.path(moves).0);
        self.solver.best(&self.game, &position, progress)
    }
}
