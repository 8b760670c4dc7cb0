//! What a one-player game must say about itself to be searched.

use super::Kind;

/// Told now and then, during long work, roughly what share of it is done.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(f64);

/// Choices are numbers below 32, so a set of them is a bit mask.
pub(crate) trait Game {
    type Position: Copy;
    /// All that a board needs to draw itself.
    type Scene;

    fn start(&self) -> Self::Position;
    fn score(&self, position: &Self::Position) -> u32;
    fn is_over(&self, position: &Self::Position) -> bool;
    /// Everything that a player could point at, legal or not.
    fn all_choices(&self) -> u32;
    /// The choices that the plain search looks at. It takes them in ascending order.
    fn choices(&self, position: &Self::Position) -> u32;
    /// Why `choice` is illegal, if it is.
    fn refusal(&self, position: &Self::Position, choice: u8) -> Option<Kind>;
    fn after(&self, position: &Self::Position, choice: u8) -> Self::Position;
    /// Whether the rules, not the player, pick the one entry of [`Game::choices`].
    fn is_forced(&self, _position: &Self::Position) -> bool {
        false
    }

    /// The picture after the choices in `path`. `choice` is what the step is about: for a move the
    /// last of `path`, otherwise a choice that could follow it.
    fn scene(&self, path: &[u8], kind: Kind, choice: Option<u8>) -> Self::Scene;

    /// For `memo`: positions with equal keys have the same future.
    fn key(&self, position: &Self::Position) -> u64;
    /// For `bound`: true only if no game from here scores more than `best`.
    fn is_hopeless(&self, position: &Self::Position, best: u32) -> bool;
    /// For `symmetry`: whether a lower choice leads to the same games.
    fn is_mirrored(&self, _position: &Self::Position, _choice: u8) -> bool {
        false
    }
    /// For `early-stop`: a score that no game exceeds.
    fn ceiling(&self) -> u32 {
        u32::MAX
    }

    fn replay(&self, path: &[u8]) -> Self::Position {
        path.iter().fold(self.start(), |position, &choice| self.after(&position, choice))
    }
}

/// The final score of a game, and the player's choices on the way there.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub score: u32,
    pub moves: Vec<u8>,
}

/// Finds a best line from any position of one game, and may remember its work between calls.
pub(crate) trait Solver<G: Game> {
    fn best(&mut self, game: &G, from: &G::Position, progress: Progress) -> Line;
}

/// The members of a bit set, in ascending order.
pub(crate) fn members(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}
