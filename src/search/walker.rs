//! Depth-first search with an explicit stack, so that it can stop after any step.

use super::frame::Call;
use super::memo::Memo;
use super::{FrameOf, Game, Kind, Mark, Technique, Techniques};

/// What a search runs on. Nothing here differs between a first walk and a replay.
pub(super) struct Search<G> {
    pub game: G,
    pub techniques: Techniques,
    pub memo: Memo,
}

/// Where the search stands just after an event.
pub(super) struct Walker<G: Game> {
    pub cursor: Cursor,
    /// The running calls, the root first. Never empty.
    levels: Vec<(G::Position, Locals)>,
}

#[derive(Clone, Copy)]
pub(super) struct Cursor {
    pub step: u32,
    pub kind: Kind,
    /// The choice that the event is about, where it has one.
    pub choice: u8,
    pub calls: u32,
    pub best: u32,
}

/// The local variables of one call.
#[derive(Clone, Copy)]
struct Locals {
    entered: u32,
    choice: u8,
    untried: u32,
}

/// A walker without its positions, which the choices are enough to rebuild.
pub(super) struct Checkpoint {
    cursor: Cursor,
    locals: Box<[Locals]>,
}

impl<G: Game> Walker<G> {
    pub fn new(game: &G) -> Self {
        Self {
            cursor: Cursor { step: 0, kind: Kind::Start, choice: 0, calls: 1, best: 0 },
            levels: vec![(game.start(), Locals { entered: 0, choice: 0, untried: 0 })],
        }
    }

    /// Takes one step. Must not be called after [`Kind::Done`].
    #[inline(always)]
    pub fn advance(&mut self, search: &Search<G>) {
        self.cursor.step += 1;
        let outcome = if self.has_just_entered() { self.enter(search) } else { None };
        self.cursor.kind = match outcome {
            Some(kind) => kind,
            None => self.try_next(search),
        };
    }

    /// The top of the function: the reasons to return at once.
    #[inline(always)]
    fn enter(&mut self, search: &Search<G>) -> Option<Kind> {
        let Search { game, techniques, .. } = search;
        let position = self.position();
        if game.is_over(position) {
            let score = game.score(position);
            let is_best = score > self.cursor.best;
            self.cursor.best = self.cursor.best.max(score);
            return Some(if is_best { Kind::Best } else { Kind::End });
        }
        if techniques.has(Technique::Memo) && self.earlier_visit(search).is_some() {
            return Some(Kind::Memo);
        }
        if techniques.has(Technique::Bound) && game.is_hopeless(position, self.cursor.best) {
            return Some(Kind::Bound);
        }
        let depth = self.depth();
        self.levels[depth].1.untried = game.choices(position);
        None
    }

    /// One turn of the loop over the choices, or the return after it.
    #[inline(always)]
    fn try_next(&mut self, Search { game, techniques, .. }: &Search<G>) -> Kind {
        let depth = self.depth();
        let (position, locals) = &mut self.levels[depth];
        if locals.untried == 0 {
            if depth == 0 {
                return Kind::Done;
            }
            self.cursor.choice = locals.choice;
            self.levels.pop();
            return if game.is_forced(self.position()) { Kind::UndoForced } else { Kind::Undo };
        }
        let choice = locals.untried.trailing_zeros() as u8;
        locals.untried &= locals.untried - 1;
        self.cursor.choice = choice;

        if techniques.has(Technique::EarlyStop) && self.cursor.best == game.ceiling() {
            locals.untried = 0;
            return Kind::EarlyStop;
        }
        if techniques.has(Technique::Symmetry) && game.is_mirrored(position, choice) {
            return Kind::Symmetry;
        }
        let forced = game.is_forced(position);
        if !forced && let Some(refusal) = game.refusal(position, choice) {
            return refusal;
        }
        let next = game.after(position, choice);
        self.levels.push((next, Locals { entered: self.cursor.step, choice, untried: 0 }));
        self.cursor.calls += 1;
        if forced { Kind::Forced } else { Kind::Move }
    }

    pub fn has_just_entered(&self) -> bool {
        matches!(self.cursor.kind, Kind::Start | Kind::Move | Kind::Forced)
    }

    pub fn depth(&self) -> usize {
        self.levels.len() - 1
    }

    pub fn position(&self) -> &G::Position {
        &self.levels[self.depth()].0
    }

    /// The score of the game that this step ends, if it ends one.
    pub fn result(&self, game: &G) -> Option<u32> {
        matches!(self.cursor.kind, Kind::End | Kind::Best).then(|| game.score(self.position()))
    }

    /// The current call, as the memo sees it.
    pub fn visit(&self, game: &G) -> (u64, Mark) {
        let (position, locals) = &self.levels[self.depth()];
        (game.key(position), Mark { step: locals.entered, score: game.score(position) })
    }

    fn earlier_visit(&self, search: &Search<G>) -> Option<Mark> {
        let (key, visit) = self.visit(&search.game);
        search.memo.better_than(key, visit)
    }

    /// The steps that entered the running calls, the root first.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.levels.iter().map(|(_, locals)| locals.entered)
    }

    pub fn frame(&self, search: &Search<G>) -> FrameOf<G::Scene> {
        let game = &search.game;
        let Cursor { step, kind, choice, calls, best } = self.cursor;
        let call = |pair: &[(G::Position, Locals)]| Call {
            step: pair[1].1.entered,
            choice: pair[1].1.choice,
            forced: game.is_forced(&pair[0].0),
            gain: game.score(&pair[1].0) - game.score(&pair[0].0),
        };
        let stack: Vec<Call> = self.levels.windows(2).map(call).collect();
        let path: Vec<u8> = stack.iter().map(|call| call.choice).collect();
        let about_position = matches!(
            kind,
            Kind::Start | Kind::End | Kind::Best | Kind::Memo | Kind::Bound | Kind::EarlyStop | Kind::Done
        );
        FrameOf {
            step,
            kind,
            calls,
            score: game.score(self.position()),
            best,
            stack,
            seen: (kind == Kind::Memo).then(|| self.earlier_visit(search)).flatten(),
            scene: game.scene(&path, kind, (!about_position).then_some(choice)),
        }
    }

    pub fn save(&self) -> Checkpoint {
        Checkpoint { cursor: self.cursor, locals: self.levels.iter().map(|&(_, locals)| locals).collect() }
    }

    pub fn restore(game: &G, checkpoint: &Checkpoint) -> Self {
        let mut position = game.start();
        let mut levels = vec![(position, checkpoint.locals[0])];
        for &locals in &checkpoint.locals[1..] {
            position = game.after(&position, locals.choice);
            levels.push((position, locals));
        }
        Self { cursor: checkpoint.cursor, levels }
    }
}
