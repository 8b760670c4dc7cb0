//! Games of stones, move by move, even from a pile of 10^18.
//!
//! Perfect play depends only on a pile's place in the period, so a long game falls into a loop. The
//! move [`REPEAT`] goes round that loop as often as the pile allows.

use rustc_hash::FxHashMap;

use super::rules::Side;
use super::scene::StonesTurn;
use super::table::Table;
use super::{Stones, StonesScene};
use crate::play::{ChoiceOf, Coach, Replay};
use crate::puzzles::{Answer, Repeat};
use crate::search::{FrameOf, Kind, Line, Progress, members};

/// No move takes 0 stones, so 0 is free to mean this.
const REPEAT: u8 = 0;
/// A smaller pile is played out in full.
const LONG_GAME: u64 = 60;
/// The rounds that are played before any loop is skipped, so that there is a pattern to see.
const OPENING_ROUNDS: usize = 3;

pub(super) struct Match {
    table: Table,
    total: u64,
    side: Side,
}

/// The piles that one player has faced, by their place in the period, with the index of the move made there.
type Faced = FxHashMap<u64, (usize, u64)>;

struct Loop {
    /// The index of its first move.
    from: usize,
    times: u64,
    /// The pile after all those times.
    leaves: u64,
}

/// A moment of a game: after `taken` stones were taken, `next` faces `pile`.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    kind: Kind,
    taken: u64,
    pile: u64,
    next: Side,
}

impl Moment {
    pub fn start(pile: u64) -> Self {
        Self { kind: Kind::Start, taken: 0, pile, next: Side::Sk }
    }

    pub fn take(self, kind: Kind, stones: u8) -> Self {
        Self { kind, taken: stones.into(), pile: self.pile - u64::from(stones), next: self.next.other() }
    }
}

impl Match {
    pub fn new(stones: &Stones) -> Self {
        Self { table: Table::new(stones.rules), total: stones.pile, side: stones.side }
    }

    pub fn answer(&self) -> Answer {
        let winner = if self.table.wins(self.total) { Side::Sk } else { Side::Cy };
        let (line, repeat) = self.perfect_play(self.total);
        Answer { text: winner.initials().to_owned(), line, repeat }
    }

    /// Both sides' moves from `pile` to the end.
    fn perfect_play(&self, mut pile: u64) -> (Vec<u8>, Option<Repeat>) {
        let (mut line, mut repeat) = (Vec::new(), None);
        let mut faced = Faced::default();
        loop {
            if line.len() % 2 == 0 && repeat.is_none() {
                if let Some(found) = self.loop_at(pile, &faced).filter(|_| line.len() >= 2 * OPENING_ROUNDS) {
                    repeat = Some(Repeat { from: found.from, to: line.len(), times: found.times.to_string() });
                    pile = found.leaves;
                }
                faced.insert(self.table.twin(pile), (line.len(), pile));
            }
            let Some(take) = self.table.best_move(pile) else { return (line, repeat) };
            line.push(take);
            pile -= u64::from(take);
        }
    }

    /// The loop that closes at `pile`, if the player has stood at this place in the period before.
    fn loop_at(&self, pile: u64, faced: &Faced) -> Option<Loop> {
        let &(from, earlier) = faced.get(&self.table.twin(pile)).filter(|_| pile > LONG_GAME)?;
        // Below this, a move could reach cells from before the period, and play could differ.
        let floor = u64::from(self.table.period.start) + self.table.rules.largest_move();
        let times = pile.saturating_sub(floor) / (earlier - pile);
        (times > 0).then(|| Loop { from, times, leaves: pile - times * (earlier - pile) })
    }

    /// The game with the opponent's replies put in, and how many of `moves` were legal.
    fn moments(&self, moves: &[u8]) -> (Vec<Moment>, usize) {
        let mut now = Moment::start(self.total);
        let (mut moments, mut accepted) = (vec![now], 0);
        let mut faced = Faced::default();
        while let Some(reply) = self.table.best_move(now.pile) {
            now = match moves.get(accepted) {
                _ if now.next != self.side => now.take(Kind::Forced, reply),
                Some(&REPEAT) => match self.loop_at(now.pile, &faced) {
                    Some(Loop { leaves, .. }) => {
                        faced.clear();
                        Moment { kind: Kind::Jump, taken: now.pile - leaves, pile: leaves, ..now }
                    }
                    None => break,
                },
                Some(&take) if self.table.rules.moves_from(now.pile).any(|legal| legal == take) => {
                    faced.insert(self.table.twin(now.pile), (accepted, now.pile));
                    now.take(Kind::Move, take)
                }
                _ => break,
            };
            accepted += usize::from(now.kind != Kind::Forced);
            moments.push(now);
        }
        (moments, accepted)
    }

    fn now(&self, moves: &[u8]) -> Moment {
        let (moments, _) = self.moments(moves);
        moments[moments.len() - 1]
    }

    /// 1 if the player wins from here, and 0 if the opponent does.
    fn value(&self, moment: Moment) -> u32 {
        (self.table.wins(moment.pile) == (moment.next == self.side)).into()
    }

    pub fn frame(&self, step: usize, moment: Moment) -> FrameOf<StonesScene> {
        let mut scene = StonesScene::new(&self.table, self.total, moment.pile, true);
        scene.turn = Some(StonesTurn { next: moment.next, taken: moment.taken.to_string() });
        FrameOf::of_game(step, moment.kind, self.value(moment), scene)
    }
}

impl Coach for Match {
    type Scene = StonesScene;

    fn replay(&self, moves: &[u8]) -> Replay<StonesScene> {
        let (mut moments, accepted) = self.moments(moves);
        let now = moments[moments.len() - 1];
        if self.table.best_move(now.pile).is_none() {
            moments.push(Moment { kind: Kind::End, taken: 0, ..now });
        }
        let frames = moments.into_iter().enumerate().map(|(step, moment)| self.frame(step, moment)).collect();
        Replay { frames, accepted }
    }

    fn choices(&self, moves: &[u8]) -> Vec<ChoiceOf<StonesScene>> {
        let now = self.now(moves);
        let preview = |take: u8| match u64::from(take) {
            taken if taken > now.pile => Moment { kind: Kind::Blocked, taken, ..now },
            _ => now.take(Kind::Move, take),
        };
        let open = self.table.best_move(now.pile).map_or(0, |_| self.table.rules.moves);
        members(open).map(|take| ChoiceOf::new(take, self.frame(0, preview(take)))).collect()
    }

    fn best(&mut self, moves: &[u8], _: Progress) -> Line {
        let now = self.now(moves);
        let (line, repeat) = self.perfect_play(now.pile);
        let mut moves: Vec<u8> = line.into_iter().step_by(2).collect();
        if let Some(repeat) = repeat {
            moves.insert(repeat.to / 2, REPEAT);
        }
        Line { score: self.value(now), moves }
    }
}
