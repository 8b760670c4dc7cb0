//! The ways of pruning that a learner can switch on.

use crate::input::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Technique {
    Symmetry,
    EarlyStop,
    Memo,
    Bound,
}

impl Technique {
    fn name(self) -> &'static str {
        match self {
            Self::Symmetry => "symmetry",
            Self::EarlyStop => "early-stop",
            Self::Memo => "memo",
            Self::Bound => "bound",
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Techniques(u8);

impl Techniques {
    /// The set that `names` ask for, out of those that a puzzle has on offer.
    pub fn choose(names: &[String], offered: &[Technique]) -> Result<Self, Error> {
        names.iter().try_fold(Self::default(), |chosen, name| {
            match offered.iter().find(|technique| technique.name() == name) {
                Some(&technique) => Ok(Self(chosen.0 | 1 << technique as u8)),
                None => Err(Error::argument(format!("this puzzle has no technique \"{name}\""))),
            }
        })
    }

    pub fn has(self, technique: Technique) -> bool {
        self.0 & 1 << technique as u8 != 0
    }
}
