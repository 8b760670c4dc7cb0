//! Branch and bound over the nights, with a memo.

mod outlook;

use rustc_hash::FxHashMap;

use super::rules::Position;
use super::{MAX_PLAYERS, Mafia, Player};
use crate::search::{Game, Line, Progress, Solver, members};
use outlook::Outlook;

/// As many entries as a table of 2^22 slots takes: 71 MB, and twice that while it grows.
const MEMO_CAPACITY: usize = 3_600_000;
const VISITS_PER_REPORT: u32 = 1 << 14;

pub(super) struct MafiaSolver {
    outlook: Outlook,
    /// For a night that has been searched, a score that no game through it exceeds.
    ceilings: FxHashMap<u64, u8>,
    capacity: usize,
}

impl MafiaSolver {
    pub fn new(mafia: &Mafia) -> Self {
        Self { outlook: Outlook::new(mafia), ceilings: FxHashMap::default(), capacity: MEMO_CAPACITY }
    }
}

impl Solver<Mafia> for MafiaSolver {
    fn best(&mut self, mafia: &Mafia, from: &Position, progress: Progress) -> Line {
        let mut search = Search { mafia, solver: self, progress, visits: 0, victims: Vec::new(), best: None };
        search.visit(*from, Share { done: 0.0, size: 1.0 });
        search.best.expect("nothing is cut before a first game has ended")
    }
}

/// A subtree's part of the whole search, if all siblings were equal.
#[derive(Clone, Copy)]
struct Share {
    done: f64,
    size: f64,
}

struct Search<'a> {
    mafia: &'a Mafia,
    solver: &'a mut MafiaSolver,
    progress: Progress<'a>,
    visits: u32,
    victims: Vec<Player>,
    best: Option<Line>,
}

impl Search<'_> {
    fn visit(&mut self, mut position: Position, share: Share) {
        let mafia = self.mafia;
        if position.is_day() && !mafia.is_over(&position) {
            position = mafia.after(&position, position.suspect());
        }
        if mafia.is_over(&position) {
            if self.best.as_ref().is_none_or(|best| position.nights() > best.score) {
                self.best = Some(Line { score: position.nights(), moves: self.victims.clone() });
            }
            return;
        }
        self.visits = self.visits.wrapping_add(1);
        if self.visits.is_multiple_of(VISITS_PER_REPORT) {
            (self.progress)(share.done);
        }

        let key = mafia.key(&position);
        let ceiling = match self.solver.ceilings.get(&key) {
            Some(&known) => known.into(),
            None => self.solver.outlook.ceiling(mafia, &position),
        };
        if self.has_reached(ceiling) {
            return;
        }

        let mut victims = [0; MAX_PLAYERS];
        let victims = self.likeliest_first(&position, &mut victims);
        let size = share.size / victims.len() as f64;
        for (&victim, tried) in victims.iter().zip(0..) {
            self.victims.push(victim);
            self.visit(mafia.after(&position, victim), Share { done: share.done + f64::from(tried) * size, size });
            self.victims.pop();
            if self.has_reached(ceiling) {
                break;
            }
        }

        // Forgetting is always safe: what is not in the memo is searched again.
        if self.solver.ceilings.len() >= self.solver.capacity {
            self.solver.ceilings.clear();
        }
        // Every game from here was either played or shown not to beat the best.
        self.solver.ceilings.insert(key, self.best.as_ref().map_or(ceiling, |best| best.score.min(ceiling)) as u8);
    }

    fn has_reached(&self, score: u32) -> bool {
        self.best.as_ref().is_some_and(|best| best.score >= score)
    }

    /// The guilty are shields for the days to come, so the innocent go first, and among them those
    /// whose death does least to Eunjin. The order affects only speed.
    fn likeliest_first<'v>(&self, position: &Position, room: &'v mut [Player; MAX_PLAYERS]) -> &'v [Player] {
        let citizens = self.mafia.citizens(position);
        let victims = &mut room[..citizens.count_ones() as usize];
        for (slot, citizen) in victims.iter_mut().zip(members(citizens)) {
            *slot = citizen;
        }
        let harm = |victim: Player| self.mafia.effects[usize::from(victim)][usize::from(self.mafia.eunjin)];
        victims.sort_unstable_by_key(|&victim| (position.guilt_of(victim) + 8 * harm(victim), victim));
        victims
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_memo_changes_no_answer() {
        let mut rng = fastrand::Rng::with_seed(1079);
        for _ in 0..300 {
            let mafia = Mafia::draw(&mut rng, 12, 480..=520, 26);
            let score = |capacity| {
                let mut solver = MafiaSolver { capacity, ..MafiaSolver::new(&mafia) };
                let score = solver.best(&mafia, &mafia.start(), &mut |_| {}).score;
                assert!(solver.ceilings.len() <= capacity);
                score
            };
            assert_eq!(score(2), score(MEMO_CAPACITY), "{mafia}");
        }
    }
}
