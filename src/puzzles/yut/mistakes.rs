//! Yut as it is misunderstood: the same plain search, under slightly wrong rules.

use super::board::{Roll, Square};
use super::rules::Position;
use super::scene::Turn;
use super::solve::YutSolver;
use super::{MAX_PIECES, Yut, YutScene};
use crate::check::{Mistake, PartingOf, Prediction};
use crate::play::preview;
use crate::search::{FrameOf, Game, Kind, Line, Solver, members};

macro_rules! mistake {
    ($id:literal, $flaw:ident, $explanation:literal) => {
        Mistake {
            id: $id,
            explanation: $explanation,
            models: &[|yut| Prediction::Prints(Flawed { yut, flaw: Flaw::$flaw }.best().score.to_string())],
            evidence: 8,
            parting: |yut| Flawed { yut, flaw: Flaw::$flaw }.parting(),
        }
    };
}

pub(super) const ALL: &[Mistake<Yut>] = &[
    mistake!(
        "unshared-squares",
        UnsharedSquares,
        "Each route has its own list of squares, so pieces from different routes can share 25, the inner 30, 35 or 40."
    ),
    mistake!(
        "inner-30-blue",
        Inner30Blue,
        "A move from the inner 30 takes the shortcut to 28. Only the outer 30 is blue."
    ),
    mistake!(
        "blocked-passes",
        BlockedPasses,
        "Choosing a blocked piece uses up the turn. It may not be chosen at all."
    ),
    mistake!(
        "same-score-blocks",
        SameScoreBlocks,
        "Two squares with the same number count as one. 16, 22, 24, 26, 28 and 30 each appear twice."
    ),
    mistake!(
        "blue-in-passing",
        BlueInPassing,
        "A piece takes the shortcut when it only passes 10, 20 or 30. Its move must begin there."
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    UnsharedSquares,
    Inner30Blue,
    BlockedPasses,
    SameScoreBlocks,
    BlueInPassing,
}

struct Flawed<'a> {
    yut: &'a Yut,
    flaw: Flaw,
}

#[derive(Clone, Copy)]
struct State {
    position: Position,
    /// The blue square by which each piece left the ring, if it has.
    routes: [Option<Square>; MAX_PIECES],
}

impl Flawed<'_> {
    fn start(&self) -> State {
        State { position: self.yut.start(), routes: [None; MAX_PIECES] }
    }

    fn hops(&self, from: Square, roll: Roll) -> impl Iterator<Item = Square> {
        (0..roll.0).scan(from, |at, hop| {
            let is_taken_for_blue = hop == 0 && self.flaw == Flaw::Inner30Blue && *at == Square::INNER_30;
            let corner = if is_taken_for_blue { Square::OUTER_30 } else { *at };
            *at = corner.blue().filter(|_| hop == 0 || self.flaw == Flaw::BlueInPassing).unwrap_or(at.red());
            Some(*at)
        })
    }

    /// The state after an unfinished `piece` moves, or the piece that blocks it.
    fn try_move(&self, state: &State, piece: usize) -> Result<State, usize> {
        let State { mut position, mut routes } = *state;
        let from = position.pieces[piece];
        let landing = self.hops(from, self.yut.rolls[position.turn]).last().unwrap_or(from);
        routes[piece] = routes[piece].or(from.blue().map(|_| from));
        let blocks = |&other: &usize| match (self.flaw, position.pieces[other]) {
            _ if other == piece || landing == Square::FINISH => false,
            (Flaw::UnsharedSquares, square) => square == landing && routes[other] == routes[piece],
            (Flaw::SameScoreBlocks, square) => square.points() == landing.points(),
            (_, square) => square == landing,
        };
        if let Some(blocker) = (0..MAX_PIECES).find(blocks) {
            return Err(blocker);
        }
        position.pieces[piece] = landing;
        position.turn += 1;
        position.total += landing.points();
        Ok(State { position, routes })
    }

    fn after(&self, state: &State, piece: u8) -> Option<State> {
        let passed = State { position: Position { turn: state.position.turn + 1, ..state.position }, ..*state };
        self.try_move(state, piece.into()).ok().or((self.flaw == Flaw::BlockedPasses).then_some(passed))
    }

    fn best(&self) -> Line {
        let mut best = Line::default();
        self.search(&self.start(), &mut Vec::new(), &mut best);
        best
    }

    /// Symmetry and the bound of 40 a roll hold under every flaw, so they change no result.
    fn search(&self, state: &State, moves: &mut Vec<u8>, best: &mut Line) {
        let position = &state.position;
        if self.yut.is_hopeless(position, best.score) {
            return;
        }
        if self.yut.is_over(position) {
            *best = Line { score: position.total, moves: moves.clone() };
            return;
        }
        for piece in members(self.yut.all_choices()) {
            let is_gone = position.pieces[usize::from(piece)] == Square::FINISH;
            if !is_gone
                && !self.yut.is_mirrored(position, piece)
                && let Some(next) = self.after(state, piece)
            {
                moves.push(piece);
                self.search(&next, moves, best);
                moves.pop();
            }
        }
    }

    /// The higher-scoring of the two best lines cannot go the same way under the other's rules.
    fn parting(&self) -> Option<PartingOf<YutScene>> {
        let yut = self.yut;
        let (mistaken, truth) = (self.best(), YutSolver::default().best(yut, &yut.start(), &mut |_| {}));
        let line = if mistaken.score > truth.score { mistaken.moves } else { truth.moves };
        let mut state = self.start();
        for (turn, &piece) in line.iter().enumerate() {
            let truly = yut.refusal(&state.position, piece).is_none().then(|| yut.after(&state.position, piece));
            match (self.after(&state, piece), truly) {
                (Some(next), Some(truly)) if next.position.pieces == truly.pieces => state = next,
                _ => {
                    let path = &line[..turn];
                    return Some(PartingOf {
                        truth: preview(yut, path, piece),
                        mistaken: self.frame(path, &state, piece)?,
                    });
                }
            }
        }
        None
    }

    /// `piece`'s move after `path`, as the flawed rules see it.
    fn frame(&self, path: &[u8], state: &State, piece: u8) -> Option<FrameOf<YutScene>> {
        let mut scene = YutScene::new(self.yut, path, Kind::Blocked, Some(piece));
        let hop = scene.hop.as_mut()?;
        hop.route = self.hops(hop.from, self.yut.rolls[hop.turn]).collect();
        hop.other = self.try_move(state, piece.into()).err();
        let kind = if hop.other.is_some() { Kind::Blocked } else { Kind::Move };
        let mut total = state.position.total;
        if let Some(State { position, .. }) = self.after(state, piece) {
            scene.turns.push(Turn { piece, points: position.total - total });
            (scene.pieces, total) = (position.pieces.to_vec(), position.total);
        }
        Some(FrameOf::of_game(path.len() + 1, kind, total, scene))
    }
}
