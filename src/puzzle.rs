//! The register of puzzles: the one place outside its own folder that names each.

use std::str::FromStr;

use fastrand::Rng;
use serde::Serialize;
use tsify::Tsify;

use crate::Options;
use crate::check::{Run, Session, Symptom, symptoms};
use crate::input::Error;
use crate::mafia::{Mafia, MafiaScene};
use crate::problem::Read;
use crate::reading::Reading;
use crate::stones::{Stones, StonesScene, StonesSetup};
use crate::yut::{Yut, YutScene};

/// The puzzles. Parses from `yut`, `mafia` and `stones`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Puzzle {
    /// Dice yut, problem 17825.
    Yut,
    /// Mafia, problem 1079.
    Mafia,
    /// The stone game, problem 9659.
    Stones,
}

/// A checked input, for an editor to show.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "puzzle", rename_all = "camelCase")]
pub(crate) enum Setup {
    Yut(Yut),
    Mafia(Box<Mafia>),
    Stones(StonesSetup),
}

/// All that a board needs to draw itself.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "puzzle", rename_all = "camelCase")]
pub(crate) enum Scene {
    Yut(YutScene),
    Mafia(MafiaScene),
    Stones(StonesScene),
}

/// Evaluates `$body` with `$P` standing for the puzzle's input type.
macro_rules! with_type {
    ($puzzle:expr, $P:ident => $body:expr) => {
        with_type!($puzzle, $P => $body; Yut, Mafia, Stones)
    };
    ($puzzle:expr, $P:ident => $body:expr; $($name:ident),*) => {
        match $puzzle {
            $(Puzzle::$name => {
                type $P = $name;
                $body
            })*
        }
    };
}

impl Puzzle {
    pub(crate) fn read(self, text: &str, options: &Options) -> Result<Reading, Error> {
        with_type!(self, P => Reading::of::<P>(text, options))
    }

    pub(crate) fn session(self, rng: Rng, cases: usize) -> Box<dyn Run> {
        with_type!(self, P => Box::new(Session::<P>::new(rng, cases)))
    }

    pub(crate) fn symptoms(self, text: Option<&str>) -> Result<Vec<Symptom>, Error> {
        with_type!(self, P => symptoms::<P>(text))
    }

    pub(crate) fn random(self, rng: &mut Rng) -> String {
        with_type!(self, P => P::random(rng).to_string())
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "yut" => Ok(Self::Yut),
            "mafia" => Ok(Self::Mafia),
            "stones" => Ok(Self::Stones),
            _ => Err(Error::argument(format!("the puzzles are yut, mafia and stones, not \"{name}\""))),
        }
    }
}
