//! How a game of mafia goes.

use super::{MAX_PLAYERS, Mafia, MafiaScene, Player};
use crate::search::{Game, Kind, members};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    /// The dead keep the guilt that they died with.
    pub(super) guilt: [i32; MAX_PLAYERS],
    /// Sets of players, a bit for each.
    pub(super) alive: u32,
    pub(super) killed_by_night: u32,
}

impl Position {
    pub(super) fn nights(&self) -> u32 {
        self.killed_by_night.count_ones()
    }

    pub(super) fn is_day(&self) -> bool {
        self.alive.count_ones() % 2 == 1
    }

    pub(super) fn is_alive(&self, player: Player) -> bool {
        self.alive & 1 << player != 0
    }

    pub(super) fn guilt_of(&self, player: Player) -> i32 {
        self.guilt[usize::from(player)]
    }

    /// The most guilty of the living, and the lowest number on a tie.
    pub(super) fn suspect(&self) -> Player {
        let mut top = (0, i32::MIN);
        for player in members(self.alive) {
            if self.guilt_of(player) > top.1 {
                top = (player, self.guilt_of(player));
            }
        }
        top.0
    }
}

impl Mafia {
    pub(super) fn players(&self) -> usize {
        self.guilt.len()
    }

    /// The living, without Eunjin.
    pub(super) fn citizens(&self, position: &Position) -> u32 {
        position.alive & !(1 << self.eunjin)
    }

    /// How much `citizen` gains on Eunjin in guilt when `victim` is killed.
    pub(super) fn gain(&self, victim: Player, citizen: Player) -> i32 {
        let row = &self.effects[usize::from(victim)];
        row[usize::from(citizen)] - row[usize::from(self.eunjin)]
    }

    /// The guilt of the living changes by `dead`'s row of R.
    #[inline(always)]
    pub(super) fn mourn(&self, position: &mut Position, dead: Player) {
        let row = &self.effects[usize::from(dead)];
        for player in members(position.alive).map(usize::from) {
            position.guilt[player] += row[player];
        }
    }
}

impl Game for Mafia {
    type Position = Position;
    type Scene = MafiaScene;

    fn start(&self) -> Position {
        let mut guilt = [0; MAX_PLAYERS];
        guilt[..self.players()].copy_from_slice(&self.guilt);
        Position { guilt, alive: self.all_choices(), killed_by_night: 0 }
    }

    fn score(&self, position: &Position) -> u32 {
        position.nights()
    }

    fn is_over(&self, position: &Position) -> bool {
        !position.is_alive(self.eunjin) || self.citizens(position) == 0
    }

    fn all_choices(&self) -> u32 {
        (1 << self.players()) - 1
    }

    #[inline(always)]
    fn choices(&self, position: &Position) -> u32 {
        if position.is_day() { 1 << position.suspect() } else { self.citizens(position) }
    }

    fn refusal(&self, position: &Position, victim: Player) -> Option<Kind> {
        if victim == self.eunjin {
            return Some(Kind::Blocked);
        }
        (!position.is_alive(victim)).then_some(Kind::Gone)
    }

    #[inline(always)]
    fn after(&self, position: &Position, dead: Player) -> Position {
        let mut next = *position;
        next.alive &= !(1 << dead);
        if !position.is_day() {
            next.killed_by_night |= 1 << dead;
            self.mourn(&mut next, dead);
        }
        next
    }

    fn is_forced(&self, position: &Position) -> bool {
        position.is_day()
    }

    fn scene(&self, path: &[Player], kind: Kind, subject: Option<Player>) -> MafiaScene {
        MafiaScene::new(self, path, kind, subject)
    }

    /// Guilt is a sum over those killed by night, in whatever order. The living alone do not fix it.
    fn key(&self, position: &Position) -> u64 {
        u64::from(position.alive) << 32 | u64::from(position.killed_by_night)
    }

    /// To beat `best`, Eunjin must outlast the day after night `best`, so someone must then be at
    /// least as guilty as she. Safe because it lets every citizen make their best gain every night.
    fn is_hopeless(&self, position: &Position, best: u32) -> bool {
        if position.is_day() || position.nights() >= best {
            return false;
        }
        let nights_left = (best - position.nights()) as i32;
        let citizens = self.citizens(position);
        members(citizens).all(|citizen| {
            let best_gain = members(citizens).map(|victim| self.gain(victim, citizen)).max().unwrap_or(0);
            position.guilt_of(citizen) + nights_left * best_gain < position.guilt_of(self.eunjin)
        })
    }

    fn ceiling(&self) -> u32 {
        self.players() as u32 / 2
    }
}
