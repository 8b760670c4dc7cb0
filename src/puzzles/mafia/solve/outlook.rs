//! A bound on how long Eunjin can avoid being the most guilty.
//!
//! She outlasts a day only if a citizen is ahead of her in guilt: call that a shield. A shield is
//! executed, so each day needs a new one.
//!
//! Why it is safe: each citizen is judged as if every night's victim were picked for their sake
//! alone, and as if the nights killed no shields. Whoever is a shield on some day of a real game is
//! therefore counted as a possible one for that day. Only victims that she could not outlive are left out.

use std::cmp::Reverse;

use crate::puzzles::mafia::rules::Position;
use crate::puzzles::mafia::{MAX_PLAYERS, Mafia, Player};
use crate::search::{Game, members};

pub(super) struct Outlook {
    /// For each citizen, the victims with what they make that citizen gain on Eunjin, the most first.
    gains: Vec<Vec<(Player, i32)>>,
}

impl Outlook {
    pub fn new(mafia: &Mafia) -> Self {
        let players = 0..mafia.players() as Player;
        let outlivable = outlivable(mafia);
        let gains_of = |citizen: Player| {
            let mut gains = Vec::with_capacity(players.len());
            let victims = members(outlivable & !(1 << citizen));
            gains.extend(victims.map(|victim| (victim, mafia.gain(victim, citizen))));
            gains.sort_unstable_by_key(|&(_, gain)| Reverse(gain));
            gains
        };
        Self { gains: players.clone().map(gains_of).collect() }
    }

    /// The most nights that a game through this night can have.
    pub fn ceiling(&self, mafia: &Mafia, night: &Position) -> u32 {
        let citizens = mafia.citizens(night);
        let days = citizens.count_ones() as usize / 2;

        // shields[d]: who could be ahead of her after d + 1 more nights.
        let mut shields = [0_u32; MAX_PLAYERS / 2];
        for citizen in members(citizens) {
            let mut lead = lead(mafia, night, citizen);
            let gains = self.gains[usize::from(citizen)].iter().filter(|&&(victim, _)| night.is_alive(victim));
            for (day, (_, gain)) in shields[..days].iter_mut().zip(gains) {
                lead += gain;
                *day |= u32::from(lead > 0) << citizen;
            }
        }

        // Any run of days needs as many different shields as it is long.
        let can_outlast = |&last: &usize| {
            let mut found = 0;
            shields[..=last].iter().rev().zip(1..).all(|(day, needed)| {
                found |= day;
                found.count_ones() >= needed
            })
        };
        night.nights() + 1 + (0..days).take_while(can_outlast).count() as u32
    }
}

/// How far `citizen` is ahead of Eunjin. A lower number is executed on a tie, which is as good as a point.
fn lead(mafia: &Mafia, position: &Position, citizen: Player) -> i32 {
    position.guilt_of(citizen) - position.guilt_of(mafia.eunjin) + i32::from(citizen < mafia.eunjin)
}

/// The victims whose killing could leave her a shield for the next day, in some game. Whoever died on
/// an earlier night must be such a victim too, so the set is grown from nothing.
fn outlivable(mafia: &Mafia) -> u32 {
    let start = mafia.start();
    let citizens = mafia.citizens(&start);
    // Each citizen's lead, with every gain that the victims found so far could bring.
    let mut leads: Vec<i32> = (0..mafia.players() as Player).map(|player| lead(mafia, &start, player)).collect();
    let mut found = 0;
    let leaves_a_shield = |victim: Player, leads: &[i32]| {
        members(citizens & !(1 << victim)).any(|other| leads[usize::from(other)] + mafia.gain(victim, other) > 0)
    };
    while let Some(victim) = members(citizens & !found).find(|&victim| leaves_a_shield(victim, &leads)) {
        found |= 1 << victim;
        for other in members(citizens & !(1 << victim)) {
            leads[usize::from(other)] += mafia.gain(victim, other).max(0);
        }
    }
    found
}
