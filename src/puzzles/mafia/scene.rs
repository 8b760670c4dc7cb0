//! A mafia position, with how it came about.

use serde::Serialize;
use tsify::Tsify;

use super::rules::Position;
use super::{Mafia, Player};
use crate::search::{Game, Kind};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct MafiaScene {
    players: Vec<Seat>,
    effects: Vec<Vec<i32>>,
    eunjin: u8,
    /// The time of the step's event; without one, the time that comes next.
    phase: Phase,
    /// Whom the step is about.
    subject: Option<u8>,
    /// Who would be executed on this guilt, while the game goes on.
    suspect: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Seat {
    guilt: i32,
    /// What the latest death did to it.
    change: i32,
    death: Option<Death>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Death {
    phase: Phase,
    /// Which night, or which day, from 1.
    round: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Phase {
    Night,
    Day,
    Over,
}

impl MafiaScene {
    pub(super) fn new(mafia: &Mafia, path: &[Player], kind: Kind, subject: Option<Player>) -> Self {
        let mut history = vec![mafia.start()];
        for (at, &dead) in path.iter().enumerate() {
            history.push(mafia.after(&history[at], dead));
        }
        Self::of_history(mafia, &history, kind, subject)
    }

    /// Whether the two differ in nothing that bears on the game. The guilt of the dead does not.
    pub(super) fn plays_like(&self, other: &Self) -> bool {
        let is_alike = |(a, b): (&Seat, &Seat)| a.death == b.death && (a.death.is_some() || a.guilt == b.guilt);
        (self.eunjin, self.phase, self.subject) == (other.eunjin, other.phase, other.subject)
            && self.players.iter().zip(&other.players).all(is_alike)
    }

    /// `history` runs from the start to the position to show.
    pub(super) fn of_history(mafia: &Mafia, history: &[Position], kind: Kind, subject: Option<Player>) -> Self {
        let now = &history[history.len() - 1];
        let before = &history[history.len().saturating_sub(2)];
        let death = |player: Player| {
            let turn = history.iter().position(|position| !position.is_alive(player));
            let turn = turn.filter(|_| !now.is_alive(player))?;
            let nights = history[turn].nights();
            Some(if history[turn].killed_by_night & 1 << player != 0 {
                Death { phase: Phase::Night, round: nights }
            } else {
                Death { phase: Phase::Day, round: turn as u32 - nights }
            })
        };
        let seat = |player: Player| Seat {
            guilt: now.guilt_of(player),
            change: now.guilt_of(player) - before.guilt_of(player),
            death: death(player),
        };
        let phase = match kind {
            Kind::Move => Phase::Night,
            Kind::Forced => Phase::Day,
            _ if mafia.is_over(now) => Phase::Over,
            _ if now.is_day() => Phase::Day,
            _ => Phase::Night,
        };
        Self {
            players: (0..mafia.players() as Player).map(seat).collect(),
            effects: mafia.effects.clone(),
            eunjin: mafia.eunjin,
            phase,
            subject,
            suspect: (!mafia.is_over(now)).then(|| now.suspect()),
        }
    }
}
