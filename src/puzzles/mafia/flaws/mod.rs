//! Mafia as it is misunderstood: the plain search, under slightly wrong rules.

mod catalogue;
mod picture;
mod search;

use serde::Serialize;
use tsify::Tsify;

use crate::check::{Flaw, Mistake};
pub(super) use picture::illustrate;
pub(super) use search::predict;

/// The catalogue says what each means.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum MafiaFlaw {
    NightFirst,
    TieToHighest,
    OneBased,
    DayChangesGuilt,
    TieToEunjin,
    TieSparesEunjin,
    Greedy,
    GreedyLastOfTie,
    KillsLeastGuilty,
    KillsMostGuilty,
    Memo,
    MemoByNight,
    MemoByDay,
    /// By day, once Eunjin is known to outlast it.
    MemoIfSpared,
    Transposed,
    Subtracted,
    DeadExecuted,
    DeadKilled,
    FirstExecutedKilled,
    CountsDays,
    CountsBoth,
    DropsLastNight,
    DropsWinningNight,
    DropsFatalNight,
    AddsNightAlone,
    AddsNight,
    IgnoresWins,
    IgnoresLosses,
    GuiltKept,
    VictimKept,
    ExecutedKept,
    ExecutedIsGlobal,
    /// As `ExecutedKept`, in a program that returns before it marks Eunjin as executed.
    ExecutedCitizenKept,
    /// A habit: victims are tried from the highest number down, as they are with a stack.
    Descending,
    /// A habit: an undo marks a player as alive, without asking whether they were.
    UndoRevives,
}

impl Flaw for MafiaFlaw {
    const MISTAKES: &[Mistake] = catalogue::MISTAKES;
    const COMPANY: &[&[Self]] = &[
        &[Self::Descending],
        &[Self::UndoRevives],
        &[Self::NightFirst],
        &[Self::TieToHighest],
        &[Self::OneBased],
        &[Self::Greedy],
        &[Self::Memo],
        &[Self::Transposed],
    ];

    fn all() -> Vec<Self> {
        catalogue::FORMS.iter().map(|&(flaw, ..)| flaw).collect()
    }

    fn mistake_id(self) -> Option<&'static str> {
        catalogue::FORMS.iter().find(|(flaw, ..)| *flaw == self).map(|&(_, id, _)| id)
    }

    fn detail(self) -> Option<String> {
        let (.., detail) = catalogue::FORMS.iter().find(|(flaw, ..)| *flaw == self)?;
        detail.map(|detail| format!("In your program {detail}."))
    }
}
