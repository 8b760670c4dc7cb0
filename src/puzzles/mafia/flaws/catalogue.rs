//! Mafia's mistakes, and the flaws that are forms of each.

use super::MafiaFlaw::{self, *};
use crate::check::Mistake;

/// Answers are small numbers, so a few agreements could be chance.
const EVIDENCE: u32 = 12;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "memo-alive-only",
        explanation: "A position is skipped if the same players were alive before. Guilt also depends on who died by \
            night.",
        example: "6  500 500 500 500 500 500  1 1 2 1 1 1  1 1 1 1 1 1  1 -1 1 1 1 1  1 1 1 1 1 1  1 1 1 1 1 1  \
            1 1 1 1 1 1  1",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "not-undone",
        explanation: "Something that a death changes is not put back after the recursive call.",
        example: "4  500 500 500 500  1 1 1 1  1 1 1 1  1 2 1 1  1 1 1 1  1",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "shared-variable",
        explanation: "The executed player's number is kept in a global variable. A deeper call overwrites it, so the \
            undo revives someone else.",
        example: "6  500 500 500 500 500 500  1 1 1 1 1 1  1 1 1 1 1 1  1 1 1 1 1 1  1 1 1 1 1 1  1 1 1 1 1 1  \
            1 1 1 1 1 1  2",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "dead-killed",
        explanation: "A player who is already dead can be killed by night.",
        example: "5  500 500 500 500 500  1 1 2 1 1  1 1 1 1 1  1 1 1 1 1  1 1 1 1 1  1 1 1 1 1  1",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "night-first",
        explanation: "The game always opens with a night. With an odd N it opens with a day.",
        example: "3  500 500 500  1 1 1  1 1 1  1 1 1  0",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "tie-to-highest",
        explanation: "A tie executes the highest number. It should be the lowest.",
        example: "3  500 500 500  1 1 1  1 1 1  1 1 1  0",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "wrong-tie",
        explanation: "A tie with Eunjin is settled by who she is. The lowest number is executed, whoever that is.",
        example: "3  500 500 500  1 1 1  1 1 1  1 1 1  1",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "greedy",
        explanation: "Eunjin always kills whoever raises her guilt least. What it does to the others matters too: \
            try every victim.",
        example: "4  502 500 500 500  1 1 1 1  -2 1 -5 -5  1 1 1 9  2 1 1 1  0",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "greedy-by-guilt",
        explanation: "The victim is picked by their guilt. No such rule is always best: try every victim.",
        example: "4  500 500 500 500  1 1 1 1  1 1 1 1  1 1 1 1  1 1 1 1  1",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "one-based",
        explanation: "1 is subtracted from Eunjin's number. Players are numbered from 0.",
        example: "3  500 500 500  1 1 1  1 1 1  1 1 1  1",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "day-changes-guilt",
        explanation: "R is applied after an execution. Guilt changes only by night.",
        example: "5  500 500 500 500 500  1 1 20 1 1  1 1 1 1 1  1 1 1 1 1  1 1 1 1 1  1 1 1 1 1  2",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "r-transposed",
        explanation: "R is read by columns. Killing i changes j's guilt by R[i][j], not by R[j][i].",
        example: "4  500 500 500 500  1 2 1 1  1 1 1 1  1 1 1 1  1 2 1 1  0",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "r-subtracted",
        explanation: "R is subtracted from guilt. It is added.",
        example: "4  500 505 500 500  1 1 1 1  1 1 1 1  1 6 1 1  1 1 1 1  1",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "dead-executed",
        explanation: "The day's search for the highest guilt includes the dead.",
        example: "4  500 500 500 500  1 1 1 1  1 1 1 1  1 1 1 1  1 1 1 6  0",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "miscounted-nights",
        explanation: "The nights are miscounted. Every night on which Eunjin kills counts, and nothing else does.",
        example: "2  500 500  1 1  1 1  0",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "ending-ignored",
        explanation: "One of the two endings is not recorded. The game ends when Eunjin is dead or alone.",
        example: "2  500 500  1 1  1 1  0",
        evidence: EVIDENCE,
    },
];

/// Each flaw, its mistake and, where that has forms which differ, what this one does.
pub(super) const FORMS: &[(MafiaFlaw, &str, Option<&str>)] = &[
    (NightFirst, "night-first", None),
    (TieToHighest, "tie-to-highest", None),
    (OneBased, "one-based", None),
    (DayChangesGuilt, "day-changes-guilt", None),
    (TieToEunjin, "wrong-tie", Some("Eunjin is executed in any tie for the highest guilt")),
    (TieSparesEunjin, "wrong-tie", Some("Eunjin is spared in any tie for the highest guilt")),
    (Greedy, "greedy", None),
    (GreedyLastOfTie, "greedy", None),
    (KillsLeastGuilty, "greedy-by-guilt", Some("the victim is always the least guilty citizen")),
    (KillsMostGuilty, "greedy-by-guilt", Some("the victim is always the most guilty citizen")),
    (Memo, "memo-alive-only", None),
    (MemoByNight, "memo-alive-only", None),
    (MemoByDay, "memo-alive-only", None),
    (MemoIfSpared, "memo-alive-only", None),
    (Transposed, "r-transposed", None),
    (Subtracted, "r-subtracted", None),
    (DeadExecuted, "dead-executed", None),
    (DeadKilled, "dead-killed", None),
    (
        FirstExecutedKilled,
        "dead-killed",
        Some("the player executed on the first day can be killed again on the first night"),
    ),
    (CountsDays, "miscounted-nights", Some("days are counted, and not nights")),
    (CountsBoth, "miscounted-nights", Some("days are counted as well as nights")),
    (DropsLastNight, "miscounted-nights", Some("the last night is never counted")),
    (
        DropsWinningNight,
        "miscounted-nights",
        Some("the night on which Eunjin wins is not counted, as if the game ended with two players left"),
    ),
    (DropsFatalNight, "miscounted-nights", Some("the night before Eunjin is caught is not counted")),
    (
        AddsNightAlone,
        "miscounted-nights",
        Some("a night is counted after Eunjin is left alone, as if the game ended one player late"),
    ),
    (AddsNight, "miscounted-nights", Some("every game counts one night too many")),
    (IgnoresWins, "ending-ignored", Some("a game that Eunjin wins is not recorded")),
    (IgnoresLosses, "ending-ignored", Some("a game in which Eunjin is caught is not recorded")),
    (GuiltKept, "not-undone", Some("guilt is not put back after a night")),
    (VictimKept, "not-undone", Some("a night's victim is not brought back to life")),
    (ExecutedKept, "not-undone", Some("an executed player is not brought back to life")),
    (ExecutedIsGlobal, "shared-variable", None),
    (ExecutedCitizenKept, "not-undone", Some("an executed citizen is not brought back to life")),
];
