//! The mistakes that yut's flaws are forms of.

use super::{Squares, YutFlaw};
use crate::check::Mistake;
use crate::puzzles::yut::board::{Roll, Square};

/// Answers range over more than a hundred values, so few exact ones are foretold by luck.
const EVIDENCE: u32 = 6;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "finished-passes",
        explanation: "A piece that has finished can be chosen again, and uses up the roll. The rules allow only a \
            piece that has not finished. A judge's tests may miss this, so a program with it can be \
            accepted and still be wrong.",
        example: "5555555111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "unshared-squares",
        explanation: "Each route has its own list of squares, so pieces from different routes can share a square \
            where the routes run together. 25, the inner 30, 35 and 40 are each one square.",
        example: "5333131511",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "blocked-passes",
        explanation: "Choosing a blocked piece uses up the turn. It may not be chosen at all.",
        example: "5511111111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "wrong-landing",
        explanation: "One entry of the table of landings is wrong.",
        example: "1212333124",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "wrong-arrow",
        explanation: "One arrow leads to the wrong square, or is missing.",
        example: "2421211111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "finish-forgotten",
        explanation: "A piece's finishing is not recorded, so it moves again from its old square.",
        example: "5554111111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "forty-is-finish",
        explanation: "40 is taken for the finish. It is a square like any other, and the finish lies beyond it.",
        example: "3111111111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "not-undone",
        explanation: "Something that a move changes is not put back after the recursive call.",
        example: "1111211111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "same-score-blocks",
        explanation: "Two squares with the same number count as one. 16, 22, 24, 26, 28 and 30 each appear twice.",
        example: "5441111111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "inner-30-blue",
        explanation: "A move from the inner 30 takes the shortcut to 28. Only the outer 30 is blue.",
        example: "2111111111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "blue-in-passing",
        explanation: "A piece takes the shortcut when it only passes a blue square. Its move must begin there.",
        example: "3311111111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "wrong-score",
        explanation: "One square has the wrong number.",
        example: "1111111111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "never-blocks",
        explanation: "A piece can stop on a square that is taken. Only the finish holds more than one.",
        example: "3251111111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "merged-squares",
        explanation: "Two different squares count as one, so a piece on either blocks both.",
        example: "5511111111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "finish-holds-one",
        explanation: "A piece cannot finish once another has. The finish holds any number.",
        example: "5555555111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "finish-scores",
        explanation: "Reaching the finish earns points. It earns none.",
        example: "4111111111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "exact-finish",
        explanation: "The finish must be hit exactly. A move that overshoots it finishes too.",
        example: "5555111111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "three-pieces",
        explanation: "Only three pieces are tried. There are four.",
        example: "5551551421",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "nine-rolls",
        explanation: "The last roll is not played. There are ten.",
        example: "1111111111",
        evidence: EVIDENCE,
    },
    Mistake {
        id: "passed-squares-score",
        explanation: "Every square that a piece passes is scored. Only the one where it stops is.",
        example: "2111111111",
        evidence: EVIDENCE,
    },
];

/// Of the mistakes with hundreds of forms, the form that each example shows.
pub(super) const TYPICAL: [YutFlaw; 4] = [
    // A 4 from the inner 26 overshoots 40.
    YutFlaw::Landing { from: Square(28), roll: Roll(4), to: Square::FINISH, right: Square::FORTY },
    // The outer 30 has no blue arrow.
    YutFlaw::Arrow { from: Square::OUTER_30, blue: true, to: Square(16), right: Some(Square(26)) },
    // 19 is typed as 18.
    YutFlaw::Score { square: Square(23), points: 18 },
    // 40 and 13 are neighbours in an array.
    YutFlaw::Merged { squares: Squares(1 << 20 | 1 << 21) },
];

pub(super) fn id(flaw: YutFlaw) -> Option<&'static str> {
    Some(match flaw {
        YutFlaw::FinishedPasses => "finished-passes",
        YutFlaw::BlockedPasses => "blocked-passes",
        YutFlaw::Unshared { .. } => "unshared-squares",
        YutFlaw::SameScore { .. } => "same-score-blocks",
        YutFlaw::Inner30Blue => "inner-30-blue",
        YutFlaw::BlueInPassing { .. } => "blue-in-passing",
        YutFlaw::Landing { .. } => "wrong-landing",
        YutFlaw::Arrow { .. } => "wrong-arrow",
        YutFlaw::Score { .. } => "wrong-score",
        YutFlaw::NeverBlocks { .. } => "never-blocks",
        YutFlaw::Merged { .. } => "merged-squares",
        YutFlaw::FortyIsFinish { .. } => "forty-is-finish",
        YutFlaw::FinishHoldsOne => "finish-holds-one",
        YutFlaw::FinishScores { .. } => "finish-scores",
        YutFlaw::ExactFinish { .. } => "exact-finish",
        YutFlaw::FinishForgotten { .. } => "finish-forgotten",
        YutFlaw::ThreePieces => "three-pieces",
        YutFlaw::NineRolls => "nine-rolls",
        YutFlaw::PassedSquaresScore => "passed-squares-score",
        YutFlaw::NotUndone { .. } => "not-undone",
        YutFlaw::ShortGamesCount => return None,
    })
}
